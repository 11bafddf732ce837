/* Closes a maze's outline, so that no way leads round the outside.
 *
 * A ball too large for any passage is rolled round the walls, and all that it covers is outside. It leaves a
 * pocket in every dent, but touches the wall on both sides of it.  */
#include "read/picture/survey.h"

#include <string.h>

/* The ball's radius, in passages. It must not enter a gap that is two cells wide. */
#define BALL 1.5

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

/* Whether the straight way from a pixel to the ball is short, and crosses no wall. */
static bool is_at_mouth(const struct yard *yard, const uint16_t *depths, size_t at, unsigned deepest) {
    ptrdiff_t down = yard->plane.width, steps[] = {1, -1, down, -down};
    if (depths[at] > deepest) return false;
    while (!(yard->plane.at[at] & (OUTSIDE | WALL)) && depths[at]) {
        size_t from = at;
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            if (depths[from + (size_t)steps[i]] < depths[at]) at = from + (size_t)steps[i];
        if (at == from) break;
    }
    return !(yard->plane.at[at] & WALL);
}

/* Rubs out the other ink that lies outside or in a gap, which an arrow or a word would block. Leaves it
 * chosen. */
static void clear_gaps(const struct survey *survey, const struct pieces *ink, const struct yard *yard,
                       const uint16_t *depths, unsigned deepest) {
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = false;
    FOR_EACH_RUN(run, ink) {
        struct piece *piece = &ink->list[run->piece];
        piece->is_chosen =
            piece->is_chosen || (!(survey->flags.at[run_start(run, &survey->flags)] & WALL) &&
                                 (is_at_mouth(yard, depths, yard_index(yard, run->from, run->y), deepest) ||
                                  is_at_mouth(yard, depths, yard_index(yard, run->to - 1, run->y), deepest)));
    }
    pieces_flag(ink, &survey->flags, 0, INK | SIGN);
}

/* Of the ink that reaches within the outline, signs aside, the share by length that is joined to the outer
 * wall. It is halved if the anchor is not, since a table's edge may be as long as a small maze's walls. */
static double rooted_share(const struct plane *flags, const struct pieces *ink, const struct piece *anchor,
                           const struct yard *yard) {
    uint64_t all = 0, rooted = 0;
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = false;
    FOR_EACH_RUN(run, ink) {
        if ((flags->at[run_start(run, flags)] & (INK | SIGN | OUTSIDE)) == INK)
            ink->list[run->piece].is_chosen = true;
    }
    FOR_EACH_PIECE(piece, ink) all += piece->is_chosen ? piece->perimeter : 0;
    FOR_EACH_RUN(run, ink) {
        struct piece *piece = &ink->list[run->piece];
        unsigned beside = yard->plane.at[yard_index(yard, (int64_t)run->from - 1, run->y)] |
                          yard->plane.at[yard_index(yard, run->to, run->y)];
        if (!piece->is_chosen || !(beside & OUTSIDE) || !(flags->at[run_start(run, flags)] & WALL)) continue;
        rooted += piece->perimeter;
        piece->is_chosen = false;
    }
    return (double)rooted / (double)all / (anchor->is_chosen ? 2 : 1);
}

/* Whether the ink that was rubbed out within the walls' box is long enough to be more of them. */
static bool is_much_left_out(const struct survey *survey, const struct pieces *ink, uint64_t walls) {
    uint64_t left_out = 0;
    FOR_EACH_PIECE(piece, ink) {
        if (piece->is_chosen && box_extent(piece->box) > 2 * survey->passage &&
            is_drawn_alike(survey, piece, 2) && !touches_edge(piece->box, &survey->flags) &&
            2 * box_area(box_shared(piece->box, survey->box)) > box_area(piece->box))
            left_out += piece->perimeter;
    }
    return 16 * left_out > walls;
}

bool close_outline(struct survey *survey, const struct pieces *ink, const struct piece *anchor) {
    const struct plane *flags = &survey->flags;
    struct box box = survey->box;
    uint32_t radius = (uint32_t)(BALL * survey->passage + 1), margin = radius + 2;
    struct yard yard = {.left = (int64_t)box.left - margin, .top = (int64_t)box.top - margin};
    if (!plane_init(&yard.plane, flags->context, box.right - box.left + 2 * margin,
                    box.bottom - box.top + 2 * margin))
        return false;
    uint64_t walls = 0;
    FOR_EACH_PIECE(piece, ink) walls += piece->is_chosen ? piece->perimeter : 0;
    FOR_EACH_RUN(run, ink) {
        if (ink->list[run->piece].is_chosen)
            memset(yard.plane.at + yard_index(&yard, run->from, run->y), WALL, run->to - run->from);
    }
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

    survey->rooted = rooted_share(flags, ink, anchor, &yard);
    clear_gaps(survey, ink, &yard, depths, (unsigned)((radius + survey->passage / 3) * STEP));
    if (is_much_left_out(survey, ink, walls)) survey->landmarks.doubts |= DOUBT_LEFT_OUT;

    context_release(flags->context, depths);
    plane_release(&yard.plane);
    return true;
}

/* Sets flags on the nine pixels round each that has one of `from`. None of those lies on the plane's edge. */
static void spread_flags(const struct plane *plane, unsigned from, unsigned set) {
    for (size_t y = 1; y + 1 < plane->height; y++)
        for (size_t x = 1; x + 1 < plane->width; x++)
            for (size_t i = 0; plane_row(plane, y)[x] & from && i < 9; i++)
                plane_row(plane, y - 1 + i / 3)[x - 1 + i % 3] |= (uint8_t)set;
}

/* On tiles the ball is three by three, since a maze has a post in every such square of floor. Leaves FAINT on
 * the tiles that it covers. */
static bool roll_square(const struct plane *yard) {
    spread_flags(yard, INK, WALL);
    plane_flag_lacking(yard, WALL, SCRATCH);
    if (!flag_from_corner(yard)) return false;
    plane_clear(yard, SCRATCH);
    spread_flags(yard, OUTSIDE, FAINT);
    return true;
}

/* Leaves ROOMY on the floor within, but for the small pieces, which are dents or are shut in. */
static bool flag_inner_floor(const struct plane *yard) {
    struct pieces floors;
    plane_flag_lacking(yard, INK | FAINT | OUTSIDE, ROOMY);
    if (!pieces_find(&floors, yard, ROOMY, BY_SIDES)) return false;
    uint64_t area = 0;
    FOR_EACH_PIECE(floor, &floors) area += floor->area;
    FOR_EACH_PIECE(floor, &floors) floor->is_chosen = floor->area <= area / SMALL_FLOOR;
    pieces_flag(&floors, yard, 0, ROOMY);
    pieces_release(&floors, yard->context);
    return true;
}

bool wall_off_outside(const struct plane *tiles, struct gaps *gaps) {
    enum { MARGIN = 3 };
    struct plane yard;
    struct pieces mouths;
    if (!plane_init(&yard, tiles->context, tiles->width + 2 * MARGIN, tiles->height + 2 * MARGIN))
        return false;
    for (size_t y = 0; y < tiles->height; y++)
        memcpy(plane_row(&yard, y + MARGIN) + MARGIN, plane_row(tiles, y), tiles->width);
    if (!roll_square(&yard) || !flag_inner_floor(&yard)) return false;
    for (size_t y = 0; y < tiles->height; y++) {
        uint8_t *at = plane_row(&yard, y + MARGIN) + MARGIN;
        for (size_t x = 0; x < tiles->width; x++, at++) {
            plane_row(tiles, y)[x] = *at & ROOMY ? 0 : INK;
            if (*at & ROOMY && flags_beside(at, &yard) & FAINT) *at |= SCRATCH;
        }
    }
    if (!pieces_find(&mouths, &yard, SCRATCH, BY_CORNERS)) return false;
    FOR_EACH_RUN(run, &mouths) {
        struct piece *mouth = &mouths.list[run->piece];
        if (mouth->is_spent || run->y + 1 < box_middle(mouth->box).y) continue;
        mouth->is_spent = true;
        gaps_add(gaps, (run->y - MARGIN) * tiles->width + (run->from + run->to) / 2 - MARGIN);
    }
    pieces_release(&mouths, tiles->context);
    plane_release(&yard);
    return true;
}
