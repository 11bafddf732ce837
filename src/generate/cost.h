#ifndef GENERATE_COST_H
#define GENERATE_COST_H

#include "generate/algorithm.h"
#include "grid/outlook.h"

/* Of carving one tree. `param` is the one that chose the algorithm. */
void algorithm_cost(const struct algorithm *algorithm, const char *param, const struct outlook *outlook,
                    struct cost *cost);

#endif
