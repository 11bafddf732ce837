/* The commonest picture's walls, found straight from the rows of the grid, with no outlines.
 *
 * Where a run of wall begins or ends cannot be predicted, so the scans note those places
 * without branching. */
#include "draw/painter.h"

#include <string.h>

enum {
    NORTH = PORT_BIT(PORT_NORTH),
    EAST = PORT_BIT(PORT_EAST),
    SOUTH = PORT_BIT(PORT_SOUTH),
    WEST = PORT_BIT(PORT_WEST),
    POINTS_IN_A_STROKE = 256,
};

struct scan {
    struct painter *painter;
    const struct placement *placement;
    struct point limit; /* a thin wall with no margin is kept on the picture */

    port_set *above, *row; /* with a hole at each end */
    bool stamped;
    struct imprint walls[2]; /* level and upright, at the first post */
    uint32_t *changes;
    uint32_t *since; /* per upright line: 1 + the row where its run began, or 0 */
};

static void load_row(const struct scan *scan, const struct strip *strip) {
    const struct view *view = scan->painter->view;
    uint32_t width = scan->painter->grid->width;
    scan->row[0] = scan->row[width + 1] = CELL_HOLE;
    if (!strip) {
        for (uint32_t x = 1; x <= width; x++) scan->row[x] = CELL_HOLE;
        return;
    }
    memcpy(scan->row + 1, view->grid->open + strip->row_start, width * sizeof *scan->row);
    const cell_t ends[] = {view->entrance.cell, view->exit.cell};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] - strip->row_start < width)
            scan->row[1 + ends[i] - strip->row_start] = view_open(view, ends[i]);
}

static struct point post(const struct scan *scan, uint32_t x, uint32_t y) {
    struct point at = point_step(scan->placement->origin, (struct point){x, y}, scan->placement->cell);
    return (struct point){MIN(at.x, scan->limit.x), MIN(at.y, scan->limit.y)};
}

/* `length` walls, from a post to the east or to the south. */
SPECIALISED void add_run(const struct scan *scan, uint32_t x, uint32_t y, uint32_t length, bool upright) {
    if (scan->stamped) {
        int cell = (int)scan->placement->cell;
        for (; length > 0; length--, *(upright ? &y : &x) += 1)
            stamp_press(&scan->walls[upright], (int)x * cell, (int)y * cell);
        return;
    }
    struct canvas *canvas = scan->painter->canvas;
    struct edge run =
        edge_line(post(scan, x, y), upright ? post(scan, x, y + length) : post(scan, x + length, y));
    if (canvas->kind == CANVAS_VECTOR || !canvas->opaque) { /* joined at corners, and in one stroke */
        merger_add_run(&scan->painter->pen.merger, run);
        return;
    }
    canvas_move(canvas, run.from);
    canvas_line(canvas, run.to);
    if (canvas->points >= POINTS_IN_A_STROKE) canvas_stroke(canvas);
}

/* `post` moves a rim wall inward to keep it on the picture. A stamp cannot do that, so it needs a margin. */
static void begin_level(struct scan *scan, const struct placement *placement) {
    struct painter *painter = scan->painter;
    scan->placement = placement;
    scan->stamped = painter->pen.stamps && painter->frame->margin > 0 && !placement->is_exact;
    for (unsigned upright = 0; upright < 2 && scan->stamped; upright++) {
        struct edge wall = edge_line(post(scan, 0, 0), post(scan, !upright, upright));
        scan->stamped = stamp_find(painter->pen.stamps, painter->canvas, &wall, &scan->walls[upright]);
    }
    load_row(scan, NULL);
}

static inline unsigned is_wall(port_set a, port_set a_side, port_set b, port_set b_side) {
    return !((a & b & CELL_HOLE) | (a & a_side) | (b & b_side));
}

static void scan_level_walls(const struct scan *scan, uint32_t y) {
    uint32_t count = 0;
    for (uint32_t x = 0, before = 0; x <= scan->painter->grid->width; x++) {
        unsigned wall = is_wall(scan->above[x + 1], SOUTH, scan->row[x + 1], NORTH);
        scan->changes[count] = x;
        count += wall ^ before;
        before = wall;
    }
    for (uint32_t i = 0; i < count; i += 2)
        add_run(scan, scan->changes[i], y, scan->changes[i + 1] - scan->changes[i], false);
}

static void scan_upright_walls(const struct scan *scan, uint32_t y) {
    uint32_t count = 0, *since = scan->since;
    for (uint32_t x = 0; x <= scan->painter->grid->width; x++) {
        unsigned wall = is_wall(scan->row[x], EAST, scan->row[x + 1], WEST), before = since[x] != 0;
        scan->changes[count] = x;
        count += before & !wall;
        since[x] += (wall & !before) * (y + 1);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t x = scan->changes[i];
        add_run(scan, x, since[x] - 1, y + 1 - since[x], true);
        since[x] = 0;
    }
}

static void scan_row(struct scan *scan, const struct strip *strip, uint32_t y) {
    port_set *spare = scan->above;
    scan->above = scan->row;
    scan->row = spare;
    load_row(scan, strip);
    scan_level_walls(scan, y);
    scan_upright_walls(scan, y);
}

/* Small whole numbers make a shorter file, and are quicker to print. The first post is at 1, because cairo
 * would print a near miss of 0 in full. */
static void count_in_cells(struct canvas *canvas, const struct placement *placement) {
    canvas->unit = placement->cell;
    canvas->zero = point_step(placement->origin, (struct point){1, 1}, -placement->cell);
}

void paint_square_walls(struct painter *painter) {
    const struct frame *frame = painter->frame;
    struct canvas *canvas = painter->canvas;
    size_t length = painter->grid->width + 2;
    port_set *rows = context_alloc(canvas->context, 2 * length, sizeof *rows);
    uint32_t *places = context_zalloc(canvas->context, 2 * length, sizeof *places);
    if (!rows || !places) {
        canvas->failed = true;
        return;
    }
    double inside = frame->placement.is_exact ? 0 : fmod(frame->wall, 2) / 2;
    struct scan scan = {
        .painter = painter,
        .limit = {frame->size.x - inside, frame->size.y - inside},
        .above = rows,
        .row = rows + length,
        .changes = places,
        .since = places + length,
    };
    if (canvas->kind == CANVAS_VECTOR && frame->levels == 1) count_in_cells(canvas, &frame->placement);
    for (size_t i = 0; i < painter->strip_count && !canvas->failed; i++) {
        const struct strip *strip = &painter->strips[i];
        if (i == 0 || strip[-1].z != strip->z) begin_level(&scan, &strip->placement);
        canvas->failed = canvas->failed || !context_work(canvas->context, length);
        scan_row(&scan, strip, strip->y);
        if (i + 1 == painter->strip_count || strip[1].z != strip->z) scan_row(&scan, NULL, strip->y + 1);
    }
    if (scan.stamped) canvas_mask_changed(canvas, 0);
    pen_stroke(&painter->pen);
    canvas->unit = 0;
    context_release(canvas->context, rows);
    context_release(canvas->context, places);
}
