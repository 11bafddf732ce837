/* The walls of a square grid lie on two families of lines, and a camera makes each family fan out from a
 * point. The right fan is the one that gathers the walls' edges into the fewest lines. It is found for a few
 * cells in the middle, and refined as the window grows, so the maze's outline may have any shape. */
#include "read/picture/slant.h"

#include <string.h>

enum {
    FIRST_WINDOW = 5,   /* in cells, each way from the middle */
    BINS_IN_A_CELL = 8, /* finer bins would be misled by wobbly lines */
    SAMPLED_LINES = 96, /* across a window */
    MOST_CLIMBS = 16,
};
#define WINDOW_GROWTH 1.5
#define PLAIN_ENOUGH 0.95
#define MOST_SKEW 0.5  /* from a right angle between the families, as a slope */
#define MOST_TAPER 0.4 /* the change in scale between the middle and the edge of the window */

/* The lines (x + lean * y) / (1 + taper * y) = constant. For the level walls, x and y change places. */
struct fan {
    double lean, taper;
};

/* The places at which some lines across a window enter a wall, from the window's middle. */
struct sample {
    struct point *points;
    size_t count, capacity;
    double radius, bin;
    double *heaps;
    size_t heap_count;
};

static bool take_sample(struct sample *sample, const struct survey *survey, struct point middle,
                        bool is_level) {
    const struct plane *flags = &survey->flags;
    int radius = (int)sample->radius;
    sample->count = 0;
    for (int y = -radius; y <= radius; y += 2 * radius / SAMPLED_LINES + 1) {
        bool was_ink = true;
        for (int x = -radius; x <= radius; x++) {
            struct point at = {middle.x + (is_level ? y : x), middle.y + (is_level ? x : y)};
            unsigned here = plane_holds(flags, at) ? flags->at[plane_index(flags, at)] : 0;
            if (here & WALL && !was_ink) {
                sample->points = context_grow(flags->context, sample->points, sample->count,
                                              &sample->capacity, sizeof *sample->points);
                if (!sample->points) return false;
                sample->points[sample->count++] = (struct point){x, y};
            }
            was_ink = here & INK;
        }
    }
    return context_work(flags->context, (size_t)radius * SAMPLED_LINES);
}

/* Heaps up the points by the line that each is on. The sum of squares is greatest for a few high heaps. */
static double sharpness(const struct sample *sample, struct fan fan) {
    if (fabs(fan.taper) * sample->radius > MOST_TAPER) return 0;
    size_t half = MIN((size_t)(4 * sample->radius / sample->bin) + 2, sample->heap_count / 2);
    double *heaps = memset(sample->heaps, 0, 2 * half * sizeof *heaps), sum = 0,
           bin = sample->bin * hypot(1, fan.lean);
    for (const struct point *at = sample->points; at < sample->points + sample->count; at++) {
        double line = (at->x + fan.lean * at->y) / ((1 + fan.taper * at->y) * bin) + (double)half;
        if (line < 0 || line + 1 >= 2.0 * (double)half) continue;
        size_t heap = (size_t)line;
        heaps[heap] += (double)heap + 1 - line;
        heaps[heap + 1] += line - (double)heap;
    }
    for (size_t i = 1; i < 2 * half; i++) sum += (heaps[i - 1] + heaps[i]) * (heaps[i - 1] + heaps[i]);
    return sum;
}

/* Takes the other fan if it is sharper. */
static bool try_fan(const struct sample *sample, struct fan other, struct fan *fan, double *best) {
    double found = sharpness(sample, other);
    if (found <= *best) return false;
    *fan = other;
    *best = found;
    return true;
}

static void scan_leans(const struct sample *sample, struct fan *fan, double reach) {
    double best = sharpness(sample, *fan), lean = fan->lean, step = sample->bin / sample->radius;
    for (int steps = (int)(reach / step), i = -steps; i <= steps; i++)
        try_fan(sample, (struct fan){lean + i * step, 0}, fan, &best);
}

/* A step moves the window's corners by so many pixels. */
static void climb(const struct sample *sample, struct fan *fan, double pixels) {
    double best = sharpness(sample, *fan), lean = pixels / sample->radius, taper = lean / sample->radius;
    bool has_moved = true;
    for (int i = 0; i < MOST_CLIMBS && has_moved; i++) {
        struct fan from = *fan;
        has_moved = false;
        for (int x = -1; x <= 1; x++)
            for (int y = -1; y <= 1; y++)
                if (x || y)
                    has_moved |= try_fan(sample, (struct fan){from.lean + x * lean, from.taper + y * taper},
                                         fan, &best);
    }
}

/* Looks within `reach` of the lean that the fan has. */
static bool find_fan(const struct survey *survey, struct point middle, bool is_level, double reach,
                     struct fan *fan) {
    maze_context *context = survey->flags.context;
    double pitch = survey->passage + fmin(survey->wall, 2 * survey->passage),
           widest = box_overhang(survey->box, (struct box){(uint32_t)middle.x, (uint32_t)middle.y,
                                                           (uint32_t)middle.x, (uint32_t)middle.y}) +
                    2;
    struct sample sample = {.radius = fmin(FIRST_WINDOW * pitch, widest),
                            .bin = fmax(floor(pitch / BINS_IN_A_CELL), 1)};
    sample.heap_count = (size_t)(8 * widest / sample.bin) + 4;
    if (!(sample.heaps = context_alloc(context, sample.heap_count, sizeof *sample.heaps)) ||
        !take_sample(&sample, survey, middle, is_level))
        return false;
    scan_leans(&sample, fan, reach);
    climb(&sample, fan, sample.bin);
    while (sample.radius < widest) {
        sample.radius = fmin(sample.radius * WINDOW_GROWTH, widest);
        if (!take_sample(&sample, survey, middle, is_level)) return false;
        climb(&sample, fan, sample.bin);
    }
    sample.bin = ceil(sample.bin / 2);
    climb(&sample, fan, sample.bin);
    climb(&sample, fan, sample.bin / 3);
    /* A few walls fit a false slant a little better than the true view. */
    double enough = PLAIN_ENOUGH * sharpness(&sample, *fan);
    if (sharpness(&sample, (struct fan){0, 0}) >= enough) *fan = (struct fan){0, 0};
    context_release(context, sample.points);
    context_release(context, sample.heaps);
    return true;
}

/* From a sheet whose origin is at `middle`. Its axes run toward the points that the fans spread from. */
static struct projection projection_of(struct fan upright, struct fan level, struct point middle) {
    double across = 1 / hypot(1, level.lean), down = 1 / hypot(1, upright.lean), g = -level.taper * across,
           h = -upright.taper * down;
    return (struct projection){across + middle.x * g,
                               -upright.lean * down + middle.x * h,
                               middle.x,
                               -level.lean * across + middle.y * g,
                               down + middle.y * h,
                               middle.y,
                               g,
                               h};
}

/* The same, from a sheet whose origin has moved. */
static struct projection projection_from(const struct projection *of, struct point origin) {
    double scale = 1 / (of->g * origin.x + of->h * origin.y + 1);
    struct point at = project(of, origin);
    return (struct projection){of->a * scale, of->b * scale, at.x,          of->d * scale,
                               of->e * scale, at.y,          of->g * scale, of->h * scale};
}

/* The box round the walls on the sheet. The ends of each row of them are enough to find it. */
static void bound_walls(const struct survey *survey, const struct projection *back, struct point *least,
                        struct point *most) {
    *least = *most = (struct point){0, 0};
    for (uint32_t y = survey->box.top; y < survey->box.bottom; y++) {
        const uint8_t *row = plane_row(&survey->flags, y);
        uint32_t ends[] = {survey->box.left, survey->box.right - 1};
        while (ends[0] < ends[1] && !(row[ends[0]] & WALL)) ends[0]++;
        while (ends[0] < ends[1] && !(row[ends[1]] & WALL)) ends[1]--;
        for (size_t i = 0; i < 2 && row[ends[i]] & WALL; i++) {
            struct point at = project(back, (struct point){ends[i], y});
            *least = (struct point){fmin(least->x, at.x), fmin(least->y, at.y)};
            *most = (struct point){fmax(most->x, at.x), fmax(most->y, at.y)};
        }
    }
}

bool find_sheet(const struct survey *survey, struct sheet_view *view) {
    struct point middle = in_sketch(survey, survey->landmarks.middle), least, most;
    middle = (struct point){floor(middle.x), floor(middle.y)};
    struct fan upright = {0, 0};
    if (!find_fan(survey, middle, false, 1, &upright)) return false;
    struct fan level = {-upright.lean, 0};
    if (!find_fan(survey, middle, true, MOST_SKEW, &level)) return false;
    struct projection projection = projection_of(upright, level, middle),
                      back = projection_inverse(&projection);
    bound_walls(survey, &back, &least, &most);
    double margin = ceil(survey->passage / 4) + 2;
    struct point origin = {round(least.x) - margin, round(least.y) - margin},
                 size = point_minus(most, origin);
    if (!(size.x * size.y < 2.0 * (double)box_area(survey->box) + 4 * margin * (size.x + size.y) &&
          fmax(size.x, size.y) < 2 * (box_extent(survey->box) + margin)))
        return false;
    *view = (struct sheet_view){(uint32_t)(size.x + margin + 1), (uint32_t)(size.y + margin + 1),
                                projection_from(&projection, origin)};
    return true;
}

struct projection projection_inverse(const struct projection *of) {
    double a = of->a, b = of->b, c = of->c, d = of->d, e = of->e, f = of->f, g = of->g, h = of->h,
           scale = a * e - b * d;
    return (struct projection){(e - f * h) / scale,     (c * h - b) / scale,    (b * f - c * e) / scale,
                               (f * g - d) / scale,     (a - c * g) / scale,    (c * d - a * f) / scale,
                               (d * h - e * g) / scale, (b * g - a * h) / scale};
}
