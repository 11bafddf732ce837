/* A mask from a picture. */
#ifndef READ_PICTURE_FIGURE_H
#define READ_PICTURE_FIGURE_H

#include "mask/mask.h"

/* The file must have a codec. */
maze_mask *picture_mask_read(maze_context *context, const void *bytes, size_t size);

#endif
