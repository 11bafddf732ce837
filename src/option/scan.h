/* Numbers as people type them, whatever the locale. */
#ifndef OPTION_SCAN_H
#define OPTION_SCAN_H

#include "base/sink.h"

/* Cuts the white space off both ends, in place. */
char *trim_blanks(char *text);

/* Cuts `A..B` in two, in place, and trims both. A text with no dots is both ends. */
void split_range(char *text, char **first, char **last);

/* Each moves the cursor past what it read. A whole number with too many digits comes out as something that is
 * out of every range. */
bool scan_integer(const char **cursor, int64_t *value);
/* A decimal number: no nan, inf or hexadecimal, and never minus zero. */
bool scan_number(const char **cursor, double *value);

/* Reads a whole text of up to `most` numbers from 0, parted by commas, and gives how many; 0 if it is
 * malformed. Brackets are allowed, because people copy positions from JSON and from Python. */
size_t scan_tuple(const char *text, int32_t *parts, size_t most);

/* The fewest digits that read back as the same number. */
void spell_number(struct sink *sink, double number);

#endif
