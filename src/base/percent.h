/* Percent-encoding, as in URLs and forms. */
#ifndef BASE_PERCENT_H
#define BASE_PERCENT_H

#include "base/common.h"

/* Decodes in place, puts a NUL after the result and returns its size. As in a browser, a '%' without two hex
 * digits stays as it is. */
size_t percent_decode(char *text, size_t size, bool plus_is_space);
/* Writes at most three bytes for each of the text's, and no NUL, and returns their end. Letters, digits,
 * "-._~" and the characters in `kept` are not encoded. */
char *percent_encode(char *out, const char *text, const char *kept);

#endif
