/* /book. Each section is planned as a series of its own, and a book without sections has just one. */
#include "api/call.h"

#include "book/book.h"
#include "draw/draw.h"

enum { NS_PER_PAGE = 300000, NS_PER_PREVIEW_PIXEL = 30, PREVIEW_SQUARE_INCHES = 100 };

struct book_call {
    struct book book;
    struct section *sections;
    struct api_call *parts; /* for each section, a call that is like the whole but for its options */
    size_t page_count;
};

/* Two sections of one recipe must differ. The first keeps the book's seed, as a book without
 * sections does. */
static bool seed_section(maze_options *section, const char *book_seed, size_t index) {
    if (section->seed) return true;
    if (index > 0)
        return options_pick_seed(section, random_mix(random_hash(book_seed, strlen(book_seed)) + index) | 1);
    OPTION_SET(section, seed, book_seed);
    return true;
}

/* Without sections, the title and the note are the book's. */
static const char *own_text(const struct api_call *call, const char *text) {
    return call->sections && text && *text ? text : NULL;
}

static bool plan_section(struct api_call *call, size_t index) {
    struct api_call *part = &call->book->parts[index];
    *part = *call;
    if (call->sections) part->options = &call->sections[index].options;
    part->arguments.sections.size = 0;
    part->cost = (struct cost){0};
    part->format = &format_pdf;
    OPTION_SET(part->options, fmt, call->format);
    const char *title = own_text(call, part->options->title), *note = own_text(call, part->options->note);
    if (!seed_section(part->options, call->options->seed, index) || !plan_recipe(part) || !series_plan(part))
        return call->sections && book_blame_section(call->context, index, title);
    call->book->sections[index] =
        (struct section){title, note, part->options, .count = (size_t)part->options->count};
    return true;
}

/* Every maze is held until the last answer is printed, so the limits are on the whole book. */
static bool check_limits(struct api_call *call, size_t section_count) {
    const struct book_call *plan = call->book;
    size_t mazes = 0;
    double cells = 0;
    call->cost = (struct cost){0};
    for (size_t i = 0; i < section_count; i++) {
        mazes += plan->sections[i].count;
        cells += plan->parts[i].series_cells;
        cost_add(&call->cost, &plan->parts[i].cost, 1);
    }
    if (mazes > call->settings.max_batch)
        return context_fail(call->context, MAZE_OVER_LIMIT, "sections",
                            "The first %zu sections have %zu mazes in all, and a book may have at most %u.",
                            section_count, mazes, call->settings.max_batch);
    if (cells > call->context->options.max_cells)
        return context_fail(call->context, MAZE_OVER_LIMIT, "sections",
                            "The first %zu sections have %.0f cells in all, and the limit is %u.",
                            section_count, cells, call->context->options.max_cells);
    return cost_check(call->context, &call->cost);
}

bool book_plan(struct api_call *call) {
    maze_context *context = call->context;
    if (!sections_take(call)) return false;
    size_t count = call->sections ? call->section_count : 1;
    struct book_call *plan = call->book = context_alloc(context, 1, sizeof *plan);
    if (!plan) return false;
    plan->sections = context_alloc(context, count, sizeof *plan->sections);
    plan->parts = context_alloc(context, count, sizeof *plan->parts);
    plan->book = (struct book){call->options, plan->sections, count, call->sections};
    if (!plan->sections || !plan->parts || !page_check(context, call->options) ||
        !options_pick_seed(call->options, call->request.entropy))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!plan_section(call, i) || !check_limits(call, i + 1)) return false;
    plan->page_count = book_measure(context, &plan->book);
    if (!plan->page_count) return false;
    double dpi = call->options->dpi;
    call->cost.expected_ns += call->options->preview
                                  ? dpi * dpi * PREVIEW_SQUARE_INCHES * NS_PER_PREVIEW_PIXEL
                                  : (double)plan->page_count * NS_PER_PAGE;
    return true;
}

/* The book's first maze, `*first`, gathers the warnings of them all. */
static bool make_section(struct api_call *part, struct section *section, maze_t **first) {
    const maze_t **mazes = context_alloc(part->context, section->count, sizeof *mazes);
    if (!mazes) return false;
    section->mazes = mazes;
    for (size_t i = 0; i < section->count; i++) {
        maze_t *maze = maze_series_next(part->series);
        if (!maze) return false;
        mazes[i] = maze;
        if (!*first) *first = maze;
        for (size_t k = 0; maze != *first && k < maze->warning_count; k++)
            if (!maze_warn(*first, "%s", maze->warnings[k])) return false;
    }
    return *first && picture_warn(*first, section->options);
}

bool book_run(struct api_call *call) {
    struct book_call *plan = call->book;
    maze_t *first = NULL;
    for (size_t i = 0; i < plan->book.section_count; i++)
        if (!make_section(&plan->parts[i], &plan->sections[i], &first))
            return call->sections && book_blame_section(call->context, i, plan->sections[i].title);
    call_end_phase(call, PHASE_GEN);
    struct payload payload;
    payload_begin(&payload, call->context, call->may_gzip);
    const char *pages = context_format(call->context, "%zu", plan->page_count);
    if (!pages || !picture_warn(first, call->options) || !book_write(&payload.sink, &plan->book) ||
        !series_finish(call, &payload))
        return false;
    api_reply_header(call->reply, "Maze-Pages", pages);
    return headers_add_warnings(call, first);
}
