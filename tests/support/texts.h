/* Mazes to and from text, in the test's context and through the public calls alone. */
#ifndef SUPPORT_TEXTS_H
#define SUPPORT_TEXTS_H

#include "read/read.h"
#include "support/suite.h"

/* These fail the test if the call fails. The text has a NUL after it; `size` may be NULL. */
char *text_written(const maze_t *maze, maze_output output, size_t *size);
char *text_in_format(const maze_t *maze, const char *format, unsigned show);
/* A NULL format is told from the content. */
maze_t *text_read(const char *text, const char *format);

/* Such as "3x2 0,0>2,1 in 3": the size, the ends and the moves between them, -1 for no way. */
const char *maze_in_brief(const maze_t *maze);
/* A hex digit a cell for its exits, ':' for a hole, and '/' after each row. */
const char *maze_as_exits(const maze_t *maze);
/* All of them in one text. */
const char *maze_warnings(const maze_t *maze);

/* A line of 0 means that no place is given. */
void assert_unreadable(const char *text, const char *format, uint32_t line, uint32_t column,
                       const char *mention);

#endif
