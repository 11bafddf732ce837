#include "grid/outlook.h"

const char *const trait_names[] = {"shapes", "levels", "wrap", "weave", "one-way", NULL};

static unsigned traits_of_size(const struct grid_size *size) {
    return (!size->shape->is_square ? TRAIT_SHAPE : 0) | (size->levels > 1 ? TRAIT_LEVELS : 0) |
           (size->wrap != MAZE_WRAP_NONE ? TRAIT_WRAP : 0);
}

/* The grid's flags say what it may have; a format is refused only for what it does have. */
unsigned maze_traits(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    unsigned traits = traits_of_size(&grid->layout->size);
    for (cell_t cell = 0; grid->woven && cell < grid->count && !(traits & TRAIT_WEAVE); cell++)
        if (grid->open[cell] & CELL_CROSSING) traits |= TRAIT_WEAVE;
    for (cell_t cell = 0; grid->directed && cell < grid->count && !(traits & TRAIT_ONE_WAY); cell++)
        if (grid_exits(grid, cell) != grid_entrances(grid, cell)) traits |= TRAIT_ONE_WAY;
    return traits;
}

struct outlook outlook_of_size(const struct grid_size *size, uint32_t cells) {
    bool is_whole = layout_is_connected(&(struct layout){.size = *size});
    return (struct outlook){.size = *size,
                            .traits = traits_of_size(size),
                            .cells = cells,
                            .least_cells = cells,
                            .least_exits = is_whole ? 2.0 * (cells - 1) : 0,
                            .is_whole = is_whole,
                            .is_tree = true};
}

struct outlook outlook_of_maze(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    return (struct outlook){.size = grid->layout->size,
                            .traits = maze_traits(maze),
                            .cells = grid->count,
                            .least_cells = grid->count - grid->holes};
}

void outlook_add_holes(struct outlook *outlook) {
    outlook->least_cells = outlook->least_exits = 0;
    outlook->is_whole = false;
}

void outlook_add_arrows(struct outlook *outlook) {
    outlook->traits |= TRAIT_ONE_WAY;
    outlook->least_exits /= 2;
    outlook->is_tree = false;
}

/* Rows that differ in length have no one width. */
static uint32_t least_width(const struct grid_size *size) {
    return size->shape->row_length || size->shape->net.faces ? 1 : size->width;
}

uint32_t outlook_longest_side(const struct outlook *outlook) {
    const struct grid_size *size = &outlook->size;
    return MAX(MAX(least_width(size), size->height), size->levels);
}

/* The mean is taken over the lower half of the side, since passages may mention some cells more
 * than others. */
static double extra_digits(uint32_t side) {
    uint32_t half = side / 2;
    double digits = 0;
    for (uint64_t power = 10; power < half; power *= 10) digits += (double)(half - power) / half;
    return digits;
}

double outlook_extra_digits(const struct outlook *outlook) {
    return outlook->is_whole ? extra_digits(least_width(&outlook->size)) + extra_digits(outlook->size.height)
                             : 0;
}

void grid_cost(const struct outlook *outlook, struct cost *cost) {
    const struct grid_size *size = &outlook->size;
    const struct grid *grid = NULL;
    size_t per_cell = sizeof *grid->ports + sizeof *grid->open + sizeof *grid->stencil_of +
                      (size->shape->is_patch ? sizeof *grid->stencils : 0);
    uint32_t longest = outlook_longest_side(outlook);
    const char *param = longest == least_width(size) ? "w"
                        : longest != size->height    ? "levels"
                                                     : layout_size_param(size, false);
    need_add(&cost->bytes, outlook->cells * (double)per_cell,
             (struct blame){param, "Ask for a smaller maze."});
}
