/* The floor that a round bit leaves, going from a cell's centre to each open side.
 *
 * It is a disc at the centre, and a shaft from there to each mouth. A shaft's walls are tangents of the disc,
 * so it tapers where the mouth is the narrower. The whole of a side is in view from the disc, so no shaft can
 * leave its cell.
 *
 *         +---  mouth  ---+
 *         |   |       |   |
 *         |   |       +---+      Inside a bend two tangents cross.
 *         |   |   *     mouth    Outside it an arc joins them.
 *         |    \__________+
 */
#include "draw/contour.h"
#include "geometry/polygon.h"

double shaft_half_width(const struct frame *frame, double room) {
    double half = frame->style == MAZE_STYLE_BORE ? frame->bore : frame_room(frame);
    double usual = frame->clearance * frame->placement.cell;
    return room < usual ? half * room / usual : half;
}

/* Two cells must agree on a mouth from their side alone. Two parts can lengthen it for a shaft that crosses
 * aslant. */
static struct edge mouth_at(const struct frame *frame, const struct parts *parts, const struct part *part,
                            unsigned side) {
    const struct edge *edge = &part->outline.sides[side].edge;
    unsigned back = side;
    const struct part *other = part_across(parts, part, &back);
    double sine =
        other ? MAX(outline_approach(&part->outline, side), outline_approach(&other->outline, back)) : 1;
    double across = edge_span(edge) * sine, share = shaft_half_width(frame, across / 2) / across;
    struct point middle = edge_middle(edge), along = point_minus(edge->to, edge->from);
    return edge_line(point_step(middle, along, -share), point_step(middle, along, share));
}

/* Where a tangent from the point touches the disc, as a direction from its centre. `sense` is 1 for the one
 * that lies clockwise of the point, and -1 for the other. */
static struct point touching(struct point off, double radius, double sense) {
    double squared = point_dot(off, off), tangent_squared = squared - radius * radius;
    if (tangent_squared <= 0) return point_unit(off);
    struct point way = point_step((struct point){0, 0}, off, 1 / squared);
    return point_step(point_step((struct point){0, 0}, way, radius), point_right(way),
                      sense * sqrt(tangent_squared));
}

/* The wall from the end of one mouth, clockwise round the disc, to the beginning of the next. */
static void add_bend(const struct frame *frame, const struct outline *outline, struct point from,
                     struct point to, struct contour *contour) {
    struct point center = outline->center, first = point_minus(from, center), last = point_minus(to, center);
    double radius = shaft_half_width(frame, outline->radius);
    struct point in = touching(first, radius, 1), out = touching(last, radius, -1);
    double sine = point_cross(in, out), cosine = point_dot(in, out);
    struct point leave = point_step(center, in, radius), join = point_step(center, out, radius);
    if (sine < 0 && point_cross(first, last) > 0)
        leave = join = point_step(center, point_step(in, out, 1), radius / (1 + cosine));
    contour_add_wall(contour, edge_line(from, leave));
    if (!point_touches(leave, join))
        contour_add_wall(contour, (struct edge){leave, join, center, M_PI - atan2(sine, -cosine)});
    contour_add_wall(contour, edge_line(join, to));
}

static void add_disc(const struct frame *frame, const struct outline *outline, struct contour *contour) {
    struct point center = outline->center, arm = {shaft_half_width(frame, outline->radius), 0};
    struct point east = point_step(center, arm, 1), west = point_step(center, arm, -1);
    contour_add_wall(contour, (struct edge){east, west, center, M_PI});
    contour_add_wall(contour, (struct edge){west, east, center, M_PI});
}

/* The first side clockwise after this one with a shaft to it; the part's count if there is none. */
static unsigned next_shaft(const struct part *part, unsigned side, port_set open) {
    unsigned count = part->outline.count;
    for (unsigned step = 1; step <= count; step++)
        if (part_is_crossed(part, (side + step) % count, open | CENTER_BIT)) return (side + step) % count;
    return count;
}

/* It keeps a hand on the wall, across the mouths of the cell and through those of its cuts. */
void contour_of_shafts(const struct frame *frame, const struct outline *outline, port_set open,
                       struct contour *contour) {
    struct parts parts;
    outline_parts(outline, &parts);
    const struct part *part = parts.list;
    unsigned first = next_shaft(part, 0, open), side = first;
    if (first == part->outline.count) {
        add_disc(frame, outline, contour);
        return;
    }
    struct point at = mouth_at(frame, &parts, part, side).to;
    do {
        side = next_shaft(part, side, open);
        struct edge mouth = mouth_at(frame, &parts, part, side);
        add_bend(frame, &part->outline, at, mouth.from, contour);
        const struct part *other = part_across(&parts, part, &side);
        if (other)
            part = other;
        else
            contour_add_mouth(contour, mouth, outline_index(outline, part->outline.sides[side].port));
        at = other ? mouth.from : mouth.to;
    } while (part != parts.list || side != first);
}
