/* Reads rows of 0 and 1 as a cell for each floor tile, with the walls as holes. */
#include "read/tiles.h"

#include "read/document/document.h"

struct tile_rows {
    const struct source *source;
    struct grid *grid;
};

bool tiles_join(maze_t *maze) {
    struct grid *grid = &maze->grid;
    maze->is_tiles = true;
    if (!holes_settle(grid)) return false;
    port_set level = (port_set)~grid_stairs(grid);
    for (cell_t cell = 0; cell < grid->count; cell++) grid->open[cell] |= grid->ports[cell] & level;
    return true;
}

bool tiles_add_stair(const struct source *source, const char *value, struct grid *grid, cell_t cell,
                     unsigned port) {
    if (!(grid->ports[cell] & PORT_BIT(port)))
        return source_fail(source, value, "The stair at %s has no floor to go %s to.",
                           name_position(grid, grid_position(grid, cell)).text, grid_port_name(grid, port));
    grid_link(grid, cell, port);
    return true;
}

/* A short row ends in floor. */
static bool read_row(const char **cursor, cell_t first, uint32_t length, void *user) {
    const struct tile_rows *reader = user;
    const char *row = *cursor, *at = row + 1;
    for (uint32_t x = 0; scanner_more(&at); x++) {
        struct decimal tile;
        const char *end = decimal_read(at, &tile);
        if (!end || !tile.is_whole || (uint64_t)tile.floor > 1)
            return scanner_refuse(
                reader->source, at,
                "0 for floor or 1 for wall (cells as bits need a \"bits\" legend beside the \"grid\")");
        if (x == length)
            return source_fail(reader->source, row, "This row has %zu tiles, and the first level is %u wide.",
                               scanner_length(row), length);
        reader->grid->open[first + x] = (port_set)(tile.floor * CELL_HOLE);
        at = end;
    }
    *cursor = at;
    return true;
}

static bool read_stairs(const struct source *source, const char *stairs, struct grid *grid) {
    if (!scanner_expect(source, stairs, '[', "a list of positions")) return false;
    for (const char *stair = stairs + 1; scanner_more(&stair); stair = scanner_after(stair)) {
        cell_t foot = NO_CELL;
        if (!cell_read(source, stair, grid, &foot) ||
            !tiles_add_stair(source, stair, grid, foot, grid_port_up(grid)))
            return false;
    }
    return true;
}

maze_t *document_read_tiles(const struct document *document) {
    const struct source *source = document->source;
    const char *rows = document->members[MEMBER_TILES], *stairs = document->members[MEMBER_STAIRS];
    if (!document->size.shape->is_square) {
        scanner_refuse(source, document->members[MEMBER_SHAPE], "square, as tiles are");
        return NULL;
    }
    maze_t *maze = nested_rows_measure(document, rows, true);
    if (!maze) return NULL;
    struct tile_rows reader = {source, &maze->grid};
    bool read = nested_rows_read(source, rows, &maze->grid, read_row, &reader) &&
                (tiles_join(maze) || source_blame(source, rows)) &&
                (!stairs || read_stairs(source, stairs, &maze->grid));
    return read ? maze : NULL;
}

maze_t *with_gaps_as_ends(maze_t *maze) {
    if (!maze || maze->is_chunk || (maze->start != NO_CELL && maze->finish != NO_CELL)) return maze;
    if (!maze->is_tiles) return open_sides_make_ends(maze) ? maze : NULL;
    return !grid_is_flat_square(&maze->grid) || tile_maze_use_gaps(maze) ? maze : NULL;
}
