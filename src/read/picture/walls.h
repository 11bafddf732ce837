/* Picks the maze's walls from among the pieces of ink, which also hold frames, captions and the table. */
#ifndef READ_PICTURE_WALLS_H
#define READ_PICTURE_WALLS_H

#include "read/picture/survey.h"

/* One piece, the anchor, is taken to be wall. These are the guesses at which others are. */
enum company {
    WITH_RING,    /* long ones, those mostly within its box, and a bare ring that runs closely round them */
    WITHOUT_RING, /* for that may be a frame */
    WITH_PARTNER, /* just one, as two gaps cut a maze's walls in two */
    ALONE,
    WITH_ALL, /* shorter ones beside the maze too */
    COMPANIES,
};

/* The likeliest anchor of the pieces that are not spent, or NULL. */
struct piece *next_anchor(const struct pieces *ink, const struct plane *flags);
/* Sets the usual widths of the passages and the walls, as they are within a box. */
bool measure_passage(struct survey *survey, struct box box);
/* Chooses pieces, and sets the survey's box. Gives the length of their edges, which tells two
 * choices apart. */
uint64_t choose_walls(struct survey *survey, const struct pieces *ink, const struct piece *anchor,
                      enum company company);
/* Where the passages are drawn as pipes, turns the space between them into WALL. Follows close_outline. */
bool fill_hollow_walls(struct survey *survey);

#endif
