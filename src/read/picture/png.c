/* Decodes a PNG through libpng, with its memory in the context and the deadline minded at every row. */
#include "read/picture/png.h"

#include <inttypes.h>
#include <png.h>

enum { SIGNATURE_SIZE = 8, BEST_DEFLATE_RATIO = 1032 };

struct decoder {
    maze_context *context;
    const uint8_t *next, *end;
};

bool png_is_signed(const void *bytes, size_t size) {
    return size >= SIGNATURE_SIZE && png_sig_cmp(bytes, 0, SIGNATURE_SIZE) == 0;
}

static void on_error(png_structp png, png_const_charp message) {
    const struct decoder *decoder = png_get_error_ptr(png);
    refuse_file(decoder->context, "The PNG is damaged: %s.", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    return context_alloc(png_get_mem_ptr(png), size, 1);
}

static void release(png_structp png, png_voidp memory) {
    context_release(png_get_mem_ptr(png), memory);
}

static void take_bytes(png_structp png, png_bytep out, size_t size) {
    struct decoder *decoder = png_get_io_ptr(png);
    if (size > (size_t)(decoder->end - decoder->next)) png_error(png, "the file is cut short");
    if (!context_work(decoder->context, size)) png_longjmp(png, 1);
    memcpy(out, decoder->next, size);
    decoder->next += size;
}

static bool check_size(const struct decoder *decoder, png_structp png, png_infop info, uint64_t most_pixels) {
    maze_context *context = decoder->context;
    uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (MAX(width, height) > context->options.max_pixels)
        return context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                            "The PNG is %u by %u pixels, and the limit is %u a side.", width, height,
                            context->options.max_pixels);
    uint64_t shrink = 1;
    while ((width / shrink) * (height / shrink) > most_pixels) shrink++;
    if (shrink > 1)
        return context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                            "The PNG is %u by %u pixels, and the limit is %" PRIu64
                            " in all. Scale it down first: %" PRIu64 " by %" PRIu64 " would fit.",
                            width, height, most_pixels, MAX(width / shrink, 1), MAX(height / shrink, 1));
    uint64_t least_size = (uint64_t)png_get_rowbytes(png, info) * height / BEST_DEFLATE_RATIO;
    return least_size <= (uint64_t)(decoder->end - decoder->next) ||
           refuse_file(context,
                       "The PNG is damaged: it is too short to hold the %u by %u pixels that it claims.",
                       width, height);
}

/* Changes no local after setjmp that is read after the jump. */
static bool read_pixels(struct decoder *decoder, png_structp png, png_infop info, uint64_t most_pixels,
                        struct source_picture *picture) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, decoder, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips every chunk but those of the pixels, the palette and transparency; some hold compressed data. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!check_size(decoder, png, info, most_pixels)) return false;
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    picture->width = png_get_image_width(png, info);
    picture->height = png_get_image_height(png, info);
    size_t stride = 4 * (size_t)picture->width;
    picture->rgba = context_alloc(decoder->context, picture->height, stride);
    if (!picture->rgba) return false;
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < picture->height; y++) {
            png_read_row(png, picture->rgba + y * stride, NULL);
            if (!context_work(decoder->context, picture->width)) return false;
        }
    }
    return true;
}

bool png_decode(maze_context *context, const void *bytes, size_t size, uint64_t most_pixels,
                struct source_picture *picture) {
    struct decoder decoder = {context, bytes, (const uint8_t *)bytes + size};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning, context,
                                               allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool decoded =
        info ? read_pixels(&decoder, png, info, most_pixels, picture) : context_out_of_memory(context);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded && !context_failed(context);
}
