/* What in a picture could be an end of its maze, and the rule that chooses among them. */
#ifndef READ_PICTURE_LANDMARKS_H
#define READ_PICTURE_LANDMARKS_H

#include "option/options.h"
#include "read/picture/ink.h"

/* In the order in which they are taken for the start. */
enum hue { HUE_GREEN, HUE_BLUE, HUE_OTHER, HUE_RED, HUE_NONE };

struct mark {
    struct point at;
    double size;
    enum hue hue;
};

/* What a reading may be unsure of. Each becomes a warning. */
enum doubt {
    DOUBT_MARKS = 1 << 0,
    DOUBT_DARK_ENDS = 1 << 1,
    DOUBT_SIGNS = 1 << 2,
    DOUBT_STROKES = 1 << 3,
    DOUBT_NARROW = 1 << 4,
    DOUBT_FAINT = 1 << 5,
    DOUBT_BLIND_GAP = 1 << 6,
    DOUBT_LEAKS = 1 << 7,
    DOUBT_NO_ENDS = 1 << 8,
    DOUBT_MOSTLY_DARK = 1 << 9,
    DOUBT_IRREGULAR = 1 << 10,
    DOUBT_RULED = 1 << 11,
    DOUBT_OTHER_MAZE = 1 << 12,
    DOUBT_PLAIN_MIDDLE = 1 << 13,
    DOUBT_NO_MAZE = 1 << 14,
    DOUBT_WIDE_MARK = 1 << 15,
    DOUBT_NO_WAY = 1 << 16,
    DOUBT_DASHES = 1 << 17,
    DOUBT_LEFT_OUT = 1 << 18,
};

enum { LANDMARKS_KEPT = 12, GAP_REACH = 3 /* in passages: how far outside its gap an end may lie */ };

/* Places and sizes are in the picture's pixels. The counts are of all, kept or not. */
struct landmarks {
    struct mark marks[LANDMARKS_KEPT];
    struct point gaps[LANDMARKS_KEPT], middle;
    size_t mark_count, gap_count;
    double passage;
    unsigned doubts;
};

#define NO_BRIDGES "Passages that cross by bridges cannot be followed. "
#define BETTER_PICTURE "Try a sharper, evenly lit picture of the whole maze"

enum ground { GROUND_FLOOR, GROUND_WALL, GROUND_OUTSIDE };

/* What lies at a point of the picture. */
typedef enum ground ground_fn(const void *maze, struct point at);

/* The start, then the finish. One that the picture does not tell is END_GUESSED, and has no place. */
struct picture_ends {
    struct point at[2];
    enum end_source source[2];
    bool is_moved[2]; /* from a given pixel that is in no passage */
};

/* Whether the query puts both ends elsewhere, so that doubts about the picture's own do not matter. */
static inline bool options_move_ends(const maze_options *options) {
    return options->given.ends || (options->given.start && options->given.finish);
}

/* marks.c: adds the small patches of PAINT in and near the maze's box. `passage` must be set. */
bool find_marks(struct landmarks *landmarks, const struct sketch *sketch, const struct plane *flags,
                struct box maze);
/* False if no gap is within reach. */
bool move_to_gap(const struct landmarks *landmarks, struct point *at, double reach);
void landmarks_add_mark(struct landmarks *landmarks, struct mark mark);
/* Fails on a start_pixel or finish_pixel that is not in the maze, and on a guess that is too doubtful. */
bool choose_picture_ends(struct landmarks *landmarks, const maze_options *options, ground_fn *ground,
                         const void *maze, struct picture_ends *ends);
bool warn_of_doubts(maze_t *maze, const struct picture_ends *ends, unsigned doubts);

#endif
