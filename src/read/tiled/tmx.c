/* Finds the parts of a Tiled map in XML, with expat. */
#include "read/tiled/tiled.h"

#include <expat.h>

/* expat 2.9 deprecates the older names. */
#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentByteIndex64 XML_GetCurrentByteIndex
#define XML_GetCurrentByteCount64 XML_GetCurrentByteCount
#endif
#include <stdio.h>

#define NO_MAP "This is not a Tiled map, which begins with <map>."

enum { BYTES_AT_ONCE = 1 << 20, DEEPEST_GROUP = 32 };

struct tmx {
    struct tiled_map tiled;
    XML_Parser parser;
    unsigned depth;                 /* the elements that are open */
    bool in_properties, in_tileset; /* of the map itself; a tileset has objects too, for collision shapes */
    struct tiled_layer layers[DEEPEST_GROUP + 1]; /* the open groups and layer, after a blank one */
    unsigned layer_depth;
    bool in_tile_layer, has_data;
    char encoding[WORD_SIZE], compression[WORD_SIZE];
    const char *data; /* where the text of the open chunk begins; else NULL */
    struct sink text;
    struct tiled_chunk chunk;
    struct tiled_tileset tileset;
    struct tiled_tile tile;
    struct tiled_object object; /* open while its `at` is set */
    bool is_done;
};

/* expat gives its allocator no argument of ours. */
static _Thread_local maze_context *parsing_context;

static void *allocate(size_t size) {
    return context_alloc(parsing_context, size, 1);
}

static void *resize(void *memory, size_t size) {
    return context_resize(parsing_context, memory, size, 1);
}

static void release(void *memory) {
    context_release(parsing_context, memory);
}

static const char *here(const struct tmx *tmx) {
    return tmx->tiled.source->text + MAX(XML_GetCurrentByteIndex64(tmx->parser), 0);
}

/* Empty if it is absent. */
static const char *attribute(const char **attributes, const char *name) {
    while (*attributes && strcmp(*attributes, name) != 0) attributes += 2;
    return *attributes ? attributes[1] : "";
}

static bool is(const char *text, const char *word) {
    return strcmp(text, word) == 0;
}

static void copy_word(char word[WORD_SIZE], const char **attributes, const char *name) {
    snprintf(word, WORD_SIZE, "%s", attribute(attributes, name));
}

/* Tiled 1.9 alone calls the type a class. */
static void copy_type(char type[WORD_SIZE], const char **attributes) {
    copy_word(type, attributes, *attribute(attributes, "type") ? "type" : "class");
}

/* 0 if it is absent, or is a rounding error, which has an exponent. */
static bool read_number(const struct tmx *tmx, const char **attributes, const char *name, int64_t *result) {
    struct decimal number = {0};
    const char *text = attribute(attributes, name),
               *end = *text && !strstr(text, "e-") ? decimal_read(text, &number) : "";
    *result = number.floor;
    return (end && !*end) ||
           source_fail(tmx->tiled.source, here(tmx), "%s must be a number, not \"%.40s\".", name, text);
}

static bool read_two(const struct tmx *tmx, const char **attributes, const char *const names[2],
                     int64_t *first, int64_t *second) {
    return read_number(tmx, attributes, names[0], first) && read_number(tmx, attributes, names[1], second);
}

static bool open_map(struct tmx *tmx, const char *name, const char **attributes) {
    struct tiled_map *tiled = &tmx->tiled;
    tiled->at = here(tmx);
    if (!is(name, "map")) return source_fail(tiled->source, tiled->at, NO_MAP);
    tiled->is_infinite = is(attribute(attributes, "infinite"), "1");
    return read_two(tmx, attributes, WORDS("width", "height"), &tiled->width, &tiled->height) &&
           read_two(tmx, attributes, WORDS("tilewidth", "tileheight"), &tiled->tile_width,
                    &tiled->tile_height) &&
           tiled_check_kind(tiled, attribute(attributes, "orientation"));
}

static bool says_collides(const char **attributes) {
    return tiled_is_collides(attribute(attributes, "name")) &&
           keyword_equals(attribute(attributes, "value"), "true");
}

static bool open_in_tileset(struct tmx *tmx, const char *element, const char **attributes) {
    if (tmx->depth == 2) {
        tmx->tiled.has_outside_tileset |= *attribute(attributes, "source") != '\0';
        copy_word(tmx->tileset.alignment, attributes, "objectalignment");
        return read_number(tmx, attributes, "firstgid", &tmx->tileset.first) &&
               APPEND(tmx->tiled.tilesets, tmx->tileset);
    }
    tmx->tile.collides |= says_collides(attributes);
    if (tmx->depth != 3 || !is(element, "tile")) return true;
    copy_type(tmx->tile.type, attributes);
    tmx->tile.collides = keyword_equals(tmx->tile.type, "wall");
    bool is_read = read_number(tmx, attributes, "id", &tmx->tile.number);
    tmx->tile.number += tmx->tileset.first;
    return is_read;
}

static bool is_layer(const char *element) {
    return is(element, "layer") || is(element, "objectgroup") || is(element, "group");
}

static bool open_layer(struct tmx *tmx, const char *element, const char **attributes) {
    const struct tiled_layer *group = &tmx->layers[tmx->layer_depth];
    if (tmx->in_tile_layer) return source_fail(tmx->tiled.source, group->at, "The layer has no data.");
    if (tmx->layer_depth == DEEPEST_GROUP)
        return source_fail(tmx->tiled.source, here(tmx), "The groups are nested more than %d deep.",
                           DEEPEST_GROUP);
    struct tiled_layer *layer = &tmx->layers[++tmx->layer_depth];
    *layer = (struct tiled_layer){here(tmx),
                                  .is_hidden = group->is_hidden || is(attribute(attributes, "visible"), "0")};
    copy_word(layer->name, attributes, "name");
    tmx->in_tile_layer = is(element, "layer");
    tmx->has_data = false;
    if (!read_two(tmx, attributes, WORDS("offsetx", "offsety"), &layer->offset.x, &layer->offset.y))
        return false;
    layer->offset = (struct pixels){layer->offset.x + group->offset.x, layer->offset.y + group->offset.y};
    return true;
}

/* The data of a map of fixed size is its one chunk. */
static bool open_chunk(struct tmx *tmx, const char *element, const char **attributes) {
    struct tiled_map *tiled = &tmx->tiled;
    struct tiled_chunk *chunk = &tmx->chunk;
    *chunk = (struct tiled_chunk){.width = tiled->width, .height = tiled->height};
    if (is(element, "data")) {
        copy_word(tmx->encoding, attributes, "encoding");
        copy_word(tmx->compression, attributes, "compression");
        tmx->has_data = true;
        if (!APPEND(tiled->layers, tmx->layers[tmx->layer_depth])) return false;
        if (tiled->is_infinite) return true;
    } else if (!read_two(tmx, attributes, WORDS("x", "y"), &chunk->x, &chunk->y) ||
               !read_two(tmx, attributes, WORDS("width", "height"), &chunk->width, &chunk->height)) {
        return false;
    }
    tmx->data = here(tmx) + XML_GetCurrentByteCount64(tmx->parser);
    tmx->text.size = 0;
    return tiled_begin_chunk(tiled, chunk);
}

static bool close_chunk(struct tmx *tmx) {
    const char *data = tmx->data;
    tmx->data = NULL;
    sink_char(&tmx->text, '\0');
    struct text text = {tmx->text.data, tmx->text.size - 1, 0};
    return !tmx->text.failed &&
           (is(tmx->encoding, "base64")
                ? tiled_add_packed(&tmx->tiled, data, &tmx->chunk, text, tmx->compression)
                : tiled_add_numbers(&tmx->tiled, data, text.bytes, '\0')) &&
           tiled_end_chunk(&tmx->tiled, data - 1, &tmx->chunk);
}

static bool open_object(struct tmx *tmx, const char **attributes) {
    struct tiled_object *object = &tmx->object;
    *object =
        (struct tiled_object){here(tmx), .item_id = -1, .has_template = *attribute(attributes, "template"),
                              .layer = tmx->layers[tmx->layer_depth]};
    copy_word(object->name, attributes, "name");
    copy_type(object->type, attributes);
    bool is_read = read_two(tmx, attributes, WORDS("x", "y"), &object->x, &object->y) &&
                   read_two(tmx, attributes, WORDS("width", "height"), &object->width, &object->height) &&
                   read_two(tmx, attributes, WORDS("rotation", "gid"), &object->rotation, &object->tile);
    object->tile &= TILE_NUMBER_BITS;
    return is_read;
}

static void note_area_property(struct tmx *tmx, const char *name, const char **attributes) {
    const char *value = attribute(attributes, "value");
    if (is(name, "role")) copy_word(tmx->object.role, attributes, "value");
    if (is(name, "sealed")) tmx->object.is_sealed = is(value, "true");
    if (is(name, "cells"))
        tmx->object.cells = context_copy_text(tmx->tiled.source->context, value, strlen(value));
}

static bool open_element(struct tmx *tmx, const char *element, const char **attributes) {
    struct tiled_map *tiled = &tmx->tiled;
    const char *name = attribute(attributes, "name");
    int64_t number;
    if (++tmx->depth == 1) return open_map(tmx, element, attributes);
    if (tmx->depth == 2)
        tmx->in_properties = is(element, "properties"), tmx->in_tileset = is(element, "tileset");
    if (tmx->in_tileset) return open_in_tileset(tmx, element, attributes);
    if (is_layer(element)) return open_layer(tmx, element, attributes);
    if (tmx->in_properties && is(name, "wrap"))
        return tiled_set_wrap(tiled, here(tmx), attribute(attributes, "value"));
    if (tmx->data) return read_number(tmx, attributes, "gid", &number) && tiled_add_tile(tiled, number);
    if (tmx->in_tile_layer && is(element, tmx->has_data ? "chunk" : "data"))
        return open_chunk(tmx, element, attributes);
    if (tmx->in_tile_layer) tmx->layers[tmx->layer_depth].is_solid |= says_collides(attributes);
    if (is(element, "object")) return open_object(tmx, attributes);
    if (tmx->object.at) note_area_property(tmx, name, attributes);
    if (!tmx->object.at || !is(name, "id") || !is(attribute(attributes, "type"), "int")) return true;
    return read_number(tmx, attributes, "value", &tmx->object.item_id) &&
           ((uint64_t)tmx->object.item_id <= INT32_MAX ||
            source_fail(tiled->source, here(tmx), "An id must be from 0 to %d.", INT32_MAX));
}

static bool close_element(struct tmx *tmx, const char *element) {
    struct tiled_map *tiled = &tmx->tiled;
    /* expat still closes an empty element after it has been told to stop. */
    if (context_failed(tiled->source->context)) return false;
    tmx->is_done = --tmx->depth == 0;
    if (tmx->in_tileset)
        return tmx->depth != 2 || !is(element, "tile") || APPEND(tiled->described, tmx->tile);
    if (tmx->data) return !(is(element, "data") || is(element, "chunk")) || close_chunk(tmx);
    if (is_layer(element) && tmx->layer_depth) {
        const struct tiled_layer *layer = &tmx->layers[tmx->layer_depth--];
        if (tmx->in_tile_layer && !tmx->has_data && tiled_level(layer->name, "walls") >= 0)
            return source_fail(tiled->source, layer->at, "The layer has no data.");
        tmx->in_tile_layer = false;
    }
    if (!tmx->object.at || !is(element, "object")) return true;
    bool is_kept = APPEND(tiled->objects, tmx->object);
    tmx->object.at = NULL;
    return is_kept;
}

static void on_open(void *user, const char *element, const char **attributes) {
    struct tmx *tmx = user;
    if (!open_element(tmx, element, attributes)) XML_StopParser(tmx->parser, false);
}

/* Stops at the end of the map too, so that words after it do no harm. */
static void on_close(void *user, const char *element) {
    struct tmx *tmx = user;
    if (!close_element(tmx, element) || tmx->is_done) XML_StopParser(tmx->parser, false);
}

/* Spaces take the place of comments and CDATA brackets, so that a tile in the copy can be found in
 * the file. */
static void on_text(void *user, const char *text, int size) {
    struct tmx *tmx = user;
    if (!tmx->data) return;
    for (const char *at = here(tmx); tmx->text.size < (size_t)(at - tmx->data) && !tmx->text.failed;)
        sink_char(&tmx->text, ' ');
    sink_bytes(&tmx->text, text, (size_t)size);
}

/* Entities are declared only here, so with this refused there is nothing to expand or to fetch. */
static void on_doctype(void *user, const char *name, const char *system, const char *public,
                       int has_declarations) {
    (void)name, (void)system, (void)public;
    struct tmx *tmx = user;
    if (!has_declarations) return;
    source_fail(tmx->tiled.source, here(tmx),
                "A Tiled map has no entities or other declarations in its DOCTYPE.");
    XML_StopParser(tmx->parser, false);
}

static bool parse(struct tmx *tmx) {
    const struct source *source = tmx->tiled.source;
    XML_SetUserData(tmx->parser, tmx);
    XML_SetElementHandler(tmx->parser, on_open, on_close);
    XML_SetCharacterDataHandler(tmx->parser, on_text);
    XML_SetStartDoctypeDeclHandler(tmx->parser, on_doctype);
    for (const char *at = source->text; at < source->end && context_poll(source->context);) {
        int size = (int)MIN(source->end - at, BYTES_AT_ONCE);
        if (XML_Parse(tmx->parser, at, size, at + size == source->end) != XML_STATUS_OK) break;
        at += size;
    }
    if (tmx->is_done) return !context_failed(source->context);
    if (*source->text != '<') return source_fail(source, source->text, NO_MAP);
    enum XML_Error error = XML_GetErrorCode(tmx->parser);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        return source_fail(source, source->end, "The XML ends too soon.");
    return source_fail(source, here(tmx), "This is not valid XML: %s.", XML_ErrorString(error));
}

static maze_t *read_tmx(struct input *input) {
    maze_context *context = parsing_context = input->context;
    if (!input_text(input)) return NULL;
    struct source source = source_of(context, text_trim_start(input->text));
    struct tmx tmx = {tiled_map_new(&source, input->options, source.text), .text = sink_in_memory(context)};
    /* All that matters in a map is ASCII. As Latin-1 the rest cannot be malformed, whatever it was
     * saved in. */
    tmx.parser =
        XML_ParserCreate_MM("ISO-8859-1", &(XML_Memory_Handling_Suite){allocate, resize, release}, NULL);
    bool is_parsed = tmx.parser && parse(&tmx);
    XML_ParserFree(tmx.parser);
    context_release(context, tmx.text.data);
    return is_parsed ? tiled_finish(&tmx.tiled) : NULL;
}

static bool recognise(struct input *input) {
    return input_text(input) && text_is_tmx(input->text);
}

const struct reader reader_tmx = {.name = "tmx",
                                  .recognise = recognise,
                                  .read = read_tmx,
                                  .stands_in_for = WORDS("tiles", "blocks"),
                                  .begins = text_is_tmx};
