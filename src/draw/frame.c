/* The widths of a picture's lines and the places of its levels, for a given size of cell. */
#include "draw/frame.h"

#include "draw/draw.h"
#include "draw/text.h"
#include "option/option.h"

enum { LEVELS_IN_ONE_ROW = 6 };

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

bool frame_init(struct frame *frame, maze_context *context, const maze_options *options) {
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

void frame_set_layout(struct frame *frame, const struct layout *layout) {
    static const double least_clearance = 0.11; /* what the default wall needs, with an inset */
    frame->shape = layout->size.shape;
    frame->placement.layout = layout;
    frame->levels = layout->size.levels;
    frame->clearance = frame->shape->clearance;
    if (frame->shape->is_uneven && layout->data) {
        double room = layout_usual_room(layout);
        frame->clearance = MIN(frame->clearance, MAX(room, least_clearance));
    }
}

/* One of the shape's proportions, in pixels. Whole pixels would only distort walls that run every way. */
static double usual_length(const struct frame *frame, double fraction) {
    if (!frame->shape->is_patch) return snapped(&frame->placement, fraction);
    return frame->placement.cell * fraction * frame->clearance / frame->shape->clearance;
}

double frame_passage_width(const struct frame *frame) {
    return 2 * frame_room(frame) - (frame->style == MAZE_STYLE_BORE ? 2 * frame->uncut : frame->wall);
}

double frame_given_wall(const struct frame *frame, const maze_options *options) {
    return options->given.wall ? frame_length(frame, options->wall) : 0;
}

/* With a wall or inset given, the bore is what they leave of a doorway, or of a ring's depth. */
static void set_bore(struct frame *frame, const maze_options *options) {
    double cell = frame->placement.cell,
           given = frame_given_wall(frame, options) / 2 + frame_length(frame, options->inset);
    double widest = frame->shape->is_round ? cell / 2 : frame_room(frame);
    frame->bore = given > 0 ? widest - given : usual_length(frame, frame->shape->bore);
    frame->uncut = given > 0 ? given : frame_room(frame) - frame->bore;
}

/* A line is sharp when its two edges lie between pixels, so an odd one is centred on a pixel's middle. */
static void align_with_pixels(struct frame *frame, const maze_options *options) {
    double cell = frame->placement.cell, centered_on = frame->style == MAZE_STYLE_CENTERLINE ? cell : 0;
    double line = frame->style == MAZE_STYLE_BORE ? frame_given_wall(frame, options) : frame->wall;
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

void frame_set_cell(struct frame *frame, const maze_options *options, double cell) {
    frame->placement.cell = cell;
    frame->margin = length_or_usual(frame, options, options->margin, options->given.margin);
    frame->inset =
        options->given.inset ? frame_length(frame, options->inset) : usual_length(frame, frame->shape->inset);
    set_bore(frame, options);
    frame->wall = length_or_usual(frame, options, options->wall, options->given.wall);
    if (frame->page_scale > 0) suit_page(frame, options);
    if (frame->shows_footprint && !options->given.wall) {
        frame->wall = snapped(&frame->placement, MIN(0.2, frame->clearance));
        if (!options->given.margin) frame->margin = MAX(frame->margin, ceil(frame->wall));
    }
    bool shrunk_small = !options->given.cell && cell < ROOMY_CELL;
    if (!options->given.wall && (shrunk_small || frame_passage_width(frame) <= 0)) frame->wall = 1;

    double width = MIN(cell * frame->clearance * 0.5, frame_passage_width(frame) * 0.6);
    if (frame->style == MAZE_STYLE_CENTERLINE)
        width = frame->wall + 2 * MAX(round(MAX(width / 2, cell * MIN(frame->clearance / 2, 0.1))), 1);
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

struct point frame_lay_out(struct frame *frame, const struct point *page) {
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
