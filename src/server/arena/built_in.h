/* The library's walkers, led one room at a time through a maze that only the caller knows. */
#ifndef SERVER_ARENA_BUILT_IN_H
#define SERVER_ARENA_BUILT_IN_H

#include "server/arena/room.h"
#include "solve/solver.h"

struct built_in;

/* The solvers that can take part, which are those that walk. NULL past the last. */
const struct solver *built_in_at(size_t index);
/* By name or alias; NULL if there is none. */
const struct solver *built_in_find(const char *name);

/* Its memory counts against the budget, which may be NULL. Gives NULL when there is no memory. */
struct built_in *built_in_new(const struct solver *solver, maze_budget *budget);
/* Picks an exit and gives NULL, or gives a sentence that says why it cannot. */
const char *built_in_next(struct built_in *built_in, const struct room *room, maze_position *to);
/* Takes NULL. */
void built_in_free(struct built_in *built_in);

#endif
