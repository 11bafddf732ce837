#include "draw/painter.h"

#include <stdio.h>

enum { SMALLEST_SMOOTH_SQUARE = 6 };

bool painter_init(struct painter *painter, const struct view *view, const struct frame *frame) {
    const struct grid *grid = view->grid;
    *painter = (struct painter){
        .view = view,
        .grid = grid,
        .frame = frame,
        .angular = grid->shape->is_square && frame->style != MAZE_STYLE_BORE &&
                   !(frame->style == MAZE_STYLE_LINES && grid->woven),
    };
    for (cell_t cell = 0; view->distances && cell < grid->count; cell++)
        if (view->distances[cell] != UNREACHABLE)
            painter->farthest = MAX(painter->farthest, view->distances[cell]);
    size_t edges = (size_t)grid->count * (frame->style == MAZE_STYLE_INSET ? 12 : 4);
    return pen_init(&painter->pen, grid->context, edges) && route_solution(painter) &&
           find_crowded_stairs(painter) && find_tags(painter) &&
           (!frame->shows_footprint || footprint_find(&painter->footprint, view, frame));
}

void painter_release(struct painter *painter) {
    maze_context *context = painter->grid->context;
    pen_release(&painter->pen, context);
    footprint_release(&painter->footprint, context);
    context_release(context, painter->route);
    context_release(context, painter->crowded);
    context_release(context, painter->tags);
    context_release(context, painter->strips);
}

bool painter_needs_full_color(const struct painter *painter) {
    return painter->view->maze->picture || (painter->view->solid && painter->frame->colors_holes);
}

unsigned painter_layers(const struct painter *painter) {
    const maze_t *maze = painter->view->maze;
    unsigned show = painter->view->show;
    bool ground = painter_needs_full_color(painter) || maze->areas ||
                  show & (MAZE_SHOW_DISTANCES | MAZE_SHOW_DEAD_ENDS);
    bool badges = show & MAZE_SHOW_ENDS || (show & MAZE_SHOW_ITEMS && maze->item_count) ||
                  (show & MAZE_SHOW_ROOT && maze->root != NO_CELL);
    return LAYER_INK | (ground ? LAYER_GROUND : 0) | (painter->route ? LAYER_SOLUTION : 0) |
           (badges ? LAYER_BADGES : 0);
}

/* In the tiniest squares a mark is a speck however it is drawn. */
bool painter_is_crisp(const struct painter *painter) {
    const struct frame *frame = painter->frame;
    if (!frame->shape->is_square || frame->placement.is_exact || frame->caption_height > 0 ||
        frame->shows_footprint)
        return false;
    if ((painter->view->solid && holes_are_tinted(painter)) || bridges_are_shaded(painter) ||
        frame->signs.size > 0)
        return false;
    if (frame->placement.cell < SMALLEST_SMOOTH_SQUARE) return true;
    bool whole_inset = frame->style != MAZE_STYLE_INSET || frame->inset == floor(frame->inset);
    return painter->angular && whole_inset && !has_marks(painter);
}

static bool add_strip(struct painter *painter, struct strip strip) {
    struct strip *strips = context_grow(painter->grid->context, painter->strips, painter->strip_count,
                                        &painter->strip_capacity, sizeof strip);
    if (!strips) return false;
    painter->strips = strips;
    strips[painter->strip_count++] = strip;
    return true;
}

static double label_bottom(const struct frame *frame, const struct placement *placement) {
    return placement->origin.y + frame->extent.y + frame_sign_room(frame, frame->signs.below) +
           frame->label_height;
}

static bool level_is_within(const struct frame *frame, const struct placement *placement, struct band band) {
    return placement->origin.y < band.bottom && label_bottom(frame, placement) > band.top;
}

/* The band is widened by the farthest that anything of a cell's is drawn outside it. */
static bool find_strips(struct painter *painter, struct band band) {
    const struct frame *frame = painter->frame;
    double reach = MAX(MAX(frame->wall, frame->path_width), frame->placement.cell * 0.7) * M_SQRT1_2 + 1;
    painter->band = band = (struct band){band.top - reach, band.bottom + reach};
    painter->strip_count = 0;
    for (uint32_t z = 0; z < frame->levels; z++) {
        struct placement placement = frame_placement(frame, z);
        if (!level_is_within(frame, &placement, band)) continue;
        for (uint32_t y = 0; y < painter->grid->height; y++) {
            struct span spans[MOST_SPANS];
            for (unsigned i = 0, count = placement_spans(&placement, y, band, spans); i < count; i++)
                if (!add_strip(painter, (struct strip){placement, y, z, spans[i],
                                                       grid_row_start(painter->grid, y, z)}))
                    return false;
        }
    }
    return context_work(painter->grid->context, frame->levels + painter->grid->height);
}

void painter_visit(struct painter *painter, const port_set *filter, cell_visitor *visit, void *user) {
    const port_set *open = painter->grid->open;
    struct canvas *canvas = painter->canvas;
    for (size_t i = 0; i < painter->strip_count && !canvas->failed; i++) {
        const struct strip *strip = &painter->strips[i];
        for (uint32_t x = strip->span.from; x < strip->span.to; x++) {
            cell_t cell = strip->row_start + x;
            if (filter ? filter[cell] != 0 : !(open[cell] & CELL_HOLE))
                visit(painter, &(struct strip_cell){strip, x, cell}, user);
        }
        if (!context_work(canvas->context, strip->span.to - strip->span.from)) canvas->failed = true;
    }
}

static void paint_words(struct painter *painter) {
    const struct frame *frame = painter->frame;
    for (uint32_t z = 0; frame->label_height > 0 && z < frame->levels; z++) {
        struct placement placement = frame_placement(frame, z);
        if (!level_is_within(frame, &placement, painter->band)) continue;
        char label[24];
        snprintf(label, sizeof label, "Level %u", z + 1);
        double size = (frame->label_height - ceil(frame->wall / 2)) * 0.6;
        struct point center = {placement.origin.x + frame->extent.x / 2,
                               label_bottom(frame, &placement) - size * 0.55};
        canvas_text(painter->canvas, label, (struct text_box){center, size, frame->extent.x, false});
    }
    double height = frame->caption_height, top = frame->height - height - MIN(frame->margin, height) / 3;
    if (height > 0 && top < painter->band.bottom)
        canvas_text(painter->canvas, frame->title,
                    (struct text_box){
                        {frame->width / 2.0, top + height / 2}, height * 0.56, frame->width * 0.94, true});
}

static void paint_structure(struct painter *painter) {
    const struct frame *frame = painter->frame;
    bool is_plotted = painter->canvas->plotter;
    canvas_color(painter->canvas, frame->fg);
    if (frame->shape->net.faces && frame->signs.size > 0 && !is_plotted) paint_folds(painter);
    if (frame->shows_footprint) {
        paint_footprint(painter);
        return;
    }
    if (painter->view->solid && !frame->colors_holes) paint_holes(painter);
    if (bridges_are_shaded(painter) && !is_plotted) paint_bridge_shadows(painter);
    canvas_line_style(painter->canvas, frame->wall, painter->angular);
    if (frame->style == MAZE_STYLE_CENTERLINE)
        paint_centerlines(painter);
    else if (painter->angular && frame->style == MAZE_STYLE_LINES && !painter->grid->directed && !is_plotted)
        paint_square_walls(painter);
    else
        paint_walls(painter);
}

static void paint_marks_and_words(struct painter *painter) {
    canvas_color(painter->canvas, painter->frame->fg);
    if (!painter->view->maze->picture) {
        if (has_marks(painter)) paint_marks(painter);
        paint_signs(painter);
        paint_tags(painter);
    }
    paint_words(painter);
}

bool painter_paint(struct painter *painter, struct canvas *canvas, unsigned layers, struct band band) {
    painter->canvas = painter->pen.canvas = canvas;
    if (!find_strips(painter, band)) canvas->failed = true;
    if (!canvas_check(canvas)) return false;
    if (layers & LAYER_GROUND) paint_ground(painter);
    if (layers & LAYER_SOLUTION && painter->route) paint_solution(painter);
    if (layers & LAYER_WALLS && !painter->view->maze->picture) paint_structure(painter);
    if (layers & LAYER_MARKS) paint_marks_and_words(painter);
    if (layers & LAYER_BADGES) paint_badges(painter);
    return canvas_check(canvas);
}

bool paint_whole(const struct view *view, const struct frame *frame, struct canvas *canvas) {
    struct painter painter;
    if (painter_init(&painter, view, frame))
        painter_paint(&painter, canvas, ALL_LAYERS, (struct band){0, frame->height});
    else
        canvas->failed = true;
    painter_release(&painter);
    return !canvas->failed;
}
