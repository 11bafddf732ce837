/* What the text writers share. They see a flat square maze a line of posts at a time, each with the walls
 * that meet there, and the marks on the row of cells below. */
#ifndef WRITE_TEXT_TEXT_H
#define WRITE_TEXT_TEXT_H

#include "write/format.h"

#include <maze/recipe.h>

#define PLAIN_TEXT .media_type = "text/plain; charset=utf-8", .extension = "txt"

/* The digits format adds up a cell's walls. */
enum { WALL_BELOW = 1, WALL_RIGHT = 2, HOLE_GLYPH = ':' };

/* A row from maze_rows_next as ascii: two lines, after the top wall if it is the first. */
void ascii_write_row(struct sink *sink, const uint16_t *row, uint32_t width, bool is_first);

/* The walls that meet at a post have the bits of a cell's sides. */
enum {
    ARM_NORTH = 1,
    ARM_EAST = 2,
    ARM_SOUTH = 4,
    ARM_WEST = 8,
    ARMS = 15,
    /* No cell is on either side of the edge that runs that way from the post. */
    VOID_EAST = 16,
    VOID_SOUTH = 32,
    /* The solution goes through that edge. */
    TRAIL_EAST = 64,
    TRAIL_SOUTH = 128,
};

enum { SHOWN_IN_TEXT = MAZE_SHOW_SOLUTION | MAZE_SHOW_ENDS | MAZE_SHOW_ITEMS };

struct mark {
    char letter;   /* 'S', 'E', 'K', 'D', '$', '*' on the solution, or 0 */
    uint8_t trail; /* the sides that the solution goes through */
    uint16_t pair; /* 1 + the id of a key or a door, where that has at most two digits; else 0 */
};

struct scan {
    const struct view *view;
    uint32_t y;          /* the line that `posts` holds: 0 to the height */
    uint8_t *posts;      /* width + 1 */
    const port_set *row; /* the cells below it; all holes under the last */
    struct mark *marks;  /* for every cell; NULL if nothing is marked */
    port_set *rows;      /* room for two, each with holes before and after it */
};

/* NULL with no failure where nothing is marked. */
struct mark *marks_gather(const struct view *view);

/* Writes what belongs to one line of posts, and returns its end. */
typedef char *line_writer(char *out, const struct scan *scan, const void *user);
/* Calls `put_lines` for each line of posts, with `room` bytes to write in. */
bool scan_write(struct sink *sink, const struct view *view, size_t room, line_writer *put_lines,
                const void *user);

static inline struct mark scan_mark(const struct scan *scan, uint32_t x) {
    return scan->marks ? scan->marks[scan->y * scan->view->grid->width + x] : (struct mark){0};
}

/* Whether no cell touches the post. */
static inline bool scan_post_is_void(const struct scan *scan, size_t x) {
    return scan->posts[x] == (VOID_EAST | VOID_SOUTH) && (x == 0 || scan->posts[x - 1] & VOID_EAST);
}

#endif
