/* The stage that takes out the items that are to be placed afresh, and checks that the rest can stay. */
#include "change/change.h"

static void remove_items(maze_t *maze, maze_item_type type) {
    size_t kept = 0;
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].type != type) maze->items[kept++] = maze->items[i];
    maze->item_count = kept;
}

static bool clear_old_items(struct build *build) {
    maze_t *maze = build->maze;
    const maze_options *options = build->options;
    if (options->given.keys) {
        remove_items(maze, MAZE_ITEM_KEY);
        remove_items(maze, MAZE_ITEM_DOOR);
    }
    if (options->given.treasures) remove_items(maze, MAZE_ITEM_TREASURE);
    if (options->given.spawns) remove_items(maze, MAZE_ITEM_SPAWN);
    bool has_prizes = false;
    for (size_t i = 0; i < maze->item_count; i++) has_prizes |= maze->items[i].type != MAZE_ITEM_SPAWN;

    /* The table has the conflicts between options. These are with what a maze that was read has already. */
    maze_context *context = maze_context_of(maze);
    if (maze->grid.directed && (options->keys > 0 || options->treasures > 0))
        return context_refuse(context, options->keys > 0 ? "keys" : "treasures",
                              "Keys and treasures cannot go in a maze with one-way passages.");
    if (has_prizes && (options->directed || options->oneway > 0))
        return context_refuse(context, options->directed ? "directed" : "oneway",
                              "One-way passages could shut a player out of this maze's items. Add keys=0 and "
                              "treasures=0 to take them out.");
    return true;
}

const struct stage stage_old_items = {
    .tasks = FOR_CHANGING,
    .run = clear_old_items,
};
