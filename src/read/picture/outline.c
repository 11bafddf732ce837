/* Closes a maze's outline, so that no way leads round the outside, and finds the gaps in it.
 *
 * A ball too large for any passage is rolled round the walls, and all that it covers is outside. It leaves a
 * pocket in every dent, but touches the wall on both sides of it. A gap is a dent that leads somewhere. */
#include "read/picture/survey.h"

#include <string.h>

/* In passages: the ball's radius, and the longest opening that is a gap and no missing wall. */
#define BALL 1.5
#define WIDEST_GAP 8
#define WIDEST_LONE_GAP 3
/* Of the usual clearance. */
#define LEAST_ROOM 0.28

/* The plane round the maze's box, with room on every side for the ball to pass. */
struct yard {
    struct plane plane;
    int64_t left, top; /* of its corner, in the sketch */
};

static size_t yard_index(const struct yard *yard, int64_t x, int64_t y) {
    x -= yard->left, y -= yard->top;
    return x < 0 || y < 0 || x >= yard->plane.width || y >= yard->plane.height
               ? 0
               : (size_t)(y * yard->plane.width + x);
}

/* Of the pixels with SCRATCH, flags those that are joined to the yard's corner as OUTSIDE. */
static bool flag_from_corner(const struct plane *plane) {
    struct pieces pieces;
    if (!pieces_find(&pieces, plane, SCRATCH, BY_SIDES)) return false;
    if (pieces.count) pieces.list[0].is_chosen = true;
    pieces_flag(&pieces, plane, OUTSIDE, 0);
    pieces_release(&pieces, plane->context);
    return true;
}

/* Gives each pixel's distance from the places that the ball's centre can reach. */
static uint16_t *roll_ball(const struct plane *plane, unsigned radius) {
    size_t size = plane_size(plane);
    uint16_t *distances = plane_distances(plane, WALL);
    if (!distances) return NULL;
    for (size_t i = 0; i < size; i++) plane->at[i] |= distances[i] > radius ? SCRATCH : 0;
    context_release(plane->context, distances);
    if (!flag_from_corner(plane) || !(distances = plane_distances(plane, OUTSIDE))) return NULL;
    /* A little slack covers the steps in a slanting wall. */
    for (size_t i = 0; i < size; i++)
        plane->at[i] = plane->at[i] & WALL ? WALL : distances[i] <= radius + STEP + 1 ? SCRATCH : 0;
    return flag_from_corner(plane) ? distances : NULL;
}

bool close_outline(struct survey *survey, const struct pieces *ink) {
    const struct plane *flags = &survey->flags;
    struct box box = survey->box;
    uint32_t radius = (uint32_t)(BALL * survey->passage + 1), margin = radius + 2;
    struct yard yard = {.left = (int64_t)box.left - margin, .top = (int64_t)box.top - margin};
    if (!plane_init(&yard.plane, flags->context, box.right - box.left + 2 * margin,
                    box.bottom - box.top + 2 * margin))
        return false;
    FOR_EACH_RUN(run, ink)
    if (ink->list[run->piece].is_chosen)
        memset(yard.plane.at + yard_index(&yard, run->from, run->y), WALL, run->to - run->from);
    uint16_t *depths = roll_ball(&yard.plane, radius * STEP);
    if (!depths) return false;
    for (uint32_t y = 0; y < flags->height; y++) {
        uint8_t *row = plane_row(flags, y);
        const uint8_t *rolled = yard.plane.at + yard_index(&yard, box.left, y);
        /* With the picture's own edge outside, no search need look where it treads. */
        uint32_t from = y < MAX(box.top, 1) || y >= MIN(box.bottom, flags->height - 1) ? flags->width
                                                                                       : MAX(box.left, 1),
                 to = MIN(box.right, flags->width - 1);
        for (uint32_t x = 0; x < flags->width; x++)
            if (x >= from && x < to ? rolled[x - box.left] & OUTSIDE : !(row[x] & WALL)) row[x] |= OUTSIDE;
    }
    /* An arrow or a word in a gap would block it. */
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = false;
    FOR_EACH_RUN(run, ink) {
        unsigned depth =
            MIN(depths[yard_index(&yard, run->from, run->y)], depths[yard_index(&yard, run->to - 1, run->y)]);
        if (!(plane_row(flags, run->y)[run->from] & WALL) && depth < (radius + survey->passage / 3) * STEP)
            ink->list[run->piece].is_chosen = true;
    }
    pieces_flag(ink, flags, 0, INK | SIGN);
    context_release(flags->context, depths);
    plane_release(&yard.plane);
    return true;
}

/* Areas within the outline, in pixels, and the length of the edges of its floor. */
struct census {
    double inside, floor, faint, roomy, wide, edges;
    struct point middle;
};

static struct census flag_roomy(const struct survey *survey) {
    const struct plane *flags = &survey->flags;
    unsigned least = (unsigned)(LEAST_ROOM * survey->usual_clearance), most = 3 * survey->usual_clearance;
    uint64_t inside = 0, floor = 0, faint = 0, roomy = 0, wide = 0, edges = 0, sum_x = 0, sum_y = 0;
    for (size_t y = survey->box.top; y < survey->box.bottom; y++) {
        uint8_t *row = plane_row(flags, y);
        const uint16_t *clearance = survey->clearance + y * flags->width;
        for (size_t x = survey->box.left; x < survey->box.right; x++) {
            if (row[x] & OUTSIDE) continue;
            inside++, sum_x += x, sum_y += y;
            floor += clearance[x] > 0;
            edges += clearance[x] == STEP;
            if (clearance[x] <= least) continue;
            row[x] |= ROOMY;
            roomy++;
            wide += clearance[x] > most;
            faint += row[x] & FAINT && 2 * clearance[x] > survey->usual_clearance;
        }
    }
    double count = (double)MAX(inside, 1);
    return (struct census){(double)inside,
                           (double)floor,
                           (double)faint,
                           (double)roomy,
                           (double)wide,
                           (double)edges,
                           {(double)sum_x / count + 0.5, (double)sum_y / count + 0.5}};
}

static bool is_on_outline(const struct plane *flags, size_t index) {
    const uint8_t *at = flags->at + index;
    return (at[-1] | at[1] | *(at - flags->width) | at[flags->width]) & OUTSIDE;
}

/* The middle is the roomiest place near the centre of the outline, on the main floor. Flags that floor's
 * pixels on the outline as SCRATCH. */
static void walk_floors(struct survey *survey, const struct pieces *floors, struct point centre) {
    const struct plane *flags = &survey->flags;
    double best = -INFINITY, cell = survey->passage * survey->passage;
    FOR_EACH_RUN(run, floors) {
        const struct piece *floor = &floors->list[run->piece];
        size_t first = (size_t)run->y * flags->width;
        for (size_t x = run->from; x < run->to; x++) {
            bool is_open = is_on_outline(flags, first + x);
            if (is_open && floor->is_chosen) flags->at[first + x] |= SCRATCH;
            if (is_open && !floor->is_chosen && floor->area > 2 * cell)
                survey->landmarks.doubts |= DOUBT_BLIND_GAP;
            struct point at = {(double)x + 0.5, run->y + 0.5};
            double room = 0.9 * survey->clearance[first + x] / STEP;
            if (!floor->is_chosen || room - fabs(at.y - centre.y) < best) continue;
            double merit = room - distance_between(at, centre);
            if (merit > best)
                best = merit,
                survey->landmarks.middle = (struct point){at.x * survey->shrink, at.y * survey->shrink};
        }
    }
}

/* A gap's place is where it is farthest from the walls. Two gaps are put in reading order. */
static bool list_gaps(struct survey *survey, bool *is_leaky) {
    const struct plane *flags = &survey->flags;
    struct landmarks *landmarks = &survey->landmarks;
    struct pieces mouths;
    uint16_t widest[LANDMARKS_KEPT] = {0};
    if (!pieces_find(&mouths, flags, SCRATCH, BY_CORNERS)) return false;
    FOR_EACH_RUN(run, &mouths) {
        for (size_t at = (size_t)run->y * flags->width + run->from, end = at + run->to - run->from; at < end;
             at++) {
            flags->at[at] ^= SCRATCH;
            if (run->piece >= LANDMARKS_KEPT || survey->clearance[at] <= widest[run->piece]) continue;
            widest[run->piece] = survey->clearance[at];
            landmarks->gaps[run->piece] =
                point_step((struct point){0, 0}, plane_point(flags, at), survey->shrink);
        }
    }
    landmarks->gap_count = mouths.count;
    *is_leaky = mouths.count > LANDMARKS_KEPT / 2;
    FOR_EACH_PIECE(mouth, &mouths) *is_leaky |= box_extent(mouth->box) > WIDEST_GAP * survey->passage;
    /* One wide gap may be two, with the wall between them left out. */
    if (mouths.count == 1 && box_extent(mouths.list[0].box) > WIDEST_LONE_GAP * survey->passage)
        landmarks->doubts |= DOUBT_BLIND_GAP;
    if (*is_leaky) landmarks->gap_count = MAX(mouths.count, 3), landmarks->doubts |= DOUBT_LEAKS;
    struct point first = landmarks->gaps[0], second = landmarks->gaps[1];
    if (landmarks->gap_count == 2 && fabs(first.y - second.y) < landmarks->passage && second.x < first.x)
        landmarks->gaps[0] = second, landmarks->gaps[1] = first;
    pieces_release(&mouths, flags->context);
    return true;
}

/* A maze has passages of an even width and tone, which mostly hang together, and more wall within than round
 * it. */
static bool has_passages(const struct survey *survey, const struct census *census, double joined) {
    double cells = census->floor / (survey->passage * survey->passage);
    return cells >= 7 && joined > 0.6 * census->roomy && census->wide < 0.25 * census->roomy &&
           census->faint < (survey->passage > 6 ? 0.08 : 0.5) * census->roomy &&
           census->edges > 4.5 * sqrt(census->floor) && census->floor > 0.12 * census->inside &&
           8 * box_extent(survey->box) > MIN(survey->flags.width, survey->flags.height);
}

bool find_openings(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    struct pieces floors;
    if (!(survey->clearance = plane_distances(flags, INK))) return false;
    struct census census = flag_roomy(survey);
    if (!pieces_find(&floors, flags, ROOMY, BY_SIDES)) return false;
    double joined = 0;
    struct box box = EMPTY_BOX;
    FOR_EACH_PIECE(floor, &floors) {
        floor->is_chosen = floor->area > census.roomy / 16;
        if (floor->is_chosen) joined += floor->area, box_add(&box, floor->box);
    }
    bool is_leaky, is_maze = has_passages(survey, &census, joined);
    if (is_maze) walk_floors(survey, &floors, census.middle);
    pieces_release(&floors, flags->context);
    if (!is_maze) return true;
    if (!list_gaps(survey, &is_leaky)) return false;
    size_t gaps = survey->landmarks.gap_count;
    bool has_margin = touches_edge(survey->box, flags) &&
                      box_overhang(box, survey->box) < -1.5 * fmin(survey->wall, survey->passage) - 1;
    survey->likeness = is_leaky ? LIKE_LEAKY
                       : gaps == 2 || (gaps == 1 && !(survey->landmarks.doubts & DOUBT_BLIND_GAP)) ? LIKE_MAZE
                       : !gaps && has_margin ? LIKE_NEGATIVE
                                             : LIKE_CLOSED;
    return context_work(flags->context, plane_size(flags));
}
