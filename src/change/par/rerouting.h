/* The moves that make a level's way longer or shorter. Each keeps all cells joined, adds no loop, and leaves
 * every door on the only way to the finish.
 *
 * The route is a shortest way from the start to the finish with the doors open. Every other cell hangs from
 * it: its anchor is the place on the route that is nearest, and its depth is how far away that is.
 *
 *        u | v               A swap opens the wall between u and v, and closes the route somewhere between
 *       /     \              their anchors a and b. The way then goes round by u and v, so it gains
 *   ---a---x---b---          depth(u) + 1 + depth(v) - (b - a) moves.
 *
 * Loops and keys can spoil that sum, so whoever makes a move must measure the level afterwards. */
#ifndef CHANGE_PAR_REROUTING_H
#define CHANGE_PAR_REROUTING_H

#include "base/random.h"
#include "grid/maze.h"
#include "grid/search.h"

struct rerouting {
    maze_t *maze;
    struct random random;

    /* From the last survey. */
    struct path route;
    uint32_t *anchor, *depth; /* per cell; the anchor is UNREACHABLE in another region */
    uint32_t *doors_before;   /* per place on the route, and one past its end */
    bool *has_key;            /* per cell */

    cell_t *queue; /* scratch */
};

/* What the moves should do to the way. */
struct wish {
    int64_t sign;        /* 1 to lengthen it, -1 to shorten it */
    int64_t least, most; /* by so many moves */
    bool is_stuck;       /* the last try got no nearer, so this one should differ */
    bool may_cut_loops;
};

bool rerouting_init(struct rerouting *rerouting, maze_t *maze, struct random random);
void rerouting_release(struct rerouting *rerouting);
/* Call it after the maze has changed, and before the next move. There must be a way to the finish. */
bool rerouting_survey(struct rerouting *rerouting);

/* Whether this side may be opened or closed. Stairs, crossings, rooms and the keys' cells stay as
 * they are. */
bool rerouting_may_change(const struct rerouting *rerouting, cell_t cell, unsigned port);
/* Opens the side if it is closed, and else closes it. */
void rerouting_toggle(struct rerouting *rerouting, cell_t cell, unsigned port);

/* Makes as many swaps at once as the wish needs and the route has room for. */
bool reroute_by_swaps(struct rerouting *rerouting, struct wish wish);
/* Digs the shortest way that there could be. Only for a maze with no doors. */
bool reroute_by_digging(struct rerouting *rerouting);
/* Moves keys nearer to the route or farther from it, each staying between the same two doors. */
bool reroute_by_keys(struct rerouting *rerouting, struct wish wish);

#endif
