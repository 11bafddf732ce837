/* Finds the parts of a Tiled map in JSON. */
#include "read/document/tiled.h"

/* The value of the property with this name, or NULL in `value`. */
static bool find_property(const struct source *source, const char *properties, const char *name,
                          const char **value) {
    static const char *const names[] = {"name", "value", NULL};
    *value = NULL;
    if (!properties) return true;
    if (!scanner_expect(source, properties, '[', "a list of properties")) return false;
    for (const char *property = properties + 1; scanner_more(&property);) {
        const char *values[COUNT_OF(names)];
        char word[WORD_SIZE];
        if (!(property = scanner_members(source, property, names, values))) return false;
        if (strcmp(scanner_word(source, values[0], word), name) == 0) *value = values[1];
    }
    return true;
}

static bool read_pixels(const struct source *source, const char *value, int64_t *pixels) {
    struct decimal number = {0};
    if (value && !decimal_read(value, &number)) return scanner_refuse(source, value, "a number of pixels");
    *pixels = number.floor;
    return true;
}

static bool read_object(struct tiled_reader *reader, const char *value, int64_t level) {
    enum { NAME, TYPE, CLASS, X, Y, WIDTH, HEIGHT, GID, PROPERTIES };
    static const char *const names[] = {"name",  "type",   "class", "x",          "y",
                                        "width", "height", "gid",   "properties", NULL};
    const struct source *source = reader->source;
    const char *values[COUNT_OF(names)], *id;
    if (!scanner_members(source, value, names, values)) return false;
    char name[WORD_SIZE], type[WORD_SIZE];
    scanner_word(source, values[NAME], name);
    scanner_word(source, values[TYPE] ? values[TYPE] : values[CLASS], type);
    struct tiled_object object = {value, tiled_meaning(name, type), .is_tile = values[GID], .level = level,
                                  .item_id = -1};
    return find_property(source, values[PROPERTIES], "id", &id) &&
           (!id || !scanner_is_number(id) || scanner_integer(source, id, 0, INT32_MAX, &object.item_id)) &&
           read_pixels(source, values[X], &object.x) && read_pixels(source, values[Y], &object.y) &&
           read_pixels(source, values[WIDTH], &object.width) &&
           read_pixels(source, values[HEIGHT], &object.height) && tiled_add_object(reader, &object);
}

static bool read_layer(struct tiled_reader *reader, const char *layer) {
    enum { NAME, DATA, OBJECTS, COUNT };
    const struct source *source = reader->source;
    const char *values[COUNT];
    char name[WORD_SIZE];
    if (!scanner_members(source, layer, WORDS("name", "data", "objects"), values)) return false;
    const char *data = values[DATA], *objects = values[OBJECTS];
    int64_t level = tiled_level(scanner_word(source, values[NAME], name), "walls");
    if (data && level >= 0) {
        if (*data != '[') return tiled_refuse_packed(reader, data);
        if (!tiled_add_level(reader, layer, level) || !tiled_add_tiles(reader, data + 1, data + 1, ']'))
            return false;
    }
    if (!objects) return true;
    if (!scanner_expect(source, objects, '[', "a list of objects")) return false;
    for (const char *object = objects + 1; scanner_more(&object); object = scanner_after(object))
        if (!read_object(reader, object, MAX(tiled_level(name, "objects"), 0))) return false;
    return true;
}

maze_t *tmj_read(const struct source *source, const char *map) {
    enum { LAYERS, WIDTH, HEIGHT, TILE_WIDTH, TILE_HEIGHT, ORIENTATION, INFINITE, PROPERTIES };
    static const char *const names[] = {"layers",      "width",    "height",     "tilewidth", "tileheight",
                                        "orientation", "infinite", "properties", NULL};
    struct tiled_reader reader = {source, map, .walls = sink_in_memory(source->context)};
    const char *values[COUNT_OF(names)], *wrap;
    char word[WORD_SIZE];
    bool infinite = false;
    bool read = scanner_members(source, map, names, values) &&
                scanner_integer(source, values[WIDTH], 1, INT32_MAX, &reader.width) &&
                scanner_integer(source, values[HEIGHT], 1, INT32_MAX, &reader.height) &&
                scanner_integer(source, values[TILE_WIDTH], 1, INT32_MAX, &reader.tile_width) &&
                scanner_integer(source, values[TILE_HEIGHT], 1, INT32_MAX, &reader.tile_height) &&
                scanner_flag(source, values[INFINITE], &infinite) &&
                find_property(source, values[PROPERTIES], "wrap", &wrap) &&
                (!wrap || tiled_set_wrap(&reader, wrap, scanner_word(source, wrap, word))) &&
                tiled_check_kind(&reader, scanner_word(source, values[ORIENTATION], word), infinite) &&
                scanner_expect(source, values[LAYERS], '[', "a list of layers");
    if (!read) return NULL;
    for (const char *layer = values[LAYERS] + 1; scanner_more(&layer); layer = scanner_after(layer))
        if (!read_layer(&reader, layer)) return NULL;
    return tiled_finish(&reader, values[LAYERS]);
}
