/* Finds the parts of a Tiled map in JSON. */
#include "read/tiled/tiled.h"

/* The values of the properties that matter; NULL for those that are absent. */
struct properties {
    const char *role, *cells, *sealed;
    const char *id, *wrap;
    bool collides;
};

static void note_property(struct properties *found, const char *name, const char *value) {
    if (strcmp(name, "role") == 0) found->role = value;
    if (strcmp(name, "cells") == 0) found->cells = value;
    if (strcmp(name, "sealed") == 0) found->sealed = value;
    if (strcmp(name, "id") == 0) found->id = value;
    if (strcmp(name, "wrap") == 0) found->wrap = value;
    found->collides |= value && tiled_is_collides(name) && (*value == 't' || strncmp(value, "\"t", 2) == 0);
}

/* Before Tiled 1.2 they are an object, not a list. */
static bool read_properties(const struct source *source, const char *properties, struct properties *found) {
    *found = (struct properties){0};
    if (!properties) return true;
    if (*properties != '{' && !scanner_expect(source, properties, '[', "a list of properties")) return false;
    for (const char *at = properties + 1; scanner_more(&at);) {
        const char *values[] = {at, *properties == '{' ? scanner_value_of(at) : NULL};
        char name[WORD_SIZE];
        at = values[1] ? scanner_after(values[1])
                       : scanner_members(source, at, WORDS("name", "value"), values);
        if (!at) return false;
        note_property(found, scanner_word(source, values[0], name), values[1]);
    }
    return true;
}

/* Reads `count` values into as many numbers, rounded down. An absent one is 0. */
static bool read_numbers(const struct source *source, const char *const *values, int64_t *const *numbers,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct decimal number = {0};
        /* Only a rounding error is small enough to be written with an exponent. */
        bool is_tiny = values[i] && scanner_is_number(values[i]) &&
                       memmem(values[i], (size_t)(scanner_after(values[i]) - values[i]), "e-", 2);
        if (values[i] && !is_tiny && !decimal_read(values[i], &number))
            return scanner_refuse(source, values[i], "a number");
        *numbers[i] = number.floor;
    }
    return true;
}

#define NUMBERS(...) (int64_t *const[]){__VA_ARGS__}, COUNT_OF(((int64_t *const[]){__VA_ARGS__}))

/* Calls `read` on each value of the list, which may be absent. */
static bool read_each(struct tiled_map *map, const char *list,
                      bool (*read)(struct tiled_map *, const char *, const void *), const void *parent) {
    if (!list) return true;
    if (!scanner_expect(map->source, list, '[', "a list")) return false;
    for (const char *value = list + 1; scanner_more(&value); value = scanner_after(value))
        if (!read(map, value, parent)) return false;
    return true;
}

static bool read_object(struct tiled_map *map, const char *value, const void *layer) {
    enum { X, Y, WIDTH, HEIGHT, ROTATION, GID, NAME, TYPE, CLASS, TEMPLATE, PROPERTIES, COUNT };
    const struct source *source = map->source;
    const char *values[COUNT];
    struct tiled_object object = {value, .item_id = -1, .layer = *(const struct tiled_layer *)layer};
    struct properties properties;
    if (!scanner_members(source, value,
                         WORDS("x", "y", "width", "height", "rotation", "gid", "name", "type", "class",
                               "template", "properties"),
                         values) ||
        !read_numbers(
            source, values,
            NUMBERS(&object.x, &object.y, &object.width, &object.height, &object.rotation, &object.tile)) ||
        !read_properties(source, values[PROPERTIES], &properties))
        return false;
    scanner_word(source, values[NAME], object.name);
    scanner_word(source, values[TYPE] ? values[TYPE] : values[CLASS], object.type);
    object.tile &= TILE_NUMBER_BITS;
    scanner_word(source, properties.role, object.role);
    object.is_sealed = properties.sealed && *properties.sealed == 't';
    if (*object.role && properties.cells && *properties.cells == '"')
        object.cells = context_copy_text(source->context, properties.cells + 1,
                                         (size_t)(scanner_after(properties.cells) - properties.cells - 2));
    object.has_template = values[TEMPLATE];
    return (!properties.id || !scanner_is_number(properties.id) ||
            scanner_integer(source, properties.id, 0, INT32_MAX, &object.item_id)) &&
           APPEND(map->objects, object);
}

static bool read_data(struct tiled_map *map, const char *data, struct tiled_chunk chunk,
                      const char *compression) {
    if (!tiled_begin_chunk(map, &chunk)) return false;
    bool is_read =
        *data == '"' ? tiled_add_packed(map, data, &chunk,
                                        (struct text){data + 1, (size_t)(scanner_after(data) - data - 2), 0},
                                        compression)
                     : scanner_expect(map->source, data, '[', "a list of tiles") &&
                           tiled_add_numbers(map, data + 1, data + 1, ']');
    return is_read && tiled_end_chunk(map, data, &chunk);
}

static bool read_chunk(struct tiled_map *map, const char *value, const void *compression) {
    enum { DATA = 4, COUNT };
    const char *values[COUNT];
    struct tiled_chunk chunk;
    return scanner_members(map->source, value, WORDS("x", "y", "width", "height", "data"), values) &&
           read_numbers(map->source, values, NUMBERS(&chunk.x, &chunk.y, &chunk.width, &chunk.height)) &&
           (values[DATA] ? read_data(map, values[DATA], chunk, compression)
                         : scanner_refuse(map->source, value, "a chunk with data"));
}

/* A layer of tiles or of objects, or a group of layers. */
static bool read_layer(struct tiled_map *map, const char *value, const void *parent) {
    enum { OFFSET_X, OFFSET_Y, NAME, VISIBLE, PROPERTIES, COMPRESSION, DATA, CHUNKS, OBJECTS, LAYERS, COUNT };
    const struct source *source = map->source;
    const struct tiled_layer *group = parent;
    const char *values[COUNT];
    struct tiled_layer layer = {.at = value};
    struct properties properties;
    char compression[WORD_SIZE];
    if (!scanner_members(source, value,
                         WORDS("offsetx", "offsety", "name", "visible", "properties", "compression", "data",
                               "chunks", "objects", "layers"),
                         values) ||
        !read_numbers(source, values, NUMBERS(&layer.offset.x, &layer.offset.y)) ||
        !read_properties(source, values[PROPERTIES], &properties))
        return false;
    scanner_word(source, values[NAME], layer.name);
    scanner_word(source, values[COMPRESSION], compression);
    layer.offset = (struct pixels){layer.offset.x + group->offset.x, layer.offset.y + group->offset.y};
    layer.is_hidden = group->is_hidden || (values[VISIBLE] && *values[VISIBLE] == 'f');
    layer.is_solid = properties.collides;
    if ((values[DATA] || values[CHUNKS]) && !APPEND(map->layers, layer)) return false;
    return (!values[DATA] ||
            read_data(map, values[DATA], (struct tiled_chunk){.width = map->width, .height = map->height},
                      compression)) &&
           read_each(map, values[CHUNKS], read_chunk, compression) &&
           read_each(map, values[OBJECTS], read_object, &layer) &&
           read_each(map, values[LAYERS], read_layer, &layer);
}

static bool read_tile(struct tiled_map *map, const char *value, const void *tileset) {
    enum { ID, TYPE, CLASS, PROPERTIES, COUNT };
    const char *values[COUNT];
    struct tiled_tile tile = {0};
    struct properties properties;
    if (!scanner_members(map->source, value, WORDS("id", "type", "class", "properties"), values) ||
        !read_numbers(map->source, values, NUMBERS(&tile.number)) ||
        !read_properties(map->source, values[PROPERTIES], &properties))
        return false;
    tile.number += ((const struct tiled_tileset *)tileset)->first;
    scanner_word(map->source, values[TYPE] ? values[TYPE] : values[CLASS], tile.type);
    tile.collides = properties.collides || keyword_equals(tile.type, "wall");
    return APPEND(map->described, tile);
}

/* Before Tiled 1.2, the tiles' properties are an object with their ids for names. */
static bool read_old_tiles(struct tiled_map *map, const char *tiles, int64_t first) {
    if (!tiles || *tiles != '{') return true;
    for (const char *key = tiles + 1; scanner_more(&key); key = scanner_after(scanner_value_of(key))) {
        struct decimal id;
        struct properties properties;
        if (!read_properties(map->source, scanner_value_of(key), &properties)) return false;
        if (!decimal_read(key + 1, &id)) continue;
        struct tiled_tile tile = {first + id.floor, .collides = properties.collides};
        if (!APPEND(map->described, tile)) return false;
    }
    return true;
}

static bool read_tileset(struct tiled_map *map, const char *value, const void *unused) {
    enum { FIRST, SOURCE, ALIGNMENT, TILES, OLD_TILES, COUNT };
    (void)unused;
    const char *values[COUNT];
    struct tiled_tileset tileset = {0};
    if (!scanner_members(map->source, value,
                         WORDS("firstgid", "source", "objectalignment", "tiles", "tileproperties"), values) ||
        !read_numbers(map->source, values, NUMBERS(&tileset.first)))
        return false;
    scanner_word(map->source, values[ALIGNMENT], tileset.alignment);
    map->has_outside_tileset |= values[SOURCE] != NULL;
    return APPEND(map->tilesets, tileset) && read_old_tiles(map, values[OLD_TILES], tileset.first) &&
           (!values[TILES] || *values[TILES] != '[' || read_each(map, values[TILES], read_tile, &tileset));
}

maze_t *tmj_read(const struct source *source, const maze_options *options, const char *value) {
    enum {
        WIDTH,
        HEIGHT,
        TILE_WIDTH,
        TILE_HEIGHT,
        ORIENTATION,
        INFINITE,
        PROPERTIES,
        TILESETS,
        LAYERS,
        COUNT
    };
    struct tiled_map map = tiled_map_new(source, options, value);
    const char *values[COUNT];
    char word[WORD_SIZE];
    struct properties properties;
    bool is_read =
        scanner_members(source, value,
                        WORDS("width", "height", "tilewidth", "tileheight", "orientation", "infinite",
                              "properties", "tilesets", "layers"),
                        values) &&
        read_numbers(source, values, NUMBERS(&map.width, &map.height, &map.tile_width, &map.tile_height)) &&
        scanner_flag(source, values[INFINITE], &map.is_infinite) &&
        read_properties(source, values[PROPERTIES], &properties) &&
        (!properties.wrap ||
         tiled_set_wrap(&map, properties.wrap, scanner_word(source, properties.wrap, word))) &&
        tiled_check_kind(&map, scanner_word(source, values[ORIENTATION], word)) &&
        read_each(&map, values[TILESETS], read_tileset, NULL) &&
        read_each(&map, values[LAYERS], read_layer, &(struct tiled_layer){0});
    return is_read ? tiled_finish(&map) : NULL;
}
