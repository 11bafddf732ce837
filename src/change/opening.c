#include "change/opening.h"

/* Each door is a zone of its own. */
bool opener_init(struct opener *opener, const struct build *build) {
    maze_t *maze = build->maze;
    const struct grid *grid = &maze->grid;
    *opener = (struct opener){maze, build_symmetry(build), NULL};
    uint8_t *is_door = NULL;
    for (size_t i = 0; i < maze->item_count; i++) {
        if (maze->items[i].type != MAZE_ITEM_DOOR) continue;
        if (!is_door) is_door = context_zalloc(grid->context, grid->count, 1);
        if (!is_door) return false;
        is_door[maze->items[i].cell] = true;
    }
    if (!is_door) return true;
    set_link *zones = opener->zones = sets_new(grid);
    for (cell_t cell = 0; zones && cell < grid->count; cell++)
        FOR_EACH_PORT (port, is_door[cell] ? 0 : grid_exits(grid, cell))
            if (!is_door[grid_move(grid, cell, port)]) sets_join(zones, cell, grid_move(grid, cell, port));
    context_release(grid->context, is_door);
    return zones;
}

bool opener_finish(struct opener *opener) {
    maze_context *context = maze_context_of(opener->maze);
    context_release(context, opener->zones);
    return !context_failed(context);
}
