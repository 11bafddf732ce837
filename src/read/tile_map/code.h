/* Finds the rows of a maze in a program's source or output, whatever the language. They are the longest run
 * of innermost lists, or of strings, that follow one another. */
#ifndef READ_TILE_MAP_CODE_H
#define READ_TILE_MAP_CODE_H

#include "base/sink.h"
#include "read/text.h"

struct run {
    struct text text; /* from the first row's opening bracket or quote to the last's closing one */
    size_t rows;
};

/* It has no rows if there are none, or if the lists are nested more deeply than a map's. */
struct run code_find_run(maze_context *context, struct text code);
bool code_has_open_bracket(struct text code);
/* Writes a row to a line, without brackets or escapes. True if the rows were strings. */
bool code_put_rows(struct run run, struct sink *lines);

#endif
