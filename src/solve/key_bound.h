/* A lower bound on the moves left in a level: those of a tour, with every door open, through the keys that
 * cannot be done without and on to the finish. */
#ifndef SOLVE_KEY_BOUND_H
#define SOLVE_KEY_BOUND_H

#include "solve/key_flood.h"

/* How a stop is joined to a spanning tree. */
struct key_link {
    int64_t parts;
    uint32_t to;
    int32_t edges; /* all that the stop has */
};

struct key_bound {
    const struct key_graph *graph;
    uint32_t *to_finish; /* per node, for the keys not held at first */
    uint32_t *stops;     /* nodes: the finish, then the keys that are needed */
    uint32_t stop_count;
    uint32_t *between; /* the moves from each stop to each, or back if that is fewer */
    uint32_t *order;   /* of the stops, the finish first; in a tree, that of a shortest round trip */
    int64_t *tolls;    /* per stop */
    bool has_tolls;
    struct key_link *links; /* scratch, per stop */

    /* From key_bound_prepare. */
    uint32_t *left, left_count; /* the stops whose keys are not held */
    int64_t tour;
};

/* For a player who is at `from` with `held`, and for all that they may do next. */
bool key_bound_init(struct key_bound *bound, struct key_graph *graph, struct key_flood *flood, uint32_t from,
                    const keyring *held);
void key_bound_release(struct key_bound *bound);
/* Works out the part of the bound that is the same whichever key comes next. It follows a spread from the
 * player. */
void key_bound_prepare(struct key_bound *bound, const keyring *held);
/* The bound on arriving at the next key, or at the finish. */
uint64_t key_bound_from(const struct key_bound *bound, uint32_t node);

#endif
