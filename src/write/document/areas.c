#include "write/document/areas.h"

#include "write/document/members.h"
#include "write/tile_layout.h"

typedef void place_visitor(void *user, maze_position at);
typedef void doorway_visitor(void *user, maze_position inside, maze_position outside);

/* A maze that keeps its own tiles has one for each cell. */
static bool is_in_cells(const struct written_area *written) {
    return !written->layout || written->layout->wall == 0;
}

struct cell_box written_area_box(const struct written_area *written) {
    struct cell_box box = written->area->box;
    if (is_in_cells(written)) return box;
    int32_t wall = (int32_t)written->layout->wall, pitch = wall + (int32_t)written->layout->path;
    return (struct cell_box){box.x * pitch + wall, box.y * pitch + wall, box.width * pitch - wall,
                             box.height * pitch - wall, box.z};
}

/* Whether the cell at `at` is in the area, and open to the next one there. */
static bool leads_within(const struct written_area *written, maze_position at, unsigned port) {
    const struct grid *grid = &written->maze->grid;
    cell_t cell = grid_cell(grid, at);
    return cell != NO_CELL && area_at(written->maze, cell) == written->area &&
           grid_exits(grid, cell) & (port_set)~area_doorways(written->maze, cell) & PORT_BIT(port);
}

/* One row of the tiles that begin with a cell's own, and reach up to the next cells' to the east and south.
 */
static void visit_tile_row(const struct written_area *written, cell_t cell, int32_t down,
                           place_visitor *visit, void *user) {
    const struct tile_layout *layout = written->layout;
    const struct cell_box *box = &written->area->box;
    maze_position at = grid_position(&written->maze->grid, cell), corner = tile_corner_of_cell(layout, cell);
    bool goes_east = at.x + 1 < box->x + box->width && leads_within(written, at, PORT_EAST);
    if (down >= (int32_t)layout->path) {
        if (at.y + 1 == box->y + box->height || !leads_within(written, at, PORT_SOUTH)) return;
        goes_east = goes_east && leads_within(written, (maze_position){at.x + 1, at.y, at.z}, PORT_SOUTH) &&
                    leads_within(written, (maze_position){at.x, at.y + 1, at.z}, PORT_EAST);
    }
    for (uint32_t across = 0; across < layout->path + (goes_east ? layout->wall : 0); across++)
        visit(user, (maze_position){corner.x + (int32_t)across, corner.y + down, corner.z});
}

/* The end of the area's cells that share a row with number `begin`. */
static uint32_t end_of_row(const struct written_area *written, uint32_t begin) {
    const cell_t *cells = area_cells(written->maze, written->area);
    uint32_t end = begin, width = written->maze->grid.width;
    cell_t next_row = (cells[begin] / width + 1) * width;
    while (end < written->area->size && cells[end] < next_row) end++;
    return end;
}

static void written_area_places(const struct written_area *written, place_visitor *visit, void *user) {
    const cell_t *cells = area_cells(written->maze, written->area);
    uint32_t size = written->area->size;
    if (is_in_cells(written)) {
        for (uint32_t i = 0; i < size; i++) visit(user, grid_position(&written->maze->grid, cells[i]));
        return;
    }
    for (uint32_t begin = 0, end; begin < size; begin = end) {
        end = end_of_row(written, begin);
        for (uint32_t down = 0; down < written->layout->path + written->layout->wall; down++)
            for (uint32_t i = begin; i < end; i++)
                visit_tile_row(written, cells[i], (int32_t)down, visit, user);
    }
}

/* The doorways from one row of a cell's own tiles. */
static void visit_tile_doorways(const struct written_area *written, cell_t cell, int32_t down,
                                doorway_visitor *visit, void *user) {
    const struct grid *grid = &written->maze->grid;
    port_set doorways = area_doorways(written->maze, cell);
    if (!doorways) return;
    maze_position corner = tile_corner_of_cell(written->layout, cell),
                  middle = tile_of_cell(written->layout, cell);
    int32_t last = (int32_t)written->layout->path - 1;
    for (int32_t across = 0; across <= last; across++) {
        maze_position at = {corner.x + across, corner.y + down, corner.z};
        bool has_stairs = at.x == middle.x && at.y == middle.y;
        const bool is_at_side[] = {down == 0,   across == last, down == last,
                                   across == 0, has_stairs,     has_stairs};
        FOR_EACH_PORT (port, doorways)
            if (port < COUNT_OF(is_at_side) && is_at_side[port])
                visit(user, at,
                      (maze_position){at.x + (port == PORT_EAST) - (port == PORT_WEST),
                                      at.y + (port == PORT_SOUTH) - (port == PORT_NORTH),
                                      at.z + (port == grid_port_up(grid)) - (port == grid_port_down(grid))});
    }
}

static void written_area_doorways(const struct written_area *written, doorway_visitor *visit, void *user) {
    const struct grid *grid = &written->maze->grid;
    const cell_t *cells = area_cells(written->maze, written->area);
    uint32_t size = written->area->size;
    if (is_in_cells(written)) {
        for (uint32_t i = 0; i < size; i++)
            FOR_EACH_PORT (port, area_doorways(written->maze, cells[i]))
                visit(user, grid_position(grid, cells[i]),
                      grid_position(grid, grid_move(grid, cells[i], port)));
        return;
    }
    for (uint32_t begin = 0, end; begin < size; begin = end) {
        end = end_of_row(written, begin);
        for (uint32_t down = 0; down < written->layout->path; down++)
            for (uint32_t i = begin; i < end; i++)
                visit_tile_doorways(written, cells[i], (int32_t)down, visit, user);
    }
}

struct json_list {
    struct sink *sink;
    const struct grid *grid;
};

static void write_place(void *user, maze_position at) {
    const struct json_list *list = user;
    write_position(list->sink, list->grid, at, AS_ARRAY);
}

static void write_doorway(void *user, maze_position inside, maze_position outside) {
    const struct json_list *list = user;
    sink_char(list->sink, '[');
    write_place(user, inside);
    write_place(user, outside);
    close_list(list->sink, ']');
    sink_char(list->sink, ',');
}

void write_area_doorways(struct sink *sink, const struct written_area *written) {
    sink_char(sink, '[');
    written_area_doorways(written, write_doorway, &(struct json_list){sink, &written->maze->grid});
    close_list(sink, ']');
}

void write_area_cells(struct sink *sink, const struct written_area *written) {
    sink_char(sink, '[');
    written_area_places(written, write_place, &(struct json_list){sink, &written->maze->grid});
    close_list(sink, ']');
}

static void write_area(struct sink *sink, const struct written_area *written) {
    const struct area *area = written->area;
    struct cell_box box = written_area_box(written);
    sink_text(sink, "{\"id\":");
    sink_integer(sink, area->id);
    member_text(sink, "role", area_role(written->maze, area));
    sink_format(sink, ",\"box\":[%d,%d,%d,%d]", box.x, box.y, box.width, box.height);
    if (written->maze->grid.levels > 1) member_integer(sink, "level", box.z);
    if (area->is_sealed) member_boolean(sink, "sealed", true);
    member_name(sink, "doorways");
    write_area_doorways(sink, written);
    if (!area_fills_box(area)) {
        member_name(sink, "cells");
        write_area_cells(sink, written);
    }
    sink_text(sink, "},");
}

void member_areas(struct sink *sink, const maze_t *maze, const struct tile_layout *layout) {
    if (!maze_area_count(maze)) return;
    sink_text(sink, ",\"areas\":[");
    for (size_t i = 0; i < maze->areas->count && !sink->failed; i++)
        write_area(sink, &(struct written_area){maze, &maze->areas->list[i], layout});
    close_list(sink, ']');
}
