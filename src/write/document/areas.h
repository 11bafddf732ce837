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

/* These two go through the area in reading order. In tiles it takes in the floor between its cells, and a
 * doorway is a pair of tiles side by side, so a wide passage has several. */
typedef void place_visitor(void *user, maze_position at);
void written_area_places(const struct written_area *written, place_visitor *visit, void *user);
typedef void doorway_visitor(void *user, maze_position inside, maze_position outside);
void written_area_doorways(const struct written_area *written, doorway_visitor *visit, void *user);

/* `areas`, if the maze has any. */
void member_areas(struct sink *sink, const maze_t *maze, const struct tile_layout *layout);

#endif
