/* Finds the marks among the paint: patches that are small beside the maze, and no mere specks. */
#include "read/picture/landmarks.h"

enum { LONGEST_MARK = 5 /* in passages: a word or an arrow */ };

static enum hue hue_of(struct tint tint) {
    double degrees = atan2(-sqrt(3) * tint.blue, 2 * tint.red - tint.blue) * 180 / M_PI;
    if (fabs(degrees) < 25) return HUE_RED;
    if (degrees > 75 && degrees < 170) return HUE_GREEN;
    return degrees >= 170 || degrees < -100 ? HUE_BLUE : HUE_OTHER;
}

/* The letters of a word, or the parts of a mark that a wall runs across, are one mark. */
void landmarks_add_mark(struct landmarks *landmarks, struct mark mark) {
    for (size_t i = 0; i < MIN(landmarks->mark_count, LANDMARKS_KEPT); i++) {
        struct mark *other = &landmarks->marks[i];
        if (other->hue != mark.hue ||
            distance_between(other->at, mark.at) > (other->size + mark.size + landmarks->passage) / 2)
            continue;
        if (mark.size > other->size) other->at = mark.at;
        other->size += mark.size;
        return;
    }
    if (landmarks->mark_count < LANDMARKS_KEPT) landmarks->marks[landmarks->mark_count] = mark;
    landmarks->mark_count++;
}

static bool is_speck(const struct piece *piece, double passage) {
    return piece->area < fmin(passage * passage / 50, 30) || piece->area < fmin(passage / 2, 4);
}

/* Adds the small pieces that have the flag, and gives the area of the large ones within the maze. */
static bool add_marks(struct landmarks *landmarks, const struct sketch *sketch, const struct plane *flags,
                      unsigned flag, struct box maze, double *stroked) {
    struct pieces paint;
    if (!pieces_find(&paint, flags, flag, BY_CORNERS)) return false;
    double shrink = sketch->shrink, extent = box_extent(maze) * shrink, passage = landmarks->passage,
           longest = fmin(fmax(LONGEST_MARK * passage, extent / 12), extent * 0.4);
    FOR_EACH_RUN(run, &paint) {
        /* A mark's place is on its middle row, so that it lies on the paint whatever its shape. */
        struct piece *piece = &paint.list[run->piece];
        if (piece->is_spent || run->y + 1 <= box_middle(piece->box).y) continue;
        piece->is_spent = true;
        double size = box_extent(piece->box) * shrink;
        struct point at = {(run->from + run->to) / 2.0, run->y + 0.5};
        bool is_outside = flags->at[plane_index(flags, at)] & OUTSIDE;
        if (size > longest && !is_outside) *stroked += piece->area * shrink * shrink;
        if (size > longest || is_speck(piece, passage / shrink) ||
            box_gap(piece->box, maze) * shrink > GAP_REACH * passage)
            continue;
        struct mark mark = {
            {at.x * shrink, at.y * shrink}, size, hue_of(sketch_tint(sketch, plane_index(flags, at)))};
        /* Outside and far from every gap, it is a caption or the table. */
        struct point gap = mark.at;
        if (!is_outside || move_to_gap(landmarks, &gap, GAP_REACH * passage + size))
            landmarks_add_mark(landmarks, mark);
    }
    pieces_release(&paint, flags->context);
    return true;
}

/* A drawn solution joins its ends into one piece of paint, and only their hues part them from it. */
static bool find_joined_marks(struct landmarks *landmarks, struct landmarks unmarked,
                              const struct sketch *sketch, const struct plane *flags, struct box maze) {
    static const enum hue hues[] = {HUE_GREEN, HUE_RED, HUE_BLUE};
    for (size_t i = 0; i < COUNT_OF(hues) && unmarked.mark_count < 2; i++) {
        for (size_t at = 0, size = plane_size(flags); at < size; at++)
            if ((flags->at[at] & (PAINT | OUTSIDE)) == PAINT && hue_of(sketch_tint(sketch, at)) == hues[i])
                flags->at[at] |= SCRATCH;
        struct landmarks with_hue = unmarked;
        double stroked = 0;
        if (!add_marks(&with_hue, sketch, flags, SCRATCH, maze, &stroked)) return false;
        plane_clear(flags, SCRATCH);
        if (with_hue.mark_count == unmarked.mark_count + 1 && stroked == 0) unmarked = with_hue;
    }
    if (unmarked.mark_count == 2) *landmarks = unmarked;
    return true;
}

/* Whether a tint varies over the floor both ways from its usual value, which a drawn solution does not. */
static bool is_graded(const struct plane *tints, const struct plane *flags, struct box maze) {
    enum { LEAST_SPREAD = 9, SAMPLED_ROWS = 256 };
    uint64_t counts[256] = {0};
    for (size_t y = maze.top; y < maze.bottom; y += (maze.bottom - maze.top) / SAMPLED_ROWS + 1)
        for (size_t x = maze.left; x < maze.right; x++)
            counts[plane_row(tints, y)[x]] += !(plane_row(flags, y)[x] & (INK | FAINT | OUTSIDE));
    unsigned usual = percentile(counts, 256, 0.5);
    return percentile(counts, 256, 0.15) + LEAST_SPREAD < usual &&
           usual + LEAST_SPREAD < percentile(counts, 256, 0.85);
}

bool find_marks(struct landmarks *landmarks, const struct sketch *sketch, const struct plane *flags,
                struct box maze) {
    struct landmarks unmarked = *landmarks;
    double stroked = 0, area = (double)box_area(maze) * sketch->shrink * sketch->shrink;
    if (!add_marks(landmarks, sketch, flags, PAINT, maze, &stroked)) return false;
    if (!landmarks->mark_count && stroked == 0) return true;
    /* Where much of the floor is painted, as by a heat map, no patch of it stands out. */
    if (stroked > area / 4 || is_graded(&sketch->red, flags, maze) || is_graded(&sketch->blue, flags, maze))
        landmarks->mark_count = 0;
    else if (landmarks->mark_count < 2 && !find_joined_marks(landmarks, unmarked, sketch, flags, maze))
        return false;
    /* A mark on a drawn solution cuts a stub off it. */
    const struct mark *marks = landmarks->marks;
    if (stroked > 0 && landmarks->mark_count == 2 &&
        distance_between(marks[0].at, marks[1].at) < 1.5 * landmarks->passage)
        landmarks->mark_count = 0;
    if (stroked > 0) landmarks->doubts |= DOUBT_STROKES;
    return true;
}
