/* The forms in which Tiled saves a layer's tiles. */
#include "read/tiled/tiled.h"
#include "read/tiles.h"

#define ZLIB_CONST
#include <glib.h>
#include <zlib.h>
#include <zstd.h>

static size_t tiles_in(const struct tiled_chunk *chunk) {
    return (size_t)(chunk->width * chunk->height);
}

bool tiled_begin_chunk(struct tiled_map *map, struct tiled_chunk *chunk) {
    chunk->layer = map->layers.size / sizeof(struct tiled_layer) - 1;
    chunk->first = map->tiles.size / sizeof(uint32_t);
    if (MIN(MIN(chunk->width, chunk->height), MIN(map->tile_width, map->tile_height)) < 1)
        return source_fail(map->source, map->at,
                           "The map needs a width, height, tilewidth and tileheight of 1 or more.");
    return flat_size_check(map->source->context, (uint32_t)MIN(chunk->width, INT32_MAX),
                           (uint32_t)MIN(chunk->height, INT32_MAX)) ||
           source_blame(map->source, map->at);
}

bool tiled_end_chunk(struct tiled_map *map, const char *at, const struct tiled_chunk *chunk) {
    size_t count = map->tiles.size / sizeof(uint32_t) - chunk->first;
    if (count == tiles_in(chunk)) return APPEND(map->chunks, *chunk);
    return source_fail(map->source, at, "The layer has %zu tiles, and a map of %u by %u needs %zu.", count,
                       (unsigned)chunk->width, (unsigned)chunk->height, tiles_in(chunk));
}

bool tiled_add_tile(struct tiled_map *map, int64_t number) {
    uint32_t tile = (uint32_t)(number & TILE_NUMBER_BITS);
    return APPEND(map->tiles, tile) && context_work(map->source->context, 1);
}

bool tiled_add_numbers(struct tiled_map *map, const char *at, const char *text, char closer) {
    for (const char *tile = text, *end;; tile = end) {
        while (ascii_is_space(*tile) || *tile == ',') tile++;
        if (*tile == closer) return true;
        struct decimal number;
        end = decimal_read(tile, &number);
        if (!end || !number.is_whole || (uint64_t)number.floor > UINT32_MAX)
            return source_fail(map->source, at + (tile - text), "A tile must be a whole number from 0.");
        if (!tiled_add_tile(map, number.floor)) return false;
    }
}

/* No more than `wanted` bytes are made, however well they were packed. */
static bool unpack(const char *compression, const uint8_t *packed, size_t size, uint8_t *bytes,
                   size_t wanted) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    if (keyword_equals(compression, "zstd")) return ZSTD_decompress(bytes, wanted, packed, size) == wanted;
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)wanted};
    stream.next_out = bytes;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return false;
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == wanted;
    inflateEnd(&stream);
    return is_whole;
}

bool tiled_add_packed(struct tiled_map *map, const char *at, const struct tiled_chunk *chunk,
                      struct text base64, const char *compression) {
    maze_context *context = map->source->context;
    if (*compression && keyword_index(compression, WORDS("zlib", "gzip", "zstd")) < 0)
        return source_fail(map->source, at, "Tiled packs tiles with zlib, gzip or zstd, and not with %.20s.",
                           compression);
    size_t wanted = tiles_in(chunk) * sizeof(uint32_t);
    uint8_t *packed = context_alloc(context, base64.size / 4 + 1, 3);
    uint8_t *bytes = packed && *compression ? context_alloc(context, wanted, 1) : packed;
    if (!bytes) return false;
    /* GLib skips what is not base64: line ends, and the backslash that JSON may put before a slash. */
    size_t size = g_base64_decode_step(base64.bytes, base64.size, packed, &(int){0}, &(unsigned){0});
    if (*compression ? !unpack(compression, packed, size, bytes, wanted) : size != wanted)
        return source_fail(map->source, at,
                           "The layer's data is damaged, or is not the %zu tiles that its size needs.",
                           tiles_in(chunk));
    for (const uint8_t *tile = bytes; tile < bytes + wanted; tile += sizeof(uint32_t))
        if (!tiled_add_tile(map, tile[0] | tile[1] << 8 | tile[2] << 16 | (int64_t)tile[3] << 24))
            return false;
    if (bytes != packed) context_release(context, bytes);
    context_release(context, packed);
    return true;
}
