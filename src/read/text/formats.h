/* The text formats: each one's descriptor, and the readers that detection chooses among. */
#ifndef READ_TEXT_FORMATS_H
#define READ_TEXT_FORMATS_H

#include "read/sheet.h"
#include "read/tiles.h"

#define KNOWN_KINDS "Send wall art, a tile map, a 42 file, a PNG or a JSON maze."

enum text_kind {
    TEXT_UNKNOWN,
    TEXT_ART, /* ascii and unicode */
    TEXT_COMPACT,
    TEXT_ROOM,
    TEXT_CORRIDOR,
    TEXT_DIGITS,
    TEXT_TILES,
};

/* Tells the kind from the glyphs. TEXT_UNKNOWN comes with a failure, which says what the text may be. */
enum text_kind text_detect(const struct sheet *sheet);

/* Each may leave the ends unchosen. `is_named` says that the caller named the format. */
maze_t *art_read(const struct sheet *sheet, enum text_kind kind, bool is_named);
maze_t *corridor_read(const struct sheet *sheet);
maze_t *digits_read(const struct sheet *sheet);
maze_t *tile_map_read(const struct sheet *sheet, bool is_named);
maze_t *hex42_read(maze_context *context, struct text text, int32_t origin);
maze_t *movingai_read(maze_context *context, struct text text);

bool hex42_is_likely(struct text text);
bool movingai_has_header(struct text text);
/* Whether '#' marks could as well be the corridors of a maze as the walls of one. */
bool corridor_is_plausible(const struct sheet *sheet);

#endif
