/* Solvers, their registry, and what solving and measuring find. */
#ifndef SOLVE_SOLVER_H
#define SOLVE_SOLVER_H

#include "grid/maze.h"
#include "grid/search.h"
#include "solve/level.h"
#include "solve/walker.h"

#include <maze/options.h>

/* The bit of show=searched, which no format draws. */
enum { SHOW_SEARCHED = 128 };

struct maze_solution {
    const maze_t *maze;
    uint32_t revision; /* the maze's, when it was solved */
    const char *solver;
    struct path path;     /* empty if no way was found */
    struct path walk;     /* every position in order; empty unless the solver walks */
    struct path searched; /* with show=searched, the cells in the order that they were taken */
    uint32_t visited;     /* different cells looked at */
    const char *stopped;  /* why a walker gave up, as a sentence; else NULL */
    struct shut_door shut_door;
};

struct maze_analysis {
    const maze_t *maze;
    uint32_t cells, passages, components, loops, junctions;
    bool perfect;
    cell_t *dead_ends;
    size_t dead_end_count;
    cell_t farthest;
    struct path longest;
    bool longest_is_exact;
    int64_t solution_length; /* -1 for no way */
    uint64_t difficulty;
    struct shut_door shut_door;
};

struct solver {
    ENTRY_FIELDS;
    bool walks; /* it sees one cell at a time */
    bool uses_seed;
    walker_rule *choose; /* how one that walks picks its next move; else NULL */
    /* Fills the solution's path, walk, visited and stopped. The options are checked, and have a seed. A
     * solver that does not walk is called only where no door is shut. */
    bool (*solve)(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution);
};

extern const struct solver solver_bfs, solver_astar, solver_dead_end_fill, solver_tremaux,
    solver_wall_follower, solver_random_walk;

extern const struct registry solver_registry;

/* NULL past the last. */
static inline const struct solver *solver_at(size_t index) {
    return solver_registry.entries[index];
}

/* The rules at the start of a level. */
struct solve_rules solve_rules_of(const maze_options *options);
/* The same with `from` and `held`, which must be a cell and keys of this maze. */
bool solve_rules_read(const maze_t *maze, const maze_options *options, struct solve_rules *rules);
/* maze_solve_with, under rules of the caller's choosing. */
maze_solution *solve_by_rules(const maze_t *maze, const maze_options *options,
                              const struct solve_rules *rules);
/* maze_analyze likewise. The rules bear on the solution's length and the difficulty. */
maze_analysis *analyze_by_rules(const maze_t *maze, const struct solve_rules *rules);

/* Adds a cell to the solution's `searched`, which has room only if that was asked for. */
static inline void note_searched(maze_solution *solution, cell_t cell) {
    if (UNLIKELY(solution->searched.cells)) solution->searched.cells[solution->searched.count++] = cell;
}

/* Notes the dead ends that a search among doors begins by filling, which are those that hold no key. */
bool note_keyless_dead_ends(const maze_t *maze, const struct locks *locks, maze_solution *solution);

/* Fails unless the solution is of this maze and, if that has changed since, still a way through it. */
bool solution_check(const maze_solution *solution, const maze_t *maze, bool is_shown);

/* Copies position number `index` of a path; false past its end. */
bool path_position(const struct grid *grid, struct path path, size_t index, maze_position *at);

#endif
