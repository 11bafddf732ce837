/* Finds how the sheet of a square maze lies in the picture. */
#ifndef READ_PICTURE_SLANT_H
#define READ_PICTURE_SLANT_H

#include "read/picture/survey.h"

/* The maze seen square-on, with a small margin, at about the sketch's scale. */
struct sheet_view {
    uint32_t width, height;
    struct projection projection;
};

/* False, with no failure unless memory ran out, if no camera could have seen it so. */
bool find_sheet(const struct survey *survey, struct sheet_view *view);
/* The projection that undoes this one. */
struct projection projection_inverse(const struct projection *of);

#endif
