/* WebP, through libwebp. It is fed a slice at a time, so that the deadline is minded between slices. */
#include "read/picture/decode.h"

#include <webp/decode.h>

enum { SLICE = 4096, LOSSY = 1, ROWS_HELD = 64 };

static bool is_signed(const uint8_t *bytes, size_t size) {
    return size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0;
}

static bool check_status(const struct decoding *decoding, VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) return context_out_of_memory(decoding->context);
    bool is_short = status == VP8_STATUS_SUSPENDED || status == VP8_STATUS_NOT_ENOUGH_DATA;
    return status == VP8_STATUS_OK ||
           decoding_refuse(decoding, is_short ? CUT_SHORT : "it cannot be decoded");
}

static bool decode(struct decoding *decoding) {
    maze_context *context = decoding->context;
    struct bitmap *bitmap = decoding->bitmap;
    WebPBitstreamFeatures features;
    if (!check_status(decoding, WebPGetFeatures(decoding->bytes, decoding->size, &features))) return false;
    if (features.has_animation) return refuse_animation(context);
    if (!decoding_allocate(decoding, (uint32_t)features.width, (uint32_t)features.height, 4, 0)) return false;
    bitmap->is_lossy = features.format == LOSSY;
    /* Lossless pixels are first decoded whole into libwebp's own memory, and opacity is always lossless. */
    size_t stride = 4 * (size_t)bitmap->width, size = stride * bitmap->height,
           needed = ROWS_HELD * stride + (bitmap->is_lossy && !features.has_alpha ? 0 : size + size / 4);
    if (!context_charge(context, needed)) return false;
    WebPIDecoder *decoder = WebPINewRGB(MODE_RGBA, bitmap->pixels, size, (int)stride);
    VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
    for (size_t fed = 0; status == VP8_STATUS_SUSPENDED && fed < decoding->size && context_poll(context);) {
        fed = MIN(fed + SLICE, decoding->size);
        status = WebPIUpdate(decoder, decoding->bytes, fed);
    }
    WebPIDelete(decoder);
    context_refund(context, needed);
    return check_status(decoding, status);
}

const struct codec codec_webp = {"WebP", is_signed, decode};
