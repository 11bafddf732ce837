/* Writes `tiles`: rows of 1 for wall and 0 for floor, with every position in tiles. */
#include "write/document/tiled.h"

#include <assert.h>

enum { TILES_AT_ONCE = 4096 };

void write_tile_row(struct sink *sink, const uint8_t *walls, uint32_t count, unsigned wall, unsigned floor) {
    const char texts[2][2] = {{(char)('0' + floor), ','}, {(char)('0' + wall), ','}};
    for (const uint8_t *end = walls + count; walls < end;) {
        const uint8_t *stop = walls + MIN(end - walls, TILES_AT_ONCE);
        char *out = sink_reserve(sink, 2 * (size_t)(stop - walls));
        if (!out) return;
        for (; walls < stop; walls++, out += 2) memcpy(out, texts[*walls], 2);
        sink_commit(sink, out);
    }
}

static void write_row(struct sink *sink, uint32_t y, uint32_t z, void *user) {
    struct tile_layout *layout = user;
    write_tile_row(sink, tile_row(layout, y, z), layout->width, 1, 0);
}

/* Lists the lower tile of each stair. */
static void member_stairs(struct sink *sink, const struct tile_layout *layout) {
    const struct grid *grid = layout->view->grid;
    sink_text(sink, ",\"stairs\":[");
    for (cell_t cell = 0; cell < grid->count && !sink->failed; cell++)
        if (grid->open[cell] & PORT_BIT(grid_port_up(grid)))
            write_position(sink, grid, tile_of_cell(layout, cell), AS_ARRAY);
    close_list(sink, ']');
}

/* The tiles after one cell's, up to and including the next one's. */
static void write_stride(struct sink *sink, const struct tile_layout *layout, cell_t from, cell_t to) {
    const struct grid *grid = layout->view->grid;
    int32_t width = (int32_t)layout->width, height = (int32_t)layout->height;
    maze_position at = tile_of_cell(layout, from), goal = tile_of_cell(layout, to);
    int port = grid_port_toward(grid, from, to);
    assert(port >= 0);
    do {
        at.x += (port == PORT_EAST) - (port == PORT_WEST);
        at.y += (port == PORT_SOUTH) - (port == PORT_NORTH);
        at = (maze_position){at.x < 0 ? width - 1 : at.x % width, at.y < 0 ? height - 1 : at.y % height,
                             goal.z};
        write_position(sink, grid, at, AS_ARRAY);
    } while (at.x != goal.x || at.y != goal.y);
}

static void member_solution(struct sink *sink, const struct tile_layout *layout) {
    struct path path = layout->view->path;
    sink_text(sink, ",\"solution\":[");
    if (path.count) write_position(sink, layout->view->grid, tile_of_cell(layout, path.cells[0]), AS_ARRAY);
    for (size_t i = 1; i < path.count && !sink->failed; i++)
        write_stride(sink, layout, path.cells[i - 1], path.cells[i]);
    close_list(sink, ']');
}

static bool write_tiles(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    struct tile_layout layout;
    if (!tile_layout_init(&layout, view)) return false;
    sink_text(sink, "{\"version\":");
    sink_integer(sink, document_version_for(grid));
    member_integer(sink, "width", layout.width);
    member_integer(sink, "height", layout.height);
    if (grid->levels > 1) member_integer(sink, "levels", grid->levels);
    if (grid->wrap != MAZE_WRAP_NONE) member_text(sink, "wrap", wrap_names[grid->wrap]);
    members_of_origin(sink, view->maze);
    members_of_marks(sink, view->maze, &layout, AS_ARRAY);
    member_rows(sink, "tiles", layout.height, grid->levels, write_row, &layout);
    if (grid->levels > 1) member_stairs(sink, &layout);
    if (view->show & MAZE_SHOW_SOLUTION) member_solution(sink, &layout);
    sink_text(sink, "}\n");
    tile_layout_release(&layout);
    return !sink->failed;
}

const struct format format_tiles = {
    .name = "tiles",
    .summary = "A tile map for games: rows of 1 for wall and 0 for floor.",
    .takes = WORDS("tiling"),
    JSON_FILE,
    .holds = TRAIT_LEVELS | TRAIT_WRAP,
    .shows = MAZE_SHOW_SOLUTION,
    .write = write_tiles,
};
