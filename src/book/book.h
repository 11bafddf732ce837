/* Mazes on paper: one page, or a book with sections and the answers at the back. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "base/sink.h"
#include "draw/view.h"

struct section {
    const char *title, *note;    /* NULL: none */
    const maze_options *options; /* how its mazes are drawn, and `per_page` */
    const maze_t *const *mazes;
    size_t count;
};

struct book {
    const maze_options *options; /* the title, and those of the pages */
    const struct section *sections;
    size_t section_count;
    bool has_sections; /* of the author's, and not just the one that holds every maze */
};

/* Checks the options of a single page, and that it leaves the maze room. */
bool page_check(maze_context *context, const maze_options *options);
bool page_write_pdf(struct sink *sink, const struct view *view);

/* Checks what can be known before there are mazes, and gives the number of pages; 0 on failure. */
size_t book_measure(maze_context *context, const struct book *book);
/* A PDF, or with `preview` a PNG of that page. The sink is left unfinished. */
bool book_write(struct sink *sink, const struct book *book);
/* Puts the section's number and title before the failure that is recorded. Returns false. */
bool book_blame_section(maze_context *context, size_t index, const char *title);

#endif
