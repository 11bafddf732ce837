/* Irregular cells: each is the ground nearest to a site, and there is one site, placed by chance, in each
 * square of a lattice. So there are exactly `width` by `height`, of four to eight sides.
 *
 * Four cells meet near each point of the lattice. The Delaunay test says which two that lie corner to corner
 * share a short side there, and its ends are the centres of circles through three sites:
 *
 *          NW    | north
 *                *------ east      A side too short to walk through is shrunk to a point or stretched, and
 *               /                  its ends are kept near the lattice point, so that the long sides stay
 *    west -----*      SE           long. Sites are mirrored in the rim, which makes it straight.
 *        south |                                                                                           */
#include "base/random.h"
#include "shape/patch/patch.h"

#include <stdlib.h>

/* In thousandths of a cell: how far a site strays from its square's middle, and a corner from its lattice
 * point; and the half-lengths below which a side is shrunk, or else stretched. */
enum { SITE_STRAY = 340, CORNER_STRAY = 300, VANISHING = 70, SHORTEST = 225 };

/* Where each of the four long sides ends. */
struct junction {
    struct vertex north, east, south, west;
};

struct sites {
    struct random random;
    int32_t width, height;
};

/* The site of the square at x, y, measured from that square's middle. */
static struct vertex stray_of(const struct sites *sites, int32_t x, int32_t y) {
    int32_t column = MIN(MAX(x, 0), sites->width - 1), row = MIN(MAX(y, 0), sites->height - 1);
    uint64_t bits = random_peek(sites->random, (uint64_t)row * (uint64_t)sites->width + (uint64_t)column);
    int32_t east = (int32_t)random_scale((uint32_t)bits, 2 * SITE_STRAY + 1) - SITE_STRAY,
            south = (int32_t)random_scale((uint32_t)(bits >> 32), 2 * SITE_STRAY + 1) - SITE_STRAY;
    return (struct vertex){column == x ? east : -east, row == y ? south : -south};
}

static struct vertex moved(struct vertex at, int32_t east, int32_t south) {
    return (struct vertex){at.x + east, at.y + south};
}

static int64_t norm(struct vertex at) {
    return (int64_t)at.x * at.x + (int64_t)at.y * at.y;
}

/* The three go clockwise. */
static struct vertex circumcenter(struct vertex a, struct vertex b, struct vertex c) {
    int64_t to_b = norm(b) - norm(a), to_c = norm(c) - norm(a), area = 2 * MAX(vertex_turn(a, b, c), 1);
    return (struct vertex){(int32_t)((to_b * (c.y - a.y) - to_c * (b.y - a.y)) / area),
                           (int32_t)((to_c * (b.x - a.x) - to_b * (c.x - a.x)) / area)};
}

static bool circle_holds(struct vertex a, struct vertex b, struct vertex c, struct vertex other) {
    return norm(a) * vertex_turn(b, c, other) - norm(b) * vertex_turn(a, c, other) +
               norm(c) * vertex_turn(a, b, other) - norm(other) * vertex_turn(a, b, c) >
           0;
}

static int32_t within(int32_t value, int32_t most) {
    return MIN(MAX(value, -most), most);
}

/* Makes the short side between these ends one that can be walked through, or none. */
static void settle_side(struct vertex *upper, struct vertex *lower) {
    struct vertex half = {(upper->x - lower->x) / 2, (upper->y - lower->y) / 2};
    int32_t length = MAX(abs(half.x), abs(half.y)) + MIN(abs(half.x), abs(half.y)) / 2; /* or a ninth less */
    int32_t wanted = length < VANISHING ? 0 : MIN(MAX(length, SHORTEST), CORNER_STRAY);
    half = (struct vertex){half.x * wanted / MAX(length, 1), half.y * wanted / MAX(length, 1)};
    struct vertex middle = {within((upper->x + lower->x) / 2, CORNER_STRAY - abs(half.x)),
                            within((upper->y + lower->y) / 2, CORNER_STRAY - abs(half.y))};
    *upper = moved(middle, half.x, half.y);
    *lower = moved(middle, -half.x, -half.y);
}

static struct junction junction_at(const struct sites *sites, int32_t x, int32_t y) {
    enum { HALF = PATCH_UNIT / 2 };
    struct vertex nw = moved(stray_of(sites, x - 1, y - 1), -HALF, -HALF),
                  ne = moved(stray_of(sites, x, y - 1), HALF, -HALF),
                  se = moved(stray_of(sites, x, y), HALF, HALF),
                  sw = moved(stray_of(sites, x - 1, y), -HALF, HALF);
    bool ne_meets_sw = circle_holds(nw, ne, se, sw);
    struct vertex upper = circumcenter(nw, ne, ne_meets_sw ? sw : se),
                  lower = circumcenter(se, sw, ne_meets_sw ? ne : nw);
    settle_side(&upper, &lower);
    upper = moved(upper, x * PATCH_UNIT, y * PATCH_UNIT);
    lower = moved(lower, x * PATCH_UNIT, y * PATCH_UNIT);
    return (struct junction){upper, ne_meets_sw ? lower : upper, lower, ne_meets_sw ? upper : lower};
}

/* Each points at the first of the cell's two junctions. */
static void add_cell(patch_t *patch, const struct junction *above, const struct junction *below) {
    struct vertex corners[] = {above[0].south, above[0].east, above[1].west, above[1].south,
                               below[1].north, below[1].west, below[0].east, below[0].north};
    unsigned count = 1;
    for (unsigned i = 1; i < COUNT_OF(corners); i++) {
        corners[count] = corners[i];
        count += !vertex_equals(corners[count], corners[count - 1]);
    }
    patch_add_from_top(patch, corners, count);
}

static bool build(struct layout *layout, const char *seed) {
    maze_context *context = layout->context;
    if (!patch_check_size(layout)) return false;
    size_t width = layout->size.width, height = layout->size.height;
    struct sites sites = {random_stream(seed ? seed : "", STREAM_LAYOUT), (int32_t)width, (int32_t)height};
    /* A short side adds a corner to two cells, and there are fewer such sides than cells. */
    patch_t *patch = patch_new(context, width * height, 6 * width * height);
    struct junction *junctions = context_alloc(context, 2 * (width + 1), sizeof *junctions);
    layout->row_starts = context_alloc(context, height + 1, sizeof *layout->row_starts);
    if (!patch || !junctions || !layout->row_starts) return false;
    for (size_t y = 0; y <= height; y++) {
        struct junction *below = junctions + y % 2 * (width + 1),
                        *above = junctions + (y + 1) % 2 * (width + 1);
        for (size_t x = 0; x <= width; x++) below[x] = junction_at(&sites, (int32_t)x, (int32_t)y);
        for (size_t x = 0; y > 0 && x < width; x++) add_cell(patch, above + x, below + x);
        layout->row_starts[y] = patch->count;
        if (!context_work(context, width * MOST_SIDES)) return false;
    }
    context_release(context, junctions);
    return patch_pair_sides(context, patch) && patch_settle(layout, patch);
}

const struct shape shape_voronoi = {
    .name = "voronoi",
    .summary = "Irregular cells of even size, drawn from the seed.",
    .takes = WORDS("w", "h"),
    .build = build,
    PATCH_SHAPE(4, 8),
    .clearance = 0.2,
    .inset = 0.08,
    .bore = 0.16,
};
