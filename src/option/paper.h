/* Paper, by name or by size. */
#ifndef OPTION_PAPER_H
#define OPTION_PAPER_H

#include "option/length.h"

struct paper {
    struct length width, height;
};

#define PAPER_A4                                                                                             \
    { MILLIMETRES(210), MILLIMETRES(297) }

extern const char *const paper_names[]; /* the first are in the order of maze_page; ends with NULL */

#endif
