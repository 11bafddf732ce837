/* Pages for print: one maze, or a book of them with the answers at the back. Sizes are in points. */
#include "draw/draw.h"
#include "draw/painter.h"
#include "option/options.h"

#include <cairo-pdf.h>
#include <stdio.h>

enum {
    PRINT_MARGIN = 42, /* 15 mm, which any printer can reach */
    TITLE_HEIGHT = 32,
    HEADING_HEIGHT = 24,
    FOOTER_HEIGHT = 28,
    SMALL_PRINT = 0x666666,
    FONT_BYTES = 1 << 20, /* for making the subsets */
    PAGE_BYTES = 1 << 10, /* what cairo remembers of a finished page */
};

struct book {
    struct canvas canvas;
    struct point paper;
    const char *title; /* NULL: none */
    size_t pages, charged;
};

static bool book_open(struct book *book, struct sink *sink, const maze_options *options, size_t pages) {
    static const struct point a4 = {595.276, 841.89}, letter = {612, 792};
    *book = (struct book){.paper = options->page == MAZE_PAGE_LETTER ? letter : a4,
                          .title = options->title && *options->title ? options->title : NULL,
                          .charged = FONT_BYTES + pages * PAGE_BYTES};
    if (!context_charge(sink->context, book->charged)) return false;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(canvas_write_to_sink, sink, book->paper.x, book->paper.y);
    book->canvas = canvas_open(sink->context, surface, CANVAS_VECTOR);
    if (!canvas_check(&book->canvas)) return true; /* and book_close reports it */
    /* The date would otherwise be today's, and a seed's bytes would change. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");

    return true;
}

static bool book_close(struct book *book) {
    if (book->title && canvas_check(&book->canvas))
        cairo_pdf_surface_set_metadata(cairo_get_target(book->canvas.cairo), CAIRO_PDF_METADATA_TITLE,
                                       book->title);
    context_refund(book->canvas.context, book->charged);
    return canvas_close(&book->canvas);
}

static void print_line(struct book *book, const char *text, double y, double size, bool bold) {
    canvas_text(&book->canvas, text,
                (struct text_box){{book->paper.x / 2, y}, size, book->paper.x - 2 * PRINT_MARGIN, bold});
}

/* The seed lets a reader make the page again. */
static void print_words(struct book *book, const char *heading, const char *seed) {
    double top = PRINT_MARGIN, foot = book->paper.y - PRINT_MARGIN;
    char text[sizeof book->canvas.context->error.detail];
    canvas_color(&book->canvas, color_opaque(0x000000));
    if (book->title) print_line(book, book->title, top + 10, 20, true);
    if (heading) print_line(book, heading, top + (book->title ? TITLE_HEIGHT : 0) + 8, 14, !book->title);
    snprintf(text, sizeof text, "%zu", ++book->pages);
    print_line(book, text, foot - 4, 10, false);
    if (!seed) return;
    snprintf(text, sizeof text, "seed %s", seed);
    canvas_color(&book->canvas, color_opaque(SMALL_PRINT));
    if (text_is_printable(text)) print_line(book, text, foot - 18, 7, false);
}

static bool print_page(struct book *book, const struct view *view, const char *heading) {
    struct canvas *canvas = &book->canvas;
    double top = PRINT_MARGIN + (book->title ? TITLE_HEIGHT : 0) + (heading ? HEADING_HEIGHT : 0);
    struct point room = {book->paper.x - 2 * PRINT_MARGIN,
                         book->paper.y - PRINT_MARGIN - FOOTER_HEIGHT - top};
    struct frame frame;
    if (!frame_for_view(&frame, view, &room)) return false;
    print_words(book, heading, view->maze->seed);

    double scale = frame.page_scale;
    cairo_save(canvas->cairo);
    cairo_translate(canvas->cairo, (book->paper.x - frame.width * scale) / 2,
                    top + (room.y - frame.height * scale) / 2);
    cairo_scale(canvas->cairo, scale, scale);
    if (!paint_whole(view, &frame, canvas)) return false;
    cairo_restore(canvas->cairo);
    cairo_show_page(canvas->cairo);
    canvas_let_go(canvas);
    return canvas_check(canvas) && context_poll(canvas->context);
}

bool picture_write_pdf(struct sink *sink, const struct view *view) {
    struct book book;
    if (!book_open(&book, sink, view->options, 1)) return false;
    if (!print_page(&book, view, NULL)) book.canvas.failed = true;
    return book_close(&book);
}

static bool print_maze(struct book *book, const maze_t *maze, const maze_options *options, size_t number,
                       bool is_answer) {
    char heading[32];
    snprintf(heading, sizeof heading, "%s %zu", is_answer ? "Answer" : "Maze", number);
    struct view view;
    if (!view_init(&view, maze, options, NULL, options->show | (is_answer ? MAZE_SHOW_SOLUTION : 0), true))
        return false;
    bool printed = print_page(book, &view, heading);
    view_release(&view);

    return printed;
}

bool book_write(struct sink *sink, const maze_t *const *mazes, size_t count, const maze_options *options) {
    for (size_t i = 0; i < count; i++)
        if (maze_context_of(mazes[i]) != sink->context)
            return context_refuse(sink->context, "mazes", "The mazes of a book must share one context.");
    if (count == 0) return context_refuse(sink->context, "count", "A book needs at least one maze.");
    maze_options pages = *options;
    pages.show |= MAZE_SHOW_ITEMS; /* on paper there is no other way to know of them */

    struct book book;
    size_t page_count = options->answers ? 2 * count : count;
    if (!book_open(&book, sink, options, page_count)) return false;
    for (size_t page = 0; page < page_count && !book.canvas.failed; page++)
        if (!print_maze(&book, mazes[page % count], &pages, page % count + 1, page >= count))
            book.canvas.failed = true;
    return book_close(&book) && !sink->failed;
}

bool maze_book_write_with(const maze_t *const *mazes, size_t count, const maze_options *options,
                          maze_write_fn *write, void *user) {
    struct sink sink = {
        .context = count ? maze_context_of(mazes[0]) : options->context, .write = write, .user = user};
    if (!book_write(&sink, mazes, count, options)) sink.failed = true;
    return sink_finish(&sink);
}
