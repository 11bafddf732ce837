/* Writes the tiles of a maze as '#' and spaces. */
#include "write/text/text.h"
#include "write/tile_layout.h"

/* A cell's mark is on its middle tile, and the solution runs from one middle to the next. */
static void put_marks(char *out, const struct tile_layout *layout, const struct mark *marks, uint32_t y) {
    const struct grid *grid = layout->view->grid;
    uint32_t pitch = layout->wall + layout->path, middle = (uint32_t)tile_of_cell(layout, 0).x;
    if (y < middle || (y - middle) / pitch >= grid->height) return;
    const struct mark *row = marks + (y - middle) / pitch * grid->width;
    bool is_middle = (y - middle) % pitch == 0;
    for (uint32_t x = 0; x < grid->width; x++) {
        char *tile = out + middle + x * pitch;
        if (is_middle && row[x].trail & MAZE_EAST) memset(tile, '*', pitch);
        if (is_middle ? row[x].letter : row[x].trail & MAZE_SOUTH) *tile = is_middle ? row[x].letter : '*';
    }
}

static bool write_blocks(struct sink *sink, const struct view *view) {
    maze_context *context = view->grid->context;
    struct tile_layout layout;
    if (!tile_layout_init(&layout, view)) return false;
    struct mark *marks = marks_gather(view);
    for (uint32_t y = 0; y < layout.height && !context_failed(context); y++) {
        const uint8_t *walls = tile_row(&layout, y, 0);
        char *out = sink_reserve(sink, layout.width + 1);
        if (!out) break;
        for (uint32_t x = 0, width = layout.width; x < width; x++)
            out[x] = (char)(' ' + walls[x] * ('#' - ' '));
        if (marks) put_marks(out, &layout, marks, y);
        out[layout.width] = '\n';
        sink_commit(sink, out + layout.width + 1);
    }
    context_release(context, marks);
    tile_layout_release(&layout);
    return !context_failed(context);
}

const struct format format_blocks = {
    .name = "blocks",
    .summary = "The tiles as # for wall and a space for floor.",
    .takes = WORDS("tiling"),
    PLAIN_TEXT,
    .shows = SHOWN_IN_TEXT,
    .write = write_blocks,
};
