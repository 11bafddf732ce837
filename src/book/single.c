/* One maze on one page. */
#include "book/book.h"

#include "book/press.h"

bool page_check(maze_context *context, const maze_options *options) {
    struct page_design design = page_design_of(options);
    return text_check(context, "title", design.title) && text_check(context, "note", design.note) &&
           page_check_slots(context, &design, "per_page", 1);
}

static bool print_page(const struct page *page, const void *view) {
    page_print_frame(page, NULL, false);
    return page_print_maze(page, view, NULL, 0, 1);
}

bool page_write_pdf(struct sink *sink, const struct view *view) {
    struct page_design design = page_design_of(view->options);
    return page_check(sink->context, view->options) &&
           press_pdf(sink, &(struct print_job){&design, design.title, 1, print_page, .user = view});
}
