/* The commonest picture's walls, found straight from the rows of the grid with no outlines and no pen.
 *
 * Where a run of wall begins or ends is a coin toss, so the scans note those places without branching. */
#include "draw/painter.h"

#include <string.h>

enum {
    NORTH = PORT_BIT(PORT_NORTH),
    EAST = PORT_BIT(PORT_EAST),
    SOUTH = PORT_BIT(PORT_SOUTH),
    WEST = PORT_BIT(PORT_WEST),
    RASTER_BATCH = 256,
    ONE_COAT_BATCH = 1 << 16, /* for vectors, and for paint that shows through */
};

struct scan {
    struct painter *painter;
    const struct sheet *sheet;
    struct point limit;    /* a thin wall with no margin is kept on the picture */
    size_t batch;          /* points in a stroke */
    port_set *above, *row; /* with a hole at each end */
    uint32_t *changes;
    uint32_t *since; /* per upright line: 1 + the row where its run began, or 0 */
};

static void load_row(const struct scan *scan, const struct strip *strip) {
    const struct view *view = scan->painter->view;
    uint32_t width = scan->sheet->width;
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
    struct point at = point_step(scan->sheet->origin, (struct point){x, y}, scan->sheet->cell);
    return (struct point){MIN(at.x, scan->limit.x), MIN(at.y, scan->limit.y)};
}

static void add_run(const struct scan *scan, struct point from, struct point to) {
    struct canvas *canvas = scan->painter->canvas;
    canvas_move(canvas, from);
    canvas_line(canvas, to);
    if (canvas->points >= scan->batch) canvas_stroke(canvas);
}

static inline unsigned is_wall(port_set a, port_set a_side, port_set b, port_set b_side) {
    return !((a & b & CELL_HOLE) | (a & a_side) | (b & b_side));
}

static void scan_level_walls(const struct scan *scan, uint32_t y) {
    uint32_t count = 0;
    for (uint32_t x = 0, before = 0; x <= scan->sheet->width; x++) {
        unsigned wall = is_wall(scan->above[x + 1], SOUTH, scan->row[x + 1], NORTH);
        scan->changes[count] = x;
        count += wall ^ before;
        before = wall;
    }
    for (uint32_t i = 0; i < count; i += 2)
        add_run(scan, post(scan, scan->changes[i], y), post(scan, scan->changes[i + 1], y));
}

static void scan_upright_walls(const struct scan *scan, uint32_t y) {
    uint32_t count = 0, *since = scan->since;
    for (uint32_t x = 0; x <= scan->sheet->width; x++) {
        unsigned wall = is_wall(scan->row[x], EAST, scan->row[x + 1], WEST), before = since[x] != 0;
        scan->changes[count] = x;
        count += before & !wall;
        since[x] += (wall & !before) * (y + 1);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t x = scan->changes[i];
        add_run(scan, post(scan, x, since[x] - 1), post(scan, x, y));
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

void paint_square_walls(struct painter *painter) {
    const struct frame *frame = painter->frame;
    struct canvas *canvas = painter->canvas;
    size_t length = frame->sheet.width + 2;
    port_set *rows = context_alloc(canvas->context, 2 * length, sizeof *rows);
    uint32_t *places = context_zalloc(canvas->context, 2 * length, sizeof *places);
    if (!rows || !places) {
        canvas->failed = true;
        return;
    }
    double inside = fmod(frame->wall, 2) / 2;
    struct scan scan = {
        .painter = painter,
        .limit = {frame->width - inside, frame->height - inside},
        .batch = canvas->kind == CANVAS_VECTOR || !canvas->opaque ? ONE_COAT_BATCH : RASTER_BATCH,
        .above = rows,
        .row = rows + length,
        .changes = places,
        .since = places + length,
    };
    for (size_t i = 0; i < painter->strip_count && !canvas->failed; i++) {
        const struct strip *strip = &painter->strips[i];
        scan.sheet = &strip->sheet;
        if (i == 0) load_row(&scan, NULL);
        scan_row(&scan, strip, strip->y);
        if (i + 1 == painter->strip_count || strip[1].z != strip->z) scan_row(&scan, NULL, strip->y + 1);
    }
    canvas_stroke(canvas);
    context_release(canvas->context, rows);
    context_release(canvas->context, places);
}
