/* Spells a Tiled map as JSON. */
#include "write/document/tiled.h"

#include <inttypes.h>

/* With any other "version", or none, Phaser drops the tiles' properties. */
static void open_map(struct tiled_map *map) {
    sink_text(map->sink, "{\"type\":\"map\",\"version\":\"1.10\",\"orientation\":\"orthogonal\","
                         "\"renderorder\":\"right-down\",\"infinite\":false");
    member_integer(map->sink, "tilewidth", map->tile_size);
    member_integer(map->sink, "tileheight", map->tile_size);
    member_integer(map->sink, "width", map->layout.width);
    member_integer(map->sink, "height", map->layout.height);
    member_integer(map->sink, "nextlayerid",
                   (int64_t)map->layers_per_level * map->layout.view->grid->levels + 1);
    member_integer(map->sink, "nextobjectid",
                   (int64_t)(map->object_count + maze_area_count(map->layout.view->maze)) + 1);
    reading_write(map->sink, &map->layout.view->maze->reading);
    sink_text(map->sink, ",\"properties\":[");
}

static void property(struct sink *sink, const char *name, const char *value) {
    sink_text(sink, "{\"type\":\"string\"");
    member_text(sink, "name", name);
    member_text(sink, "value", value);
    sink_text(sink, "},");
}

static void member_wang_set(struct sink *sink) {
    sink_text(
        sink,
        ",\"wangsets\":[{\"name\":\"walls\",\"type\":\"mixed\",\"tile\":0,\"colors\":[{\"name\":\"wall\","
        "\"color\":\"#8592b1\",\"tile\":0,\"probability\":1}],\"wangtiles\":[");
    for (unsigned tile = 0; tile < BLOB_TILES; tile++) {
        sink_format(sink, "%s{\"tileid\":%u,\"wangid\":[", tile ? "," : "", tile);
        write_wang_id(sink, tile);
        sink_text(sink, "]}");
    }
    sink_text(sink, "]}]");
}

static void open_layers(struct tiled_map *map) {
    struct sink *sink = map->sink;
    const struct tileset *tileset = map->tileset;
    uint32_t size = map->tile_size;
    close_list(sink, ']');
    sink_format(sink,
                ",\"tilesets\":[{\"firstgid\":1,\"name\":\"tiles\",\"image\":\"tiles.png\",\"imagewidth\":%u,"
                "\"imageheight\":%u,\"tilewidth\":%u,\"tileheight\":%u,\"tilecount\":%u,\"columns\":%u,"
                "\"margin\":0,\"spacing\":0,\"tiles\":[",
                tileset->columns * size, tileset_rows(tileset) * size, size, size, tileset->count,
                tileset->columns);
    for (unsigned tile = 0; tile < tileset->wall_count; tile++)
        sink_format(sink,
                    "%s{\"id\":%u,\"properties\":[{\"name\":\"collides\",\"type\":\"bool\",\"value\":true}]}",
                    tile ? "," : "", tile);
    sink_char(sink, ']');
    if (tileset == &tileset_dungeon) member_wang_set(sink);
    sink_text(sink, "}],\"layers\":[");
}

static void open_layer(struct sink *sink, uint32_t id, const char *type, const char *name,
                       const char *suffix) {
    sink_format(sink,
                "{\"id\":%u,\"type\":\"%s\",\"name\":\"%s%s\",\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true",
                id, type, name, suffix);
}

static void open_tiles(struct tiled_map *map, uint32_t id, const char *name, const char *suffix) {
    open_layer(map->sink, id, "tilelayer", name, suffix);
    member_integer(map->sink, "width", map->layout.width);
    member_integer(map->sink, "height", map->layout.height);
    sink_text(map->sink, ",\"data\":[");
}

static void open_objects(struct tiled_map *map, uint32_t id, const char *suffix) {
    open_layer(map->sink, id, "objectgroup", "objects", suffix);
    sink_text(map->sink, ",\"draworder\":\"topdown\",\"objects\":[");
}

static void write_object(struct sink *sink, size_t id, const struct map_object *object,
                         struct object_place place) {
    sink_text(sink, "{\"id\":");
    sink_integer(sink, (int64_t)id);
    member_text(sink, "name", object->name);
    member_text(sink, "type", object->name);
    if (place.gid) member_integer(sink, "gid", place.gid);
    member_integer(sink, "x", place.x);
    member_integer(sink, "y", place.y);
    member_integer(sink, "width", place.size);
    member_integer(sink, "height", place.size);
    sink_text(sink, ",\"rotation\":0,\"visible\":true");
    if (object->item_id >= 0)
        sink_format(sink, ",\"properties\":[{\"name\":\"id\",\"type\":\"int\",\"value\":%" PRId64 "}]",
                    object->item_id);
    sink_text(sink, "},");
}

static void open_area(struct sink *sink, size_t id, const int64_t pixels[4], const struct area *area) {
    sink_text(sink, "{\"name\":\"area\",\"type\":\"area\"");
    member_integer(sink, "id", (int64_t)id);
    member_integer(sink, "x", pixels[0]);
    member_integer(sink, "y", pixels[1]);
    member_integer(sink, "width", pixels[2]);
    member_integer(sink, "height", pixels[3]);
    sink_text(sink, ",\"rotation\":0,\"visible\":true,\"properties\":[{\"name\":\"id\",\"type\":\"int\"");
    member_integer(sink, "value", area->id);
    sink_text(sink, area->is_sealed ? "},{\"name\":\"sealed\",\"type\":\"bool\",\"value\":true}," : "},");
}

static void close_layer(struct sink *sink) {
    close_list(sink, ']');
    sink_text(sink, "},");
}

static void close_map(struct sink *sink) {
    close_list(sink, ']');
    sink_text(sink, "}\n");
}

static bool write_tmj(struct sink *sink, const struct view *view) {
    static const struct tiled_dialect json = {open_map,    property,    open_layers,  open_tiles,
                                              "",          close_layer, open_objects, write_object,
                                              close_layer, close_map,   open_area,    close_layer};
    return write_tiled_map(sink, view, &json);
}

const struct format format_tmj = {
    .name = "tmj",
    .summary = "A Tiled map as JSON, with walls that collide and the ends and items as objects.",
    .takes = WORDS("tiling", "autotile", "tile_size"),
    .media_type = "application/json",
    .extension = "tmj",
    .holds = TRAIT_LEVELS | TRAIT_WRAP,
    .write = write_tmj,
};
