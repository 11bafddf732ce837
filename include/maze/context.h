/* The memory, limits and error of one piece of work. */
#ifndef MAZE_CONTEXT_H
#define MAZE_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAZE_VERSION "1.1.0"

#ifdef __cplusplus
#define MAZE_API extern "C" __attribute__((visibility("default")))
#else
#define MAZE_API __attribute__((visibility("default")))
#endif

/* The value of a numeric option that the caller leaves to the library. */
#define MAZE_UNSET (-1)

/* The highest that max_cells can be set. */
#define MAZE_MOST_CELLS (1 << 28)

typedef enum maze_status {
    MAZE_OK,
    MAZE_BAD_PARAMETER,   /* unknown, malformed, out of range or at odds with another */
    MAZE_OVER_LIMIT,      /* the recipe or the output is too large, so no retry can help */
    MAZE_BAD_INPUT,       /* the data to read is unreadable or contradicts itself */
    MAZE_INPUT_TOO_LARGE, /* the data to read, or the maze in it, is over a limit */
    MAZE_TIMED_OUT,
    MAZE_CANCELLED,
    MAZE_BUSY, /* other contexts hold the shared budget, so a retry may help */
    MAZE_NO_MEMORY,
    MAZE_WRITE_FAILED,
} maze_status;

/* The texts are valid UTF-8 with no control characters, whatever the input was. */
typedef struct maze_error {
    maze_status status;
    char detail[512];      /* what is wrong and what would be right */
    char param[64];        /* the parameter at fault, or empty */
    uint32_t line, column; /* the place in the input, from 1, or 0 */
} maze_error;

/* A number of bytes that contexts on any threads share. Each context holds 16 KiB of its own besides. */
typedef struct maze_budget maze_budget;

/* Owns mazes, solutions and scratch memory. One thread at a time may use it and what it owns. */
typedef struct maze_context maze_context;

typedef struct maze_context_options {
    uint32_t max_cells;            /* 16,777,216 */
    uint32_t max_pixels;           /* along one side of a picture: 16,384 */
    uint32_t time_limit_ms;        /* from the context's creation; 0, the default, is none */
    maze_budget *budget;           /* must outlive the context; NULL is no bound */
    bool (*cancelled)(void *user); /* asked about every 10 ms of work; true ends the work */
    void *user;
} maze_context_options;

/* The version of the library that is running, such as "1.1.0". */
MAZE_API const char *maze_version(void);

/* NULL when out of memory. */
MAZE_API maze_budget *maze_budget_new(size_t bytes);
/* Bytes held by live contexts now. */
MAZE_API size_t maze_budget_used(const maze_budget *budget);
/* Call after its last context is freed. Takes NULL. */
MAZE_API void maze_budget_free(maze_budget *budget);

MAZE_API maze_context_options maze_context_defaults(void);
/* NULL options mean the defaults. NULL when out of memory. */
MAZE_API maze_context *maze_context_new(const maze_context_options *options);
/* The first failure since the context was made or its error was cleared. */
MAZE_API const maze_error *maze_context_error(const maze_context *context);
/* Forgets the failure, so that the context can be used again. */
MAZE_API void maze_context_clear_error(maze_context *context);
/* Frees the context and everything made in it. Takes NULL. */
MAZE_API void maze_context_free(maze_context *context);

#endif
