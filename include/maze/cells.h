/* Looking at a maze: its size, cells, passages, ends, items and rooms. */
#ifndef MAZE_CELLS_H
#define MAZE_CELLS_H

#include <maze/context.h>

typedef struct maze maze_t;

/* From 0: x to the east, y to the south, z upward. On a polar grid y is the ring and x runs clockwise. */
typedef struct maze_position {
    int32_t x, y, z;
} maze_position;

typedef enum maze_wrap {
    MAZE_WRAP_NONE,
    MAZE_WRAP_X,
    MAZE_WRAP_Y,
    MAZE_WRAP_BOTH,
    MAZE_WRAP_MOBIUS, /* the east edge meets the west upside down */
    MAZE_WRAP_KLEIN,  /* that, and the north edge meets the south */
} maze_wrap;

typedef enum maze_item_type {
    MAZE_ITEM_KEY,
    MAZE_ITEM_DOOR,
    MAZE_ITEM_TREASURE,
    MAZE_ITEM_SPAWN
} maze_item_type;

typedef struct maze_item {
    maze_item_type type;
    uint32_t id; /* from 0 within each type; key i opens door i */
    maze_position at;
} maze_item;

/* A room. */
typedef struct maze_area {
    uint32_t id;
    const char *role; /* "start", "finish", "room", or its own from a mask or a file; lasts until maze_free */
    maze_position corner; /* of the smallest box round it: its least x and y, and its level */
    int32_t width, height;
    uint32_t cell_count;
    bool is_sealed; /* its ways in were drawn, and no change opens another */
} maze_area;

/* The most exits that a cell can have. */
#define MAZE_MOST_EXITS 12

/* One way out of a cell. Through a tunnel, `to` is its far end. */
typedef struct maze_exit {
    const char *direction;
    maze_position to;
} maze_exit;

/* The value of the option `shape`, such as "square". */
MAZE_API const char *maze_shape_name(const maze_t *maze);
/* The longest row, the number of rows or rings, and the number of levels. */
MAZE_API maze_position maze_size(const maze_t *maze);
/* Positions in row y, holes included; 0 where there is no such row. */
MAZE_API int32_t maze_row_length(const maze_t *maze, int32_t y);
/* False for a hole and for a position off the grid. */
MAZE_API bool maze_cell_exists(const maze_t *maze, maze_position at);
/* Fills `exits` with the ways in which one may leave the cell for another, and returns how many. */
MAZE_API size_t maze_cell_exits(const maze_t *maze, maze_position at, maze_exit exits[MAZE_MOST_EXITS]);

/* Opens or closes, both ways, the wall between a cell and its neighbour in a direction such as "north". */
MAZE_API bool maze_wall_set(maze_t *maze, maze_position at, const char *direction, bool open);

MAZE_API maze_position maze_start(const maze_t *maze);
MAZE_API maze_position maze_finish(const maze_t *maze);
/* The seed that made the maze, or NULL if it is not known. It lasts until maze_free. */
MAZE_API const char *maze_seed(const maze_t *maze);

/* Copies item number `index`; false past the last. */
MAZE_API bool maze_item_get(const maze_t *maze, size_t index, maze_item *item);
/* Copies area number `index`; false past the last. */
MAZE_API bool maze_area_get(const maze_t *maze, size_t index, maze_area *area);
/* The number of the area that holds a cell, or -1. An exit to a cell with another number is a doorway. */
MAZE_API int64_t maze_area_index(const maze_t *maze, maze_position at);
/* Warning number `index`; NULL past the last. */
MAZE_API const char *maze_warning_get(const maze_t *maze, size_t index);

/* Gives the maze's memory back before its context is freed. Takes NULL. */
MAZE_API void maze_free(maze_t *maze);

#endif
