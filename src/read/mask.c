/* Reads a mask from a picture or from a text. */
#include "mask/mask.h"
#include "base/sink.h"
#include "read/picture/decode.h"
#include "read/picture/figure.h"
#include "read/read.h"
#include "read/sheet.h"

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
            if (out[-1] == '.' || glyph_is_among((uint8_t)out[-1], "xX#+ \n") ||
                mask_is_room_letter((uint8_t)out[-1]))
                continue;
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
    maze_mask *mask = (codec_of(bytes, size) ? picture_mask_read : text_mask_read)(context, bytes, size);
    if (mask) return mask;
    context_blame_input(context);
    context_release_since(context, mark);
    return NULL;
}
