/* One line of text in any script, shaped and ordered by Pango. */
#ifndef DRAW_TEXT_H
#define DRAW_TEXT_H

#include "base/context.h"
#include "geometry/edge.h"

#include <cairo.h>

/* Of a capital letter, as a fraction of the text's size. */
#define CAPITAL_HEIGHT 0.73

struct text_box {
    struct point center; /* of a capital letter's height */
    double size;
    double room; /* the text shrinks to this width */
    bool bold;
};

/* Whether the text is UTF-8 with no control characters. The functions below take no other. */
bool text_is_printable(const char *text);
/* Refuses the parameter unless its text is printable or NULL. */
bool text_check(maze_context *context, const char *param, const char *text);

/* As a multiple of the text's size. */
double text_width(const char *text, bool bold);
/* The first character that no installed font has, or 0. */
uint32_t text_missing_character(const char *text);
void text_show(cairo_t *cairo, const char *text, struct text_box box);

#endif
