/* The output formats and their registry. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "base/sink.h"
#include "draw/view.h"

/* What a maze may have beyond one flat level of square cells with two-way passages. */
enum {
    TRAIT_SHAPE = 1 << 0,
    TRAIT_LEVELS = 1 << 1,
    TRAIT_WRAP = 1 << 2,
    TRAIT_WEAVE = 1 << 3,
    TRAIT_ONE_WAY = 1 << 4,
    TRAIT_ALL = (1 << 5) - 1,
};

extern const char *const trait_names[]; /* in the order of the bits; ends with NULL */

/* How many bytes a format writes. What is left 0 is unknown. */
struct bulk {
    unsigned usual_per_cell;
    /* The least, where every number has one digit. */
    unsigned per_cell, per_side, per_exit;
    bool has_positions; /* each cell and each exit is written with its coordinates */
};

struct format {
    const char *name, *summary;
    const char *media_type; /* with its charset, where it has one */
    const char *extension;  /* with no dot */
    unsigned holds;         /* the traits that it can express */
    unsigned shows;         /* the MAZE_SHOW_ bits that it does something with */
    bool is_picture;
    bool is_compressed; /* so that gzip would gain nothing */
    struct bulk bulk;
    bool (*write)(struct sink *sink, const struct view *view);
};

/* Each family lists its own, and ends with NULL. */
extern const struct format *const document_formats[], *const text_formats[], *const picture_formats[];

/* The registry: NULL past the last. */
const struct format *format_at(size_t index);
/* NULL if there is none. */
const struct format *format_find(const char *name);
/* The same, failing on `param`. A NULL name is json. */
const struct format *format_require(maze_context *context, const char *param, const char *name);

unsigned maze_traits(const maze_t *maze);
/* Fails on `fmt`, naming the formats that would do, unless the format holds all these traits. */
bool format_check_traits(maze_context *context, const struct format *format, unsigned traits);

/* maze_write into a sink, which is left unfinished. */
bool format_write(struct sink *sink, const maze_t *maze, const maze_output *output);

#endif
