/* Solving and measuring. Results live in the maze's context and describe the maze as it was then. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include <maze/cells.h>

typedef enum maze_hand { MAZE_HAND_UNSET, MAZE_HAND_LEFT, MAZE_HAND_RIGHT } maze_hand;

typedef struct maze_solve_options {
    const char *solver; /* NULL: "bfs" */
    maze_hand hand;     /* wall-follower */
    int32_t max_steps;  /* the walking solvers; MAZE_UNSET: 1,000,000 */
    const char *seed;   /* the solvers that choose by chance; NULL: the maze's own */
} maze_solve_options;

typedef struct maze_solution maze_solution;
typedef struct maze_analysis maze_analysis;

MAZE_API maze_solve_options maze_solve_defaults(void);
/* Looks for a way from the start to the finish; finding none is no failure. NULL options: the defaults. */
MAZE_API maze_solution *maze_solve(const maze_t *maze, const maze_solve_options *options);
/* Moves from the start to the finish, or -1 if no way was found. */
MAZE_API int64_t maze_solution_length(const maze_solution *solution);
/* Copies the position after `moves` moves; false past the finish. */
MAZE_API bool maze_solution_position(const maze_solution *solution, size_t moves, maze_position *at);

/* Counts the maze's parts and finds its longest path. */
MAZE_API maze_analysis *maze_analyze(const maze_t *maze);

#endif
