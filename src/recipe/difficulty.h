/* The values of `difficulty`, which is a word or a number, and of `par`, a number or a range. */
#ifndef RECIPE_DIFFICULTY_H
#define RECIPE_DIFFICULTY_H

#include "option/option.h"

/* A word is stored as its maze_difficulty, and a number as that much over PERCENTILE_0. */
enum { PERCENTILE_0 = 1 << 16, TOP_PERCENTILE = 100 };

extern const struct option_type type_difficulty, type_par;

static inline bool difficulty_is_number(const maze_options *options) {
    return options->difficulty >= PERCENTILE_0;
}

static inline bool difficulty_is_word(const maze_options *options) {
    return options->difficulty && !difficulty_is_number(options);
}

#endif
