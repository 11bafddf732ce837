/* Writing a maze as a document, as text or as a picture. */
#ifndef MAZE_WRITE_H
#define MAZE_WRITE_H

#include <maze/solve.h>

#include <stdio.h>

enum {
    MAZE_SHOW_SOLUTION = 1,
    MAZE_SHOW_DISTANCES = 2,
    MAZE_SHOW_DEAD_ENDS = 4,
    MAZE_SHOW_ENDS = 8,
    MAZE_SHOW_ITEMS = 16,
    MAZE_SHOW_ROOT = 32,
    MAZE_SHOW_ARROWS = 64,
    MAZE_SHOW_ROUTE = 256, /* fills the solution's cells */
};

typedef enum maze_style {
    MAZE_STYLE_UNSET,
    MAZE_STYLE_LINES,
    MAZE_STYLE_INSET,
    MAZE_STYLE_BORE,
    MAZE_STYLE_CENTERLINE,
    MAZE_STYLE_OUTLINE,
} maze_style;

typedef enum maze_page { MAZE_PAGE_A4, MAZE_PAGE_LETTER } maze_page;

/* A field has the name, range and meaning of the HTTP parameter. Numbers are MAZE_UNSET and texts NULL until
 * given. A format ignores the fields that it has no use for. */
typedef struct maze_output {
    const char *format;            /* NULL: "json" */
    unsigned show;                 /* MAZE_SHOW_ bits */
    const maze_solution *solution; /* the one to show; NULL: a shortest path */
    int32_t openings;              /* 0 or 1; unset: 1 in pictures alone */

    int32_t cell, wall, margin, inset;
    maze_style style;
    const char *fg, *bg, *path_color;
    const char *title;
    maze_page page;

    bool cell_bits;
    int32_t wall_tiles, path_tiles;
} maze_output;

/* Takes the next bytes of output; false stops the writing. */
typedef bool maze_write_fn(void *user, const void *bytes, size_t size);

MAZE_API maze_output maze_output_defaults(void);
/* Fails, naming the formats that would do, where the format cannot express the maze. */
MAZE_API bool maze_write(const maze_t *maze, const maze_output *output, maze_write_fn *write, void *user);
/* The same, to a stream. */
MAZE_API bool maze_write_file(const maze_t *maze, const maze_output *output, FILE *file);

/* A PDF with a maze a page and then, with `answers`, each again with its solution. The mazes, one or more,
 * share a context. The output's `format` and `solution` are not used; NULL means the defaults. */
MAZE_API bool maze_book_write(const maze_t *const *mazes, size_t count, const maze_output *output,
                              bool answers, maze_write_fn *write, void *user);

#endif
