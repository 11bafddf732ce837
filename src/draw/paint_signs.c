/* The arrows and words at the ends, where signs.c has placed them. */
#include "draw/painter.h"

static void trace_arrow(struct canvas *canvas, struct point tail, struct point way, double length) {
    static const struct point half_arrow[] = {{0, 0.075}, {0.5, 0.075}, {0.5, ARROW_HALF_WIDTH}, {1, 0}};
    enum { HALF = COUNT_OF(half_arrow), CORNERS = 2 * HALF - 1 };
    struct point corners[CORNERS];
    for (size_t i = 0; i < HALF; i++) {
        struct point on_axis = point_step((struct point){0, 0}, way, half_arrow[i].x);
        corners[i] = point_step(on_axis, point_right(way), half_arrow[i].y);
        corners[CORNERS - 1 - i] = point_step(on_axis, point_right(way), -half_arrow[i].y);
    }
    canvas_polygon(canvas, tail, length, corners, CORNERS);
}

static void paint_words_of(struct painter *painter, const struct sign *sign, struct point center,
                           double scale) {
    double size = painter->frame->signs.size * WORDS_SIZE * scale;
    double width = sign->words_width * scale, reach = sign->are_words_turned ? width : size;
    if (center.y + reach < painter->band.top || center.y - reach > painter->band.bottom) return;
    cairo_t *cairo = painter->canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, center.x, center.y);
    if (sign->are_words_turned) cairo_rotate(cairo, copysign(M_PI_2, sign->outward.x));
    canvas_text(painter->canvas, sign->words, (struct text_box){{0, 0}, size, width, true});
    cairo_restore(cairo);
}

static void paint_sign(struct painter *painter, const struct sign *sign, bool is_finish) {
    const struct frame *frame = painter->frame;
    double cell = frame->placement.cell, length = sign->arrow_length * cell;
    struct outline outline;
    frame_outline(frame, grid_position(painter->grid, sign->opening.cell), &outline);
    struct point mouth = point_step(edge_middle(&outline_side(&outline, sign->opening.side)->edge),
                                    sign->outward, frame_overhang(frame));
    struct point near = point_step(mouth, sign->outward, sign->arrow_gap * cell);
    if (is_finish)
        trace_arrow(painter->canvas, near, sign->outward, length);
    else
        trace_arrow(painter->canvas, point_step(near, sign->outward, length), sign->outward, -length);
    canvas_fill(painter->canvas);
    if (sign->words && !sign->is_in_legend)
        paint_words_of(painter, sign, point_step(mouth, sign->words_at, cell), cell);
}

/* One centred line, such as "● Start  ★ Finish". */
static void paint_legend(struct painter *painter) {
    const struct frame *frame = painter->frame;
    const struct signs *signs = &frame->signs;
    double mark = signs->size * WORDS_SIZE * 1.3, width = -mark;
    for (size_t i = 0; i < COUNT_OF(signs->ends); i++)
        if (signs->ends[i].is_in_legend) width += 2 * mark + signs->ends[i].words_width;
    double scale = MIN(frame->placement.cell, frame->size.x * 0.94 / width);
    struct point at = {(frame->size.x - width * scale) / 2,
                       frame->size.y - frame->caption_height - frame->margin - frame->legend_height * 0.35};
    for (size_t i = 0; i < COUNT_OF(signs->ends); i++) {
        const struct sign *sign = &signs->ends[i];
        if (!sign->is_in_legend) continue;
        trace_end_mark(painter->canvas, i == 1, (struct point){at.x + mark * scale * 0.4, at.y},
                       mark * scale * 0.45);
        canvas_fill(painter->canvas);
        paint_words_of(painter, sign, (struct point){at.x + (mark + sign->words_width / 2) * scale, at.y},
                       scale);
        at.x += (2 * mark + sign->words_width) * scale;
    }
}

void paint_signs(struct painter *painter) {
    const struct signs *signs = &painter->frame->signs;
    for (size_t i = 0; i < COUNT_OF(signs->ends); i++)
        if (signs->ends[i].arrow_length > 0) paint_sign(painter, &signs->ends[i], i == 1);
    if (signs_have_legend(signs)) paint_legend(painter);
}
