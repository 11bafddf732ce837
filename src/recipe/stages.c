/* The list of stages, and going through it. */
#include "grid/picture.h"
#include "recipe/drafts.h"

/* Released seeds depend on this order. Doors come before the braid so that it can keep its loops from going
 * round them, and the items after it so that they find the dead ends that are left. */
#define STAGES(STAGE)                                                                                        \
    STAGE(layout)                                                                                            \
    STAGE(symmetric_shape)                                                                                   \
    STAGE(holes)                                                                                             \
    STAGE(connect)                                                                                           \
    STAGE(route)                                                                                             \
    STAGE(config_logo)                                                                                       \
    STAGE(places)                                                                                            \
    STAGE(given_rooms)                                                                                       \
    STAGE(scatter)                                                                                           \
    STAGE(symmetric_contents)                                                                                \
    STAGE(halls)                                                                                             \
    STAGE(tree)                                                                                              \
    STAGE(route_hiding)                                                                                      \
    STAGE(unicursal)                                                                                         \
    STAGE(config_loops)                                                                                      \
    STAGE(chunk)                                                                                             \
    STAGE(old_items)                                                                                         \
    STAGE(ends)                                                                                              \
    STAGE(surprises)                                                                                         \
    STAGE(directed)                                                                                          \
    STAGE(par_before_doors)                                                                                  \
    STAGE(doors)                                                                                             \
    STAGE(braid)                                                                                             \
    STAGE(erode)                                                                                             \
    STAGE(keys)                                                                                              \
    STAGE(par)                                                                                               \
    STAGE(treasures)                                                                                         \
    STAGE(cull)                                                                                              \
    STAGE(spawns)                                                                                            \
    STAGE(oneway)

#define DECLARE(name) extern const struct stage stage_##name;
#define LIST(name) &stage_##name,
STAGES(DECLARE)
const struct stage *const all_stages[] = {STAGES(LIST) NULL};

bool stages_are_validated;

static bool is_wanted(const struct stage *stage, const struct plan *plan) {
    if (!(stage->tasks & plan->tasks)) return false;
    FOR_EACH_ID (id, stage->wanted_by)
        if (plan->options->is_given[*id] && option_in_use(plan->options, *id)) return true;
    return !stage->wanted_by;
}

static bool plan_stages(struct plan *plan) {
    if (!options_check(plan->context, plan->options, plan->tasks)) return false;
    for (const struct stage *const *stage = plan->stages; *stage; stage++)
        if ((*stage)->plan && is_wanted(*stage, plan) && !(*stage)->plan(plan)) return false;
    return true;
}

/* Passing over an option that shapes a maze would give another maze than the one asked for. */
static bool check_task_takes_all(const maze_options *options, enum option_task task) {
    FOR_EACH_GIVEN (option, options)
        if (option->tasks & (FOR_MAKING | FOR_CHANGING) && !(option->tasks & task) && !option->may_be_idle &&
            !option_is_default(options, option))
            return context_refuse(options->context, option_name(option), "A %s cannot take %s.",
                                  task == FOR_CHUNKS ? "chunk" : "stream", option_name(option));
    return true;
}

bool plan_making(struct plan *plan, const maze_options *options, enum option_task task) {
    *plan = (struct plan){.context = options->context,
                          .options = options,
                          .tasks = task == FOR_MAKING ? FOR_MAKING | FOR_CHANGING : task,
                          .stages = all_stages};
    if ((task != FOR_MAKING && !check_task_takes_all(options, task)) || !plan_stages(plan)) return false;
    drafts_plan(plan);
    return true;
}

bool plan_changing(struct plan *plan, const maze_options *options, const maze_t *maze) {
    if (options_first_given(options, FOR_CHANGING, 0) && !maze_check_has_cells(maze)) return false;
    *plan = (struct plan){.context = maze_context_of(maze),
                          .options = options,
                          .tasks = FOR_CHANGING,
                          .stages = all_stages,
                          .outlook = outlook_of_maze(maze)};
    return plan_stages(plan);
}

/* Gives the maze, which is new if `maze` is NULL; NULL on failure. */
static maze_t *run_stages(const struct plan *plan, maze_t *maze, const char *seed, uint32_t draft) {
    maze_options options = *plan->options;
    OPTION_SET(&options, seed, seed);
    struct build build = {.plan = plan, .options = &options, .maze = maze, .draft = draft};
    for (const struct stage *const *stage = plan->stages; *stage; stage++) {
        if (!(*stage)->run || !is_wanted(*stage, plan)) continue;
        if (!(*stage)->run(&build)) return NULL;
        if ((*stage)->moves_walls) maze_forget_picture(build.maze);
        if (stages_are_validated) maze_validate(build.maze);
    }
    context_release(plan->context, build.spare_halls.items);
    return build.maze;
}

maze_t *plan_make_draft(const struct plan *plan, const char *seed, uint32_t draft) {
    const struct block *mark = context_mark(plan->context);
    maze_t *maze = run_stages(plan, NULL, seed, draft);
    if (!maze) context_release_since(plan->context, mark);
    return maze;
}

maze_t *plan_make(const struct plan *plan, const char *seed) {
    char picked[RANDOM_SEED_SIZE];
    return drafts_choose(plan, random_seed_or_pick(seed, picked));
}

bool plan_change(const struct plan *plan, maze_t *maze, const char *seed) {
    char picked[RANDOM_SEED_SIZE];
    uint32_t revision = maze->revision;
    bool changed = run_stages(plan, maze, random_seed_or_pick(seed, picked), 0);
    maze->revision = revision + 1;
    return changed;
}

maze_t *maze_make(const maze_options *options) {
    struct plan plan;
    return plan_making(&plan, options, FOR_MAKING) ? plan_make(&plan, options->seed) : NULL;
}

maze_t *maze_chunk_make(const maze_options *options) {
    struct plan plan;
    return plan_making(&plan, options, FOR_CHUNKS) ? plan_make(&plan, options->seed) : NULL;
}

bool maze_change_with(maze_t *maze, const maze_options *options) {
    struct plan plan;
    return plan_changing(&plan, options, maze) && plan_change(&plan, maze, options->seed);
}
