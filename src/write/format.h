/* The output formats and their registry. */
#ifndef WRITE_FORMAT_H
#define WRITE_FORMAT_H

#include "base/sink.h"
#include "draw/view.h"
#include "grid/outlook.h"

/* How many bytes a format writes. What is left 0 is unknown. */
struct bulk {
    unsigned usual_per_cell;
    /* The least, where every number has one digit. */
    unsigned per_cell, per_side, per_exit;
    bool has_positions; /* each cell and each exit is written with its coordinates */
};

#define JSON_FILE .media_type = "application/json", .extension = "json"

struct format {
    ENTRY_FIELDS;
    const char *media_type; /* with its charset, where it has one */
    const char *extension;  /* with no dot */
    unsigned holds;         /* the traits that it can express */
    unsigned shows;         /* the MAZE_SHOW_ bits that it does something with */
    bool is_picture;
    bool needs_walls;   /* so the centerline style means nothing to it */
    bool is_solid;      /* it has no pixels, and a plain number is millimetres */
    bool is_compressed; /* so that gzip would gain nothing */
    struct bulk bulk;
    bool (*write)(struct sink *sink, const struct view *view);
};

#define FORMAT(name) extern const struct format format_##name;
#include "write/formats.h"
extern const struct registry format_registry;

/* NULL past the last. */
static inline const struct format *format_at(size_t index) {
    return format_registry.entries[index];
}

/* Fails on `fmt`, naming the formats that would do, unless the format holds all these traits of a maze of
 * this shape. */
bool format_check_traits(maze_context *context, const struct format *format, const struct shape *shape,
                         unsigned traits);

/* Gives drawing options the meanings and defaults that they have for this format, and checks the style. */
bool format_complete_options(maze_context *context, const struct format *format, maze_options *options);

/* maze_write_with into a sink, which is left unfinished. `solution` is the one to show, or NULL. */
bool format_write(struct sink *sink, const maze_t *maze, const maze_options *options,
                  const maze_solution *solution);
/* The same, to a callback. */
bool format_write_to(const maze_t *maze, const maze_options *options, const maze_solution *solution,
                     maze_write_fn *write, void *user);
/* A maze_write_fn whose `user` is a FILE. */
bool write_to_file(void *file, const void *bytes, size_t size);

/* How much a format will write, in bytes. Whether they take memory depends on where they go, so that is the
 * caller's to add. */
struct output_size {
    double usual, least;
    struct blame blame;
};

struct output_size format_size(const struct format *format, const struct outlook *outlook,
                               const maze_options *options);
/* For a format that is made of tiles. */
void output_size_add_tiles(struct output_size *size, const maze_options *options, double tiles, bool certain);
/* Of writing that much text. */
void output_cost(const struct output_size *size, struct cost *cost);

#endif
