/* A shape is a kind of tiling: how its cells are numbered, which are neighbours, and where they lie.
 *
 * Each is one file in this folder and one line in shapes.c. Other code never asks which shape it has: it
 * reads these fields, or asks the layout (layout.h). What is marked optional may be left 0 or NULL. */
#ifndef SHAPE_SHAPE_H
#define SHAPE_SHAPE_H

#include "base/registry.h"
#include "geometry/outline.h"

#include <maze/cells.h>

/* A port is a side of a cell, numbered within its shape. The two after the shape's own are up and down. */
typedef uint16_t port_set;
enum { PORT_LIMIT = MOST_SIDES + 2 };
#define PORT_BIT(port) ((port_set)(1u << (port)))

/* The ports of a square, and of outline_box. */
enum { PORT_NORTH, PORT_EAST, PORT_SOUTH, PORT_WEST };

/* Past this the stencils of a round grid would not fit their 16-bit numbers. */
enum { MOST_RINGS = 2900 };

struct layout;
struct placement;

/* The place across a side, and the port there that leads back. */
struct across {
    int32_t x, y;
    unsigned back;
    bool is_seam; /* the two cells do not touch on the page */
};

/* From the middle of a level, x to the east and y to the south. A square cell is CELL_SPAN across. Masks
 * shape seeded mazes, so they use these and no floating point. */
struct int_point {
    int64_t x, y;
};
enum { CELL_SPAN = 2000 };

/* A flip swaps east with west, north with south, or both, which is a half turn. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_BOTH = 3 };

/* Heights on the page. */
struct band {
    double top, bottom;
};

/* Cells in a row: `from` up to but not including `to`. */
struct span {
    uint32_t from, to;
};
enum { MOST_SPANS = 3 };

/* A solid laid flat: its square faces, and how many of them the net spans each way. */
struct net {
    uint32_t faces, across, down;
};

struct shape {
    ENTRY_FIELDS;

    /* What kind it is. All are optional. */
    bool is_square;    /* squares in straight rows, as square-only loops and formats need */
    bool is_round;     /* a disc: cell 0 is its centre and each row a ring, mirrored in both axes */
    bool is_irregular; /* the pattern of neighbours does not repeat along the rows */
    bool is_patch;     /* a list of polygons (patch/patch.h): cells that follow in a row need not touch */
    bool is_uneven;    /* its cells may have any size and form, so the painter measures them */
    bool columns_alternate, rows_alternate; /* cells are of two kinds that way, so it wraps only when even */
    unsigned document_version;              /* the first that can hold it, if that is not 1 */

    /* Its size. All are optional: a level is then `width` by `height` cells, and in one piece. */
    const char *size_param;             /* the one parameter that sets the height, in place of w and h */
    uint32_t (*row_length)(uint32_t y); /* where rows differ in length, by a formula */
    struct net net;                     /* for a solid: `w` is a face's width, and the size is the net's */
    /* Where the cells must be worked out: sets the layout's `height`, `row_starts` and `data`. The size is
     * then only about right. */
    bool (*build)(struct layout *layout, const char *seed);
    bool (*is_connected)(const struct layout *layout); /* may be asked before it is built */

    /* Its neighbours. */
    unsigned side_count, least_sides; /* the ports that it names, and the fewest sides that a cell has */
    const char *side_names[PORT_LIMIT];
    uint8_t clockwise[PORT_LIMIT]; /* the sides in the order that they go round a cell */
    /* False if the cell has no such side. At the rim it gives a place off the grid. */
    bool (*across)(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there);
    /* Optional, for A*: at most the moves between two places if there were no walls, rim or wrapping. One
     * move may change it by no more than 1. */
    int32_t (*least_moves)(const struct layout *layout, maze_position from, maze_position to);
    /* Optional: moves the default ends, which come in as the first and last cells of the largest region. */
    void (*default_ends)(const struct layout *layout, uint32_t *start, uint32_t *finish);
    /* Optional where the rows mirror one another: moves a position to its image. False if it has none. */
    bool (*flip)(const struct layout *layout, unsigned flip, maze_position *at);

    /* For masks. Seeded mazes depend on these, so none may change. */
    uint32_t column_pitch, row_pitch; /* between cell centres, a square's being 1000 */
    uint32_t extra_columns;           /* optional: by how many a row is wider than its count of cells */
    /* Optional where the centres lie on a plain lattice of those pitches. */
    struct int_point (*center)(const struct layout *layout, uint32_t x, uint32_t y);
    /* Optional: smooths the edge of a silhouette. `kept` is 1 for each cell of a level and 0 for
     * each hole. */
    void (*smooth)(const struct layout *layout, bool spare_corners, uint8_t *kept);

    /* Where it lies on the page. `extent` may be asked before the layout is built, and must not then err
     * high. */
    struct point (*extent)(const struct placement *placement);
    void (*outline)(const struct placement *placement, uint32_t x, uint32_t y, struct outline *outline);
    /* The parts of row y that may reach into the band. Returns how many. */
    unsigned (*spans)(const struct placement *placement, uint32_t y, struct band band, struct span *spans);

    /* What the painter tunes. The first three are fractions of `cell`. */
    double clearance; /* half the width of the narrowest room or doorway */
    double inset;     /* the default */
    double bore;      /* half the width of a bored passage */
    double jamb;      /* how far a doorway stands from its corner, for each pixel of inset; 0: shafts */
};

/* The default, and the caller's own polygons. The others are reached through the registry alone. */
extern const struct shape shape_square, shape_custom;
extern const struct registry shape_registry;

/* NULL past the last. */
static inline const struct shape *shape_at(size_t index) {
    return shape_registry.entries[index];
}

#endif
