/* Spells a Tiled map as XML. */
#include "write/document/tiled.h"

#include "base/utf8.h"

#include <inttypes.h>

static void open_map(struct tiled_map *map) {
    sink_format(map->sink,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%u\" "
                "height=\"%u\" tilewidth=\"%u\" tileheight=\"%u\" infinite=\"0\" nextlayerid=\"%u\" "
                "nextobjectid=\"%zu\">\n <properties>\n",
                map->layout.width, map->layout.height, map->tile_size, map->tile_size,
                map->layers_per_level * map->layout.view->grid->levels + 1,
                map->object_count + maze_area_count(map->layout.view->maze) + 1);
}

/* What XML cannot hold, even as a reference, becomes U+FFFD. */
static void write_attribute_text(struct sink *sink, const char *text) {
    for (size_t at = 0, size = strlen(text), length; at < size; at += MAX(length, 1)) {
        uint32_t letter = 0;
        length = utf8_decode(text + at, size - at, &letter);
        if (length == 1 && strchr("\t\n\r\"&<>", text[at]))
            sink_format(sink, "&#%u;", letter);
        else if (!length || letter < ' ' || letter == 0xFFFE || letter == 0xFFFF)
            sink_text(sink, "\uFFFD");
        else
            sink_bytes(sink, text + at, length);
    }
}

static void property(struct sink *sink, const char *name, const char *value) {
    sink_format(sink, "  <property name=\"%s\" value=\"", name);
    write_attribute_text(sink, value);
    sink_text(sink, "\"/>\n");
}

static void write_wang_set(struct sink *sink) {
    sink_text(sink, "  <wangsets>\n   <wangset name=\"walls\" type=\"mixed\" tile=\"0\">\n"
                    "    <wangcolor name=\"wall\" color=\"#8592b1\" tile=\"0\" probability=\"1\"/>\n");
    for (unsigned tile = 0; tile < BLOB_TILES; tile++) {
        sink_format(sink, "    <wangtile tileid=\"%u\" wangid=\"", tile);
        write_wang_id(sink, tile);
        sink_text(sink, "\"/>\n");
    }
    sink_text(sink, "   </wangset>\n  </wangsets>\n");
}

static void open_layers(struct tiled_map *map) {
    struct sink *sink = map->sink;
    const struct tileset *tileset = map->tileset;
    uint32_t size = map->tile_size;
    sink_format(sink,
                " </properties>\n"
                " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"%u\" tileheight=\"%u\" tilecount=\"%u\" "
                "columns=\"%u\">\n"
                "  <image source=\"tiles.png\" width=\"%u\" height=\"%u\"/>\n",
                size, size, tileset->count, tileset->columns, tileset->columns * size,
                tileset_rows(tileset) * size);
    for (unsigned tile = 0; tile < tileset->wall_count; tile++)
        sink_format(sink,
                    "  <tile id=\"%u\"><properties><property name=\"collides\" type=\"bool\" value=\"true\"/>"
                    "</properties></tile>\n",
                    tile);
    if (tileset == &tileset_dungeon) write_wang_set(sink);
    sink_text(sink, " </tileset>\n");
}

static void open_tiles(struct tiled_map *map, uint32_t id, const char *name, const char *suffix) {
    sink_format(map->sink,
                " <layer id=\"%u\" name=\"%s%s\" width=\"%u\" height=\"%u\">\n  <data encoding=\"csv\">\n",
                id, name, suffix, map->layout.width, map->layout.height);
}

static void close_tiles(struct sink *sink) {
    close_list(sink, '\n');
    sink_text(sink, "</data>\n </layer>\n");
}

static void open_objects(struct tiled_map *map, uint32_t id, const char *suffix) {
    sink_format(map->sink, " <objectgroup id=\"%u\" name=\"objects%s\">\n", id, suffix);
}

static void write_object(struct sink *sink, size_t id, const struct map_object *object,
                         struct object_place place) {
    sink_format(sink,
                "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRId64 "\" y=\"%" PRId64
                "\" width=\"%u\" height=\"%u\"",
                id, object->name, object->name, place.x, place.y, place.size, place.size);
    if (place.gid) sink_format(sink, " gid=\"%u\"", place.gid);
    if (object->item_id < 0)
        sink_text(sink, "/>\n");
    else
        sink_format(sink,
                    "><properties><property name=\"id\" type=\"int\" value=\"%" PRId64
                    "\"/></properties></object>\n",
                    object->item_id);
}

static void open_area(struct sink *sink, size_t id, const int64_t pixels[4], const struct area *area) {
    sink_format(sink,
                "  <object id=\"%zu\" name=\"area\" type=\"area\" x=\"%" PRId64 "\" y=\"%" PRId64
                "\" width=\"%" PRId64 "\" height=\"%" PRId64
                "\"><properties>\n  <property name=\"id\" type=\"int\" value=\"%u\"/>\n",
                id, pixels[0], pixels[1], pixels[2], pixels[3], area->id);
    if (area->is_sealed) sink_text(sink, "  <property name=\"sealed\" type=\"bool\" value=\"true\"/>\n");
}

static void close_area(struct sink *sink) {
    sink_text(sink, "  </properties></object>\n");
}

static void close_level(struct sink *sink) {
    sink_text(sink, " </objectgroup>\n");
}

static void close_map(struct sink *sink) {
    sink_text(sink, "</map>\n");
}

static bool write_tmx(struct sink *sink, const struct view *view) {
    static const struct tiled_dialect xml = {open_map,    property,    open_layers,  open_tiles,
                                             "\n",        close_tiles, open_objects, write_object,
                                             close_level, close_map,   open_area,    close_area};
    return write_tiled_map(sink, view, &xml);
}

const struct format format_tmx = {
    .name = "tmx",
    .summary = "The same Tiled map as XML.",
    .takes = WORDS("tiling", "autotile", "tile_size"),
    .media_type = "application/xml",
    .extension = "tmx",
    .holds = TRAIT_LEVELS | TRAIT_WRAP,
    .write = write_tmx,
};
