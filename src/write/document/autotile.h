/* Chooses the dungeon set's tiles for a map, a row at a time. */
#ifndef WRITE_DOCUMENT_AUTOTILE_H
#define WRITE_DOCUMENT_AUTOTILE_H

#include "write/tile_layout.h"

enum tile_layer { LAYER_OF_FLOOR, LAYER_OF_WALLS };

/* One layer of a level as Tiled's numbers, each with a comma after it and `between_rows` after each row but
 * the last. The floor goes on under the walls, so that a wall can be rubbed out. */
void autotile_write_layer(struct sink *sink, struct tile_layout *layout, uint32_t z, enum tile_layer layer,
                          const char *between_rows);

#endif
