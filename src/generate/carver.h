/* What an algorithm works with: a closed grid, a random stream and its options. */
#ifndef GENERATE_CARVER_H
#define GENERATE_CARVER_H

#include "generate/algorithm.h"
#include "grid/maze.h"
#include "grid/pick.h"
#include "grid/regions.h"
#include "option/options.h"

/* The ways in which a growing tree picks its next cell. */
enum pick { PICK_NEWEST, PICK_OLDEST, PICK_MIDDLE, PICK_RANDOM, PICK_CHEAPEST, PICK_KINDS };

extern const char *const pick_names[]; /* by enum pick; ends with NULL */

struct carver {
    const struct algorithm *algorithm;
    const maze_options *options;
    bool toward_north, toward_west; /* where `corner` is, for an algorithm that takes it */
    uint32_t pick_weights[PICK_KINDS];

    struct grid *grid;
    const struct regions *regions;
    const maze_t *maze;      /* for carve_round_fixed, which asks about its rooms */
    struct list spare_halls; /* likewise: see struct build */
    struct random random;
    struct trace *trace;       /* NULL unless one is wanted */
    const struct grain *grain; /* set by `carve`; NULL unless `bias` or `straight` steers the algorithm */
};

static inline bool corner_is_north(maze_corner corner) {
    return corner == MAZE_CORNER_NE || corner == MAZE_CORNER_NW;
}

static inline bool corner_is_west(maze_corner corner) {
    return corner == MAZE_CORNER_NW || corner == MAZE_CORNER_SW;
}

/* Sets what comes from the options, which fails on a bad `pick`. The caller sets the rest. */
bool carver_init(struct carver *carver, const struct algorithm *algorithm, const maze_options *options);
/* Runs the algorithm: one spanning tree for each region, unless an option leaves rooms. */
bool carve(struct carver *carver);
/* The same on a grid that has some passages already. They stay, and no loop is added unless a symmetry needs
 * it. */
bool carve_round_fixed(struct carver *carver);

/* Gives back the stairs that `carve` hides from an algorithm. */
void offer_all_stairs(struct grid *grid);

/* Reads `pick`, such as "newest:3,random:1". */
bool pick_parse(maze_context *context, const char *text, uint32_t weights[PICK_KINDS]);

/* Where a walk through the region begins. */
cell_t carver_origin(struct carver *carver, const struct region *region);

static inline cell_t carver_link(struct carver *carver, cell_t cell, unsigned port) {
    cell_t other = grid_link(carver->grid, cell, port);
    trace_step(carver->trace, cell, other);
    return other;
}

/* A cell and one of its ports, in 32 bits. */
typedef uint32_t wall_t;
_Static_assert((uint64_t)MAZE_MOST_CELLS * 16 - 1 <= UINT32_MAX && PORT_LIMIT <= 16, "a wall must fit");

static inline wall_t wall_at(cell_t cell, unsigned port) {
    return cell << 4 | port;
}

static inline cell_t wall_cell(wall_t wall) {
    return wall >> 4;
}

static inline unsigned wall_port(wall_t wall) {
    return wall & 15;
}

#endif
