/* mask=cave: the high ground of a random landscape. Broad hills give the chambers, finer ones the ragged
 * walls and the pillars, and the land falls away toward the rim. It works on the cells' centres, so on any
 * shape. */
#include "grid/search.h"
#include "grid/symmetry.h"
#include "mask/parts.h"
#include "option/options.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNIT = 256,           /* 1, in fractions */
    HEIGHTS = 1024,       /* a cell's height is below this */
    SUMMIT = HEIGHTS - 1, /* above all hills: the floor of the central room */
    USUAL_SHARE = 56,     /* of the cells that are floor, in percent */
    MOST_CHAMBER = 9 * CELL_SPAN,
    LEAST_CHAMBER = 3 * CELL_SPAN,
};

static int64_t ease(int64_t fraction) {
    return fraction * fraction * (3 * (int64_t)UNIT - 2 * fraction) / UNIT / UNIT;
}

static int64_t corner_height(struct random random, int64_t column, int64_t row) {
    return (int64_t)(random_peek(random, (uint64_t)row << 32 ^ (uint64_t)column) % UNIT);
}

/* Smooth noise from 0 to UNIT, with hills about `spacing` apart. Its lattice is turned by the angle of a
 * 3-4-5 triangle, so that no wall follows the rows. */
static int64_t noise(struct random random, struct int_point at, int64_t spacing) {
    const int64_t far = (int64_t)1 << 40; /* keeps the divisions away from negative numbers */
    int64_t x = (4 * at.x - 3 * at.y) / 5 + far, y = (3 * at.x + 4 * at.y) / 5 + far;
    int64_t column = x / spacing, row = y / spacing;
    int64_t across = ease(x % spacing * UNIT / spacing), down = ease(y % spacing * UNIT / spacing), sum = 0;
    for (int64_t i = 0; i < 4; i++)
        sum += corner_height(random, column + i % 2, row + i / 2) * (i % 2 ? across : UNIT - across) *
               (i / 2 ? down : UNIT - down);
    return sum / UNIT / UNIT;
}

/* From 0 inland to UNIT at the rim, which is `inland` away. */
static int64_t fall_at(int64_t inland, int64_t shore) {
    int64_t nearness = MAX(shore - inland, 0) * UNIT / shore;
    return nearness * nearness / UNIT;
}

/* Where opposite edges are joined, or the net folds up, there is no rim to fall toward. */
static int64_t fall_to_rim(const struct grid *grid, cell_t cell, int64_t shore) {
    if (grid->shape->net.faces) return 0;
    if (grid->shape->is_round)
        return fall_at((int64_t)(grid->height - 1 - (uint32_t)grid_position(grid, cell).y) * CELL_SPAN,
                       shore);
    struct int_point at = grid_center(grid, cell), corner = level_corner(grid);
    return (grid->wrap & MAZE_WRAP_X ? 0 : fall_at(corner.x - llabs(at.x), shore)) +
           (grid->wrap & MAZE_WRAP_Y ? 0 : fall_at(corner.y - llabs(at.y), shore));
}

/* It has a cell to spare all round, since the room is centred on the cell or wall nearest the middle. */
static bool is_by_central_room(const struct grid *grid, int64_t across, cell_t cell) {
    if (across == 0) return false;
    if (grid->shape->is_round) return grid_position(grid, cell).y <= across;
    struct int_point at = grid_center(grid, cell);
    return MAX(llabs(at.x), llabs(at.y)) <= (across + 3) * CELL_SPAN / 2;
}

static uint16_t height_at(const struct grid *grid, struct random random, cell_t cell) {
    struct int_point at = grid_center(grid, cell), corner = level_corner(grid);
    int64_t chamber = MAX(MIN(MIN(corner.x, corner.y) * 2 / 5, MOST_CHAMBER), LEAST_CHAMBER);
    int64_t fall = fall_to_rim(grid, cell, chamber);
    int64_t land = 3 * noise(random, at, chamber) / 2 + noise(random_fork(random, 1), at, chamber * 2 / 5);
    /* The few highest peaks of the finest noise are pillars. */
    int64_t pillar = MAX(noise(random_fork(random, 2), at, 5 * CELL_SPAN / 2) - UNIT * 13 / 16, 0);
    return (uint16_t)MAX(UNIT + land - 5 * fall / 4 - 8 * pillar, 0);
}

/* The height above which this share of the cells lie. */
static unsigned sea_level(const uint32_t *census, uint32_t cells, unsigned share) {
    unsigned level = HEIGHTS;
    for (uint64_t above = 0; level > 0 && above * 100 < (uint64_t)cells * share;) above += census[--level];
    return level;
}

/* Keeps the largest region of the land, and gives its size. */
static uint32_t keep_mainland(struct search *search, const uint16_t *heights, unsigned sea, uint8_t *kept) {
    const struct grid *grid = search->grid;
    search->reached = 0;
    memset(search->way_back, SEARCH_UNREACHED, grid->count);
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (cell >= grid->level_size || heights[cell] < sea) search_bar(search, cell);
    uint32_t first = 0, size = 0;
    for (cell_t cell = 0; cell < grid->level_size; cell++) {
        uint32_t begin = search->reached;
        if (search_has_reached(search, cell)) continue;
        if (!search_run(search, SEARCH_TOUCHING, cell, NO_CELL)) return 0;
        if (search->reached - begin > size) first = begin;
        size = MAX(size, search->reached - begin);
    }
    memset(kept, 0, grid->level_size);
    for (uint32_t i = first; i < first + size; i++) kept[search->order[i]] = 1;
    return size;
}

static bool keeps_summit(const struct grid *grid, const uint16_t *heights, const uint8_t *kept) {
    for (cell_t cell = 0; cell < grid->level_size; cell++)
        if (heights[cell] == SUMMIT && !kept[cell]) return false;
    return true;
}

/* The sea is lowered until most of the land is in one piece. A piece that large is its own image, too. */
bool cave_fill(const struct grid *grid, struct random random, const maze_options *options, uint8_t *kept) {
    uint32_t census[HEIGHTS] = {0};
    uint16_t *heights = context_alloc(grid->context, grid->level_size, sizeof *heights);
    struct search search;
    if (!heights || !search_init(&search, grid)) return false;
    for (cell_t cell = 0; cell < grid->level_size; cell++) {
        cell_t first = first_of_orbit(grid, options->symmetry, cell);
        heights[cell] = first < cell                                      ? heights[first]
                        : is_by_central_room(grid, options->center, cell) ? SUMMIT
                                                                          : height_at(grid, random, cell);
        census[heights[cell]]++;
        if (!context_work(grid->context, 4)) return false;
    }
    for (unsigned share = USUAL_SHARE; share <= 100 && !context_failed(grid->context); share += 4) {
        uint32_t size = keep_mainland(&search, heights, sea_level(census, grid->level_size, share), kept);
        if (size * (uint64_t)10 >= search.reached * (uint64_t)9 && keeps_summit(grid, heights, kept)) break;
    }
    search_release(&search);
    context_release(grid->context, heights);
    return !context_failed(grid->context);
}
