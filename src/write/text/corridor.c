/* A maze as NetHack draws corridors: cells and passages are '#', and all else is blank. */
#include "write/text/text.h"

static char passage_glyph(const struct grid *grid, cell_t cell, unsigned side, struct mark mark) {
    return mark.trail & side ? '*' : grid_exits(grid, cell) & side ? '#' : ' ';
}

static bool write_corridors(struct sink *sink, const struct view *view) {
    const struct grid *grid = view->grid;
    struct mark *marks = marks_gather(view);
    size_t line = 2 * (size_t)grid->width;
    for (uint32_t y = 0; y < grid->height && !context_failed(grid->context); y++) {
        char *out = sink_reserve(sink, 2 * line);
        if (!out) break;
        for (uint32_t x = 0; x < grid->width; x++, out += 2) {
            cell_t cell = y * grid->width + x;
            struct mark mark = marks ? marks[cell] : (struct mark){0};
            bool is_last = x + 1 == grid->width;
            out[0] = grid_is_hole(grid, cell) ? ' ' : mark.letter ? mark.letter : '#';
            out[1] = is_last ? '\n' : passage_glyph(grid, cell, MAZE_EAST, mark);
            out[line] = passage_glyph(grid, cell, MAZE_SOUTH, mark);
            out[line + 1] = is_last ? '\n' : ' ';
        }
        sink_commit(sink, y + 1 < grid->height ? out + line : out);
    }
    context_release(grid->context, marks);
    return !context_failed(grid->context);
}

const struct format format_nethack_corridor = {
    .name = "nethack-corridor",
    .summary = "NetHack corridors: cells and passages are #, and the rest is blank.",
    PLAIN_TEXT,
    .shows = SHOWN_IN_TEXT,
    .write = write_corridors,
};
