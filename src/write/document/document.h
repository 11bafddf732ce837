/* The JSON family: what the rest of the program needs from it besides its formats. */
#ifndef WRITE_DOCUMENT_DOCUMENT_H
#define WRITE_DOCUMENT_DOCUMENT_H

#include "solve/solver.h"
#include "write/format.h"

/* The replies of /solve and /analyze. `show` holds MAZE_SHOW_ bits. */
bool document_write_solution(struct sink *sink, const maze_solution *solution, unsigned show);
bool document_write_analysis(struct sink *sink, const maze_analysis *analysis, unsigned show);
/* A row from maze_rows_next as one line. */
void document_write_row(struct sink *sink, const uint16_t *row, uint32_t width);

#endif
