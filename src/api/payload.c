#include "api/payload.h"

enum {
    WORTH_PACKING = 256, /* below this many bytes, gzip's own header eats the gain */
    SLICE = 1 << 16,
    LEAST_WINDOW_BITS = 9,
    GZIP_WRAPPER = 16,
};

static void *allocate(void *context, unsigned count, unsigned size) {
    return context_alloc(context, count, size);
}

static void release(void *context, void *memory) {
    context_release(context, memory);
}

/* Clearing zlib's full tables costs more than packing a small maze, so they are sized to the first bytes. */
static bool start_deflating(struct payload *payload, size_t first_size) {
    maze_context *context = payload->sink.context;
    int bits = LEAST_WINDOW_BITS;
    while (bits < MAX_WBITS && (size_t)1 << bits < first_size) bits++;
    payload->deflater = (z_stream){.zalloc = allocate, .zfree = release, .opaque = context};
    payload->is_deflating = deflateInit2(&payload->deflater, Z_BEST_SPEED, Z_DEFLATED, GZIP_WRAPPER + bits,
                                         bits - 7, Z_DEFAULT_STRATEGY) == Z_OK;
    return payload->is_deflating || context_out_of_memory(context);
}

static bool deflate_slice(struct payload *payload, const char *bytes, size_t size, int flush) {
    z_stream *deflater = &payload->deflater;
    struct sink *packed = &payload->packed;
    deflater->next_in = (Bytef *)bytes;
    deflater->avail_in = (uInt)size;
    do {
        deflater->avail_out = SLICE / 16;
        deflater->next_out = (Bytef *)sink_reserve(packed, deflater->avail_out);
        if (!deflater->next_out) return false;
        deflate(deflater, flush);
        sink_commit(packed, (char *)deflater->next_out);
    } while (deflater->avail_out == 0);
    return context_work(packed->context, size);
}

static bool pack(void *user, const void *bytes, size_t size) {
    struct payload *payload = user;
    if (!payload->is_deflating && !start_deflating(payload, size)) return false;
    for (size_t at = 0; at < size; at += SLICE)
        if (!deflate_slice(payload, (const char *)bytes + at, MIN(SLICE, size - at), Z_NO_FLUSH))
            return false;
    return true;
}

void payload_begin(struct payload *payload, maze_context *context, bool may_gzip) {
    payload->sink = (struct sink){.context = context, .write = may_gzip ? pack : NULL, .user = payload};
    payload->packed = sink_in_memory(context);
    payload->is_deflating = false;
}

bool payload_finish(struct payload *payload, struct api_reply *reply) {
    struct sink *body = &payload->sink;
    if (!payload->is_deflating && body->size < WORTH_PACKING) body->write = NULL;
    if (!sink_finish(body)) return false;
    if (payload->is_deflating) {
        body = &payload->packed;
        if (!deflate_slice(payload, NULL, 0, Z_FINISH) || !sink_finish(body)) return false;
        deflateEnd(&payload->deflater);
        api_reply_header(reply, "Content-Encoding", "gzip");
    }
    if (body->size) reply->body = body->data;
    reply->body_size = body->size;
    return true;
}
