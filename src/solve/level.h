/* Solving a level: a maze in which some doors are shut. */
#ifndef SOLVE_LEVEL_H
#define SOLVE_LEVEL_H

#include "grid/search.h"
#include "solve/locks.h"

/* A door that keeps the player from the finish. */
struct shut_door {
    const char *why; /* a clause; NULL if no door is to blame */
    uint32_t id;
    cell_t cell;
};

/* A shortest way from the start to the finish that obeys the locks, of which there is at least one. It may go
 * back on itself. Leaves the keys that it picks up held. An empty path is no failure. */
bool level_shortest_path(const maze_t *maze, struct locks *locks, struct path *path);
/* The same where there may be no lock. */
bool level_route(const maze_t *maze, struct locks *locks, struct path *path);
/* The moves of that way under these rules, or -1 if there is none. */
bool level_par(const maze_t *maze, const struct solve_rules *rules, int64_t *par);
/* Looks for a door to blame when no way was found. `proven` says that there is none to find. */
bool level_find_shut_door(const maze_t *maze, struct locks *locks, bool proven, struct shut_door *door);
/* Adds a warning that names the door, if there is one. */
bool level_warn(maze_t *maze, struct shut_door door);

#endif
