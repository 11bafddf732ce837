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
    DOUBT_MARKS = 1,
    DOUBT_DARK_ENDS = 2,
    DOUBT_SIGNS = 4,
    DOUBT_STROKES = 8,
    DOUBT_NARROW = 16,
    DOUBT_FAINT = 32,
    DOUBT_BLIND_GAP = 64,
    DOUBT_LEAKS = 128,
    DOUBT_NO_ENDS = 256,
    DOUBT_MOSTLY_DARK = 512,
    DOUBT_IRREGULAR = 1024,
    DOUBT_RULED = 2048,
    DOUBT_OTHER_MAZE = 4096,
    DOUBT_PLAIN_MIDDLE = 8192,
    DOUBT_NO_MAZE = 16384,
    DOUBT_WIDE_MARK = 32768,
    DOUBT_NO_WAY = 65536,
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

/* marks.c: adds the small patches of PAINT in and near the maze's box. `passage` must be set. */
bool find_marks(struct landmarks *landmarks, const struct sketch *sketch, const struct plane *flags,
                struct box maze);
void landmarks_add_mark(struct landmarks *landmarks, struct mark mark);
/* Fails on a start_pixel or finish_pixel that is not in the maze, and on a guess that is too doubtful. */
bool choose_picture_ends(struct landmarks *landmarks, const maze_options *options, ground_fn *ground,
                         const void *maze, struct picture_ends *ends);
bool warn_of_doubts(maze_t *maze, const struct picture_ends *ends, unsigned doubts);

#endif
