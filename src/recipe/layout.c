/* The first stage: a grid of the size asked for, with every wall closed. */
#include "grid/stage.h"
#include "mask/mask.h"
#include "recipe/blocks.h"

static bool plan_layout(struct plan *plan) {
    const maze_options *options = plan->options;
    int32_t rows = entry_takes(options->shape, "rings") ? options->rings
                   : options->given.h                   ? options->h
                                                        : options->w;
    plan->size = (struct grid_size){options->shape, (uint32_t)options->w, (uint32_t)rows,
                                    (uint32_t)options->levels, options->wrap};
    if (blocks_wanted_by(options) && !blocks_halve(options, &plan->size)) return false;
    if (!mask_choose_size(options, &plan->size)) return false;
    if (options->shape->net.faces)
        net_set_face_width(&plan->size,
                           options->given.w ? plan->size.width : MAX(plan->size.width, plan->size.height));
    uint32_t cells = grid_measure(plan->context, &plan->size);
    plan->outlook = outlook_of_size(&plan->size, cells);
    return cells;
}

static bool lay_out(struct build *build) {
    maze_context *context = build->plan->context;
    const maze_options *options = build->options;
    maze_t *maze = build->maze = maze_new_seeded(context, &build->plan->size, options->seed);
    if (!maze) return false;
    maze->algo =
        context_copy_text(context, entry_of(options->algo).name, strlen(entry_of(options->algo).name));
    maze->seed = context_copy_text(context, options->seed, strlen(options->seed));
    return maze->algo && maze->seed;
}

const struct stage stage_layout = {
    .tasks = FOR_MAKING | FOR_CHUNKS | FOR_ROWS,
    .plan = plan_layout,
    .run = lay_out,
};
