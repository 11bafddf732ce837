#include "read/polygons.h"

#include "option/options.h"
#include "option/scan.h"
#include "read/document/scanner.h"
#include "shape/patch/import.h"

#include <maze/polygons.h>

struct numbers {
    double *list;
    size_t count, capacity;
};

static bool read_number(const struct source *source, const char *value, struct numbers *numbers) {
    enum { LONGEST = 400 };
    char text[LONGEST + 1];
    size_t size = (size_t)(scanner_after(value) - value);
    if (!scanner_is_number(value) || size > LONGEST) return scanner_refuse(source, value, "a finite number");
    double *list =
        context_grow(source->context, numbers->list, numbers->count, &numbers->capacity, sizeof *list);
    if (!list) return false;
    numbers->list = list;
    memcpy(text, value, size);
    text[size] = '\0';
    return scan_number(&(const char *){text}, &list[numbers->count++]);
}

static bool read_polygon(const struct source *source, const char *polygon, struct numbers *numbers,
                         unsigned *sides) {
    static const char a_corner[] = "a corner such as [0, 1.5]";
    if (!scanner_expect(source, polygon, '[', "a polygon, which is a list of corners")) return false;
    for (const char *corner = polygon + 1; scanner_more(&corner); corner = scanner_after(corner), ++*sides) {
        if (!scanner_expect(source, corner, '[', a_corner)) return false;
        if (scanner_length(corner) != 2) return scanner_refuse(source, corner, a_corner);
        for (size_t axis = 0; axis < 2; axis++)
            if (!read_number(source, scanner_item(corner, axis), numbers)) return false;
    }
    return true;
}

patch_t *polygons_read(const struct source *source, const char *list) {
    maze_context *context = source->context;
    if (!scanner_expect(source, list, '[', "a list of polygons")) return NULL;
    size_t count = scanner_length(list);
    unsigned *sides = context_zalloc(context, count, sizeof *sides), *next = sides;
    struct numbers numbers = {0};
    if (!sides) return NULL;
    for (const char *polygon = list + 1; scanner_more(&polygon); polygon = scanner_after(polygon))
        if (!read_polygon(source, polygon, &numbers, next++)) return NULL;
    uint32_t culprit = 0;
    patch_t *patch = patch_import(context, numbers.list, sides, count, &culprit);
    if (!patch) source_blame(source, count ? scanner_item(list, culprit) : list);
    context_release(context, numbers.list);
    context_release(context, sides);
    return patch;
}

/* Many programs write NaN and Infinity, though JSON has neither. If one is what spoils the polygons that
 * begin at `at`, this says so in place of the syntax error. Returns false. */
static bool blame_words(const struct source *source, const char *at) {
    uint32_t polygon = 0;
    for (int depth = 0; at < source->end && depth >= 0 && *at != '"' && *at != '}'; at++) {
        depth += (*at == '[') - (*at == ']');
        polygon += *at == ']' && depth == 1;
        if (depth < 2 || (*at != 'N' && *at != 'I')) continue;
        maze_context_clear_error(source->context);
        patch_refuse(source->context, polygon, &polygon, "has a number that is not finite.");
        return source_blame(source, at);
    }
    return false;
}

bool polygons_take(maze_options *options, struct text *text) {
    static const char key[] = "\"polygons\"";
    const char *mention = memmem(text->bytes, text->size, key, strlen(key)), *list = NULL;
    if (!mention) return true;
    struct source source = source_of(options->context, *text);
    if (!scanner_check(&source)) return blame_words(&source, mention + strlen(key));
    if (*source.root != '{') return true;
    if (!scanner_members(&source, source.root, WORDS("polygons"), &list)) return false;
    if (!list) return true;
    const patch_t *patch = polygons_read(&source, list);
    if (!patch) return false;
    maze_options_set_polygons(options, patch);

    const char *after = scanner_after(list);
    struct sink rest = sink_in_memory(options->context);
    sink_bytes(&rest, text->bytes, (size_t)(list - text->bytes));
    sink_text(&rest, "null");
    sink_bytes(&rest, after, (size_t)(source.end - after));
    text->bytes = rest.data;
    text->size = rest.size;
    return !rest.failed;
}
