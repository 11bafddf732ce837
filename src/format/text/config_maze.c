/* Makes the maze that a 42 config asks for. Seeded configs depend on every choice here, so none may change.
 */
#include "format/text/config.h"

#include "base/random.h"
#include "grid/mask.h"
#include "recipe/stages.h"

enum { LOGO_WIDTH = 7, LOGO_HEIGHT = 5, LEAST_LOOPS = 2, OPEN_AREA = 3 };

static const char logo_rows[LOGO_HEIGHT][LOGO_WIDTH + 1] = {
    "#...###", //
    "#.....#", //
    "###.###", //
    "..#.#..", //
    "..#.###", //
};

struct logo {
    int64_t left, top, scale;
};

static bool logo_covers(struct logo logo, maze_position at) {
    int64_t x = at.x - logo.left, y = at.y - logo.top;
    return x >= 0 && y >= 0 && x < LOGO_WIDTH * logo.scale && y < LOGO_HEIGHT * logo.scale &&
           logo_rows[y / logo.scale][x / logo.scale] == '#';
}

static bool logo_covers_an_end(struct logo logo, const maze_changes *changes) {
    return logo_covers(logo, changes->start) || logo_covers(logo, changes->finish);
}

/* The nearest place that frees the ends, and that keeps a way round the logo if any does. It never touches
 * the east wall or the south-west corner, where it would shut cells in. */
static bool move_logo(struct logo *logo, const struct grid *grid, const maze_changes *changes) {
    const struct logo centred = *logo;
    int64_t last_left = grid->width - LOGO_WIDTH * logo->scale,
            last_top = grid->height - LOGO_HEIGHT * logo->scale;
    int64_t reach = logo->scale * 2 * LOGO_WIDTH, best = INT64_MAX;
    for (int64_t top = MAX(centred.top - reach, 0); top <= MIN(centred.top + reach, last_top); top++) {
        for (int64_t left = MAX(centred.left - reach, 0); left < MIN(centred.left + reach, last_left);
             left++) {
            struct logo moved = {left, top, centred.scale};
            int64_t dx = left - centred.left, dy = top - centred.top;
            int64_t cost =
                dx * dx + dy * dy + (left == 0 || top == 0 || top == last_top ? 2 * reach * reach : 0);
            if (cost >= best || (left == 0 && top == last_top) || logo_covers_an_end(moved, changes))
                continue;
            best = cost;
            *logo = moved;
        }
    }
    return best != INT64_MAX;
}

static bool cut_logo(maze_t *maze, int64_t scale, const maze_changes *changes) {
    struct grid *grid = &maze->grid;
    if (!grid_is_flat_square(grid) || grid->holes)
        return maze_warn(maze, "The 42 is left out, because the maze is no plain rectangle.");
    /* To fit is to take at most half of each side. */
    if (scale == CONFIG_LOGO_TO_FIT)
        scale = MAX(MIN(grid->width / LOGO_WIDTH, grid->height / LOGO_HEIGHT) / 2, 1);
    int64_t width = LOGO_WIDTH * scale, height = LOGO_HEIGHT * scale;
    if (grid->width < width + 2 || grid->height < height + 2)
        return maze_warn(maze, "The 42 is left out, because it needs a maze of at least %lld by %lld.",
                         (long long)width + 2, (long long)height + 2);
    struct logo logo = {(grid->width - width) / 2, (grid->height - height) / 2, scale};
    if (logo_covers_an_end(logo, changes)) {
        if (!move_logo(&logo, grid, changes))
            return maze_warn(maze, "The 42 is left out, because the entry or the exit would lie on it.");
        if (!maze_warn(maze, "The 42 is moved to %d,%d, off the entry and the exit.", (int)logo.left,
                       (int)logo.top))
            return false;
    }
    for (maze_position at = {0, (int32_t)logo.top, 0}; at.y < logo.top + height; at.y++)
        for (at.x = (int32_t)logo.left; at.x < logo.left + width; at.x++)
            if (logo_covers(logo, at)) grid_remove_cell(grid, grid_cell(grid, at));
    return context_work(grid->context, (size_t)(width * height));
}

static bool area_is_open(const struct grid *grid, cell_t corner) {
    for (uint32_t y = 0; y < OPEN_AREA; y++) {
        for (uint32_t x = 0; x < OPEN_AREA; x++) {
            unsigned wanted = (x + 1 < OPEN_AREA ? MAZE_EAST : 0) | (y + 1 < OPEN_AREA ? MAZE_SOUTH : 0);
            if ((grid->open[corner + y * grid->width + x] & wanted) != wanted) return false;
        }
    }
    return true;
}

static bool lies_in_open_area(const struct grid *grid, cell_t cell) {
    if (grid->shape != &shape_square) return false;
    maze_position at = grid_position(grid, cell);
    for (uint32_t up = 0; up < OPEN_AREA && up <= (uint32_t)at.y; up++)
        for (uint32_t back = 0; back < OPEN_AREA && back <= (uint32_t)at.x; back++)
            if ((uint32_t)at.x - back + OPEN_AREA <= grid->width &&
                (uint32_t)at.y - up + OPEN_AREA <= grid->height &&
                area_is_open(grid, cell - up * grid->width - back))
                return true;
    return false;
}

/* Opens one of the walls, unless each would complete an open area. */
static bool open_one_of(maze_t *maze, cell_t cell, unsigned walls, struct random *random) {
    struct grid *grid = &maze->grid;
    while (walls) {
        unsigned rest = walls;
        for (uint32_t skip = random_below(random, port_total(walls)); skip; skip--) rest &= rest - 1;
        unsigned port = port_first(rest);
        cell_t other = grid_link(grid, cell, port);
        if (!lies_in_open_area(grid, cell)) {
            trace_step(maze->trace, cell, other);
            return true;
        }
        grid_unlink(grid, cell, port);
        walls &= ~(unsigned)PORT_BIT(port);
    }
    return false;
}

/* Opens a wall of the cell, to a dead end if one is there. Crossings are left alone. */
static bool add_loop(maze_t *maze, cell_t cell, struct random *random) {
    const struct grid *grid = &maze->grid;
    unsigned to_dead_ends = 0, to_others = 0;
    if (grid->open[cell] & CELL_CROSSING) return false;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid->open[cell]) {
        cell_t neighbour = grid_neighbour(grid, cell, port);
        if (!(grid->open[neighbour] & CELL_CROSSING))
            *(grid_is_dead_end(grid, neighbour) ? &to_dead_ends : &to_others) |= PORT_BIT(port);
    }
    return open_one_of(maze, cell, to_dead_ends, random) || open_one_of(maze, cell, to_others, random);
}

/* For a dead end in a corner, whose one wall is the last in a 3 by 3 area: that wall moves to the middle of
 * the area, where it leaves every cell two ways out. */
static void move_last_wall(maze_t *maze, cell_t cell) {
    struct grid *grid = &maze->grid;
    unsigned way = grid_exits(grid, cell), walls = grid->ports[cell] & ~way;
    if (!grid_is_flat_square(grid) || grid->woven || port_total(walls) != 1) return;
    cell_t beside = grid_link(grid, cell, port_first(walls));
    trace_step(maze->trace, cell, beside);
    trace_step(maze->trace, beside, grid_unlink(grid, beside, port_first(way)));
}

/* The cells of a region are all joined already, so each wall opened is one more loop. */
static bool make_loops(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    struct random random = random_stream(maze->seed, STREAM_EXTRA_LOOPS);
    uint32_t loops = 0;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (grid_is_dead_end(grid, cell)) loops += add_loop(maze, cell, &random);
        if (grid_is_dead_end(grid, cell)) move_last_wall(maze, cell);
        if (!context_work(grid->context, 1)) return false;
    }
    cell_t first = random_below(&random, grid->count);
    for (cell_t step = 0; step < grid->count && loops < LEAST_LOOPS; step++)
        while (loops < LEAST_LOOPS && add_loop(maze, (first + step) % grid->count, &random)) loops++;
    return loops >= LEAST_LOOPS || maze_warn(maze, "The maze has no room for two loops.");
}

static bool add_warnings(maze_t *maze, const struct config *config) {
    return (!config->counts_from_one ||
            maze_warn(maze,
                      "ENTRY and EXIT fit only when counted from 1, so they were read that way, as origin=1 "
                      "would. Positions in the reply count from 0.")) &&
           (!*config->unknown_keys ||
            maze_warn(maze, "These keys of the config were ignored: %s.", config->unknown_keys));
}

maze_t *config_generate(maze_context *context, const struct config *config, const maze_recipe *recipe) {
    struct recipe_plan plan;
    maze_t *maze = recipe_check(context, recipe, &plan) ? maze_new(context, &plan.size) : NULL;
    if (maze && add_warnings(maze, config) && mask_apply(&maze->grid, recipe) &&
        (!config->logo_scale || cut_logo(maze, config->logo_scale, &recipe->changes)) &&
        recipe_carve(maze, recipe, &plan) && (config->perfect || make_loops(maze)) &&
        apply_changes(maze, recipe, maze->seed))
        return maze;
    maze_free(maze);
    return NULL;
}
