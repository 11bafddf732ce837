/* The pieces that the JSON documents are written from. A document opens with its first member, and each
 * function here that writes a whole member puts the comma before it. */
#ifndef WRITE_DOCUMENT_MEMBERS_H
#define WRITE_DOCUMENT_MEMBERS_H

#include "solve/solver.h"
#include "write/format.h"

enum { DOCUMENT_VERSION = 2 }; /* the latest */

/* The earliest version that can hold the grid, so that older releases read all that they can. */
static inline unsigned document_version_for(const struct grid *grid) {
    return MAX(grid->shape->document_version, wrap_is_twisted(grid->wrap) ? 2 : 1);
}

/* polygons.c */
void members_of_patch(struct sink *sink, const struct layout *layout);

/* [x,y] or {"x":x,"y":y,"z":z} */
enum position_form { AS_ARRAY, AS_OBJECT };
enum { LONGEST_POSITION = 48 };

/* Returns the end of what it wrote. */
char *put_position(char *out, const struct grid *grid, maze_position at, enum position_form form);

/* Lists are written with a comma after every item. This takes the last one back, which a sink allows
 * because it never hands on what was committed until more room is asked for. */
static inline void close_list(struct sink *sink, char bracket) {
    if (sink->size && sink->data[sink->size - 1] == ',')
        sink->data[sink->size - 1] = bracket;
    else
        sink_char(sink, bracket);
}

/* As an item of a list, with its comma. */
void write_position(struct sink *sink, const struct grid *grid, maze_position at, enum position_form form);
void write_cell_pair(struct sink *sink, const struct grid *grid, cell_t a, cell_t b);

/* These are inline so that a literal name costs a store or two. */
static inline void member_name(struct sink *sink, const char *name) {
    char *out = sink_reserve(sink, strlen(name) + 4);
    if (out) sink_commit(sink, put_text(put_text(put_text(out, ",\""), name), "\":"));
}

static inline void member_integer(struct sink *sink, const char *name, int64_t value) {
    member_name(sink, name);
    sink_integer(sink, value);
}

static inline void member_boolean(struct sink *sink, const char *name, bool value) {
    member_name(sink, name);
    sink_text(sink, value ? "true" : "false");
}

/* Nothing for NULL. */
static inline void member_text(struct sink *sink, const char *name, const char *text) {
    if (!text) return;
    member_name(sink, name);
    sink_json_string(sink, text);
}

/* A negative count is null. */
void member_count(struct sink *sink, const char *name, int64_t count);
void member_position(struct sink *sink, const char *name, const struct grid *grid, maze_position at,
                     enum position_form form);
void member_cell(struct sink *sink, const char *name, const struct grid *grid, cell_t cell);
void member_cells(struct sink *sink, const char *name, const struct grid *grid, const cell_t *cells,
                  size_t count);
void member_distances(struct sink *sink, const struct grid *grid, const uint32_t *distances);
void member_trace(struct sink *sink, const struct grid *grid, const struct trace *trace);

/* `algo`, `seed`, `url`, `chunk`, `read` and `warnings`, where the maze has them. */
void members_of_origin(struct sink *sink, const maze_t *maze);

struct tile_layout;
/* `start`, `finish`, `root` and `items`: in tiles, or in cells if `layout` is NULL. */
void members_of_marks(struct sink *sink, const maze_t *maze, const struct tile_layout *layout,
                      enum position_form ends);

/* What json, forest and rooms begin and end with. */
void open_document(struct sink *sink, const maze_t *maze, enum position_form ends);
bool close_document(struct sink *sink, const struct view *view);

/* Writes row y of level z, with no brackets, as items of a list. */
typedef void row_writer(struct sink *sink, uint32_t y, uint32_t z, void *user);
/* An array of rows, or with levels an array of those. */
void member_rows(struct sink *sink, const char *name, uint32_t height, uint32_t levels, row_writer *write_row,
                 void *user);

/* The replies of /solve, /verify and /analyze. `show` holds MAZE_SHOW_ bits. */
bool document_write_solution(struct sink *sink, const maze_solution *solution, unsigned show);
bool document_write_replay(struct sink *sink, const maze_replay *replay);
bool document_write_analysis(struct sink *sink, const maze_analysis *analysis, unsigned show);
/* A row from maze_rows_next as one line. */
void document_write_row(struct sink *sink, const uint16_t *row, uint32_t width);

#endif
