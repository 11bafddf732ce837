/* Reads a mask from a PNG or from a text. */
#include "mask/mask.h"
#include "base/sink.h"
#include "read/picture/png.h"
#include "read/read.h"
#include "read/sheet.h"

enum { HALF = 128 };

static maze_mask *png_mask_read(maze_context *context, const void *bytes, size_t size) {
    struct source_picture picture;
    if (!png_decode(context, bytes, size, context->options.max_cells, &picture)) return NULL;
    maze_mask *mask = mask_new(context, picture.width, picture.height);
    if (!mask) return NULL;
    size_t count = (size_t)picture.width * picture.height;
    bool has_clear = false;
    for (size_t i = 0; i < count; i++) {
        has_clear |= picture.rgba[4 * i + 3] < HALF;
        mask->cells[i] = picture.rgba[4 * i + 3] >= HALF && lightness(picture.rgba + 4 * i) >= HALF;
    }
    /* A dark logo on a clear ground has nothing light in it, and can only mean its own shape. */
    if (has_clear && !memchr(mask->cells, 1, count))
        for (size_t i = 0; i < count; i++) mask->cells[i] = picture.rgba[4 * i + 3] >= HALF;
    context_release(context, picture.rgba);
    if (memchr(mask->cells, 1, count)) return mask;
    refuse_file(context, "The mask has no cells: those are its light, opaque pixels. Make "
                         "the shape, or what is around it, white.");
    return NULL;
}

/* The sheet's rows as the lines of a text again, with no indentation. */
static maze_mask *mask_from_sheet(const struct sheet *sheet) {
    struct sink rows = sink_in_memory(sheet->context);
    bool is_inline = sheet->height == 1;
    for (uint32_t y = 0; y < sheet->height; y++) {
        char *out = sink_reserve(&rows, sheet->rows[y].length + 1);
        if (!out) return NULL;
        for (uint32_t x = 0; x < sheet->rows[y].length; x++) {
            uint8_t glyph = sheet_row(sheet, y)[x];
            *out++ = (char)(glyph == GLYPH_BLOCK ? '#' : glyph == '/' && is_inline ? '\n' : glyph);
            if (out[-1] == '.' || glyph_is_among((uint8_t)out[-1], "xX# \n")) continue;
            sheet_refuse_glyph(sheet, x, y,
                               "The file " SAYS_READ_AS_MASK ", where . is a cell and x, X or # a hole.");
            return NULL;
        }
        *out++ = '\n';
        sink_commit(&rows, out);
    }
    maze_mask *mask = mask_from_text(sheet->context, rows.data, rows.size, '\n');
    context_release(sheet->context, rows.data);
    return mask;
}

static maze_mask *text_mask_read(maze_context *context, const void *bytes, size_t size) {
    struct text whole;
    struct sheet sheet;
    if (!text_clean(context, bytes, size, &whole)) return NULL;
    struct text text = text_skip_title(whole, NULL, NULL);
    if (!sheet_init(&sheet, context, text.size ? text : whole) || !sheet_check_area(&sheet)) return NULL;
    text_release(context, whole, bytes, size);
    maze_mask *mask = mask_from_sheet(&sheet);
    sheet_release(&sheet);
    return mask;
}

maze_mask *maze_mask_read(maze_context *context, const void *bytes, size_t size) {
    const struct block *mark = context_mark(context);
    maze_mask *mask = (png_is_signed(bytes, size) ? png_mask_read : text_mask_read)(context, bytes, size);
    if (mask) return mask;
    context_blame_input(context);
    context_release_since(context, mark);
    return NULL;
}
