#include "generate/grain.h"

#include <stdlib.h>

/* A bias of one half is no bias. Where either pass works by rows, `bias` is that pass's alone, as it was in
 * the recipes of 1.0.0. */
static uint32_t bias_of(const struct carver *carver) {
    const maze_options *options = carver->options;
    bool is_for_rows = options->algo->rows || (options->algo2 && options->algo2->rows);
    if (is_for_rows || !entry_takes(carver->algorithm, "bias")) return GRAIN_WHOLE / 2;
    return (uint32_t)(chance_from(options->bias) * GRAIN_WHOLE / CHANCE_CERTAIN);
}

static chance_t straight_of(const struct carver *carver) {
    return entry_takes(carver->algorithm, "straight") ? chance_from(carver->options->straight) : 0;
}

bool grain_is_wanted(const struct carver *carver) {
    const maze_options *options = carver->options;
    return (options->given.bias && bias_of(carver) != GRAIN_WHOLE / 2) ||
           (options->given.straight && straight_of(carver));
}

bool grain_init(struct grain *grain, const struct carver *carver) {
    const struct grid *grid = carver->grid;
    *grain = (struct grain){bias_of(carver), straight_of(carver), NULL};
    if (grain->straight)
        grain->headings = context_zalloc(grid->context, grid->count, sizeof *grain->headings);
    return grain->headings || !grain->straight;
}

static bool has_compass_ports(const struct grid *grid) {
    return grid->shape->is_square || grid->shape->net.faces;
}

/* The shorter way from one place to another, along a row or column whose ends are joined. */
static int32_t shorter_way(int32_t from, int32_t to, uint32_t length) {
    int32_t apart = to - from;
    return 2 * (uint32_t)abs(apart) <= length ? apart
           : apart < 0                        ? apart + (int32_t)length
                                              : apart - (int32_t)length;
}

static struct int_point step_between(const struct grid *grid, maze_position from, maze_position to) {
    if (grid->shape->is_round)
        return (struct int_point){
            from.y == to.y ? shorter_way(from.x, to.x, grid_row_length(grid, (uint32_t)to.y)) : 0,
            to.y - from.y};
    struct int_point a = layout_center(grid->layout, (uint32_t)from.x, (uint32_t)from.y),
                     b = layout_center(grid->layout, (uint32_t)to.x, (uint32_t)to.y);
    /* Beyond a seam lies a copy of the level. Centres are two pitches apart. */
    if (wrap_edges(grid->wrap) & MAZE_WRAP_X)
        b.x += 2 * (int64_t)grid->shape->column_pitch *
               (shorter_way(from.x, to.x, grid->width) - (to.x - from.x));
    if (wrap_edges(grid->wrap) & MAZE_WRAP_Y)
        b.y +=
            2 * (int64_t)grid->shape->row_pitch * (shorter_way(from.y, to.y, grid->height) - (to.y - from.y));
    return (struct int_point){b.x - a.x, b.y - a.y};
}

static struct heading heading_of(const struct grid *grid, cell_t cell, unsigned port) {
    static const struct heading compass[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (port >= grid->shape->side_count) return (struct heading){0, 0};
    if (has_compass_ports(grid)) return compass[port];
    struct int_point step =
        step_between(grid, grid_position(grid, cell), grid_position(grid, grid_neighbour(grid, cell, port)));
    int64_t longer = MAX(MAX(llabs(step.x), llabs(step.y)), 1);
    return (struct heading){(int8_t)(step.x * INT8_MAX / longer), (int8_t)(step.y * INT8_MAX / longer)};
}

/* The squared cosine of the angle between two headings, of GRAIN_WHOLE; 0 from a right angle on. */
static uint32_t agreement(struct heading a, struct heading b) {
    int64_t dot = a.east * b.east + a.south * b.south;
    if (dot <= 0) return 0;
    int64_t lengths = (int64_t)(a.east * a.east + a.south * a.south) * (b.east * b.east + b.south * b.south);
    return (uint32_t)(dot * dot * GRAIN_WHOLE / lengths);
}

/* `bias` for a level move, the rest of GRAIN_WHOLE for an upright one, and a blend for those between. */
static uint32_t favour(const struct grain *grain, struct heading heading) {
    int32_t level = heading.east * heading.east, upright = heading.south * heading.south;
    if (level + upright == 0) return GRAIN_WHOLE / 2;
    return (grain->bias * (uint32_t)level + (GRAIN_WHOLE - grain->bias) * (uint32_t)upright) /
           (uint32_t)(level + upright);
}

/* No weight is 0, so that even at the extremes a port can be picked. */
static unsigned pick_by_bias(const struct grain *grain, struct random *random, const struct heading *headings,
                             unsigned ports) {
    uint32_t up_to[PORT_LIMIT], total = 0;
    FOR_EACH_PORT (port, ports) up_to[port] = total += MAX(favour(grain, headings[port]), 1);
    uint32_t drawn = random_below(random, total);
    FOR_EACH_PORT (port, ports)
        if (drawn < up_to[port]) return port;
    return port_first(ports);
}

/* The ports that turn least from the run, if they turn by no more than a little over 60 degrees, which is the
 * least that triangles can. */
static unsigned ports_ahead(struct heading run, const struct heading *headings, unsigned ports) {
    unsigned ahead = 0;
    uint32_t best = GRAIN_WHOLE / 5;
    FOR_EACH_PORT (port, ports) {
        uint32_t here = agreement(run, headings[port]);
        if (here > best) ahead = 0;
        if (here >= best) ahead |= PORT_BIT(port);
        best = MAX(best, here);
    }
    return ahead;
}

/* A run keeps the heading of its first move, so that among uneven cells it does not drift into a curve. Over
 * a cube's edge, though, the page's directions turn. */
unsigned grain_pick(const struct carver *carver, struct random *random, cell_t cell, unsigned ports) {
    const struct grid *grid = carver->grid;
    const struct grain *grain = carver->grain;
    struct heading headings[PORT_LIMIT];
    FOR_EACH_PORT (port, ports) headings[port] = heading_of(grid, cell, port);
    if (!grain->straight) return pick_by_bias(grain, random, headings, ports);

    unsigned ahead =
        random_chance(random, grain->straight) ? ports_ahead(grain->headings[cell], headings, ports) : 0;
    unsigned port = pick_by_bias(grain, random, headings, ahead ? ahead : ports);
    struct heading run = ahead ? grain->headings[cell] : headings[port];
    if (has_compass_ports(grid) && port <= PORT_WEST)
        run = heading_of(grid, cell, grid_back(grid, cell, port) ^ 2);
    grain->headings[grid_neighbour(grid, cell, port)] = run;
    return port;
}

/* Half of the range is left to chance, so that even at the extremes like walls come in random order. */
unsigned grain_weigh(const struct carver *carver, wall_t wall, unsigned weight, unsigned limit) {
    uint32_t liking = favour(carver->grain, heading_of(carver->grid, wall_cell(wall), wall_port(wall)));
    return (weight + limit * (GRAIN_WHOLE - liking) / GRAIN_WHOLE) / 2;
}
