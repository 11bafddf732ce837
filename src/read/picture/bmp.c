/* BMP: a header, a palette, and rows that are stored as they are or as runs. It has no small library. */
#include "read/picture/decode.h"

enum {
    PIXELS_AT = 10,
    HEADER_AT = 14,
    OLD_HEADER = 12,
    USUAL_HEADER = 40,
    LONGEST_HEADER = 124,
    MASKS_AT = 54
};
enum { PLAIN, RUNS_OF_8, RUNS_OF_4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

struct header {
    uint32_t size, width, height, bits, method;
    bool is_top_down;
};

/* Little-endian, and 0 beyond the end of the file. */
static uint32_t number_at(const struct decoding *file, size_t at, unsigned size) {
    uint32_t number = 0;
    while (size-- && at + size < file->size) number = number << 8 | file->bytes[at + size];
    return number;
}

/* Two letters could begin a text, so the header's size must be likely too. */
static bool is_signed(const uint8_t *bytes, size_t size) {
    uint32_t header_size = number_at(&(struct decoding){.bytes = bytes, .size = size}, HEADER_AT, 4);
    return header_size >= OLD_HEADER && header_size <= LONGEST_HEADER && memcmp(bytes, "BM", 2) == 0;
}

static struct header read_header(const struct decoding *file) {
    uint32_t size = number_at(file, HEADER_AT, 4);
    if (size == OLD_HEADER)
        return (struct header){
            size, number_at(file, 18, 2), number_at(file, 20, 2), number_at(file, 24, 2), PLAIN, false};
    uint32_t height = number_at(file, 22, 4);
    bool is_negative = height > INT32_MAX;
    return (struct header){size,
                           number_at(file, 18, 4),
                           is_negative ? -height : height,
                           number_at(file, 28, 2),
                           size < USUAL_HEADER ? PLAIN : number_at(file, 30, 4),
                           is_negative};
}

static uint8_t *row_of(const struct decoding *file, const struct header *header, uint32_t stored) {
    return bitmap_row(file->bitmap, header->is_top_down ? stored : header->height - 1 - stored);
}

static void read_palette(const struct decoding *file, const struct header *header) {
    size_t entry_size = header->size == OLD_HEADER ? 3 : 4;
    for (size_t i = 0; i < 1u << header->bits; i++) {
        uint32_t rgb = number_at(file, HEADER_AT + header->size + i * entry_size, 3);
        memcpy(file->bitmap->palette[i],
               (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255}, 4);
    }
}

/* Pairs of a count and a value. With a count of 0, the value is a command or a number of plain pixels. */
static bool read_runs(struct decoding *file, const struct header *header) {
    memset(file->bitmap->pixels, 0, (size_t)header->width * header->height);
    uint8_t pair[2], packed[256] = {0}, run[256];
    for (size_t x = 0, y = 0; y < header->height;) {
        if (!decoding_take(file, pair, 2)) return false;
        uint32_t count = pair[0] ? pair[0] : pair[1];
        if (pair[0]) {
            memset(packed, pair[1], count);
        } else if (count == END_OF_PICTURE) {
            break;
        } else if (count == END_OF_ROW) {
            x = 0, y++;
            continue;
        } else if (count == JUMP) {
            if (!decoding_take(file, pair, 2)) return false;
            x += pair[0], y += pair[1];
            continue;
        } else if (!decoding_take(file, packed, (size_t)(count * header->bits + 15) / 16 * 2)) {
            return false;
        }
        unpack_row(packed, header->bits, run, count);
        if (x < header->width)
            memcpy(row_of(file, header, (uint32_t)y) + x, run, MIN(count, header->width - x));
        x += count;
        if (!context_work(file->context, count)) return false;
    }
    return true;
}

static void read_masks(const struct decoding *file, const struct header *header, uint32_t masks[4]) {
    static const uint32_t usual[2][4] = {{0x7C00, 0x3E0, 0x1F, 0}, {0xFF0000, 0xFF00, 0xFF, 0}};
    memcpy(masks, usual[header->bits > 16], sizeof usual[0]);
    size_t count = header->method == PLAIN                                    ? 0
                   : header->method == ALPHA_BIT_FIELDS || header->size >= 56 ? 4
                                                                              : 3;
    for (size_t i = 0; i < count; i++) masks[i] = number_at(file, MASKS_AT + 4 * i, 4);
}

static uint8_t channel_of(uint32_t pixel, uint32_t mask) {
    if (!mask) return 255;
    int shift = __builtin_ctz(mask);
    uint64_t value = (pixel & mask) >> shift, most = mask >> shift;
    return (uint8_t)(most == 255 ? value : value * 255 / most);
}

static bool read_rows(const struct decoding *file, const struct header *header, size_t stride) {
    uint32_t masks[4], bytes = header->bits / 8;
    read_masks(file, header, masks);
    for (uint32_t y = 0; y < header->height; y++) {
        size_t at = file->taken + y * stride;
        uint8_t *out = row_of(file, header, y);
        if (header->bits <= 8) unpack_row(file->bytes + at, header->bits, out, header->width);
        for (size_t x = 0; header->bits > 8 && x < header->width; x++) {
            uint32_t pixel = number_at(file, at + x * bytes, bytes);
            for (unsigned i = 0; i < 4; i++) *out++ = channel_of(pixel, masks[i]);
        }
        if (!context_work(file->context, header->width)) return false;
    }
    return true;
}

static bool decode(struct decoding *file) {
    struct header header = read_header(file);
    uint32_t bits = header.bits, method = header.method;
    file->taken = number_at(file, PIXELS_AT, 4);
    if (MAX(file->taken, HEADER_AT + header.size) > file->size) return decoding_refuse(file, CUT_SHORT);
    bool is_indexed = bits == 1 || bits == 2 || bits == 4 || bits == 8,
         is_direct = bits == 16 || bits == 24 || bits == 32,
         has_runs = (method == RUNS_OF_8 && bits == 8) || (method == RUNS_OF_4 && bits == 4),
         has_fields = is_direct && (method == BIT_FIELDS || method == ALPHA_BIT_FIELDS);
    if (!has_runs && !has_fields && !(method == PLAIN && (is_indexed || is_direct)))
        return refuse_file(file->context,
                           "The BMP is of a rare kind (%u bits, compression %u). Save it as a PNG.", bits,
                           method);
    uint64_t stride = ((uint64_t)header.width * bits + 31) / 32 * 4,
             least_size = has_runs ? (uint64_t)header.width * header.height / 128 : stride * header.height;
    if (!decoding_allocate(file, header.width, header.height, is_indexed ? 1 : 4, file->taken + least_size))
        return false;
    if (is_indexed) read_palette(file, &header);
    return has_runs ? read_runs(file, &header) : read_rows(file, &header, stride);
}

const struct codec codec_bmp = {"BMP", is_signed, decode};
