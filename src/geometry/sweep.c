#include "geometry/sweep.h"

#include <stdlib.h>
#include <string.h>

static int compare_vertices(const void *a, const void *b) {
    return vertex_order(*(const struct vertex *)a, *(const struct vertex *)b);
}

bool sweep_init(struct sweep *sweep, maze_context *context, const struct border *borders, size_t count) {
    *sweep = (struct sweep){.context = context,
                            .borders = borders,
                            .count = count,
                            .ends = context_alloc(context, count, sizeof *sweep->ends),
                            .met = context_alloc(context, count, sizeof *sweep->met)};
    if (!sweep->ends || !sweep->met) return false;
    for (size_t i = 0; i < count; i++) sweep->ends[i] = borders[i].to;
    qsort(sweep->ends, count, sizeof *sweep->ends, compare_vertices);
    return context_work(context, count);
}

static void pass_vertex(struct sweep *sweep) {
    uint32_t *here = sweep->met + sweep->place;
    if (sweep->beginning != sweep->ending)
        memmove(here + sweep->beginning, here + sweep->ending,
                (sweep->met_count - sweep->place - sweep->ending) * sizeof *here);
    for (size_t i = 0; i < sweep->beginning; i++) here[i] = (uint32_t)sweep->first++;
    sweep->met_count += sweep->beginning - sweep->ending;
    sweep->ends_passed += sweep->ending;
    sweep->beginning = sweep->ending = 0;
}

static size_t borders_to_north(const struct sweep *sweep) {
    size_t low = 0;
    for (size_t high = sweep->met_count; low < high;) {
        size_t middle = (low + high) / 2;
        const struct border *border = &sweep->borders[sweep->met[middle]];
        if (vertex_turn(border->from, border->to, sweep->at) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool sweep_next(struct sweep *sweep) {
    pass_vertex(sweep);
    size_t ends_left = sweep->count - sweep->ends_passed, borders_left = sweep->count - sweep->first;
    if (!ends_left) return false;
    const struct vertex *ends = sweep->ends + sweep->ends_passed;
    const struct border *next = sweep->borders + sweep->first;
    sweep->at = borders_left && vertex_order(next->from, *ends) < 0 ? next->from : *ends;
    while (sweep->ending < ends_left && !vertex_order(ends[sweep->ending], sweep->at)) sweep->ending++;
    while (sweep->beginning < borders_left && !vertex_order(next[sweep->beginning].from, sweep->at))
        sweep->beginning++;
    sweep->place = borders_to_north(sweep);
    return context_work(sweep->context, 4);
}

bool sweep_finish(struct sweep *sweep) {
    context_release(sweep->context, sweep->ends);
    context_release(sweep->context, sweep->met);
    return !context_failed(sweep->context);
}
