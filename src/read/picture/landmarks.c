#include "read/picture/landmarks.h"

#include "read/text.h"

enum { START, FINISH };
static const char *const end_params[] = {"start_pixel", "finish_pixel"};

bool move_to_gap(const struct landmarks *landmarks, struct point *at, double reach) {
    const struct point *nearest = NULL;
    for (size_t i = 0; i < MIN(landmarks->gap_count, LANDMARKS_KEPT); i++) {
        double distance = distance_between(landmarks->gaps[i], *at);
        if (distance <= reach) reach = distance, nearest = &landmarks->gaps[i];
    }
    if (nearest) *at = *nearest;
    return nearest;
}

static bool is_near(const struct landmarks *landmarks, struct point a, struct point b) {
    return distance_between(a, b) <= 1.5 * landmarks->passage;
}

/* An arrow or a word outside the maze stands for the gap beside it. Leaves the marks in the order of their
 * hues. */
static void sift_marks(struct landmarks *landmarks, ground_fn *ground, const void *maze) {
    struct mark *marks = landmarks->marks;
    size_t count = landmarks->mark_count, kept = 0;
    if (count > LANDMARKS_KEPT) landmarks->doubts |= DOUBT_MARKS, count = 0;
    for (size_t i = 0; i < count; i++) {
        struct mark mark = marks[i];
        bool is_new = ground(maze, mark.at) != GROUND_OUTSIDE ||
                      move_to_gap(landmarks, &mark.at, GAP_REACH * landmarks->passage + mark.size);
        if (!is_new) landmarks->doubts |= DOUBT_MARKS;
        for (size_t j = 0; j < kept; j++)
            is_new &= distance_between(marks[j].at, mark.at) > landmarks->passage / 2;
        if (!is_new) continue;
        size_t place = kept++;
        for (; place > 0 && marks[place - 1].hue > mark.hue; place--) marks[place] = marks[place - 1];
        marks[place] = mark;
    }
    if (kept > 2) {
        /* Only a lone green and a lone red stand out from a crowd. */
        bool has_pair = marks[0].hue == HUE_GREEN && marks[1].hue != HUE_GREEN &&
                        marks[kept - 1].hue == HUE_RED && marks[kept - 2].hue != HUE_RED;
        marks[1] = marks[kept - 1];
        kept = has_pair ? 2 : 0;
        landmarks->doubts |= DOUBT_MARKS;
    }
    landmarks->mark_count = kept;
}

static void set_end(struct picture_ends *ends, size_t end, struct point at, enum end_source source) {
    ends->at[end] = at;
    ends->source[end] = source;
}

static bool is_known(const struct picture_ends *ends, size_t end) {
    return ends->source[end] != END_GUESSED;
}

/* Fills the ends that are lacking from two places, in order, unless the known end has taken the other's
 * place. */
static void offer_pair(const struct landmarks *landmarks, struct picture_ends *ends,
                       struct picture_ends pair) {
    for (size_t end = START; end <= FINISH; end++) {
        if (is_known(ends, end)) continue;
        bool swaps =
            is_known(ends, !end) && is_near(landmarks, ends->at[!end], pair.at[end]) &&
            distance_between(ends->at[!end], pair.at[end]) < distance_between(ends->at[!end], pair.at[!end]);
        set_end(ends, end, pair.at[end ^ swaps], pair.source[end ^ swaps]);
    }
}

static void offer_lone_mark(struct landmarks *landmarks, struct picture_ends *ends) {
    struct mark mark = landmarks->marks[0];
    struct point gap = mark.at;
    if (is_known(ends, START) != is_known(ends, FINISH)) {
        size_t end = is_known(ends, START);
        if (!is_near(landmarks, ends->at[!end], mark.at)) set_end(ends, end, mark.at, END_MARK);
    } else if (landmarks->gap_count < 2) {
        set_end(ends, mark.hue >= HUE_RED, mark.at, END_MARK);
    } else if (!move_to_gap(landmarks, &gap, 1.5 * landmarks->passage)) {
        landmarks->doubts |= DOUBT_MARKS;
    } else if (mark.hue < HUE_RED) {
        /* It tells which gap is the way in. A red arrow may stand at either. */
        set_end(ends, START, gap, END_GAP);
    }
}

static void offer_landmarks(struct landmarks *landmarks, ground_fn *ground, const void *maze,
                            struct picture_ends *ends) {
    sift_marks(landmarks, ground, maze);
    const struct mark *marks = landmarks->marks;
    if (landmarks->mark_count == 2)
        offer_pair(landmarks, ends,
                   (struct picture_ends){{marks[0].at, marks[1].at}, .source = {END_MARK, END_MARK}});
    if (landmarks->mark_count == 1) offer_lone_mark(landmarks, ends);

    const struct point *gaps = landmarks->gaps;
    if (landmarks->gap_count == 2)
        offer_pair(landmarks, ends, (struct picture_ends){{gaps[0], gaps[1]}, .source = {END_GAP, END_GAP}});
    if (landmarks->gap_count == 1) {
        bool is_exit = is_known(ends, START) && !is_near(landmarks, ends->at[START], gaps[0]);
        struct picture_ends pair;
        set_end(&pair, is_exit, gaps[0], END_GAP);
        set_end(&pair, !is_exit, landmarks->middle, END_MIDDLE);
        offer_pair(landmarks, ends, pair);
    }
}

/* Moves a point to the nearest floor within a passage's width. False if there is none. */
static bool move_to_floor(const struct landmarks *landmarks, ground_fn *ground, const void *maze,
                          struct point *at) {
    enum { DIRECTIONS = 16, LEAST_REACH = 3 };
    for (int radius = 0; radius <= fmax(landmarks->passage, LEAST_REACH); radius++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            double angle = 2 * M_PI * i / DIRECTIONS;
            struct point to = point_step(*at, (struct point){cos(angle), sin(angle)}, radius);
            if (ground(maze, to) != GROUND_FLOOR) continue;
            *at = to;
            return true;
        }
    }
    return false;
}

/* A tap is seldom exact. But which side of a wall was meant is a guess, so the reply tells of it. */
static bool take_given(const struct landmarks *landmarks, maze_context *context, size_t end,
                       maze_position pixel, ground_fn *ground, const void *maze, struct picture_ends *ends) {
    struct point *at = &ends->at[end];
    *at = (struct point){pixel.x + 0.5, pixel.y + 0.5};
    enum ground found = ground(maze, *at);
    if (found == GROUND_FLOOR ||
        (found == GROUND_OUTSIDE && move_to_gap(landmarks, at, GAP_REACH * landmarks->passage)))
        return true;
    ends->is_moved[end] = move_to_floor(landmarks, ground, maze, at);
    return ends->is_moved[end] ||
           context_fail(context, MAZE_BAD_INPUT, end_params[end],
                        "%s %d,%d is %s. Give a pixel in a passage, counted from the top left.",
                        end_params[end], pixel.x, pixel.y,
                        found == GROUND_WALL ? "deep in a wall" : "outside the maze");
}

bool choose_picture_ends(struct landmarks *landmarks, const maze_options *options, ground_fn *ground,
                         const void *maze, struct picture_ends *ends) {
    *ends = (struct picture_ends){.source = {options->given.start_pixel ? END_GIVEN : END_GUESSED,
                                             options->given.finish_pixel ? END_GIVEN : END_GUESSED}};
    for (size_t end = START; end <= FINISH; end++)
        if (is_known(ends, end) &&
            !take_given(landmarks, options->context, end, end ? options->finish_pixel : options->start_pixel,
                        ground, maze, ends))
            return false;
    if (!is_known(ends, START) || !is_known(ends, FINISH)) offer_landmarks(landmarks, ground, maze, ends);
    if (ends->source[START] != END_MIDDLE && ends->source[FINISH] != END_MIDDLE)
        landmarks->doubts &= ~(unsigned)(DOUBT_BLIND_GAP | DOUBT_PLAIN_MIDDLE);
    /* A guess at the ends is worth making only if little else is in doubt. */
    bool is_guess =
        !is_known(ends, START) || !is_known(ends, FINISH) || landmarks->doubts & DOUBT_PLAIN_MIDDLE;
    bool are_moved = options_move_ends(options);
    unsigned others = landmarks->doubts & (DOUBT_SIGNS | DOUBT_STROKES | DOUBT_MOSTLY_DARK | DOUBT_IRREGULAR |
                                           DOUBT_RULED | DOUBT_DASHES);
    if (is_guess && !are_moved && (landmarks->doubts & DOUBT_NO_MAZE || __builtin_popcount(others) > 1))
        return refuse_file(options->context, "The picture shows no maze with two clear ends. If it is a "
                                             "maze, give start_pixel and finish_pixel.");
    return !(landmarks->doubts & DOUBT_PLAIN_MIDDLE && landmarks->doubts & DOUBT_BLIND_GAP) || are_moved ||
           refuse_file(
               options->context,
               "The outer wall has a second opening that no way was found to. " NO_BRIDGES BETTER_PICTURE
               ", or give start_pixel and finish_pixel.");
}

#define GIVE_ENDS "Give start_pixel and finish_pixel"

bool warn_of_doubts(maze_t *maze, const struct picture_ends *ends, unsigned doubts) {
    /* In the order of enum doubt. */
    static const char *const warnings[] = {
        "Some coloured marks were passed over. " GIVE_ENDS " if the ends lie there.",
        "A dark mark was taken for an end. " GIVE_ENDS " if it is none.",
        "There are dark signs in the passages, such as dots, letters or arrows. Whatever they mean was "
        "passed over.",
        "Coloured lines or patches were read as floor. If they are walls, send the picture in greys.",
        "The only way leads through a place much narrower than the passages. It may be a crack in a wall.",
        "The only way crosses a faint line. It may be a faded wall.",
        "The outer wall may have a second opening. " GIVE_ENDS " if the middle is not the goal.",
        "The outer wall is open in many places, so other walls may be broken too.",
        "No two marks or gaps tell where the ends are, so corners were taken. " GIVE_ENDS
        ", or start and finish.",
        "The picture is mostly dark, and dark was read as wall. If its walls are light, invert it.",
        "The dark pixels do not form a regular grid. All of them were read as walls, so arrows, letters, "
        "black marks or bridges in the picture may make the answer wrong.",
        "Lines much thinner or paler than the walls were read as floor, as the ruling of the paper would be.",
        "The picture shows more than one maze, and the largest was read. Crop it to choose another.",
        "The outer wall has one gap, and nothing marks a goal, so the middle was taken. " GIVE_ENDS
        " if it is none.",
        "The picture has few passages, or uneven ones, and may show no maze at all.",
        "A mark is wider than a passage, and may hide a wall.",
        "No way was found. That may be the picture's fault: a smudge, a letter or a bridge reads as a wall.",
        "Some walls are broken into dashes, and the way may slip through one. " BETTER_PICTURE ".",
        "Lines beside the maze were passed over, and may be a part of it.",
    };
    for (size_t end = START; end <= FINISH; end++)
        if (ends->is_moved[end] &&
            !maze_warn(maze, "%s is in no passage, so the nearest was taken, at %d,%d.", end_params[end],
                       (int)ends->at[end].x, (int)ends->at[end].y))
            return false;
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        if (doubts >> i & 1 && !maze_warn(maze, "%s", warnings[i])) return false;
    return true;
}
