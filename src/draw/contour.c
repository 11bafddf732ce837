#include "draw/contour.h"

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
            contour_add(contour, side->edge, i, open & PORT_BIT(side->port));
            continue;
        }
        struct point rail[4];
        contour_of_tunnel(frame, side, rail);
        for (unsigned k = 0; k < 3; k++) contour_add_wall(contour, edge_line(rail[k], rail[k + 1]));
    }
}

/* A corner of the chamber that lies `inset` within the outline, and how far along its two sides that is. */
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

/* A chamber, with a short corridor to each open side. Both cells set a doorway the same `jamb` from its
 * corners, so that the two halves of a corridor meet. */
static void chamber(const struct outline *outline, port_set open, double inset, double jamb,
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
            contour_add_wall(contour, edge_like(edge, from.at, near));
            contour_add_wall(contour, edge_line(near, mouth.from));
            contour_add_mouth(contour, mouth, i);
            contour_add_wall(contour, edge_line(mouth.to, far));
            contour_add_wall(contour, edge_like(edge, far, to.at));
        } else {
            contour_add_wall(contour, edge_like(edge, from.at, to.at));
        }
        from = to;
    }
}

void contour_of(const struct frame *frame, const struct outline *outline, port_set open, port_set tunnels,
                struct contour *contour) {
    double solid = frame->placement.cell / 2 - frame->bore;
    contour->count = 0;
    if (frame->style == MAZE_STYLE_INSET && frame->shape->jamb > 0)
        chamber(outline, open, frame->inset, frame->inset * frame->shape->jamb, contour);
    else if (frame->style == MAZE_STYLE_BORE && outline->sides[0].edge.sweep != 0)
        chamber(outline, open, solid, solid, contour); /* a bore follows the rings, as a chamber's walls do */
    else if (frame->style == MAZE_STYLE_INSET || frame->style == MAZE_STYLE_BORE)
        contour_of_shafts(frame, outline, open, contour);
    else
        whole_cell(frame, outline, open, tunnels, contour);
}

void contour_clear_corners(struct contour *contour, const struct outline *outline, unsigned corners) {
    unsigned kept = 0;
    bool is_clear = false; /* the corner after the last mouth */
    for (unsigned i = 0; i < contour->count; i++)
        if (contour->stretches[i].is_mouth)
            is_clear = corners >> (contour->stretches[i].side + 1) % outline->count & 1;
    for (unsigned i = 0; i < contour->count; i++) {
        struct stretch stretch = contour->stretches[i];
        if (stretch.is_mouth) {
            const struct edge *side = &outline->sides[stretch.side].edge;
            struct point from = is_clear ? side->from : stretch.edge.from;
            is_clear = corners >> (stretch.side + 1) % outline->count & 1;
            stretch.edge = edge_like(side, from, is_clear ? side->to : stretch.edge.to);
        }
        if (stretch.is_mouth || !is_clear) contour->stretches[kept++] = stretch;
    }
    contour->count = kept;
}
