/* The stages that change a maze which has its passages and its ends. */
#ifndef CHANGE_CHANGE_H
#define CHANGE_CHANGE_H

#include "base/random.h"
#include "grid/maze.h"

/* Makes a spanning tree of each part one-way: toward `root` or away from it, and likewise for the first cell
 * of every other part. Passages outside those trees stay as they are. */
bool direct_tree(struct grid *grid, cell_t root, bool toward_root);
/* Makes each two-way passage one-way with this chance. `solvable` spares a route from the start to the
 * finish. */
bool direct_at_random(maze_t *maze, chance_t chance, bool solvable, struct random random);

/* Links each dead end with this chance, and never round a door. */
bool braid(maze_t *maze, chance_t rate, struct random random);
/* Each pass makes a hole of each dead end that it finds, with the chance that is its rate. */
bool cull(maze_t *maze, const double *rates, size_t passes, struct random random);

/* Adds doors that each bar the only way to the finish, with room for a key before each. */
bool place_doors(maze_t *maze, uint32_t count, struct random random);
/* Adds a key for each door that place_doors has just added. */
bool place_keys(maze_t *maze, struct random random);
bool place_treasures(maze_t *maze, uint32_t count, struct random random);
void remove_items(maze_t *maze, maze_item_type type);

/* A byte for each position, set where the start, the finish, the root or an item is. The caller releases it.
 */
uint8_t *occupied_cells(const maze_t *maze);

#endif
