/* Reads positions, of which a graph has millions. */
#include "read/document/document.h"

#include <stdio.h>

enum { AXES = 3 };

struct cell_name name_position(const struct grid *grid, maze_position at) {
    struct cell_name name;
    if (grid->levels > 1 || at.z)
        snprintf(name.text, sizeof name.text, "[%d, %d, %d]", at.x, at.y, at.z);
    else
        snprintf(name.text, sizeof name.text, "[%d, %d]", at.x, at.y);
    return name;
}

/* The usual [3,0] or {"x":3,"y":0} in one pass. NULL for anything else, which may yet be right. */
static const char *read_plain_position(const char *value, maze_position *at) {
    enum { SAFE_BELOW = 100000000 };
    int32_t numbers[AXES] = {0};
    size_t count = 0;
    bool named = *value == '{';
    if (!named && *value != '[') return NULL;
    for (value++; scanner_more(&value); count++) {
        if (count == AXES || (named && (value[1] != "xyz"[count] || value[2] != '"'))) return NULL;
        if (named) value = scanner_value_of(value);
        if (!ascii_is_digit(*value)) return NULL;
        for (; ascii_is_digit(*value) && numbers[count] < SAFE_BELOW; value++)
            numbers[count] = 10 * numbers[count] + (*value - '0');
        if (ascii_is_digit(*value)) return NULL;
    }
    *at = (maze_position){numbers[0], numbers[1], numbers[2]};
    return count >= 2 ? value : NULL;
}

static bool refuse_position(const struct source *source, const char *value) {
    return scanner_refuse(source, value, "a position such as [3, 0] or {\"x\": 3, \"y\": 0}");
}

bool position_from_parts(const struct source *source, const char *value, const char *const parts[3],
                         maze_position *at) {
    if (!parts[0] || !parts[1]) return refuse_position(source, value);
    int64_t numbers[AXES] = {0};
    for (size_t i = 0; i < AXES; i++)
        if (!scanner_integer(source, parts[i], 0, INT32_MAX, &numbers[i])) return false;
    *at = (maze_position){(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2]};
    return true;
}

static bool read_any_position(const struct source *source, const char *value, maze_position *at) {
    static const char *const axes[] = {"x", "y", "z", "col", "row", NULL};
    const char *parts[COUNT_OF(axes)] = {NULL};
    if (*value == '{')
        return scanner_members(source, value, axes, parts) &&
               position_from_parts(source, value, parts[0] ? parts : parts + AXES, at);
    if (*value != '[' || scanner_item(value, AXES)) return refuse_position(source, value);
    for (size_t i = 0; i < AXES; i++) parts[i] = scanner_item(value, i);
    return position_from_parts(source, value, parts, at);
}

const char *position_read(const struct source *source, const char *value, maze_position *at) {
    const char *end = read_plain_position(value, at);
    if (!end && read_any_position(source, value, at)) end = scanner_after(value);
    return end && context_work(source->context, (size_t)(end - value)) ? end : NULL;
}

bool position_require(const struct source *source, const char *value, const struct grid *grid,
                      maze_position at, cell_t *cell) {
    *cell = grid_cell(grid, at);
    if (*cell == NO_CELL) {
        maze_position last = grid_position(grid, grid->count - 1);
        return source_fail(source, value, "%s is off the grid. Positions count from 0, and the last is %s.",
                           name_position(grid, at).text, name_position(grid, last).text);
    }
    return !grid_is_hole(grid, *cell) ||
           source_fail(source, value, "There is no cell at %s, only a hole or a wall.",
                       name_position(grid, at).text);
}

bool cell_read(const struct source *source, const char *value, const struct grid *grid, cell_t *cell) {
    maze_position at = {0};
    return !value || (position_read(source, value, &at) && position_require(source, value, grid, at, cell));
}
