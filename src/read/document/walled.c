/* Reads cells that are objects with a flag for each wall, in rows or in one list. */
#include "read/cells.h"
#include "read/document/document.h"

/* -1 for a value that is no flag. */
static int flag_of(const char *value) {
    if (*value == 't' || *value == 'f') return *value == 't';
    return (*value == '0' || *value == '1') && !ascii_is_digit(value[1]) ? *value - '0' : -1;
}

static void note_side(struct listed_cell *cell, uint8_t side, const char *value) {
    if (flag_of(value) >= 0) cell->stated |= side;
    if (flag_of(value) > 0) cell->set |= side;
}

/* `axes` gets the values of the column, the row, x and y. A list of walls runs clockwise from the top. */
static void read_member(const char *name, const char *value, struct listed_cell *cell, const char *axes[4]) {
    int axis = keyword_index(name, WORDS("col", "row", "x", "y", "column"));
    if (axis >= 0 && ascii_is_digit(*value)) axes[axis % 4] = value;
    note_side(cell, side_named((struct text){name, strlen(name), 0}), value);
    int end = end_named(strncasecmp(name, "is", 2) == 0 ? name + 2 + (name[2] == '_') : name);
    if (end >= 0) cell->is_end[end] = *value == 't';
    if (*value == '[' && strcasestr(name, "wall") && scanner_length(value) == 4)
        for (unsigned side = 0; side < 4; side++)
            note_side(cell, (uint8_t)PORT_BIT(side), scanner_item(value, side));
}

/* The walls or the position may be in an object of their own. */
static void read_object(const struct source *source, const char *object, struct listed_cell *cell,
                        const char *axes[4]) {
    for (const char *key = object + 1; scanner_more(&key); key = scanner_after(scanner_value_of(key))) {
        char name[WORD_SIZE];
        const char *value = scanner_value_of(key);
        read_member(scanner_word(source, key, name), value, cell, axes);
        if (*value != '{' ||
            !(strcasestr(name, "wall") || strcasestr(name, "pos") || strcasestr(name, "border")))
            continue;
        for (const char *inner = value + 1; scanner_more(&inner);
             inner = scanner_after(scanner_value_of(inner)))
            read_member(scanner_word(source, inner, name), scanner_value_of(inner), cell, axes);
    }
}

bool walled_cells_are_at(const struct source *source, const char *list) {
    for (int depth = 0; depth < 2 && list && *list == '['; depth++) list = scanner_item(list, 0);
    struct listed_cell cell = {0};
    if (list && *list == '{') read_object(source, list, &cell, (const char *[4]){0});
    return cell.stated & (cell.stated - 1);
}

/* In rows, a cell's place is its position, unless its own numbers say that the rows are columns. */
static bool add_cell(const struct source *source, struct cell_list *list, const char *value,
                     maze_position place, bool is_placed) {
    struct listed_cell cell = {0};
    const char *axes[4] = {0};
    if (*value == '{') read_object(source, value, &cell, axes);
    if (!cell.stated)
        return scanner_refuse(source, value, "a cell with walls, such as {\"top\": true, \"right\": false}");
    const char *const *own = axes[0] && axes[1] ? axes : axes + 2;
    maze_position at = place;
    if (own[0] && own[1] && !position_from_parts(source, value, (const char *[]){own[0], own[1], NULL}, &at))
        return false;
    if (!is_placed && !(own[0] && own[1]))
        return scanner_refuse(source, value, "a cell with its x and y, or rows of cells");
    bool is_swapped = at.x == place.y && at.y == place.x;
    cell.x = !is_placed || is_swapped ? at.x : place.x;
    cell.y = !is_placed || is_swapped ? at.y : place.y;
    return cell_list_add(list, cell);
}

maze_t *document_read_walled(const struct document *document, const char *cells) {
    const struct source *source = document->source;
    struct cell_list list = {.context = source->context};
    int32_t y = 0, width = (int32_t)document->size.width;
    for (const char *row = cells + 1; scanner_more(&row); row = scanner_after(row), y++) {
        maze_position place = {width ? y % width : 0, width ? y / width : 0, 0};
        if (*row != '[' && !add_cell(source, &list, row, place,
                                     width && !memmem(row, (size_t)(scanner_after(row) - row), "\"y\"", 3)))
            return NULL;
        place = (maze_position){0, y, 0};
        for (const char *cell = row + 1; *row == '[' && scanner_more(&cell);
             cell = scanner_after(cell), place.x++)
            if (!add_cell(source, &list, cell, place, true)) return NULL;
    }
    maze_t *maze = cell_list_finish(&list);
    const char *ends[2];
    if (!maze || !informal_find_ends(document, maze, ends)) return source_blame(source, cells), NULL;
    maze->reading.as = "cells";
    /* The ends count as the cells do. */
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        maze_position at;
        if (!ends[i]) continue;
        if (!position_read(source, ends[i], &at)) return NULL;
        cell_t cell = cell_list_find(&list, &maze->grid, at.x, at.y);
        if (cell == NO_CELL) return source_fail(source, ends[i], "No cell is listed at this position."), NULL;
        give_end(maze, i, cell);
    }
    return maze;
}
