/* Decides which ink is the maze's walls. A picture may be dark on light or light on dark, and have a frame or
 * drawings round it, so the likely choices are tried in turn until one looks like a maze. */
#include "read/picture/survey.h"

#include <string.h>

enum { USUAL_PIXELS = 1500000, LEAST_SHRUNK_PASSAGE = 10, SMALLEST_SIDE = 5, CLEARANCES = 4096 };

/* Which pieces of ink join the longest one as walls. */
enum company {
    WITH_RING,    /* other long ones, those mostly within its box, and one that runs closely round them */
    WITHOUT_RING, /* for that may be a frame */
    WITH_ALL,     /* shorter ones beside the maze too */
    COMPANIES,
};

static double thickness_of(const struct piece *piece) {
    return 2.0 * piece->area / piece->perimeter;
}

/* A table that the paper lies on may have a long edge too, but it runs off the picture. */
static struct piece *longest_piece(const struct pieces *ink, const struct plane *flags) {
    struct piece *longest = NULL;
    uint32_t most = 0;
    FOR_EACH_PIECE(piece, ink) {
        uint32_t length = piece->perimeter / (touches_edge(piece->box, flags) ? 2 : 1);
        if (length > most) most = length, longest = piece;
    }
    return longest;
}

/* The middles of passages are the peaks of the distance from ink. */
static bool measure_passage(struct survey *survey, struct box box) {
    const struct plane *flags = &survey->flags;
    uint16_t *distances = plane_distances(flags, INK);
    uint64_t *peaks = context_zalloc(flags->context, CLEARANCES, sizeof *peaks);
    if (!distances || !peaks) return false;
    ptrdiff_t down = flags->width;
    for (size_t y = box.top + 1; y + 1 < box.bottom; y++) {
        for (size_t x = box.left + 1; x + 1 < box.right; x++) {
            const uint16_t *at = distances + y * flags->width + x;
            if (*at && *at >= at[-1] && *at >= at[1] && *at >= at[-down] && *at >= at[down] &&
                *at >= at[-down - 1] && *at >= at[-down + 1] && *at >= at[down - 1] && *at >= at[down + 1])
                peaks[MIN(*at, CLEARANCES - 1)]++;
        }
    }
    survey->usual_clearance = MAX(percentile(peaks, CLEARANCES, 0.5), STEP);
    survey->passage = 2.0 * survey->usual_clearance / STEP - 0.5;
    context_release(flags->context, peaks);
    context_release(flags->context, distances);
    return true;
}

static bool is_loose(const struct survey *survey, const struct piece *piece, const struct piece *longest) {
    return box_extent(piece->box) < 3 * survey->passage + 2 * survey->wall &&
           piece->perimeter < longest->perimeter / 8;
}

static bool belongs(const struct survey *survey, const struct piece *piece, const struct piece *longest,
                    enum company company) {
    double pitch = survey->passage + survey->wall, overhang = box_overhang(piece->box, survey->box);
    struct box a = piece->box, b = survey->box;
    if (is_loose(survey, piece, longest)) return false;
    if (overhang <= survey->wall + 1) return true;
    if (a.left > b.right + 2 * pitch || b.left > a.right + 2 * pitch || a.top > b.bottom + 2 * pitch ||
        b.top > a.bottom + 2 * pitch || thickness_of(piece) > 4 * survey->wall)
        return false;
    bool is_bare = piece->perimeter < 6.0 * (a.right - a.left + a.bottom - a.top);
    if (is_bare && box_overhang(b, a) < -survey->wall - 1)
        return company != WITHOUT_RING && overhang < 2 * pitch &&
               (company == WITH_ALL || !touches_edge(a, &survey->flags));
    return company == WITH_ALL || piece->perimeter >= longest->perimeter / 6 ||
           overhang < box_extent(a) / 3.0;
}

/* Gives the length of the walls' edges, by which two choices can be told apart. */
static uint64_t choose_walls(struct survey *survey, const struct pieces *ink, const struct piece *longest,
                             enum company company) {
    enum { MOST_ROUNDS = 32 };
    uint64_t length = longest->perimeter, before = 0;
    survey->box = longest->box;
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = piece == longest;
    for (int round = 0; round < MOST_ROUNDS && length > before; round++) {
        before = length;
        FOR_EACH_PIECE(piece, ink) {
            if (piece->is_chosen || !belongs(survey, piece, longest, company)) continue;
            piece->is_chosen = true;
            box_add(&survey->box, piece->box);
            length += piece->perimeter;
        }
    }
    return length;
}

/* Rubs out specks, and flags the signs. */
static void sort_loose_ink(struct survey *survey, const struct pieces *ink) {
    double speck = fmax(survey->passage / 7, survey->wall / 2);
    FOR_EACH_PIECE(piece, ink) piece->is_chosen = box_extent(piece->box) < speck;
    pieces_flag(ink, &survey->flags, 0, INK);
    FOR_EACH_PIECE(piece, ink)
    piece->is_chosen = !piece->is_chosen && box_extent(piece->box) < 0.95 * survey->passage;
    pieces_flag(ink, &survey->flags, SIGN, 0);
}

/* Signs too large to be posts, and too stout to be bits of wall, stand in for the ends, if just so many are
 * lacking. */
static bool read_signs(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    struct landmarks *landmarks = &survey->landmarks, with_signs = *landmarks;
    struct pieces signs;
    if (!pieces_find(&signs, flags, SIGN, BY_CORNERS)) return false;
    FOR_EACH_PIECE(sign, &signs) {
        double size = box_extent(sign->box), shrink = survey->shrink;
        struct point at = box_middle(sign->box);
        sign->is_chosen = sign->area > 1.4 * size * survey->wall &&
                          size > fmax(1.5 * survey->wall + 2, survey->passage / 3) &&
                          !(flags->at[plane_index(flags, at)] & OUTSIDE);
        if (sign->is_chosen)
            landmarks_add_mark(&with_signs,
                               (struct mark){{at.x * shrink, at.y * shrink}, size * shrink, HUE_NONE});
    }
    bool has_signs = with_signs.mark_count > landmarks->mark_count,
         are_ends = has_signs && !landmarks->mark_count && with_signs.mark_count + landmarks->gap_count == 2;
    if (are_ends) *landmarks = with_signs;
    if (has_signs) landmarks->doubts |= are_ends ? DOUBT_DARK_ENDS : DOUBT_SIGNS;
    if (are_ends) {
        pieces_flag(&signs, flags, 0, INK | SIGN);
        context_release(flags->context, survey->clearance);
        survey->clearance = plane_distances(flags, INK);
    }
    pieces_release(&signs, flags->context);
    return survey->clearance;
}

void survey_release(struct survey *survey) {
    if (survey->clearance) context_release(survey->flags.context, survey->clearance);
    survey->clearance = NULL;
    plane_release(&survey->flags);
}

/* Surveys a copy of the inked plane with the chosen pieces as its walls, and keeps the better survey. */
static bool try_walls(struct survey *best, const struct survey *inked, const struct sketch *sketch,
                      const struct pieces *ink) {
    struct survey trial = *inked;
    const struct plane *flags = &inked->flags;
    if (!plane_init(&trial.flags, flags->context, flags->width, flags->height)) return false;
    memcpy(trial.flags.at, flags->at, plane_size(flags));
    pieces_flag(ink, &trial.flags, WALL | INK, SIGN); /* however small, a wall is no speck or sign */
    trial.landmarks.passage = trial.passage * trial.shrink;
    if (!close_outline(&trial, ink) || !find_openings(&trial)) return false;
    if (trial.likeness > best->likeness) {
        if (!find_marks(&trial.landmarks, sketch, &trial.flags,
                        (double)box_extent(trial.box) * trial.shrink) ||
            !read_signs(&trial))
            return false;
        survey_release(best);
        *best = trial;
    } else {
        survey_release(&trial);
    }
    return true;
}

/* Takes the sketch's dark tone for wall. Notes the width of the passages, whether or not they make a maze. */
static bool try_dark(struct survey *best, const struct sketch *sketch, double *passage) {
    maze_context *context = sketch->tone.context;
    struct survey inked = {.shrink = sketch->shrink};
    struct pieces ink;
    if (!plane_init(&inked.flags, context, sketch->tone.width, sketch->tone.height) ||
        !find_ink(sketch, &inked.flags) || !find_paint(sketch, &inked.flags) ||
        !pieces_find(&ink, &inked.flags, INK, BY_CORNERS))
        return false;
    inked.is_sharp = !memchr(inked.flags.at, FAINT, plane_size(&inked.flags));
    const struct piece *longest = longest_piece(&ink, &inked.flags);
    if (longest) {
        inked.wall = thickness_of(longest);
        if (!measure_passage(&inked, longest->box)) return false;
        *passage = inked.passage;
        sort_loose_ink(&inked, &ink);
    }
    uint64_t lengths[COMPANIES] = {0};
    for (enum company company = WITH_RING; longest && company < COMPANIES && best->likeness < LIKE_MAZE;
         company++) {
        lengths[company] = choose_walls(&inked, &ink, longest, company);
        bool is_new = company == WITH_RING || lengths[company] != lengths[WITH_RING];
        if (is_new && box_extent(inked.box) > 2 * inked.passage && !try_walls(best, &inked, sketch, &ink))
            return false;
    }
    pieces_release(&ink, context);
    survey_release(&inked);
    return true;
}

/* Thin walls with paper all round them need no gap to be believed. In the other tone their floor could pass
 * for the walls of an open maze. */
static bool is_convincing(const struct survey *survey) {
    return survey->likeness >= LIKE_MAZE ||
           (survey->likeness == LIKE_CLOSED && survey->passage > 2 * survey->wall &&
            !touches_edge(survey->box, &survey->flags));
}

static bool survey_at(struct survey *survey, maze_context *context, const struct bitmap *bitmap,
                      uint32_t shrink, double *passage) {
    struct sketch sketch;
    double other_passage = 0;
    if (!sketch_init(&sketch, context, bitmap, shrink)) return false;
    if (sketch_has_light_lines(&sketch)) sketch_invert(&sketch);
    if (!try_dark(survey, &sketch, passage)) return false;
    if (!is_convincing(survey)) {
        sketch_invert(&sketch);
        if (!try_dark(survey, &sketch, &other_passage)) return false;
    }
    sketch_release(&sketch);
    return true;
}

/* A large picture is shrunk, which also smooths its grain, unless that leaves its lines too fine. */
bool survey_picture(struct survey *survey, maze_context *context, const struct bitmap *bitmap) {
    uint32_t side = MIN(bitmap->width, bitmap->height),
             shrink = (uint32_t)ceil(sqrt((double)bitmap->width * bitmap->height / USUAL_PIXELS) - 0.2);
    *survey = (struct survey){0};
    if (side < SMALLEST_SIDE) return true;
    for (shrink = MAX(MIN(shrink, side / 64), 1);; shrink = (shrink + 1) / 2) {
        double passage = INFINITY;
        if (!survey_at(survey, context, bitmap, shrink, &passage)) return false;
        if (shrink == 1 || passage >= LEAST_SHRUNK_PASSAGE) return true;
        survey_release(survey);
        *survey = (struct survey){0};
    }
}
