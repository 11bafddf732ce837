#include "read/document/areas.h"

struct gathering {
    const struct source *source;
    maze_t *maze;
    cell_t *cells;
    size_t count, capacity;
};

static bool gather(struct gathering *gathering, const char *blame, cell_t cell) {
    const struct grid *grid = &gathering->maze->grid;
    if (area_at(gathering->maze, cell))
        return source_fail(gathering->source, blame, "%s is in two areas, and a cell can be in one.",
                           name_position(grid, grid_position(grid, cell)).text);
    if (gathering->count && cell / grid->level_size != gathering->cells[0] / grid->level_size)
        return source_fail(gathering->source, blame, "An area's cells must all be on one level.");
    cell_t *cells =
        context_grow(grid->context, gathering->cells, gathering->count, &gathering->capacity, sizeof *cells);
    if (!cells) return false;
    gathering->cells = cells;
    cells[gathering->count++] = cell;
    return true;
}

static bool gather_listed(struct gathering *gathering, const char *list) {
    if (!scanner_expect(gathering->source, list, '[', "a list of cells")) return false;
    for (const char *value = list + 1; scanner_more(&value); value = scanner_after(value)) {
        cell_t cell = NO_CELL;
        if (!cell_read(gathering->source, value, &gathering->maze->grid, &cell) ||
            !gather(gathering, value, cell))
            return false;
    }
    return true;
}

/* Holes are passed over, so that someone may paint a pillar into a room. */
static bool gather_box(struct gathering *gathering, const char *blame, struct cell_box box) {
    const struct grid *grid = &gathering->maze->grid;
    for (int32_t down = 0; down < box.height; down++) {
        for (int32_t across = 0; across < box.width; across++) {
            cell_t cell = grid_cell(grid, (maze_position){box.x + across, box.y + down, box.z});
            if (cell == NO_CELL) return source_fail(gathering->source, blame, "This area runs off the grid.");
            if (!grid_is_hole(grid, cell) && !gather(gathering, blame, cell)) return false;
        }
        if (!context_work(grid->context, (size_t)box.width)) return false;
    }
    return true;
}

bool area_read(const struct source *source, const char *blame, maze_t *maze, struct area area,
               const char *cells) {
    struct gathering gathering = {source, maze, .cells = NULL};
    if (!(cells ? gather_listed(&gathering, cells) : gather_box(&gathering, blame, area.box))) return false;
    if (gathering.count == 0) return source_fail(source, blame, "This area has no cells.");
    bool added = maze_add_area(maze, area, gathering.cells, (uint32_t)gathering.count);
    context_release(source->context, gathering.cells);
    return added;
}

static bool read_box(const struct source *source, const char *value, const char *level,
                     struct cell_box *box) {
    int64_t parts[4] = {0}, z = 0;
    if (*value != '[' || scanner_length(value) != COUNT_OF(parts))
        return scanner_refuse(source, value, "a box such as [2, 3, 5, 4], which is x, y, width and height");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!scanner_integer(source, scanner_item(value, i), i >= 2, INT32_MAX, &parts[i])) return false;
    if (!scanner_integer(source, level, 0, INT32_MAX, &z)) return false;
    *box = (struct cell_box){(int32_t)parts[0], (int32_t)parts[1], (int32_t)parts[2], (int32_t)parts[3],
                             (int32_t)z};
    return true;
}

static bool read_one(const struct source *source, const char *value, maze_t *maze) {
    enum { ID, ROLE, BOX, LEVEL, SEALED, CELLS, COUNT };
    const char *values[COUNT];
    if (!scanner_members(source, value, WORDS("id", "role", "box", "level", "sealed", "cells"), values))
        return false;
    if (!values[BOX] && !values[CELLS])
        return scanner_refuse(source, value, "an area with a \"box\" or \"cells\"");
    struct area area = {0};
    char role[ROLE_SIZE] = "";
    int64_t id = (int64_t)maze_area_count(maze);
    if (!scanner_integer(source, values[ID], 0, INT32_MAX, &id) ||
        (values[ROLE] && !scanner_text(source, values[ROLE], role, sizeof role)) ||
        !scanner_flag(source, values[SEALED], &area.is_sealed) ||
        (values[BOX] && !read_box(source, values[BOX], values[LEVEL], &area.box)))
        return false;
    area.id = (uint32_t)id;
    area_set_role(&area, role);
    return area_read(source, value, maze, area, values[CELLS]);
}

bool areas_read(const struct source *source, const char *list, maze_t *maze) {
    if (!scanner_expect(source, list, '[', "a list of areas")) return false;
    for (const char *value = list + 1; scanner_more(&value); value = scanner_after(value))
        if (!read_one(source, value, maze)) return false;
    return true;
}
