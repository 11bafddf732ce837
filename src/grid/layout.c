/* Checks a grid's size and lays out its stencils. */
#include "grid/grid.h"

#include <inttypes.h>
#include <string.h>

/* How far back to look for an equal stencil before adding another. */
enum { RECENT_STENCILS = 8 };

static bool check_wrap(maze_context *context, const struct grid_size *size, bool across) {
    const char *side = across ? "width" : "height";
    uint32_t length = across ? size->width : size->height;
    maze_status status = context->reading ? MAZE_BAD_INPUT : MAZE_BAD_PARAMETER;
    const char *param = context->reading ? NULL : "wrap";
    if (!(size->wrap & (across ? MAZE_WRAP_X : MAZE_WRAP_Y))) return true;
    if (size->shape->ring_length)
        return context_fail(context, status, param, "A %s grid cannot wrap.", size->shape->name);
    if (length < 3)
        return context_fail(context, status, param, "To wrap, the %s must be 3 or more, not %u.", side,
                            length);
    if (length % 2 && (across ? size->shape->columns_alternate : size->shape->rows_alternate))
        return context_fail(context, status, param, "To wrap, shape=%s needs an even %s: %u or %u, not %u.",
                            size->shape->name, side, length < 4 ? 4 : length - 1, length < 4 ? 6 : length + 1,
                            length);
    return true;
}

static uint64_t level_size_of(const struct grid_size *size) {
    if (!size->shape->ring_length) return (uint64_t)size->width * size->height;
    uint64_t cells = 0;
    for (uint32_t ring = 0; ring < size->height; ring++) cells += size->shape->ring_length(ring);
    return cells;
}

static bool refuse_level(maze_context *context, const struct grid_size *size, uint64_t cells,
                         uint64_t limit) {
    bool polar = size->shape->ring_length;
    uint32_t fits = 0;
    for (uint64_t total = 0; total <= limit; fits++)
        total += polar ? size->shape->ring_length(fits) : 2 * fits + 1;
    const char *param = polar ? "rings" : size->width >= size->height ? "w" : "h";
    return context_fail(context, context_limit_status(context), context->reading ? NULL : param,
                        "The maze has %" PRIu64 " cells, and the limit is %" PRIu64 ": %u %s.", cells, limit,
                        fits - 1, polar ? "rings" : "a side");
}

uint32_t grid_measure(maze_context *context, const struct grid_size *size) {
    uint64_t limit = MIN(context->options.max_cells, MAZE_MOST_CELLS);
    maze_status too_large = context_limit_status(context);
    bool polar = size->shape->ring_length;
    if (polar && size->height > MOST_RINGS)
        return context_fail(context, too_large, context->reading ? NULL : "rings",
                            "A polar grid has at most %d rings, not %u.", MOST_RINGS, size->height);
    uint64_t level_size = level_size_of(size);
    if (level_size == 0 || size->levels == 0)
        return context_fail(context, context->reading ? MAZE_BAD_INPUT : MAZE_BAD_PARAMETER, NULL,
                            "A maze needs at least one cell.");
    if (level_size > limit) return refuse_level(context, size, level_size, limit);
    if (level_size * size->levels > limit)
        return context_fail(context, too_large, context->reading ? NULL : "levels",
                            "%u levels of %" PRIu64 " cells pass the limit of %" PRIu64 " cells; %" PRIu64
                            " would fit.",
                            size->levels, level_size, limit, limit / level_size);
    if (!check_wrap(context, size, true) || !check_wrap(context, size, false)) return 0;
    return (uint32_t)(level_size * size->levels);
}

static void add_port(struct stencil *stencil, unsigned port, int64_t offset, unsigned back) {
    stencil->ports |= PORT_BIT(port);
    if (offset > 0) stencil->later |= PORT_BIT(port);
    stencil->offset[port] = (int32_t)offset;
    stencil->back[port] = (uint8_t)back;
}

/* Stairs are left out: which of them exist is the one thing in which levels differ. */
static void work_out_stencil(const struct grid *grid, uint32_t x, uint32_t y, struct stencil *stencil) {
    int32_t width = (int32_t)grid->width, height = (int32_t)grid->height;
    *stencil = (struct stencil){0};
    for (unsigned side = 0; side < grid->shape->side_count; side++) {
        struct across there;
        if (!grid->shape->across((int32_t)x, (int32_t)y, side, &there)) continue;
        stencil->sides |= PORT_BIT(side);
        if (grid->wrap & MAZE_WRAP_X) there.x = (there.x + width) % width;
        if (grid->wrap & MAZE_WRAP_Y) there.y = (there.y + height) % height;
        cell_t neighbour = grid_cell(grid, (maze_position){there.x, there.y, 0});
        if (neighbour != NO_CELL)
            add_port(stencil, side, (int64_t)neighbour - (grid_row_start(grid, y, 0) + x), there.back);
    }
}

/* The index of an equal stencil, or else the next free one. Only rings have enough to repay the search. */
static size_t find_stencil(const struct grid *grid, const struct stencil *stencil) {
    size_t count = grid->stencil_count;
    for (size_t back = 1; grid->ring_starts && back <= MIN(count, RECENT_STENCILS); back++) {
        const struct stencil *recent = &grid->stencils[count - back];
        if (recent->ports == stencil->ports && recent->sides == stencil->sides &&
            memcmp(recent->offset, stencil->offset, sizeof stencil->offset) == 0 &&
            memcmp(recent->back, stencil->back, sizeof stencil->back) == 0)
            return count - back;
    }
    return count;
}

static bool place_cell(struct grid *grid, size_t *capacity, uint32_t x, uint32_t y) {
    struct stencil stencil;
    work_out_stencil(grid, x, y, &stencil);
    size_t found = find_stencil(grid, &stencil);
    if (found == grid->stencil_count) {
        struct stencil *grown = context_grow(grid->context, grid->stencils, found, capacity, sizeof stencil);
        if (!grown) return false;
        grid->stencils = grown;
        grown[grid->stencil_count++] = stencil;
    }
    cell_t cell = grid_row_start(grid, y, 0) + x;
    grid->stencil_of[cell] = (uint16_t)found;
    grid->ports[cell] = stencil.ports;
    return true;
}

/* Fills cells up to `end` by repeating the `period` cells before `begin`, in copies that double in size. */
static void repeat_cells(struct grid *grid, cell_t begin, cell_t end, uint32_t period) {
    for (cell_t source = begin - period; begin < end;) {
        uint32_t count = MIN(begin - source, end - begin);
        memcpy(grid->stencil_of + begin, grid->stencil_of + source, count * sizeof *grid->stencil_of);
        memcpy(grid->ports + begin, grid->ports + source, count * sizeof *grid->ports);
        begin += count;
    }
}

/* Between its two ends a row repeats, unless a ring beside it has another length. */
static bool place_row(struct grid *grid, size_t *capacity, uint32_t y) {
    uint32_t length = grid_row_length(grid, y), period = grid->shape->columns_alternate ? 2 : 1;
    bool repeats = grid_row_length(grid, y ? y - 1 : y) == length &&
                   grid_row_length(grid, MIN(y + 1, grid->height - 1)) == length;
    for (uint32_t x = 0; x < length; x++) {
        if (repeats && x == period + 1) {
            cell_t start = grid_row_start(grid, y, 0);
            repeat_cells(grid, start + x, start + length - 1, period);
            x = length - 1;
        }
        if (!place_cell(grid, capacity, x, y)) return false;
    }
    return true;
}

/* Between the first and the last, straight rows repeat. */
static bool place_level(struct grid *grid) {
    size_t capacity = 0;
    uint32_t period = grid->shape->rows_alternate ? 2 : 1;
    for (uint32_t y = 0; y < grid->height; y++) {
        if (!grid->ring_starts && y == period + 1) {
            repeat_cells(grid, y * grid->width, (grid->height - 1) * grid->width, period * grid->width);
            y = grid->height - 1;
        }
        if (!place_row(grid, &capacity, y)) return false;
    }
    return true;
}

/* The bottom, middle and top levels each get a copy of the stencils, with their own stairs. */
static bool stack_levels(struct grid *grid) {
    size_t flat = grid->stencil_count, kinds = MIN(grid->levels, 3);
    if (flat * kinds > UINT16_MAX)
        return context_fail(grid->context, context_limit_status(grid->context), NULL,
                            "A grid of %u rings is too large to have levels.", grid->height);
    struct stencil *stencils = context_resize(grid->context, grid->stencils, flat * kinds, sizeof *stencils);
    if (!stencils) return false;
    grid->stencils = stencils;
    grid->stencil_count = flat * kinds;
    unsigned up = grid_port_up(grid), down = grid_port_down(grid);
    for (size_t i = grid->stencil_count; i-- > 0;) {
        stencils[i] = stencils[i % flat];
        if (i / flat < kinds - 1) add_port(&stencils[i], up, grid->level_size, down);
        if (i / flat > 0) add_port(&stencils[i], down, -(int64_t)grid->level_size, up);
    }
    for (uint32_t z = grid->levels; z-- > 0;) {
        size_t kind = z == grid->levels - 1 ? kinds - 1 : MIN(z, 1);
        for (cell_t i = 0, cell = z * grid->level_size; i < grid->level_size; i++, cell++) {
            grid->stencil_of[cell] = (uint16_t)(grid->stencil_of[i] + kind * flat);
            grid->ports[cell] = stencils[grid->stencil_of[cell]].ports;
        }
    }
    return true;
}

static bool measure_rings(struct grid *grid) {
    grid->ring_starts = context_zalloc(grid->context, grid->height + 1, sizeof *grid->ring_starts);
    if (!grid->ring_starts) return false;
    for (uint32_t y = 0; y < grid->height; y++) {
        grid->width = grid->shape->ring_length(y);
        grid->ring_starts[y + 1] = grid->ring_starts[y] + grid->width;
    }
    return true;
}

bool grid_init(struct grid *grid, maze_context *context, const struct grid_size *size) {
    uint32_t count = grid_measure(context, size);
    if (!count) return false;
    *grid = (struct grid){
        .context = context,
        .shape = size->shape,
        .width = size->width,
        .height = size->height,
        .levels = size->levels,
        .wrap = size->wrap,
        .level_size = count / size->levels,
        .count = count,
        .port_count = size->shape->side_count + (size->levels > 1 ? 2 : 0),
        .ports = context_alloc(context, count, sizeof *grid->ports),
        .stencil_of = context_alloc(context, count, sizeof *grid->stencil_of),
    };
    if (!grid->ports || !grid->stencil_of || (grid->shape->ring_length && !measure_rings(grid))) return false;
    port_set *padded = context_zalloc(context, count + 2 * (size_t)grid->width, sizeof *padded);
    if (!padded) return false;
    grid->open = padded + grid->width;
    return place_level(grid) && (grid->levels == 1 || stack_levels(grid));
}

bool grid_copy(struct grid *copy, const struct grid *grid) {
    struct grid_size size = {grid->shape, grid->width, grid->height, grid->levels, grid->wrap};
    if (!grid_init(copy, grid->context, &size)) return false;
    memcpy(copy->ports, grid->ports, grid->count * sizeof *grid->ports);
    memcpy(copy->open, grid->open, grid->count * sizeof *grid->open);
    copy->holes = grid->holes;
    copy->woven = grid->woven;
    copy->directed = grid->directed;
    return true;
}

void grid_release(struct grid *grid) {
    context_release(grid->context, grid->ports);
    context_release(grid->context, grid->open - grid->width);
    context_release(grid->context, grid->stencil_of);
    context_release(grid->context, grid->stencils);
    context_release(grid->context, grid->ring_starts);
    *grid = (struct grid){0};
}
