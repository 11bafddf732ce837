/* Checks a grid's size, and works out its stencils from its layout. */
#include "grid/grid.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* How far back to look for an equal stencil before adding another. */
enum { RECENT_STENCILS = 8 };

static bool check_wrap(maze_context *context, const struct grid_size *size, bool across) {
    const char *side = across ? "width" : "height";
    uint32_t length = across ? size->width : size->height;
    if (!(wrap_edges(size->wrap) & (across ? MAZE_WRAP_X : MAZE_WRAP_Y))) return true;
    if (!entry_takes(size->shape, "wrap"))
        return context_refuse(context, "wrap", "A %s grid cannot wrap.", size->shape->name);
    if (wrap_is_twisted(size->wrap) && !size->shape->is_square)
        return context_refuse(context, "wrap", "wrap=%s needs square cells, not shape=%s.",
                              wrap_names[size->wrap], size->shape->name);
    if (length < 3)
        return context_refuse(context, "wrap", "To wrap, the %s must be 3 or more, not %u.", side, length);
    if (length % 2 && (across ? size->shape->columns_alternate : size->shape->rows_alternate))
        return context_refuse(context, "wrap", "To wrap, shape=%s needs an even %s: %u or %u, not %u.",
                              size->shape->name, side, length < 4 ? 4 : length - 1,
                              length < 4 ? 6 : length + 1, length);
    return true;
}

static bool check_net(maze_context *context, const struct grid_size *size) {
    struct net net = size->shape->net;
    return !net.faces || (size->height % net.down == 0 && size->width == net_face_width(size) * net.across) ||
           context_refuse(context, "w",
                          "The net of a %s is %u faces across and %u down, so it cannot be %u by %u cells.",
                          size->shape->name, net.across, net.down, size->width, size->height);
}

static bool refuse_level(maze_context *context, const struct grid_size *size, uint64_t cells,
                         uint64_t limit) {
    const struct shape *shape = size->shape;
    uint32_t fits = 0;
    for (uint64_t total = 0; total <= limit; fits++)
        total += shape->row_length ? shape->row_length(fits) : MAX(shape->net.faces, 1) * (2 * fits + 1);
    const char *param = layout_size_param(size, size->width >= size->height);
    return context_fail(context, MAZE_OVER_LIMIT, param,
                        "The maze has %" PRIu64 " cells, and the limit is %" PRIu64 ": %u %s.", cells, limit,
                        fits - 1, shape->row_length ? param : "a side");
}

static uint32_t check_cells(maze_context *context, const struct grid_size *size, uint64_t level_size) {
    uint64_t limit = MIN(context->options.max_cells, MAZE_MOST_CELLS);

    if (level_size == 0 || size->levels == 0)
        return context_refuse(context, NULL, "A maze needs at least one cell.");
    if (level_size > limit) return refuse_level(context, size, level_size, limit);
    if (level_size * size->levels > limit)
        return context_fail(context, MAZE_OVER_LIMIT, "levels",
                            "%u levels of %" PRIu64 " cells pass the limit of %" PRIu64 " cells; %" PRIu64
                            " would fit.",
                            size->levels, level_size, limit, limit / level_size);
    return (uint32_t)(level_size * size->levels);
}

uint32_t grid_measure(maze_context *context, const struct grid_size *size) {
    if (size->shape->is_round && size->height > MOST_RINGS)
        return context_fail(context, MAZE_OVER_LIMIT, "rings", "A %s grid has at most %d rings, not %u.",
                            size->shape->name, MOST_RINGS, size->height);
    uint32_t count = check_cells(context, size, layout_count(size));
    return count && check_net(context, size) && check_wrap(context, size, true) &&
                   check_wrap(context, size, false)
               ? count
               : 0;
}

static void add_port(struct stencil *stencil, unsigned port, int64_t offset, unsigned back) {
    stencil->ports |= PORT_BIT(port);
    if (offset > 0) stencil->later |= PORT_BIT(port);
    stencil->offset[port] = (int32_t)offset;
    stencil->back[port] = (uint8_t)back;
}

/* Stairs are left out: which of them exist is the one thing in which levels differ. */
static void work_out_stencil(const struct grid *grid, uint32_t x, uint32_t y, struct stencil *stencil) {
    *stencil = (struct stencil){0};
    for (unsigned side = 0; side < grid->shape->side_count; side++) {
        struct across there;
        if (!layout_across(grid->layout, (int32_t)x, (int32_t)y, side, &there)) continue;
        stencil->sides |= PORT_BIT(side);
        if (there.is_seam) stencil->seams |= PORT_BIT(side);
        cell_t neighbour = grid_cell(grid, (maze_position){there.x, there.y, 0});
        if (neighbour != NO_CELL)
            add_port(stencil, side, (int64_t)neighbour - (grid_row_start(grid, y, 0) + x), there.back);
    }
}

/* Whether every row between the first and the last lies like those near it. */
static bool rows_repeat(const struct grid *grid) {
    return !grid->shape->is_irregular && !grid->row_starts && !wrap_is_twisted(grid->wrap);
}

/* The index of an equal stencil, or else the next free one. Even rows have too few to repay the
 * search.
 */
static size_t find_stencil(const struct grid *grid, const struct stencil *stencil) {
    size_t count = grid->stencil_count;
    bool is_uneven = grid->row_starts || wrap_is_twisted(grid->wrap);
    for (size_t back = 1; is_uneven && back <= MIN(count, RECENT_STENCILS); back++) {
        const struct stencil *recent = &grid->stencils[count - back];
        if (recent->ports == stencil->ports && recent->sides == stencil->sides &&
            recent->seams == stencil->seams &&
            memcmp(recent->offset, stencil->offset, sizeof stencil->offset) == 0 &&
            memcmp(recent->back, stencil->back, sizeof stencil->back) == 0)
            return count - back;
    }
    return count;
}

static bool check_stencil_count(const struct grid *grid, size_t count) {
    return count - 1 <= (stencil_number)-1 ||
           context_fail(grid->context, MAZE_OVER_LIMIT, NULL, "A %s grid of %u rows is too large%s.",
                        wrap_is_twisted(grid->wrap) ? "twisted" : grid->shape->name, grid->height,
                        grid->levels > 1 ? " to have levels" : "");
}

static bool place_cell(struct grid *grid, size_t *capacity, uint32_t x, uint32_t y) {
    struct stencil stencil;
    work_out_stencil(grid, x, y, &stencil);
    size_t found = find_stencil(grid, &stencil);
    if (found == grid->stencil_count) {
        if (!check_stencil_count(grid, found + 1)) return false;
        struct stencil *grown = context_grow(grid->context, grid->stencils, found, capacity, sizeof stencil);
        if (!grown) return false;
        grid->stencils = grown;
        grown[grid->stencil_count++] = stencil;
    }
    cell_t cell = grid_row_start(grid, y, 0) + x;
    grid->stencil_of[cell] = (stencil_number)found;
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

/* Between its two ends a row repeats, unless a row beside it has another length. */
static bool place_row(struct grid *grid, size_t *capacity, uint32_t y) {
    uint32_t length = grid_row_length(grid, y), period = grid->shape->columns_alternate ? 2 : 1;
    bool repeats = !grid->shape->is_irregular && grid_row_length(grid, y ? y - 1 : y) == length &&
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
        if (rows_repeat(grid) && y == period + 1) {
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
    if (!check_stencil_count(grid, flat * kinds)) return false;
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
            grid->stencil_of[cell] = (stencil_number)(grid->stencil_of[i] + kind * flat);
            grid->ports[cell] = stencils[grid->stencil_of[cell]].ports;
        }
    }
    return true;
}

/* Few cells of a patch sit alike, so none share. */
static bool place_each_cell(struct grid *grid) {
    struct stencil *stencils = grid->stencils = context_alloc(grid->context, grid->count, sizeof *stencils);
    if (!stencils) return false;
    grid->stencil_count = grid->count;
    grid->own_stencils = NO_CELL;
    memset(grid->stencil_of, 0, grid->count * sizeof *grid->stencil_of);
    for (uint32_t y = 0, cell = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid_row_length(grid, y); x++)
            work_out_stencil(grid, x, y, &stencils[cell++]);
        if (!context_work(grid->context, grid_row_length(grid, y))) return false;
    }
    unsigned up = grid_port_up(grid), down = grid_port_down(grid);
    for (cell_t cell = grid->count; cell-- > 0;) {
        if (cell >= grid->level_size) {
            stencils[cell] = stencils[cell % grid->level_size];
            add_port(&stencils[cell], down, -(int64_t)grid->level_size, up);
        }
        if (cell < grid->count - grid->level_size) add_port(&stencils[cell], up, grid->level_size, down);
        grid->ports[cell] = stencils[cell].ports;
    }
    return context_work(grid->context, grid->count);
}

static bool allocate_cells(struct grid *grid) {
    grid->ports = context_alloc(grid->context, grid->count, sizeof *grid->ports);
    grid->stencil_of = context_alloc(grid->context, grid->count, sizeof *grid->stencil_of);
    if (!grid->ports || !grid->stencil_of) return false;
    port_set *padded = context_zalloc(grid->context, grid->count + 2 * (size_t)grid->width, sizeof *padded);
    if (padded) grid->open = padded + grid->width;
    return padded;
}

bool grid_init(struct grid *grid, maze_context *context, const struct grid_size *size, const char *seed) {
    struct layout *layout = grid_measure(context, size) ? layout_new(context, size, seed) : NULL;
    return layout && grid_init_on(grid, layout);
}

/* The cells are counted again, since some shapes know their number only once they are built. */
bool grid_init_on(struct grid *grid, struct layout *layout) {
    maze_context *context = layout->context;
    const struct grid_size *size = &layout->size;
    if (!check_cells(context, size, layout->count)) return false;
    *grid = (struct grid){
        .context = context,
        .layout = layout,
        .shape = size->shape,
        .width = layout->width,
        .height = layout->height,
        .levels = size->levels,
        .wrap = size->wrap,
        .row_starts = layout->row_starts,
        .level_size = layout->count,
        .count = layout->count * size->levels,
        .port_count = size->shape->side_count + (size->levels > 1 ? 2 : 0),
    };
    assert(grid->port_count <= PORT_LIMIT);
    if (!allocate_cells(grid)) return false;
    if (size->shape->is_patch) return place_each_cell(grid);
    return place_level(grid) && (grid->levels == 1 || stack_levels(grid));
}

bool grid_copy(struct grid *copy, const struct grid *grid) {
    *copy = *grid;
    copy->stencils = context_alloc(grid->context, grid->stencil_count, sizeof *grid->stencils);
    if (!copy->stencils || !allocate_cells(copy)) return false;
    memcpy(copy->stencils, grid->stencils, grid->stencil_count * sizeof *grid->stencils);
    memcpy(copy->stencil_of, grid->stencil_of, grid->count * sizeof *grid->stencil_of);
    memcpy(copy->ports, grid->ports, grid->count * sizeof *grid->ports);
    memcpy(copy->open, grid->open, grid->count * sizeof *grid->open);
    copy->layout->users++;
    return true;
}

void grid_release(struct grid *grid) {
    context_release(grid->context, grid->ports);
    context_release(grid->context, grid->open - grid->width);
    context_release(grid->context, grid->stencil_of);
    context_release(grid->context, grid->stencils);
    layout_release(grid->layout);
    *grid = (struct grid){0};
}
