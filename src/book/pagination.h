/* What goes on each page of a book. The order is the title, the contents, each section from a new page, and
 * then the answers, which run on from one section to the next. */
#ifndef BOOK_PAGINATION_H
#define BOOK_PAGINATION_H

#include "book/book.h"
#include "book/page.h"

enum page_kind { PAGE_TITLE, PAGE_BLANK, PAGE_CONTENTS, PAGE_PUZZLES, PAGE_ANSWERS };

struct page_plan {
    enum page_kind kind;
    size_t first, count, slots; /* puzzles, numbered from 0 through the book; or lines of the contents */
    const char *head, *note;    /* NULL: none */
    bool opens;                 /* it is the first of its section, of the contents or of the answers */
};

struct pagination {
    const struct book *book;
    struct page_design design;
    const char *title, *note; /* NULL: none */
    struct page_plan *pages;
    size_t count, capacity;
};

enum { CONTENTS_LINE_HEIGHT = 28 }; /* on A4 */

/* Checks the book too, but does not look at its mazes. The caller releases `pages`. */
bool paginate(struct pagination *pagination, maze_context *context, const struct book *book);

/* Whether the page has a line in the contents. */
static inline bool page_is_listed(const struct page_plan *plan) {
    return plan->opens && plan->head && plan->kind != PAGE_CONTENTS;
}

#endif
