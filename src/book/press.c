#include "book/press.h"

#include "draw/encoder.h"
#include "option/values.h"

#include <cairo-pdf.h>
#include <stdio.h>

enum {
    FONT_BYTES = 1 << 20, /* for making the subsets */
    PAGE_BYTES = 1 << 10, /* what cairo remembers of a finished page */
    POINTS_PER_INCH = 72,
};

static bool print_pdf_page(struct canvas *canvas, const struct print_job *job, size_t number) {
    if (!job->print(&(struct page){job->design, canvas, number, NULL}, job->user)) return false;
    cairo_show_page(canvas->cairo);
    canvas_let_go(canvas);
    return canvas_check(canvas) && context_poll(canvas->context);
}

static void describe_pdf(cairo_surface_t *surface, const struct print_job *job) {
    if (job->title) cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, job->title);
    for (size_t number = 1; job->bookmark && number <= job->page_count; number++) {
        const char *name = job->bookmark(number, job->user);
        char target[32];
        snprintf(target, sizeof target, "page=%zu", number);
        if (name) cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, name, target, 0);
    }
}

bool press_pdf(struct sink *sink, const struct print_job *job) {
    size_t charged = FONT_BYTES + job->page_count * PAGE_BYTES;
    if (!context_charge(sink->context, charged)) return false;
    struct point paper = job->design->paper;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(canvas_write_to_sink, sink, paper.x, paper.y);
    struct canvas canvas = canvas_open(sink->context, surface, CANVAS_VECTOR);
    if (canvas_check(&canvas)) {
        /* The date would otherwise be today's, and a seed's bytes would change. */
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazed");
    }
    for (size_t number = 1; number <= job->page_count && !canvas.failed; number++)
        if (!print_pdf_page(&canvas, job, number)) canvas.failed = true;
    if (canvas_check(&canvas)) describe_pdf(surface, job);
    context_refund(sink->context, charged);
    return canvas_close(&canvas) && !sink->failed;
}

static struct point pixels_of(const struct page_design *design, int32_t dpi) {
    return (struct point){round(design->paper.x * dpi / POINTS_PER_INCH),
                          round(design->paper.y * dpi / POINTS_PER_INCH)};
}

bool press_check_png(maze_context *context, const struct page_design *design, int32_t dpi) {
    struct point size = pixels_of(design, dpi);
    uint32_t limit = MIN(context->options.max_pixels, MOST_PIXELS);
    return MAX(size.x, size.y) <= limit ||
           context_fail(context, MAZE_OVER_LIMIT, "dpi",
                        "At dpi=%d the page would be %.0f by %.0f px, and the limit is %u px a side.", dpi,
                        size.x, size.y, limit);
}

struct bitmap {
    uint32_t *pixels, width;
    uint8_t *row;
};

static const uint8_t *row_of(void *user, uint32_t y) {
    const struct bitmap *bitmap = user;
    pack_rgb(bitmap->row, bitmap->pixels + (size_t)y * bitmap->width, bitmap->width);
    return bitmap->row;
}

bool press_png(struct sink *sink, const struct print_job *job, size_t number, int32_t dpi) {
    maze_context *context = sink->context;
    struct point size = pixels_of(job->design, dpi);
    uint32_t width = (uint32_t)size.x, height = (uint32_t)size.y;
    struct bitmap bitmap = {context_alloc(context, (size_t)width * height, sizeof *bitmap.pixels), width,
                            context_alloc(context, width, sizeof *bitmap.pixels)};
    if (!bitmap.pixels || !bitmap.row) return false;
    memset(bitmap.pixels, 0xFF, (size_t)width * height * sizeof *bitmap.pixels);
    struct canvas canvas =
        canvas_open(context,
                    cairo_image_surface_create_for_data((uint8_t *)bitmap.pixels, CAIRO_FORMAT_RGB24,
                                                        (int)width, (int)height, (int)width * 4),
                    CANVAS_PIXELS);
    cairo_scale(canvas.cairo, (double)dpi / POINTS_PER_INCH, (double)dpi / POINTS_PER_INCH);
    if (!job->print(&(struct page){job->design, &canvas, number, NULL}, job->user)) canvas.failed = true;
    struct png_plan plan = {.width = width,
                            .height = height,
                            .layout = PIXELS_RGB,
                            .depth = 8,
                            .texture = TEXTURE_SPARSE,
                            .row = row_of,
                            .user = &bitmap,
                            .pixels_per_metre = (uint32_t)round(dpi * 1000 / MM_PER_INCH)};
    bool written = canvas_close(&canvas) && encode_png(sink, &plan);
    context_release(context, bitmap.pixels);
    context_release(context, bitmap.row);
    return written;
}
