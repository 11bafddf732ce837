/* Writes `_` and `|` art. A cell's one character is its floor, which leaves no room for marks. */
#include "write/text/text.h"

/* Unbroken but for its gaps, so that it shows the width whatever is trimmed from the other lines. */
static char *put_top_line(char *out, const struct scan *scan) {
    for (uint32_t x = 0; x < scan->view->grid->width; x++) {
        *out++ = '_';
        *out++ = scan->posts[x] & (ARM_EAST | VOID_EAST) ? '_' : ' ';
    }
    *out++ = '_';
    return out;
}

/* The row above the posts, with the floors between them. */
static char *put_row(char *out, const struct scan *scan) {
    const struct grid *grid = scan->view->grid;
    const port_set *cells = grid->open + (scan->y - 1) * grid->width;
    bool after_hole = true;
    for (uint32_t x = 0;; x++) {
        unsigned post = scan->posts[x];
        bool is_hole = x == grid->width || cells[x] & CELL_HOLE;
        bool floors_meet = (post & (ARM_EAST | ARM_WEST)) == (ARM_EAST | ARM_WEST);
        *out++ = post & ARM_NORTH ? '|' : after_hole && is_hole ? ':' : floors_meet ? '_' : ' ';
        if (x == grid->width) return out;
        *out++ = is_hole ? ':' : post & ARM_EAST ? '_' : ' ';
        after_hole = is_hole;
    }
}

static char *put_line(char *out, const struct scan *scan, const void *unused) {
    (void)unused;
    return put_text(scan->y ? put_row(out, scan) : put_top_line(out, scan), "\n");
}

static bool write_compact(struct sink *sink, const struct view *view) {
    return scan_write(sink, view, 2 * (size_t)view->grid->width + 2, put_line, NULL);
}

const struct format format_compact = {
    .name = "compact",
    .summary = "_ and | art, two characters a cell and one line a row.",
    PLAIN_TEXT,
    .write = write_compact,
};
