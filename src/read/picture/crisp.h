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
    bool is_plain;              /* one piece of floor within a wall, and no colours */
    struct landmarks landmarks; /* the marks and the doubts */
};

bool read_crisp(struct crisp_reading *reading, maze_context *context, const struct bitmap *bitmap);
void crisp_release(struct crisp_reading *reading, maze_context *context);

/* What the tiles do not show of their picture. */
struct tones {
    double dark_share;
    bool has_paint, has_painted_walls;
};

/* trust.c: sets all of the reading but its edges and marks. It may change the tiles. */
bool judge_tiles(struct crisp_reading *reading, const struct plane *tiles, struct tones tones);

#endif
