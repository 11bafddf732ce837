/* Where the arrows and words at a maze's ends go. They are placed from the cells' outlines alone, so that
 * they suit any shape. Lengths are in cells, because the cell's size may depend on the room that
 * they take. */
#ifndef DRAW_SIGNS_H
#define DRAW_SIGNS_H

#include "draw/view.h"

/* As fractions of an arrow's length. */
#define ARROW_HALF_WIDTH 0.27
#define WORDS_SIZE 0.6

struct sign {
    struct opening opening;
    struct point outward;
    double arrow_gap, arrow_length; /* outward from the opening; no length where an arrow has no place */

    const char *words; /* NULL: none */
    double words_width;
    struct point words_at; /* their middle, from the opening */
    bool are_words_turned; /* to run along an upright rim */
    bool is_in_legend;     /* the words have no place there, and go beneath the maze */
};

struct signs {
    double size; /* an arrow's full length; 0 if there are no signs */
    struct sign ends[2];
    double beside, above, below; /* the room that they need round each level */
};

/* Either label implies show=arrows. */
bool signs_are_wanted(const maze_options *options);
/* On a page, words may be turned to leave the maze more width, and a puzzle's dot or star is always named. */
bool signs_place(struct signs *signs, const struct view *view, double size, bool is_on_page);

/* The side of the square that a seam's letter keeps within. */
static inline double signs_tag_room(const struct signs *signs) {
    return MIN(signs->size * 1.2, 1);
}

/* Whether the end needs a dot or a star in its cell. */
static inline bool sign_needs_mark(const struct sign *sign) {
    return sign->arrow_length == 0 || sign->is_in_legend;
}

static inline bool signs_have_legend(const struct signs *signs) {
    return signs->ends[0].is_in_legend || signs->ends[1].is_in_legend;
}

#endif
