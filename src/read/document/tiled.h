/* Gathers the parts of a Tiled map in one pass, whichever form they are spelt in, and builds a maze with a
 * cell for each floor tile. `at` is always the place in the text to blame. */
#ifndef READ_DOCUMENT_TILED_H
#define READ_DOCUMENT_TILED_H

#include "base/sink.h"
#include "read/document/document.h"

struct tiled_object {
    const char *at;
    int meaning;                 /* from tiled_meaning */
    int64_t x, y, width, height; /* in pixels */
    bool is_tile;                /* then y is its lower edge */
    int64_t level, item_id;      /* the id is -1 if it has none */
};

/* The caller fills the fields down to `walls`, which is a sink in memory, and then calls the functions. */
struct tiled_reader {
    const struct source *source;
    const char *map;
    int64_t width, height, tile_width, tile_height;
    struct sink walls; /* a byte for each tile, 1 for wall */
    maze_wrap wrap;
    uint32_t levels;
    struct tiled_object *objects;
    size_t object_count, object_capacity;
};

bool tiled_check_kind(const struct tiled_reader *reader, const char *orientation, bool infinite);
bool tiled_set_wrap(struct tiled_reader *reader, const char *at, const char *name);
/* The level of a layer named `kind` or `kind`-N; -1 for any other name. */
int64_t tiled_level(const char *name, const char *kind);
/* Begins a layer of walls. They must come in the order of their levels. */
bool tiled_add_level(struct tiled_reader *reader, const char *at, int64_t level);
/* Reads its tile numbers, parted by commas and spaces, up to `closer`. `tiles` is `at`, or a copy of it. */
bool tiled_add_tiles(struct tiled_reader *reader, const char *at, const char *tiles, char closer);
bool tiled_refuse_packed(const struct tiled_reader *reader, const char *at);
/* What an object of this name or else of this type is in a maze; -1 for nothing. */
int tiled_meaning(const char *name, const char *type);
bool tiled_add_object(struct tiled_reader *reader, const struct tiled_object *object);
/* `at` is the list of layers. */
maze_t *tiled_finish(struct tiled_reader *reader, const char *at);

#endif
