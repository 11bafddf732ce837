/* Choosing among the drafts of a seed. A draft is the whole recipe made with other random streams, so it is
 * judged as it will be played: with its ends, loops and keys. Seeded mazes depend on the numbers here. */
#include "recipe/drafts.h"

#include "recipe/difficulty.h"
#include "solve/cost.h"
#include "solve/measure.h"

/* A small maze has a draft for each percentile. A large one has fewer, to keep the work near linear. */
enum { MOST_DRAFTS = TOP_PERCENTILE + 1, FEWEST_DRAFTS = 11, CELLS_RANKED = 1 << 18 };
enum { MOST_REFUSALS = 24, CELLS_REFUSED = 1 << 16 };

struct ranked {
    uint64_t score;
    uint32_t draft;
};

bool may_try_again(maze_context *context, struct refusals *refusals, double cells) {
    if (context->error.status != MAZE_BAD_PARAMETER) return false;
    if (refusals->count++ == 0) refusals->first = context->error;
    bool may = refusals->count < MIN(MOST_REFUSALS, CELLS_REFUSED / (uint32_t)cells);
    context->error = may ? (maze_error){0} : refusals->first;
    return may;
}

static uint32_t drafts_to_rank(const struct plan *plan) {
    return MAX(MIN(CELLS_RANKED / (uint32_t)plan->outlook.cells, MOST_DRAFTS), FEWEST_DRAFTS);
}

void drafts_plan(struct plan *plan) {
    if (!difficulty_is_number(plan->options)) return;
    struct cost *cost = &plan->cost;
    plan_passes(plan, 2);
    level_cost(NULL, plan->options->keys > 0, &plan->outlook, cost);
    /* The drafts take turns to hold the memory. */
    cost->expected_ns *= drafts_to_rank(plan) + 1;
    need_add(&cost->ns, cost->ns.total * FEWEST_DRAFTS,
             (struct blame){"difficulty", "A numeric difficulty makes the maze a dozen times or more."});
}

/* Makes the first draft from `*draft` on that the recipe does not refuse, as for keys that do not fit. */
static maze_t *make_sound_draft(const struct plan *plan, const char *seed, uint32_t *draft) {
    struct refusals refusals = {0};
    maze_t *maze;
    while (!(maze = plan_make_draft(plan, seed, *draft)) &&
           may_try_again(plan->context, &refusals, plan->outlook.cells))
        ++*draft;
    return maze;
}

/* Sorts by insertion, which keeps equal scores in the order of their drafts. Gives how many it ranked. */
static uint32_t rank_drafts(const struct plan *plan, const char *seed, struct ranked *ranking) {
    uint32_t count = 0;
    for (uint32_t draft = 0; count < drafts_to_rank(plan); draft++, count++) {
        uint64_t score;
        maze_t *maze = make_sound_draft(plan, seed, &draft);
        if (!maze || !difficulty_of_level(maze, &score)) break;
        maze_free(maze);
        uint32_t place = count;
        for (; place > 0 && ranking[place - 1].score > score; place--) ranking[place] = ranking[place - 1];
        ranking[place] = (struct ranked){score, draft};
    }
    if (count > 0 && plan->context->error.status == MAZE_BAD_PARAMETER)
        maze_context_clear_error(plan->context);
    return context_failed(plan->context) ? 0 : count;
}

maze_t *drafts_choose(const struct plan *plan, const char *seed) {
    /* A par that one draft cannot reach, as with ends that lie badly, another often can. */
    if (!difficulty_is_number(plan->options))
        return plan->options->given.par ? make_sound_draft(plan, seed, &(uint32_t){0})
                                        : plan_make_draft(plan, seed, 0);
    struct ranked ranking[MOST_DRAFTS];
    uint32_t count = rank_drafts(plan, seed, ranking);
    if (count == 0) return NULL;
    uint32_t percentile = (uint32_t)(plan->options->difficulty - PERCENTILE_0);
    uint32_t rank = (percentile * (count - 1) + TOP_PERCENTILE / 2) / TOP_PERCENTILE;
    return plan_make_draft(plan, seed, ranking[rank].draft);
}
