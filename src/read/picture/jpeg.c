/* JPEG, through libjpeg-turbo. It allocates for itself, so what it will need is charged beforehand. */
#include "read/picture/decode.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

/* A block of 64 pixels takes at least a bit. Encoders write about ten scans, and each costs a whole pass. */
enum { MOST_PIXELS_IN_A_BYTE = 64 * 8, MOST_SCANS = 100, ROWS_HELD = 64, EXIF_MARKER = JPEG_APP0 + 1 };

struct decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    struct decoding *decoding;
    jmp_buf escape;
    size_t charged;
    unsigned orientation;
};

static bool is_signed(const uint8_t *bytes, size_t size) {
    return size >= 3 && memcmp(bytes, "\xFF\xD8\xFF", 3) == 0;
}

static void on_error(j_common_ptr jpeg) {
    struct decoder *decoder = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) context_out_of_memory(decoder->decoding->context);
    decoding_refuse(decoder->decoding, jpeg->err->msg_code == JWRN_JPEG_EOF ? CUT_SHORT : message);
    longjmp(decoder->escape, 1);
}

/* libjpeg only warns when pixels are lost, and makes up grey ones. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
        code != JWRN_NOT_SEQUENTIAL)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    struct decoder *decoder = jpeg->client_data;
    if (decoder->jpeg.input_scan_number > MOST_SCANS)
        decoding_refuse(decoder->decoding, "it has too many scans");
    maze_context *context = decoder->decoding->context;
    if (context_failed(context) || !context_work(context, decoder->jpeg.image_width))
        longjmp(decoder->escape, 1);
}

/* Reads the segment where it lies. libjpeg would keep a copy of each. */
static boolean on_exif(j_decompress_ptr jpeg) {
    struct decoder *decoder = jpeg->client_data;
    const uint8_t *segment = jpeg->src->next_input_byte;
    size_t left = jpeg->src->bytes_in_buffer, size = left < 2 ? 0 : (size_t)segment[0] << 8 | segment[1];
    if (size < 2 || size > left) ERREXIT(jpeg, JWRN_JPEG_EOF);
    if (!decoder->orientation) decoder->orientation = exif_orientation(segment + 2, size - 2);
    jpeg->src->skip_input_data(jpeg, (long)size);
    return TRUE;
}

/* Adobe's files hold each ink inverted. */
static void inks_to_rgba(uint8_t *pixel, uint32_t width, bool is_inverted) {
    unsigned flip = is_inverted ? 0 : 255;
    for (; width--; pixel += 4) {
        for (unsigned i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] ^ flip) * (pixel[3] ^ flip) / 255);
        pixel[3] = 255;
    }
}

static bool read_pixels(struct decoder *decoder) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    struct decoding *decoding = decoder->decoding;
    struct bitmap *bitmap = decoding->bitmap;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, decoding->bytes, decoding->size);
    jpeg_set_marker_processor(jpeg, EXIF_MARKER, on_exif);
    jpeg_read_header(jpeg, TRUE);

    uint32_t width = jpeg->image_width, height = jpeg->image_height;
    if (jpeg->out_color_space == JCS_RGB) jpeg->out_color_space = JCS_EXT_RGBA;
    if (jpeg->out_color_space == JCS_UNKNOWN)
        return decoding_refuse(decoding, "its colours are of no known kind");
    if (!decoding_allocate(decoding, width, height, jpeg->out_color_space == JCS_GRAYSCALE ? 1 : 4,
                           (uint64_t)width * height / MOST_PIXELS_IN_A_BYTE))
        return false;
    size_t rows = ROWS_HELD + (jpeg_has_multiple_scans(jpeg) ? height : 0),
           needed = rows * (width + ROWS_HELD) * (size_t)jpeg->num_components * sizeof(JCOEF);
    if (!context_charge(decoding->context, needed)) return false;
    decoder->charged = needed;

    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < height) {
        uint8_t *row = bitmap_row(bitmap, jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
        if (jpeg->out_color_space == JCS_CMYK) inks_to_rgba(row, width, jpeg->saw_Adobe_marker);
    }
    for (int grey = 0; grey < 256; grey++) {
        memset(bitmap->palette[grey], grey, 3);
        bitmap->palette[grey][3] = 255;
    }
    bitmap->is_lossy = true;
    return true;
}

static bool try_reading(struct decoder *decoder) {
    if (setjmp(decoder->escape)) return false;
    return read_pixels(decoder);
}

static bool decode(struct decoding *decoding) {
    struct decoder decoder = {.decoding = decoding, .progress.progress_monitor = on_progress};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.jpeg.client_data = &decoder;
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    bool decoded = try_reading(&decoder);
    jpeg_destroy_decompress(&decoder.jpeg);
    context_refund(decoding->context, decoder.charged);
    return decoded && bitmap_make_upright(decoding->context, decoding->bitmap, decoder.orientation);
}

const struct codec codec_jpeg = {"JPEG", is_signed, decode};
