#include "read/picture/walls.h"

/* A table that the paper lies on has long edges too, but they run off the picture or keep from its middle. */
static uint32_t promise_of(const struct piece *piece, const struct plane *flags) {
    return piece->perimeter / (touches_edge(piece->box, flags) ? 2 : 1) /
           (box_gap(piece->box, plane_middle(flags)) < 0 ? 1 : 4);
}

struct piece *next_anchor(const struct pieces *ink, const struct plane *flags) {
    struct piece *anchor = NULL;
    FOR_EACH_PIECE(piece, ink) {
        if (!piece->is_spent && is_large_enough(piece->box, flags) &&
            (!anchor || promise_of(piece, flags) > promise_of(anchor, flags)))
            anchor = piece;
    }
    return anchor;
}

/* The middles of passages are the peaks of the distance from ink. A peak counts by its height, so that the
 * narrow spaces in letters and in hollow walls count for little. */
bool measure_passage(struct survey *survey, struct box box) {
    enum { CLEARANCES = 4096 };
    const struct plane *flags = &survey->flags;
    uint16_t *distances = plane_distances(flags, INK);
    uint64_t *peaks = context_zalloc(flags->context, CLEARANCES, sizeof *peaks);
    if (!distances || !peaks) return false;
    for (size_t y = box.top + 1; y + 1 < box.bottom; y++) {
        for (size_t x = box.left + 1; x + 1 < box.right; x++) {
            const uint16_t *at = distances + y * flags->width + x;
            if (is_peak(at, flags->width) && *at < CLEARANCES) peaks[*at] += *at;
        }
    }
    survey->usual_clearance = MAX(percentile(peaks, CLEARANCES, 0.4), STEP);
    survey->passage = 2.0 * survey->usual_clearance / STEP - 0.5;
    context_release(flags->context, peaks);
    context_release(flags->context, distances);
    return true;
}

/* A letter, an arrow or a dot. */
static bool is_loose(const struct survey *survey, const struct piece *piece, const struct piece *anchor) {
    return box_extent(piece->box) < 3 * survey->passage + 2 * survey->wall &&
           piece->perimeter < anchor->perimeter / 8;
}

/* A plain frame's edges are four times as long as its box's width and height together. */
static bool is_ring_round(const struct survey *survey, const struct piece *piece) {
    struct box box = piece->box;
    return piece->perimeter < 6.0 * (box.right - box.left + box.bottom - box.top) &&
           box_overhang(survey->box, box) < -survey->wall - 1;
}

static bool belongs(const struct survey *survey, const struct piece *piece, const struct piece *anchor,
                    enum company company) {
    double near = 2 * (survey->passage + survey->wall), overhang = box_overhang(piece->box, survey->box);
    if (is_loose(survey, piece, anchor)) return false;
    if (overhang <= survey->wall + 1) return true;
    if (box_gap(piece->box, survey->box) > near || !is_drawn_alike(survey, piece, 4)) return false;
    if (is_ring_round(survey, piece))
        return company != WITHOUT_RING && overhang < near &&
               (company == WITH_ALL || !touches_edge(piece->box, &survey->flags));
    return company == WITH_ALL || piece->perimeter >= anchor->perimeter / 6 ||
           overhang < box_extent(piece->box) / 3.0;
}

/* The two halves of a maze's walls reach into each other, so the partner's box shares most with the anchor's,
 * and has little beyond. */
static struct piece *partner_of(const struct survey *survey, const struct pieces *ink,
                                const struct piece *anchor) {
    struct piece *partner = NULL;
    double best = 0;
    FOR_EACH_PIECE(piece, ink) {
        if (piece == anchor || !is_drawn_alike(survey, piece, 2) || is_ring_round(survey, piece)) continue;
        double shared = (double)box_area(box_shared(piece->box, anchor->box)),
               merit = piece->perimeter * shared / (double)box_area(piece->box);
        if (merit > best) best = merit, partner = piece;
    }
    return partner;
}

static uint64_t take_piece(struct survey *survey, struct piece *piece) {
    if (!piece) return 0;
    piece->is_chosen = true;
    box_add(&survey->box, piece->box);
    return piece->perimeter;
}

uint64_t choose_walls(struct survey *survey, const struct pieces *ink, const struct piece *anchor,
                      enum company company) {
    enum { MOST_ROUNDS = 32 };
    uint64_t length = anchor->perimeter, before = 0;
    survey->box = anchor->box;
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = piece == anchor;
    if (company == ALONE) return length;
    if (company == WITH_PARTNER) return length + take_piece(survey, partner_of(survey, ink, anchor));
    /* Each piece widens the box, which may bring in others. */
    for (int round = 0; round < MOST_ROUNDS && length > before; round++) {
        before = length;
        FOR_EACH_PIECE(piece, ink) {
            if (!piece->is_chosen && belongs(survey, piece, anchor, company))
                length += take_piece(survey, piece);
        }
    }
    return length;
}

/* Chooses the piece of floor that has the longest edge. False if the others are too few to be
 * hollow walls. */
static bool choose_main_floor(const struct pieces *floors) {
    struct piece *main = floors->list;
    uint64_t edges = 0;
    FOR_EACH_PIECE(floor, floors) {
        edges += floor->perimeter;
        if (floor->perimeter > main->perimeter) main = floor;
    }
    return floors->count && (main->is_chosen = 5 * (uint64_t)main->perimeter < 4 * edges);
}

/* The length of the walls that do not border the floor whose distances these are. */
static double stray_wall(const struct survey *survey, const uint16_t *distances) {
    const struct plane *flags = &survey->flags;
    unsigned reach = (unsigned)((1.5 * survey->wall + 2) * STEP);
    size_t stray = 0;
    for (size_t i = 0, size = plane_size(flags); i < size; i++)
        stray += flags->at[i] & WALL && distances[i] > reach;
    return (double)stray / survey->wall;
}

/* Every line of a pipe has the pipe's floor on one side. A line that has not is a bridge, or the wall of an
 * ordinary maze whose floor is in pieces. */
bool fill_hollow_walls(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    size_t size = plane_size(flags);
    struct pieces floors;
    plane_flag_lacking(flags, INK | OUTSIDE, SCRATCH);
    if (!pieces_find(&floors, flags, SCRATCH, BY_SIDES)) return false;
    plane_clear(flags, SCRATCH);
    bool is_hollow = false;
    if (choose_main_floor(&floors)) {
        pieces_flag(&floors, flags, SCRATCH, 0);
        uint16_t *distances = plane_distances(flags, SCRATCH);
        if (!distances) return false;
        is_hollow = stray_wall(survey, distances) < survey->passage / 2;
        context_release(flags->context, distances);
        for (size_t i = 0; is_hollow && i < size; i++)
            if (!(flags->at[i] & (SCRATCH | OUTSIDE | SIGN))) flags->at[i] = INK | WALL;
        plane_clear(flags, SCRATCH);
    }
    pieces_release(&floors, flags->context);
    return !is_hollow || measure_passage(survey, survey->box);
}
