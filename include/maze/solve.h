/* Solving and measuring. Results live in the maze's context and describe the maze as it was then. */
#ifndef MAZE_SOLVE_H
#define MAZE_SOLVE_H

#include <maze/cells.h>

typedef enum maze_hand { MAZE_HAND_UNSET, MAZE_HAND_LEFT, MAZE_HAND_RIGHT } maze_hand;

/* The most that max_steps can be. */
#define MAZE_MOST_STEPS 100000000

/* An option that the solver cannot use is refused. */
typedef struct maze_solve_options {
    const char *solver; /* NULL: "bfs" */
    maze_hand hand;     /* wall-follower; unset: left */
    int32_t max_steps;  /* the walking solvers; MAZE_UNSET: 1,000,000 */
    const char *seed;   /* the solvers that choose by chance; NULL: the maze's own */
} maze_solve_options;

typedef struct maze_solution maze_solution;
typedef struct maze_replay maze_replay;
typedef struct maze_analysis maze_analysis;
typedef struct maze_distances maze_distances;

MAZE_API maze_solve_options maze_solve_defaults(void);
/* Looks for a way from the start to the finish; finding none is no failure. NULL options: the defaults.
 * A door opens once its key's cell has been visited, so the way may go back on itself. */
MAZE_API maze_solution *maze_solve(const maze_t *maze, const maze_solve_options *options);
/* Moves from the start to the finish, or -1 if no way was found. */
MAZE_API int64_t maze_solution_length(const maze_solution *solution);
/* Copies the position after `moves` moves; false past the finish. */
MAZE_API bool maze_solution_position(const maze_solution *solution, size_t moves, maze_position *at);
/* How many different cells the solver looked at. */
MAZE_API uint32_t maze_solution_visited(const maze_solution *solution);
/* Every move that a walking solver made, wrong turns included; -1 for a solver that does not walk. */
MAZE_API int64_t maze_solution_walk_length(const maze_solution *solution);
/* Copies where a walking solver stood after `steps` moves; false past the end of its walk. */
MAZE_API bool maze_solution_walk_position(const maze_solution *solution, size_t steps, maze_position *at);
/* Copies the cell that the solver took as number `index`; false past the last. It needs show=searched. */
MAZE_API bool maze_solution_searched_position(const maze_solution *solution, size_t index, maze_position *at);
/* Why a walking solver gave up, as a sentence; NULL if it did not. */
MAZE_API const char *maze_solution_stopped(const maze_solution *solution);
/* Gives the solution's memory back before its context is freed. Call it before maze_free. Takes NULL. */
MAZE_API void maze_solution_free(maze_solution *solution);

/* Replays a player's moves from the start: names of directions with commas, or the letters NESW. It stops at
 * the first illegal one, which is no failure. A move that is no direction is. */
MAZE_API maze_replay *maze_verify(const maze_t *maze, const char *moves);
/* Why it stopped, as a sentence; NULL if every move was legal. */
MAZE_API const char *maze_replay_illegal(const maze_replay *replay);
/* Every move was legal, and the last one ended on the finish, or on any goal of a file that marks several. */
MAZE_API bool maze_replay_finished(const maze_replay *replay);
/* The legal moves made, which is also the index of an illegal one. */
MAZE_API size_t maze_replay_steps(const maze_replay *replay);
/* Where those moves end. */
MAZE_API maze_position maze_replay_position(const maze_replay *replay);
/* The id of key number `index` in the player's hand, in rising order; -1 past the last. */
MAZE_API int64_t maze_replay_key(const maze_replay *replay, size_t index);
/* How many different treasures the player visited. */
MAZE_API uint32_t maze_replay_treasures(const maze_replay *replay);
/* The fewest moves that finish from where the player began, keys included, or -1 if there is no way. */
MAZE_API int64_t maze_replay_par(const maze_replay *replay);
/* Gives the replay's memory back before its context is freed. Call it before maze_free. Takes NULL. */
MAZE_API void maze_replay_free(maze_replay *replay);

/* Counts the maze's parts and finds its longest path. The counts take no notice of one-way arrows. */
MAZE_API maze_analysis *maze_analyze(const maze_t *maze);
/* Cells, not counting holes. */
MAZE_API uint32_t maze_analysis_cells(const maze_analysis *analysis);
/* A tunnel or a stair is one passage. */
MAZE_API uint32_t maze_analysis_passages(const maze_analysis *analysis);
/* Parts that no passage joins to each other. */
MAZE_API uint32_t maze_analysis_components(const maze_analysis *analysis);
/* Passages that could be closed without splitting a component. */
MAZE_API uint32_t maze_analysis_loops(const maze_analysis *analysis);
/* One component and no loop. */
MAZE_API bool maze_analysis_is_perfect(const maze_analysis *analysis);
/* Cells with three passages or more. */
MAZE_API uint32_t maze_analysis_junctions(const maze_analysis *analysis);
/* Cells with one passage. */
MAZE_API uint32_t maze_analysis_dead_ends(const maze_analysis *analysis);
/* Copies dead end number `index`, in reading order; false past the last. */
MAZE_API bool maze_analysis_dead_end_position(const maze_analysis *analysis, size_t index, maze_position *at);
/* A cell that takes the most moves to reach from the start. */
MAZE_API maze_position maze_analysis_farthest(const maze_analysis *analysis);
/* Moves in the longest of the shortest paths. */
MAZE_API int64_t maze_analysis_longest_length(const maze_analysis *analysis);
/* False where that length is only a lower bound. */
MAZE_API bool maze_analysis_longest_is_exact(const maze_analysis *analysis);
/* Copies the position after `moves` moves along that path; false past its end. */
MAZE_API bool maze_analysis_longest_position(const maze_analysis *analysis, size_t moves, maze_position *at);
/* The fewest moves from the start to the finish, keys included, or -1 if there is no way. */
MAZE_API int64_t maze_analysis_solution_length(const maze_analysis *analysis);
/* Higher is harder; 0 if there is no way. */
MAZE_API uint64_t maze_analysis_difficulty(const maze_analysis *analysis);
/* Gives the analysis's memory back before its context is freed. Call it before maze_free. Takes NULL. */
MAZE_API void maze_analysis_free(maze_analysis *analysis);

/* The fewest moves from one cell to every other, obeying one-way passages but not doors. */
MAZE_API maze_distances *maze_distances_from(const maze_t *maze, maze_position from);
/* -1 where there is no cell, or no way to it. */
MAZE_API int64_t maze_distance_to(const maze_distances *distances, maze_position to);
/* Gives the distances' memory back before their context is freed. Call it before maze_free. Takes NULL. */
MAZE_API void maze_distances_free(maze_distances *distances);

#endif
