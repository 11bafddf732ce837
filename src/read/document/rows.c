/* Goes through an array of rows, or of levels of rows, for the readers of cells and of tiles. */
#include "read/document/document.h"

#include <assert.h>

unsigned nested_rows_depth(const char *rows, bool *numbers) {
    enum { LIST_IN_A_LEVEL = 4 };
    *numbers = false;
    if (*rows != '[') return 2;
    unsigned depth = 0, holes_depth = 2;
    for (const char *at = rows; at == rows || depth > 0; at++) {
        if (*at == '[' && ++depth == LIST_IN_A_LEVEL) return 3;
        if (*at == ']') depth--;
        if (*at == '"' || *at == '{' || *at == 't' || *at == 'f') return 2;
        if (scanner_is_null(at)) holes_depth = MAX(holes_depth, depth);
        if (scanner_is_number(at)) {
            *numbers = true;
            return MAX(depth, 2);
        }
    }
    return holes_depth;
}

static bool has_levels(const char *rows) {
    bool numbers;
    return nested_rows_depth(rows, &numbers) == 3;
}

static bool expect_level(const struct source *source, const char *value) {
    return scanner_expect(source, value, '[', "a list of rows");
}

static bool expect_row(const struct source *source, const char *value) {
    return scanner_expect(source, value, '[', "a row, which is a list");
}

maze_t *nested_rows_measure(const struct document *document, const char *rows, bool ragged) {
    const struct source *source = document->source;
    if (!expect_level(source, rows)) return NULL;
    bool layered = has_levels(rows);
    const char *level = layered ? scanner_item(rows, 0) : rows;
    if (!expect_level(source, level)) return NULL;
    size_t width = 0, height = 0;
    for (const char *row = level + 1; scanner_more(&row); height++) {
        if (!expect_row(source, row)) return NULL;
        if (height > 0 && !ragged) {
            row = scanner_after(row);
            continue;
        }
        size_t length = 0;
        for (row++; scanner_more(&row); row = scanner_after(row)) length++;
        width = MAX(width, length);
    }
    return document_make_maze(document, width, height, layered ? scanner_length(rows) : 1);
}

static bool read_level(const struct source *source, const char **cursor, const struct grid *grid, uint32_t z,
                       row_reader *read_row, void *user) {
    const char *level = *cursor;
    if (!expect_level(source, level)) return false;
    uint32_t y = 0;
    bool more;
    for (++*cursor; (more = scanner_more(cursor)) && y < grid->height; y++) {
        uint32_t length = grid_row_length(grid, y);
        if (!expect_row(source, *cursor) || !read_row(cursor, grid_row_start(grid, y, z), length, user) ||
            !context_work(source->context, length))
            return false;
    }
    return (!more && y == grid->height) ||
           source_fail(source, level, "This level has %zu rows, and the first has %u.", scanner_length(level),
                       grid->height);
}

bool nested_rows_read(const struct source *source, const char *rows, const struct grid *grid,
                      row_reader *read_row, void *user) {
    if (!has_levels(rows)) return read_level(source, &rows, grid, 0, read_row, user);
    const char *cursor = rows + 1;
    for (uint32_t z = 0; scanner_more(&cursor); z++)
        if (!read_level(source, &cursor, grid, z, read_row, user)) return false;
    return true;
}

const char *nested_rows_find(const char *rows, const struct grid *grid, cell_t cell) {
    maze_position at = grid_position(grid, cell);
    const char *level = has_levels(rows) ? scanner_item(rows, (size_t)at.z) : rows;
    assert(level);
    return scanner_item(scanner_item(level, (size_t)at.y), (size_t)at.x);
}
