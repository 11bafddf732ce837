#include "book/pagination.h"

#include "option/options.h"

bool book_blame_section(maze_context *context, size_t index, const char *title) {
    maze_error error = context->error;
    maze_context_clear_error(context);
    return context_fail(context, error.status, *error.param ? error.param : NULL, "Section %zu%s%.40s%s: %s",
                        index + 1, title ? " (\"" : "", title ? title : "", title ? "\")" : "", error.detail);
}

/* As many pages as `whole.count` things take, `whole.slots` to a page. */
static bool add_pages(struct pagination *pagination, maze_context *context, struct page_plan whole) {
    for (size_t done = 0; done < whole.count; done += whole.slots) {
        struct page_plan *pages =
            context_grow(context, pagination->pages, pagination->count, &pagination->capacity, sizeof *pages);
        if (!pages) return false;
        pagination->pages = pages;
        struct page_plan *page = &pages[pagination->count++];
        *page = whole;
        page->first += done;
        page->count = MIN(whole.slots, whole.count - done);
        page->opens = done == 0;
    }
    return true;
}

static size_t count_titled(const struct book *book) {
    size_t count = 0;
    for (size_t i = 0; i < book->section_count; i++) count += book->sections[i].title != NULL;
    return count;
}

/* A blank page may follow, so that the puzzles begin on a right-hand one. */
static bool add_front_matter(struct pagination *pagination, maze_context *context) {
    const struct book *book = pagination->book;
    size_t titled = count_titled(book), lines = titled ? titled + book->options->answers : 0;
    struct area body = page_body(&(struct page){&pagination->design, .number = 2});
    size_t lines_per_page =
        (size_t)MAX(body.height / (CONTENTS_LINE_HEIGHT * pagination->design.type_scale), 1);
    return add_pages(pagination, context, (struct page_plan){PAGE_TITLE, .count = 1, .slots = 1}) &&
           add_pages(pagination, context,
                     (struct page_plan){PAGE_CONTENTS, 0, lines, lines_per_page, .head = "Contents"}) &&
           add_pages(pagination, context,
                     (struct page_plan){PAGE_BLANK, .count = pagination->count % 2, .slots = 1});
}

static bool check_section(const struct pagination *pagination, maze_context *context, size_t index) {
    const struct section *section = &pagination->book->sections[index];
    if (text_check(context, "title", section->title) && text_check(context, "note", section->note) &&
        page_check_slots(context, &pagination->design, "per_page", section->options->per_page))
        return true;
    return pagination->book->has_sections && book_blame_section(context, index, section->title);
}

bool paginate(struct pagination *pagination, maze_context *context, const struct book *book) {
    const maze_options *options = book->options;
    struct page_design design = page_design_of(options);
    const char *title = design.title, *note = design.note;
    bool has_title_page = options->given.title_page ? options->title_page : book->has_sections && title;
    if (has_title_page) design.title = design.note = NULL;
    design.has_head = has_title_page || count_titled(book);
    design.has_headings = true;
    *pagination = (struct pagination){book, design, .title = title, .note = note};
    if (has_title_page && !title) return context_refuse(context, "title_page", "title_page needs a title.");

    int32_t answer_slots = options->given.answers_per_page ? options->answers_per_page : options->per_page;
    if (!text_check(context, "title", title) || !text_check(context, "note", note) ||
        !page_check_slots(context, &design, "per_page", options->per_page) ||
        !page_check_slots(context, &design, "answers_per_page", answer_slots) ||
        (has_title_page && !add_front_matter(pagination, context)))
        return false;
    size_t puzzles = 0;
    for (size_t i = 0; i < book->section_count; i++) {
        const struct section *section = &book->sections[i];
        if (!check_section(pagination, context, i) ||
            !add_pages(pagination, context,
                       (struct page_plan){PAGE_PUZZLES, puzzles, section->count,
                                          (size_t)section->options->per_page, .head = section->title,
                                          .note = section->note}))
            return false;
        puzzles += section->count;
    }
    return !options->answers ||
           add_pages(pagination, context,
                     (struct page_plan){PAGE_ANSWERS, 0, puzzles, (size_t)answer_slots, .head = "Answers"});
}
