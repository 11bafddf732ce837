/* Joins an overlay's borders end to end. */
#include "geometry/overlay.h"

#include <stdlib.h>

struct link {
    struct vertex from, to;
    bool is_used;
};

static int compare_links(const void *first, const void *second) {
    const struct link *a = first, *b = second;
    int order = vertex_order(a->from, b->from);
    return order ? order : vertex_order(a->to, b->to);
}

/* NULL if every link from there is used. */
static struct link *link_from(struct link *links, size_t count, struct vertex at) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = vertex_order(links[middle].from, at);
        if (order < 0 || (order == 0 && links[middle].is_used))
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && !vertex_order(links[low].from, at) ? &links[low] : NULL;
}

/* Rounding leaves a slight kink in a straight line wherever another met it. */
static bool is_corner(struct vertex before, struct vertex at, struct vertex after) {
    static const double most_kink = 2;
    return fabs((double)vertex_turn(before, after, at)) >
           most_kink * hypot(after.x - before.x, after.y - before.y);
}

/* It begins at its westmost vertex, which is a corner. A speck with fewer than three is dropped. */
static void follow_loop(struct loops *loops, struct link *links, size_t count, struct link *link) {
    struct vertex *begin = loops->vertices + loop_begin(loops, loops->count), *last = begin;
    *begin = link->from;
    double area = 0;
    for (; link; link = vertex_order(link->to, *begin) ? link_from(links, count, link->to) : NULL) {
        link->is_used = true;
        area += (double)vertex_turn(*begin, link->from, link->to);
        if (is_corner(*last, link->from, link->to)) *++last = link->from;
    }
    if (last - begin < 2) return;
    loops->ends[loops->count++] = (size_t)(last + 1 - loops->vertices);
    loops->pieces += area > 0;
}

bool overlay_loops(const struct overlay *overlay, unsigned height, struct loops *loops) {
    maze_context *context = overlay->context;
    struct link *links = context_alloc(context, overlay->count, sizeof *links);
    *loops = (struct loops){.vertices = context_alloc(context, overlay->count, sizeof *loops->vertices),
                            .ends = context_alloc(context, overlay->count / 3, sizeof *loops->ends)};
    if (!links || !loops->vertices || !loops->ends) return false;
    size_t count = 0;
    for (size_t i = 0; i < overlay->count; i++) {
        const struct border *border = &overlay->borders[i];
        if (border->right >= height && border->left < height)
            links[count++] = (struct link){border->from, border->to, false};
        else if (border->left >= height && border->right < height)
            links[count++] = (struct link){border->to, border->from, false};
    }
    qsort(links, count, sizeof *links, compare_links);
    for (size_t i = 0; i < count; i++)
        if (!links[i].is_used) follow_loop(loops, links, count, &links[i]);
    context_release(context, links);
    return context_work(context, 8 * count);
}

void loops_release(struct loops *loops, maze_context *context) {
    context_release(context, loops->vertices);
    context_release(context, loops->ends);
}
