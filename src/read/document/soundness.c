/* Holds a maze that was read to what the generators guarantee and the rest of the program relies on. */
#include "read/document/document.h"

/* One move costs a step for each cell that it passes under, and solvers count their work in moves. */
enum { LONGEST_TUNNEL = 1024 };

static struct cell_name name_cell(const struct grid *grid, cell_t cell) {
    return name_position(grid, grid_position(grid, cell));
}

/* Unlike grid_remove_cell, this leaves a side that faces a hole open: it is a gap in the outer wall. */
bool holes_settle(struct grid *grid) {
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (!grid_is_hole(grid, cell)) continue;
        FOR_EACH_PORT (port, grid->ports[cell])
            grid->ports[grid_neighbour(grid, cell, port)] &= (port_set)~PORT_BIT(grid_back(grid, cell, port));
        grid->ports[cell] = 0;
        grid->open[cell] = CELL_HOLE;
        grid->holes++;
        if (!context_work(grid->context, 1)) return false;
    }
    return grid->holes < grid->count ||
           refuse_file(grid->context, "There are only holes and walls here, and a maze needs a cell.");
}

/* East or south. */
static unsigned tunnel_port(const struct grid *grid, cell_t crossing) {
    return grid->open[crossing] & CELL_UNDER_EW ? PORT_EAST : PORT_SOUTH;
}

static port_set tunnel_sides(const struct grid *grid, cell_t crossing) {
    return PORT_BIT(tunnel_port(grid, crossing)) | PORT_BIT(tunnel_port(grid, crossing) ^ 2);
}

static bool check_crossing(const struct grid *grid, cell_t cell) {
    port_set along = tunnel_sides(grid, cell);
    if (!grid->shape->is_square)
        return refuse_file(grid->context, "Only square cells can have tunnels beneath them.");
    if ((grid->open[cell] & CELL_CROSSING) == CELL_CROSSING)
        return refuse_file(grid->context, "Two tunnels run beneath %s, and there is room for one.",
                           name_cell(grid, cell).text);
    if ((grid->ports[cell] & along) != along)
        return refuse_file(grid->context, "The tunnel beneath %s needs a cell at both ends.",
                           name_cell(grid, cell).text);
    return true;
}

/* Follows each tunnel once, from its first crossing. One that runs right round a cylinder has no first, so a
 * crossing at the seam counts as one too. */
static bool check_tunnel(const struct grid *grid, cell_t cell) {
    unsigned port = tunnel_port(grid, cell);
    cell_t entry = grid_neighbour(grid, cell, port ^ 2), exit = cell;
    if (grid->open[entry] & tunnel_flag(port) && entry < cell) return true;
    for (unsigned length = 0; grid->open[exit] & tunnel_flag(port); length++) {
        exit = grid_neighbour(grid, exit, port);
        if (exit == entry)
            return refuse_file(
                grid->context,
                "The tunnel beneath %s goes right round the maze, and needs two different ends.",
                name_cell(grid, cell).text);
        if (length == LONGEST_TUNNEL)
            return refuse_file(grid->context, "The tunnel beneath %s passes under more than %d cells.",
                               name_cell(grid, cell).text, LONGEST_TUNNEL);
    }
    return true;
}

static bool check_each_crossing(const struct grid *grid, bool (*check)(const struct grid *, cell_t),
                                cell_t *cell) {
    for (*cell = 0; *cell < grid->count; ++*cell)
        if (grid->open[*cell] & CELL_CROSSING && !(check(grid, *cell) && context_work(grid->context, 1)))
            return false;
    return true;
}

bool tunnels_check(struct grid *grid, cell_t *culprit) {
    return !grid->woven || (check_each_crossing(grid, check_crossing, culprit) &&
                            check_each_crossing(grid, check_tunnel, culprit));
}

static bool check_tunnel_is_used(const struct grid *grid, cell_t cell) {
    unsigned port = tunnel_port(grid, cell);
    port_set along = grid->open[cell] & tunnel_sides(grid, cell);
    if (along)
        return refuse_file(grid->context,
                           "%s leaves %s, along the tunnel beneath it. A crossing's passages must go across.",
                           name_cell(grid, cell).text, grid_port_name(grid, port_first(along)));
    cell_t entry = grid_neighbour(grid, cell, port ^ 2);
    if (grid->open[entry] & (tunnel_flag(port) | PORT_BIT(port))) return true;
    return grid->open[grid_move(grid, entry, port)] & PORT_BIT(port ^ 2) ||
           refuse_file(grid->context, "Neither end of the tunnel beneath %s leads into it.",
                       name_cell(grid, cell).text);
}

static bool check_cell(const struct grid *grid, cell_t cell) {
    port_set open = grid->open[cell] & CELL_SIDES;
    port_set stray = open & (port_set) ~(grid->ports[cell] | grid_stencil(grid, cell)->sides);
    if (UNLIKELY(stray))
        return refuse_file(
            grid->context, stray & grid_stairs(grid) ? "%s has no cell to go %s to." : "%s has no %s side.",
            name_cell(grid, cell).text,
            grid_port_name(grid, port_first(stray & grid_stairs(grid) ? stray & grid_stairs(grid) : stray)));
    if (grid->directed) return true;
    FOR_EACH_PORT (port, open & grid->ports[cell]) {
        cell_t other = grid_move(grid, cell, port);
        unsigned back = grid_back(grid, cell, port);
        if (UNLIKELY(!(grid->open[other] & PORT_BIT(back))))
            return refuse_file(
                grid->context,
                "%s leads %s to %s, which does not lead back %s. List the passage on both sides, or "
                "add \"directed\": true.",
                name_cell(grid, cell).text, grid_port_name(grid, port), name_cell(grid, other).text,
                grid_port_name(grid, back));
    }
    return true;
}

bool passages_check(const struct grid *grid, cell_t *culprit) {
    if (grid->woven && !check_each_crossing(grid, check_tunnel_is_used, culprit)) return false;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        if (check_cell(grid, cell) && context_work(grid->context, 1)) continue;
        *culprit = cell;
        return false;
    }
    return true;
}

bool items_check(const maze_t *maze, size_t *culprit) {
    const struct grid *grid = &maze->grid;
    bool *taken = context_zalloc(grid->context, maze->item_count ? grid->count : 0, sizeof *taken);
    if (!taken) return false;
    for (*culprit = 0; *culprit < maze->item_count; ++*culprit) {
        cell_t cell = maze->items[*culprit].cell;
        if (taken[cell])
            return refuse_file(grid->context, "Two items are at %s, and a cell holds one.",
                               name_cell(grid, cell).text);
        taken[cell] = true;
    }
    context_release(grid->context, taken);
    return true;
}
