/* An SVG, through cairo. */
#include "draw/draw.h"
#include "draw/painter.h"

#include <cairo-svg.h>

/* cairo numbers surfaces and images from a counter that the whole process shares, so the same drawing would
 * differ from one request to the next. A picture has at most one of each, and the numbers can go. Text is
 * drawn as outlines, so no title can look like one of these names. */
static const char *const counted_names[] = {"id=\"surface", "id=\"image", "\"#image", "id=\"source-",
                                            "\"#source-"};

static void copy_without_counters(struct sink *sink, const char *text, const char *end) {
    const char *found[COUNT_OF(counted_names)] = {0};
    while (text < end) {
        const char *cut = end;
        for (size_t i = 0; i < COUNT_OF(counted_names); i++) {
            size_t length = strlen(counted_names[i]);
            if (!found[i] || found[i] <= text) {
                const char *name = memmem(text, (size_t)(end - text), counted_names[i], length);
                found[i] = name ? name + length : end;
            }
            cut = MIN(cut, found[i]);
        }
        sink_bytes(sink, text, (size_t)(cut - text));
        for (text = cut; text < end && *text >= '0' && *text <= '9';) text++;
    }
}

bool picture_write_svg(struct sink *sink, const struct view *view) {
    struct frame frame;
    if (!frame_for_view(&frame, view, NULL)) return false;
    struct sink draft = sink_in_memory(sink->context);
    double scale = frame.mm_per_unit > 0 ? frame.mm_per_unit : 1;
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        canvas_write_to_sink, &draft, frame.size.x * scale, frame.size.y * scale);
    if (cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        cairo_svg_surface_set_document_unit(surface,
                                            frame.mm_per_unit > 0 ? CAIRO_SVG_UNIT_MM : CAIRO_SVG_UNIT_PX);
    struct canvas canvas = canvas_open(sink->context, surface, CANVAS_VECTOR);
    cairo_scale(canvas.cairo, scale, scale);
    paint_whole(view, &frame, &canvas);
    if (!canvas_close(&canvas) || draft.failed) return false;
    copy_without_counters(sink, draft.data, draft.data + draft.size);
    context_release(sink->context, draft.data);
    return !sink->failed;
}
