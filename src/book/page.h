/* The parts of a page, in points.
 *
 *     +--------------------+
 *     | :      title       |    and its note, where every page bears them
 *     | :       head       |    a section's title, and its note
 *     | : heading  heading |
 *     | :  [maze]   [maze] |    slots, each with a heading, a maze, and perhaps its seed
 *     | :      footer      |
 *     +--------------------+
 *       ^ the gutter of an odd page */
#ifndef BOOK_PAGE_H
#define BOOK_PAGE_H

#include "draw/canvas.h"
#include "draw/view.h"

enum { BLACK = 0x000000, GREY = 0x666666 };

struct area {
    double left, top, width, height;
};

/* What all the pages of a document share. */
struct page_design {
    struct point paper;
    double margin, gutter;
    double type_scale;        /* of A4's sizes of type */
    const char *title, *note; /* NULL: none */
    bool has_head, has_headings, has_numbers, has_seeds;
};

struct page {
    const struct page_design *design;
    struct canvas *canvas;
    size_t number;    /* from 1 */
    const char *note; /* of the section that opens here; NULL: none */
};

struct page_design page_design_of(const maze_options *options);
/* Refuses a count that cannot be set in rows, or that leaves the mazes no room. */
bool page_check_slots(maze_context *context, const struct page_design *design, const char *param,
                      int32_t count);

/* Within the margins and the gutter. */
struct area page_area(const struct page *page);
/* The same, less the title, the head and the footer. */
struct area page_body(const struct page *page);

/* A centred line, whose middle is at `y`. `size` is what it would be on A4. */
void page_print_line(const struct page *page, const char *text, double y, double size, bool bold,
                     uint32_t rgb);
/* The title, the head and the page's number. A head that `opens` a section is large. It may
 * be NULL. */
void page_print_frame(const struct page *page, const char *head, bool opens);
/* Slot number `index` of `count`. */
bool page_print_maze(const struct page *page, const struct view *view, const char *heading, size_t index,
                     size_t count);

#endif
