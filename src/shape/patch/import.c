/* Turns the caller's polygons into a patch: rounds their numbers to whole ones, and checks each by itself.
 *
 * Numbers are scaled by a power of ten, so that decimals stay exact and a document can give them back. Each
 * step in floating point is one operation that IEEE 754 fixes, so every machine gets the same patch. */
#include "shape/patch/import.h"

#include "base/radix.h"

#include <maze/polygons.h>

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The whole is cut into at most STEPS_PER_POLYGON steps for each polygon, or LEAST_STEPS if that is more.
 * That is coarse enough to hide the rounding errors of the program that drew them. */
enum { MOST_DECIMALS = 22, LEAST_STEPS = 10000000, STEPS_PER_POLYGON = 10000 };
static const double LARGEST = 1e15, SAME_PLACE = 0.4 /* of a step */;

struct import {
    maze_context *context;
    const double *xy;
    const unsigned *sides;
    size_t count, corner_count;
    uint32_t *culprit;
    double least[2], most[2];
    int decimals;
    double step; /* that the numbers were rounded to; 0 if none moved */
    int64_t origin[2];
    int32_t *whole; /* as `xy`, from the origin */
};

bool patch_refuse(maze_context *context, uint32_t polygon, uint32_t *culprit, const char *format, ...) {
    char complaint[sizeof context->error.detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);
    *culprit = polygon;
    return context_fail(context, MAZE_BAD_INPUT, NULL, "polygons[%u] %s", polygon, complaint);
}

static bool refuse_sides(const struct import *import, uint32_t polygon, unsigned sides) {
    return patch_refuse(import->context, polygon, import->culprit,
                        "has %u different corner%s, and a cell has from 3 to %d.", sides,
                        sides == 1 ? "" : "s", MOST_SIDES);
}

/* A ring may end by repeating its first corner, so one more is let through until the numbers are rounded. */
static bool survey(struct import *import) {
    const double *at = import->xy;
    for (uint32_t polygon = 0; polygon < import->count; polygon++) {
        unsigned sides = import->sides[polygon];
        if (sides < 3 || sides > MOST_SIDES + 1) return refuse_sides(import, polygon, sides);
        for (unsigned i = 0; i < 2 * sides; i++, at++) {
            if (!(fabs(*at) <= LARGEST))
                return patch_refuse(import->context, polygon, import->culprit,
                                    "has a number that is not finite, or is beyond 1e15.");
            import->least[i % 2] = MIN(import->least[i % 2], *at);
            import->most[i % 2] = MAX(import->most[i % 2], *at);
        }
        import->corner_count += sides;
    }
    return context_work(import->context, import->corner_count);
}

static double scaled(double value, int decimals) {
    double power = 1;
    for (int i = 0; i < decimals || i < -decimals; i++) power *= 10;
    return decimals < 0 ? value / power : value * power;
}

static int64_t rounded(double value) {
    return (int64_t)(value < 0 ? value - 0.5 : value + 0.5);
}

static bool fits(const struct import *import, unsigned axis) {
    double least = scaled(import->least[axis], import->decimals),
           most = scaled(import->most[axis], import->decimals);
    int64_t steps = MAX((int64_t)import->count * STEPS_PER_POLYGON, LEAST_STEPS);
    return least >= -LARGEST && most <= LARGEST &&
           rounded(most) - rounded(least) <= (import->decimals > 0 ? MIN(steps, PATCH_SPAN) : PATCH_SPAN);
}

/* A key that sorts as the number does. */
static uint64_t key_of_number(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

/* Two numbers that differ by a rounding error could round apart, so those that are close go together. */
static bool round_axis(struct import *import, unsigned axis) {
    struct keyed *order = context_alloc(import->context, import->corner_count, sizeof *order);
    if (!order) return false;
    for (size_t i = 0; i < import->corner_count; i++)
        order[i] = (struct keyed){key_of_number(import->xy[2 * i + axis]), (uint32_t)i};
    if (!radix_sort(import->context, order, import->corner_count)) return false;
    double before = scaled(import->least[axis], import->decimals);
    int64_t place = import->origin[axis] = rounded(before);
    for (size_t i = 0; i < import->corner_count; i++) {
        size_t index = 2 * (size_t)order[i].item + axis;
        double value = scaled(import->xy[index], import->decimals);
        if (value - before > SAME_PLACE) place = rounded(value);
        import->whole[index] = (int32_t)(place - import->origin[axis]);
        if (fabs(value - (double)place) > 1e-6) import->step = scaled(1, -import->decimals);
        before = value;
    }
    context_release(import->context, order);
    return true;
}

/* Drops the zeros that all numbers end in, while cells stay large enough for centres to be exact. So a patch
 * that is written and read again has the same numbers. Returns what they were divided by. */
static int32_t drop_spare_decimals(struct import *import) {
    enum { LEAST_MEAN_SIZE = 500 };
    int64_t lengths = 0, divisor = 1, numbers = 2 * (int64_t)import->corner_count;
    const int32_t *ring = import->whole;
    for (size_t polygon = 0; polygon < import->count; ring += 2 * (size_t)import->sides[polygon++])
        for (unsigned i = 0, length = 2 * import->sides[polygon]; i < length; i++)
            lengths += MAX(ring[i] - ring[(i + 2) % length], 0);
    assert(import->count > 0);
    int64_t mean_size = lengths / (int64_t)import->count; /* a polygon's width plus its height */
    for (int64_t next = 10; import->decimals > 0 && mean_size / next >= LEAST_MEAN_SIZE; next *= 10) {
        bool divides = import->origin[0] % next == 0 && import->origin[1] % next == 0;
        for (int64_t i = 0; divides && i < numbers; i++) divides = import->whole[i] % next == 0;
        if (!divides) break;
        divisor = next;
        import->decimals--;
    }
    for (int64_t i = 0; i < numbers; i++) import->whole[i] /= (int32_t)divisor;
    for (unsigned axis = 0; axis < 2; axis++) import->origin[axis] /= divisor;
    return (int32_t)divisor;
}

static bool lies_on(struct vertex at, struct vertex from, struct vertex to) {
    return vertex_turn(from, to, at) == 0 &&
           (int64_t)(from.x - at.x) * (to.x - at.x) + (int64_t)(from.y - at.y) * (to.y - at.y) <= 0;
}

bool polygon_is_simple(const struct vertex *corners, unsigned count) {
    for (unsigned side = 0; side < count; side++) {
        struct vertex from = corners[side], to = corners[(side + 1) % count];
        for (unsigned i = side + 2; i < side + count; i++)
            if (lies_on(corners[i % count], from, to) ||
                segments_cross(from, to, corners[i % count], corners[(i + 1) % count]))
                return false;
    }
    return true;
}

static bool add_polygon(const struct import *import, patch_t *patch, const int32_t *ring) {
    struct vertex corners[MOST_SIDES + 1] = {{ring[0], ring[1]}};
    unsigned count = 1;
    for (size_t i = 1; i < import->sides[patch->count]; i++) {
        corners[count] = (struct vertex){ring[2 * i], ring[2 * i + 1]};
        count += !vertex_equals(corners[count], corners[count - 1]);
    }
    count -= count > 1 && vertex_equals(corners[count - 1], corners[0]);
    if (count < 3 || count > MOST_SIDES) return refuse_sides(import, patch->count, count);
    if (!polygon_is_simple(corners, count))
        return patch_refuse(import->context, patch->count, import->culprit,
                            "crosses or touches itself. List its corners in their order round it.");
    bool is_clockwise = polygon_area(corners, count) > 0;
    struct vertex clockwise[MOST_SIDES];
    for (unsigned i = 0; i < count; i++) clockwise[i] = corners[is_clockwise ? i : (count - i) % count];
    patch_add(patch, clockwise, count);
    return context_work(import->context, (size_t)count * count);
}

static patch_t *make_patch(struct import *import) {
    maze_context *context = import->context;
    if (!survey(import)) return NULL;
    while (!fits(import, 0) || !fits(import, 1)) import->decimals--;
    import->whole = context_alloc(context, import->corner_count, 2 * sizeof *import->whole);
    if (!import->whole || !round_axis(import, 0) || !round_axis(import, 1)) return NULL;
    int32_t steps_per_unit = drop_spare_decimals(import);

    patch_t *patch = patch_new(context, import->count, import->corner_count);
    if (!patch) return NULL;
    patch->origin = (struct int_point){import->origin[0], import->origin[1]};
    patch->decimals = import->decimals;
    for (const int32_t *ring = import->whole; patch->count < import->count;
         ring += 2 * (size_t)import->sides[patch->count - 1])
        if (!add_polygon(import, patch, ring)) return NULL;
    context_release(context, import->whole);
    return patch_check_and_pair(context, patch, steps_per_unit, import->culprit) ? patch : NULL;
}

patch_t *patch_import(maze_context *context, const double *xy, const unsigned *sides, size_t count,
                      uint32_t *culprit) {
    size_t limit = MIN(context->options.max_cells, MAZE_MOST_CELLS);
    if (count == 0)
        context_fail(context, MAZE_BAD_INPUT, NULL, "There are no polygons, and a maze needs one.");
    if (count > limit)
        context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                     "There are %zu polygons, and the limit is %zu cells.", count, limit);
    if (count == 0 || count > limit) return NULL;
    struct import import = {context,
                            xy,
                            sides,
                            count,
                            .least = {LARGEST, LARGEST},
                            .most = {-LARGEST, -LARGEST},
                            .decimals = MOST_DECIMALS};
    import.culprit = culprit;
    const struct block *mark = context_mark(context);
    patch_t *patch = make_patch(&import);
    if (patch) return patch;
    context_release_since(context, mark);
    if (import.step > 0 && context->error.status == MAZE_BAD_INPUT) {
        char sentence[64];
        snprintf(sentence, sizeof sentence, "Corners are rounded to steps of %g.", import.step);
        context_add_to_error(context, sentence);
    }
    return NULL;
}

maze_polygons *maze_polygons_new(maze_context *context, const double *xy, const unsigned *sides,
                                 size_t count) {
    return patch_import(context, xy, sides, count, &(uint32_t){0});
}

void maze_polygons_free(maze_context *context, const maze_polygons *polygons) {
    context_release(context, polygons);
}
