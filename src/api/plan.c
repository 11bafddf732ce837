/* Refusing beforehand what is bound to fail, and guessing how long the rest will take.
 *
 * The guess only decides which thread does the work, so it is rough, and errs on the high side. */
#include "api/call.h"

#include "draw/draw.h"
#include "format/document/tile_layout.h"
#include "solve/solver.h"

enum {
    NS_PER_WORK = 25, /* a unit of recipe_plan.work */
    NS_PER_CELL_SEARCHED = 30,
    NS_PER_CELL_CHANGED = 400,
    NS_PER_CELL_ANALYZED = 400,
    NS_PER_STEP_WALKED = 60,
    NS_PER_BYTE_WRITTEN = 2,
    NS_PER_BYTE_PACKED = 15,
    USUAL_STEPS = 1000000,
};

struct outlook {
    struct grid_size size;
    uint64_t cells;
};

const char *const tile_format_names[] = {"tiles", "tmj", "tmx", "blocks", NULL};

bool format_draws(const struct format *format) {
    return format->is_picture || format_is(format, "geometry");
}

unsigned plan_traits(const struct api_call *call) {
    const maze_recipe *recipe = &call->arguments.recipe;
    unsigned traits = call->posted ? maze_traits(call->posted) : 0;
    if (recipe->shape && shape_find(recipe->shape) != &shape_square) traits |= TRAIT_SHAPE;
    if (recipe->levels > 1) traits |= TRAIT_LEVELS;
    if (recipe->wrap != MAZE_WRAP_NONE) traits |= TRAIT_WRAP;
    if (recipe->weave > 0 || recipe->crossing_count) traits |= TRAIT_WEAVE;
    if (recipe->changes.directed != MAZE_TWO_WAY || recipe->changes.oneway > 0) traits |= TRAIT_ONE_WAY;
    return traits;
}

static bool look_at_recipe(struct api_call *call, struct outlook *outlook) {
    struct recipe_plan *plan = &call->recipe_plan;
    if (!recipe_check(call->context, &call->arguments.recipe, plan)) return false;
    *outlook = (struct outlook){plan->size, plan->cells};
    call->cost_ns = MIN(plan->work, UINT32_MAX) * NS_PER_WORK;
    if (call->config) call->cost_ns += outlook->cells * NS_PER_CELL_CHANGED;
    return true;
}

static void look_at_posted(struct api_call *call, struct outlook *outlook) {
    const struct grid *grid = &call->posted->grid;
    const maze_changes *changes = &call->arguments.recipe.changes;
    *outlook =
        (struct outlook){{grid->shape, grid->width, grid->height, grid->levels, grid->wrap}, grid->count};
    if (!arguments_first_at(&call->arguments, STAGE_CHANGE)) return;
    call->cost_ns = outlook->cells * NS_PER_CELL_CHANGED * (1 + changes->cull_passes);
    /* A second pass may walk at random, and a longest path among loops takes many searches. */
    if (changes->directed == MAZE_TWO_PASS || changes->ends == MAZE_ENDS_LONGEST)
        call->cost_ns += MIN(outlook->cells * outlook->cells, UINT32_MAX) * NS_PER_CELL_SEARCHED;
}

/* Where there are loops or arrows, the longest path takes a search from every cell. */
static uint64_t analysis_cost(const struct api_call *call, const struct outlook *outlook) {
    const maze_recipe *recipe = &call->arguments.recipe;
    bool is_tree = !call->posted && !(call->traits & TRAIT_ONE_WAY) && recipe->changes.braid <= 0 &&
                   recipe->room_size <= 0 && recipe->corridor <= 1;
    return outlook->cells *
           (NS_PER_CELL_ANALYZED + (is_tree ? 0 : outlook->cells * NS_PER_CELL_SEARCHED / 2));
}

static uint64_t solving_cost(const struct api_call *call, const struct outlook *outlook) {
    const struct arguments *arguments = &call->arguments;
    uint64_t cells = outlook->cells;
    if (call->route->bit == ON_ANALYZE) return analysis_cost(call, outlook);
    uint64_t searches = arguments->output.show & MAZE_SHOW_DISTANCES ? 2 : call->solver != NULL;
    uint64_t cost = searches * cells * NS_PER_CELL_SEARCHED;
    if (!call->solver || !call->solver->walks) return cost;
    uint64_t steps = arguments->given[PARAM_MAX_STEPS] ? (uint64_t)arguments->solve.max_steps : USUAL_STEPS;
    /* Only a walk by chance takes a passage more than twice. */
    if (call->solver != &solver_random_walk) steps = MIN(steps, cells * PORT_LIMIT);
    return cost + steps * (NS_PER_STEP_WALKED + (call->may_gzip ? 10u * NS_PER_BYTE_PACKED : 0u));
}

static uint64_t bytes_per_cell(const struct api_call *call) {
    const struct format *format = call->format;
    if (format_draws(format)) return format->is_picture ? 200 : 2000;
    bool is_graph = format_is(format, "forest") || format_is(format, "rooms");
    return (is_graph ? 120u : 24u) + (call->arguments.output.show ? 16u : 0u) +
           (call->arguments.recipe.trace ? 24u : 0u);
}

static bool plan_picture(struct api_call *call, const struct outlook *outlook) {
    /* A solution is drawn on the picture that was posted, whose size is its own. */
    if (call->posted && call->posted->picture) return true;
    maze_output output = call->arguments.output;
    if (call->traits & TRAIT_WEAVE && !output.style) output.style = MAZE_STYLE_INSET;
    struct picture_estimate estimate;
    if (!picture_check(call->context, &outlook->size, &output, &estimate)) return false;
    call->cost_ns += MIN(estimate.microseconds, UINT32_MAX) * 1000;
    return true;
}

static bool plan_writing(struct api_call *call, const struct outlook *outlook) {
    uint64_t bytes = outlook->cells * bytes_per_cell(call);
    if (keyword_index(call->format->name, tile_format_names) >= 0) {
        uint64_t tiles = tile_layout_count(call->context, &outlook->size, &call->arguments.output);
        if (!tiles) return false;
        bytes += 2 * tiles;
    }
    if (call->may_gzip) call->cost_ns += bytes * NS_PER_BYTE_PACKED;
    if (format_draws(call->format)) return plan_picture(call, outlook);
    call->cost_ns += bytes * NS_PER_BYTE_WRITTEN;
    return true;
}

static bool plan_solving(struct api_call *call) {
    struct arguments *arguments = &call->arguments;
    const struct solver *solver = solver_check(call->context, &arguments->solve);
    if (!solver) return false;
    bool shows_solution = arguments->output.show & call->format->shows & MAZE_SHOW_SOLUTION;
    if (call->route->bit == ON_ANALYZE || (call->route->bit != ON_SOLVE && !shows_solution)) return true;
    call->solver = solver;
    /* A maze that is made here brings its own seed. */
    if (!solver->uses_seed || !call->posted) return true;
    if (!arguments->recipe.seed) arguments->recipe.seed = call->posted->seed;
    if (!arguments_pick_seed(arguments)) return false;
    arguments->solve.seed = arguments->recipe.seed;
    return true;
}

bool plan_maze(struct api_call *call) {
    struct outlook outlook;
    if (call->posted)
        look_at_posted(call, &outlook);
    else if (!arguments_pick_seed(&call->arguments) || !look_at_recipe(call, &outlook))
        return false;
    if (!format_check_traits(call->context, call->format, call->traits) || !plan_solving(call) ||
        !plan_writing(call, &outlook))
        return false;
    call->cost_ns += solving_cost(call, &outlook);
    return true;
}
