/* What a reader of the picture should be told. */
#include "draw/draw.h"

#include "draw/text.h"
#include "geometry/polygon.h"
#include "option/options.h"
#include "shape/patch/patch.h"

static bool warn_of_text(maze_t *maze, const char *param, const char *text) {
    uint32_t missing = text && text_is_printable(text) ? text_missing_character(text) : 0;
    return !missing ||
           maze_warn(maze, "No installed font has the character U+%04X of %s, so it is drawn as a box.",
                     missing, param);
}

static bool hides_a_side(const patch_t *patch, uint32_t polygon) {
    const struct vertex *own = &patch->corners[patch->first[polygon]];
    struct point corners[MOST_SIDES];
    for (unsigned i = 0; i < patch_sides(patch, polygon); i++)
        corners[i] = (struct point){own[i].x, own[i].y};
    struct outline outline;
    outline_any_polygon(&outline, corners, patch_sides(patch, polygon));
    return !outline_is_in_sight(&outline);
}

/* Names the first, by its place in the list that was posted: the options', or else a document's. */
static bool warn_of_hidden_sides(maze_t *maze, const maze_options *options) {
    if (maze->grid.shape != &shape_custom || options->style != MAZE_STYLE_BORE) return true;
    const patch_t *patch = options->polygons ? options->polygons : maze->grid.layout->data;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        if (hides_a_side(patch, polygon))
            return maze_warn(maze,
                             "polygons[%u] has a side that is out of sight of its centre, so a bore may "
                             "cross its walls. Split it, and any like it, into convex parts.",
                             polygon);
        if (!context_work(maze->grid.context, MOST_SIDES)) return false;
    }
    return true;
}

bool picture_warn(maze_t *maze, const maze_options *options) {
    return warn_of_text(maze, "title", options->title) && warn_of_text(maze, "note", options->note) &&
           warn_of_text(maze, "start_label", options->start_label) &&
           warn_of_text(maze, "finish_label", options->finish_label) && warn_of_hidden_sides(maze, options);
}
