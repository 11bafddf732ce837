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

static double length_of(const struct edge *edge) {
    return point_length(point_minus(edge->to, edge->from));
}

/* The floor's edge round one corner of a cell whose angles may be any. */
static struct edge round_corner(const struct side *before, const struct side *after, port_set open,
                                double inset) {
    const struct edge *in = &before->edge, *out = &after->edge;
    bool in_is_open = open & PORT_BIT(before->port), out_is_open = open & PORT_BIT(after->port);
    double back = MIN(inset, length_of(in) / 3), on = MIN(inset, length_of(out) / 3);
    double sine = point_cross(edge_heading(in), edge_heading(out)),
           cosine = point_dot(edge_heading(in), edge_heading(out));
    struct point from = in_is_open ? edge_near_to(in, back, 0) : edge_near_to(in, 0, back),
                 to = out_is_open ? edge_near_from(out, on, 0) : edge_near_from(out, 0, on);
    /* The cell's angle here, less a right angle for each wall, is what the post shows. */
    double sweep = M_PI - atan2(sine, cosine) - (!in_is_open + !out_is_open) * M_PI_2;
    if (sweep > 1e-6) return (struct edge){from, to, out->from, back == on ? -sweep : 0};
    if (in_is_open || out_is_open) return in_is_open ? edge_line(from, from) : edge_line(to, to);
    double depth =
        MIN(MIN(back, on), MIN(length_of(in), length_of(out)) / 2 * (1 + cosine) / MAX(sine, 1e-6));
    struct point nook = nook_between(in, out, depth).at;
    return edge_line(nook, nook);
}

/* Thick walls between round posts. A doorway runs from post to post, so both cells agree on it whatever their
 * angles, and sharp corners leave no knobs. */
static void between_posts(const struct outline *outline, port_set open, double inset,
                          struct contour *contour) {
    const struct side *sides = outline->sides;
    struct edge corner = round_corner(&sides[outline->count - 1], &sides[0], open, inset);
    for (unsigned i = 0; i < outline->count; i++) {
        struct edge next = round_corner(&sides[i], &sides[(i + 1) % outline->count], open, inset);
        add(contour, edge_line(corner.to, next.from), i, open & PORT_BIT(sides[i].port));
        add(contour, next, i, false);
        corner = next;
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
    half = MIN(half, length_of(edge) / 2); /* the caller's own polygons may have sides of any length */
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
    struct shaft shafts[MOST_SIDES];
    for (unsigned k = 0; k < count; k++) shafts[k] = shaft_through(outline, opened[k], half);
    for (unsigned k = 0; k < count; k++) {
        unsigned side = opened[k];
        struct shaft here = shafts[k], next = shafts[(k + 1) % count];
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
    if (frame->style == MAZE_STYLE_INSET && frame->shape->is_patch)
        between_posts(outline, open, frame->inset, contour);
    else if (frame->style == MAZE_STYLE_INSET && frame->shape->jamb == 0)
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
