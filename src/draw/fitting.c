/* Choosing a picture's scale, so that it fits the limit on pixels or a page, or saying why it cannot. */
#include "draw/frame.h"

#include "grid/picture.h"
#include "option/options.h"

#include <stdio.h>

enum {
    MOST_TRUE_PIXELS = 1 << 20, /* along a side that is never painted; cairo's coordinates end at 1 << 23 */
    COSTLY_AREA = 1 << 25,      /* pixels that are smoothed or in full colour take seconds past this */
};

struct quote {
    char text[32];
};

/* A length for a message, in the kind of unit that the caller used. */
static struct quote quote(const struct frame *frame, double pixels) {
    struct quote quote;
    if (frame->placement.is_exact)
        snprintf(quote.text, sizeof quote.text, "%.4g mm", pixels * frame->mm_per_unit);
    else
        snprintf(quote.text, sizeof quote.text, "%g px", pixels);
    return quote;
}

/* Lines at a true size are as cheap at any `dpi`, so only a PNG is then held to the limit on pixels. */
static uint32_t pixel_limit(const struct frame *frame, const maze_context *context) {
    return frame->placement.is_exact && !frame->is_raster ? MOST_TRUE_PIXELS
                                                          : MIN(context->options.max_pixels, MOST_PIXELS);
}

static bool take_size(struct frame *frame, const maze_context *context, struct point size) {
    if (MAX(size.x, size.y) > pixel_limit(frame, context)) return false;
    frame->size = size;
    frame->width = (uint32_t)MAX(round(size.x), 1);
    frame->height = (uint32_t)MAX(round(size.y), 1);
    return true;
}

/* The largest cell up to `cell` that leaves room for passages and fits the limit; 0 if there is none. */
static double fit_cell(struct frame *frame, const maze_context *context, const maze_options *options,
                       double cell) {
    cell = MIN(cell, pixel_limit(frame, context));
    while (cell >= SMALLEST_CELL) {
        frame_set_cell(frame, options, cell);
        if (frame_passage_width(frame) <= 0) return 0;
        if (take_size(frame, context, frame_lay_out(frame, NULL))) return cell;
        cell = ceil(cell) - 1;
    }
    return 0;
}

/* Shrinks a huge picture whose pixels are costly to paint, but keeps its cells large enough to read. */
static void spare_time(struct frame *frame, const maze_context *context, const maze_options *options) {
    bool costly = options->show & ~(unsigned)(MAZE_SHOW_SOLUTION | MAZE_SHOW_ARROWS) ||
                  frame->style == MAZE_STYLE_BORE || frame->shape->is_round;
    double excess = (double)frame->width * frame->height / COSTLY_AREA;
    if (!costly || excess <= 1 || frame->placement.is_exact) return;
    struct frame smaller = *frame;
    int32_t cell = (int32_t)MAX(frame->placement.cell / sqrt(excess), MIN(frame->placement.cell, ROOMY_CELL));
    if (fit_cell(&smaller, context, options, cell) > 0) *frame = smaller;
}

static bool uses_given_inset(const struct frame *frame, const maze_options *options) {
    return options->given.inset && (frame->style == MAZE_STYLE_INSET || frame->style == MAZE_STYLE_BORE);
}

static bool refuse_thickness(const struct frame *frame, maze_context *context, const maze_options *options) {
    bool inset = uses_given_inset(frame, options);
    return context_refuse(
        context,
        inset                  ? "inset"
        : !options->given.wall ? "cell"
                               : "wall",
        "No passage would be left open in a %s cell of %s: wall%s must be under %s. "
        "Make %s smaller, or cell larger.",
        frame->shape->name, quote(frame, frame->placement.cell).text, inset ? " plus twice inset" : "",
        quote(frame, 2 * (inset ? frame->clearance * frame->placement.cell : frame_room(frame))).text,
        inset ? "them" : "it");
}

/* The frame is one that fits, with the default wall and inset. */
static bool refuse_bulk(const struct frame *frame, maze_context *context, const maze_options *options) {
    bool inset = uses_given_inset(frame, options) &&
                 2 * frame_length(frame, options->inset) > frame_given_wall(frame, options);
    struct length length = inset ? options->inset : options->wall;
    const char *param = inset ? "inset" : "wall";
    return context_fail(context, MAZE_OVER_LIMIT, param,
                        "To fit the limit of %u px a side the cells must shrink to %s, and then %s=%g%s "
                        "leaves no passage open. Make it smaller, or leave it out.",
                        pixel_limit(frame, context), quote(frame, frame->placement.cell).text, param,
                        length.amount, length_unit_name(length));
}

static bool begin_frame(struct frame *frame, maze_context *context, const struct layout *layout, bool woven,
                        const maze_options *options) {
    if (!frame_init(frame, context, options)) return false;
    frame_set_layout(frame, layout);
    frame->shows_footprint = frame->style == MAZE_STYLE_OUTLINE;
    if (frame->shows_footprint) frame->style = MAZE_STYLE_LINES;
    if (!frame->style) frame->style = woven || options->given.inset ? MAZE_STYLE_INSET : MAZE_STYLE_LINES;
    return true;
}

static bool fit_limit(struct frame *frame, maze_context *context, const maze_options *options) {
    bool given = options->given.cell;
    double wanted =
        frame_length(frame, given || !frame->placement.is_exact ? options->cell
                                                                : (struct length)MILLIMETRES(USUAL_CELL_MM));
    if (wanted < SMALLEST_CELL)
        return context_refuse(context, "cell",
                              "A cell of %s is under %d pixels at dpi=%d. Make either larger.",
                              quote(frame, wanted).text, SMALLEST_CELL, options->dpi);
    frame_set_cell(frame, options, wanted);
    if (frame_passage_width(frame) <= 0) return refuse_thickness(frame, context, options);
    struct point pixels = frame_lay_out(frame, NULL);
    double fitted = fit_cell(frame, context, options, wanted);
    if (fitted > 0 && !given) spare_time(frame, context, options);
    if (fitted > 0 && (fitted == wanted || !given)) return true;

    uint32_t limit = pixel_limit(frame, context);
    if (fitted > 0 && frame->placement.is_exact)
        return context_fail(context, MAZE_OVER_LIMIT, "cell",
                            "At dpi=%d the picture would be %.0f by %.0f px, and the limit is %u px a side. "
                            "Lower dpi, or keep cell under %s.",
                            options->dpi, pixels.x, pixels.y, limit, quote(frame, fitted).text);
    if (fitted > 0)
        return context_fail(
            context, MAZE_OVER_LIMIT, "cell",
            "The picture would be %.0f by %.0f px, and the limit is %u px a side. cell=%.0f would fit.",
            pixels.x, pixels.y, limit, fitted);
    if (2 * frame->margin > limit / 2.0)
        return context_fail(context, MAZE_OVER_LIMIT, "margin",
                            "A margin of %s leaves the maze no room within the limit of %u px a side.",
                            quote(frame, frame->margin).text, limit);
    maze_options thin = *options;
    thin.wall = default_options.wall;
    thin.inset = default_options.inset;
    thin.given.wall = thin.given.inset = false;
    if (fit_cell(frame, context, &thin, wanted) > 0) return refuse_bulk(frame, context, options);
    const char *param = layout_size_param(&frame->placement.layout->size, pixels.x >= pixels.y);
    return context_fail(
        context, MAZE_OVER_LIMIT, param,
        "The picture would pass the limit of %u px a side even with the smallest cells that its "
        "walls allow. Ask for a smaller maze, or for a format that is not a picture.",
        limit);
}

static bool fits_page_at(struct frame *frame, const maze_options *options, struct point room, double cell,
                         double scale) {
    frame->page_scale = scale;
    frame->mm_per_unit = scale * MM_PER_POINT;
    frame_set_cell(frame, options, cell);
    frame->size = frame_lay_out(frame, &room);
    frame->width = (uint32_t)MIN(ceil(frame->size.x), UINT32_MAX);
    frame->height = (uint32_t)MIN(ceil(frame->size.y), UINT32_MAX);
    return frame->size.x * scale <= room.x + 1e-6 && frame->size.y * scale <= room.y + 1e-6;
}

/* Lengths that have a unit do not grow with the scale, so the largest scale that fits is found by halving. */
static bool fill_page(struct frame *frame, maze_context *context, const maze_options *options,
                      struct point room) {
    enum { HALVINGS = 24, CELLS_IN_THE_ROOM = 1 << 20 };
    double cell = options->cell.amount, high = 2 * MAX(room.x, room.y) / cell, low = high / CELLS_IN_THE_ROOM;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = sqrt(low * high);
        *(fits_page_at(frame, options, room, cell, middle) ? &low : &high) = middle;
    }
    return fits_page_at(frame, options, room, cell, low) ||
           context_refuse(context, "margin", "The margin leaves the maze no room on the page.");
}

static bool fit_page(struct frame *frame, maze_context *context, const maze_options *options,
                     struct point room) {
    double mm = MM_PER_INCH / options->dpi;
    frame->placement.is_exact = true;
    frame->is_raster = false;
    frame->mm_per_unit = mm;
    if (!options->given.cell || !(length_is_real(options->cell) || options->given.dpi)) {
        if (!fill_page(frame, context, options, room)) return false;
    } else if (!fits_page_at(frame, options, room, frame_length(frame, options->cell), mm / MM_PER_POINT)) {
        return context_refuse(
            context, "cell",
            "At its true size the maze is %.0f by %.0f mm, and the page has room for %.0f by %.0f mm. "
            "Make cell smaller or page larger, or leave cell out to fill the page.",
            frame->size.x * mm, frame->size.y * mm, room.x * MM_PER_POINT, room.y * MM_PER_POINT);
    }
    return frame_passage_width(frame) > 0 || refuse_thickness(frame, context, options);
}

static bool fit(struct frame *frame, maze_context *context, const maze_options *options,
                const struct point *page) {
    return page ? fit_page(frame, context, options, *page) : fit_limit(frame, context, options);
}

bool frame_for_layout(struct frame *frame, maze_context *context, const struct layout *layout, bool woven,
                      const maze_options *options, const struct point *page) {
    return begin_frame(frame, context, layout, woven, options) && fit(frame, context, options, page);
}

/* An arrow's length, in cells. It must be seen on a large maze, and be alike on all of a book's pages. */
static double sign_size(const struct frame *frame, const struct point *page) {
    double cell = frame->placement.cell;
    if (page) return MIN(sqrt(MIN(page->x, page->y)), 30) / (cell * frame->page_scale);
    return MAX(0.95, MAX(frame->extent.x, frame->extent.y) / cell / 24);
}

/* The original sets every size, so only the colours and the title are left to choose. */
static bool frame_for_source(struct frame *frame, const struct view *view, const struct point *page) {
    const struct grid *grid = view->grid;
    const struct source_picture *picture = view->maze->picture;
    if (!frame_init(frame, grid->context, view->options)) return false;
    double cell =
        picture->passage > 0
            ? picture->passage
            : MIN((double)(picture->column_edges[grid->width] - picture->column_edges[0]) / grid->width,
                  (double)(picture->row_edges[grid->height] - picture->row_edges[0]) / grid->height);
    frame->source = *grid->layout;
    frame->source.size.shape = &source_tiles;
    frame->source.data = view->maze->picture;
    frame->placement = (struct placement){.cell = cell};
    frame_set_layout(frame, &frame->source);
    frame->style = MAZE_STYLE_LINES;
    if (!view->options->given.dpi) frame->mm_per_unit = 0;
    frame->path_width = picture->passage > 0 ? MAX(MIN(cell * 0.35, 2 + cell / 7), 1)
                        : cell < 3           ? floor(cell)
                                             : round(cell * 0.4);
    frame->levels = 1;
    struct point size = frame_lay_out(frame, page);
    if (page) frame->page_scale = MIN(page->x / size.x, page->y / size.y);
    return take_size(frame, grid->context, size) ||
           context_fail(grid->context, MAZE_OVER_LIMIT, "fmt",
                        "The original is %u by %u px, and a picture can be %u px a side, its title included.",
                        picture->bitmap.width, picture->bitmap.height, pixel_limit(frame, grid->context));
}

bool frame_for_view(struct frame *frame, const struct view *view, const struct point *page) {
    const struct grid *grid = view->grid;
    if (view->maze->picture) return frame_for_source(frame, view, page);
    if (!frame_for_layout(frame, grid->context, grid->layout, grid->woven, view->options, page)) return false;
    /* On a surface nobody could guess where a passage over a seam comes back. */
    bool needs_signs = size_is_surface(&grid->layout->size) && view->with_openings;
    if (!needs_signs && !signs_are_wanted(view->options)) return true;
    return signs_place(&frame->signs, view, sign_size(frame, page), page != NULL) &&
           fit(frame, grid->context, view->options, page);
}
