/* This is Kruskal's algorithm, on orbits of walls. An orbit can join two pieces and close a loop as well, so
 * the walls are gone through in rounds, and each round allows more than the last. */
#include "generate/pieces.h"

#include "generate/wall_order.h"
#include "grid/areas.h"

/* A mirror that runs through cells allows no loop only if they make one straight corridor, which would spoil
 * the puzzle. So one wall in this many is left standing there, at the price of a loop. */
enum { RUN_ALONG_MIRROR = 6 };

/* A tunnel under a seam may begin toward a lower index at both its ends. */
set_link *pieces_of_grid(const struct grid *grid) {
    set_link *pieces = sets_new(grid);
    for (cell_t cell = 0; pieces && cell < grid->count; cell++)
        FOR_EACH_PORT (port,
                       grid_exits(grid, cell) & (grid->woven ? CELL_SIDES : grid_stencil(grid, cell)->later))
            sets_join(pieces, cell, grid_move(grid, cell, port));
    return context_work(grid->context, grid->count) ? pieces : NULL;
}

static unsigned count_loops(const struct grid *grid, set_link *pieces, const struct orbit *walls) {
    cell_t roots[2 * LARGEST_ORBIT];
    unsigned count = 0, loops = 0;
    for (unsigned i = 0; i < walls->size; i++) {
        roots[count++] = sets_find(pieces, walls->cells[i]);
        roots[count++] = sets_find(pieces, grid_neighbour(grid, walls->cells[i], walls->ports[i]));
    }
    for (unsigned i = 0; i < count; i += 2) {
        cell_t kept = roots[i], merged = roots[i + 1];
        loops += kept == merged;
        for (unsigned j = i + 2; j < count; j++)
            if (roots[j] == merged) roots[j] = kept;
    }
    return loops;
}

bool pieces_join_at(struct grid *grid, struct trace *trace, set_link *pieces, const struct orbit *walls,
                    unsigned most_loops) {
    if (count_loops(grid, pieces, walls) > MIN(most_loops, walls->size - 1)) return false;
    for (unsigned i = 0; i < walls->size; i++) {
        cell_t other = grid_link(grid, walls->cells[i], walls->ports[i]);
        trace_step(trace, walls->cells[i], other);
        sets_join(pieces, walls->cells[i], other);
    }
    return true;
}

struct round {
    unsigned most_loops;
    bool takes_any_orbit; /* and not only full ones */
    bool takes_stairs, takes_mirror_walls;
};

static const struct round rounds[] = {
    {0, false, false, false},
    {0, false, true, false},
    {0, true, false, false},
    {0, true, true, false},
    {1, true, true, false},
    {LARGEST_ORBIT, true, true, false},
    {LARGEST_ORBIT, true, true, true},
};

static bool breaks_mirror_corridor(const struct carver *carver, const struct orbit *walls) {
    const struct grid *grid = carver->grid;
    enum symmetry symmetry = carver->options->symmetry;
    cell_t near = walls->cells[0], far = grid_neighbour(grid, near, walls->ports[0]);
    unsigned full = full_orbit_size(symmetry);
    if (walls->size == full || cell_orbit(grid, symmetry, near).size == full ||
        cell_orbit(grid, symmetry, far).size == full)
        return false;
    uint64_t label = (uint64_t)first_of_orbit(grid, symmetry, near) + first_of_orbit(grid, symmetry, far);
    return random_peek(carver->random, label) % RUN_ALONG_MIRROR == 0;
}

/* Gives whether the wall still parts two pieces afterwards. */
static bool try_wall(struct carver *carver, set_link *pieces, wall_t wall, const struct round *round) {
    struct grid *grid = carver->grid;
    cell_t near = wall_cell(wall), far = grid_neighbour(grid, near, wall_port(wall));
    if (sets_find(pieces, near) == sets_find(pieces, far) || wall_is_sealed(carver->maze, near, far) ||
        (grid->open[near] | grid->open[far]) & CELL_CROSSING)
        return false;
    if (!round->takes_stairs && PORT_BIT(wall_port(wall)) & grid_stairs(grid)) return true;
    struct orbit walls = wall_orbit(grid, carver->options->symmetry, near, wall_port(wall));
    if (!round->takes_any_orbit && walls.size < full_orbit_size(carver->options->symmetry)) return true;
    if (!round->takes_mirror_walls && breaks_mirror_corridor(carver, &walls)) return true;
    return !pieces_join_at(grid, carver->trace, pieces, &walls, round->most_loops);
}

/* Where halls from either side meet at a mirror, that is the place to cross it. */
static void try_spare_halls(struct carver *carver, set_link *pieces, const struct round *round) {
    for (size_t i = 0; round->takes_any_orbit && i < carver->spare_halls.count; i++)
        try_wall(carver, pieces, ((const wall_t *)carver->spare_halls.items)[i], round);
}

bool pieces_join(struct carver *carver, set_link *pieces) {
    const struct grid *grid = carver->grid;
    struct wall_list list = order_walls_between(carver, pieces);
    if (!list.walls) return false;
    for (const struct round *round = rounds; round < rounds + COUNT_OF(rounds) && list.count; round++) {
        try_spare_halls(carver, pieces, round);
        size_t left = 0;
        for (size_t i = 0; i < list.count; i++) {
            if (try_wall(carver, pieces, list.walls[i], round)) list.walls[left++] = list.walls[i];
            if (!context_work(grid->context, 1)) return false;
        }
        list.count = left;
    }
    context_release(grid->context, list.walls);
    return !carver->maze->areas || !carver->maze->areas->any_sealed ||
           sets_count(pieces, grid) == carver->regions->count ||
           context_refuse(
               grid->context, "mask",
               "A room whose ways in are marked with + shuts some cells off from the rest. Give it "
               "a + on their side too, or leave a way round it.");
}

enum { UNCLAIMED, CLAIMED, IMAGE };

/* A half turn has no line of its own, and a straight one would show as a wall across the maze. So the part is
 * grown at random, and each cell that it takes gives its image to the other half. */
static bool grow_half(struct carver *carver, uint8_t *part) {
    const struct grid *grid = carver->grid;
    cell_t *frontier = context_alloc(grid->context, grid->count, sizeof *frontier);
    if (!frontier) return false;
    uint32_t first = random_below(&carver->random, grid->level_size);
    for (uint32_t i = 0; i < grid->level_size; i++) {
        cell_t origin = (first + i) % grid->level_size;
        struct orbit orbit = cell_orbit(grid, SYMMETRY_ROTATE, origin);
        if (part[origin] != UNCLAIMED || orbit.size == 1) continue;
        part[origin] = CLAIMED;
        part[orbit.cells[1]] = IMAGE;
        frontier[0] = origin;
        for (uint32_t count = 1; count > 0 && context_work(grid->context, 4);) {
            cell_t *pick = &frontier[random_below(&carver->random, count)], cell = *pick;
            *pick = frontier[--count];
            FOR_EACH_PORT (port, grid->ports[cell] & ~grid_stairs(grid)) {
                cell_t next = grid_neighbour(grid, cell, port);
                if (part[next] != UNCLAIMED) continue;
                orbit = cell_orbit(grid, SYMMETRY_ROTATE, next);
                if (orbit.size == 1) continue;
                part[frontier[count++] = next] = CLAIMED;
                part[orbit.cells[1]] = IMAGE;
            }
        }
    }
    for (cell_t cell = 0; cell < grid->level_size; cell++) part[cell] = part[cell] == CLAIMED;
    context_release(grid->context, frontier);
    return !context_failed(grid->context);
}

uint8_t *symmetry_choose_part(struct carver *carver) {
    const struct grid *grid = carver->grid;
    enum symmetry symmetry = carver->options->symmetry;
    uint8_t *part = context_zalloc(grid->context, grid->count, 1);
    if (!part || (symmetry == SYMMETRY_ROTATE && !grow_half(carver, part))) return NULL;
    for (cell_t cell = 0; symmetry != SYMMETRY_ROTATE && cell < grid->level_size; cell++) {
        struct int_point center = grid_center(grid, cell);
        part[cell] = (symmetry == SYMMETRY_Y || center.x < 0) && (symmetry == SYMMETRY_X || center.y < 0);
    }
    for (cell_t cell = grid->level_size; cell < grid->count; cell++)
        part[cell] = part[cell - grid->level_size];
    return part;
}
