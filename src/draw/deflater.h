/* A zlib stream, made by ISA-L, which is many times as quick as zlib on the long runs in a picture. */
#ifndef DRAW_DEFLATER_H
#define DRAW_DEFLATER_H

#include "base/context.h"

typedef void deflated_taker(void *user, const uint8_t *bytes, size_t size);

/* Free it with context_release. */
struct deflater *deflater_new(maze_context *context, deflated_taker *take, void *user);
/* Each call has a fixed cost, so give it tens of kilobytes at a time. */
bool deflater_add(struct deflater *deflater, uint8_t *bytes, size_t size, bool is_last);

#endif
