/* A maze built from the parts of a Tiled map, whichever form they were spelt in: a cell for each floor tile.
 * The layers of walls come first, then tiled_join, then the objects, then tiled_finish.
 *
 * `at` is always the place in the text to blame. */
#ifndef READ_DOCUMENT_TILED_H
#define READ_DOCUMENT_TILED_H

#include "read/document/document.h"

struct tiled_reader {
    const struct source *source;
    int64_t width, height, tile_width, tile_height; /* 0 until they are read */
    maze_wrap wrap;
    uint32_t levels;
    maze_t *maze;
    uint32_t items_seen[MAZE_ITEM_TREASURE + 1];
};

/* In pixels. */
struct tiled_object {
    char name[WORD_SIZE], type[WORD_SIZE];
    int64_t x, y, width, height;
    bool is_tile;    /* then y is its lower edge */
    int64_t item_id; /* -1 if it has none */
};

/* The level of a layer named `kind` or `kind`-N; -1 for any other name. */
int64_t tiled_level(const char *name, const char *kind);
/* Notes a layer of walls, before the maze is made. They must come in the order of their levels. */
bool tiled_count_level(struct tiled_reader *reader, const char *at, int64_t level);
bool tiled_set_wrap(struct tiled_reader *reader, const char *at, const char *name);
bool tiled_make_maze(struct tiled_reader *reader, const char *at, const char *orientation, bool infinite);
/* Reads tile numbers parted by commas and spaces, up to the character `closer`, which must follow them. */
bool tiled_read_walls(struct tiled_reader *reader, const char *at, char closer, uint32_t level);
bool tiled_refuse_packed(const struct tiled_reader *reader, const char *at);
bool tiled_join(struct tiled_reader *reader, const char *at);
/* An object that means nothing in a maze is passed over. */
bool tiled_add_object(struct tiled_reader *reader, const char *at, const struct tiled_object *object,
                      int64_t level);
bool tiled_finish(struct tiled_reader *reader, const char *at);

#endif
