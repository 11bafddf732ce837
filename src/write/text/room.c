/* Writes a maze as NetHack draws a room. Holes are blank, like solid rock, inside a frame that keeps them in
 * their places. */
#include "write/text/text.h"

static char post_glyph(const struct scan *scan, uint32_t x) {
    const struct grid *grid = scan->view->grid;
    unsigned post = scan->posts[x];
    bool top_or_bottom = scan->y == 0 || scan->y == grid->height;
    if (!top_or_bottom && (x == 0 || x == grid->width)) return '|';
    if (post & (ARM_EAST | ARM_WEST)) return '-';
    if (top_or_bottom && ((x < grid->width && post & VOID_EAST) || (x > 0 && scan->posts[x - 1] & VOID_EAST)))
        return '-';
    return post & ARMS ? '|' : scan_post_is_void(scan, x) ? ' ' : '.';
}

static char *put_wall_line(char *out, const struct scan *scan) {
    const struct grid *grid = scan->view->grid;
    unsigned wall = ARM_EAST | (scan->y == 0 || scan->y == grid->height ? VOID_EAST : 0);
    for (uint32_t x = 0;; x++) {
        *out++ = post_glyph(scan, x);
        if (x == grid->width) break;
        unsigned post = scan->posts[x];
        *out++ = post & wall ? '-' : post & VOID_EAST ? ' ' : post & TRAIL_EAST ? '*' : '.';
    }
    *out++ = '\n';
    return out;
}

static char *put_cell_line(char *out, const struct scan *scan) {
    for (uint32_t x = 0, width = scan->view->grid->width;; x++) {
        unsigned post = scan->posts[x], wall = ARM_SOUTH | (x == 0 || x == width ? VOID_SOUTH : 0);
        *out++ = post & wall ? '|' : post & VOID_SOUTH ? ' ' : post & TRAIL_SOUTH ? '*' : '.';
        if (x == width) break;
        char letter = scan_mark(scan, x).letter;
        *out++ = scan->row[x] & CELL_HOLE ? ' ' : letter ? letter : '.';
    }
    *out++ = '\n';
    return out;
}

static char *put_lines(char *out, const struct scan *scan, const void *unused) {
    (void)unused;
    out = put_wall_line(out, scan);
    return scan->y < scan->view->grid->height ? put_cell_line(out, scan) : out;
}

static bool write_room(struct sink *sink, const struct view *view) {
    return scan_write(sink, view, 4 * (size_t)view->grid->width + 4, put_lines, NULL);
}

const struct format format_nethack_room = {
    .name = "nethack-room",
    .summary = "A NetHack room: floor is . and walls are - and |.",
    PLAIN_TEXT,
    .shows = SHOWN_IN_TEXT,
    .write = write_room,
};
