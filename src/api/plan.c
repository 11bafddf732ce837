/* Checking all that can be checked before the work, and adding up what its parts will cost. */
#include "api/call.h"

#include "book/book.h"
#include "draw/draw.h"
#include "solve/cost.h"
#include "write/format.h"
#include "write/tile_layout.h"

/* gzip takes from 1 to 15 ns a byte, and packs at most 1032 bytes into one. */
enum { LEAST_NS_PER_BYTE_PACKED = 1, NS_PER_BYTE_PACKED = 15, BEST_PACKING = 1032 };

bool plan_recipe(struct api_call *call) {
    maze_options *options = call->options;
    /* The top of a book with sections holds only their defaults, which need not make a recipe. */
    if (call_is(call, ROUTE_STREAM) || call->arguments.sections.size) return true;
    /* A chunk's seed names its world, so it cannot be left to chance. */
    bool needs_seed = call->posted ? options_use_chance(options, FOR_CHANGING) : !call_is(call, ROUTE_CHUNK);
    if (needs_seed && !options_pick_seed(options, call->request.entropy)) return false;
    if (call->route->tasks & FOR_SERIES) return true; /* each of its mazes has a plan of its own */
    bool is_sound = call->posted ? plan_changing(&call->recipe, options, call->posted)
                                 : plan_making(&call->recipe, options,
                                               call_is(call, ROUTE_CHUNK) ? FOR_CHUNKS : FOR_MAKING);
    call->cost = call->recipe.cost;
    return is_sound;
}

static bool plan_picture(struct api_call *call) {
    /* A solution is drawn on the picture that was posted, whose size is its own. */
    if (call->posted && call->posted->picture) return true;
    maze_options options = *call->options;
    if (!format_complete_options(call->context, call->format, &options)) return false;
    if (call->recipe.outlook.traits & TRAIT_WEAVE && !options.style) options.style = MAZE_STYLE_INSET;
    return picture_check(call->context, &call->recipe.outlook.size, &options, &call->cost);
}

/* The reply is held whole, so its size is memory. */
static void add_reply_cost(struct api_call *call, const struct output_size *size) {
    struct cost *cost = &call->cost;
    need_add(&cost->bytes, call->may_gzip ? size->least / BEST_PACKING : size->least, size->blame);
    if (!call->may_gzip) return;
    cost->expected_ns += size->usual * NS_PER_BYTE_PACKED;
    need_add(&cost->ns, size->least * LEAST_NS_PER_BYTE_PACKED, size->blame);
}

static bool plan_writing(struct api_call *call) {
    const maze_options *options = call->options;
    struct output_size size = format_size(call->format, &call->recipe.outlook, options);
    if (entry_takes(call->format, "tiling")) {
        uint64_t tiles = tile_layout_count(call->context, &call->recipe.outlook.size, options);
        if (!tiles) return false;
        /* A posted tile map may keep its own tiles, which are fewer. */
        output_size_add_tiles(&size, options, (double)tiles, !call->posted);
    }
    if (writes_findings(call)) size.least = 0;
    add_reply_cost(call, &size);
    if (entry_takes(call->format, "page") && !page_check(call->context, options)) return false;
    if (entry_takes(call->format, "drawing")) return plan_picture(call);
    output_cost(&size, &call->cost);
    return true;
}

static void add_solving_cost(struct api_call *call) {
    const maze_options *options = call->options;
    const struct outlook *outlook = &call->recipe.outlook;
    if (call_is(call, ROUTE_ANALYZE)) analysis_cost(outlook, &call->cost);
    if (options->show & MAZE_SHOW_DISTANCES) search_cost(outlook, &call->cost);
    if (call->solves) solver_cost(options->solver, options->max_steps, outlook, &call->cost);
    if (options->locks && (call->solves || call_is(call, ROUTE_ANALYZE)))
        level_cost(call->posted, options->keys > 0, outlook, &call->cost);
}

static bool plan_solving(struct api_call *call) {
    maze_options *options = call->options;
    if (!options_check(call->context, options, FOR_SOLVING | FOR_PLAYING | FOR_WRITING)) return false;
    bool shows_solution = options->show & call->format->shows & SHOWS_OF_SOLUTION;
    call->solves = call_is(call, ROUTE_SOLVE) || (shows_solution && !call_is(call, ROUTE_ANALYZE));
    if (!call->solves || !options->solver->uses_seed) return true;
    /* A maze that is made here has its seed by now, and a posted one may bring its own. */
    if (!options->seed && call->posted && call->posted->seed) OPTION_SET(options, seed, call->posted->seed);
    return options_pick_seed(options, call->request.entropy);
}

bool plan_check_cost(const struct api_call *call) {
    struct cost cost = call->cost;
    /* A posted maze holds its grid already. */
    if (!call->posted) grid_cost(&call->recipe.outlook, &cost);
    return cost_check(call->context, &cost);
}

bool plan_maze(struct api_call *call) {
    if (!format_check_traits(call->context, call->format, call->recipe.outlook.size.shape,
                             call->recipe.outlook.traits) ||
        !plan_solving(call) || !plan_writing(call))
        return false;
    add_solving_cost(call);
    return plan_check_cost(call);
}
