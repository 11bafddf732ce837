/* The one grid under every shape.
 *
 * A cell is an index in reading order, level after level, with two small sets: `ports`, the sides that have
 * a cell across them, and `open`, the sides by which one may leave. So a one-way passage is open on one side
 * only, and a side that is open but no port is a gap in the outer wall. A neighbour is the index plus an
 * offset from a stencil that many cells share. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "shape/layout.h"

typedef uint32_t cell_t;
#define NO_CELL UINT32_MAX

/* What `open` holds besides ports. */
enum {
    CELL_SIDES = (1 << PORT_LIMIT) - 1,
    CELL_HOLE = 1 << 13,     /* no cell is here; every other bit, and `ports`, is 0 */
    CELL_UNDER_NS = 1 << 14, /* a tunnel runs beneath, and the cell's own passages cross it */
    CELL_UNDER_EW = 1 << 15,
    CELL_CROSSING = CELL_UNDER_NS | CELL_UNDER_EW,
};

/* How a cell sits in the grid, holes aside. A side that it lacks, or that is on the rim, has offset 0. */
struct stencil {
    int32_t offset[PORT_LIMIT];
    uint8_t back[PORT_LIMIT]; /* the neighbour's port that leads here */
    port_set ports;           /* the sides with a place across them */
    port_set later;           /* those that lead to a higher index, so that each wall is met once */
    port_set sides;           /* all the sides of its outline, the rim included; no stairs */
    port_set seams; /* the ports whose neighbour lies elsewhere on the page, as across a wrapped edge */
};

/* Cells that sit alike share a stencil, so 16 bits number them. In a patch each cell has its own. */
typedef uint16_t stencil_number;

struct grid {
    maze_context *context;
    struct layout *layout;
    /* Copied from the layout, to save inner loops a load. */
    const struct shape *shape;
    uint32_t width, height, levels;
    maze_wrap wrap;
    const uint32_t *row_starts;

    uint32_t level_size, count; /* positions, holes included */
    uint32_t holes;
    unsigned port_count; /* the shape's sides, and up and down if there are levels */
    bool woven;          /* there may be crossings; squares only */
    bool directed;       /* there may be one-way passages */

    port_set *ports;
    port_set *open; /* has `width` spare zeros on either side, so a flat square may look past its rim */
    stencil_number *stencil_of;
    struct stencil *stencils;
    size_t stencil_count;
    /* All ones where each cell's stencil has the cell's own index, and `stencil_of` is all 0. Else 0. */
    cell_t own_stencils;
};

/* Checks the size against the shape and the limits, allocating nothing. Gives the positions, or 0. */
uint32_t grid_measure(maze_context *context, const struct grid_size *size);
/* A grid with every wall closed, on a new layout. `seed` is for the shape, and may be NULL. */
bool grid_init(struct grid *grid, maze_context *context, const struct grid_size *size, const char *seed);
/* The same on a layout that is built already, which it takes. */
bool grid_init_on(struct grid *grid, struct layout *layout);
/* The copy shares the layout. */
bool grid_copy(struct grid *copy, const struct grid *grid);
void grid_release(struct grid *grid);

/* Makes holes from `begin` up to `end`, closing every side that faced them. None may be a crossing or the end
 * of a tunnel. */
void grid_remove_cells(struct grid *grid, cell_t begin, cell_t end);

static inline void grid_remove_cell(struct grid *grid, cell_t cell) {
    grid_remove_cells(grid, cell, cell + 1);
}

/* Makes a cell of a hole, with its walls closed. */
void grid_restore_cell(struct grid *grid, cell_t cell);
/* Closes every wall and forgets the crossings. The holes stay. */
void grid_close_all(struct grid *grid);

/* Asserts the invariants above. It takes a pass over the grid. */
void grid_validate(const struct grid *grid);

maze_position grid_position(const struct grid *grid, cell_t cell);
const char *grid_port_name(const struct grid *grid, unsigned port);
extern const char *const wrap_names[]; /* by maze_wrap; ends with NULL */

static inline uint32_t grid_row_length(const struct grid *grid, uint32_t y) {
    return grid->row_starts ? grid->row_starts[y + 1] - grid->row_starts[y] : grid->width;
}

static inline cell_t grid_row_start(const struct grid *grid, uint32_t y, uint32_t z) {
    return z * grid->level_size + (grid->row_starts ? grid->row_starts[y] : y * grid->width);
}

/* NO_CELL off the grid; a hole has an index like any other position. */
static inline cell_t grid_cell(const struct grid *grid, maze_position at) {
    uint32_t x = (uint32_t)at.x, y = (uint32_t)at.y, z = (uint32_t)at.z;
    if (z >= grid->levels || y >= grid->height || x >= grid_row_length(grid, y)) return NO_CELL;
    return grid_row_start(grid, y, z) + x;
}

/* Where the middle of a position lies within its level. */
static inline struct int_point grid_center(const struct grid *grid, cell_t cell) {
    maze_position at = grid_position(grid, cell);
    return layout_center(grid->layout, (uint32_t)at.x, (uint32_t)at.y);
}

/* A position that a caller gave. One that has only x and y set is on the lowest level. */
static inline maze_position position_with_level(maze_position at) {
    return (maze_position){at.x, at.y, at.z == MAZE_UNSET ? 0 : at.z};
}

static inline unsigned grid_port_up(const struct grid *grid) {
    return grid->shape->side_count;
}

static inline unsigned grid_port_down(const struct grid *grid) {
    return grid->shape->side_count + 1;
}

/* Up and down as a set. */
static inline port_set grid_stairs(const struct grid *grid) {
    return (port_set)(3u << grid_port_up(grid));
}

static inline bool grid_is_hole(const struct grid *grid, cell_t cell) {
    return grid->open[cell] & CELL_HOLE;
}

/* One flat unwrapped level of squares, holes or not: a neighbour is ±1 or ±width away. */
static inline bool grid_is_flat_square(const struct grid *grid) {
    return grid->shape->is_square && grid->levels == 1 && grid->wrap == MAZE_WRAP_NONE;
}

static inline const struct stencil *grid_stencil(const struct grid *grid, cell_t cell) {
    return &grid->stencils[grid->stencil_of[cell] | (cell & grid->own_stencils)];
}

/* The ports that lead across a seam to a cell. */
static inline port_set grid_seams(const struct grid *grid, cell_t cell) {
    return grid_stencil(grid, cell)->seams & grid->ports[cell];
}

/* The position that touches this side. */
static inline cell_t grid_neighbour(const struct grid *grid, cell_t cell, unsigned port) {
    return cell + (cell_t)grid_stencil(grid, cell)->offset[port];
}

/* The port that leads back from the neighbour, or from the far end of a tunnel. */
static inline unsigned grid_back(const struct grid *grid, cell_t cell, unsigned port) {
    return grid_stencil(grid, cell)->back[port];
}

/* The flag of a tunnel that runs the way of a square's port; 0 for stairs. */
static inline port_set tunnel_flag(unsigned port) {
    return port > PORT_WEST ? 0 : port & 1 ? CELL_UNDER_EW : CELL_UNDER_NS;
}

/* Where one move through a port arrives: the neighbour, or the far end of the tunnel that begins there. */
static inline cell_t grid_move(const struct grid *grid, cell_t cell, unsigned port) {
    cell = grid_neighbour(grid, cell, port);
    if (UNLIKELY(grid->woven))
        while (grid->open[cell] & tunnel_flag(port)) cell = grid_neighbour(grid, cell, port);
    return cell;
}

/* The ports by which one may leave for another cell. */
static inline port_set grid_exits(const struct grid *grid, cell_t cell) {
    return grid->open[cell] & grid->ports[cell];
}

/* The cell's ports, less those of a crossing that lie along its tunnel and so lead nowhere. */
port_set grid_usable_ports(const struct grid *grid, cell_t cell);
/* The ports by which another cell may be left for this one. */
port_set grid_entrances(const struct grid *grid, cell_t cell);

/* The ports with a passage, whichever way it runs. */
static inline port_set grid_passages(const struct grid *grid, cell_t cell) {
    return grid_exits(grid, cell) | (grid->directed ? grid_entrances(grid, cell) : 0);
}

static inline unsigned port_first(unsigned ports) {
    return (unsigned)__builtin_ctz(ports);
}

static inline unsigned port_total(unsigned ports) {
    ports -= ports >> 1 & 0x5555;
    ports = (ports & 0x3333) + (ports >> 2 & 0x3333);
    ports = (ports + (ports >> 4)) & 0x0F0F;
    return (ports + (ports >> 8)) & 0x1F;
}

#define FOR_EACH_PORT(port, set)                                                                             \
    for (unsigned port##_rest = (set), port; port##_rest && ((port) = port_first(port##_rest), true);        \
         port##_rest &= port##_rest - 1)

static inline bool grid_is_dead_end(const struct grid *grid, cell_t cell) {
    return port_total(grid_passages(grid, cell)) == 1;
}

/* Opens a port both ways, through the tunnel if one begins there. Returns the cell at the other end. */
static inline cell_t grid_link(struct grid *grid, cell_t cell, unsigned port) {
    unsigned back = grid_back(grid, cell, port);
    cell_t other = grid_move(grid, cell, port);
    grid->open[cell] |= PORT_BIT(port);
    grid->open[other] |= PORT_BIT(back);
    return other;
}

/* Closes a port both ways, and fills in the tunnel if one begins there. Returns the other cell. */
cell_t grid_unlink(struct grid *grid, cell_t cell, unsigned port);
/* Whether the move passes over a twisted seam, after which the mover's left and right are swapped on the
 * page. */
bool grid_move_mirrors(const struct grid *grid, cell_t cell, unsigned port);
/* The port whose move leads from one cell to the other, open or not; -1 if there is none. */
int grid_port_toward(const struct grid *grid, cell_t from, cell_t to);

#endif
