/* Spells a Tiled map as XML. */
#include "write/document/tiled.h"

#include "base/utf8.h"

#include <inttypes.h>

static void open_map(struct tiled_map *map) {
    sink_format(map->sink,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%u\" "
                "height=\"%u\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" nextlayerid=\"%u\" "
                "nextobjectid=\"%zu\">\n <properties>\n",
                map->layout.width, map->layout.height, 2 * map->layout.view->grid->levels + 1,
                map->object_count + 1);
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

static void open_layers(struct sink *sink) {
    sink_text(sink,
              " </properties>\n"
              " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"2\" "
              "columns=\"2\">\n"
              "  <image source=\"tiles.png\" width=\"32\" height=\"16\"/>\n"
              "  <tile id=\"0\"><properties><property name=\"collides\" type=\"bool\" value=\"true\"/>"
              "</properties></tile>\n"
              " </tileset>\n");
}

static void open_walls(struct tiled_map *map, uint32_t id, const char *suffix) {
    sink_format(map->sink,
                " <layer id=\"%u\" name=\"walls%s\" width=\"%u\" height=\"%u\">\n  <data encoding=\"csv\">\n",
                id, suffix, map->layout.width, map->layout.height);
}

static void open_objects(struct tiled_map *map, uint32_t id, const char *suffix) {
    close_list(map->sink, '\n');
    sink_format(map->sink, "</data>\n </layer>\n <objectgroup id=\"%u\" name=\"objects%s\">\n", id, suffix);
}

static void write_object(struct sink *sink, size_t id, const struct map_object *object, int64_t x, int64_t y,
                         uint32_t size) {
    sink_format(sink,
                "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRId64 "\" y=\"%" PRId64
                "\" width=\"%u\" height=\"%u\"",
                id, object->name, object->name, x, y, size, size);
    if (object->item_id < 0)
        sink_text(sink, "/>\n");
    else
        sink_format(sink,
                    "><properties><property name=\"id\" type=\"int\" value=\"%" PRId64
                    "\"/></properties></object>\n",
                    object->item_id);
}

static void close_level(struct sink *sink) {
    sink_text(sink, " </objectgroup>\n");
}

static void close_map(struct sink *sink) {
    sink_text(sink, "</map>\n");
}

static bool write_tmx(struct sink *sink, const struct view *view) {
    static const struct tiled_dialect xml = {open_map,     property,     open_layers, open_walls, "\n",
                                             open_objects, write_object, close_level, close_map};
    return write_tiled_map(sink, view, &xml);
}

const struct format format_tmx = {
    .name = "tmx",
    .summary = "The same Tiled map as XML.",
    .takes = WORDS("tiling"),
    .media_type = "application/xml",
    .extension = "tmx",
    .holds = TRAIT_LEVELS | TRAIT_WRAP,
    .write = write_tmx,
};
