#include "draw/contour.h"

static void add(struct contour *contour, struct edge edge, unsigned side, bool is_mouth) {
    if (!point_touches(edge.from, edge.to))
        contour->stretches[contour->count++] = (struct stretch){edge, side, is_mouth};
}

void contour_of_tunnel(const struct frame *frame, const struct side *side, struct point corners[4]) {
    double cell = frame->placement.cell, mouth = frame->inset, inner = frame->inset, depth = frame->inset;
    if (frame->style == MAZE_STYLE_BORE) {
        mouth = inner = cell / 2 - frame->bore;
        depth = mouth - MIN(frame->wall, MAX(mouth / 2, MIN(mouth, 1))); /* the rail stays a pixel thick */
    } else if (frame->style != MAZE_STYLE_INSET) {                       /* the bridge narrows, as on a map */
        mouth = 0;
        inner = depth = snapped(&frame->placement, 0.25);
    }
    corners[0] = edge_near_from(&side->edge, mouth, 0);
    corners[1] = edge_near_from(&side->edge, inner, depth);
    corners[2] = edge_near_to(&side->edge, inner, depth);
    corners[3] = edge_near_to(&side->edge, mouth, 0);
}

static void whole_cell(const struct frame *frame, const struct outline *outline, port_set open,
                       port_set tunnels, struct contour *contour) {
    for (unsigned i = 0; i < outline->count; i++) {
        const struct side *side = &outline->sides[i];
        if (!(tunnels & PORT_BIT(side->port))) {
            add(contour, side->edge, i, open & PORT_BIT(side->port));
            continue;
        }
        struct point rail[4];
        contour_of_tunnel(frame, side, rail);
        for (unsigned k = 0; k < 3; k++) add(contour, edge_line(rail[k], rail[k + 1]), i, false);
    }
}

/* A corner of the room that lies `inset` within the outline, and how far along its two sides that is. */
struct nook {
    struct point at;
    double along;
};

static struct nook nook_between(const struct edge *before, const struct edge *after, double inset) {
    struct edge back = edge_reversed(*before);
    struct point behind = edge_heading(&back), ahead = edge_heading(after);
    double along = inset * point_cross(ahead, behind) / (1 - point_dot(ahead, behind));
    return (struct nook){
        before->sweep != 0 ? edge_near_to(before, along, inset) : edge_near_from(after, along, inset), along};
}

/* A room, with a short corridor to each open side. Both cells set a doorway the same `jamb` from its corners,
 * so that the two halves of a corridor meet. */
static void room(const struct outline *outline, port_set open, double inset, double jamb,
                 struct contour *contour) {
    const struct side *sides = outline->sides;
    struct nook from = nook_between(&sides[outline->count - 1].edge, &sides[0].edge, inset);
    for (unsigned i = 0; i < outline->count; i++) {
        const struct edge *edge = &sides[i].edge;
        struct nook to = nook_between(edge, &sides[(i + 1) % outline->count].edge, inset);
        if (open & PORT_BIT(sides[i].port)) {
            struct point near = from.along < 0.9 * jamb ? edge_near_from(edge, jamb, inset) : from.at;
            struct point far = to.along < 0.9 * jamb ? edge_near_to(edge, jamb, inset) : to.at;
            struct edge mouth = edge_like(edge, edge_near_from(edge, jamb, 0), edge_near_to(edge, jamb, 0));
            add(contour, edge_like(edge, from.at, near), i, false);
            add(contour, edge_line(near, mouth.from), i, false);
            add(contour, mouth, i, true);
            add(contour, edge_line(mouth.to, far), i, false);
            add(contour, edge_like(edge, far, to.at), i, false);
        } else {
            add(contour, edge_like(edge, from.at, to.at), i, false);
        }
        from = to;
    }
}

/* Where a bore of this half-width comes out through a side. */
struct shaft {
    struct edge mouth;
    struct point way; /* outward, one pixel long */
};

static struct shaft shaft_through(const struct outline *outline, unsigned side, double half) {
    const struct edge *edge = &outline->sides[side].edge;
    struct point middle = edge_middle(edge), along = edge_heading(edge);
    return (struct shaft){edge_line(point_step(middle, along, -half), point_step(middle, along, half)),
                          point_unit(point_minus(middle, outline->center))};
}

/* What a round bit leaves, going from the centre to each open side: sharp inside a bend, round outside it. */
static void bored(const struct outline *outline, port_set open, double half, struct contour *contour) {
    struct point center = outline->center;
    unsigned opened[MOST_SIDES], count = 0;
    for (unsigned i = 0; i < outline->count; i++)
        if (open & PORT_BIT(outline->sides[i].port)) opened[count++] = i;
    if (count == 0) {
        struct point east = {center.x + half, center.y}, west = {center.x - half, center.y};
        add(contour, (struct edge){east, west, center, M_PI}, 0, false);
        add(contour, (struct edge){west, east, center, M_PI}, 0, false);
    }
    for (unsigned k = 0; k < count; k++) {
        unsigned side = opened[k];
        struct shaft here = shaft_through(outline, side, half);
        struct shaft next = shaft_through(outline, opened[(k + 1) % count], half);
        double sine = point_cross(here.way, next.way), cosine = point_dot(here.way, next.way);
        struct point leave = point_step(center, point_right(here.way), half);
        struct point join = point_step(center, point_right(next.way), -half);
        if (sine > 1e-6) leave = join = point_step(leave, here.way, half * (1 + cosine) / sine);
        add(contour, here.mouth, side, true);
        add(contour, edge_line(here.mouth.to, leave), side, false);
        add(contour, (struct edge){leave, join, center, M_PI - atan2(fabs(sine), cosine)}, side, false);
        add(contour, edge_line(join, next.mouth.from), side, false);
    }
}

void contour_of(const struct frame *frame, const struct outline *outline, port_set open, port_set tunnels,
                struct contour *contour) {
    double solid = frame->placement.cell / 2 - frame->bore;
    contour->count = 0;
    if (frame->style == MAZE_STYLE_INSET && frame->shape->jamb == 0)
        bored(outline, open, frame_room(frame), contour);
    else if (frame->style == MAZE_STYLE_INSET)
        room(outline, open, frame->inset, frame->inset * frame->shape->jamb, contour);
    else if (frame->style != MAZE_STYLE_BORE)
        whole_cell(frame, outline, open, tunnels, contour);
    else if (outline->sides[0].edge.sweep != 0) /* a bore follows the rings, as a room's walls do */
        room(outline, open, solid, solid, contour);
    else
        bored(outline, open, frame->bore, contour);
}
