/* Finds the way through a maze that has no grid, pixel by pixel, and draws it as a smooth line.
 *
 * A step costs more the nearer it is to a wall, which pulls the way to the middle of the passages. A step
 * through a crack or over a faint line costs more than any way round, so it is taken only for want of one. */
#include "read/picture/survey.h"
#include "read/text.h"
#include "read/tiles.h"
#include "solve/heap.h"

enum { NARROWEST_BLURRED_PASSAGE = 4 };
enum {
    LEAST_COST = 4,
    USUAL_COST = 100,
    CLOSEST = 8,
    DOUBT_FACTOR = 1 << 24,
    ARRIVED = 5,
    LONGEST_SEGMENT = 200,
    SMOOTHINGS = 2
};

static bool is_floor(const struct survey *survey, size_t index) {
    return !(survey->flags.at[index] & (INK | OUTSIDE));
}

static unsigned doubts_at(const struct survey *survey, size_t index) {
    unsigned flags = survey->flags.at[index];
    return (flags & ROOMY ? 0 : DOUBT_NARROW) | (flags & FAINT ? DOUBT_FAINT : 0);
}

static uint64_t cost_of(const struct survey *survey, size_t index) {
    float closeness = (float)survey->usual_clearance / (float)survey->clearance[index];
    closeness = MIN(closeness, CLOSEST) * MIN(closeness, CLOSEST);
    uint64_t cost = LEAST_COST + (uint64_t)(USUAL_COST * closeness * closeness);
    return doubts_at(survey, index) ? cost * DOUBT_FACTOR : cost;
}

/* Dijkstra's search. The cost is a pixel's own, so the first way to reach it is the best. Gives for each
 * pixel the number, from 1, of the step that reached it. */
static uint8_t *search_pixels(const struct survey *survey, size_t from, size_t to, const ptrdiff_t steps[4]) {
    maze_context *context = survey->flags.context;
    uint8_t *came = context_zalloc(context, plane_size(&survey->flags), 1);
    struct heap heap = {0};
    if (!came || !heap_push(context, &heap, (struct heap_entry){.item = (uint32_t)from})) return NULL;
    came[from] = ARRIVED;
    while (heap.count && !came[to]) {
        struct heap_entry here = heap_pop(&heap);
        for (uint8_t step = 0; step < 4; step++) {
            size_t next = (size_t)(here.item + steps[step]);
            if (came[next] || !is_floor(survey, next)) continue;
            came[next] = step + 1;
            if (!heap_push(context, &heap,
                           (struct heap_entry){here.cost + cost_of(survey, next), 0, (uint32_t)next}))
                return NULL;
        }
        if (!context_work(context, 8)) return NULL;
    }
    context_release(context, heap.entries);
    return came;
}

struct line {
    struct point *points;
    size_t count;
};

static bool refuse_for_no_way(maze_context *context, const struct picture_ends *ends) {
    return refuse_file(context,
                       "No way was found from pixel %d,%d to pixel %d,%d. " NO_BRIDGES BETTER_PICTURE
                       ", or give start_pixel and finish_pixel if those are not its ends.",
                       (int)ends->at[0].x, (int)ends->at[0].y, (int)ends->at[1].x, (int)ends->at[1].y);
}

/* The search runs from the finish, so that its trail reads from the start. */
static bool find_line(const struct survey *survey, const struct picture_ends *ends, struct line *line) {
    const struct plane *flags = &survey->flags;
    const ptrdiff_t steps[] = {1, -1, flags->width, -(ptrdiff_t)flags->width};
    size_t start = plane_index(flags, in_sketch(survey, ends->at[0])),
           finish = plane_index(flags, in_sketch(survey, ends->at[1]));
    uint8_t *came = is_floor(survey, finish) ? search_pixels(survey, finish, start, steps) : NULL;
    if (!came || !came[start]) return refuse_for_no_way(flags->context, ends), false;
    size_t capacity = 0;
    for (size_t at = start;; at = (size_t)((ptrdiff_t)at - steps[came[at] - 1])) {
        line->points =
            context_grow(flags->context, line->points, line->count, &capacity, sizeof *line->points);
        if (!line->points) return false;
        line->points[line->count++] = plane_point(flags, at);
        if (at == finish) break;
    }
    context_release(flags->context, came);
    return true;
}

/* An end may lie hard by a wall, so the first and last steps are not judged. */
static bool judge_line(struct survey *survey, struct line line) {
    size_t spared = (size_t)(survey->passage / 2);
    for (size_t i = spared; i + spared < line.count; i++) {
        size_t index = plane_index(&survey->flags, line.points[i]);
        unsigned doubts = doubts_at(survey, index);
        survey->landmarks.doubts |= doubts;
        if (doubts == (DOUBT_NARROW | DOUBT_FAINT) ||
            (doubts & DOUBT_NARROW && !survey->is_sharp && survey->clearance[index] <= STEP))
            return refuse_file(
                survey->flags.context,
                "The only way leads through what may be a crack in a wall, at pixel %d,%d. " BETTER_PICTURE
                ".",
                (int)line.points[i].x * (int)survey->shrink, (int)line.points[i].y * (int)survey->shrink);
    }
    return true;
}

/* How far a point may move and stay well clear of the walls. */
static double leeway(const struct survey *survey, struct point at) {
    return fmax(0.15 * ((double)survey->clearance[plane_index(&survey->flags, at)] / STEP - 1), 0);
}

/* Moves each point toward the mean of those round it. */
static void smooth_line(const struct survey *survey, struct line line, struct point *sums) {
    sums[0] = (struct point){0, 0};
    for (size_t i = 0; i < line.count; i++) sums[i + 1] = point_step(sums[i], line.points[i], 1);
    for (size_t i = 0; i < line.count; i++) {
        size_t reach = MIN((size_t)(0.3 * survey->passage + 1), MIN(i, line.count - 1 - i));
        struct point at = line.points[i], sum = point_minus(sums[i + reach + 1], sums[i - reach]),
                     move = point_step(point_minus((struct point){0, 0}, at), sum,
                                       1.0 / (double)(2 * reach + 1));
        line.points[i] = point_step(at, move, fmin(1, leeway(survey, at) / fmax(point_length(move), 1e-9)));
    }
}

static bool is_straight(const struct survey *survey, const struct point *from, const struct point *to) {
    struct point way = point_minus(*to, *from);
    double tolerance = fmax(survey->passage / 200, 0.2), length = point_length(way);
    for (const struct point *at = from + 1; at < to; at++)
        if (fabs(point_cross(way, point_minus(*at, *from))) > fmin(tolerance, leeway(survey, *at)) * length)
            return false;
    return true;
}

/* Keeps only the points at which the line bends. */
static bool thin_line(const struct survey *survey, struct line *line) {
    size_t kept = 1;
    for (size_t from = 0, to; from + 1 < line->count; from = to) {
        to = from + 1;
        while (to + 1 < line->count && to - from < LONGEST_SEGMENT &&
               is_straight(survey, line->points + from, line->points + to + 1))
            to++;
        line->points[kept++] = line->points[to];
        if (!context_work(survey->flags.context, (to - from) * (to - from))) return false;
    }
    line->count = kept;
    return true;
}

static bool refuse_for_ends(const struct survey *survey) {
    const struct landmarks *landmarks = &survey->landmarks;
    if (survey->likeness == LIKE_LEAKY)
        return refuse_file(survey->flags.context,
                           "The picture shows no maze with a wall round it. " BETTER_PICTURE
                           ", or give start_pixel and finish_pixel.");
    return refuse_file(
        survey->flags.context,
        "The picture does not tell where the maze's ends are: its outer wall has %s. Give start_pixel and "
        "finish_pixel, or mark the start green and the finish red.",
        landmarks->gap_count ? "more than two gaps" : "no gap");
}

maze_t *trace_way(struct survey *survey, const maze_options *options, struct source_picture *picture) {
    maze_context *context = survey->flags.context;
    struct picture_ends ends;
    struct line line = {0};
    if (survey->passage < NARROWEST_BLURRED_PASSAGE && !survey->is_sharp)
        return refuse_file(
                   context,
                   "The maze's passages are too fine to follow, at about %.0f pixels. Send a larger picture.",
                   survey->passage),
               NULL;
    if (!choose_picture_ends(&survey->landmarks, options, survey_ground, survey, &ends)) return NULL;
    if (ends.source[0] == END_GUESSED || ends.source[1] == END_GUESSED) return refuse_for_ends(survey), NULL;
    if (!find_line(survey, &ends, &line) || !judge_line(survey, line)) return NULL;
    struct point *sums = context_alloc(context, line.count + 1, sizeof *sums);
    if (!sums) return NULL;
    for (int i = 0; i < SMOOTHINGS; i++) smooth_line(survey, line, sums);
    context_release(context, sums);
    if (!thin_line(survey, &line)) return NULL;
    for (size_t i = 0; i < line.count; i++) line.points[i] = in_picture(survey, line.points[i]);

    uint8_t *walls = context_zalloc(context, line.count, 1);
    maze_t *maze = walls ? tile_maze_new(context, (uint32_t)line.count, 1, walls) : NULL;
    if (!maze) return NULL;
    context_release(context, walls);
    picture->way = line.points;
    maze->start = 0;
    maze->finish = (cell_t)line.count - 1;
    maze->reading = (struct reading){.as = "pixels", .start = ends.source[0], .finish = ends.source[1]};
    return warn_of_doubts(maze, &ends, survey->landmarks.doubts) ? maze : NULL;
}
