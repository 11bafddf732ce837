/* Penrose's rhombs, by de Bruijn's pentagrid, round a centre of fivefold symmetry.
 *
 * Five families of evenly spaced lines lie at right angles to five axes, line n at n - 1/5 along its axis.
 * Every crossing of two lines is a rhomb whose sides are those two axes. Its corner is the sum of the five
 * axes, each times the number of the next line of that family. Places along an axis are counted in fifths and
 * have the form whole + golden × τ, where τ = (√5 - 1) / 2, so they are compared exactly. */
#include "shape/patch/patch.h"

#include <stdlib.h>

enum { AXES = 5, SIDE = 1110, FINE = 1 << 24, FINE_TAU = 10368890 };

static const struct vertex axes[AXES] = {{0, -SIDE}, {1056, -343}, {652, 898}, {-652, 898}, {-1056, -343}};

/* A crossing at a along one axis and b along another lies at this much of each along a third. */
struct blend {
    int whole_a, golden_a, whole_b, golden_b;
};

/* For each axis, counted from the first of the two: where the second is the next axis, which gives a thick
 * rhomb, and where it is the next but one. */
static const struct blend blends[2][AXES] = {
    {{1, 0, 0, 0}, {0, 0, 1, 0}, {-1, 0, 0, 1}, {0, -1, 0, -1}, {0, 1, -1, 0}},
    {{1, 0, 0, 0}, {1, 1, 1, 1}, {0, 0, 1, 0}, {-1, -1, -1, 0}, {-1, 0, -1, -1}},
};

static int64_t floor_divide(int64_t value, int64_t by) {
    return value / by - (value % by < 0);
}

/* Rounded down. */
static int64_t times_tau(int64_t value) {
    int64_t size = llabs(value), root = size * (2 * FINE_TAU + FINE - 1) / FINE; /* never above size × √5 */
    while ((root + 1) * (root + 1) <= 5 * size * size) root++;
    return floor_divide((value < 0 ? -root - 1 : root) - value, 2);
}

static struct vertex plus(struct vertex at, struct vertex axis, int64_t times) {
    return (struct vertex){(int32_t)(at.x + axis.x * times), (int32_t)(at.y + axis.y * times)};
}

static void offer_rhomb(struct cut *cut, unsigned first, unsigned apart, int64_t a, int64_t b) {
    struct vertex corner = {0, 0}, one = axes[first], other = axes[(first + apart) % AXES];
    for (unsigned i = 0; i < AXES; i++) {
        const struct blend *blend = &blends[apart - 1][i];
        int64_t golden = blend->golden_a * a + blend->golden_b * b;
        int64_t fifths = blend->whole_a * a + blend->whole_b * b + times_tau(golden) + 1;
        corner = plus(corner, axes[(first + i) % AXES], floor_divide(fifths, 5) + (golden != 0));
    }
    struct vertex next = plus(corner, one, 1);
    cut_offer(cut, (struct vertex[]){corner, next, plus(next, other, 1), plus(corner, other, 1)}, 4);
}

struct range {
    int64_t from, to;
};

/* Keeps the n for which `start` + n × `step`, both times FINE, may be near enough to 0 for the cut. */
static struct range narrowed(struct range range, int64_t start, int64_t step, int32_t half) {
    int64_t reach = ((int64_t)half + 4 * (int64_t)SIDE) * FINE, toward = step < 0 ? start : -start;
    if (step == 0) return llabs(start) <= reach ? range : (struct range){1, 0};
    return (struct range){MAX(range.from, (toward - reach) / llabs(step) - 1),
                          MIN(range.to, (toward + reach) / llabs(step) + 1)};
}

/* The rhombs of two families. Those of lines m and n lie near m × `per_m` + n × `per_n`. */
static bool offer_crossings(maze_context *context, struct cut *cut, unsigned first, unsigned apart) {
    struct int_point per_m = {0, 0}, per_n = {0, 0};
    for (unsigned i = 0; i < AXES; i++) {
        const struct blend *blend = &blends[apart - 1][i];
        struct vertex axis = axes[(first + i) % AXES];
        int64_t a = blend->whole_a * FINE + blend->golden_a * FINE_TAU,
                b = blend->whole_b * FINE + blend->golden_b * FINE_TAU;
        per_m = (struct int_point){per_m.x + a * axis.x, per_m.y + a * axis.y};
        per_n = (struct int_point){per_n.x + b * axis.x, per_n.y + b * axis.y};
    }
    int64_t lines = (cut->half.x + cut->half.y) / (2 * SIDE) + 3;
    for (int64_t m = -lines; m <= lines; m++) {
        struct range range = narrowed((struct range){-lines, lines}, m * per_m.x, per_n.x, cut->half.x);
        range = narrowed(range, m * per_m.y, per_n.y, cut->half.y);
        for (int64_t n = range.from; n <= range.to; n++) {
            offer_rhomb(cut, first, apart, 5 * m - 1, 5 * n - 1);
            if (!context_work(context, AXES)) return false;
        }
    }
    return true;
}

static bool build(struct layout *layout, const char *seed) {
    (void)seed;
    struct cut cut;
    if (!cut_begin(&cut, layout)) return false;
    for (unsigned pair = 0; pair < 2 * AXES; pair++)
        if (!offer_crossings(layout->context, &cut, pair / 2, pair % 2 + 1)) return false;
    return cut_finish(&cut, layout);
}

const struct shape shape_penrose = {
    .name = "penrose",
    .summary = "Thick and thin rhombs in Penrose's pattern, which never repeats.",
    .takes = WORDS("w", "h"),
    .build = build,
    .smooth = patch_smooth,
    PATCH_SHAPE(4, 4),
    .clearance = 0.27,
    .inset = 0.08,
    .bore = 0.17,
};
