/* Reading mazes and masks from memory. */
#ifndef MAZE_READ_H
#define MAZE_READ_H

#include <maze/recipe.h>

typedef struct maze_read_options {
    const char *format; /* NULL: told from the content */
    int32_t origin;     /* what a 42 file counts from: 0, 1 or MAZE_UNSET */
} maze_read_options;

MAZE_API maze_read_options maze_read_defaults(void);
/* Reads any kind of maze file. The bytes need not outlive the call. NULL options: the defaults. */
MAZE_API maze_t *maze_read(maze_context *context, const void *bytes, size_t size,
                           const maze_read_options *options);
/* Reads a picture or a text as a mask, for maze_options_set_mask or maze_recipe.mask_image. */
MAZE_API maze_mask *maze_mask_read(maze_context *context, const void *bytes, size_t size);
/* Gives a mask's memory back before its context is freed. Takes NULL. */
MAZE_API void maze_mask_free(maze_context *context, const maze_mask *mask);

/* For a maze that was read from a picture: the pixel in the middle of a cell. False for any other maze, or
 * for no cell. A picture with no square grid is read as one corridor, whose cells are points along
 * the way. */
MAZE_API bool maze_picture_pixel(const maze_t *maze, maze_position cell, maze_position *pixel);

#endif
