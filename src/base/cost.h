/* What a piece of work will cost, worked out before it starts. Each part of the work adds its share.
 *
 * The expected time chooses a queue, so it is rough and errs high. The needs refuse the work, so they err
 * low: a part adds only what it cannot do without on any seed and any machine. All are doubles, since the
 * square of a cell count overflows easily and no maze depends on them. A cost of zeros is free. */
#ifndef BASE_COST_H
#define BASE_COST_H

#include "base/context.h"

/* What a refusal points at. */
struct blame {
    const char *param;  /* may be NULL */
    const char *advice; /* a sentence */
};

struct need {
    double total, largest_share;
    struct blame blame; /* for the largest share */
};

struct cost {
    double expected_ns;
    struct need ns;
    struct need bytes; /* that are all held at one moment */
};

static inline void need_add(struct need *need, double share, struct blame blame) {
    need->total += share;
    if (share <= need->largest_share) return;
    need->largest_share = share;
    need->blame = blame;
}

/* Adds `times` the part. The part's own blame stands. */
void cost_add(struct cost *cost, const struct cost *part, double times);
/* Makes it the cost of doing the work `times` over and keeping every result, and blames the repeating. */
void cost_repeat(struct cost *cost, double times, struct blame blame);
/* Fails, as the work itself would in the end, if a need is over the context's limit on memory or time. */
bool cost_check(maze_context *context, const struct cost *cost);

#endif
