/* The first stage: a grid of the size asked for, with every wall closed. */
#include "grid/stage.h"
#include "mask/mask.h"
#include "shape/patch/patch.h"

#include <maze/polygons.h>

void maze_options_set_polygons(maze_options *options, const maze_polygons *polygons) {
    options->polygons = polygons;
    options->given.polygons = polygons;
    if (polygons && !options->given.shape) options->shape = &shape_custom;
    if (!polygons && !options->given.shape) options->shape = default_options.shape;
}

static bool check_polygons(maze_context *context, const maze_options *options) {
    if ((options->shape == &shape_custom) == options->given.polygons) return true;
    return options->polygons
               ? context_refuse(context, "shape",
                                "shape=%s has cells of its own. With polygons, leave it out.",
                                options->shape->name)
               : context_refuse(context, "shape",
                                "shape=custom needs \"polygons\": a list of cells, each a list of corners.");
}
#include "recipe/blocks.h"

static bool plan_layout(struct plan *plan) {
    const maze_options *options = plan->options;
    int32_t rows = entry_takes(options->shape, "rings") ? options->rings
                   : options->given.h                   ? options->h
                                                        : options->w;
    plan->size = (struct grid_size){options->shape, (uint32_t)options->w, (uint32_t)rows,
                                    (uint32_t)options->levels, options->wrap};
    if (blocks_wanted_by(options) && !blocks_halve(options, &plan->size)) return false;
    if (!check_polygons(plan->context, options) || !mask_choose_size(options, &plan->size)) return false;
    if (options->polygons) patch_choose_size(options->polygons, &plan->size);
    if (options->shape->net.faces)
        net_set_face_width(&plan->size,
                           options->given.w ? plan->size.width : MAX(plan->size.width, plan->size.height));
    uint32_t cells = grid_measure(plan->context, &plan->size);
    plan->outlook = outlook_of_size(&plan->size, cells);
    return cells;
}

static maze_t *new_on_polygons(const struct plan *plan) {
    struct layout *layout = layout_begin(plan->context, &plan->size);
    return layout && patch_arrange(layout, plan->options->polygons, NULL, 0) ? maze_new_on(layout_end(layout))
                                                                             : NULL;
}

static bool lay_out(struct build *build) {
    maze_context *context = build->plan->context;
    const maze_options *options = build->options;
    maze_t *maze = build->maze = options->polygons
                                     ? new_on_polygons(build->plan)
                                     : maze_new_seeded(context, &build->plan->size, options->seed);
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
