/* Areas: the rooms of a maze. Each is a set of cells on one level, and no cell is in two.
 *
 * Only the cells are stored. An area's doorways, and whether it holds an end, are worked out when they are
 * asked for, so no later change to the maze can leave them out of date. */
#ifndef GRID_AREAS_H
#define GRID_AREAS_H

#include "grid/maze.h"
#include "option/values.h"

enum { ROLE_SIZE = 32 };

struct area {
    uint32_t id;
    char own_role[ROLE_SIZE]; /* from a mask or a file; empty where the ends decide */
    bool is_sealed;           /* it has all its doorways, and no stage may open another */
    struct cell_box box;      /* the smallest round its cells */
    uint32_t first, size;     /* its part of `cells` */
};

struct areas {
    struct area *list;
    size_t count, capacity;
    cell_t *cells;     /* area after area, each in reading order */
    uint32_t *numbers; /* per position: 1 + its area's place in the list, or 0 */
    size_t cell_count;
    bool any_sealed;
};

/* Adds an area with the id, role and seal of `like`, and leaves the walls alone. The cells may come in any
 * order, and twice. There must be at least one, all on one level and none in another area. */
bool maze_add_area(maze_t *maze, struct area like, const cell_t *cells, uint32_t count);
void maze_forget_areas(maze_t *maze);

static inline size_t maze_area_count(const maze_t *maze) {
    return maze->areas ? maze->areas->count : 0;
}

/* NULL for a cell that is in none. */
static inline const struct area *area_at(const maze_t *maze, cell_t cell) {
    const struct areas *areas = maze->areas;
    return areas && areas->numbers[cell] ? &areas->list[areas->numbers[cell] - 1] : NULL;
}

static inline const cell_t *area_cells(const maze_t *maze, const struct area *area) {
    return maze->areas->cells + area->first;
}

static inline bool area_fills_box(const struct area *area) {
    return area->size == (uint64_t)area->box.width * (uint64_t)area->box.height;
}

/* Its own role, or else "start", "finish" or "room". */
const char *area_role(const maze_t *maze, const struct area *area);
/* Keeps any role but those three. It must be shorter than ROLE_SIZE. */
void area_set_role(struct area *area, const char *role);
/* The cell nearest its middle. */
cell_t area_middle(const maze_t *maze, const struct area *area);
/* The ports of an area's cell with a passage, either way, to a cell outside that area. */
port_set area_doorways(const maze_t *maze, cell_t cell);

/* Whether the wall between two neighbours bounds a sealed area, and so must stay as it is. */
static inline bool wall_is_sealed(const maze_t *maze, cell_t a, cell_t b) {
    if (!maze->areas || !maze->areas->any_sealed) return false;
    const struct area *near = area_at(maze, a), *far = area_at(maze, b);
    return near != far && ((near && near->is_sealed) || (far && far->is_sealed));
}

#endif
