/* The stage that cuts the "42" of a config out of the grid. */
#include "grid/stage.h"
#include "recipe/config.h"

enum { LOGO_WIDTH = 7, LOGO_HEIGHT = 5 };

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

static bool logo_covers_an_end(struct logo logo, const maze_options *options) {
    return (options->given.start && logo_covers(logo, options->start)) ||
           (options->given.finish && logo_covers(logo, options->finish));
}

/* The nearest place that frees the ends, and that keeps a way round the logo if any does. It never touches
 * the east wall or the south-west corner, where it would shut cells in. */
static bool move_logo(struct logo *logo, const struct grid *grid, const maze_options *options) {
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
            if (cost >= best || (left == 0 && top == last_top) || logo_covers_an_end(moved, options))
                continue;
            best = cost;
            *logo = moved;
        }
    }
    return best != INT64_MAX;
}

static bool cut_logo(maze_t *maze, int64_t scale, const maze_options *options) {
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
    if (logo_covers_an_end(logo, options)) {
        if (!move_logo(&logo, grid, options))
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

static bool add_warnings(maze_t *maze, const struct config *config) {
    return (!config->counts_from_one ||
            maze_warn(maze,
                      "ENTRY and EXIT fit only when counted from 1, so they were read that way, as origin=1 "
                      "would. Positions in the reply count from 0.")) &&
           (!*config->unknown_keys ||
            maze_warn(maze, "These keys of the config were ignored: %s.", config->unknown_keys));
}

static bool add_logo(struct build *build) {
    const struct config *config = build->options->config;
    return add_warnings(build->maze, config) &&
           (!config->logo_scale || cut_logo(build->maze, config->logo_scale, build->options));
}

static bool plan_logo(struct plan *plan) {
    outlook_add_holes(&plan->outlook);
    return true;
}

const struct stage stage_config_logo = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_config),
    .plan = plan_logo,
    .run = add_logo,
};
