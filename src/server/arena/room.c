#include "server/arena/room.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Some JSON libraries hold every number as a double, and write 3 as 3.0. */
static bool read_whole(const json_t *value, int32_t *whole) {
    double number = json_number_value(value);
    if (!json_is_number(value) || number != floor(number) || fabs(number) > INT32_MAX) return false;
    *whole = (int32_t)number;
    return true;
}

bool location_read(const json_t *object, maze_position *at) {
    const json_t *z = json_object_get(object, "z");
    at->z = 0;
    return read_whole(json_object_get(object, "x"), &at->x) &&
           read_whole(json_object_get(object, "y"), &at->y) && (!z || read_whole(z, &at->z));
}

bool room_read(maze_context *context, const json_t *object, struct room *room) {
    const json_t *exits = json_object_get(object, "exits");
    if (!location_read(object, &room->at) || !json_is_array(exits))
        return context_fail(context, MAZE_BAD_INPUT, "room",
                            "A room is an object with whole numbers for x, y and z, and a list of exits.");
    if (json_array_size(exits) < 1 || json_array_size(exits) > MAZE_MOST_EXITS)
        return context_fail(context, MAZE_BAD_INPUT, "room",
                            "A solver needs 1 to %d exits to choose from, not %zu.", MAZE_MOST_EXITS,
                            json_array_size(exits));
    room->exit_count = (unsigned)json_array_size(exits);
    for (unsigned i = 0; i < room->exit_count; i++)
        if (!location_read(json_array_get(exits, i), &room->exits[i]))
            return context_fail(context, MAZE_BAD_INPUT, "room",
                                "exits[%u] must be an object with whole numbers for x, y and z.", i);
    return true;
}

void room_of_cell(const struct grid *grid, cell_t cell, port_set exits, struct room *room) {
    room->at = grid_position(grid, cell);
    room->exit_count = 0;
    FOR_EACH_PORT (port, exits)
        room->exits[room->exit_count++] = grid_position(grid, grid_move(grid, cell, port));
}

bool room_has_exit(const struct room *room, maze_position to) {
    for (unsigned i = 0; i < room->exit_count; i++)
        if (same_location(room->exits[i], to)) return true;
    return false;
}

char *location_put(char *out, maze_position at) {
    return out + snprintf(out, LOCATION_TEXT_SIZE, "{\"x\":%d,\"y\":%d,\"z\":%d}", at.x, at.y, at.z);
}

char *room_put(char *out, const struct room *room) {
    out = stpcpy(location_put(out, room->at) - 1, ",\"exits\":["); /* in place of the closing brace */
    for (unsigned i = 0; i < room->exit_count; i++)
        out = location_put(stpcpy(out, i ? "," : ""), room->exits[i]);
    return stpcpy(out, "]}");
}
