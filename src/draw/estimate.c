/* What a picture would cost, before its maze exists. */
#include "draw/draw.h"

#include "base/keyword.h"
#include "draw/frame.h"

/* In nanoseconds. They need only tell a cheap request from a dear one. */
enum {
    PER_PICTURE = 30000,
    PER_TEXT = 10000000, /* the first use of a font loads it */
    PER_PLAIN_CELL = 100,
    PER_SOLVED_CELL = 300,
    PER_SHADE = 10000,
    PER_VECTOR_CELL = 1000,
    PER_SHAPED_CELL = 6000,
    PER_SMOOTH_PIXEL = 5,
    PER_COLOR_PIXEL = 30,
};

enum { MOST_SHADES = 128 };

bool picture_check(maze_context *context, const struct grid_size *size, const maze_output *output,
                   struct picture_estimate *estimate) {
    struct frame frame;
    if (!frame_for_size(&frame, context, size, false, output, NULL)) return false;
    const char *format = output->format ? output->format : "png";
    uint64_t cells = grid_measure(context, size), pixels = (uint64_t)frame.width * frame.height;
    bool plain = size->shape == &shape_square && frame.style == MAZE_STYLE_LINES && size->levels == 1;
    bool colored = output->show & ~(unsigned)MAZE_SHOW_SOLUTION, raster = keyword_equals(format, "png");
    bool lettered =
        frame.title || size->levels > 1 || output->show & MAZE_SHOW_ITEMS || keyword_equals(format, "pdf");

    uint64_t cost = PER_PICTURE + (lettered ? PER_TEXT : 0);
    if (!plain || colored || keyword_equals(format, "geometry"))
        cost += cells * PER_SHAPED_CELL;
    else
        cost += cells * (raster ? PER_PLAIN_CELL : PER_VECTOR_CELL);
    if (output->show & MAZE_SHOW_SOLUTION) cost += cells * PER_SOLVED_CELL + (raster ? pixels / 2 : 0);
    if (colored && !raster) cost += MIN(cells, MOST_SHADES) * PER_SHADE;
    if (raster)
        cost += colored ? pixels * PER_COLOR_PIXEL : plain ? pixels * 2 / 3 : pixels * PER_SMOOTH_PIXEL;
    *estimate = (struct picture_estimate){frame.width, frame.height, cost / 1000};
    return true;
}
