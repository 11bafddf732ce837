/* Judges whether the floor within an outline is a maze's, and finds its gaps and its middle. A gap is where a
 * large piece of floor meets the outline, so a dent that leads nowhere is none. */
#include "read/picture/survey.h"

/* In passages: the longest opening that is a gap and no missing wall, and the longest that is surely one. */
enum { WIDEST_GAP = 8, WIDEST_LONE_GAP = 3 };
/* Of the usual clearance: more is an open space, and a goal's room has this much. */
#define MOST_ROOM 3
#define GOAL_ROOM 1.2
/* A maze of three by three cells has the first. Few drawings of other things reach the second. */
#define LEAST_INTRICACY 4.2
#define SURE_INTRICACY 6.2

/* Areas within the outline, in pixels. */
struct census {
    uint64_t inside, floor, roomy, wide, faint;
    uint64_t joined, edges; /* the large pieces of floor, and the length of their edges */
    uint64_t largest;       /* of those */
    uint64_t open;          /* those of them that have a gap */
    uint64_t peaks, even;   /* the middles of passages, and those of about the usual width */
    struct point centre;
    struct box box; /* round the large pieces */
};

static void flag_roomy(const struct survey *survey, struct census *census) {
    const struct plane *flags = &survey->flags;
    unsigned usual = survey->usual_clearance, least = crack_clearance(survey);
    uint64_t sum_x = 0, sum_y = 0;
    for (size_t y = survey->box.top; y < survey->box.bottom; y++) {
        uint8_t *row = plane_row(flags, y);
        const uint16_t *clearance = survey->clearance + y * flags->width;
        for (size_t x = survey->box.left; x < survey->box.right; x++) {
            if (row[x] & OUTSIDE) continue;
            census->inside++, sum_x += x, sum_y += y;
            census->floor += clearance[x] > 0;
            if (clearance[x] <= least) continue;
            row[x] |= ROOMY;
            census->roomy++;
            census->wide += clearance[x] > MOST_ROOM * usual;
            census->faint += row[x] & FAINT && 2u * clearance[x] > usual;
            if (!is_peak(clearance + x, flags->width)) continue;
            census->peaks++;
            census->even +=
                3u * (clearance[x] + STEP / 2) > 2 * usual && 2u * (clearance[x] - STEP / 2) < 3 * usual;
        }
    }
    double count = (double)MAX(census->inside, 1);
    census->centre = (struct point){(double)sum_x / count + 0.5, (double)sum_y / count + 0.5};
}

static void choose_large_floors(const struct pieces *floors, struct census *census) {
    FOR_EACH_PIECE(floor, floors) {
        floor->is_chosen = floor->area > census->roomy / SMALL_FLOOR;
        if (!floor->is_chosen) continue;
        census->joined += floor->area;
        census->largest = MAX(census->largest, floor->area);
        census->edges += floor->perimeter;
        box_add(&census->box, floor->box);
    }
}

static double share(uint64_t part, uint64_t whole) {
    return (double)part / (double)MAX(whole, 1);
}

/* The length of the passages' walls in widths of the maze, which is about 2n for n by n cells. Passages of
 * uneven width count for less, and so do those that are lost in ink. */
static double intricacy_of(const struct survey *survey, const struct census *census) {
    /* The walls may take in the page round them, which the floor's own box leaves out. */
    uint32_t rims = (uint32_t)(2 * survey->passage);
    struct box box = census->box;
    box.right += rims, box.bottom += rims;
    return share(census->edges, MIN(box_extent(survey->box), box_extent(box))) *
           share(census->even, census->peaks) *
           fmin(share(census->floor, MIN(census->inside, box_area(box))) / 0.45, 1);
}

static bool has_passages(const struct survey *survey, const struct census *census) {
    enum { FEWEST_CELLS = 7, NARROW_PASSAGE = 6 };
    double cells = (double)census->floor / (survey->passage * survey->passage);
    bool is_large = cells >= FEWEST_CELLS && is_large_enough(survey->box, &survey->flags),
         hangs_together = share(census->joined, census->roomy) > 0.6,
         is_narrow = share(census->wide, census->roomy) < 0.25,
         /* In a passage of a few pixels, the walls' blur reaches the middle. */
        is_clean = share(census->faint, census->roomy) < (survey->passage > NARROW_PASSAGE ? 0.08 : 0.5);
    return is_large && hangs_together && is_narrow && is_clean &&
           intricacy_of(survey, census) >
               (survey->landmarks.doubts & DOUBT_RULED ? SURE_INTRICACY : LEAST_INTRICACY);
}

/* Flags as SCRATCH the pixels at which the large floors meet the outline. */
static void flag_mouths(struct survey *survey, const struct pieces *floors, struct census *census) {
    const struct plane *flags = &survey->flags;
    double dent = 2 * survey->passage * survey->passage;
    FOR_EACH_RUN(run, floors) {
        struct piece *floor = &floors->list[run->piece];
        for (size_t at = run_start(run, flags), end = at + run->to - run->from; at < end; at++) {
            if (!(flags_beside(flags->at + at, flags) & OUTSIDE)) continue;
            if (floor->is_chosen) flags->at[at] |= SCRATCH;
            if (floor->is_chosen && !floor->is_spent) census->open += floor->area;
            if (!floor->is_chosen && floor->area > dent) survey->landmarks.doubts |= DOUBT_BLIND_GAP;
            floor->is_spent = true;
        }
    }
}

/* The middle is the roomiest place near the centre of the outline. */
static void find_middle(struct survey *survey, const struct pieces *floors, struct point centre) {
    const struct plane *flags = &survey->flags;
    double best = -INFINITY;
    size_t middle = 0;
    FOR_EACH_RUN(run, floors) {
        for (size_t x = run->from, at = run_start(run, flags);
             floors->list[run->piece].is_chosen && x < run->to; x++, at++) {
            double room = 0.9 * survey->clearance[at] / STEP;
            if (room - fabs(run->y + 0.5 - centre.y) < best) continue;
            double merit = room - distance_between((struct point){(double)x + 0.5, run->y + 0.5}, centre);
            if (merit > best) best = merit, middle = at;
        }
    }
    survey->landmarks.middle = in_picture(survey, plane_point(flags, middle));
    bool has_emblem = (flags->at[plane_index(flags, centre)] & (INK | WALL)) == INK;
    if (!has_emblem && survey->clearance[middle] < GOAL_ROOM * survey->usual_clearance)
        survey->landmarks.doubts |= DOUBT_PLAIN_MIDDLE;
}

/* A gap's place is where it is farthest from the walls. Two gaps are put in reading order. */
static bool list_gaps(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    struct landmarks *landmarks = &survey->landmarks;
    struct pieces mouths;
    uint16_t widest[LANDMARKS_KEPT] = {0};
    if (!pieces_find(&mouths, flags, SCRATCH, BY_CORNERS)) return false;
    FOR_EACH_RUN(run, &mouths) {
        for (size_t at = run_start(run, flags), end = at + run->to - run->from; at < end; at++) {
            flags->at[at] ^= SCRATCH;
            if (run->piece >= LANDMARKS_KEPT || survey->clearance[at] <= widest[run->piece]) continue;
            widest[run->piece] = survey->clearance[at];
            landmarks->gaps[run->piece] = in_picture(survey, plane_point(flags, at));
        }
    }
    landmarks->gap_count = mouths.count;
    bool is_leaky = mouths.count > LANDMARKS_KEPT / 2;
    FOR_EACH_PIECE(mouth, &mouths) is_leaky |= box_extent(mouth->box) > WIDEST_GAP * survey->passage;
    /* One wide gap may be two, with the wall between them left out. */
    if (mouths.count == 1 && box_extent(mouths.list[0].box) > WIDEST_LONE_GAP * survey->passage)
        landmarks->doubts |= DOUBT_BLIND_GAP;
    if (is_leaky) landmarks->gap_count = MAX(mouths.count, 3), landmarks->doubts |= DOUBT_LEAKS;
    struct point first = landmarks->gaps[0], second = landmarks->gaps[1];
    if (landmarks->gap_count == 2 && fabs(first.y - second.y) < landmarks->passage && second.x < first.x)
        landmarks->gaps[0] = second, landmarks->gaps[1] = first;
    pieces_release(&mouths, flags->context);
    return true;
}

static enum likeness likeness_of(const struct survey *survey, const struct census *census) {
    size_t gaps = survey->landmarks.gap_count;
    unsigned doubts = survey->landmarks.doubts;
    /* Gaps that lead to little of the floor are those of a space between the maze and something beside it. */
    if (doubts & DOUBT_LEAKS || (gaps && 2 * census->open < census->joined)) return LIKE_LEAKY;
    return gaps == 2 || (gaps == 1 && !(doubts & DOUBT_BLIND_GAP)) ? LIKE_MAZE
           : gaps                                                  ? LIKE_OPEN
                                                                   : LIKE_CLOSED;
}

bool find_openings(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    struct census census = {.box = EMPTY_BOX};
    struct pieces floors;
    if (!(survey->clearance = plane_distances(flags, INK))) return false;
    flag_roomy(survey, &census);
    if (!pieces_find(&floors, flags, ROOMY, BY_SIDES)) return false;
    choose_large_floors(&floors, &census);
    if (has_passages(survey, &census)) {
        trim_page(survey, census.box, census.floor);
        flag_mouths(survey, &floors, &census);
        find_middle(survey, &floors, census.centre);
        if (!list_gaps(survey)) return false;
        if (intricacy_of(survey, &census) < SURE_INTRICACY) survey->landmarks.doubts |= DOUBT_NO_MAZE;
        survey->likeness = likeness_of(survey, &census);
        survey->floor =
            (double)census.floor * share(census.largest, census.roomy) * share(census.even, census.peaks);
        FOR_EACH_PIECE(floor, &floors) floor->is_chosen = !floor->is_chosen;
        pieces_flag(&floors, flags, 0, ROOMY);
    }
    pieces_release(&floors, flags->context);
    return context_work(flags->context, plane_size(flags));
}
