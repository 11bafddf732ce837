#include "recipe/blocks.h"

#include "grid/regions.h"
#include "mask/mask.h"

static bool check_side(const maze_options *options, const char *param, uint32_t length, bool wraps) {
    const char *wanted_by = blocks_wanted_by(options);
    uint32_t least = wraps ? 6 : 2;
    if (length < least)
        return context_refuse(options->context, param, "With %s%s, %s must be %u or more, not %u.", wanted_by,
                              wraps ? " and wrap" : "", param, least, length);
    return !options->unicursal || length % 2 == 0 ||
           context_refuse(options->context, param, "With unicursal, %s must be even: %u or %u, not %u.",
                          param, length - 1, length + 1, length);
}

bool blocks_halve(const maze_options *options, struct grid_size *size) {
    const char *wanted_by = blocks_wanted_by(options);
    if (!size->shape->is_square)
        return context_refuse(options->context, wanted_by,
                              "%s needs shape=square, since its path runs through blocks of 2 by 2 cells.",
                              wanted_by);
    if (size->levels > 1)
        return context_refuse(options->context, wanted_by, "%s cannot go with levels. Its path lies on one.",
                              wanted_by);
    if (size->wrap == MAZE_WRAP_MOBIUS || size->wrap == MAZE_WRAP_KLEIN)
        return context_refuse(options->context, wanted_by,
                              "%s cannot go with a wrap that twists. Its path would cross itself.",
                              wanted_by);
    if (options->directed == MAZE_TWO_PASS)
        return context_refuse(options->context, wanted_by,
                              "%s cannot go with directed=two-pass. That would open short cuts.", wanted_by);
    /* A mask that is left to its own size keeps its detail. */
    if (mask_is_wanted(options) && !options->given.w && !options->given.h) return true;
    if (!check_side(options, "w", size->width, size->wrap & MAZE_WRAP_X) ||
        !check_side(options, "h", size->height, size->wrap & MAZE_WRAP_Y))
        return false;
    size->width /= 2;
    size->height /= 2;
    return true;
}

/* A side that was given as odd has a last row or column that is in no block. */
static struct grid_size size_in_cells(const struct plan *plan) {
    const maze_options *options = plan->options;
    struct grid_size size = plan->size;
    size.width = options->given.w ? (uint32_t)options->w : 2 * size.width;
    size.height = options->given.h ? (uint32_t)options->h : 2 * size.height;
    return size;
}

bool blocks_plan_cells(struct plan *plan) {
    struct grid_size size = size_in_cells(plan);
    uint32_t cells = grid_measure(plan->context, &size);
    plan->outlook = outlook_of_size(&size, cells);
    return cells;
}

maze_t *blocks_new_maze(const struct build *build) {
    const struct plan *plan = build->plan;
    struct regions regions;
    if (!regions_find(&regions, &build->maze->grid)) return NULL;
    context_release(plan->context, regions.list);
    if (regions.count > 1) {
        context_refuse(plan->context, blocks_wanted_by(plan->options),
                       "The %s lies in %u separate parts, and one path cannot pass through them all. Add "
                       "connect to join them.",
                       plan->options->unicursal ? "mask" : "route's picture", regions.count);
        return NULL;
    }
    struct grid_size size = size_in_cells(plan);
    return maze_new(plan->context, &size);
}
