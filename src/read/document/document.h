/* What the readers of the JSON family share. */
#ifndef READ_DOCUMENT_DOCUMENT_H
#define READ_DOCUMENT_DOCUMENT_H

#include "read/document/scanner.h"
#include "read/reader.h"

/* The members that some kind of document has. Others are passed over. The first five hold the cells, "maze"
 * is another name for "grid", and "cells" and "thickness" give away the drawings, which are not read. */
// clang-format off
#define DOCUMENT_MEMBERS(X) \
    X(GRID, grid) X(EDGES, edges) X(ROOMS, rooms) X(TILES, tiles) X(LAYERS, layers) \
    X(VERSION, version) X(SHAPE, shape) X(WIDTH, width) X(HEIGHT, height) X(LEVELS, levels) \
    X(WRAP, wrap) X(DIRECTED, directed) X(ALGO, algo) X(SEED, seed) X(CHUNK, chunk) \
    X(START, start) X(FINISH, finish) X(ROOT, root) X(ITEMS, items) X(BITS, bits) \
    X(NODES, nodes) X(OPENINGS, openings) X(UNDER_NS, under_ns) X(UNDER_EW, under_ew) X(STAIRS, stairs) \
    X(AREAS, areas) X(MAZE, maze) X(CELLS, cells) X(THICKNESS, thickness) \
    X(POLYGONS, polygons) X(ROW_LENGTHS, row_lengths)
// clang-format on

#define MEMBER_ID(id, name) MEMBER_##id,
enum member { DOCUMENT_MEMBERS(MEMBER_ID) MEMBER_COUNT };
extern const char *const member_names[]; /* ends with NULL */

struct document {
    const struct source *source;
    const void *const *text_readers; /* for rows that are strings */
    const maze_options *options;     /* for its legend and ends; NULL for none */
    const char *value;
    const char *members[MEMBER_COUNT];
    struct grid_size size; /* as the head gives it, with 0 for a count that it does not */
    bool directed;
};

/* head.c: what stands beside the cells. */

bool document_read_head(struct document *document);
/* A grid of the size that the cells turned out to have, which the head must not contradict. */
maze_t *document_make_maze(const struct document *document, size_t width, size_t height, size_t levels);
/* Once the cells are known: the seed, the ends and the items. */
bool document_read_marks(const struct document *document, maze_t *maze);

/* patch.c: the size gives the shape, the levels and the wrap. */
maze_t *document_make_patch_maze(const struct document *document, struct grid_size size);

/* position.c */

struct cell_name {
    char text[40];
};
struct cell_name name_position(const struct grid *grid, maze_position at);
/* [x, y], [x, y, z] or {"x", "y", "z"}. Returns the end of the value, or NULL. */
const char *position_read(const struct source *source, const char *value, maze_position *at);
/* From the values of x, y and z within `value`. */
bool position_from_parts(const struct source *source, const char *value, const char *const parts[3],
                         maze_position *at);
/* Each fails, blaming `value`, unless a cell is at the position. */
bool position_require(const struct source *source, const char *value, const struct grid *grid,
                      maze_position at, cell_t *cell);
bool cell_read(const struct source *source, const char *value, const struct grid *grid, cell_t *cell);

/* soundness.c: what the rest of the program relies on. Each reader marks holes and opens sides as it finds
 * them, then calls the first three in this order. */

/* A failure here has no line yet, and gives the cell to blame. */
bool holes_settle(struct grid *grid);
bool tunnels_check(struct grid *grid, cell_t *culprit);
bool passages_check(const struct grid *grid, cell_t *culprit);
bool items_check(const maze_t *maze, size_t *culprit);

/* The readers of the cells. Each gives a maze with no marks yet. */
maze_t *document_read_grid(const struct document *document);
maze_t *document_read_graph(const struct document *document);
maze_t *document_read_tiles(const struct document *document);

/* walled.c: cells that are objects with a flag for each wall. The maze has the ends that the
 * document gives. */
bool walled_cells_are_at(const struct source *source, const char *list);
maze_t *document_read_walled(const struct document *document, const char *cells);

/* rows.c: an array of rows, or of levels of rows. */

/* How many arrays are round the first cell or tile in `rows`, 2 or 3, and whether it is a number. */
unsigned nested_rows_depth(const char *rows, bool *numbers);
/* Reads the row at the cursor into `length` cells, and moves past its end. */
typedef bool row_reader(const char **cursor, cell_t first, uint32_t length, void *user);
/* With `ragged`, the longest row sets the width; else the first does. */
maze_t *nested_rows_measure(const struct document *document, const char *rows, bool ragged);
bool nested_rows_read(const struct source *source, const char *rows, const struct grid *grid,
                      row_reader *read_row, void *user);
/* The value that stands for a cell. */
const char *nested_rows_find(const char *rows, const struct grid *grid, cell_t cell);

/* tiles_read.c: what every kind of tile map needs. */

/* With the walls marked as holes, joins every floor tile to those beside it. */
bool tiles_join(maze_t *maze);
/* Joins a floor tile to the one above or below. Fails, blaming `value`, if none is there. */
bool tiles_add_stair(const struct source *source, const char *value, struct grid *grid, cell_t cell,
                     unsigned port);

/* Where a document gives no ends, the gaps in its outer wall stand in. Takes NULL. */
maze_t *with_gaps_as_ends(maze_t *maze);

/* informal.c */

/* 0 for a name of the start, 1 for one of the finish, and -1 for any other. */
int end_named(const char *name);
bool looks_like_an_end(const char *name);
/* Makes the cell end 0 or 1, as one that was given by its position. */
void give_end(maze_t *maze, size_t end, cell_t cell);
/* Gives the maze those ends that the document has. */
bool informal_read_ends(const struct document *document, maze_t *maze);
/* Reads rows of any symbols by the rule for tile maps. */
maze_t *informal_read_lists(const struct document *document, const char *rows);
/* The longest member that could hold the cells, whatever its name; else NULL. */
const char *informal_find_cells(const struct document *document);
/* The values of the start and the finish, by those names or by their usual others. `maze`, unless it is NULL,
 * is warned of near misses. */
bool informal_find_ends(const struct document *document, maze_t *maze, const char *ends[2]);
/* Reads the strings as the lines of a text file. The maze has its ends. */
maze_t *informal_read_strings(const struct document *document, const char *rows);
/* If the text is a row to a line, as a stream is, points the source at a copy that is one array. */
bool informal_join_lines(struct source *source, const char *first, char **copy);

/* Each gives a maze with its marks: from any kind of JSON document, and from a Tiled map. */
maze_t *json_read_value(const struct source *source, const char *value, const void *const *text_readers,
                        const maze_options *options);
maze_t *tmj_read(const struct source *source, const maze_options *options, const char *value);

#endif
