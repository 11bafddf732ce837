/* Signs within the cells: arrows, stairs and ends in the walls' ink, and badges in their own colours. */
#include "draw/painter.h"
#include "draw/rooms.h"

#include <stdio.h>

enum { START_COLOR = 0x12A150, FINISH_COLOR = 0xD61F3A, ROOT_COLOR = 0x8A2BE2, GEM_EDGE_COLOR = 0x7A5200 };
enum { MOST_POINTS_IN_A_FILL = 1 << 12 };

static const struct point star[] = {{0, -1},   {0.27, -0.37}, {0.95, -0.31}, {0.44, 0.14},   {0.59, 0.81},
                                    {0, 0.46}, {-0.59, 0.81}, {-0.44, 0.14}, {-0.95, -0.31}, {-0.27, -0.37}};

/* An end with no opening or arrow needs a mark. A chunk's ends are no ends of its world. */
static bool needs_mark(const struct painter *painter, bool finish) {
    const struct view *view = painter->view;
    const struct signs *signs = &painter->frame->signs;
    if (signs->size > 0) return sign_needs_mark(&signs->ends[finish]);
    return view->with_openings && !view->maze->is_chunk &&
           (finish ? view->exit : view->entrance).cell == NO_CELL;
}

bool has_marks(const struct painter *painter) {
    return painter->grid->directed || painter->grid->levels > 1 || needs_mark(painter, false) ||
           needs_mark(painter, true);
}

/* The radius that a mark may fill without touching a wall. */
static double mark_radius(const struct frame *frame, const struct outline *outline) {
    double radius = MIN(outline->radius, 0.6 * frame->placement.cell);
    bool is_hub = !outline->curved && outline->sides[0].edge.sweep != 0; /* a round room, even in a bore */
    if (frame->style == MAZE_STYLE_BORE && !is_hub) return MIN(radius, frame->bore * 1.1);
    if (frame->style == MAZE_STYLE_INSET)
        radius = frame->shape->jamb > 0 || frame->shape->is_patch ? radius - frame->inset : frame_room(frame);
    return radius - frame->wall / 2;
}

static bool has_stairs(const struct grid *grid, cell_t cell) {
    return grid->levels > 1 && grid_passages(grid, cell) & grid_stairs(grid);
}

bool find_crowded_stairs(struct painter *painter) {
    const struct view *view = painter->view;
    const maze_t *maze = view->maze;
    if (view->grid->levels == 1) return true;
    bool *crowded = painter->crowded =
        context_zalloc(view->grid->context, view->grid->count, sizeof *crowded);
    if (!crowded) return false;
    for (size_t i = 0; view->show & MAZE_SHOW_ITEMS && i < maze->item_count; i++)
        crowded[maze->items[i].cell] = true;
    crowded[maze->start] |= view->show & MAZE_SHOW_ENDS || needs_mark(painter, false);
    crowded[maze->finish] |= view->show & MAZE_SHOW_ENDS || needs_mark(painter, true);
    if (view->show & MAZE_SHOW_ROOT && maze->root != NO_CELL) crowded[maze->root] = true;
    return true;
}

/* A mark is no smaller than `least`, unless it must make way for stairs. False for a cell outside
 * the band. */
static bool place_mark(const struct painter *painter, cell_t cell, double least, struct point *center,
                       double *radius) {
    struct outline outline;
    frame_outline(painter->frame, grid_position(painter->grid, cell), &outline);
    *center = outline.center;
    *radius = MAX(mark_radius(painter->frame, &outline), least);
    if (has_stairs(painter->grid, cell)) {
        center->x -= *radius * 0.36;
        *radius *= 0.64;
    }
    return center->y + outline.radius > painter->band.top &&
           center->y - outline.radius < painter->band.bottom;
}

void trace_end_mark(struct canvas *canvas, bool finish, struct point center, double radius) {
    if (finish)
        canvas_polygon(canvas, center, radius * 0.9, star, COUNT_OF(star));
    else
        canvas_circle(canvas, center, radius * 0.62);
}

static void trace_end(struct painter *painter, bool finish, double least) {
    const maze_t *maze = painter->view->maze;
    struct point center;
    double radius;
    if (place_mark(painter, finish ? maze->finish : maze->start, least, &center, &radius))
        trace_end_mark(painter->canvas, finish, center, radius);
}

/* A white edge parts it from the solution, the heat map or a wall. */
static void paint_end_badge(struct painter *painter, bool finish, double least) {
    struct canvas *canvas = painter->canvas;
    canvas_color(canvas, color_opaque(0xFFFFFF));
    canvas_line_style(canvas, painter->frame->placement.cell / 9, false);
    trace_end(painter, finish, least);
    canvas_stroke(canvas);
    canvas_color(canvas, color_opaque(finish ? FINISH_COLOR : START_COLOR));
    trace_end(painter, finish, least);
    canvas_fill(canvas);
}

/* As canvas_polygon, but stamped at once where it can be. */
static void add_polygon(struct painter *painter, struct point center, double scale,
                        const struct point *offsets, unsigned count) {
    struct point corners[MOST_SIDES];
    for (unsigned i = 0; i < count; i++) corners[i] = point_step(center, offsets[i], scale);
    if (!painter_stamps_fills(painter) ||
        !stamp_polygon(painter->pen.stamps, painter->canvas, corners, count))
        canvas_polygon(painter->canvas, center, scale, offsets, count);
}

/* `lead` is how far the arrow's centre lies beyond the side, in half-lengths. */
static void add_arrow(struct painter *painter, const struct side *side, bool outward, double lead) {
    const struct frame *frame = painter->frame;
    double size = frame->placement.cell * (0.07 + 0.22 * frame->clearance);
    struct point out = edge_outward(&side->edge),
                 way = point_step((struct point){0, 0}, out, outward ? 1 : -1);
    struct point across = point_right(way);
    struct point tail = point_step((struct point){0, 0}, way, -1);
    const struct point dart[] = {way, point_step(tail, across, 0.9), point_step(tail, way, 0.45),
                                 point_step(tail, across, -0.9)};
    add_polygon(painter, point_step(edge_middle(&side->edge), out, lead * size), size, dart, COUNT_OF(dart));
}

/* Where a passage vanishes, into a tunnel or over a seam, both its ends have an arrow within their cells. */
static void add_arrows(struct painter *painter, const struct strip_cell *here, const struct outline *outline,
                       port_set exits, port_set entrances) {
    const struct grid *grid = painter->grid;
    port_set seams = grid_seams(grid, here->cell);
    FOR_EACH_PORT (port, (exits ^ entrances) & (port_set)~grid_stairs(grid)) {
        bool vanishes = seams & PORT_BIT(port) ||
                        grid_move(grid, here->cell, port) != grid_neighbour(grid, here->cell, port);
        bool outward = exits & PORT_BIT(port);
        if (outward || vanishes) add_arrow(painter, outline_side(outline, port), outward, vanishes ? -1 : 0);
    }
}

/* A triangle points up or down the stairs. One-way stairs are an arrow, and where they arrive a dot. */
static void add_stair(struct painter *painter, struct point center, double size, bool up, bool leaves,
                      bool arrives) {
    static const struct point triangle[] = {{0, -0.9}, {0.9, 0.65}, {-0.9, 0.65}};
    static const struct point arrow[] = {{0, -1},    {0.85, 0.1},  {0.25, 0.1}, {0.25, 1},
                                         {-0.25, 1}, {-0.25, 0.1}, {-0.85, 0.1}};

    double scale = up ? size : -size;
    if (leaves && arrives)
        add_polygon(painter, center, scale, triangle, COUNT_OF(triangle));
    else if (leaves)
        add_polygon(painter, center, scale, arrow, COUNT_OF(arrow));
    else
        canvas_circle(painter->canvas, center, size * 0.35);
}

/* A stair's share of its cell: the middle, and the size of a triangle that would fill it. */
static double place_stair(const struct painter *painter, cell_t cell, const struct outline *outline,
                          unsigned port, struct point *center) {
    const struct grid *grid = painter->grid;
    double radius = mark_radius(painter->frame, outline);
    *center = outline->center;
    if (painter->crowded[cell]) {
        center->x += radius * 0.62;
        radius *= painter->frame->signs.size > 0 ? 0.5 : 0.66;
    }
    if ((grid_passages(grid, cell) & grid_stairs(grid)) != grid_stairs(grid)) return radius * 0.64;
    center->y += radius * (port == grid_port_up(grid) ? -0.45 : 0.45);
    return radius * 0.48;
}

struct text_box stair_tag_box(const struct painter *painter, cell_t cell, const struct outline *outline,
                              unsigned port) {
    struct point center;
    double size = place_stair(painter, cell, outline, port, &center);
    return (struct text_box){{center.x + size * 0.55, center.y}, size * 1.9, size * 1.7, false};
}

static void add_marks(struct painter *painter, const struct strip_cell *here, void *unused) {
    (void)unused;
    const struct grid *grid = painter->grid;
    port_set exits = grid_exits(grid, here->cell);
    port_set entrances = grid->directed ? grid_entrances(grid, here->cell) : exits;
    port_set stairs = (exits | entrances) & grid_stairs(grid);
    if (!stairs && exits == entrances) return;
    struct outline outline;
    outline_here(here, &outline);
    add_arrows(painter, here, &outline, exits, entrances);
    FOR_EACH_PORT (port, stairs) {
        struct point center;
        double size = place_stair(painter, here->cell, &outline, port, &center);
        if (painter->tag_count) { /* it makes way for its letter */
            center.x -= size * 0.85;
            size *= 0.6;
        }
        add_stair(painter, center, size, port == grid_port_up(grid), exits & PORT_BIT(port),
                  entrances & PORT_BIT(port));
    }
    if (painter->canvas->points > MOST_POINTS_IN_A_FILL) canvas_fill(painter->canvas);
}

void paint_marks(struct painter *painter) {
    const struct view *view = painter->view;
    if (view->grid->directed || view->grid->levels > 1) painter_visit(painter, NULL, add_marks, NULL);
    canvas_fill(painter->canvas);
    if (view->show & MAZE_SHOW_ENDS) return;
    if (needs_mark(painter, false)) trace_end(painter, false, 0);
    if (needs_mark(painter, true)) trace_end(painter, true, 0);
    canvas_fill(painter->canvas);
}

static void trace_key_or_door(struct canvas *canvas, bool is_key, struct point center, double radius) {
    static const struct point blade[] = {{0, -0.16},   {0.97, -0.16}, {0.97, 0.5},  {0.78, 0.5},
                                         {0.78, 0.16}, {0.66, 0.16},  {0.66, 0.42}, {0.48, 0.42},
                                         {0.48, 0.16}, {0, 0.16}};
    static const struct point door[] = {{-0.78, 0.9}, {-0.78, -0.15}, {0.78, -0.15}, {0.78, 0.9}};
    if (is_key) {
        canvas_polygon(canvas, center, radius, blade, COUNT_OF(blade));
        canvas_circle(canvas, (struct point){center.x - radius * 0.29, center.y}, radius * 0.68);
    } else {
        canvas_polygon(canvas, center, radius, door, COUNT_OF(door));
        canvas_circle(canvas, (struct point){center.x, center.y - radius * 0.15}, radius * 0.78);
    }
}

static void paint_item(struct canvas *canvas, const struct item *item, struct point center, double radius) {
    static const struct point gem[] = {{-0.45, -0.6}, {0.45, -0.6}, {0.85, -0.15}, {0, 0.8}, {-0.85, -0.15}};
    struct text_box number = {center, radius * 1.25, radius * 1.4, true};
    canvas_color(canvas, color_of_item(item));
    if (item->type == MAZE_ITEM_SPAWN) {
        paint_spawn(canvas, center, radius);
        return;
    }
    if (item->type == MAZE_ITEM_TREASURE) {
        canvas_polygon(canvas, center, radius, gem, COUNT_OF(gem));
        canvas_fill(canvas);
        canvas_color(canvas, color_opaque(GEM_EDGE_COLOR));
        canvas_line_style(canvas, radius / 8, false);
        canvas_polygon(canvas, center, radius, gem, COUNT_OF(gem));
        canvas_move(canvas, point_step(center, gem[2], radius));
        canvas_line(canvas, point_step(center, gem[4], radius));
        canvas_stroke(canvas);
        return;
    }
    bool is_key = item->type == MAZE_ITEM_KEY;
    if (is_key)
        number = (struct text_box){{center.x - radius * 0.29, center.y}, radius * 1.05, radius * 1.1, true};
    /* In grey it would have the tone of the solution beneath it, but for a white edge. */
    canvas_color(canvas, color_opaque(0xFFFFFF));
    canvas_line_style(canvas, radius / 4, false);
    trace_key_or_door(canvas, is_key, center, radius);
    canvas_stroke(canvas);
    canvas_color(canvas, color_of_item(item));
    trace_key_or_door(canvas, is_key, center, radius);
    canvas_fill(canvas);
    char digits[12];
    snprintf(digits, sizeof digits, "%u", item->id + 1); /* people count from 1 */
    canvas_color(canvas, color_opaque(0xFFFFFF));
    canvas_text(canvas, digits, number);
}

void paint_badges(struct painter *painter) {
    const maze_t *maze = painter->view->maze;
    struct canvas *canvas = painter->canvas;
    unsigned show = painter->view->show;
    /* A badge would sooner overlap a wall than be smaller. */
    double legible = 0.33 * painter->frame->placement.cell;
    struct point center;
    double radius;
    for (size_t i = 0; show & MAZE_SHOW_ITEMS && i < maze->item_count && !canvas->failed; i++) {
        if (place_mark(painter, maze->items[i].cell, legible, &center, &radius))
            paint_item(canvas, &maze->items[i], center, radius);
        if (!context_work(canvas->context, 1)) canvas->failed = true;
    }
    if (show & MAZE_SHOW_ROOT && maze->root != NO_CELL &&
        place_mark(painter, maze->root, 0, &center, &radius)) {
        canvas_color(canvas, color_opaque(ROOT_COLOR));
        canvas_line_style(canvas, radius / 4, false);
        canvas_circle(canvas, center, radius * 0.85);
        canvas_stroke(canvas);
    }
    if (!(show & MAZE_SHOW_ENDS)) return;
    paint_end_badge(painter, false, legible);
    paint_end_badge(painter, true, legible);
}
