/* Hunt-and-kill: walk to unvisited cells until stuck, then scan for an unvisited cell beside the maze, join
 * it and walk on from there. Corridors as long as the backtracker's, with a shorter solution.
 *
 * The scan never goes back, which keeps it linear. Beside a hole it can pass a cell that has no visited
 * neighbour yet; the walk that later touches such a cell notes it for the next hunt. */
#include "generate/grain.h"
#include "generate/weave.h"

struct hunt {
    struct carver *carver;
    cell_t cursor;
    uint32_t passed; /* unvisited cells before the cursor */
    uint32_t reach;  /* the farthest back that any neighbour lies */
    cell_t *noted;
    size_t noted_count, noted_capacity;
};

static bool note_passed_neighbours(struct hunt *hunt, cell_t cell, unsigned unvisited) {
    const struct grid *grid = hunt->carver->grid;
    hunt->passed -= cell < hunt->cursor;
    FOR_EACH_PORT (port, unvisited) {
        cell_t neighbour = grid_neighbour(grid, cell, port);
        if (neighbour >= hunt->cursor) continue;
        cell_t *noted =
            context_grow(grid->context, hunt->noted, hunt->noted_count, &hunt->noted_capacity, sizeof *noted);
        if (!noted) return false;
        hunt->noted = noted;
        noted[hunt->noted_count++] = neighbour;
    }
    return true;
}

SPECIALISED bool walk(struct hunt *hunt, cell_t cell, bool has_grain, unsigned form) {
    struct carver *carver = hunt->carver;
    const struct grid *grid = carver->grid;
    while (context_work(grid->context, 1)) {
        unsigned choices = unvisited_ports(grid, cell, form);
        if (UNLIKELY(hunt->passed && cell < hunt->cursor + hunt->reach) &&
            !note_passed_neighbours(hunt, cell, choices))
            return false;
        cell_t next = UNLIKELY(grid->woven) ? weave_dig(carver, cell) : NO_CELL;
        if (next == NO_CELL) {
            if (!choices) return true;
            next =
                step_through(grid, carver->trace, cell, carver_pick(carver, cell, choices, has_grain), form);
        }
        cell = next;
    }
    return false;
}

/* Joins the next unvisited cell that is beside the maze, and gives it; NO_CELL when none is left. */
SPECIALISED cell_t hunt_for_cell(struct hunt *hunt, bool has_grain, unsigned form) {
    const struct grid *grid = hunt->carver->grid;
    for (;;) {
        while (hunt->cursor < grid->count && grid->open[hunt->cursor]) hunt->cursor++;
        if (!hunt->noted_count && hunt->cursor == grid->count) return NO_CELL;
        cell_t cell = hunt->noted_count ? hunt->noted[--hunt->noted_count] : hunt->cursor;
        if (grid->open[cell]) continue;
        unsigned visited = grid->ports[cell] & ~unvisited_ports(grid, cell, form);
        if (visited) {
            step_through(grid, hunt->carver->trace, cell, carver_pick(hunt->carver, cell, visited, has_grain),
                         form);
            return cell;
        }
        hunt->passed += grid->ports[cell] != 0;
        hunt->cursor++;
    }
}

SPECIALISED bool hunt_and_walk(struct hunt *hunt, bool has_grain, unsigned form) {
    const struct regions *regions = hunt->carver->regions;
    for (uint32_t begun = 0;;) {
        cell_t cell =
            begun < regions->count ? regions->list[begun++].first : hunt_for_cell(hunt, has_grain, form);
        if (cell == NO_CELL) return true;
        if (!walk(hunt, cell, has_grain, form)) return false;
    }
}

static bool carve_hunt_and_kill(struct carver *carver) {
    struct hunt hunt = {.carver = carver};
    for (size_t i = 0; i < carver->grid->stencil_count; i++)
        FOR_EACH_PORT (port, carver->grid->stencils[i].later)
            hunt.reach = MAX(hunt.reach, (uint32_t)carver->grid->stencils[i].offset[port]);
    bool carved = carver->grain ? hunt_and_walk(&hunt, true, ANY_FORM)
                                : IN_BEST_FORM(carver->grid, hunt_and_walk, &hunt, false);
    context_release(carver->grid->context, hunt.noted);
    return carved;
}

const struct algorithm hunt_and_kill = {
    .name = "hunt-and-kill",
    .summary = "Wanders, then scans for a fresh start: long corridors and few dead ends.",
    .aliases = WORDS("hunt-kill"),
    .takes = WORDS("bias", "straight", "weave", "stairs"),
    .carve = carve_hunt_and_kill,
};
