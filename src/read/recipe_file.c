/* What is posted in order to have a maze made: parameters, a 42 config or a mask. */
#include "read/read.h"

#include "base/keyword.h"
#include "mask/mask.h"
#include "read/foreign.h"
#include "read/picture/png.h"
#include "read/sheet.h"

static bool has_equals_sign(struct text text) {
    return memchr(text.bytes, '=', text.size) != NULL;
}

/* "w=5" has no word in it, but "seed=5" would pass for a title. */
static bool begins_form(struct text text) {
    return text_is_one_line(text) && has_equals_sign(text);
}

static bool refuse_flattened(maze_context *context, const char *what, const char *otherwise) {
    return context_fail(context, MAZE_BAD_INPUT, NULL,
                        "The body seems to be %s, all on one line. " FLATTENED_HINT "%s", what, otherwise);
}

static bool classify_text(maze_context *context, struct text whole, enum recipe_file forced,
                          struct body *body) {
    struct text text = text_trim(text_skip_title(whole, begins_form));
    bool is_json = text_is_json(text), is_line = text_is_one_line(text);
    bool is_config = !is_json && config_is_likely(whole) && !(is_line && memchr(text.bytes, '&', text.size));
    if (forced == RECIPE_FILE_CONFIG || (!forced && is_config)) {
        *body = (struct body){BODY_CONFIG, whole};
        return !text_is_one_line(whole) || !is_config || refuse_flattened(context, "a 42 config", "");
    }
    if (forced == RECIPE_FILE_OPTIONS || (!forced && (is_json || (is_line && has_equals_sign(text))))) {
        *body = (struct body){is_json ? BODY_JSON : BODY_FORM, text.size ? text : text_trim(whole)};
        return is_json || text_is_one_line(body->text) ||
               context_fail(context, MAZE_BAD_INPUT, NULL,
                            "Parameters are a JSON object, or one line such as w=20&h=10.");
    }
    if (!forced && has_equals_sign(text.size ? text : whole)) {
        *body = (struct body){BODY_CONFIG, whole};
        return true;
    }
    *body = (struct body){BODY_MASK, whole};
    /* One row of cells and holes makes no maze worth having. */
    bool is_flat = is_line && memchr(text.bytes, '.', text.size) &&
                   (text_mentions(text, "x") || text_mentions(text, "#"));
    return forced == RECIPE_FILE_MASK || !is_flat || memchr(text.bytes, '/', text.size) ||
           refuse_flattened(context, "a mask", " For a mask of one row, say in=mask.");
}

bool body_classify(maze_context *context, const void *bytes, size_t size, enum recipe_file forced,
                   struct body *body) {
    *body = (struct body){BODY_MASK, {"", 0, 0}};
    if (png_is_signed(bytes, size) && forced <= RECIPE_FILE_MASK) return true;
    struct text text;
    context->reading = true;
    bool is_text = text_clean(context, bytes, size, &text) && foreign_text_check(context, text);
    context->reading = false;
    if (!is_text) return false;
    if (!text_trim(text).size && (!forced || forced == RECIPE_FILE_OPTIONS)) {
        body->kind = BODY_EMPTY;
        return true;
    }
    return classify_text(context, text, forced, body);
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
            sheet_refuse_glyph(
                sheet, x, y,
                "The body was read as a mask, where . is a cell and x, X or # a hole. To solve or "
                "draw a maze, post it to /solve or /render.");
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
    if (!text_clean(context, bytes, size, &whole) || !foreign_text_check(context, whole)) return NULL;
    struct text text = text_skip_title(whole, NULL);
    if (!sheet_init(&sheet, context, text.size ? text : whole) || !sheet_check_area(&sheet)) return NULL;
    text_release(context, whole, bytes, size);
    maze_mask *mask = mask_from_sheet(&sheet);
    sheet_release(&sheet);
    return mask;
}

maze_mask *maze_mask_read(maze_context *context, const void *bytes, size_t size) {
    const struct block *mark = context_mark(context);
    context->reading = true;
    maze_mask *mask = png_is_signed(bytes, size) ? png_mask_read(context, bytes, size)
                                                 : text_mask_read(context, bytes, size);
    context->reading = false;
    if (!mask) context_release_since(context, mark);
    return mask;
}
