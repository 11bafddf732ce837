/* A stage: one step in making or changing a maze. recipe/stages.c lists them in the order that they run.
 *
 * The list is gone through twice. Planning checks the options and works out what the maze will be like and
 * what it will cost, with no maze at hand. Building does the work. */
#ifndef GRID_STAGE_H
#define GRID_STAGE_H

#include "base/random.h"
#include "grid/maze.h"
#include "grid/outlook.h"
#include "option/option.h"

struct stage;

struct plan {
    maze_context *context;
    const maze_options *options;
    unsigned tasks;
    const struct stage *const *stages; /* ends with NULL */

    struct grid_size size;  /* of the grid that is laid out */
    struct outlook outlook; /* of the maze as the stages so far will leave it */
    struct cost cost;
};

struct build {
    const struct plan *plan;
    const maze_options *options; /* the plan's, with a seed */
    maze_t *maze;
    uint32_t draft;          /* each of a seed's has random streams of its own; usually 0 */
    bool has_fixed_passages; /* opened before the tree, which must keep them */
    uint8_t *mask_letters;   /* for one level, from the mask until its rooms are made; NULL if it has none */
    uint32_t central_room;   /* the number of the room that `center` made, or 0 */
    struct list spare_halls; /* of wall_t: the last wall of each hall that would close a loop */
    bool ends_moved;         /* from where the tree left them, or the file had them */
};

struct stage {
    unsigned tasks;                  /* that it is part of */
    const enum option_id *wanted_by; /* it runs when one of these is in use; NULL: always */
    bool moves_walls;
    /* Either may be NULL. */
    bool (*plan)(struct plan *plan);
    bool (*run)(struct build *build);
};

/* What a simple pass over the grid takes, in nanoseconds for each cell. */
enum { NS_PER_CELL_PASSED = 50 };

static inline void plan_passes(struct plan *plan, double passes) {
    plan->cost.expected_ns += plan->outlook.cells * passes * NS_PER_CELL_PASSED;
}

/* A maze that was read has none to keep. */
static inline enum symmetry build_symmetry(const struct build *build) {
    return build->plan->tasks & FOR_MAKING ? build->options->symmetry : SYMMETRY_NONE;
}

/* A stage's own random stream. Every chunk of a world has different ones. */
struct random build_random(const struct build *build, enum stream stream);
/* A stream of the chunk at x, y, which may lie one past the last. */
struct random chunk_random(const char *seed, enum stream stream, int64_t x, int64_t y);

/* Carries on with another maze, in place of the present one. It inherits the seed, the algorithm's name and
 * the warnings, and must have none of its own. Afterwards it is `build->maze`, and `fresh` is no longer
 * valid. */
void build_replace_maze(struct build *build, maze_t *fresh);

#endif
