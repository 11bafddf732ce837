#include "read/picture/decode.h"

#include <inttypes.h>

const struct codec *codec_of(const void *bytes, size_t size) {
    static const struct codec *const codecs[] = {&codec_png, &codec_jpeg, &codec_gif, &codec_bmp,
                                                 &codec_webp};
    for (size_t i = 0; i < COUNT_OF(codecs); i++)
        if (codecs[i]->is_signed(bytes, size)) return codecs[i];
    return NULL;
}

bool picture_decode(maze_context *context, const void *bytes, size_t size, uint64_t most_pixels,
                    struct bitmap *bitmap) {
    struct decoding decoding = {context, codec_of(bytes, size), bytes, size, 0, most_pixels, bitmap};
    *bitmap = (struct bitmap){0};
    return decoding.codec->decode(&decoding) && !context_failed(context);
}

bool decoding_refuse(const struct decoding *decoding, const char *damage) {
    return refuse_file(decoding->context, "The %s is damaged: %s. Save or send it again.",
                       decoding->codec->name, damage);
}

bool refuse_animation(maze_context *context) {
    return refuse_file(context, "The picture is an animation. Save the frame that you mean as a still one.");
}

bool decoding_take(struct decoding *decoding, void *out, size_t size) {
    if (size > decoding->size - decoding->taken) return decoding_refuse(decoding, CUT_SHORT);
    memcpy(out, decoding->bytes + decoding->taken, size);
    decoding->taken += size;
    return context_work(decoding->context, size);
}

bool decoding_allocate(struct decoding *decoding, uint32_t width, uint32_t height, unsigned depth,
                       uint64_t least_size) {
    maze_context *context = decoding->context;
    const char *name = decoding->codec->name;
    if (!width || !height) return decoding_refuse(decoding, "it has no pixels");
    if (MAX(width, height) > context->options.max_pixels)
        return context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                            "The %s is %u by %u pixels, and the limit is %u a side. Scale it down first.",
                            name, width, height, context->options.max_pixels);
    uint64_t shrink = 1, most_pixels = MIN(decoding->most_pixels, INT32_MAX / 4);
    while ((width / shrink) * (height / shrink) > most_pixels) shrink++;
    if (shrink > 1)
        return context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                            "The %s is %u by %u pixels, and the limit is %" PRIu64
                            " in all. Scale it down first: %" PRIu64 " by %" PRIu64 " would fit.",
                            name, width, height, most_pixels, MAX(width / shrink, 1),
                            MAX(height / shrink, 1));
    if (least_size > decoding->size)
        return refuse_file(context,
                           "The %s is damaged: it is too short to hold the %u by %u pixels that it claims.",
                           name, width, height);
    struct bitmap *bitmap = decoding->bitmap;
    bitmap->width = width;
    bitmap->height = height;
    bitmap->depth = depth;
    bitmap->pixels = context_alloc(context, (size_t)width * height, depth);
    return bitmap->pixels;
}

void unpack_row(const uint8_t *packed, unsigned bits, uint8_t *out, uint32_t width) {
    for (size_t x = 0, bit = 0; x < width; x++, bit += bits)
        out[x] = (uint8_t)((unsigned)packed[bit / 8] >> (8 - bits - bit % 8) & ((1u << bits) - 1));
}
