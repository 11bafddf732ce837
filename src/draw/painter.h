/* The one painter, for every shape, style and kind of surface. */
#ifndef DRAW_PAINTER_H
#define DRAW_PAINTER_H

#include "draw/contour.h"
#include "draw/footprint.h"
#include "draw/pen.h"

/* In the order that they are painted. The solution and the ink have one colour each. */
enum {
    LAYER_GROUND =
        1, /* the background, the original picture, the heat map, the dead ends and coloured holes */
    LAYER_SOLUTION = 2,
    LAYER_WALLS = 4, /* and solid holes */
    LAYER_MARKS = 8, /* arrows, stairs and words */
    LAYER_INK = LAYER_WALLS | LAYER_MARKS,
    LAYER_BADGES = 16, /* items, the root and the ends, in their colours */
    ALL_LAYERS = 31,
};

/* Cells of one row that reach into the band being painted. */
struct strip {
    struct placement placement;
    uint32_t y, z;
    struct span span;
    cell_t row_start;
};

struct painter {
    const struct view *view;
    const struct grid *grid;
    const struct frame *frame;
    bool angular;      /* every line is level or upright */
    port_set *route;   /* per cell: the ports that the solution uses, and ROUTE_ bits; NULL for none */
    bool *crowded;     /* per cell, where there are levels: a mark here must share it with any stairs */
    uint32_t farthest; /* the greatest distance, for the heat map */
    struct tag *tags;
    size_t tag_count, tag_capacity;
    struct footprint footprint; /* if the frame shows it */
    struct pen pen;

    /* These are for the band in hand. */
    struct canvas *canvas;
    struct band band;
    struct strip *strips;
    size_t strip_count, strip_capacity;
};

bool painter_init(struct painter *painter, const struct view *view, const struct frame *frame);
void painter_release(struct painter *painter);
/* The layers that have anything on them, the plain background aside. */
unsigned painter_layers(const struct painter *painter);
/* Whether the ground is more than the background and shaded floors, which is all that a mask can hold. */
bool painter_needs_full_color(const struct painter *painter);
/* On a mask, the ground is 1 + the number of each floor's shade. */
unsigned floor_shade_count(void);
struct color color_of_shade(const struct frame *frame, unsigned shade);
/* Whether whole pixels can show the picture without loss. */
bool painter_is_crisp(const struct painter *painter);
/* Paints at least what lies within the band. */
bool painter_paint(struct painter *painter, struct canvas *canvas, unsigned layers, struct band band);
/* All three steps, for all of the picture. */
bool paint_whole(const struct view *view, const struct frame *frame, struct canvas *canvas);

/* The rest is for the parts of the painter. */

/* The cell that is being visited. */
struct strip_cell {
    const struct strip *strip;
    uint32_t x;
    cell_t cell;
};

typedef void cell_visitor(struct painter *painter, const struct strip_cell *here, void *user);
/* Visits the band's cells but not its holes. With a `filter`, only those for which it is not 0. */
void painter_visit(struct painter *painter, const port_set *filter, cell_visitor *visit, void *user);

static inline void outline_here(const struct strip_cell *here, struct outline *outline) {
    placement_outline(&here->strip->placement, here->x, here->strip->y, outline);
}

static inline port_set unwalled(const struct view *view, cell_t cell) {
    struct walls walls = view_walls(view);
    return walls_open_ports(&walls, cell);
}

/* The sides at which a tunnel passes beneath, given the cell's CELL_UNDER_ bits. */
static inline port_set tunnel_sides(port_set open) {
    return (open & CELL_UNDER_NS ? PORT_BIT(PORT_NORTH) | PORT_BIT(PORT_SOUTH) : 0) |
           (open & CELL_UNDER_EW ? PORT_BIT(PORT_EAST) | PORT_BIT(PORT_WEST) : 0);
}

/* Beside ports and CELL_UNDER_ bits, a route has this where it begins or ends. */
enum { ROUTE_STOP = 1 << 12 };

/* Each of the cells at a corner may walk round it, so a walk gives up after so many. */
enum { MOST_CELLS_AT_A_CORNER = 64 };

/* A hairline shows where two fills meet, so each is made as large as SVG readers will accept. */
enum { MOST_POINTS_IN_A_SOLID = 1 << 17 };

/* Holes in full ink could not be told from a bore's thick walls, so there they get half. */
static inline bool holes_are_tinted(const struct painter *painter) {
    return painter->frame->style == MAZE_STYLE_BORE && !painter->view->maze->is_tiles;
}

/* Only where cells repeat exactly would a stamp for a fill be used twice. */
static inline bool painter_stamps_fills(const struct painter *painter) {
    return painter->pen.stamps && !painter->pen.has_nibs;
}

typedef void cell_tracer(struct painter *painter, const struct strip_cell *here);
/* Fills what `trace` would trace, with a stamp. False if it is not one to stamp. */
bool stamp_cell(struct painter *painter, const struct strip_cell *here, enum figure_kind kind,
                cell_tracer *trace, uint8_t tone);
/* The corners that have a room's open floor all round, as bits by the place of the side that each begins. */
unsigned corners_within_room(const struct view *view, cell_t cell, const struct outline *outline);
/* The edge of the cell's floor in the frame's style. No post stands within a room. */
void floor_contour(const struct painter *painter, cell_t cell, const struct outline *outline,
                   struct contour *contour);
/* A post takes no more than this share of the way from its corner to any other side. */
#define POST_SHARE 0.4
void contour_between_posts(const struct painter *painter, cell_t cell, const struct outline *outline,
                           struct contour *contour);
void trace_contour(struct canvas *canvas, const struct contour *contour);
void trace_floor(struct painter *painter, const struct strip_cell *here);
void trace_tunnel(struct painter *painter, const struct strip_cell *here, unsigned port);

bool route_solution(struct painter *painter);
bool find_crowded_stairs(struct painter *painter);
bool find_tags(struct painter *painter);
bool has_marks(const struct painter *painter);
bool bridges_are_shaded(const struct painter *painter);
/* A dot for the start, or a star for the finish. */
void trace_end_mark(struct canvas *canvas, bool finish, struct point center, double radius);
/* Where the letter of a cell's stair goes. */
struct text_box stair_tag_box(const struct painter *painter, cell_t cell, const struct outline *outline,
                              unsigned port);

void paint_ground(struct painter *painter);
void paint_solution(struct painter *painter);
void paint_source_way(struct painter *painter);
void paint_centerlines(struct painter *painter);
void paint_folds(struct painter *painter);
void paint_holes(struct painter *painter);
void paint_footprint(struct painter *painter);
void paint_walls(struct painter *painter);
/* Where the first is true, the second fills the same solid as a piece for each cell would. */
bool bore_is_whole(const struct painter *painter);
void paint_whole_bore(struct painter *painter);
/* The same walls as paint_walls, for plain squares in the lines style. */
void paint_square_walls(struct painter *painter);
void paint_bridge_shadows(struct painter *painter);
void paint_marks(struct painter *painter);
void paint_signs(struct painter *painter);
void paint_tags(struct painter *painter);
void paint_badges(struct painter *painter);

#endif
