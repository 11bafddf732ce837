#include "geometry/merger.h"

enum { FEWEST_RUNS = 256, MOST_RUNS = 1 << 14, NO_END = 2 * MOST_RUNS, GIVEN };

/* Runs are looked up by their end and their course, since several may end at one place. */
enum course { ANY_COURSE, LEVEL, UPRIGHT, RISING, FALLING, CURVED };

bool merger_init(struct merger *merger, maze_context *context, size_t edges, struct chain_sink sink) {
    uint32_t capacity = FEWEST_RUNS;
    while (capacity < MOST_RUNS && capacity < edges) capacity *= 2;
    *merger = (struct merger){
        .sink = sink,
        .capacity = capacity,
        .runs = context_alloc(context, capacity, sizeof *merger->runs),
        .recent = context_zalloc(context, 2 * capacity, sizeof *merger->recent),
        .partner = context_alloc(context, 2 * capacity, sizeof *merger->partner),
    };
    return merger->runs && merger->recent && merger->partner;
}

void merger_release(struct merger *merger, maze_context *context) {
    context_release(context, merger->runs);
    context_release(context, merger->recent);
    context_release(context, merger->partner);
}

static struct point *end_at(const struct merger *merger, uint32_t end) {
    return end % 2 ? &merger->runs[end / 2].to : &merger->runs[end / 2].from;
}

/* Places are hashed by the quarter pixel. Most lie on whole or half pixels, so 0.37 is added to keep a
 * rounding error from putting one in the next quarter. */
static uint32_t *hint_for(const struct merger *merger, struct point at, enum course course) {
    uint32_t x = (uint32_t)(int64_t)(at.x * 4 + 0.37), y = (uint32_t)(int64_t)(at.y * 4 + 0.37);
    uint32_t hash = (x * 0x9E3779B1u + (y * 8 + course) * 0x85EBCA6Bu) >> 16;
    return &merger->recent[hash & (2 * merger->capacity - 1)];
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

static bool extend_run(struct merger *merger, const struct edge *edge, enum course course) {
    uint32_t end = *hint_for(merger, edge->from, course);
    if (end >= 2 * merger->count || !point_touches(*end_at(merger, end), edge->from)) return false;
    struct edge *run = &merger->runs[end / 2], forward = end % 2 ? *run : edge_reversed(*run);
    if (!continues(&forward, edge)) return false;
    *end_at(merger, end) = edge->to;
    run->sweep += end % 2 ? edge->sweep : -edge->sweep;
    *hint_for(merger, edge->to, course) = end;
    return true;
}

void merger_add_run(struct merger *merger, struct edge run) {
    if (merger->count == merger->capacity) merger_empty(merger);
    merger->runs[merger->count++] = run;
}

void merger_add(struct merger *merger, struct edge edge) {
    if (point_touches(edge.from, edge.to)) return;
    if (merger->sink.divert && merger->sink.divert(merger->sink.user, &edge)) return;
    enum course course = course_of(&edge);
    struct edge reversed = edge_reversed(edge);
    if (extend_run(merger, &edge, course) || extend_run(merger, &reversed, course)) return;
    merger_add_run(merger, edge);
    *hint_for(merger, edge.from, course) = 2 * merger->count - 2;
    *hint_for(merger, edge.to, course) = 2 * merger->count - 1;
}

static void pair_ends(struct merger *merger) {
    for (uint32_t end = 0; end < 2 * merger->count; end++) {
        uint32_t *hint = hint_for(merger, *end_at(merger, end), ANY_COURSE), other = *hint;
        bool meets = other / 2 < end / 2 && merger->partner[other] == NO_END &&
                     point_touches(*end_at(merger, other), *end_at(merger, end));
        merger->partner[end] = meets ? other : NO_END;
        *(meets ? &merger->partner[other] : hint) = end;
    }
}

static void trace_chain(struct merger *merger, uint32_t end) {
    for (bool is_first = true, is_last = false; !is_last; is_first = false) {
        struct edge run = end % 2 ? edge_reversed(merger->runs[end / 2]) : merger->runs[end / 2];
        uint32_t next = merger->partner[end ^ 1];
        merger->partner[end] = merger->partner[end ^ 1] = GIVEN;
        is_last = next == NO_END || merger->partner[next] == GIVEN;
        merger->sink.take(merger->sink.user, &run, is_first, is_last);
        end = next;
    }
}

/* Chains are traced from a loose end first; what is left are closed loops. */
void merger_empty(struct merger *merger) {
    pair_ends(merger);
    for (uint32_t end = 0; end < 2 * merger->count; end++)
        if (merger->partner[end] == NO_END) trace_chain(merger, end);
    for (uint32_t end = 0; end < 2 * merger->count; end += 2)
        if (merger->partner[end] != GIVEN) trace_chain(merger, end);
    if (merger->sink.emptied) merger->sink.emptied(merger->sink.user);
    merger->count = 0;
}
