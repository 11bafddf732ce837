/* What a picture would cost, before its maze exists. */
#include "draw/draw.h"

#include "base/keyword.h"
#include "draw/frame.h"
#include "option/options.h"

/* In nanoseconds. They need only tell a cheap request from a dear one. */
enum {
    PER_PICTURE = 30000,
    PER_TEXT = 1500000, /* never cheap, since the first use of a font loads it */
    PER_PLAIN_CELL = 100,
    PER_SOLVED_CELL = 300,
    PER_TINTED_CELL = 1000,
    PER_SHADE = 10000,
    PER_VECTOR_CELL = 1000,
    PER_SHAPED_CELL = 6000,
    PER_UNEVEN_CELL = 20000, /* each time that it is cut into parts */
    PER_OUTLINED_CELL = 50000,
    PER_TINTED_PIXEL = 4,
    PER_SMOOTH_PIXEL = 5,
    PER_BLENDED_PIXEL = 8,
};

enum { MOST_SHADES = 128 };

bool picture_check(maze_context *context, const struct grid_size *size, const maze_options *options,
                   struct cost *cost) {
    struct frame frame;
    const struct layout unbuilt = {.size = *size};
    if (!frame_for_layout(&frame, context, &unbuilt, false, options, NULL)) return false;
    const char *format = options->fmt ? entry_of(options->fmt).name : "png";
    uint64_t cells = grid_measure(context, size), pixels = (uint64_t)frame.width * frame.height;
    bool plain = size->shape->is_square && frame.style == MAZE_STYLE_LINES && size->levels == 1 &&
                 !frame.placement.is_exact;
    bool colored = frame.colors_holes || options->show & ~(unsigned)(MAZE_SHOW_SOLUTION | MAZE_SHOW_ARROWS),
         raster = keyword_equals(format, "png");
    bool lettered = frame.title || signs_are_wanted(options) || size->levels > 1 ||
                    options->show & MAZE_SHOW_ITEMS || keyword_equals(format, "pdf");

    uint64_t ns = PER_PICTURE + (lettered ? PER_TEXT : 0);
    if (raster && !plain)
        ns += cells * PER_SHAPED_CELL + pixels * (colored ? PER_BLENDED_PIXEL : PER_SMOOTH_PIXEL);
    else if (raster && colored)
        ns += cells * PER_TINTED_CELL + pixels * PER_TINTED_PIXEL;
    else if (raster)
        ns += cells * PER_PLAIN_CELL + pixels * 2 / 3;
    else if (!plain || colored || keyword_equals(format, "geometry"))
        ns += cells * PER_SHAPED_CELL;
    else
        ns += cells * PER_VECTOR_CELL;
    bool outlined = frame.shows_footprint || (options->fmt && entry_takes(options->fmt, "wall_height")) ||
                    (frame.style == MAZE_STYLE_BORE && keyword_index(format, WORDS("walls", "dxf")) >= 0);
    unsigned cuttings = frame.style == MAZE_STYLE_BORE || keyword_equals(format, "geometry") ? 6
                        : options->show                                                      ? 2
                                                                                             : 1;
    if (size->shape->is_uneven) ns += cells * PER_UNEVEN_CELL * cuttings;
    if (outlined) ns += cells * PER_OUTLINED_CELL;
    if (options->show & MAZE_SHOW_SOLUTION) ns += cells * PER_SOLVED_CELL + (raster ? pixels / 2 : 0);
    if (colored && !raster) ns += MIN(cells, MOST_SHADES) * PER_SHADE;
    cost->expected_ns += (double)ns;
    return true;
}
