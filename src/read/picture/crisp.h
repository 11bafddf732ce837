/* Reads an upright square maze that was drawn in whole pixels, exactly and quickly. */
#ifndef READ_PICTURE_CRISP_H
#define READ_PICTURE_CRISP_H

#include "read/picture/landmarks.h"
#include "read/tiles.h"

/* How far the tiles can be relied on. */
enum trust {
    TRUST_NONE,
    TRUST_LAST_RESORT, /* if a survey finds no maze with ends */
    TRUST_OVER_PIXELS, /* if it finds no tiles */
    TRUST_FULL,        /* no survey is needed */
};

struct crisp_reading {
    maze_t *maze; /* with no ends; NULL if no rectangle with a wall round it shows */
    uint32_t *column_edges, *row_edges;
    struct gaps gaps;
    enum trust trust;
    struct landmarks landmarks; /* the marks and the doubts */
};

bool read_crisp(struct crisp_reading *reading, maze_context *context, const struct bitmap *bitmap);
void crisp_release(struct crisp_reading *reading, maze_context *context);

#endif
