/* What searching a maze costs. */
#ifndef SOLVE_COST_H
#define SOLVE_COST_H

#include "grid/outlook.h"
#include "solve/solver.h"

/* Of one breadth-first search. */
void search_cost(const struct outlook *outlook, struct cost *cost);
void longest_path_cost(const struct outlook *outlook, struct cost *cost);
void analysis_cost(const struct outlook *outlook, struct cost *cost);
/*  A walker's cost includes writing its walk out. */
void solver_cost(const struct solver *solver, double max_steps, const struct outlook *outlook,
                 struct cost *cost);
/* What locks add to a solution: a generated level's, or with `posted` that maze's own. */
void level_cost(const maze_t *posted, bool adds_keys, const struct outlook *outlook, struct cost *cost);

#endif
