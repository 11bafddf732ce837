/* What pages are printed on: a PDF of them all, or a PNG of one. */
#ifndef BOOK_PRESS_H
#define BOOK_PRESS_H

#include "base/sink.h"
#include "book/page.h"

struct print_job {
    const struct page_design *design;
    const char *title; /* NULL: none */
    size_t page_count;
    bool (*print)(const struct page *page, const void *user);
    /* The name of a page in a reader's list of bookmarks, or NULL. The function may be NULL too. */
    const char *(*bookmark)(size_t number, const void *user);
    const void *user;
};

bool press_pdf(struct sink *sink, const struct print_job *job);
/* Refuses a page that would be over the limit on pixels. */
bool press_check_png(maze_context *context, const struct page_design *design, int32_t dpi);
bool press_png(struct sink *sink, const struct print_job *job, size_t number, int32_t dpi);

#endif
