/* Finds the parts of a Tiled map in XML. It knows tags and attributes and no more, which is all that Tiled
 * writes; with no entities there is nothing to expand or to fetch. */
#include "read/document/tiled.h"

struct tag {
    const char *begin, *end; /* its < and its > */
    unsigned depth;          /* the elements round it */
};

static const char *find(const char *at, const char *end, const char *text) {
    return memmem(at, (size_t)(end - at), text, strlen(text));
}

static bool is_empty(const struct tag *tag) {
    return tag->end[-1] == '/';
}

/* The > that ends what begins at `open`, or NULL. One inside quotes or a comment does not count. */
static const char *find_tag_end(const char *open, const char *end) {
    if (end - open >= 4 && memcmp(open, "<!--", 4) == 0) {
        const char *close = find(open, end, "-->");
        return close ? close + 2 : NULL;
    }
    for (const char *at = open; at < end; at++) {
        if (*at == '>') return at;
        if ((*at == '"' || *at == '\'') && !(at = memchr(at + 1, *at, (size_t)(end - at - 1)))) break;
    }
    return NULL;
}

/* Moves to the next tag that opens an element, beginning with a zeroed one. False at the end and on failure.
 */
static bool next_tag(const struct source *source, struct tag *tag) {
    if (tag->begin && !is_empty(tag)) tag->depth++;
    for (const char *at = tag->begin ? tag->end : source->text;; at = tag->end) {
        tag->begin = memchr(at, '<', (size_t)(source->end - at));
        tag->end = tag->begin ? find_tag_end(tag->begin, source->end) : NULL;
        if (!tag->begin && tag->depth == 0) return false;
        if (!tag->end) {
            source_fail(source, source->end, "The XML ends too soon.");
            return false;
        }
        if (!context_work(source->context, (size_t)(tag->end - at))) return false;
        if (tag->begin[1] == '/') {
            if (tag->depth-- == 0)
                return source_fail(source, tag->begin, "This closes an element that is not open.");
        } else if (tag->begin[1] != '?' && tag->begin[1] != '!') {
            return true;
        }
    }
}

static bool is_named(const struct tag *tag, const char *name) {
    size_t length = strlen(name);
    if ((size_t)(tag->end - tag->begin) <= length || memcmp(tag->begin + 1, name, length) != 0) return false;
    char after = tag->begin[1 + length];
    return is_space(after) || after == '>' || after == '/';
}

/* Empty if it is absent or long. */
static const char *attribute(const struct tag *tag, const char *name, char word[WORD_SIZE]) {
    size_t length = strlen(name);
    word[0] = '\0';
    for (const char *at = tag->begin; at < tag->end; at++) {
        if (*at != '"' && *at != '\'') continue;
        const char *key_end = at, *value = at + 1;
        at = memchr(value, *at, (size_t)(tag->end - value));
        while (key_end[-1] == '=' || is_space(key_end[-1])) key_end--;
        if ((size_t)(key_end - tag->begin) > length && is_space(*(key_end - length - 1)) &&
            memcmp(key_end - length, name, length) == 0 && at - value < WORD_SIZE)
            *(char *)mempcpy(word, value, (size_t)(at - value)) = '\0';
    }
    return word;
}

static bool attribute_is(const struct tag *tag, const char *name, const char *value) {
    char word[WORD_SIZE];
    return strcmp(attribute(tag, name, word), value) == 0;
}

/* 0 if it is absent. */
static bool read_number(const struct source *source, const struct tag *tag, const char *name,
                        int64_t *result) {
    char word[WORD_SIZE];
    struct decimal number = {0};
    const char *end = *attribute(tag, name, word) ? decimal_read(word, &number) : word;
    *result = number.floor;
    return (end && !*end) || source_fail(source, tag->begin, "%s must be a number, not \"%s\".", name, word);
}

static int64_t layer_level(const struct tag *tag, const char *kind) {
    char name[WORD_SIZE];
    return tiled_level(attribute(tag, "name", name), kind);
}

static bool read_head(struct tiled_reader *reader, const struct tag *map) {
    const struct source *source = reader->source;
    char word[WORD_SIZE];
    bool in_properties = false;
    for (struct tag tag = *map; next_tag(source, &tag);) {
        if (tag.depth == 1) in_properties = is_named(&tag, "properties");
        if (in_properties && attribute_is(&tag, "name", "wrap") &&
            !tiled_set_wrap(reader, tag.begin, attribute(&tag, "value", word)))
            return false;
        int64_t level = is_named(&tag, "layer") ? layer_level(&tag, "walls") : -1;
        if (level >= 0 && !tiled_count_level(reader, tag.begin, level)) return false;
    }
    return !context_failed(source->context) && read_number(source, map, "width", &reader->width) &&
           read_number(source, map, "height", &reader->height) &&
           read_number(source, map, "tilewidth", &reader->tile_width) &&
           read_number(source, map, "tileheight", &reader->tile_height) &&
           tiled_make_maze(reader, map->begin, attribute(map, "orientation", word),
                           attribute_is(map, "infinite", "1"));
}

static bool read_layer(struct tiled_reader *reader, const struct tag *layer, uint32_t level) {
    for (struct tag tag = *layer;
         next_tag(reader->source, &tag) && tag.depth > layer->depth && !is_named(&tag, "layer");) {
        if (!is_named(&tag, "data") || is_empty(&tag)) continue;
        return attribute_is(&tag, "encoding", "csv") ? tiled_read_walls(reader, tag.end + 1, '<', level)
                                                     : tiled_refuse_packed(reader, tag.begin);
    }
    return source_fail(reader->source, layer->begin, "The layer has no data.");
}

static bool read_walls(struct tiled_reader *reader, const struct tag *map) {
    for (struct tag tag = *map; next_tag(reader->source, &tag);) {
        int64_t level = is_named(&tag, "layer") ? layer_level(&tag, "walls") : -1;
        if (level >= 0 && !read_layer(reader, &tag, (uint32_t)level)) return false;
    }
    return !context_failed(reader->source->context) && tiled_join(reader, map->begin);
}

static bool read_object(struct tiled_reader *reader, const struct tag *tag, int64_t level) {
    const struct source *source = reader->source;
    char word[WORD_SIZE];
    struct tiled_object object = {.is_tile = *attribute(tag, "gid", word), .item_id = -1};
    attribute(tag, "name", object.name);
    if (!*attribute(tag, "type", object.type)) attribute(tag, "class", object.type);
    for (struct tag inner = *tag;
         next_tag(source, &inner) && inner.depth > tag->depth && !is_named(&inner, "object");) {
        if (!attribute_is(&inner, "name", "id") || !attribute_is(&inner, "type", "int")) continue;
        if (!read_number(source, &inner, "value", &object.item_id)) return false;
        if (object.item_id < 0 || object.item_id > INT32_MAX)
            return source_fail(source, inner.begin, "An id must be from 0 to %d.", INT32_MAX);
    }
    return read_number(source, tag, "x", &object.x) && read_number(source, tag, "y", &object.y) &&
           read_number(source, tag, "width", &object.width) &&
           read_number(source, tag, "height", &object.height) &&
           tiled_add_object(reader, tag->begin, &object, level);
}

/* A tileset has objects too, for its tiles' collision shapes. */
static bool read_objects(struct tiled_reader *reader, const struct tag *map) {
    int64_t level = 0;
    bool in_tileset = false;
    for (struct tag tag = *map; next_tag(reader->source, &tag);) {
        if (tag.depth == 1) in_tileset = is_named(&tag, "tileset");
        if (is_named(&tag, "objectgroup")) level = MAX(layer_level(&tag, "objects"), 0);
        if (!in_tileset && is_named(&tag, "object") && !read_object(reader, &tag, level)) return false;
    }
    return !context_failed(reader->source->context) && tiled_finish(reader, map->begin);
}

maze_t *tmx_read(const struct source *source) {
    struct tiled_reader reader = {.source = source};
    struct tag map = {0};
    if (!next_tag(source, &map) || !is_named(&map, "map")) {
        source_fail(source, map.begin ? map.begin : source->text,
                    map.begin && map.end && is_named(&map, "svg")
                        ? "This is an SVG drawing, which cannot be read. Post the maze as JSON, text or PNG."
                        : "This is not a Tiled map, which begins with <map>.");
        return NULL;
    }
    return read_head(&reader, &map) && read_walls(&reader, &map) && read_objects(&reader, &map) ? reader.maze
                                                                                                : NULL;
}
