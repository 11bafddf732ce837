/* Writing mazes to text and reading them back, for the tests of the JSON family. */
#ifndef SUPPORT_DOCUMENTS_H
#define SUPPORT_DOCUMENTS_H

#include "change/ends.h"
#include "read/read.h"
#include "support/suite.h"
#include "write/document/members.h"

maze_output output_as(const char *format);
/* The text lives in the context. */
char *written_with(const maze_t *maze, maze_output output);
char *written_as(const maze_t *maze, const char *format);

/* A copy with ' turned to ", so that a test's JSON needs no backslashes. */
char *quoted(const char *text);
/* Reads from a block of just the text's size, so that a sanitizer sees any step past the end. NULL on
 * failure. */
maze_t *try_document(const char *text, const char *format);
/* The same, failing the test if it cannot. */
maze_t *read_document(const char *text);

/* The same grid, holes, passages, gaps, ends and items. */
void assert_same_document(const maze_t *a, const maze_t *b, const char *what);

#endif
