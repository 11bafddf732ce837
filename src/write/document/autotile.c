#include "write/document/autotile.h"

#include "base/random.h"
#include "draw/tileset.h"

#include <string.h>

enum { FIRST_GID = 1, NO_TILE = 0, LONGEST_NUMBER = sizeof "99," - 1, TILES_AT_ONCE = 256 };

/* A row and the two beside it, each with a tile to spare at either end. Beyond the rim the map goes on as it
 * is there, so the outer wall has no edge and a gap in it stays open. */
struct window {
    uint8_t *above, *here, *below;
};

static void slide_down(struct window *window, struct tile_layout *layout, uint32_t y, uint32_t z) {
    *window = (struct window){window->here, window->below, window->above};
    uint8_t *row = memcpy(window->below, tile_row(layout, MIN(y, layout->height - 1), z), layout->width);
    row[-1] = row[0];
    row[layout->width] = row[layout->width - 1];
}

static unsigned walls_round(const struct window *window, ptrdiff_t x) {
    const uint8_t *above = window->above + x, *here = window->here + x, *below = window->below + x;
    return above[0] * BLOB_NORTH | above[1] * BLOB_NORTHEAST | here[1] * BLOB_EAST |
           below[1] * BLOB_SOUTHEAST | below[0] * BLOB_SOUTH | below[-1] * BLOB_SOUTHWEST |
           here[-1] * BLOB_WEST | above[-1] * BLOB_NORTHWEST;
}

/* About one flagstone in seven is worn. `place` differs for each tile of a map. */
static unsigned floor_tile(const struct window *window, uint32_t x, uint64_t place) {
    enum { KINDS = DUNGEON_FIRST_OBJECT - DUNGEON_FLOOR_CRACKED, ODDS = 7 * KINDS };
    if (window->here[x]) return DUNGEON_FLOOR;
    if (window->above[x]) return DUNGEON_FLOOR_SHADED;
    unsigned drawn = (unsigned)(random_mix(place + 1) % ODDS);
    return drawn < KINDS ? DUNGEON_FLOOR_CRACKED + drawn : DUNGEON_FLOOR;
}

static char *put_number(char *out, unsigned number) {
    if (number >= 10) *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ',';
    return out;
}

void autotile_write_layer(struct sink *sink, struct tile_layout *layout, uint32_t z, enum tile_layer layer,
                          const char *between_rows) {
    size_t stride = (size_t)layout->width + 2;
    uint8_t blobs[1 << BLOB_DIRECTIONS], *rows = context_alloc(sink->context, 3, stride);
    if (!rows) {
        sink->failed = true;
        return;
    }
    blob_list_tiles(blobs);
    struct window window = {rows + 1, rows + stride + 1, rows + 2 * stride + 1};
    slide_down(&window, layout, 0, z);
    slide_down(&window, layout, 0, z);
    for (uint32_t y = 0; y < layout->height && !sink->failed; y++) {
        slide_down(&window, layout, y + 1, z);
        if (y) sink_text(sink, between_rows);
        uint64_t row_place = ((uint64_t)z * layout->height + y) * layout->width;
        char *out;
        for (uint32_t x = 0;
             x < layout->width && (out = sink_reserve(sink, TILES_AT_ONCE * LONGEST_NUMBER));) {
            for (uint32_t end = MIN(x + TILES_AT_ONCE, layout->width); x < end; x++)
                out = put_number(out, layer == LAYER_OF_FLOOR
                                          ? FIRST_GID + floor_tile(&window, x, row_place + x)
                                      : window.here[x] ? FIRST_GID + (unsigned)blobs[walls_round(&window, x)]
                                                       : NO_TILE);
            sink_commit(sink, out);
        }
    }
    context_release(sink->context, rows);
}
