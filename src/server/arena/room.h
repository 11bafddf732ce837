/* A room as the protocol has it: {"x", "y", "z", "exits": [{"x", "y", "z"}]}. */
#ifndef SERVER_ARENA_ROOM_H
#define SERVER_ARENA_ROOM_H

#include "grid/grid.h"

#include <jansson.h>

struct room {
    maze_position at;
    unsigned exit_count;
    maze_position exits[MAZE_MOST_EXITS];
};

enum {
    LOCATION_TEXT_SIZE = 56,
    ROOM_TEXT_SIZE = (MAZE_MOST_EXITS + 2) * LOCATION_TEXT_SIZE,
};

static inline bool same_location(maze_position a, maze_position b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* An object with whole numbers for x, y and, if it likes, z. Anything else in it is ignored. */
bool location_read(const json_t *object, maze_position *at);
bool room_read(maze_context *context, const json_t *object, struct room *room);
void room_of_cell(const struct grid *grid, cell_t cell, port_set exits, struct room *room);
bool room_has_exit(const struct room *room, maze_position to);

/* Each writes less than its TEXT_SIZE, then a NUL, and returns where that is. */
char *location_put(char *out, maze_position at);
char *room_put(char *out, const struct room *room);

#endif
