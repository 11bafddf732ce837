/* A zlib stream, for a PNG's pixels. */
#ifndef DRAW_DEFLATER_H
#define DRAW_DEFLATER_H

#include "base/context.h"

enum deflate_method {
    DEFLATE_MATCHES, /* ISA-L: many times as quick as zlib, but it spends a byte on every 258 zeros */
    DEFLATE_RUNS,    /* zlib, looking only for runs: it spends two bits on them */
};

typedef void deflated_taker(void *user, const uint8_t *bytes, size_t size);

struct deflater *deflater_new(maze_context *context, enum deflate_method method, deflated_taker *take,
                              void *user);
/* Each call has a fixed cost, so give it tens of kilobytes at a time. */
bool deflater_add(struct deflater *deflater, uint8_t *bytes, size_t size, bool is_last);
/* Takes NULL. */
void deflater_release(struct deflater *deflater);

#endif
