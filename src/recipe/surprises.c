/* The stage that warns of a recipe that does not do what it seems to. A released recipe keeps its maze, so a
 * warning is all that can be done. */
#include "grid/stage.h"
#include "recipe/difficulty.h"

#include <stdlib.h>

/* The first change that the choice among trees could not see, or NULL. */
static const char *change_after_ranking(const maze_options *options, bool ends_moved) {
    if (ends_moved) return "the ends moved";
    if (options->directed == MAZE_TWO_PASS) return "the second pass added loops";
    if (options->braid > 0) return "braid added loops";
    if (options->erode > 0) return "erode added loops";
    if (options->given.par) return "par moved the walls";
    return options->keys > 0 ? "the keys and doors were placed" : NULL;
}

/* Whether the ends touch, by a side or a corner, and do so only because the grid wraps. */
static bool ends_meet_across_seam(const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    maze_position start = maze_start(maze), finish = maze_finish(maze);
    uint32_t dx = (uint32_t)abs(start.x - finish.x), dy = (uint32_t)abs(start.y - finish.y);
    bool across_x = dx > 1 && wrap_edges(grid->wrap) & MAZE_WRAP_X && dx == grid->width - 1;
    bool across_y = dy > 1 && wrap_edges(grid->wrap) & MAZE_WRAP_Y && dy == grid->height - 1;
    return (across_x || across_y) && (across_x || dx <= 1) && (across_y || dy <= 1) &&
           abs(start.z - finish.z) <= 1;
}

static bool warn_of_surprises(struct build *build) {
    maze_t *maze = build->maze;
    const maze_options *options = build->options;
    const char *change =
        difficulty_is_word(options) ? change_after_ranking(options, build->ends_moved) : NULL;
    if (change &&
        !maze_warn(maze,
                   "easy, medium and hard rank the mazes as they were before %s, so this one may be "
                   "easier or harder than asked. A numeric difficulty, from 0 to 100, ranks the "
                   "finished level.",
                   change))
        return false;
    bool ends_chosen = options->ends >= MAZE_ENDS_LONGEST || options->given.start || options->given.finish;
    return !options->wrap || wrap_is_twisted(options->wrap) || ends_chosen || !ends_meet_across_seam(maze) ||
           maze_warn(maze, "The start and the finish are neighbours across the seam where the maze wraps, so "
                           "the way between them may be very short. ends=longest puts them far apart.");
}

const struct stage stage_surprises = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_difficulty, OPTION_wrap),
    .run = warn_of_surprises,
};
