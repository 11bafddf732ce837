/* Areas as they are written: in cells, or in the tiles of a tile layout. */
#ifndef WRITE_DOCUMENT_AREAS_H
#define WRITE_DOCUMENT_AREAS_H

#include "base/sink.h"
#include "grid/areas.h"

struct tile_layout;

struct written_area {
    const maze_t *maze;
    const struct area *area;
    const struct tile_layout *layout; /* NULL: in cells */
};

struct cell_box written_area_box(const struct written_area *written);

/* Each writes a JSON list, in reading order. In tiles an area takes in the floor between its cells, and a
 * doorway is a pair of tiles side by side, so a wide passage has several. */
void write_area_doorways(struct sink *sink, const struct written_area *written);
void write_area_cells(struct sink *sink, const struct written_area *written);

/* `areas`, if the maze has any. */
void member_areas(struct sink *sink, const maze_t *maze, const struct tile_layout *layout);

#endif
