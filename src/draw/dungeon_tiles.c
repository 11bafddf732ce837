/* The dungeon set. Its walls are seen from above and a little from the south, so each shows a top with a
 * coping of stone round it, and a brick face wherever there is floor to its south. All 47 follow from that
 * one rule.
 *
 *     +----------+
 *     | +------+ |   coping
 *     | | rock | |
 *     | +------+ |
 *     +----------+
 *     |__|___|___|   face
 */
#include "draw/dungeon_art.h"

#include <assert.h>
#include <string.h>

enum { FACE_HEIGHT = 7, COPING = 4, COLUMNS = 10 };

/* The pixel may lie in one of the eight tiles round this one. */
static bool is_wall(unsigned neighbours, int x, int y) {
    static const unsigned bits[3][3] = {{BLOB_NORTHWEST, BLOB_NORTH, BLOB_NORTHEAST},
                                        {BLOB_WEST, 0, BLOB_EAST},
                                        {BLOB_SOUTHWEST, BLOB_SOUTH, BLOB_SOUTHEAST}};
    unsigned bit = bits[(y + TILE_PIXELS) / TILE_PIXELS][(x + TILE_PIXELS) / TILE_PIXELS];
    return !bit || neighbours & bit;
}

static bool is_top(unsigned neighbours, int x, int y) {
    return is_wall(neighbours, x, y) && is_wall(neighbours, x, y + FACE_HEIGHT);
}

/* How far a pixel is from the top's edge, up to one more than `limit`. The edge is straight for longer than
 * that, so the corners and the middles of the sides of a square round the pixel tell. */
static int depth_in_top(unsigned neighbours, int x, int y, int limit) {
    for (int depth = 1; depth <= limit; depth++)
        for (int dy = -depth; dy <= depth; dy += depth)
            for (int dx = -depth; dx <= depth; dx += depth)
                if (!is_top(neighbours, x + dx, y + dy)) return depth;
    return limit + 1;
}

static char face_shade(unsigned neighbours, int x, int y) {
    static const char *const bricks[FACE_HEIGHT] = {"eeeeeeee", "dddddddv", "dddddddv", "vvvvvvvv",
                                                    "dddvdddd", "eeeveeee", "kkkkkkkk"};
    if (!is_wall(neighbours, x - 1, y) || !is_wall(neighbours, x + 1, y)) return 'k';
    return bricks[y - (TILE_PIXELS - FACE_HEIGHT)][x % 8];
}

static char wall_shade(unsigned neighbours, int x, int y) {
    if (!is_top(neighbours, x, y)) return face_shade(neighbours, x, y);
    int depth = depth_in_top(neighbours, x, y, COPING + 1);
    if (depth > COPING + 1) return 'v';
    if (depth == COPING + 1) return 'e';
    bool is_outlined =
        !is_wall(neighbours, x - 1, y) || !is_wall(neighbours, x + 1, y) || !is_wall(neighbours, x, y - 1);
    if (is_outlined) return 'k';
    bool runs_level = !is_top(neighbours, x, y - depth) || !is_top(neighbours, x, y + depth);
    if (depth > 1 && (runs_level ? x % 8 == 7 : y % 8 == 7)) return 'd';
    return depth <= 2 ? 'h' : 'c';
}

/* Each run of a shade is one box. */
static void draw_row(cairo_t *cairo, const char *shades, int y) {
    for (int x = 0, end; x < TILE_PIXELS; x = end) {
        for (end = x + 1; end < TILE_PIXELS && shades[end] == shades[x];) end++;
        if (shades[x] != '.') tile_fill(cairo, (unsigned char)shades[x], x, y, end - x, 1);
    }
}

static void draw_wall(cairo_t *cairo, unsigned neighbours) {
    for (int y = 0; y < TILE_PIXELS; y++) {
        char shades[TILE_PIXELS];
        for (int x = 0; x < TILE_PIXELS; x++) shades[x] = wall_shade(neighbours, x, y);
        draw_row(cairo, shades, y);
    }
}

static void draw_sprite(cairo_t *cairo, const struct sprite *sprite) {
    for (int y = 0; y < TILE_PIXELS && sprite->rows[y]; y++) draw_row(cairo, sprite->rows[y], y);
}

static void draw(cairo_t *cairo, unsigned tile) {
    if (tile < BLOB_TILES) {
        draw_wall(cairo, blob_neighbours(tile));
    } else if (tile < DUNGEON_FIRST_OBJECT) {
        draw_sprite(cairo, &dungeon_floors[0]);
        draw_sprite(cairo, &dungeon_floors[tile - DUNGEON_FLOOR]);
    } else {
        draw_sprite(cairo, &dungeon_objects[tile - DUNGEON_FIRST_OBJECT]);
    }
}

unsigned dungeon_object_tile(const char *name) {
    unsigned object = 0;
    while (object < DUNGEON_OBJECTS && strcmp(dungeon_objects[object].name, name) != 0) object++;
    assert(object < DUNGEON_OBJECTS);
    return DUNGEON_FIRST_OBJECT + object;
}

const struct tileset tileset_dungeon = {
    .count = DUNGEON_FIRST_OBJECT + DUNGEON_OBJECTS,
    .columns = COLUMNS,
    .wall_count = BLOB_TILES,
    .colors = dungeon_colors,
    .first_is_clear = true,
    .draw = draw,
};
