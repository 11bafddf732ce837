/* One piece of an endless maze.
 *
 * Every chunk is a perfect maze with one door toward chunk (0, 0): along its axis if it is on one, and
 * otherwise either way by a coin. That makes a tree of any rectangle of chunks round the origin. All that two
 * neighbours must agree on is hashed from their coordinates, so neither needs the other. */
#include "change/change.h"
#include "change/ends.h"
#include "recipe/stages.h"

/* Wider than a chunk's coordinates, since the last chunk has a neighbour too. */
struct place {
    int64_t x, y;
};

enum { LABEL_COIN, LABEL_EAST_SIDE, LABEL_SOUTH_SIDE };

static struct random stream_at(const char *seed, enum stream stream, struct place place) {
    return random_fork(random_fork(random_stream(seed, stream), (uint64_t)place.x), (uint64_t)place.y);
}

/* The side with the door toward the origin; PORT_LIMIT for the origin itself. */
static unsigned way_home(const char *seed, struct place place) {
    if (place.x == 0 && place.y == 0) return PORT_LIMIT;
    bool coin = random_peek(stream_at(seed, STREAM_CHUNK_SIDES, place), LABEL_COIN) & 1;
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
    struct random random = random_fork(stream_at(maze->seed, STREAM_CHUNK_SIDES, owner),
                                       upright ? LABEL_EAST_SIDE : LABEL_SOUTH_SIDE);

    uint32_t length = upright ? maze->grid.height : maze->grid.width, door = random_below(&random, length);
    bool has_door = way_home(maze->seed, here) == side || way_home(maze->seed, there) == (side ^ 2);
    if (has_door) open_rim(&maze->grid, side, door);
    if (!random_chance(&random, further)) return;
    if (has_door && length > 1) door = (door + 1 + random_below(&random, length - 1)) % length;
    open_rim(&maze->grid, side, door);
}

static bool carve_chunk(maze_t *maze, const maze_recipe *recipe, const struct recipe_plan *plan,
                        double doors) {
    maze_context *context = maze_context_of(maze);
    struct place here = {maze->chunk_x, maze->chunk_y};
    struct regions regions;
    struct carver carver = {.algorithm = plan->algorithm,
                            .options = plan->options,
                            .grid = &maze->grid,
                            .regions = &regions,
                            .random = stream_at(recipe->seed, STREAM_TREE, here)};
    if (!record_origin(maze, plan->algorithm, recipe->seed) || !regions_find(&regions, &maze->grid) ||
        !carve(&carver))
        return false;
    ends_at_corners(maze, &regions);
    context_release(context, regions.list);
    for (unsigned side = PORT_NORTH; side <= PORT_WEST; side++)
        open_side(maze, side, doors > 0 ? chance_from(doors) : 0);
    return recipe->changes.braid <= 0 ||
           braid(maze, chance_from(recipe->changes.braid), stream_at(maze->seed, STREAM_BRAID, here));
}

maze_t *maze_chunk_generate(maze_context *context, const maze_recipe *recipe, int32_t cx, int32_t cy,
                            double doors) {
    static const char *const allowed[] = {"corner", "braid", NULL};
    struct recipe_plan plan;
    if (!recipe->seed) {
        context_refuse(context, "seed",
                       "A chunk needs a seed, which names its world: any text, such as seed=world.");
        return NULL;
    }
    if (!check_only(context, recipe, "A chunk", allowed) || !check_chance(context, "doors", doors) ||
        !recipe_check(context, recipe, &plan))
        return NULL;
    const struct block *mark = context_mark(context);
    maze_t *maze = maze_new(context, &plan.size);
    if (maze) {
        maze->is_chunk = true;
        maze->chunk_x = cx;
        maze->chunk_y = cy;
        if (carve_chunk(maze, recipe, &plan, doors)) return maze;
    }
    context_release_since(context, mark);
    return NULL;
}
