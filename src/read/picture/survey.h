/* Finds the maze in a picture: its walls, its outline and its openings. */
#ifndef READ_PICTURE_SURVEY_H
#define READ_PICTURE_SURVEY_H

#include "read/picture/landmarks.h"

/* How like a maze the walls are, from the least. */
enum likeness {
    LIKE_NOTHING,
    LIKE_LEAKY,    /* open in many places */
    LIKE_NEGATIVE, /* closed, by what may be the margin round a maze of the other tone */
    LIKE_CLOSED,   /* or with a few gaps too many */
    LIKE_MAZE,     /* with one gap or two */
};

/* Lengths are in the sketch's pixels, but for those of the landmarks. */
struct survey {
    struct plane flags;
    uint16_t *clearance; /* each pixel's distance from ink */
    uint32_t shrink;
    struct box box;           /* round the walls */
    double passage, wall;     /* their usual widths */
    unsigned usual_clearance; /* in the middle of a passage */
    bool is_sharp;            /* no pixel is FAINT */
    enum likeness likeness;
    struct landmarks landmarks;
};

/* Succeeds, with LIKE_NOTHING, on a picture that shows no maze. */
bool survey_picture(struct survey *survey, maze_context *context, const struct bitmap *bitmap);
void survey_release(struct survey *survey);

/* outline.c: sets OUTSIDE round the WALL pixels, and rubs out loose ink that lies in a gap. */
bool close_outline(struct survey *survey, const struct pieces *ink);
/* Sets ROOMY, and finds the gaps, the middle and the likeness. */
bool find_openings(struct survey *survey);

/* The two readings of a surveyed picture. Each fills in what is its own of `picture`. */

/* lattice.c: a maze of tiles with no ends; NULL, with no failure, unless there surely is a square grid. */
maze_t *recover_tiles(struct survey *survey, struct source_picture *picture);
/* way.c: the way between the ends, as a corridor. */
maze_t *trace_way(struct survey *survey, const maze_options *options, struct source_picture *picture);

#endif
