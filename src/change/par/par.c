/* The stages that reroute a level until the fewest moves that finish it are as asked.
 *
 * It is a hill climb. Each round makes a move of rerouting.h, measures the level, and takes the move back if
 * the level is further off than before. Seeded mazes depend on every choice here. */
#include "change/par/rerouting.h"
#include "grid/stage.h"
#include "solve/level.h"

#include <stdlib.h>

/* The climb is judged a spell at a time, and ends after several that each close too little of the gap. */
enum { ROUNDS_A_SPELL = 8, MOST_SLOW_SPELLS = 4, LEAST_SHARE_OF_GAP = 48 };

struct climb {
    struct rerouting rerouting;
    int64_t least, most;
    int64_t par, nearest;
    uint32_t stuck_rounds;
    bool has_dug, may_cut_loops;

    /* The level before the round. */
    port_set *open;
    struct item *items;
    size_t traced;
};

static int64_t gap_of(const struct climb *climb, int64_t par) {
    return par < climb->least ? climb->least - par : MAX(par - climb->most, 0);
}

static void save(struct climb *climb) {
    const maze_t *maze = climb->rerouting.maze;
    memcpy(climb->open, maze->grid.open, maze->grid.count * sizeof *climb->open);
    for (size_t i = 0; i < maze->item_count; i++) climb->items[i] = maze->items[i];
    if (maze->trace) climb->traced = maze->trace->count;
}

static void restore(const struct climb *climb) {
    maze_t *maze = climb->rerouting.maze;
    memcpy(maze->grid.open, climb->open, maze->grid.count * sizeof *climb->open);
    for (size_t i = 0; i < maze->item_count; i++) maze->items[i] = climb->items[i];
    if (maze->trace) maze->trace->count = climb->traced;
}

/* When stuck, a move may overshoot by as much as the level now falls short. */
static struct wish wish_of(const struct climb *climb) {
    int64_t gap = gap_of(climb, climb->par);
    return (struct wish){.sign = climb->par < climb->least ? 1 : -1,
                         .least = gap,
                         .most = gap + climb->most - climb->least + (climb->stuck_rounds > 1 ? gap : 0),
                         .is_stuck = climb->stuck_rounds > 0,
                         .may_cut_loops = climb->may_cut_loops};
}

static bool play_round(struct climb *climb) {
    struct rerouting *rerouting = &climb->rerouting;
    if (!rerouting_survey(rerouting)) return false;
    save(climb);
    struct wish wish = wish_of(climb);
    bool has_doors = rerouting->doors_before[rerouting->route.count] > 0;
    bool digs = !has_doors && !climb->has_dug && wish.sign < 0 && climb->stuck_rounds > 2;
    bool moves_keys = has_doors && climb->stuck_rounds % 3 == 1;
    int64_t par;
    if (!(digs         ? reroute_by_digging(rerouting)
          : moves_keys ? reroute_by_keys(rerouting, wish)
                       : reroute_by_swaps(rerouting, wish)) ||
        !level_par(rerouting->maze, &USUAL_SOLVE_RULES, &par))
        return false;

    /* Digging may go far too short, but from there the way is easy to lengthen. */
    int64_t gap = gap_of(climb, par);
    climb->has_dug |= digs;
    climb->stuck_rounds = digs || gap < wish.least ? 0 : climb->stuck_rounds + 1;
    if (par < 0 || (gap > wish.least && !digs))
        restore(climb);
    else
        climb->par = par;
    if (gap_of(climb, climb->par) < gap_of(climb, climb->nearest)) climb->nearest = climb->par;
    return true;
}

/* Loops give way only once the swaps, which keep their number, have stopped helping. */
static bool play_spells(struct climb *climb) {
    for (unsigned slow_spells = 0; slow_spells < MOST_SLOW_SPELLS;) {
        int64_t before = gap_of(climb, climb->par);
        for (unsigned round = 0; round < ROUNDS_A_SPELL; round++) {
            if (gap_of(climb, climb->par) == 0) return true;
            if (!play_round(climb)) return false;
        }
        bool is_slow = before - gap_of(climb, climb->par) <= before / LEAST_SHARE_OF_GAP;
        slow_spells = is_slow ? slow_spells + 1 : 0;
        climb->may_cut_loops |= is_slow;
    }
    return true;
}

/* Gives the par that came nearest. Unless that is in the range, the maze may be left with another. */
static bool reroute(struct build *build, struct par wanted, uint64_t label, int64_t *nearest) {
    maze_t *maze = build->maze;
    maze_context *context = maze_context_of(maze);
    if (!level_par(maze, &USUAL_SOLVE_RULES, nearest)) return false;
    if (*nearest < 0)
        return context_refuse(context, "par",
                              "par needs a way from the start to the finish, and there is none.");
    /* No way takes a passage more than twice, and an aim far beyond that would make all progress
     * look slow. */
    int64_t utmost = (maze->item_count ? 2 : 1) * (int64_t)(maze->grid.count - maze->grid.holes);
    struct climb climb = {
        .least = MIN(wanted.least, utmost),
        .most = MIN(wanted.most, utmost),
        .par = *nearest,
        .nearest = *nearest,
        .open = context_alloc(context, maze->grid.count, sizeof *climb.open),
        .items = context_alloc(context, maze->item_count, sizeof *climb.items),
    };
    if (!rerouting_init(&climb.rerouting, maze, random_fork(build_random(build, STREAM_PAR), label)) ||
        !play_spells(&climb))
        return false;
    *nearest = climb.nearest;
    rerouting_release(&climb.rerouting);
    context_release(context, climb.items);
    context_release(context, climb.open);
    return true;
}

/* Doors pin the route in place, so it is first made short enough to leave moves over for the keys. */
static bool make_room_for_keys(struct build *build) {
    const maze_options *options = build->options;
    int64_t nearest;
    return options->keys == 0 || reroute(build, (struct par){0, options->par.most / 3 * 2}, 1, &nearest);
}

static bool fit_par(struct build *build) {
    struct par wanted = build->options->par;
    int64_t nearest;
    if (!reroute(build, wanted, 0, &nearest)) return false;
    if (nearest >= wanted.least && nearest <= wanted.most) return true;
    const char *advice =
        wanted.least == wanted.most && llabs(nearest - wanted.least) == 1
            ? "On many grids the ways between two cells are all even or all odd, so give a range."
        : nearest < wanted.least ? "A larger maze, or one with keys, has room for more."
                                 : "A smaller maze, or ends that are nearer each other, allows fewer.";
    return context_refuse(build->plan->context, "par",
                          "That par is out of reach: the nearest reached is %lld moves. %s",
                          (long long)nearest, advice);
}

static bool plan_par(struct plan *plan) {
    const maze_options *options = plan->options;
    if (options->oneway > 0 && !options->solvable)
        return context_refuse(plan->context, "par",
                              "par cannot go with solvable=false. The arrows could bar the way.");
    plan_passes(plan, 4 * ROUNDS_A_SPELL * MOST_SLOW_SPELLS);
    return true;
}

const struct stage stage_par_before_doors = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_par),
    .moves_walls = true,
    .run = make_room_for_keys,
};

const struct stage stage_par = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_par),
    .moves_walls = true,
    .plan = plan_par,
    .run = fit_par,
};
