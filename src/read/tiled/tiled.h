/* A Tiled map. tmx.c and tmj.c gather its parts, whichever form they are spelt in, and tiled.c then builds a
 * maze with a cell for each floor tile. `at` is always the place in the text to blame. */
#ifndef READ_TILED_TILED_H
#define READ_TILED_TILED_H

#include "base/sink.h"
#include "read/document/document.h"

/* The bits of a tile's number above these say how it is flipped. */
enum { TILE_NUMBER_BITS = (1 << 28) - 1, NO_TILE = 0 };

struct pixels {
    int64_t x, y;
};

struct tiled_layer {
    const char *at;
    char name[WORD_SIZE];
    struct pixels offset; /* its own, plus its groups' */
    bool is_hidden;
    bool is_solid; /* every tile in it is a wall */
};

/* A rectangle of a layer: the whole of it, or in an infinite map one of its chunks. */
struct tiled_chunk {
    int64_t x, y, width, height; /* in tiles */
    size_t layer, first;         /* indexes into `layers` and `tiles` */
};

struct tiled_tileset {
    int64_t first;
    char alignment[WORD_SIZE]; /* the point of a tile object that its x and y give */
};

/* What a tileset says of one tile. */
struct tiled_tile {
    int64_t number;
    bool collides;
    char type[WORD_SIZE];
};

struct tiled_object {
    const char *at;
    char name[WORD_SIZE], type[WORD_SIZE];
    int64_t x, y, width, height, rotation; /* in pixels and degrees */
    int64_t tile;                          /* NO_TILE for a shape */
    int64_t item_id;                       /* -1 if it has none */
    char role[WORD_SIZE];                  /* this and the next two are an area's */
    const char *cells;                     /* a block of the context, or NULL */
    bool is_sealed, has_template;
    struct tiled_layer layer;
};

/* Each sink is in memory, and is an array. */
struct tiled_map {
    const struct source *source;
    const maze_options *options; /* or NULL */
    const char *at;
    int64_t width, height, tile_width, tile_height;
    bool is_infinite, has_outside_tileset;
    maze_wrap wrap;
    struct sink layers, chunks, tilesets, described, objects; /* of the structs above, in the file's order */
    struct sink tiles;                                        /* of uint32_t */
};

#define APPEND(array, item) (sink_bytes(&(array), &(item), sizeof(item)), !(array).failed)
#define FOR_EACH_IN(type, each, array)                                                                       \
    for (struct type * (each) = (void *)(array).data;                                                        \
         (each) && (char *)(each) < (array).data + (array).size; (each)++)

struct tiled_map tiled_map_new(const struct source *source, const maze_options *options, const char *at);
bool tiled_check_kind(const struct tiled_map *map, const char *orientation);
bool tiled_set_wrap(struct tiled_map *map, const char *at, const char *name);
/* Whether a property of this name, if true, makes a tile or a layer a wall. */
bool tiled_is_collides(const char *name);

/* data.c: the tiles of a chunk of the last layer. Call one of the first three, and then tiled_end_chunk. */

bool tiled_add_tile(struct tiled_map *map, int64_t number);
/* Numbers parted by commas and spaces, up to `closer`. `text` is `at`, or a copy of it. */
bool tiled_add_numbers(struct tiled_map *map, const char *at, const char *text, char closer);
bool tiled_add_packed(struct tiled_map *map, const char *at, const struct tiled_chunk *chunk,
                      struct text base64, const char *compression);
/* Gives the chunk its `layer` and `first`, and checks its size. */
bool tiled_begin_chunk(struct tiled_map *map, struct tiled_chunk *chunk);
bool tiled_end_chunk(struct tiled_map *map, const char *at, const struct tiled_chunk *chunk);

/* walls.c: the maze, with only the ends that tiles mark. `origin` gets the corner of its first tile. */
maze_t *tiled_make_walls(struct tiled_map *map, struct pixels *origin);
/* The level of a layer named `kind` or `kind`-N; -1 for any other name. */
int64_t tiled_level(const char *name, const char *kind);
bool tiled_names_walls(const char *name);
/* NULL if no tileset says anything of it. */
const struct tiled_tile *tiled_describe(const struct tiled_map *map, int64_t number);

/* tiled.c */

/* Where an object puts the start (0) or the finish (1), if any does. */
bool tiled_find_end(const struct tiled_map *map, struct pixels origin, size_t end, maze_position *at);
maze_t *tiled_finish(struct tiled_map *map);

#endif
