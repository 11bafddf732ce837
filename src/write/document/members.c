#include "write/document/members.h"

#include "write/document/areas.h"
#include "write/tile_layout.h"

enum { NUMBERS_AT_ONCE = 256 };

char *put_position(char *out, const struct grid *grid, maze_position at, enum position_form form) {
    if (form == AS_OBJECT) {
        out = put_decimal(put_text(out, "{\"x\":"), (uint32_t)at.x);
        out = put_decimal(put_text(out, ",\"y\":"), (uint32_t)at.y);
        out = put_decimal(put_text(out, ",\"z\":"), (uint32_t)at.z);
        return put_text(out, "}");
    }
    out = put_decimal(put_text(out, "["), (uint32_t)at.x);
    out = put_decimal(put_text(out, ","), (uint32_t)at.y);
    if (grid->levels > 1) out = put_decimal(put_text(out, ","), (uint32_t)at.z);
    return put_text(out, "]");
}

void write_position(struct sink *sink, const struct grid *grid, maze_position at, enum position_form form) {
    char *out = sink_reserve(sink, LONGEST_POSITION + 1);
    if (out) sink_commit(sink, put_text(put_position(out, grid, at, form), ","));
}

void write_cell_pair(struct sink *sink, const struct grid *grid, cell_t a, cell_t b) {
    char *out = sink_reserve(sink, 2 * LONGEST_POSITION + 4);
    if (!out) return;
    out = put_position(put_text(out, "["), grid, grid_position(grid, a), AS_ARRAY);
    out = put_position(put_text(out, ","), grid, grid_position(grid, b), AS_ARRAY);
    sink_commit(sink, put_text(out, "],"));
}

void member_count(struct sink *sink, const char *name, int64_t count) {
    member_name(sink, name);
    if (count < 0)
        sink_text(sink, "null");
    else
        sink_integer(sink, count);
}

void member_position(struct sink *sink, const char *name, const struct grid *grid, maze_position at,
                     enum position_form form) {
    member_name(sink, name);
    char *out = sink_reserve(sink, LONGEST_POSITION);
    if (out) sink_commit(sink, put_position(out, grid, at, form));
}

void member_cell(struct sink *sink, const char *name, const struct grid *grid, cell_t cell) {
    member_position(sink, name, grid, grid_position(grid, cell), AS_ARRAY);
}

void member_cells(struct sink *sink, const char *name, const struct grid *grid, const cell_t *cells,
                  size_t count) {
    member_name(sink, name);
    sink_char(sink, '[');
    for (size_t i = 0; i < count && !sink->failed; i++)
        write_position(sink, grid, grid_position(grid, cells[i]), AS_ARRAY);
    close_list(sink, ']');
}

void member_rows(struct sink *sink, const char *name, uint32_t height, uint32_t levels, row_writer *write_row,
                 void *user) {
    member_name(sink, name);
    if (levels > 1) sink_char(sink, '[');
    for (uint32_t z = 0; z < levels && !sink->failed; z++) {
        sink_text(sink, z ? ",[" : "[");
        for (uint32_t y = 0; y < height && !sink->failed; y++) {
            if (y) sink_char(sink, ',');
            sink_char(sink, '[');
            write_row(sink, y, z, user);
            close_list(sink, ']');
        }
        sink_char(sink, ']');
    }
    if (levels > 1) sink_char(sink, ']');
}

struct distance_rows {
    const struct grid *grid;
    const uint32_t *distances;
};

static void write_distance_row(struct sink *sink, uint32_t y, uint32_t z, void *user) {
    const struct distance_rows *rows = user;
    const uint32_t *distance = rows->distances + grid_row_start(rows->grid, y, z);
    for (const uint32_t *end = distance + grid_row_length(rows->grid, y); distance < end;) {
        const uint32_t *stop = distance + MIN(end - distance, NUMBERS_AT_ONCE);
        char *out = sink_reserve(sink, (size_t)(stop - distance) * sizeof "4294967295");
        if (!out) return;
        for (; distance < stop; distance++)
            out =
                put_text(*distance == UNREACHABLE ? put_text(out, "null") : put_decimal(out, *distance), ",");
        sink_commit(sink, out);
    }
}

void member_distances(struct sink *sink, const struct grid *grid, const uint32_t *distances) {
    member_rows(sink, "distances", grid->height, grid->levels, write_distance_row,
                &(struct distance_rows){grid, distances});
}

void members_of_origin(struct sink *sink, const maze_t *maze) {
    member_text(sink, "algo", maze->algo);
    member_text(sink, "seed", maze->seed);
    member_text(sink, "url", maze->url);
    if (maze->is_chunk) sink_format(sink, ",\"chunk\":[%d,%d]", maze->chunk_x, maze->chunk_y);
    reading_write(sink, &maze->reading);
    for (size_t i = 0; i < maze->warning_count; i++) {
        sink_text(sink, i ? "," : ",\"warnings\":[");
        sink_json_string(sink, maze->warnings[i]);
    }
    if (maze->warning_count) sink_char(sink, ']');
}

static maze_position place_of(const maze_t *maze, const struct tile_layout *layout, cell_t cell) {
    return layout ? tile_of_cell(layout, cell) : grid_position(&maze->grid, cell);
}

void members_of_marks(struct sink *sink, const maze_t *maze, const struct tile_layout *layout,
                      enum position_form ends) {
    const struct grid *grid = &maze->grid;
    member_position(sink, "start", grid, place_of(maze, layout, maze->start), ends);
    member_position(sink, "finish", grid, place_of(maze, layout, maze->finish), ends);
    if (maze->root != NO_CELL)
        member_position(sink, "root", grid, place_of(maze, layout, maze->root), AS_ARRAY);
    for (size_t i = 0; i < maze->item_count && !sink->failed; i++) {
        const struct item *item = &maze->items[i];
        sink_text(sink, i ? ",{\"type\":" : ",\"items\":[{\"type\":");
        sink_json_string(sink, item_type_names[item->type]);
        member_integer(sink, "id", item->id);
        member_position(sink, "at", grid, place_of(maze, layout, item->cell), AS_ARRAY);
        sink_char(sink, '}');
    }
    if (maze->item_count) sink_char(sink, ']');
    member_areas(sink, maze, layout);
}

void open_document(struct sink *sink, const maze_t *maze, enum position_form ends) {
    const struct grid *grid = &maze->grid;
    sink_text(sink, "{\"version\":");
    sink_integer(sink, document_version_for(grid));
    member_text(sink, "shape", grid->shape->name);
    member_integer(sink, "width", grid->width);
    member_integer(sink, "height", grid->height);
    member_integer(sink, "levels", grid->levels);
    member_text(sink, "wrap", wrap_names[grid->wrap]);
    member_boolean(sink, "directed", grid->directed);
    members_of_origin(sink, maze);
    members_of_marks(sink, maze, NULL, ends);
    if (grid->shape->is_patch) members_of_patch(sink, grid->layout);
}

void member_trace(struct sink *sink, const struct grid *grid, const struct trace *trace) {
    sink_format(sink, ",\"trace\":{\"from\":\"%s\",\"steps\":[", trace->from_open ? "open" : "closed");
    for (size_t i = 0; i < trace->count && !sink->failed; i++)
        write_cell_pair(sink, grid, trace->steps[i][0], trace->steps[i][1]);
    close_list(sink, ']');
    sink_char(sink, '}');
}

bool close_document(struct sink *sink, const struct view *view) {
    if (view->show & MAZE_SHOW_SOLUTION)
        member_cells(sink, "solution", view->grid, view->path.cells, view->path.count);
    if (view->distances) member_distances(sink, view->grid, view->distances);
    if (view->maze->trace) member_trace(sink, view->grid, view->maze->trace);
    sink_text(sink, "}\n");
    return !sink->failed;
}
