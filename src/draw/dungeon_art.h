/* The pixel art of the dungeon set. */
#ifndef DRAW_DUNGEON_ART_H
#define DRAW_DUNGEON_ART_H

#include "draw/tileset.h"

struct sprite {
    const char *name;
    const char *rows[TILE_PIXELS]; /* those left out are clear */
};

enum { DUNGEON_OBJECTS = 8 };

extern const uint32_t dungeon_colors[TILE_SHADES];
extern const struct sprite dungeon_floors[DUNGEON_FIRST_OBJECT - DUNGEON_FLOOR],
    dungeon_objects[DUNGEON_OBJECTS];

#endif
