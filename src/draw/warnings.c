/* What a reader of the picture should be told. */
#include "draw/draw.h"

#include "draw/painter.h"
#include "draw/text.h"
#include "option/options.h"
#include "shape/patch/patch.h"

static bool warn_of_text(maze_t *maze, const char *param, const char *text) {
    uint32_t missing = text && text_is_printable(text) ? text_missing_character(text) : 0;
    return !missing ||
           maze_warn(maze, "No installed font has the character U+%04X of %s, so it is drawn as a box.",
                     missing, param);
}

/* What the style leaves open of a side so long. */
static double doorway_width(const struct frame *frame, double side) {
    if (frame->style == MAZE_STYLE_BORE) return 2 * shaft_half_width(frame, side / 2);
    double posts = frame->style == MAZE_STYLE_INSET ? 2 * MIN(frame->inset, POST_SHARE * side) : 0;
    return side - posts - frame->wall;
}

/* Only the caller's own polygons can have sides so short. */
static bool warn_of_narrow_doorways(maze_t *maze, const maze_options *options) {
    const struct grid *grid = &maze->grid;
    if (!grid->shape->is_uneven || options->style == MAZE_STYLE_CENTERLINE) return true;
    struct frame frame;
    if (!frame_for_layout(&frame, grid->context, grid->layout, false, options, NULL)) return false;
    const patch_t *patch = grid->layout->data;
    double scale = frame.placement.cell / patch->unit, least = frame.is_raster ? 0.5 : 0;
    size_t count = 0;
    cell_t first = NO_CELL;
    for (cell_t cell = 0; cell < grid->count; cell++) {
        FOR_EACH_PORT (port,
                       grid_passages(grid, cell) & grid_stencil(grid, cell)->later & ~grid_stairs(grid)) {
            struct edge side = patch_side_edge(patch, across_to(cell % grid->level_size, port));
            if (doorway_width(&frame, edge_span(&side) * scale) > least) continue;
            if (!count++) first = cell;
        }
        if (!context_work(grid->context, 1)) return false;
    }
    if (!count) return true;
    maze_position at = grid_position(grid, first);
    return maze_warn(maze,
                     "%zu passage%s too narrow to show between the walls, the first at [%d, %d]. Make cell "
                     "larger or wall thinner, or merge the corners that nearly meet.",
                     count, count == 1 ? " is" : "s are", at.x, at.y);
}

bool picture_warn(maze_t *maze, const maze_options *options) {
    return warn_of_text(maze, "title", options->title) && warn_of_text(maze, "note", options->note) &&
           warn_of_text(maze, "start_label", options->start_label) &&
           warn_of_text(maze, "finish_label", options->finish_label) &&
           warn_of_narrow_doorways(maze, options);
}
