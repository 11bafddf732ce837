/* Reading areas. Their doorways are passed over, since the passages say where those are. */
#ifndef READ_DOCUMENT_AREAS_H
#define READ_DOCUMENT_AREAS_H

#include "grid/areas.h"
#include "read/document/document.h"

/* Adds an area to the maze: the positions in `cells`, a JSON list, or if that is NULL the cells within its
 * box. `blame` is the place in the text for a failure. */
bool area_read(const struct source *source, const char *blame, maze_t *maze, struct area area,
               const char *cells);
/* Reads a document's list of them. */
bool areas_read(const struct source *source, const char *list, maze_t *maze);

#endif
