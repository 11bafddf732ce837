/* A tile map is a rectangle of symbols: characters, numbers or words. Text, JSON and Tiled each fill one in,
 * and one rule (rule.c) then says which symbol is the wall, which the floor, and which mark the ends. */
#ifndef READ_TILE_MAP_TILE_MAP_H
#define READ_TILE_MAP_TILE_MAP_H

#include "read/reader.h"

enum { BLANK, MOST_SYMBOLS = 256, NO_SYMBOL = -1 };

/* How often people's maps give a symbol some role. The values are also points, when the wall is chosen. */
enum custom { NEVER, SOMETIMES, OFTEN = 3, USUALLY };

struct symbol {
    char name[SYMBOL_SIZE];
    uint8_t glyph;              /* for a word, that of a character that means the same, as '1' for "true" */
    uint8_t custom[TILE_ROLES]; /* each an enum custom */
    uint8_t role;               /* an enum tile_role, once it is settled */
    bool is_settled;
    uint32_t count, on_rim;
};

struct tile_map {
    maze_context *context;
    uint32_t width, height, rim; /* in tiles */
    uint8_t *tiles;              /* indexes into `symbols` */
    struct symbol symbols[MOST_SYMBOLS];
    int symbol_count;
    uint8_t by_letter[128];           /* the symbols of one ASCII character; 0 where there is none yet */
    struct symbol *chief[TILE_ROLES]; /* the first to be given each role, or NULL */
    const char *legend;               /* the caller's, or NULL */
    bool is_named;                    /* the caller says that this is a tile map */
    bool has_end[2];                  /* whether the start and the finish are known by position, */
    maze_position ends[2];            /* and where */
    cell_t culprit;                   /* after a failure, the tile to blame, or NO_CELL */
};

/* With no tiles, and BLANK as its only symbol. Of the options it takes `legend`, `in`, and the ends. */
void tile_map_init(struct tile_map *map, const maze_options *options);
/* Adds the symbol if it is new. NO_SYMBOL, with a failure, if there are too many or it is too long. */
int tile_map_symbol(struct tile_map *map, const char *name, size_t size);
/* Applies the rule, and releases the tiles. The maze has only the ends that are marked. */
maze_t *tile_map_finish(struct tile_map *map);

/* Fills the map from a row to a line, and finishes it. */
maze_t *tile_map_read(struct tile_map *map, struct text text);
/* The same from a list of lists, as a program spells it. */
maze_t *tile_map_read_lists(struct tile_map *map, struct text lists);

/* Fails on the parameter unless it is NULL or well formed. */
bool legend_check(maze_context *context, const char *legend);

#endif
