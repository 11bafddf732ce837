/* A picture may be dark on light or light on dark, be ruled, and have a frame or drawings round it. So this
 * guesses what is ink and which ink is wall, surveys each guess, and keeps the one that is most like a maze.
 * The likeliest guess comes first, and usually ends the search. */
#include "read/picture/survey.h"

#include "read/picture/walls.h"

#include <string.h>

enum {
    USUAL_PIXELS = 1500000,    /* that a large picture is shrunk to */
    LEAST_SHRUNK_PASSAGE = 10, /* in pixels; below it, thin walls begin to fade */
    LEAST_SHRUNK_SIDE = 64,
    SMALLEST_SIDE = 5, /* two cells and their walls */
    MOST_ANCHORS = 3,
    /* The pixels that the guesses for one kind of ink may cover, so that a picture of no maze fails soon. */
    USUAL_EFFORT = 9000000,
    LATER_EFFORT = 3000000,
    MANY_CELLS = 400,
};
enum { BROKEN_WALLS = DOUBT_DASHES | DOUBT_LEFT_OUT };
#define LEAST_SHRUNK_WALL 1.3

struct hunt {
    const maze_options *options;
    struct sketch sketch;
    struct survey *best;
    int64_t effort; /* what is left of it */
    double passage; /* by the first guess, whether or not that makes a maze */
};

void survey_release(struct survey *survey) {
    if (survey->clearance) context_release(survey->flags.context, survey->clearance);
    survey->clearance = NULL;
    plane_release(&survey->flags);
}

/* At a point of the picture. */
static unsigned flags_at(const struct survey *survey, struct point at) {
    at = in_sketch(survey, at);
    return plane_holds(&survey->flags, at) ? survey->flags.at[plane_index(&survey->flags, at)] : OUTSIDE;
}

enum ground survey_ground(const void *survey, struct point at) {
    unsigned flags = flags_at(survey, at);
    return flags & OUTSIDE ? GROUND_OUTSIDE : flags & INK ? GROUND_WALL : GROUND_FLOOR;
}

/* Flags the chosen pieces as walls. Of the rest, rubs out the specks and flags the signs. */
static void flag_ink(const struct survey *survey, const struct pieces *ink) {
    double speck = fmax(survey->passage / 7, survey->wall / 2), sign = 0.95 * survey->passage;
    FOR_EACH_RUN(run, ink) {
        const struct piece *piece = &ink->list[run->piece];
        double size = box_extent(piece->box);
        int flags = piece->is_chosen ? INK | WALL : size < speck ? 0 : size < sign ? INK | SIGN : INK;
        memset(plane_row(&survey->flags, run->y) + run->from, flags, run->to - run->from);
    }
}

static bool is_on_floor(const struct survey *survey, maze_position pixel) {
    return survey_ground(survey, (struct point){pixel.x + 0.5, pixel.y + 0.5}) == GROUND_FLOOR;
}

/* A patch of colour that walls shut off from the passages, such as a window's button, is no end. Unless it is
 * one of just two: then there is no way. */
static void drop_shut_in_marks(struct survey *survey) {
    struct landmarks *landmarks = &survey->landmarks, kept = *landmarks;
    if (landmarks->mark_count > LANDMARKS_KEPT) return;
    kept.mark_count = 0;
    for (size_t i = 0; i < landmarks->mark_count; i++)
        if (flags_at(survey, landmarks->marks[i].at) & (ROOMY | OUTSIDE))
            kept.marks[kept.mark_count++] = landmarks->marks[i];
    if (kept.mark_count == landmarks->mark_count || (kept.mark_count == 1 && landmarks->mark_count == 2))
        return;
    *landmarks = kept;
    landmarks->doubts |= DOUBT_MARKS;
}

/* Paint is read as floor, so a wall beneath it is lost. */
static void note_wide_marks(struct survey *survey) {
    struct landmarks *landmarks = &survey->landmarks;
    double pitch = (survey->passage + survey->wall - 1) * survey->shrink;
    for (size_t i = 0; i < landmarks->mark_count && landmarks->mark_count <= 2; i++)
        if (landmarks->marks[i].size > pitch && flags_at(survey, landmarks->marks[i].at) & ROOMY)
            landmarks->doubts |= DOUBT_WIDE_MARK;
}

/* A closed maze is whole once its passages hold two ends, given or marked. */
static bool has_ends_within(const struct survey *survey, const maze_options *options) {
    const struct landmarks *landmarks = &survey->landmarks;
    size_t given = (size_t)(options->given.start_pixel && is_on_floor(survey, options->start_pixel)) +
                   (options->given.finish_pixel && is_on_floor(survey, options->finish_pixel)),
           marks = 0;
    for (size_t i = 0; i < MIN(landmarks->mark_count, LANDMARKS_KEPT); i++)
        marks += flags_at(survey, landmarks->marks[i].at) & ROOMY || landmarks->marks[i].hue == HUE_NONE;
    return !landmarks->gap_count && (given == 2 || marks == 2 || given + marks == 2);
}

/* More floor is better, which prefers the tone in which the walls are thinner than the passages. */
static double merit_of(const struct survey *survey) {
    static const double weights[] = {
        [LIKE_LEAKY] = 1, [LIKE_OPEN] = 2.5, [LIKE_CLOSED] = 3.5, [LIKE_MAZE] = 10};
    double merit = weights[survey->likeness] * survey->floor * survey->shrink * survey->shrink;
    /* Walls that stand free of the outer one are how a frame looks, or a maze read in the wrong tone. */
    merit *= 0.3 + survey->rooted;
    /* So are walls that take in the page round the maze. */
    if (survey->wall > 2 * survey->passage) merit *= 0.5;
    /* A few passages may be a corner of a larger drawing. */
    if (survey->landmarks.doubts & DOUBT_NO_MAZE) merit *= 0.3;
    if (survey->landmarks.doubts & BROKEN_WALLS) merit *= 0.6;
    /* A guess that rubs lines out must do clearly better than one that does not. */
    return survey->landmarks.doubts & DOUBT_RULED ? 0.6 * merit : merit;
}

/* Surveys a copy of the inked plane, with the chosen pieces as its walls. */
static bool survey_guess(struct survey *guess, const struct hunt *hunt, const struct pieces *ink,
                         const struct piece *anchor) {
    struct plane inked = guess->flags;
    if (!plane_init(&guess->flags, inked.context, inked.width, inked.height)) return false;
    memcpy(guess->flags.at, inked.at, plane_size(&inked));
    flag_ink(guess, ink);
    if (!close_outline(guess, ink, anchor) || !fill_hollow_walls(guess)) return false;
    guess->landmarks.passage = guess->passage * guess->shrink;
    if (!find_openings(guess)) return false;
    if (!guess->likeness) return true;
    if (!find_marks(&guess->landmarks, &hunt->sketch, &guess->flags, guess->box)) return false;
    drop_shut_in_marks(guess);
    note_wide_marks(guess);
    if (!read_signs(guess)) return false;
    if (guess->likeness > LIKE_LEAKY && has_ends_within(guess, hunt->options)) guess->likeness = LIKE_MAZE;
    return true;
}

static bool is_whole(const struct survey *survey) {
    return survey->likeness == LIKE_MAZE && survey->rooted > 0.5;
}

static bool are_apart(const struct survey *a, const struct survey *b) {
    return a->likeness == LIKE_MAZE && b->likeness == LIKE_MAZE && a->shrink == b->shrink &&
           box_gap(a->box, b->box) > 0;
}

static double cells_of(const struct survey *survey) {
    return survey->floor / (survey->passage * survey->passage);
}

/* The margin between a maze and the table has much floor, but is a few wide passages at most. */
static bool is_margin_round(const struct survey *outer, const struct survey *inner) {
    return is_whole(inner) && outer->likeness && outer->shrink == inner->shrink &&
           box_overhang(inner->box, outer->box) < -outer->passage / 2 &&
           3 * cells_of(outer) < 2 * cells_of(inner);
}

/* Keeps the better of the two, and releases the other. */
static void keep_better(struct survey *best, struct survey *guess) {
    unsigned doubts = are_apart(best, guess) ? DOUBT_OTHER_MAZE : 0;
    bool is_better =
        is_margin_round(best, guess) || (merit_of(guess) > merit_of(best) && !is_margin_round(guess, best));
    survey_release(is_better ? best : guess);
    if (is_better) *best = *guess;
    best->landmarks.doubts |= doubts;
}

static bool try_anchor(struct hunt *hunt, struct survey inked, const struct pieces *ink,
                       const struct piece *anchor) {
    inked.wall = piece_thickness(anchor);
    if (!measure_passage(&inked, anchor->box)) return false;
    if (isinf(hunt->passage)) hunt->passage = inked.passage;
    uint64_t lengths[COMPANIES];
    bool is_found = false;
    for (enum company company = 0; company < COMPANIES && !is_found && hunt->effort > 0; company++) {
        lengths[company] = choose_walls(&inked, ink, anchor, company);
        bool is_new = box_extent(inked.box) > 2 * inked.passage;
        for (enum company earlier = 0; earlier < company; earlier++)
            is_new &= lengths[earlier] != lengths[company];
        if (!is_new) continue;
        struct survey guess = inked;
        if (!survey_guess(&guess, hunt, ink, anchor)) return false;
        hunt->effort -= (int64_t)plane_size(&inked.flags);
        is_found = is_whole(&guess);
        keep_better(hunt->best, &guess);
    }
    return true;
}

/* Once there is a maze, only a piece that could be more of it, or another of some size, is worth a look. */
static bool is_rival(const struct survey *best, const struct piece *piece) {
    return box_overhang(piece->box, best->box) > best->passage &&
           (box_gap(piece->box, best->box) > 0 || piece_thickness(piece) < 3 * best->wall) &&
           8 * box_area(piece->box) > box_area(best->box) &&
           piece->perimeter * best->passage > best->floor / 4;
}

/* Takes the sketch's dark tone for wall. */
static bool try_ink(struct hunt *hunt, enum inking inking) {
    const struct sketch *sketch = &hunt->sketch;
    maze_context *context = sketch->tone.context;
    struct survey inked = {.shrink = sketch->shrink,
                           .landmarks.doubts = inking == BOLD_LINES ? DOUBT_RULED : 0};
    struct pieces ink;
    if (!plane_init(&inked.flags, context, sketch->tone.width, sketch->tone.height) ||
        !find_ink(sketch, &inked.flags, inking) || !pieces_find(&ink, &inked.flags, INK, BY_CORNERS))
        return false;
    inked.is_sharp = inking != BOLD_LINES && !memchr(inked.flags.at, FAINT, plane_size(&inked.flags));
    struct piece *anchor;
    double merit_before = merit_of(hunt->best);
    hunt->effort = inking == USUAL_LINES ? USUAL_EFFORT : LATER_EFFORT;
    for (int i = 0; i < MOST_ANCHORS && hunt->effort > 0 && (anchor = next_anchor(&ink, &inked.flags)); i++) {
        anchor->is_spent = true;
        if (merit_of(hunt->best) > merit_before && is_whole(hunt->best) && !is_rival(hunt->best, anchor))
            continue;
        if (!try_anchor(hunt, inked, &ink, anchor)) return false;
    }
    pieces_release(&ink, context);
    survey_release(&inked);
    return true;
}

/* Walls that are as thick as the passages may be the floor of a maze in the other tone, and walls that stand
 * free may be in a frame. But neither mistake makes a large maze with just two gaps. */
static bool is_convincing(const struct survey *survey) {
    unsigned doubts = survey->landmarks.doubts;
    if (survey->likeness != LIKE_MAZE || doubts & BROKEN_WALLS) return false;
    bool is_thin = survey->passage > 1.5 * survey->wall;
    return cells_of(survey) > MANY_CELLS && survey->landmarks.gap_count == 2 && !(doubts & DOUBT_BLIND_GAP)
               ? is_thin || is_whole(survey)
               : is_thin && is_whole(survey);
}

static bool try_sketch(struct hunt *hunt, enum inking inkings) {
    if (sketch_has_light_lines(&hunt->sketch)) sketch_invert(&hunt->sketch);
    for (enum inking inking = 0; inking < inkings; inking++) {
        for (int tone = 0; tone < 2; tone++) {
            if (!try_ink(hunt, inking)) return false;
            if (is_convincing(hunt->best)) return true;
            sketch_invert(&hunt->sketch);
        }
        if (is_whole(hunt->best) && !(hunt->best->landmarks.doubts & (BROKEN_WALLS | DOUBT_BLIND_GAP))) break;
    }
    return true;
}

/* A large picture is shrunk, which also smooths its grain, unless that leaves its lines too fine. */
bool survey_picture(struct survey *survey, const maze_options *options, const struct bitmap *bitmap) {
    uint32_t side = MIN(bitmap->width, bitmap->height),
             shrink = (uint32_t)ceil(sqrt((double)bitmap->width * bitmap->height / USUAL_PIXELS) - 0.2);
    *survey = (struct survey){0};
    if (side < SMALLEST_SIDE) return true;
    shrink = MAX(MIN(shrink, side / LEAST_SHRUNK_SIDE), 1);
    for (enum inking inkings = INKINGS;; inkings = USUAL_LINES + 1) {
        struct hunt hunt = {.options = options, .best = survey, .passage = INFINITY};
        if (!sketch_init(&hunt.sketch, options->context, bitmap, shrink) || !try_sketch(&hunt, inkings))
            return false;
        sketch_release(&hunt.sketch);
        if (shrink == 1) return true;
        bool is_maze = survey->likeness == LIKE_MAZE;
        double passage = is_maze ? survey->passage : hunt.passage;
        if (passage < LEAST_SHRUNK_PASSAGE) {
            survey_release(survey);
            *survey = (struct survey){0};
            shrink = MAX((uint32_t)(shrink * passage / LEAST_SHRUNK_PASSAGE), 1);
        } else if (is_maze && survey->wall * survey->shrink < LEAST_SHRUNK_WALL * shrink) {
            shrink = (shrink + 1) / 2;
        } else {
            return true;
        }
    }
}
