/* Lengths as people type them: `8mm`, `0.25in`, or a plain number of pixels. */
#ifndef OPTION_LENGTH_H
#define OPTION_LENGTH_H

#include "base/common.h"

#define MM_PER_INCH 25.4
#define MM_PER_POINT (MM_PER_INCH / 72)

struct length {
    double amount;
    double unit_mm; /* the millimetres in its unit; 0 for pixels */
};

/* For a row's default. */
#define PIXELS(count)                                                                                        \
    { .amount = (count) }
#define MILLIMETRES(count)                                                                                   \
    { .amount = (count), .unit_mm = 1 }

static inline bool length_is_real(struct length length) {
    return length.unit_mm > 0;
}

static inline double length_in_mm(struct length length, double mm_per_pixel) {
    return length.amount * (length_is_real(length) ? length.unit_mm : mm_per_pixel);
}

extern const char *const unit_names[]; /* ends with NULL */

/* Reads a whole text such as "8mm" or "8 mm". False if it is not a number and then a known unit. */
bool scan_length(const char *text, struct length *length);
/* "mm", "in" and so on; "" for pixels. */
const char *length_unit_name(struct length length);

#endif
