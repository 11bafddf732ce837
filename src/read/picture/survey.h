/* Finds the maze in a picture: its walls, its outline and its openings. */
#ifndef READ_PICTURE_SURVEY_H
#define READ_PICTURE_SURVEY_H

#include "read/picture/landmarks.h"
#include "read/tiles.h"

/* How like a maze the walls are, from the least. */
enum likeness {
    LIKE_NOTHING,
    LIKE_LEAKY,  /* open in many places */
    LIKE_OPEN,   /* with a few gaps too many */
    LIKE_CLOSED, /* with no ends */
    LIKE_MAZE,   /* with one gap or two, or closed round two ends */
};

/* A piece of floor under this part of the whole is a dent, a room that is shut off, or the eye of
 * a letter. */
enum { SMALL_FLOOR = 16 };

/* Of the usual clearance. Less is a crack. */
#define LEAST_ROOM 0.28

/* Lengths are in the sketch's pixels, but for those of the landmarks. */
struct survey {
    struct plane flags;
    uint16_t *clearance; /* each pixel's distance from ink */
    uint32_t shrink;
    struct box box;           /* round the walls */
    double passage, wall;     /* their usual widths */
    unsigned usual_clearance; /* in the middle of a passage */
    bool is_sharp;            /* no pixel is FAINT */
    double rooted;            /* the share of the walls that is joined to the outer wall */
    double floor;             /* the area of the even passages that hang together */
    enum likeness likeness;
    struct landmarks landmarks;
};

/* A pixel with no more clearance than this is in a crack. */
static inline unsigned crack_clearance(const struct survey *survey) {
    return (unsigned)(LEAST_ROOM * survey->usual_clearance);
}

static inline struct point in_sketch(const struct survey *survey, struct point at) {
    return (struct point){at.x / survey->shrink, at.y / survey->shrink};
}

static inline struct point in_picture(const struct survey *survey, struct point at) {
    return (struct point){at.x * survey->shrink, at.y * survey->shrink};
}

/* Anything smaller is a detail of the picture, and not its subject. */
static inline bool is_large_enough(struct box box, const struct plane *plane) {
    return 8 * box_extent(box) > MIN(plane->width, plane->height);
}

static inline bool is_drawn_alike(const struct survey *survey, const struct piece *piece, double factor) {
    return piece_thickness(piece) < factor * survey->wall && factor * piece_thickness(piece) > survey->wall;
}

/* Succeeds, with LIKE_NOTHING, on a picture that shows no maze. */
bool survey_picture(struct survey *survey, const maze_options *options, const struct bitmap *bitmap);
ground_fn survey_ground;
void survey_release(struct survey *survey);

/* outline.c: sets OUTSIDE round the WALL pixels, and rubs out loose ink that lies in a gap. */
bool close_outline(struct survey *survey, const struct pieces *ink, const struct piece *anchor);
/* The same for tiles, which are INK or 0: makes INK of those outside, and lists the gaps that lead
 * to them. */
bool wall_off_outside(const struct plane *tiles, struct gaps *gaps);
/* page.c: where the walls have the tone of the page, sets OUTSIDE on that. The box and the area are the
 * passages'. */
void trim_page(struct survey *survey, struct box floor, uint64_t area);
/* openings.c: sets ROOMY, and finds the gaps, the middle and the likeness. */
bool find_openings(struct survey *survey);
/* signs.c: dark marks stand in for the ends, if just so many are lacking. Any others are doubts. */
bool read_signs(struct survey *survey);

/* The two readings of a surveyed picture. Each fills in what is its own of `picture`. */

/* lattice.c: a maze of tiles with no ends; NULL, with no failure, unless there surely is a square grid. */
maze_t *recover_tiles(struct survey *survey, struct source_picture *picture, struct gaps *gaps);
/* way.c: the way between the ends, as a corridor. */
maze_t *trace_way(struct survey *survey, const maze_options *options, struct source_picture *picture);

#endif
