/* Finds the parts of a Tiled map in XML, with expat. */
#include "read/document/tiled.h"

#include <expat.h>

#define NO_MAP "This is not a Tiled map, which begins with <map>."

enum { BYTES_AT_ONCE = 1 << 20 };

struct tmx {
    struct tiled_reader tiled;
    XML_Parser parser;
    unsigned depth;                 /* the elements that are open */
    bool in_properties, in_tileset; /* of the map itself; a tileset has objects too, for collision shapes */
    const char *layer, *data;       /* where the open layer of walls and its text begin; else NULL */
    struct sink csv;
    int64_t object_level;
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
    return tmx->tiled.source->text + MAX(XML_GetCurrentByteIndex(tmx->parser), 0);
}

/* Empty if it is absent. */
static const char *attribute(const char **attributes, const char *name) {
    while (*attributes && strcmp(*attributes, name) != 0) attributes += 2;
    return *attributes ? attributes[1] : "";
}

static bool is(const char *text, const char *word) {
    return strcmp(text, word) == 0;
}

/* 0 if it is absent. */
static bool read_number(const struct tmx *tmx, const char **attributes, const char *name, int64_t *result) {
    struct decimal number = {0};
    const char *text = attribute(attributes, name), *end = *text ? decimal_read(text, &number) : text;
    *result = number.floor;
    return (end && !*end) ||
           source_fail(tmx->tiled.source, here(tmx), "%s must be a number, not \"%.40s\".", name, text);
}

static bool open_map(struct tmx *tmx, const char *name, const char **attributes) {
    struct tiled_reader *tiled = &tmx->tiled;
    tiled->map = here(tmx);
    if (!is(name, "map")) return source_fail(tiled->source, tiled->map, NO_MAP);
    return read_number(tmx, attributes, "width", &tiled->width) &&
           read_number(tmx, attributes, "height", &tiled->height) &&
           read_number(tmx, attributes, "tilewidth", &tiled->tile_width) &&
           read_number(tmx, attributes, "tileheight", &tiled->tile_height) &&
           tiled_check_kind(tiled, attribute(attributes, "orientation"),
                            is(attribute(attributes, "infinite"), "1"));
}

static bool open_object(struct tmx *tmx, const char **attributes) {
    const char *type = attribute(attributes, *attribute(attributes, "type") ? "type" : "class");
    struct tiled_object *object = &tmx->object;
    *object = (struct tiled_object){here(tmx), tiled_meaning(attribute(attributes, "name"), type),
                                    .is_tile = *attribute(attributes, "gid"), .level = tmx->object_level,
                                    .item_id = -1};
    return read_number(tmx, attributes, "x", &object->x) && read_number(tmx, attributes, "y", &object->y) &&
           read_number(tmx, attributes, "width", &object->width) &&
           read_number(tmx, attributes, "height", &object->height);
}

static bool open_element(struct tmx *tmx, const char *element, const char **attributes) {
    struct tiled_reader *tiled = &tmx->tiled;
    const char *name = attribute(attributes, "name");
    if (++tmx->depth == 1) return open_map(tmx, element, attributes);
    if (tmx->depth == 2)
        tmx->in_properties = is(element, "properties"), tmx->in_tileset = is(element, "tileset");
    if (tmx->in_properties && is(name, "wrap"))
        return tiled_set_wrap(tiled, here(tmx), attribute(attributes, "value"));
    if (is(element, "layer") && tiled_level(name, "walls") >= 0) {
        if (tmx->layer) return source_fail(tiled->source, tmx->layer, "The layer has no data.");
        tmx->layer = here(tmx);
        return tiled_add_level(tiled, tmx->layer, tiled_level(name, "walls"));
    }
    if (tmx->layer && is(element, "data")) {
        tmx->data = here(tmx) + XML_GetCurrentByteCount(tmx->parser);
        tmx->csv.size = 0;
        return is(attribute(attributes, "encoding"), "csv") || tiled_refuse_packed(tiled, here(tmx));
    }
    if (is(element, "objectgroup")) tmx->object_level = MAX(tiled_level(name, "objects"), 0);
    if (is(element, "object") && !tmx->in_tileset) return open_object(tmx, attributes);
    if (!tmx->object.at || !is(name, "id") || !is(attribute(attributes, "type"), "int")) return true;
    return read_number(tmx, attributes, "value", &tmx->object.item_id) &&
           ((uint64_t)tmx->object.item_id <= INT32_MAX ||
            source_fail(tiled->source, here(tmx), "An id must be from 0 to %d.", INT32_MAX));
}

static bool close_element(struct tmx *tmx, const char *element) {
    bool is_sound = true;
    if (tmx->data && is(element, "data")) {
        sink_char(&tmx->csv, '\0');
        is_sound = !tmx->csv.failed && tiled_add_tiles(&tmx->tiled, tmx->data, tmx->csv.data, '\0');
        tmx->layer = tmx->data = NULL;
    } else if (tmx->layer && is(element, "layer")) {
        return source_fail(tmx->tiled.source, tmx->layer, "The layer has no data.");
    } else if (tmx->object.at && is(element, "object")) {
        is_sound = tiled_add_object(&tmx->tiled, &tmx->object);
        tmx->object.at = NULL;
    }
    tmx->is_done = --tmx->depth == 0;
    return is_sound;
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

/* Spaces take the place of comments and CDATA brackets, so that a tile in the copy can be found in the file.
 */
static void on_text(void *user, const char *text, int size) {
    struct tmx *tmx = user;
    if (!tmx->data) return;
    for (const char *at = here(tmx); tmx->csv.size < (size_t)(at - tmx->data) && !tmx->csv.failed;)
        sink_char(&tmx->csv, ' ');
    sink_bytes(&tmx->csv, text, (size_t)size);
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
    struct tmx tmx = {{&source, .walls = sink_in_memory(context)}, .csv = sink_in_memory(context)};
    /* All that matters in a map is ASCII. As Latin-1 the rest cannot be malformed, whatever it was saved in.
     */
    tmx.parser =
        XML_ParserCreate_MM("ISO-8859-1", &(XML_Memory_Handling_Suite){allocate, resize, release}, NULL);
    bool is_parsed = tmx.parser && parse(&tmx);
    XML_ParserFree(tmx.parser);
    context_release(context, tmx.csv.data);
    return is_parsed ? tiled_finish(&tmx.tiled, tmx.tiled.map) : NULL;
}

static bool recognise(struct input *input) {
    return input_text(input) && text_is_tmx(input->text);
}

const struct reader reader_tmx = {
    .name = "tmx", .recognise = recognise, .read = read_tmx, .begins = text_is_tmx};
