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
    struct tiled_object object = {.is_tile = values[GID], .item_id = -1};
    scanner_word(source, values[NAME], object.name);
    scanner_word(source, values[TYPE] ? values[TYPE] : values[CLASS], object.type);
    return find_property(source, values[PROPERTIES], "id", &id) &&
           (!id || !scanner_is_number(id) || scanner_integer(source, id, 0, INT32_MAX, &object.item_id)) &&
           read_pixels(source, values[X], &object.x) && read_pixels(source, values[Y], &object.y) &&
           read_pixels(source, values[WIDTH], &object.width) &&
           read_pixels(source, values[HEIGHT], &object.height) &&
           tiled_add_object(reader, value, &object, level);
}

enum stage { COUNT_LEVELS, READ_WALLS, READ_OBJECTS };

enum { LAYER_NAME, LAYER_DATA, LAYER_OBJECTS };

static bool read_layer(struct tiled_reader *reader, const char *layer, const char *const *values,
                       enum stage stage) {
    const struct source *source = reader->source;
    const char *data = values[LAYER_DATA], *objects = values[LAYER_OBJECTS];
    char name[WORD_SIZE];
    scanner_word(source, values[LAYER_NAME], name);
    if (stage == READ_OBJECTS) {
        if (!objects) return true;
        if (!scanner_expect(source, objects, '[', "a list of objects")) return false;
        for (const char *object = objects + 1; scanner_more(&object); object = scanner_after(object))
            if (!read_object(reader, object, MAX(tiled_level(name, "objects"), 0))) return false;
        return true;
    }
    int64_t level = data ? tiled_level(name, "walls") : -1;
    if (level < 0) return true;
    if (*data != '[') return tiled_refuse_packed(reader, data);
    return stage == COUNT_LEVELS ? tiled_count_level(reader, layer, level)
                                 : tiled_read_walls(reader, data + 1, ']', (uint32_t)level);
}

static bool read_layers(struct tiled_reader *reader, const char *layers, enum stage stage) {
    static const char *const names[] = {"name", "data", "objects", NULL};
    if (!scanner_expect(reader->source, layers, '[', "a list of layers")) return false;
    for (const char *layer = layers + 1, *end; scanner_more(&layer); layer = end) {
        const char *values[COUNT_OF(names)];
        end = scanner_members(reader->source, layer, names, values);
        if (!end || !read_layer(reader, layer, values, stage)) return false;
    }
    return true;
}

maze_t *tmj_read(const struct source *source, const char *map) {
    enum { LAYERS, WIDTH, HEIGHT, TILE_WIDTH, TILE_HEIGHT, ORIENTATION, INFINITE, PROPERTIES };
    static const char *const names[] = {"layers",      "width",    "height",     "tilewidth", "tileheight",
                                        "orientation", "infinite", "properties", NULL};
    struct tiled_reader reader = {.source = source};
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
                read_layers(&reader, values[LAYERS], COUNT_LEVELS) &&
                tiled_make_maze(&reader, map, scanner_word(source, values[ORIENTATION], word), infinite) &&
                read_layers(&reader, values[LAYERS], READ_WALLS) && tiled_join(&reader, values[LAYERS]) &&
                read_layers(&reader, values[LAYERS], READ_OBJECTS) && tiled_finish(&reader, values[LAYERS]);
    return read ? reader.maze : NULL;
}
