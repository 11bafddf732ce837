#include "write/document/areas.h"

#include "write/document/members.h"
#include "write/tile_layout.h"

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

static bool holds_cell(const struct written_area *written, maze_position at) {
    cell_t cell = grid_cell(&written->maze->grid, at);
    return cell != NO_CELL && area_at(written->maze, cell) == written->area;
}

/* Whether all the cells that a tile lies in or between are the area's. */
static bool surrounds_tile(const struct written_area *written, maze_position tile) {
    int32_t wall = (int32_t)written->layout->wall, pitch = wall + (int32_t)written->layout->path;
    const int32_t columns[] = {(tile.x + pitch - wall) / pitch - 1, tile.x / pitch};
    const int32_t rows[] = {(tile.y + pitch - wall) / pitch - 1, tile.y / pitch};
    for (unsigned i = 0; i < 4; i++)
        if (!holds_cell(written, (maze_position){columns[i % 2], rows[i / 2], tile.z})) return false;
    return true;
}

static void write_tile_doorways(struct sink *sink, const struct written_area *written, cell_t cell,
                                maze_position at) {
    static const maze_position steps[] = {{0, -1, 0}, {1, 0, 0}, {0, 1, 0},
                                          {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    maze_position middle = tile_of_cell(written->layout, cell);
    port_set stairs = at.x == middle.x && at.y == middle.y ? area_doorways(written->maze, cell) : 0;
    for (unsigned port = 0; port < COUNT_OF(steps); port++) {
        maze_position next = {at.x + steps[port].x, at.y + steps[port].y, at.z + steps[port].z};
        if (next.z != at.z ? !(stairs & PORT_BIT(port))
                           : surrounds_tile(written, next) || tile_is_wall(written->layout, next))
            continue;
        sink_char(sink, '[');
        write_position(sink, &written->maze->grid, at, AS_ARRAY);
        write_position(sink, &written->maze->grid, next, AS_ARRAY);
        close_list(sink, ']');
        sink_char(sink, ',');
    }
}

/* A cell's tiles reach up to those of the cells to its east and south, and so may touch their doorways. */
static bool is_by_doorway(const struct written_area *written, cell_t cell) {
    const struct grid *grid = &written->maze->grid;
    port_set doorways = area_doorways(written->maze, cell);
    FOR_EACH_PORT (port, grid_exits(grid, cell) & (PORT_BIT(PORT_EAST) | PORT_BIT(PORT_SOUTH)))
        doorways |= area_doorways(written->maze, grid_neighbour(grid, cell, port));
    return doorways;
}

/* The end of the area's cells that share a row with number `begin`. */
static uint32_t end_of_row(const struct written_area *written, uint32_t begin) {
    const cell_t *cells = area_cells(written->maze, written->area);
    uint32_t end = begin, width = written->maze->grid.width;
    cell_t next_row = (cells[begin] / width + 1) * width;
    while (end < written->area->size && cells[end] < next_row) end++;
    return end;
}

/* Goes through the area's floor tiles in reading order. */
static void write_tiles(struct sink *sink, const struct written_area *written, bool only_doorways) {
    const cell_t *cells = area_cells(written->maze, written->area);
    int32_t pitch = (int32_t)(written->layout->path + written->layout->wall);
    for (uint32_t begin = 0, end; begin < written->area->size && !sink->failed; begin = end) {
        end = end_of_row(written, begin);
        for (int32_t down = 0; down < pitch; down++)
            for (uint32_t i = begin; i < end; i++) {
                if (only_doorways && !is_by_doorway(written, cells[i])) continue;
                maze_position at = tile_corner_of_cell(written->layout, cells[i]);
                at.y += down;
                for (int32_t across = 0; across < pitch; across++, at.x++) {
                    if (!surrounds_tile(written, at) || tile_is_wall(written->layout, at)) continue;
                    if (only_doorways)
                        write_tile_doorways(sink, written, cells[i], at);
                    else
                        write_position(sink, &written->maze->grid, at, AS_ARRAY);
                }
            }
    }
}

void write_area_doorways(struct sink *sink, const struct written_area *written) {
    const struct grid *grid = &written->maze->grid;
    const cell_t *cells = area_cells(written->maze, written->area);
    sink_char(sink, '[');
    if (is_in_cells(written)) {
        for (const cell_t *cell = cells; cell < cells + written->area->size; cell++)
            FOR_EACH_PORT (port, area_doorways(written->maze, *cell))
                write_cell_pair(sink, grid, *cell, grid_move(grid, *cell, port));
    } else {
        write_tiles(sink, written, true);
    }
    close_list(sink, ']');
}

void write_area_cells(struct sink *sink, const struct written_area *written) {
    const struct grid *grid = &written->maze->grid;
    const cell_t *cells = area_cells(written->maze, written->area);
    sink_char(sink, '[');
    if (is_in_cells(written)) {
        for (const cell_t *cell = cells; cell < cells + written->area->size; cell++)
            write_position(sink, grid, grid_position(grid, *cell), AS_ARRAY);
    } else {
        write_tiles(sink, written, false);
    }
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
