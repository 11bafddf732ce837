/* What `tiles` and the two forms of a Tiled map share when they are written. */
#ifndef WRITE_DOCUMENT_TILED_H
#define WRITE_DOCUMENT_TILED_H

#include "draw/tileset.h"
#include "write/document/areas.h"
#include "write/document/members.h"
#include "write/tile_layout.h"

/* A row of tiles as these numbers of one digit, each with a comma after it. */
void write_tile_row(struct sink *sink, const uint8_t *walls, uint32_t count, unsigned wall, unsigned floor);

/* Something that fills a cell. */
struct map_object {
    const char *name;
    cell_t cell;
    int64_t item_id; /* -1 unless it is an item */
};

struct tiled_map {
    struct sink *sink;
    struct tile_layout layout;
    const struct tileset *tileset;
    uint32_t tile_size, layers_per_level;
    struct map_object *objects; /* in the order of their cells, and so of the levels */
    size_t object_count, object_capacity;
};

/* Where an object lies, in pixels. One that shows a tile has its number as `gid`, and is placed by its lower
 * edge. */
struct object_place {
    int64_t x, y;
    uint32_t size, gid;
};

/* Its eight numbers with commas between: 1 where a wall goes on, clockwise from the north, and else 0. */
void write_wang_id(struct sink *sink, unsigned tile);

/* The two forms differ in spelling alone. */
struct tiled_dialect {
    void (*open_map)(struct tiled_map *map);
    void (*property)(struct sink *sink, const char *name, const char *value);
    void (*open_layers)(struct tiled_map *map);
    void (*open_tiles)(struct tiled_map *map, uint32_t id, const char *name, const char *suffix);
    const char *between_rows;
    void (*close_tiles)(struct sink *sink);
    void (*open_objects)(struct tiled_map *map, uint32_t id, const char *suffix);
    void (*object)(struct sink *sink, size_t id, const struct map_object *object, struct object_place place);
    void (*close_level)(struct sink *sink);
    void (*close_map)(struct sink *sink);
    /* An area's rectangle, which its properties follow. */
    void (*open_area)(struct sink *sink, size_t id, const int64_t pixels[4], const struct area *area);
    void (*close_area)(struct sink *sink);
};

bool write_tiled_map(struct sink *sink, const struct view *view, const struct tiled_dialect *dialect);

#endif
