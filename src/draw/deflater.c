#include "draw/deflater.h"

#include <isa-l/igzip_lib.h>

struct deflater {
    maze_context *context;
    deflated_taker *take;
    void *user;
    struct isal_zstream stream;
    _Alignas(16) uint8_t workspace[ISAL_DEF_LVL1_SMALL];
    uint8_t output[1 << 15];
};

struct deflater *deflater_new(maze_context *context, deflated_taker *take, void *user) {
    struct deflater *deflater = context_alloc(context, 1, sizeof *deflater);
    if (!deflater) return NULL;
    deflater->context = context;
    deflater->take = take;
    deflater->user = user;
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_init(stream);
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 1;
    stream->level_buf = deflater->workspace;
    stream->level_buf_size = sizeof deflater->workspace;
    return deflater;
}

bool deflater_add(struct deflater *deflater, uint8_t *bytes, size_t size, bool is_last) {
    struct isal_zstream *stream = &deflater->stream;
    stream->next_in = bytes;
    stream->avail_in = (uint32_t)size;
    stream->end_of_stream = is_last;
    do {
        stream->next_out = deflater->output;
        stream->avail_out = sizeof deflater->output;
        if (isal_deflate(stream) != COMP_OK)
            return context_fail(deflater->context, MAZE_WRITE_FAILED, NULL,
                                "The picture could not be compressed.");
        size_t made = sizeof deflater->output - stream->avail_out;
        if (made) deflater->take(deflater->user, deflater->output, made);
    } while (is_last ? stream->internal_state.state != ZSTATE_END : stream->avail_in > 0);
    return true;
}
