/* The JSON family: what the rest of the program needs from it besides its formats. */
#ifndef FORMAT_DOCUMENT_DOCUMENT_H
#define FORMAT_DOCUMENT_DOCUMENT_H

#include "format/format.h"
#include "solve/solver.h"

/* Reads json, forest, rooms, tiles, tmj or a bare array from clean UTF-8, telling which from the content
 * unless `format` names one. The ends may be left unchosen. `lines_before` shifts the place in an error. */
maze_t *document_read(maze_context *context, const char *text, size_t size, const char *format,
                      size_t lines_before);
/* Reads {"a": maze, "b": maze}, each with its ends. `b` comes back NULL if it is absent. */
bool document_read_pair(maze_context *context, const char *text, size_t size, maze_t **a, maze_t **b);

/* The replies of /solve and /analyze. `show` holds MAZE_SHOW_ bits. */
bool document_write_solution(struct sink *sink, const maze_solution *solution, unsigned show);
bool document_write_analysis(struct sink *sink, const maze_analysis *analysis, unsigned show);
/* A row from maze_rows_next as one line. */
void document_write_row(struct sink *sink, const uint16_t *row, uint32_t width);

#endif
