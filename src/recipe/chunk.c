/* The stage that opens the rim of a chunk, which is one piece of an endless maze.
 *
 * Every chunk is a perfect maze with one door toward chunk (0, 0): along its axis if it is on one, and
 * otherwise either way by a coin. That makes a tree of any rectangle of chunks round the origin. All that two
 * neighbours must agree on is hashed from their coordinates, so neither needs the other. */
#include "grid/stage.h"

/* Wider than a chunk's coordinates, since the last chunk has a neighbour too. */
struct place {
    int64_t x, y;
};

enum { LABEL_COIN, LABEL_EAST_SIDE, LABEL_SOUTH_SIDE };

static struct random side_random(const char *seed, struct place place) {
    return chunk_random(seed, STREAM_CHUNK_SIDES, place.x, place.y);
}

/* The side with the door toward the origin; PORT_LIMIT for the origin itself. */
static unsigned way_home(const char *seed, struct place place) {
    if (place.x == 0 && place.y == 0) return PORT_LIMIT;
    bool coin = random_peek(side_random(seed, place), LABEL_COIN) & 1;
    if (place.y == 0 || (place.x != 0 && coin)) return place.x > 0 ? PORT_WEST : PORT_EAST;
    return place.y > 0 ? PORT_NORTH : PORT_SOUTH;
}

static void open_rim(struct grid *grid, unsigned side, uint32_t along) {
    uint32_t x = side == PORT_WEST ? 0 : side == PORT_EAST ? grid->width - 1 : along;
    uint32_t y = side == PORT_NORTH ? 0 : side == PORT_SOUTH ? grid->height - 1 : along;
    grid->open[y * grid->width + x] |= PORT_BIT(side);
}

static void open_side(maze_t *maze, unsigned side, chance_t further) {
    struct place here = {maze->chunk_x, maze->chunk_y};
    struct place there = {here.x + (side == PORT_EAST) - (side == PORT_WEST),
                          here.y + (side == PORT_SOUTH) - (side == PORT_NORTH)};
    bool upright = side == PORT_EAST || side == PORT_WEST;
    struct place owner = side == PORT_EAST || side == PORT_SOUTH ? here : there;
    struct random random =
        random_fork(side_random(maze->seed, owner), upright ? LABEL_EAST_SIDE : LABEL_SOUTH_SIDE);

    uint32_t length = upright ? maze->grid.height : maze->grid.width, door = random_below(&random, length);
    bool has_door = way_home(maze->seed, here) == side || way_home(maze->seed, there) == (side ^ 2);
    if (has_door) open_rim(&maze->grid, side, door);
    if (!random_chance(&random, further)) return;
    if (has_door && length > 1) door = (door + 1 + random_below(&random, length - 1)) % length;
    open_rim(&maze->grid, side, door);
}

static bool open_chunk(struct build *build) {
    maze_t *maze = build->maze;
    maze->is_chunk = true;
    maze->chunk_x = build->options->cx;
    maze->chunk_y = build->options->cy;
    for (unsigned side = PORT_NORTH; side <= PORT_WEST; side++)
        open_side(maze, side, chance_from(build->options->doors));
    return true;
}

static bool plan_chunk(struct plan *plan) {
    return plan->options->seed ||
           context_refuse(plan->context, "seed",
                          "A chunk needs a seed, which names its world: any text, such as seed=earth.");
}

const struct stage stage_chunk = {
    .tasks = FOR_CHUNKS,
    .plan = plan_chunk,
    .run = open_chunk,
};
