/* Writes what solving and measuring found. */
#include "write/document/members.h"

#include "grid/picture.h"
#include "solve/replay.h"

#include <assert.h>

static void member_moves(struct sink *sink, const struct grid *grid, struct path path) {
    sink_text(sink, ",\"moves\":[");
    for (size_t i = 1; i < path.count && !sink->failed; i++) {
        int port = grid_port_toward(grid, path.cells[i - 1], path.cells[i]);
        assert(port >= 0);
        sink_char(sink, '"');
        sink_text(sink, grid_port_name(grid, (unsigned)port));
        sink_text(sink, "\",");
    }
    close_list(sink, ']');
}

static bool close_reply(struct sink *sink, const maze_t *maze, unsigned show) {
    members_of_origin(sink, maze);
    if (show & MAZE_SHOW_DISTANCES) {
        uint32_t *distances = grid_distances(&maze->grid, maze->start);
        if (!distances) return false;
        member_distances(sink, &maze->grid, distances);
        context_release(maze_context_of(maze), distances);
    }
    sink_text(sink, "}\n");
    return !sink->failed;
}

/* The way in the picture that the maze was read from, by the points at which it turns. */
static void member_pixels(struct sink *sink, const char *name, const maze_t *maze, struct path path) {
    member_name(sink, name);
    sink_char(sink, '[');
    for (size_t i = 0; i < path.count; i = picture_next_turn(maze, path, i))
        write_position(sink, &maze->grid, picture_pixel(maze->picture, picture_point(maze, path.cells[i])),
                       AS_ARRAY);
    close_list(sink, ']');
}

/* With no cells, the positions are pixels, and so is the length. */
static bool write_traced_way(struct sink *sink, const maze_t *maze, unsigned show) {
    const struct point *way = maze->picture->way;
    cell_t *cells = context_alloc(sink->context, maze->grid.count, sizeof *cells);
    if (!cells || (show & MAZE_SHOW_DISTANCES && !maze_check_has_cells(maze))) return false;
    double length = 0;
    for (cell_t cell = 0; cell < maze->grid.count; cell++) {
        cells[cell] = cell;
        length += point_length(point_minus(way[cell], way[cell - (cell > 0)]));
    }
    member_position(sink, "start", &maze->grid, picture_pixel(maze->picture, way[maze->start]), AS_ARRAY);
    member_position(sink, "finish", &maze->grid, picture_pixel(maze->picture, way[maze->finish]), AS_ARRAY);
    member_boolean(sink, "solved", true);
    member_count(sink, "length", lround(length));
    sink_text(sink, ",\"path\":[],\"moves\":[],\"visited\":0");
    member_pixels(sink, "pixels", maze, (struct path){.cells = cells, .count = maze->grid.count});
    context_release(sink->context, cells);
    return close_reply(sink, maze, show);
}

bool document_write_solution(struct sink *sink, const maze_solution *solution, unsigned show) {
    const maze_t *maze = solution->maze;
    const struct grid *grid = &maze->grid;
    sink_text(sink, "{\"solver\":");
    sink_json_string(sink, solution->solver);
    if (maze_is_pixels(maze)) return write_traced_way(sink, maze, show);
    member_cell(sink, "start", grid, maze->start);
    member_cell(sink, "finish", grid, maze->finish);
    member_boolean(sink, "solved", solution->path.count > 0);
    member_count(sink, "length", (int64_t)solution->path.count - 1);
    member_cells(sink, "path", grid, solution->path.cells, solution->path.count);
    member_moves(sink, grid, solution->path);
    if (maze->picture) member_pixels(sink, "pixels", maze, solution->path);
    member_integer(sink, "visited", solution->visited);
    if (solution->walk.count) member_cells(sink, "walk", grid, solution->walk.cells, solution->walk.count);
    if (solution->searched.cells)
        member_cells(sink, "searched", grid, solution->searched.cells, solution->searched.count);
    member_text(sink, "stopped", solution->stopped);
    return close_reply(sink, maze, show);
}

bool document_write_replay(struct sink *sink, const maze_replay *replay) {
    const char *illegal = maze_replay_illegal(replay);
    sink_text(sink, illegal ? "{\"valid\":false" : "{\"valid\":true");
    member_boolean(sink, "finished", maze_replay_finished(replay));
    member_integer(sink, "steps", (int64_t)replay->steps);
    member_cell(sink, "at", &replay->maze->grid, replay->at);
    sink_text(sink, ",\"held\":[");
    for (size_t i = 0; i < replay->held_count; i++) {
        sink_integer(sink, replay->held[i]);
        sink_char(sink, ',');
    }
    close_list(sink, ']');
    member_integer(sink, "treasures", replay->treasures);
    member_count(sink, "par", replay->par);
    if (illegal) {
        sink_format(sink, ",\"illegal\":{\"index\":%zu", replay->steps);
        member_text(sink, "reason", illegal);
        sink_char(sink, '}');
    }
    return close_reply(sink, replay->maze, 0);
}

bool document_write_analysis(struct sink *sink, const maze_analysis *analysis, unsigned show) {
    const maze_t *maze = analysis->maze;
    const struct grid *grid = &maze->grid;
    sink_text(sink, "{\"cells\":");
    sink_integer(sink, analysis->cells);
    member_integer(sink, "passages", analysis->passages);
    member_integer(sink, "components", analysis->components);
    member_integer(sink, "loops", analysis->loops);
    member_boolean(sink, "perfect", analysis->perfect);
    member_cells(sink, "dead_ends", grid, analysis->dead_ends, analysis->dead_end_count);
    member_integer(sink, "junctions", analysis->junctions);
    member_cell(sink, "start", grid, maze->start);
    member_cell(sink, "finish", grid, maze->finish);
    member_cell(sink, "farthest", grid, analysis->farthest);
    sink_text(sink, ",\"longest_path\":{\"length\":");
    sink_integer(sink, (int64_t)analysis->longest.count - 1);
    member_cells(sink, "path", grid, analysis->longest.cells, analysis->longest.count);
    member_boolean(sink, "exact", analysis->longest_is_exact);
    sink_char(sink, '}');
    member_count(sink, "solution_length", analysis->solution_length);
    member_integer(sink, "difficulty", (int64_t)analysis->difficulty);
    return close_reply(sink, maze, show);
}
