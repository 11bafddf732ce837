/* The small pieces of ink in a maze's passages: dots, stars and letters, or what is left of faded walls. */
#include "read/picture/survey.h"

enum { MOST_DASHES = 8 /* a few may be letters */ };

/* What a sign is: a post or something outside; a bit of a broken wall; or stouter than that. */
enum sign_kind { SIGN_IDLE, SIGN_DASH, SIGN_MARK };

static enum sign_kind kind_of(const struct survey *survey, const struct piece *sign) {
    double size = box_extent(sign->box);
    if (size <= 1.5 * survey->wall + 2 ||
        survey->flags.at[plane_index(&survey->flags, box_middle(sign->box))] & OUTSIDE)
        return SIGN_IDLE;
    return sign->area <= 1.4 * size * survey->wall ? SIGN_DASH
           : size > survey->passage / 3            ? SIGN_MARK
                                                   : SIGN_IDLE;
}

/* Makes floor of the chosen signs, and of their blurred edges. */
static bool rub_out(struct survey *survey, const struct pieces *signs) {
    const struct plane *flags = &survey->flags;
    pieces_flag(signs, flags, 0, INK | SIGN);
    uint16_t *clearance = plane_distances(flags, INK);
    if (!clearance) return false;
    unsigned least = crack_clearance(survey);
    for (size_t i = 0, size = plane_size(flags); i < size; i++)
        if (clearance[i] > MAX(survey->clearance[i], least) && !(flags->at[i] & OUTSIDE))
            flags->at[i] = (flags->at[i] & PAINT) | ROOMY;
    context_release(flags->context, survey->clearance);
    survey->clearance = clearance;
    return true;
}

bool read_signs(struct survey *survey) {
    const struct plane *flags = &survey->flags;
    struct landmarks *landmarks = &survey->landmarks, with_signs = *landmarks;
    struct pieces signs;
    size_t dashes = 0;
    if (!pieces_find(&signs, flags, SIGN, BY_CORNERS)) return false;
    FOR_EACH_PIECE(sign, &signs) {
        enum sign_kind kind = kind_of(survey, sign);
        dashes += kind == SIGN_DASH;
        sign->is_chosen = kind == SIGN_MARK;
        if (sign->is_chosen)
            landmarks_add_mark(&with_signs, (struct mark){in_picture(survey, box_middle(sign->box)),
                                                          box_extent(sign->box) * survey->shrink, HUE_NONE});
    }
    bool has_signs = with_signs.mark_count > landmarks->mark_count,
         are_ends = has_signs && !landmarks->mark_count && with_signs.mark_count + landmarks->gap_count == 2;
    if (are_ends) *landmarks = with_signs;
    if (dashes > MOST_DASHES) landmarks->doubts |= DOUBT_DASHES;
    if (has_signs) landmarks->doubts |= are_ends ? DOUBT_DARK_ENDS : DOUBT_SIGNS;
    if (are_ends && !rub_out(survey, &signs)) return false;
    pieces_release(&signs, flags->context);
    return true;
}
