#include "draw/pen.h"

enum { FEWEST_RUNS = 256, MOST_RUNS = 1 << 14, NO_END = 2 * MOST_RUNS, DRAWN };

/* Runs are looked up by their end and their course, since several may end at one place. */
enum course { ANY_COURSE, LEVEL, UPRIGHT, RISING, FALLING, CURVED };

bool pen_init(struct pen *pen, maze_context *context, size_t edges) {
    uint32_t capacity = FEWEST_RUNS;
    while (capacity < MOST_RUNS && capacity < edges) capacity *= 2;
    *pen = (struct pen){
        .capacity = capacity,
        .runs = context_alloc(context, capacity, sizeof *pen->runs),
        .recent = context_zalloc(context, 2 * capacity, sizeof *pen->recent),
        .partner = context_alloc(context, 2 * capacity, sizeof *pen->partner),
    };
    return pen->runs && pen->recent && pen->partner;
}

void pen_release(struct pen *pen, maze_context *context) {
    stamps_release(pen->stamps, context);
    context_release(context, pen->runs);
    context_release(context, pen->recent);
    context_release(context, pen->partner);
}

static struct point *end_at(const struct pen *pen, uint32_t end) {
    return end % 2 ? &pen->runs[end / 2].to : &pen->runs[end / 2].from;
}

/* The odd offset keeps whole and half pixels, the common places, clear of the rounding. */
static uint32_t *hint_for(const struct pen *pen, struct point at, enum course course) {
    uint32_t x = (uint32_t)(int32_t)(at.x * 4 + 0.37), y = (uint32_t)(int32_t)(at.y * 4 + 0.37);
    uint32_t hash = (x * 0x9E3779B1u + (y * 8 + course) * 0x85EBCA6Bu) >> 16;
    return &pen->recent[hash & (2 * pen->capacity - 1)];
}

static enum course course_of(const struct edge *edge) {
    struct point way = point_minus(edge->to, edge->from);
    if (edge->sweep != 0) return CURVED;
    if (fabs(way.y) < 1e-6) return LEVEL;
    return fabs(way.x) < 1e-6 ? UPRIGHT : way.x * way.y < 0 ? RISING : FALLING;
}

/* Whether `next`, which begins where `run` ends, is more of the same line or arc. */
static bool continues(const struct edge *run, const struct edge *next) {
    if (run->sweep != 0 || next->sweep != 0)
        return run->sweep * next->sweep > 0 && point_touches(run->hub, next->hub);
    struct point a = point_minus(run->to, run->from), b = point_minus(next->to, next->from);
    return fabs(point_cross(a, b)) < 1e-6 * point_dot(a, b);
}

static bool extend_run(struct pen *pen, const struct edge *edge, enum course course) {
    uint32_t end = *hint_for(pen, edge->from, course);
    if (end >= 2 * pen->count || !point_touches(*end_at(pen, end), edge->from)) return false;
    struct edge *run = &pen->runs[end / 2], forward = end % 2 ? *run : edge_reversed(*run);
    if (!continues(&forward, edge)) return false;
    *end_at(pen, end) = edge->to;
    run->sweep += end % 2 ? edge->sweep : -edge->sweep;
    *hint_for(pen, edge->to, course) = end;
    return true;
}

void pen_add_run(struct pen *pen, struct edge run) {
    if (pen->count == pen->capacity) pen_stroke(pen);
    pen->runs[pen->count++] = run;
}

void pen_add(struct pen *pen, struct edge edge) {
    if (point_touches(edge.from, edge.to) || (pen->stamps && stamp_line(pen->stamps, pen->canvas, &edge)))
        return;
    enum course course = course_of(&edge);
    struct edge reversed = edge_reversed(edge);
    if (extend_run(pen, &edge, course) || extend_run(pen, &reversed, course)) return;
    pen_add_run(pen, edge);
    *hint_for(pen, edge.from, course) = 2 * pen->count - 2;
    *hint_for(pen, edge.to, course) = 2 * pen->count - 1;
}

static void pair_ends(struct pen *pen) {
    for (uint32_t end = 0; end < 2 * pen->count; end++) {
        uint32_t *hint = hint_for(pen, *end_at(pen, end), ANY_COURSE), other = *hint;
        bool meets = other / 2 < end / 2 && pen->partner[other] == NO_END &&
                     point_touches(*end_at(pen, other), *end_at(pen, end));
        pen->partner[end] = meets ? other : NO_END;
        *(meets ? &pen->partner[other] : hint) = end;
    }
}

static void trace_chain(struct pen *pen, uint32_t end) {
    canvas_move(pen->canvas, *end_at(pen, end));
    while (end != NO_END && pen->partner[end] != DRAWN) {
        struct edge run = end % 2 ? edge_reversed(pen->runs[end / 2]) : pen->runs[end / 2];
        canvas_edge(pen->canvas, &run);
        uint32_t next = pen->partner[end ^ 1];
        pen->partner[end] = pen->partner[end ^ 1] = DRAWN;
        end = next;
    }
    /* cairo smooths one chain much faster than many at once. Paint that shows through must go on in one coat.
     */
    if (pen->canvas->kind != CANVAS_VECTOR && pen->canvas->opaque &&
        cairo_get_line_cap(pen->canvas->cairo) == CAIRO_LINE_CAP_ROUND)
        canvas_stroke(pen->canvas);
}

/* Chains are traced from a loose end first; what is left are rings. */
void pen_stroke(struct pen *pen) {
    pair_ends(pen);
    for (uint32_t end = 0; end < 2 * pen->count; end++)
        if (pen->partner[end] == NO_END) trace_chain(pen, end);
    for (uint32_t end = 0; end < 2 * pen->count; end += 2)
        if (pen->partner[end] != DRAWN) trace_chain(pen, end);
    canvas_stroke(pen->canvas);
    pen->count = 0;
}
