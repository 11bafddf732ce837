/* The stage that checks that the grid, its holes and its rooms have the symmetry that is asked for. The tree
 * and the stages after it then keep to it. */
#include "grid/symmetry.h"
#include "base/keyword.h"
#include "grid/areas.h"
#include "grid/stage.h"

static const char *symmetry_name(enum symmetry symmetry) {
    return option_table[OPTION_symmetry].keywords[symmetry];
}

static bool refuse_shape(const struct grid *grid, enum symmetry wanted) {
    const struct shape *shape = grid->shape;
    struct name_list fitting = {0};
    for (enum symmetry other = SYMMETRY_X; other <= SYMMETRY_ROTATE; other++)
        if (symmetry_fits_layout(grid, other)) name_list_add(&fitting, symmetry_name(other));
    return context_refuse(
        grid->context, "symmetry", "A %s grid of this size lacks symmetry=%s. It has: %s.%s", shape->name,
        symmetry_name(wanted), *fitting.text ? fitting.text : "none",
        shape->columns_alternate ? " Which it has depends on whether w and h are odd or even." : "");
}

static bool check_shape(struct build *build) {
    const struct grid *grid = &build->maze->grid;
    enum symmetry symmetry = build->options->symmetry;
    return symmetry_fits_layout(grid, symmetry) || refuse_shape(grid, symmetry);
}

static bool plan_symmetry(struct plan *plan) {
    if (plan->options->directed == MAZE_TWO_PASS)
        return context_refuse(plan->context, "symmetry",
                              "symmetry cannot go with directed=two-pass, whose second tree would break it.");
    plan->outlook.is_tree = false;
    plan_passes(plan, 4);
    return true;
}

const struct stage stage_symmetric_shape = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_symmetry),
    .plan = plan_symmetry,
    .run = check_shape,
};

static bool passages_have_images(const struct grid *grid, enum symmetry symmetry, cell_t cell) {
    FOR_EACH_PORT (port, grid_exits(grid, cell)) {
        struct orbit walls = wall_orbit(grid, symmetry, cell, port);
        for (unsigned i = 1; i < walls.size; i++)
            if (!(grid->open[walls.cells[i]] & PORT_BIT(walls.ports[i]))) return false;
    }
    return true;
}

/* What differs between a cell and its images, with a remedy; NULL if nothing does. */
static const char *difference_at(const maze_t *maze, enum symmetry symmetry, cell_t cell) {
    const struct grid *grid = &maze->grid;
    struct orbit images = cell_orbit(grid, symmetry, cell);
    const struct area *area = area_at(maze, cell);
    for (unsigned i = 1; i < images.size; i++) {
        const struct area *other = area_at(maze, images.cells[i]);
        if (grid_is_hole(grid, cell) != grid_is_hole(grid, images.cells[i]))
            return "one is a hole and the other is not. Draw both sides of the mask alike";
        if (!area != !other || (area && area->is_sealed != other->is_sealed))
            return "their rooms differ. Give each room its image, and make center odd or even as w and h are";
    }
    return passages_have_images(grid, symmetry, cell)
               ? NULL
               : "their rooms or ways in differ. Give each of those its image";
}

static bool check_contents(struct build *build) {
    const struct grid *grid = &build->maze->grid;
    enum symmetry symmetry = build->options->symmetry;
    build->has_fixed_passages = true;
    for (cell_t cell = 0; cell < grid->count && context_work(grid->context, 1); cell++) {
        const char *difference = difference_at(build->maze, symmetry, cell);
        if (!difference) continue;
        maze_position at = grid_position(grid, cell);
        return context_refuse(grid->context, "symmetry",
                              "symmetry=%s does not hold for %d,%d and its image: %s.",
                              symmetry_name(symmetry), at.x, at.y, difference);
    }
    return !context_failed(grid->context);
}

const struct stage stage_symmetric_contents = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_symmetry),
    .run = check_contents,
};
