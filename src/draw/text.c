/* Pango keeps a font for every size that it is asked for, so all text is laid out at one size and then
 * scaled. Its font map belongs to the calling thread, and is not loaded until that thread first meets
 * a text. */
#include "draw/text.h"

#include "base/utf8.h"

#include <pango/pangocairo.h>

enum { LAYOUT_SIZE = 64 };

bool text_is_printable(const char *text) {
    for (size_t left = strlen(text), length; left; text += length, left -= length) {
        uint32_t code;
        length = utf8_decode(text, left, &code);
        if (!length || code < 0x20 || (code >= 0x7F && code < 0xA0)) return false;
        if ((code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE) return false; /* noncharacters */
    }
    return true;
}

bool text_check(maze_context *context, const char *param, const char *text) {
    return !text || text_is_printable(text) ||
           context_refuse(context, param, "%s must be one line of UTF-8 with no control characters.", param);
}

/* With no hinting and a fixed language, text has one shape at every size and under any desktop's settings. */
static PangoContext *new_context(void) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

static PangoLayout *new_layout(const char *text, bool bold) {
    PangoContext *context = new_context();
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "DejaVu Sans");
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static double width_of(PangoLayout *layout) {
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width) / LAYOUT_SIZE;
}

double text_width(const char *text, bool bold) {
    PangoLayout *layout = new_layout(text, bold);
    double width = width_of(layout);
    g_object_unref(layout);
    return width;
}

uint32_t text_missing_character(const char *text) {
    PangoLayout *layout = new_layout(text, true);
    uint32_t missing = 0;
    for (const GSList *run = pango_layout_get_line_readonly(layout, 0)->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs && !missing; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            if (glyph & PANGO_GLYPH_UNKNOWN_FLAG) missing = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    }
    g_object_unref(layout);
    return missing;
}

void text_show(cairo_t *cairo, const char *text, struct text_box box) {
    PangoLayout *layout = new_layout(text, box.bold);
    double width = width_of(layout), size = width * box.size > box.room ? box.room / width : box.size;
    if (size >= 1) { /* else it is unreadable, and FreeType has no such size */
        cairo_save(cairo);
        cairo_translate(cairo, box.center.x - width * size / 2, box.center.y + size * CAPITAL_HEIGHT / 2);
        cairo_scale(cairo, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
        cairo_move_to(cairo, 0, 0);
        pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
        cairo_restore(cairo);
        cairo_new_path(cairo);
    }
    g_object_unref(layout);
}
