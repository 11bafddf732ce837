/* The sweep for overlaps among posted polygons, against trying every pair. */
#include "support/polygons.h"
#include "support/suite.h"

#include <maze/polygons.h>

#include <stdlib.h>

enum { MOST_POLYGONS = 12, TRIES = 4000 };

/* With no sides that cross, one holds a piece of the other's edge. A piece runs between two points of the
 * lattice, so is at least a ninth of its side. */
static bool reaches_into(const struct polygon *one, const struct polygon *other) {
    enum { SAMPLES = 11 };
    for (unsigned i = 0; i < one->count; i++) {
        for (unsigned k = 0; k < other->count; k++)
            if (segments_cross(one->corners[i], one->corners[(i + 1) % one->count], other->corners[k],
                               other->corners[(k + 1) % other->count]))
                return true;
        struct edge side = polygon_side(one, i);
        for (int k = 1; k < SAMPLES; k++)
            if (polygon_holds(other, edge_near_from(&side, edge_span(&side) * k / SAMPLES, 1e-6)))
                return true;
    }
    return false;
}

static bool overlap(const struct polygon *a, const struct polygon *b) {
    return reaches_into(a, b) || reaches_into(b, a);
}

/* How the lattice is laid in the caller's plane: squashed, turned, scaled and moved. */
static const struct setting {
    double squash, turn, scale, offset;
} settings[] = {
    {1, 0, 1, 0},       {1, 0, 1e8, -4e8}, {1, 0.3, 1, 0},    {1, 2, 1e-12, 0},  {1, 4, 3e12, -1e14},
    {1, 1, 0.7, 4.2e6}, {1e-2, 5, 1, 0},   {1e-4, 0.6, 1, 0}, {1e-5, 1.2, 1, 0}, {3e-6, 2.2, 1, 0},
};

/* An overlap that is squashed to a few steps is forgiven. */
static bool keeps_overlaps(const struct setting *setting) {
    return setting->squash >= 1e-2;
}

/* Each ring begins anywhere, goes either way, and may repeat its first corner. */
static maze_polygons *post(const struct polygon *polygons, size_t count, const struct setting *setting,
                           struct random *random) {
    double xy[MOST_POLYGONS * (MOST_SIDES + 1) * 2], *out = xy;
    unsigned sides[MOST_POLYGONS];
    for (size_t i = 0; i < count; i++) {
        unsigned corners = polygons[i].count, first = random_below(random, corners);
        unsigned stride = random_below(random, 2) ? 1 : corners - 1;
        sides[i] = corners + random_below(random, 2);
        for (unsigned k = 0; k < sides[i]; k++) {
            struct vertex corner = polygons[i].corners[(first + k * stride) % corners];
            struct point at = point_turned((struct point){corner.x, corner.y * setting->squash},
                                           (struct point){0, 0}, setting->turn);
            *out++ = at.x * setting->scale + setting->offset;
            *out++ = at.y * setting->scale + setting->offset;
        }
    }
    return maze_polygons_new(context, xy, sides, count);
}

/* Now and then it is a copy of another. */
static struct polygon candidate(const struct polygon *others, size_t count, struct random *random) {
    if (count && !random_below(random, 20)) return others[random_below(random, (uint32_t)count)];
    uint32_t size = 2 + random_below(random, 6), x = random_below(random, 9 - size),
             y = random_below(random, 9 - size);
    struct polygon polygon = random_polygon(random,
                                            random_below(random, 3) ? 4
                                            : size < 4              ? 6
                                                                    : MOST_SIDES,
                                            size);
    for (unsigned i = 0; i < polygon.count; i++)
        polygon.corners[i] =
            (struct vertex){polygon.corners[i].x + (int32_t)x, polygon.corners[i].y + (int32_t)y};
    return polygon;
}

static size_t number_after(const char *text) {
    return strtoul(strchr(text, '[') + 1, NULL, 10);
}

START_TEST(the_sweep_finds_the_overlaps_that_trying_every_pair_does) {
    const struct setting *setting = &settings[_i];
    struct random random = {(uint64_t)_i};
    struct polygon polygons[MOST_POLYGONS];
    int accepted = 0, refused = 0;
    for (size_t count = 0, tries = 0; tries < TRIES; tries++) {
        if (count == MOST_POLYGONS || tries % 100 == 0) count = 0;
        polygons[count] = candidate(polygons, count, &random);
        bool is_apart = true;
        for (size_t i = 0; i < count && is_apart; i++) is_apart = !overlap(&polygons[count], &polygons[i]);
        maze_polygons *posted = post(polygons, count + 1, setting, &random);
        const char *detail = posted ? "" : context->error.detail;
        const char *blame = strstr(detail, "overlaps polygons[");
        bool blames_pair = blame;
        bool is_right = keeps_overlaps(setting) ? is_apart == (posted != NULL) : !is_apart || !blames_pair;
        if (!is_right || (blames_pair && keeps_overlaps(setting) &&
                          !overlap(&polygons[number_after(detail)], &polygons[number_after(blame)])))
            ck_abort_msg("try %zu: %s", tries, posted ? "an overlap was missed" : detail);
        maze_polygons_free(context, posted);
        maze_context_clear_error(context);
        refused += blames_pair;
        accepted += is_apart && posted;
        count += is_apart && posted;
    }
    ck_assert_msg(accepted > TRIES / 40 && refused > TRIES / 400, "%d accepted, %d refused", accepted,
                  refused);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_sweep_finds_the_overlaps_that_trying_every_pair_does, 0,
                        COUNT_OF(settings));
}
