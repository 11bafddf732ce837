/* The inset style on a patch, whose angles may be any: the floor keeps `inset` away from every wall.
 *
 * Near a corner that depends on the two walls that are nearest going round it, and they may be other cells'.
 * All the cells between the two work out one curve, and each takes its own sector of it.
 *
 *     \  .     .  /         . . . . . .
 *      \  .   .  /                       .      Where the walls are under half a turn apart,
 *       \  . .  /           ---------+    .     the floor's edges meet at a point.
 *        \  .  /                     |    .     Otherwise an arc joins them, round a post.
 *          \ /                       |    .
 *           + */
#include "draw/painter.h"
#include "shape/patch/patch.h"

/* What lies round a corner from wall to wall. Angles are clockwise from the cell's side that begins there. */
struct wedge {
    struct point corner, way; /* of that side, one pixel long */
    double first_wall, last_wall;
    double room; /* from the corner to the nearest side that does not meet it, in the patch's units */
    double inset;
};

/* Returns the cell's angle at the corner where this side begins. */
static double add_sector(struct wedge *wedge, const struct grid *grid, cell_t cell, unsigned side) {
    const patch_t *patch = grid->layout->data;
    uint32_t polygon = cell % grid->level_size;
    unsigned count = patch_sides(patch, polygon);
    const struct vertex *corners = patch_corners(patch, polygon);
    struct point first = vertex_way(corners[side], corners[(side + 1) % count]), last = first;
    for (unsigned i = 2; i < count; i++) {
        struct edge far_side = edge_line(last, vertex_way(corners[side], corners[(side + i) % count]));
        double distance = line_distance(&far_side, (struct point){0, 0});
        wedge->room = MIN(wedge->room, distance);
        last = far_side.to;
    }
    return M_PI - atan2(point_cross(first, last), -point_dot(first, last));
}

static unsigned side_count(const struct grid *grid, cell_t cell) {
    return port_total(grid_stencil(grid, cell)->sides);
}

/* The angle of the other cells that lie round the corner before a wall comes, one way or the other. Where the
 * floor runs out at a gap in the rim, or no wall comes, it is enough for a round post. */
static double angle_to_wall(struct wedge *wedge, const struct view *view, cell_t start, unsigned side,
                            bool is_clockwise) {
    const struct grid *grid = view->grid;
    double angle = 0;
    cell_t cell = start;
    for (unsigned steps = 0; steps < MOST_CELLS_AT_A_CORNER; steps++) {
        unsigned way_on = is_clockwise ? (side ? side : side_count(grid, cell)) - 1 : side;
        if (!(unwalled(view, cell) & PORT_BIT(way_on))) return angle;
        if (rim_sides(grid, cell) & PORT_BIT(way_on)) break;
        side = grid_back(grid, cell, way_on);
        cell = grid_neighbour(grid, cell, way_on);
        if (cell == start) break;
        if (!is_clockwise) side = (side + 1) % side_count(grid, cell);
        angle += add_sector(wedge, grid, cell, side);
    }
    return angle + M_PI;
}

static struct point floor_edge_at(const struct wedge *wedge, double angle) {
    double from_wall = MIN(angle - wedge->first_wall, wedge->last_wall - angle);
    struct point way = point_turned(wedge->way, (struct point){0, 0}, angle);
    return point_step(wedge->corner, way, wedge->inset / sin(MIN(from_wall, M_PI_2)));
}

/* The cell's share of the curve, clockwise round the cell. It is a line, an arc and a line. */
struct bend {
    struct point from;
    struct edge arc;
    struct point to;
};

static struct bend bend_at(const struct painter *painter, cell_t cell, const struct side *side) {
    const patch_t *patch = painter->grid->layout->data;
    struct wedge wedge = {side->edge.from, edge_heading(&side->edge), .room = INFINITY};
    double own = add_sector(&wedge, painter->grid, cell, side->port);
    wedge.first_wall = -angle_to_wall(&wedge, painter->view, cell, side->port, false);
    wedge.last_wall = own + angle_to_wall(&wedge, painter->view, cell, side->port, true);
    double straight = MIN((wedge.last_wall - wedge.first_wall) / 2, M_PI_2); /* the angle beside each wall */

    /* In a tight place the walls grow thinner, so that the curves at two corners never meet. */
    double most = POST_SHARE * wedge.room * painter->frame->placement.cell / patch->unit * sin(straight);
    wedge.inset = MIN(painter->frame->inset, most);

    double begins = MIN(MAX(wedge.last_wall - straight, 0), own),
           ends = MIN(MAX(wedge.first_wall + straight, 0), own);
    struct edge arc = {floor_edge_at(&wedge, begins), floor_edge_at(&wedge, ends), wedge.corner,
                       ends - begins};
    return (struct bend){wedge.last_wall > own ? floor_edge_at(&wedge, own) : arc.from, arc,
                         wedge.first_wall < 0 ? floor_edge_at(&wedge, 0) : arc.to};
}

void contour_between_posts(const struct painter *painter, cell_t cell, const struct outline *outline,
                           struct contour *contour) {
    port_set open = unwalled(painter->view, cell);
    const struct bend first = bend_at(painter, cell, outline->sides);
    struct point at = first.to;
    contour->count = 0;
    for (unsigned i = 0; i < outline->count; i++) {
        struct bend bend = i + 1 < outline->count ? bend_at(painter, cell, &outline->sides[i + 1]) : first;
        contour_add(contour, edge_line(at, bend.from), i, open & PORT_BIT(i));
        contour_add_wall(contour, edge_line(bend.from, bend.arc.from));
        contour_add_wall(contour, bend.arc);
        contour_add_wall(contour, edge_line(bend.arc.to, bend.to));
        at = bend.to;
    }
}
