/* Recipes that do not do what they seem to. A released recipe keeps its maze, so these get a warning. */
#include "recipe/stages.h"

#include <stdlib.h>

/* The first change that the choice among trees could not see, or NULL. */
static const char *change_after_ranking(const maze_changes *changes, bool ends_moved) {
    if (ends_moved) return "the ends moved";
    if (changes->directed == MAZE_TWO_PASS) return "the second pass added loops";
    if (changes->braid > 0) return "braid added loops";
    return changes->keys > 0 ? "the keys and doors were placed" : NULL;
}

/* Whether the ends touch, by a side or a corner, and do so only because the grid wraps. */
static bool ends_meet_across_seam(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    maze_position start = maze_start(maze), finish = maze_finish(maze);
    uint32_t dx = (uint32_t)abs(start.x - finish.x), dy = (uint32_t)abs(start.y - finish.y);
    bool across_x = dx > 1 && grid->wrap & MAZE_WRAP_X && dx == grid->width - 1;
    bool across_y = dy > 1 && grid->wrap & MAZE_WRAP_Y && dy == grid->height - 1;
    return (across_x || across_y) && (across_x || dx <= 1) && (across_y || dy <= 1) &&
           abs(start.z - finish.z) <= 1;
}

bool warn_of_surprises(maze_t *maze, const maze_recipe *recipe, bool ends_moved) {
    const maze_changes *changes = &recipe->changes;
    const char *change = recipe->difficulty ? change_after_ranking(changes, ends_moved) : NULL;
    if (change &&
        !maze_warn(maze,
                   "easy, medium and hard rank the mazes as they were before %s, so this one may be "
                   "easier or harder than asked. A numeric difficulty, from 0 to 100, ranks the "
                   "finished level.",
                   change))
        return false;
    bool ends_chosen = changes->ends == MAZE_ENDS_LONGEST || changes->start.x != MAZE_UNSET ||
                       changes->finish.x != MAZE_UNSET;
    return !recipe->wrap || ends_chosen || !ends_meet_across_seam(maze) ||
           maze_warn(maze, "The start and the finish are neighbours across the seam where the maze wraps, so "
                           "the way between them may be very short. ends=longest puts them far apart.");
}
