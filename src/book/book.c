/* Prints each page as the pagination has planned it. */
#include "book/book.h"

#include "book/pagination.h"
#include "book/press.h"
#include "option/options.h"

#include <stdio.h>

enum { COVER_TITLE_SIZE = 40, COVER_NOTE_SIZE = 15, CONTENTS_SIZE = 13 }; /* on A4 */

static size_t count_puzzles(const struct book *book) {
    size_t count = 0;
    for (size_t i = 0; i < book->section_count; i++) count += book->sections[i].count;
    return count;
}

static void print_rule(const struct page *page, struct point from, struct point to, double width,
                       uint32_t rgb) {
    canvas_color(page->canvas, color_opaque(rgb));
    canvas_line_style(page->canvas, width, false);
    canvas_move(page->canvas, from);
    canvas_line(page->canvas, to);
    canvas_stroke(page->canvas);
}

static void print_title_page(const struct page *page, const struct pagination *pagination) {
    struct area area = page_area(page);
    double size = COVER_TITLE_SIZE * page->design->type_scale, y = area.top + area.height * 0.36;
    double middle = area.left + area.width / 2, reach = area.width / 8;
    size_t count = count_puzzles(pagination->book);
    char tally[64];
    snprintf(tally, sizeof tally, "%zu maze%s%s", count, count == 1 ? "" : "s",
             pagination->book->options->answers ? ", with answers" : "");
    page_print_line(page, pagination->title, y, COVER_TITLE_SIZE, true, BLACK);
    print_rule(page, (struct point){middle - reach, y + size * 1.1},
               (struct point){middle + reach, y + size * 1.1}, 1, BLACK);
    page_print_line(page, pagination->note ? pagination->note : tally, y + size * 1.9, COVER_NOTE_SIZE, false,
                    BLACK);
}

/* The title at the left, its page's number at the right, and a row of dots between them. */
static void print_contents_line(const struct page *page, const char *title, size_t number, double y) {
    struct area area = page_area(page);
    double size = CONTENTS_SIZE * page->design->type_scale, left = area.left + area.width / 10,
           right = left + area.width * 0.8;
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", number);
    double words = MIN(text_width(title, false) * size, area.width * 0.65),
           figure = text_width(digits, false) * size;
    canvas_color(page->canvas, color_opaque(BLACK));
    canvas_text(page->canvas, title, (struct text_box){{left + words / 2, y}, size, words, false});
    canvas_text(page->canvas, digits, (struct text_box){{right - figure / 2, y}, size, figure, false});

    struct point from = {right - 2.5 * size, y + size * 0.3}, to = {left + words + size / 2, from.y};
    cairo_set_dash(page->canvas->cairo, (const double[]){0, size * 0.45}, 2, 0);
    if (from.x > to.x) print_rule(page, from, to, size * 0.09, GREY);
    cairo_set_dash(page->canvas->cairo, NULL, 0, 0);
}

static void print_contents(const struct page *page, const struct pagination *pagination,
                           const struct page_plan *plan) {
    double top = page_body(page).top, step = CONTENTS_LINE_HEIGHT * page->design->type_scale;
    for (size_t i = 0, line = 0; i < pagination->count && line < plan->first + plan->count; i++) {
        if (!page_is_listed(&pagination->pages[i])) continue;
        if (line >= plan->first)
            print_contents_line(page, pagination->pages[i].head, i + 1,
                                top + ((double)(line - plan->first) + 0.5) * step);
        line++;
    }
}

/* On paper there is no other way to know of the items, or of which end is which. An answer needs no words. */
static maze_options options_for_paper(const maze_options *section, bool is_answer) {
    maze_options options = *section;
    options.show |= MAZE_SHOW_ITEMS | MAZE_SHOW_ARROWS | (is_answer ? MAZE_SHOW_SOLUTION : 0);
    if (!is_answer) options.show &= ~(unsigned)MAZE_SHOW_ROUTE; /* it would give the picture away */
    if (is_answer) options.start_label = options.finish_label = NULL;
    return options;
}

static bool print_slot(const struct page *page, const struct book *book, const struct page_plan *plan,
                       size_t slot) {
    size_t number = plan->first + slot, within = number;
    const struct section *section = book->sections;
    for (; within >= section->count; section++) within -= section->count;
    bool is_answer = plan->kind == PAGE_ANSWERS;
    maze_options options = options_for_paper(section->options, is_answer);
    char heading[32];
    snprintf(heading, sizeof heading, "%s %zu", is_answer ? "Answer" : "Maze", number + 1);

    struct view view;
    if (view_init(&view, section->mazes[within], &options, NULL, options.show, true)) {
        bool printed = page_print_maze(page, &view, heading, slot, plan->slots);
        view_release(&view);
        if (printed) return true;
    }
    maze_context *context = page->canvas->context;
    return book->has_sections && context->error.status == MAZE_BAD_PARAMETER &&
           book_blame_section(context, (size_t)(section - book->sections), section->title);
}

/* As in any book, left-hand pages run under the book's title and right-hand ones under the section's. */
static const char *head_of(const struct page *page, const struct pagination *pagination,
                           const struct page_plan *plan) {
    if (plan->opens) return plan->head;
    bool takes_title = pagination->title && !page->design->title && (page->number % 2 == 0 || !plan->head);
    return takes_title ? pagination->title : plan->head;
}

static bool print_page(const struct page *blank, const void *user) {
    const struct pagination *pagination = user;
    const struct page_plan *plan = &pagination->pages[blank->number - 1];
    const struct page *page =
        &(struct page){blank->design, blank->canvas, blank->number, plan->opens ? plan->note : NULL};
    if (plan->kind == PAGE_TITLE) print_title_page(page, pagination);
    if (plan->kind == PAGE_TITLE || plan->kind == PAGE_BLANK) return true;
    page_print_frame(page, head_of(page, pagination, plan), plan->opens && plan->head);
    if (plan->kind == PAGE_CONTENTS) print_contents(page, pagination, plan);
    for (size_t slot = 0; plan->kind != PAGE_CONTENTS && slot < plan->count; slot++)
        if (!print_slot(page, pagination->book, plan, slot)) return false;
    return true;
}

static const char *bookmark_of(size_t number, const void *user) {
    const struct page_plan *plan = &((const struct pagination *)user)->pages[number - 1];
    return page_is_listed(plan) ? plan->head : NULL;
}

static bool check_preview(maze_context *context, const struct pagination *pagination) {
    const maze_options *options = pagination->book->options;
    if ((size_t)options->preview > pagination->count)
        return context_refuse(context, "preview", "preview must be a page from 1 to %zu, not %d.",
                              pagination->count, options->preview);
    return !options->preview || press_check_png(context, &pagination->design, options->dpi);
}

size_t book_measure(maze_context *context, const struct book *book) {
    struct pagination pagination;
    bool is_sound = paginate(&pagination, context, book) && check_preview(context, &pagination);
    context_release(context, pagination.pages);
    return is_sound ? pagination.count : 0;
}

bool book_write(struct sink *sink, const struct book *book) {
    const maze_options *options = book->options;
    struct pagination pagination;
    bool written = paginate(&pagination, sink->context, book) && check_preview(sink->context, &pagination);
    struct print_job job = {&pagination.design, pagination.title, pagination.count,
                            print_page,         bookmark_of,      &pagination};
    written = written && (options->preview ? press_png(sink, &job, (size_t)options->preview, options->dpi)
                                           : press_pdf(sink, &job));
    context_release(sink->context, pagination.pages);
    return written;
}

bool maze_book_write_with(const maze_t *const *mazes, size_t count, const maze_options *options,
                          maze_write_fn *write, void *user) {
    if (count == 0) return context_refuse(options->context, "count", "A book needs at least one maze.");
    struct sink sink = {.context = maze_context_of(mazes[0]), .write = write, .user = user};
    for (size_t i = 0; i < count; i++)
        if (maze_context_of(mazes[i]) != sink.context)
            return context_refuse(sink.context, "mazes", "The mazes of a book must share one context.");
    const struct section all = {.options = options, .mazes = mazes, .count = count};
    if (!book_write(&sink, &(struct book){options, &all, 1, false})) sink.failed = true;
    return sink_finish(&sink);
}
