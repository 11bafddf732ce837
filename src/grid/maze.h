/* A maze: a grid, and what a document says beside it. */
#ifndef GRID_MAZE_H
#define GRID_MAZE_H

#include "grid/grid.h"

struct item {
    maze_item_type type;
    uint32_t id;
    cell_t cell;
};

static inline bool item_is_of_lock(const struct item *item) {
    return item->type == MAZE_ITEM_KEY || item->type == MAZE_ITEM_DOOR;
}

enum { ITEM_TYPES = MAZE_ITEM_SPAWN + 1 };
extern const char *const item_type_names[]; /* by maze_item_type; ends with NULL */

/* The walls that were toggled, in order. A tunnel is the step between its two ends. */
struct trace {
    maze_context *context;
    bool from_open;
    cell_t (*steps)[2];
    size_t count, capacity;
};

/* How an end of a maze that was read came to be where it is, from the least sure to the most. */
enum end_source { END_GUESSED, END_MIDDLE, END_GAP, END_MARK, END_GIVEN };

enum tile_role { TILE_WALL, TILE_FLOOR, TILE_START, TILE_FINISH, TILE_ROLES };
extern const char *const tile_role_names[]; /* ends with NULL */

enum { SYMBOL_SIZE = 32 };

/* What stands for each role in a tile map. Empty where nothing does. */
struct legend {
    char symbols[TILE_ROLES][SYMBOL_SIZE];
};

/* How a file was understood. */
struct reading {
    const char *as; /* a reader's name, or "pixels"; NULL for a maze that was made */
    enum end_source start, finish;
    struct legend legend;
    const struct reading *b; /* of the second of two combined files, or NULL; lent by whoever sets it */
};

struct maze {
    struct grid grid;
    cell_t start, finish, root; /* NO_CELL until chosen; a maze given to a caller has both ends */
    cell_t *goals;              /* where a file marks several finishes; the nearest is the finish */
    size_t goal_count;

    const char *algo, *seed; /* the maze's own copies, or NULL where unknown */
    const char *url;         /* lent by whoever sets it, or NULL */

    struct item *items;
    size_t item_count, item_capacity;
    struct areas *areas; /* NULL unless it has rooms: see areas.h */
    char **warnings;
    size_t warning_count, warning_capacity;

    bool is_tiles; /* read from tiles: a cell is a floor tile, and the walls are holes */
    bool is_chunk;
    int32_t chunk_x, chunk_y;
    struct reading reading;
    struct trace *trace;
    struct source_picture *picture; /* see grid/picture.h */
    uint32_t revision; /* counts the changes, so that a solution can tell whether it is out of date */
};

/* Every wall closed, and no ends. The seed is for a shape that draws its cells by chance. */
maze_t *maze_new_seeded(maze_context *context, const struct grid_size *size, const char *seed);
maze_t *maze_new_on(struct layout *layout);
maze_t *maze_new(maze_context *context, const struct grid_size *size);
bool maze_add_item(maze_t *maze, maze_item_type type, uint32_t id, cell_t cell);
/* The text may quote raw input, as in context_fail. A warning that is there already is not repeated. */
bool maze_warn(maze_t *maze, const char *format, ...) PRINTF_LIKE(2, 3);

struct sink;
/* The member "read" of a JSON object, after a comma. Nothing, for a maze that was made. */
void reading_write(struct sink *sink, const struct reading *reading);

/* Asserts the grid's invariants, and that the ends and items lie on cells. */
void maze_validate(const maze_t *maze);
/* For when the passages change, so that the picture would no longer show them. */
void maze_forget_picture(maze_t *maze);
/* For when they change in a way that the trace does not record. */
void maze_forget_trace(maze_t *maze);

static inline maze_context *maze_context_of(const maze_t *maze) {
    return maze->grid.context;
}

/* A failure is left in the context, so that inner loops need not look. */
void trace_append(struct trace *trace, cell_t a, cell_t b);

static inline void trace_step(struct trace *trace, cell_t a, cell_t b) {
    if (UNLIKELY(trace)) trace_append(trace, a, b);
}

#endif
