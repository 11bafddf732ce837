#include "book/page.h"

#include "draw/painter.h"
#include "option/options.h"

#include <stdio.h>

/* On A4. */
enum {
    TITLE_SIZE = 22,
    TITLE_HEIGHT = 36,
    NOTE_SIZE = 11,
    NOTE_HEIGHT = 20,
    HEAD_SIZE = 19,
    RUNNING_HEAD_SIZE = 10,
    HEAD_HEIGHT = 38,
    HEADING_SIZE = 15,
    NUMBER_SIZE = 10,
    FOOTER_HEIGHT = 24,
    SEED_SIZE = 7,
    SEED_HEIGHT = 14,
    BETWEEN_SLOTS = 22,
};

enum { SMALLEST_MAZE_MM = 15 };

static double in_points(struct length length) {
    return length_in_mm(length, 0) / MM_PER_POINT;
}

struct page_design page_design_of(const maze_options *options) {
    static const double a4_width = 595;
    struct point paper = {in_points(options->page.width), in_points(options->page.height)};
    return (struct page_design){
        .paper = options->landscape ? (struct point){paper.y, paper.x} : paper,
        .margin = in_points(options->page_margin),
        .gutter = in_points(options->gutter),
        .type_scale =
            sqrt(MIN(paper.x, paper.y) / a4_width), /* small paper needs legible type all the same */
        .title = options->title && *options->title ? options->title : NULL,
        .note = options->note && *options->note ? options->note : NULL,
        .has_numbers = options->footer != FOOTER_NONE,
        .has_seeds = options->footer == FOOTER_SEED,
    };
}

struct area page_area(const struct page *page) {
    const struct page_design *design = page->design;
    return (struct area){design->margin + (page->number % 2 ? design->gutter : 0), design->margin,
                         design->paper.x - 2 * design->margin - design->gutter,
                         design->paper.y - 2 * design->margin};
}

static double title_height(const struct page_design *design) {
    return ((design->title ? TITLE_HEIGHT : 0) + (design->note ? NOTE_HEIGHT : 0)) * design->type_scale;
}

struct area page_body(const struct page *page) {
    const struct page_design *design = page->design;
    struct area area = page_area(page);
    double above = title_height(design) + (design->has_head ? HEAD_HEIGHT * design->type_scale : 0);
    if (page->note) above += NOTE_HEIGHT * design->type_scale;
    area.top += above;
    area.height -= above + (design->has_numbers ? FOOTER_HEIGHT * design->type_scale : 0);
    return area;
}

/* The longer side of the page gets the larger factor of the count. */
static struct area slot_area(const struct page *page, size_t index, size_t count) {
    struct area body = page_body(page);
    size_t fewer = (size_t)sqrt((double)count), columns = body.width > body.height ? count / fewer : fewer;
    size_t rows = count / columns, row = index / columns;
    double gap = BETWEEN_SLOTS * page->design->type_scale;
    struct point step = {(body.width + gap) / (double)columns, (body.height + gap) / (double)rows};
    return (struct area){body.left + (double)(index % columns) * step.x, body.top + (double)row * step.y,
                         step.x - gap, step.y - gap};
}

static double heading_size(const struct page_design *design, size_t count) {
    return design->has_headings ? HEADING_SIZE * design->type_scale *
                                      (count == 1   ? 1
                                       : count == 2 ? 0.85
                                                    : 0.7)
                                : 0;
}

static struct area room_for_maze(const struct page *page, struct area slot, size_t count) {
    const struct page_design *design = page->design;
    double heading = heading_size(design, count) * 1.6;
    slot.top += heading;
    slot.height -= heading + (design->has_seeds ? SEED_HEIGHT * design->type_scale : 0);
    return slot;
}

static bool has_room(const struct page_design *design, size_t count) {
    const struct page page = {design, .number = 1};
    struct area room = room_for_maze(&page, slot_area(&page, 0, count), count);
    return MIN(room.width, room.height) * MM_PER_POINT >= SMALLEST_MAZE_MM;
}

bool page_check_slots(maze_context *context, const struct page_design *design, const char *param,
                      int32_t count) {
    if (count != 1 && count != 2 && count != 4 && count != 6 && count != 9)
        return context_refuse(context, param, "%s must be 1, 2, 4, 6 or 9, not %d.", param, count);
    if (has_room(design, (size_t)count)) return true;
    if (has_room(design, 1))
        return context_refuse(
            context, param,
            "With %s=%d each maze would be under %d mm across. Put fewer on a page, or make "
            "the page larger.",
            param, count, SMALLEST_MAZE_MM);
    return context_refuse(
        context, design->gutter > 2 * design->margin ? "gutter" : "page_margin",
        "A page of %.0f by %.0f mm is too small for a page_margin of %.4g mm and a gutter of "
        "%.4g mm: they leave a maze under %d mm.",
        design->paper.x * MM_PER_POINT, design->paper.y * MM_PER_POINT, design->margin * MM_PER_POINT,
        design->gutter * MM_PER_POINT, SMALLEST_MAZE_MM);
}

static void print_within(const struct page *page, struct area area, const char *text, double y, double size,
                         bool bold, uint32_t rgb) {
    canvas_color(page->canvas, color_opaque(rgb));
    canvas_text(page->canvas, text,
                (struct text_box){{area.left + area.width / 2, y}, size, area.width, bold});
}

void page_print_line(const struct page *page, const char *text, double y, double size, bool bold,
                     uint32_t rgb) {
    print_within(page, page_area(page), text, y, size * page->design->type_scale, bold, rgb);
}

void page_print_frame(const struct page *page, const char *head, bool opens) {
    const struct page_design *design = page->design;
    struct area area = page_area(page);
    double scale = design->type_scale, head_y = area.top + title_height(design) + HEAD_SIZE * scale * 0.55;
    if (design->title)
        page_print_line(page, design->title, area.top + TITLE_SIZE * scale * 0.55, TITLE_SIZE, true, BLACK);
    if (design->has_head && head)
        page_print_line(page, head, head_y, opens ? HEAD_SIZE : RUNNING_HEAD_SIZE, opens,
                        opens ? BLACK : GREY);
    if (design->note)
        page_print_line(page, design->note, area.top + title_height(design) - NOTE_HEIGHT * scale * 0.75,
                        NOTE_SIZE, false, BLACK);
    if (page->note)
        page_print_line(page, page->note, head_y + (head ? NOTE_HEIGHT * scale * 1.15 : 0), NOTE_SIZE, false,
                        BLACK);
    if (!design->has_numbers) return;
    char number[24];
    snprintf(number, sizeof number, "%zu", page->number);
    page_print_line(page, number, area.top + area.height - NUMBER_SIZE * scale / 2, NUMBER_SIZE, false,
                    BLACK);
}

/* The seed lets a reader make the maze again. */
static void print_seed(const struct page *page, struct area slot, const char *seed, double top) {
    char text[sizeof page->canvas->context->error.detail];
    double scale = page->design->type_scale;
    snprintf(text, sizeof text, "seed %s", seed);
    if (text_is_printable(text))
        print_within(page, slot, text, top + SEED_HEIGHT * scale * 0.7, SEED_SIZE * scale, false, GREY);
}

/* Alone on its page a maze is centred. Among others it keeps close to its heading. */
bool page_print_maze(const struct page *page, const struct view *view, const char *heading, size_t index,
                     size_t count) {
    struct area slot = slot_area(page, index, count), room = room_for_maze(page, slot, count);
    struct frame frame;
    if (!frame_for_view(&frame, view, &(struct point){room.width, room.height})) return false;
    struct point size = point_step((struct point){0, 0}, frame.size, frame.page_scale);
    double top = room.top + (count == 1 ? (room.height - size.y) / 2 : 0),
           type = heading_size(page->design, count);
    if (heading) print_within(page, slot, heading, slot.top + type * 0.55, type, !page->design->title, BLACK);
    if (page->design->has_seeds && view->maze->seed)
        print_seed(page, slot, view->maze->seed, count == 1 ? room.top + room.height : top + size.y);

    cairo_t *cairo = page->canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, room.left + (room.width - size.x) / 2, top);
    cairo_scale(cairo, frame.page_scale, frame.page_scale);
    bool painted = paint_whole(view, &frame, page->canvas);
    cairo_restore(cairo);
    return painted;
}
