/* Pairs the sides of the caller's polygons, and proves that none overlap, by Shamos and Hoey's sweep.
 *
 * A line sweeps from left to right, leaning a little so that it meets an upright side at its top first. The
 * sides that it cuts are kept in order down the line. The polygons are apart exactly if no two sides that
 * come next to each other cross, and going down the line they are a top, a bottom, a top and so on.
 *
 * The order is kept twice: in a splay tree to find a place in, and in a list to find what lies next to it. */
#include "base/radix.h"
#include "shape/patch/import.h"

#include <assert.h>

struct segment {
    struct vertex left, right;
    uint32_t side;
    bool is_top; /* its polygon lies below it */
    bool is_cut; /* by the line, now */
    struct segment *child[2], *next[2];
};
enum { ABOVE, BELOW };

struct sweep {
    maze_context *context;
    patch_t *patch;
    int32_t steps_per_unit;
    uint32_t *culprit;
    uint32_t overlap[2]; /* the two polygons that stopped it, the later first */
    bool has_overlap;
    struct segment *segments, *root;
    uint32_t count;
    struct keyed *starts, *ends; /* the segments by their left ends, and by their right */
};

static uint64_t key_of(struct vertex at) {
    return key_of_pair((uint32_t)at.x, (uint32_t)at.y);
}

/* Whether a lies ABOVE or BELOW b, where the later of the two begins. Along a line that they share, one
 * polygon ends before the next begins. */
static unsigned compare(const struct segment *a, const struct segment *b) {
    bool a_is_later = key_of(a->left) >= key_of(b->left);
    const struct segment *later = a_is_later ? a : b, *earlier = a_is_later ? b : a;
    int64_t turn = vertex_turn(earlier->left, earlier->right, later->left);
    if (!turn) turn = vertex_turn(earlier->left, earlier->right, later->right);
    if (turn) return (turn > 0) == a_is_later;
    return a->is_top != b->is_top ? a->is_top : a->side > b->side;
}

/* Brings the segment to the root, or else one that would be next to it. */
static struct segment *splay(struct segment *root, const struct segment *wanted) {
    assert(root);
    struct segment *passed[2] = {NULL, NULL}, **hook[2] = {&passed[ABOVE], &passed[BELOW]};
    while (root != wanted) {
        unsigned way = compare(wanted, root);
        struct segment *child = root->child[way];
        if (child && child != wanted && compare(wanted, child) == way) {
            root->child[way] = child->child[!way];
            child->child[!way] = root;
            root = child;
        }
        if (!root->child[way]) break;
        *hook[!way] = root;
        hook[!way] = &root->child[way];
        root = root->child[way];
    }
    for (unsigned way = ABOVE; way <= BELOW; way++) {
        *hook[way] = root->child[way];
        root->child[way] = passed[way];
    }
    return root;
}

static void insert(struct sweep *sweep, struct segment *segment) {
    if (sweep->root) {
        struct segment *near = splay(sweep->root, segment);
        unsigned way = compare(segment, near);
        segment->child[way] = near->child[way];
        segment->next[way] = near->next[way];
        segment->child[!way] = segment->next[!way] = near;
        if (near->next[way]) near->next[way]->next[!way] = segment;
        near->child[way] = NULL;
        near->next[way] = segment;
    }
    segment->is_cut = true;
    sweep->root = segment;
}

/* The segment keeps its own links, so that its former neighbours can be checked. */
static void take_out(struct sweep *sweep, struct segment *segment) {
    struct segment *root = splay(sweep->root, segment), *above = root->child[ABOVE];
    sweep->root = above ? splay(above, segment) : root->child[BELOW];
    if (above) sweep->root->child[BELOW] = root->child[BELOW];
    for (unsigned way = ABOVE; way <= BELOW; way++)
        if (segment->next[way]) segment->next[way]->next[!way] = segment->next[!way];
    segment->is_cut = false;
}

static bool note_overlap(struct sweep *sweep, const struct segment *a, const struct segment *b) {
    uint32_t one = across_polygon(a->side), other = across_polygon(b->side);
    sweep->overlap[0] = MAX(one, other);
    sweep->overlap[1] = MIN(one, other);
    sweep->has_overlap = true;
    return false;
}

static bool check_crossing(struct sweep *sweep, const struct segment *a, const struct segment *b) {
    return !a || !b || !segments_cross(a->left, a->right, b->left, b->right) || note_overlap(sweep, a, b);
}

/* Against the two that are next to it. */
static bool check_neighbours(struct sweep *sweep, const struct segment *segment) {
    for (unsigned way = ABOVE; way <= BELOW && segment && segment->is_cut; way++) {
        const struct segment *other = segment->next[way];
        if (other && other->is_top == segment->is_top) return note_overlap(sweep, segment, other);
        if (!check_crossing(sweep, segment, other)) return false;
    }
    return true;
}

/* At each corner the sides that end there leave, those that begin there enter, and then all must be well. */
static bool sweep_across(struct sweep *sweep) {
    size_t count = sweep->count;
    sweep->root = NULL;
    sweep->has_overlap = false;
    for (size_t started = 0, ended = 0; ended < count;) {
        uint64_t here =
            MIN(sweep->ends[ended].key, started < count ? sweep->starts[started].key : UINT64_MAX);
        size_t first_started = started, first_ended = ended;
        for (; ended < count && sweep->ends[ended].key == here; ended++) {
            struct segment *segment = &sweep->segments[sweep->ends[ended].item];
            take_out(sweep, segment);
            if (!check_crossing(sweep, segment->next[ABOVE], segment->next[BELOW])) return false;
        }
        for (; started < count && sweep->starts[started].key == here; started++)
            insert(sweep, &sweep->segments[sweep->starts[started].item]);
        for (size_t i = first_started; i < started; i++)
            if (!check_neighbours(sweep, &sweep->segments[sweep->starts[i].item])) return false;
        for (size_t i = first_ended; i < ended; i++)
            if (!check_neighbours(sweep, sweep->segments[sweep->ends[i].item].next[ABOVE])) return false;
        if (!context_work(sweep->context, 16 * (started - first_started + ended - first_ended))) return false;
    }
    return true;
}

static void release_segments(const struct sweep *sweep) {
    context_release(sweep->context, sweep->segments);
    context_release(sweep->context, sweep->starts);
    context_release(sweep->context, sweep->ends);
}

/* Makes room for so many segments, in place of any earlier. */
static bool begin_segments(struct sweep *sweep, size_t most) {
    maze_context *context = sweep->context;
    release_segments(sweep);
    sweep->count = 0;
    sweep->segments = context_alloc(context, most, sizeof *sweep->segments);
    sweep->starts = context_alloc(context, most, sizeof *sweep->starts);
    sweep->ends = context_alloc(context, most, sizeof *sweep->ends);
    return sweep->segments && sweep->starts && sweep->ends;
}

static void add_segments(struct sweep *sweep, uint32_t polygon, const struct vertex *corners,
                         unsigned count) {
    for (unsigned i = 0; i < count; i++, sweep->count++) {
        struct vertex from = corners[i], to = corners[i + 1 < count ? i + 1 : 0];
        bool is_top = key_of(from) < key_of(to);
        sweep->segments[sweep->count] =
            (struct segment){is_top ? from : to, is_top ? to : from, across_to(polygon, i), .is_top = is_top};
        sweep->ends[sweep->count] = (struct keyed){key_of(is_top ? to : from), sweep->count};
    }
}

/* Sorting by one end and then the other brings equal segments together. */
static bool sort_segments(struct sweep *sweep) {
    if (!radix_sort(sweep->context, sweep->ends, sweep->count)) return false;
    for (uint32_t i = 0; i < sweep->count; i++)
        sweep->starts[i] =
            (struct keyed){key_of(sweep->segments[sweep->ends[i].item].left), sweep->ends[i].item};
    return radix_sort(sweep->context, sweep->starts, sweep->count);
}

static bool list_sides(struct sweep *sweep) {
    const patch_t *patch = sweep->patch;
    if (!begin_segments(sweep, patch->corner_count)) return false;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++)
        add_segments(sweep, polygon, patch_corners(patch, polygon), patch_sides(patch, polygon));
    return sort_segments(sweep);
}

/* Fills in the polygon's corners, measured in steps, and returns polygon_shrink of them. */
static unsigned shrink(const struct sweep *sweep, uint32_t polygon, struct vertex *corners,
                       struct vertex triangles[][3]) {
    const struct vertex *own = patch_corners(sweep->patch, polygon);
    unsigned count = patch_sides(sweep->patch, polygon);
    for (unsigned i = 0; i < count; i++)
        corners[i] = (struct vertex){own[i].x * sweep->steps_per_unit, own[i].y * sweep->steps_per_unit};
    return polygon_shrink(corners, count, triangles);
}

static bool is_needle(const struct sweep *sweep, uint32_t polygon) {
    struct vertex corners[MOST_SIDES], triangles[MOST_SIDES - 2][3];
    return shrink(sweep, polygon, corners, triangles) == 0;
}

/* A needle is a polygon that is too thin to shrink. It is listed as it is, or else left out. */
static bool list_shrunk_sides(struct sweep *sweep, bool with_needles) {
    const patch_t *patch = sweep->patch;
    if (!begin_segments(sweep, 3 * (patch->corner_count - 2 * (size_t)patch->count))) return false;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        struct vertex corners[MOST_SIDES], triangles[MOST_SIDES - 2][3];
        unsigned count = shrink(sweep, polygon, corners, triangles);
        for (unsigned i = 0; i < count; i++) add_segments(sweep, polygon, triangles[i], 3);
        if (!count && with_needles) add_segments(sweep, polygon, corners, patch_sides(patch, polygon));
        if (!context_work(sweep->context, (size_t)MOST_SIDES * MOST_SIDES)) return false;
    }
    return sort_segments(sweep);
}

static bool refuse_overlap(const struct sweep *sweep) {
    return sweep->has_overlap && !context_failed(sweep->context) &&
           patch_refuse(sweep->context, sweep->overlap[0], sweep->culprit,
                        "overlaps polygons[%u]. They may share sides and corners, and no more.",
                        sweep->overlap[1]);
}

static bool is_same_segment(const struct segment *a, const struct segment *b) {
    return vertex_equals(a->left, b->left) && vertex_equals(a->right, b->right);
}

static bool pair_sides(struct sweep *sweep) {
    patch_t *patch = sweep->patch;
    for (uint32_t i = 1; i < patch->corner_count; i++) {
        const struct segment *a = &sweep->segments[sweep->starts[i - 1].item],
                             *b = &sweep->segments[sweep->starts[i].item];
        if (!is_same_segment(a, b)) continue;
        uint32_t third = patch->across[patch_index(patch, a->side)];
        if (third != ACROSS_RIM)
            return patch_refuse(sweep->context, across_polygon(b->side), sweep->culprit,
                                "has a side that polygons[%u] and polygons[%u] share already. Only two may.",
                                across_polygon(third), across_polygon(a->side));
        if (a->is_top == b->is_top) return note_overlap(sweep, a, b);
        patch->across[patch_index(patch, a->side)] = b->side;
        patch->across[patch_index(patch, b->side)] = a->side;
    }
    return true;
}

static int64_t squared_length(const patch_t *patch, uint32_t side) {
    struct vertex from = patch_side_start(patch, side), to = patch_side_end(patch, side);
    return (int64_t)(to.x - from.x) * (to.x - from.x) + (int64_t)(to.y - from.y) * (to.y - from.y);
}

/* Two cells have one passage at most. Of the sides that they share the longest has it, and the rest are
 * walls. */
static void keep_one_side_between_two(patch_t *patch) {
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        uint32_t *across = &patch->across[patch->first[polygon]];
        for (unsigned a = 1; a < patch_sides(patch, polygon); a++)
            for (unsigned b = 0; b < a && across[a] != ACROSS_RIM; b++) {
                if (across[b] == ACROSS_RIM || across_polygon(across[a]) != across_polygon(across[b]))
                    continue;
                unsigned shorter =
                    squared_length(patch, across[a]) > squared_length(patch, across[b]) ? b : a;
                patch->across[patch_index(patch, across[shorter])] = ACROSS_RIM;
                across[shorter] = ACROSS_RIM;
            }
    }
}

/* A corner that lay along a neighbour's slanting side may have been rounded into it. So an overlap counts
 * only if it is still there when the polygons are shrunk, and is not one of two needles. */
static bool check_apart(struct sweep *sweep) {
    if (sweep_across(sweep)) return true;
    if (!sweep->has_overlap || !list_shrunk_sides(sweep, true)) return false;
    if (sweep_across(sweep)) return true;
    return sweep->has_overlap && is_needle(sweep, sweep->overlap[0]) && is_needle(sweep, sweep->overlap[1]) &&
           list_shrunk_sides(sweep, false) && sweep_across(sweep);
}

bool patch_check_and_pair(maze_context *context, patch_t *patch, int32_t steps_per_unit, uint32_t *culprit) {
    struct sweep sweep = {.context = context, .patch = patch, .steps_per_unit = steps_per_unit};
    sweep.culprit = culprit;
    if (!list_sides(&sweep) || !pair_sides(&sweep) || !check_apart(&sweep)) return refuse_overlap(&sweep);
    keep_one_side_between_two(patch);
    release_segments(&sweep);
    return true;
}
