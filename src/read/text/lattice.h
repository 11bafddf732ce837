/* Where the walls of a piece of art may stand. */
#ifndef READ_TEXT_LATTICE_H
#define READ_TEXT_LATTICE_H

#include "read/reader.h"
#include "read/tiles.h"
#include "write/text/text.h"

enum art_kind { ART_POSTS /* ascii and unicode */, ART_COMPACT, ART_ROOM };

struct lattice {
    const struct sheet *sheet;
    enum art_kind kind;
    uint32_t left, top;        /* the north-west post */
    uint32_t pitch_x, pitch_y; /* from one post to the next */
    uint32_t width, height;    /* in cells */
    uint8_t post;              /* what stands for '+' */
};

/* Fails, with the place, where the art has no whole frame. */
bool lattice_find(struct lattice *lattice, const struct sheet *sheet, enum art_kind kind, bool is_named);

static inline bool glyph_is_across(uint8_t glyph) {
    return glyph == '-' || glyph == '_' || glyph == '=' || glyph == (GLYPH_BOX | ARM_EAST | ARM_WEST);
}

static inline bool glyph_is_upright(uint8_t glyph) {
    return glyph == '|' || glyph == (GLYPH_BOX | ARM_NORTH | ARM_SOUTH);
}

static inline bool glyph_is_shade(uint8_t glyph) {
    return glyph == ':' || glyph == GLYPH_SHADE;
}

#endif
