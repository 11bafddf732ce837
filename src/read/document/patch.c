/* Makes the grid of a document that holds its polygons. */
#include "read/document/document.h"
#include "read/polygons.h"

static uint32_t *read_row_starts(const struct source *source, const char *lengths, uint32_t polygons,
                                 uint32_t *height) {
    if (!scanner_expect(source, lengths, '[', "a list of the rows' lengths")) return NULL;
    uint32_t *starts = context_zalloc(source->context, scanner_length(lengths) + 1, sizeof *starts);
    uint64_t total = 0;
    for (const char *value = lengths + 1; starts && scanner_more(&value); value = scanner_after(value)) {
        int64_t length = 0;
        if (!scanner_integer(source, value, 1, polygons, &length)) return NULL;
        total += (uint64_t)length;
        starts[++*height] = (uint32_t)total;
    }
    if (total == polygons) return starts;
    source_fail(source, lengths, "These rows have %zu cells, and there are %u polygons.", (size_t)total,
                polygons);
    return NULL;
}

static bool check_sides(const struct document *document, const patch_t *patch) {
    const struct shape *shape = document->size.shape;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        unsigned sides = patch_sides(patch, polygon);
        if (sides < shape->least_sides || sides > shape->side_count)
            return source_fail(document->source, scanner_item(document->members[MEMBER_POLYGONS], polygon),
                               "No %s cell has %u sides. For polygons of your own the shape is \"custom\".",
                               shape->name, sides);
    }
    return true;
}

maze_t *document_make_patch_maze(const struct document *document, struct grid_size size) {
    const struct source *source = document->source;
    const char *polygons = document->members[MEMBER_POLYGONS],
               *lengths = document->members[MEMBER_ROW_LENGTHS];
    if (!polygons || !lengths) {
        source_fail(source, document->value, "A %s document needs its \"polygons\" and \"row_lengths\".",
                    size.shape->name);
        return NULL;
    }
    patch_t *patch = polygons_read(source, polygons);
    if (!patch || !check_sides(document, patch)) return NULL;
    patch_choose_size(patch, &size);
    struct layout *layout =
        grid_measure(source->context, &size) ? layout_begin(source->context, &size) : NULL;
    if (!layout) return NULL;
    layout->height = 0;
    layout->row_starts = read_row_starts(source, lengths, patch->count, &layout->height);
    return layout->row_starts && patch_settle(layout, patch) ? maze_new_on(layout_end(layout)) : NULL;
}
