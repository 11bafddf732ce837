#include "draw/deflater.h"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

struct deflater {
    maze_context *context;
    enum deflate_method method;
    deflated_taker *take;
    void *user;
    z_stream zlib;
    struct isal_zstream isal;
    _Alignas(16) uint8_t workspace[ISAL_DEF_LVL1_SMALL];
    uint8_t output[1 << 14];
};

static void *take_memory(void *context, unsigned count, unsigned size) {
    return context_alloc(context, count, size);
}

static void give_memory(void *context, void *memory) {
    context_release(context, memory);
}

static bool fail(const struct deflater *deflater) {
    return context_fail(deflater->context, MAZE_WRITE_FAILED, NULL, "The picture could not be compressed.");
}

struct deflater *deflater_new(maze_context *context, enum deflate_method method, deflated_taker *take,
                              void *user) {
    enum { MEMORY_LEVEL = 5 };
    struct deflater *deflater = context_alloc(context, 1, sizeof *deflater);
    if (!deflater) return NULL;
    deflater->context = context;
    deflater->method = method;
    deflater->take = take;
    deflater->user = user;
    if (method == DEFLATE_MATCHES) {
        isal_deflate_init(&deflater->isal);
        deflater->isal.gzip_flag = IGZIP_ZLIB;
        deflater->isal.level = 1;
        deflater->isal.level_buf = deflater->workspace;
        deflater->isal.level_buf_size = sizeof deflater->workspace;
        return deflater;
    }
    deflater->zlib = (z_stream){.zalloc = take_memory, .zfree = give_memory, .opaque = context};
    if (deflateInit2(&deflater->zlib, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL, Z_RLE) == Z_OK)
        return deflater;
    fail(deflater);
    context_release(context, deflater);
    return NULL;
}

void deflater_release(struct deflater *deflater) {
    if (!deflater) return;
    if (deflater->method == DEFLATE_RUNS) deflateEnd(&deflater->zlib);
    context_release(deflater->context, deflater);
}

static void hand_over(const struct deflater *deflater, size_t room_left) {
    if (room_left < sizeof deflater->output)
        deflater->take(deflater->user, deflater->output, sizeof deflater->output - room_left);
}

static bool add_runs(struct deflater *deflater, uint8_t *bytes, size_t size, bool is_last) {
    z_stream *stream = &deflater->zlib;
    stream->next_in = bytes;
    stream->avail_in = (uInt)size;
    do {
        stream->next_out = deflater->output;
        stream->avail_out = sizeof deflater->output;
        if (deflate(stream, is_last ? Z_FINISH : Z_NO_FLUSH) == Z_STREAM_ERROR) return fail(deflater);
        hand_over(deflater, stream->avail_out);
    } while (stream->avail_out == 0);
    return true;
}

static bool add_matches(struct deflater *deflater, uint8_t *bytes, size_t size, uint16_t flush,
                        bool is_last) {
    struct isal_zstream *stream = &deflater->isal;
    stream->next_in = bytes;
    stream->avail_in = (uint32_t)size;
    stream->flush = flush;
    stream->end_of_stream = is_last;
    do {
        stream->next_out = deflater->output;
        stream->avail_out = sizeof deflater->output;
        if (isal_deflate(stream) != COMP_OK) return fail(deflater);
        hand_over(deflater, stream->avail_out);
    } while (is_last ? stream->internal_state.state != ZSTATE_END : stream->avail_in > 0);
    return true;
}

/* At the start of a stream, ISA-L's assembly hashes the stream's address by mistake, and about one picture in
 * 5,000 would differ in its bytes from one request to the next. A first block this short takes
 * another path. */
bool deflater_add(struct deflater *deflater, uint8_t *bytes, size_t size, bool is_last) {
    enum { FIRST_BLOCK = 8 };
    if (deflater->method == DEFLATE_RUNS) return add_runs(deflater, bytes, size, is_last);
    size_t first = deflater->isal.total_in == 0 && size > FIRST_BLOCK ? FIRST_BLOCK : 0;
    return (!first || add_matches(deflater, bytes, first, SYNC_FLUSH, false)) &&
           add_matches(deflater, bytes + first, size - first, NO_FLUSH, is_last);
}
