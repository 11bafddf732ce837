/* The members by which a document holds a patch. */
#include "shape/patch/patch.h"
#include "write/document/members.h"

/* A sign, 16 digits, a point, and the most zeros that may stand before or after the digits. */
enum { LONGEST_NUMBER = 48 };

/* value / 10^decimals, exactly, with no needless zeros. */
static char *put_scaled(char *out, int64_t value, int decimals) {
    if (value < 0) *out++ = '-';
    uint64_t size = (uint64_t)(value < 0 ? -value : value);
    for (; decimals > 0 && size % 10 == 0; decimals--) size /= 10;
    for (; decimals < 0; decimals++) size *= 10;
    char *end = put_decimal(out, size);
    if (decimals == 0) return end;
    ptrdiff_t zeros = MAX(decimals + 1 - (end - out), 0);
    memmove(out + zeros, out, (size_t)(end - out));
    memset(out, '0', (size_t)zeros);
    char *point = end + zeros - decimals;
    memmove(point + 1, point, (size_t)decimals);
    *point = '.';
    return point + 1 + decimals;
}

static void write_polygon(struct sink *sink, const patch_t *patch, uint32_t polygon) {
    char *out = sink_reserve(sink, (size_t)MOST_SIDES * 2 * LONGEST_NUMBER);
    if (!out) return;
    for (uint32_t i = patch->first[polygon]; i < patch->first[polygon + 1]; i++) {
        out = put_text(out, i == patch->first[polygon] ? "[[" : "],[");
        out = put_scaled(out, patch->origin.x + patch->corners[i].x, patch->decimals);
        out = put_scaled(put_text(out, ","), patch->origin.y + patch->corners[i].y, patch->decimals);
    }
    sink_commit(sink, put_text(out, "]],"));
}

void members_of_patch(struct sink *sink, const struct layout *layout) {
    const patch_t *patch = layout->data;
    member_name(sink, "row_lengths");
    for (uint32_t y = 0; y < layout->height; y++) {
        sink_char(sink, y ? ',' : '[');
        sink_integer(sink, layout_row_length(layout, y));
    }
    sink_char(sink, ']');
    member_name(sink, "polygons");
    sink_char(sink, '[');
    for (uint32_t polygon = 0; polygon < patch->count && !sink->failed; polygon++)
        write_polygon(sink, patch, polygon);
    close_list(sink, ']');
}
