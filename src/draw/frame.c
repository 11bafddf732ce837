#include "draw/frame.h"

#include "draw/draw.h"
#include "draw/text.h"
#include "grid/picture.h"
#include "option/option.h"

#include <stdio.h>

enum {
    MOST_TRUE_PIXELS = 1 << 20, /* along a side that is never painted; cairo's coordinates end at 1 << 23 */
    ROOMY_CELL = 8,             /* smaller ones have no labels, and get a thinner wall if they were shrunk */
    LEVELS_IN_ONE_ROW = 6,

    COSTLY_AREA = 1 << 25, /* pixels that are smoothed or in full colour take seconds past this */
};

double frame_length(const struct frame *frame, struct length length) {
    if (!length_is_real(length)) return length.amount;
    double pixels = length_in_mm(length, 0) / frame->mm_per_unit;
    return fabs(pixels - round(pixels)) < 1e-9 ? round(pixels) : pixels;
}

static bool has_real_length(const maze_options *options) {
    FOR_EACH_GIVEN (option, options)
        if (option->type == &type_pixels &&
            length_is_real(*(const struct length *)option_value(options, option)))
            return true;
    return false;
}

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

static bool read_options(struct frame *frame, maze_context *context, const maze_options *options) {
    const char *title = options->title && *options->title ? options->title : NULL;
    bool is_exact = has_real_length(options);
    *frame = (struct frame){
        .placement.is_exact = is_exact,
        .mm_per_unit = is_exact || options->given.dpi ? MM_PER_INCH / options->dpi : 0,
        .is_raster = options->fmt && keyword_equals(entry_of(options->fmt).name, "png"),
        .style = options->style,
        .fg = color_opaque(0x000000),
        .bg = color_opaque(0xFFFFFF),
        .path_color = color_opaque(0xE5383B),
        .colors_holes = options->hole_color,
        .title = title,
    };
    return text_check(context, "title", title) && text_check(context, "start_label", options->start_label) &&
           text_check(context, "finish_label", options->finish_label) &&
           color_parse(context, "hole_color", options->hole_color, &frame->hole_color) &&
           color_parse(context, "fg", options->given.fg ? options->fg : NULL, &frame->fg) &&
           color_parse(context, "bg", options->given.bg ? options->bg : NULL, &frame->bg) &&
           color_parse(context, "path_color", options->path_color, &frame->path_color);
}

/* What the walls leave of the narrowest passage. */
static double passage_width(const struct frame *frame) {
    return 2 * frame_room(frame) - (frame->style == MAZE_STYLE_BORE ? 2 * frame->uncut : frame->wall);
}

static double given_wall(const struct frame *frame, const maze_options *options) {
    return options->given.wall ? frame_length(frame, options->wall) : 0;
}

/* With a wall or inset given, the bore is what they leave of a doorway, or of a ring's depth. */
static void set_bore(struct frame *frame, const maze_options *options) {
    double cell = frame->placement.cell,
           given = given_wall(frame, options) / 2 + frame_length(frame, options->inset);
    double widest = frame->shape->is_round ? cell / 2 : frame_room(frame);
    frame->bore = given > 0 ? widest - given : snapped(&frame->placement, frame->shape->bore);
    frame->uncut = given > 0 ? given : frame_room(frame) - frame->bore;
}

/* A line is sharp when its two edges lie between pixels, so an odd one is centred on a pixel's middle. */
static void align_with_pixels(struct frame *frame, const maze_options *options) {
    double cell = frame->placement.cell, centered_on = frame->style == MAZE_STYLE_CENTERLINE ? cell : 0;
    double line = frame->style == MAZE_STYLE_BORE ? given_wall(frame, options) : frame->wall;
    double shift = fmod(line + centered_on, 2) / 2;
    frame->placement.origin = (struct point){frame->margin + shift, frame->margin + shift};
    if (!frame->shape->is_square) return;
    double odd = fmod(cell + 2 * shift, 2);
    frame->path_width = MAX(2 * floor((frame->path_width - odd) / 2) + odd, 2 - odd);
}

/* At a true size, what is not given keeps the proportion to the cell that it has in the default picture. */
static double length_or_usual(const struct frame *frame, const maze_options *options, struct length length,
                              bool is_given) {
    if (is_given || !frame->placement.is_exact || (frame->page_scale > 0 && !length_is_real(options->cell)))
        return frame_length(frame, length);
    return length.amount * frame->placement.cell / default_options.cell.amount;
}

/* A cell may be any size on a page, but a thick wall only wastes ink there, and a wide margin paper. */
static void suit_page(struct frame *frame, const maze_options *options) {
    static const double widest_margin_mm = 1.5, least_wall_mm = 0.35, cells_to_a_wall = 28;
    if (!options->given.margin) frame->margin = MIN(frame->margin, widest_margin_mm / frame->mm_per_unit);
    if (!options->given.wall && !options->given.cell)
        frame->wall =
            MIN(frame->wall, least_wall_mm / frame->mm_per_unit + frame->placement.cell / cells_to_a_wall);
    if (!options->given.margin) frame->margin = MAX(frame->margin, frame->wall / 2);
}

static void set_cell(struct frame *frame, const maze_options *options, double cell) {
    frame->placement.cell = cell;
    frame->margin = length_or_usual(frame, options, options->margin, options->given.margin);
    frame->inset = options->given.inset ? frame_length(frame, options->inset)
                                        : snapped(&frame->placement, frame->shape->inset);
    set_bore(frame, options);
    frame->wall = length_or_usual(frame, options, options->wall, options->given.wall);
    if (frame->page_scale > 0) suit_page(frame, options);
    if (frame->shows_footprint && !options->given.wall) {
        frame->wall = snapped(&frame->placement, MIN(0.2, frame->shape->clearance));
        if (!options->given.margin) frame->margin = MAX(frame->margin, ceil(frame->wall));
    }
    bool shrunk_small = !options->given.cell && cell < ROOMY_CELL;
    if (!options->given.wall && (shrunk_small || passage_width(frame) <= 0)) frame->wall = 1;

    double width = MIN(cell * frame->shape->clearance * 0.5, passage_width(frame) * 0.6);
    if (frame->style == MAZE_STYLE_CENTERLINE)
        width = frame->wall + 2 * MAX(round(MAX(width / 2, cell / 10.0)), 1);
    else if (frame->page_scale > 0 && !options->given.wall)
        width = MIN(width, 2.5 * frame->wall);
    frame->path_width = MAX(width, 1);
    frame->placement.origin = (struct point){frame->margin, frame->margin};
    if (!frame->placement.is_exact) align_with_pixels(frame, options);
    frame->placement.origin.x += frame_sign_room(frame, frame->signs.beside);
    frame->placement.origin.y += frame_sign_room(frame, frame->signs.above);
}

/* What lies round a level's cells: its signs and its label. */
static struct point surround(const struct frame *frame) {
    const struct signs *signs = &frame->signs;
    return (struct point){2 * frame_sign_room(frame, signs->beside),
                          frame_sign_room(frame, signs->above) + frame_sign_room(frame, signs->below) +
                              frame->label_height};
}

static struct point size_with_columns(const struct frame *frame, uint32_t columns) {
    uint32_t rows = (frame->levels + columns - 1) / columns;
    struct point size = {(columns - 1) * frame->step.x + frame->extent.x,
                         (rows - 1) * frame->step.y + frame->extent.y};
    if (!frame->placement.is_exact) size = (struct point){ceil(size.x - 1e-6), ceil(size.y - 1e-6)};
    size = point_step(size, surround(frame), 1);
    return (struct point){size.x + 2 * frame->margin, size.y + frame->legend_height + 2 * frame->margin};
}

/* A few levels lie in one row. More, or any on a page, fill rows so as to suit the room. */
static uint32_t choose_columns(const struct frame *frame, const struct point *page) {
    if (!page && frame->levels <= LEVELS_IN_ONE_ROW) return frame->levels;
    struct point room = page ? *page : (struct point){1, 1};
    double ideal = sqrt(frame->levels * frame->step.y / frame->step.x * room.x / room.y);
    uint32_t fewer = (uint32_t)MAX(1, MIN(ideal, frame->levels)), more = MIN(fewer + 1, frame->levels);
    struct point a = size_with_columns(frame, fewer), b = size_with_columns(frame, more);
    return MAX(a.x / room.x, a.y / room.y) < MAX(b.x / room.x, b.y / room.y) ? fewer : more;
}

static double label_height(const struct frame *frame) {
    enum { POINTS_ON_A_PAGE = 17 };
    double cell = frame->placement.cell;
    if (frame->levels == 1 || cell < ROOMY_CELL) return 0;
    double line = frame->page_scale > 0 ? MIN(POINTS_ON_A_PAGE / frame->page_scale, frame->extent.y / 5)
                                        : MAX(cell, 16);
    return line + ceil(frame->wall / 2);
}

static struct point lay_out(struct frame *frame, const struct point *page) {
    double cell = frame->placement.cell;
    frame->extent = placement_extent(&frame->placement);
    frame->label_height = label_height(frame);
    frame->legend_height = signs_have_legend(&frame->signs) ? ceil(1.3 * frame->signs.size * cell) : 0;
    struct point gap = point_step(surround(frame), (struct point){1, 1}, ceil(1.5 * cell));
    frame->step = (struct point){ceil(frame->extent.x) + gap.x, ceil(frame->extent.y) + gap.y};
    frame->columns = choose_columns(frame, page);
    struct point size = size_with_columns(frame, frame->columns);
    double least_caption = frame->placement.is_exact ? round(MAX(1.4 * cell, 5 / frame->mm_per_unit)) : 28;
    frame->caption_height = frame->title && !page ? MAX(least_caption, round(MIN(size.x, size.y) / 14)) : 0;
    return (struct point){size.x, size.y + frame->caption_height};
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
        set_cell(frame, options, cell);
        if (passage_width(frame) <= 0) return 0;
        if (take_size(frame, context, lay_out(frame, NULL))) return cell;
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
    if (fit_cell(&smaller, context, options, cell)) *frame = smaller;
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
        quote(frame, 2 * (inset ? frame->shape->clearance * frame->placement.cell : frame_room(frame))).text,
        inset ? "them" : "it");
}

/* The frame is one that fits, with the default wall and inset. */
static bool refuse_bulk(const struct frame *frame, maze_context *context, const maze_options *options) {
    bool inset = uses_given_inset(frame, options) &&
                 2 * frame_length(frame, options->inset) > given_wall(frame, options);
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
    if (!read_options(frame, context, options)) return false;
    const struct grid_size *size = &layout->size;
    frame->shape = size->shape;
    frame->placement.layout = layout;
    frame->levels = size->levels;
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
    set_cell(frame, options, wanted);
    if (passage_width(frame) <= 0) return refuse_thickness(frame, context, options);
    struct point pixels = lay_out(frame, NULL);
    double fitted = fit_cell(frame, context, options, wanted);
    if (fitted && !given) spare_time(frame, context, options);
    if (fitted && (fitted == wanted || !given)) return true;

    uint32_t limit = pixel_limit(frame, context);
    if (fitted && frame->placement.is_exact)
        return context_fail(context, MAZE_OVER_LIMIT, "cell",
                            "At dpi=%d the picture would be %.0f by %.0f px, and the limit is %u px a side. "
                            "Lower dpi, or keep cell under %s.",
                            options->dpi, pixels.x, pixels.y, limit, quote(frame, fitted).text);
    if (fitted)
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
    if (fit_cell(frame, context, &thin, wanted)) return refuse_bulk(frame, context, options);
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
    set_cell(frame, options, cell);
    frame->size = lay_out(frame, &room);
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
    return passage_width(frame) > 0 || refuse_thickness(frame, context, options);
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
    if (!read_options(frame, grid->context, view->options)) return false;
    double cell =
        picture->passage > 0
            ? picture->passage
            : MIN((double)(picture->column_edges[grid->width] - picture->column_edges[0]) / grid->width,
                  (double)(picture->row_edges[grid->height] - picture->row_edges[0]) / grid->height);
    frame->source = *grid->layout;
    frame->source.size.shape = frame->shape = &source_tiles;
    frame->source.data = view->maze->picture;
    frame->placement = (struct placement){.layout = &frame->source, .cell = cell};
    frame->style = MAZE_STYLE_LINES;
    if (!view->options->given.dpi) frame->mm_per_unit = 0;
    frame->path_width = picture->passage > 0 ? MAX(MIN(cell * 0.35, 2 + cell / 7), 1)
                        : cell < 3           ? floor(cell)
                                             : round(cell * 0.4);
    frame->levels = 1;
    struct point size = lay_out(frame, page);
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

struct placement frame_placement(const struct frame *frame, uint32_t z) {
    uint32_t column = z % frame->columns, row = z / frame->columns;
    struct placement placement = frame->placement;
    placement.origin.x += column * frame->step.x;
    placement.origin.y += row * frame->step.y;
    return placement;
}

void frame_outline(const struct frame *frame, maze_position at, struct outline *outline) {
    struct placement placement = frame_placement(frame, (uint32_t)at.z);
    placement_outline(&placement, (uint32_t)at.x, (uint32_t)at.y, outline);
}
