/* Reads PNG files of any colour type, as mazes and as masks. */
#ifndef READ_PICTURE_PNG_H
#define READ_PICTURE_PNG_H

#include "grid/maze.h"

#include <maze/recipe.h>

bool png_is_signed(const void *bytes, size_t size);
/* Fills the picture's size and pixels. The size is checked, against `most_pixels` too, before they are
 * allocated. */
bool png_decode(maze_context *context, const void *bytes, size_t size, uint64_t most_pixels,
                struct source_picture *picture);

/* The maze keeps the picture. It may leave the ends unchosen. */
maze_t *png_maze_read(maze_context *context, const void *bytes, size_t size);
maze_mask *png_mask_read(maze_context *context, const void *bytes, size_t size);

#endif
