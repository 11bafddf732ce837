/* Masks: which positions of a grid are cells. They shape seeded mazes, so they decide with integers. */
#ifndef MASK_MASK_H
#define MASK_MASK_H

#include "grid/grid.h"

#include <maze/options.h>
#include <maze/read.h>

struct maze_mask {
    uint32_t width, height;
    uint8_t *cells; /* row after row: 0 for a hole; for a cell 1, MASK_WAY_IN or a room's letter */
};

enum { MASK_WAY_IN = '+' };

static inline bool mask_is_room_letter(uint32_t letter) {
    return letter >= 'a' && letter <= 'z' && letter != 'x';
}

/* All holes. Checks the size against the limits. */
maze_mask *mask_new(maze_context *context, uint32_t width, uint32_t height);

/* Reads clean UTF-8 whose rows are parted by `separator`: '/' in a recipe, '\n' in a file. */
maze_mask *mask_from_text(maze_context *context, const char *text, size_t size, char separator);

/* A keyword_source with no set: the named silhouettes. */
const char *mask_silhouette_name(const void *unused, size_t index);

/* Whether any option cuts holes. The picture of `route` does, in the grid that the route is made from. */
bool mask_is_wanted(const maze_options *options);

/* Checks `mask` and `text`. Where they set the size and the options do not, it overwrites the width and
 * height in `size`, which come in as given or as the default. */
bool mask_choose_size(const maze_options *options, struct grid_size *size);

#endif
