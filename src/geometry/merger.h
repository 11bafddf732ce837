/* Takes edges in any order and gives them back as chains of long runs.
 *
 *     +--+--+--+        +--------+       Edges in line, or on one circle, become one run.
 *              |   ->            |       Runs that meet end to end become one chain.
 *              +--+              +--+
 *
 * Time and memory are bounded: ends are found through a hash table that forgets on a collision, and a full
 * merger empties itself. Either may leave a break in a chain, but no edge is ever lost or given twice. */
#ifndef GEOMETRY_MERGER_H
#define GEOMETRY_MERGER_H

#include "base/context.h"
#include "geometry/edge.h"

struct chain_sink {
    /* Each run of a chain in turn, beginning where the one before ended. */
    void (*take)(void *user, const struct edge *run, bool is_first, bool is_last);
    /* Optional: called each time that the merger has emptied itself. */
    void (*emptied)(void *user);
    /* Optional: sees each edge before it is merged, and returns true to keep it for itself. */
    bool (*divert)(void *user, const struct edge *edge);
    void *user;
};

/* Run r has the ends 2r and 2r + 1. */
struct merger {
    struct chain_sink sink;
    struct edge *runs;
    uint32_t count, capacity;
    uint32_t *recent;  /* the hash table: an end lately seen near each place, to be checked before use */
    uint32_t *partner; /* the end that each end is joined to */
};

/* `edges` is roughly how many there will be. */
bool merger_init(struct merger *merger, maze_context *context, size_t edges, struct chain_sink sink);
void merger_release(struct merger *merger, maze_context *context);

void merger_add(struct merger *merger, struct edge edge);
/* For an edge that is known to continue no other. */
void merger_add_run(struct merger *merger, struct edge run);
/* Gives the sink all that it holds. */
void merger_empty(struct merger *merger);

#endif
