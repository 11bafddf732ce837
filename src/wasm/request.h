/* What the WebAssembly module exports to maze.js. It answers one request at a time, as the server would. */
#ifndef WASM_REQUEST_H
#define WASM_REQUEST_H

#include <maze/context.h>

/* Frees all of the last request, and gives room for a target such as "/maze?w=9". NULL when out of memory. */
MAZE_API char *request_begin(size_t size);
/* The reply to that target, as JSON with a NUL after it. NULL on failure. */
MAZE_API const char *request_answer(void);
/* Why it failed, and the parameter at fault or an empty text. */
MAZE_API const char *request_error_detail(void);
MAZE_API const char *request_error_param(void);

#endif
