#include "option/option.h"

#include "option/scan.h"

enum { SHORTEST_MM = 25, LONGEST_MM = 5080 /* 200 inches, where PDF readers stop */ };

const char *const paper_names[] = {"a4", "letter", "a5", "a3", "legal", NULL};
static const struct paper papers[] = {PAPER_A4,
                                      {{8.5, MM_PER_INCH}, {11, MM_PER_INCH}},
                                      {MILLIMETRES(148), MILLIMETRES(210)},
                                      {MILLIMETRES(297), MILLIMETRES(420)},
                                      {{8.5, MM_PER_INCH}, {14, MM_PER_INCH}}};

/* Reads "6x9in", "6in x 9in" or "6×9in". */
static bool scan_size(const char *text, struct paper *paper) {
    char width[32] = "";
    const char *times = strstr(text, "×"), *cross = times ? times : strpbrk(text, "xX");
    if (!cross || (size_t)(cross - text) >= sizeof width) return false;
    const char *height = cross + (times ? strlen("×") : 1);
    if (!scan_length(height + strspn(height, " "), &paper->height)) return false;
    const char *rest = trim_blanks(memcpy(width, text, (size_t)(cross - text)));
    if (scan_length(rest, &paper->width)) return true;
    paper->width.unit_mm = paper->height.unit_mm;
    return scan_number(&rest, &paper->width.amount) && !*rest;
}

static bool parse_paper(maze_context *context, const struct option *option, char *text, void *value) {
    struct paper *paper = value;
    const char *name = option_name(option);
    int index = keyword_index(text, paper_names);
    if (index >= 0) {
        *paper = papers[index];
    } else if (!scan_size(text, paper)) {
        keyword_refuse(context, name, text, option_choice, option);
        context_add_to_error(context, "Or give a size in mm, cm, in or pt, such as 6x9in.");
        return false;
    }
    double width = length_in_mm(paper->width, 0), height = length_in_mm(paper->height, 0);
    return (MIN(width, height) >= SHORTEST_MM && MAX(width, height) <= LONGEST_MM) ||
           context_refuse(context, name, "The sides of a page must be from %dmm to %dmm, not \"%.60s\".",
                          SHORTEST_MM, LONGEST_MM, text);
}

static bool is_same(struct length a, struct length b) {
    return a.amount == b.amount && a.unit_mm == b.unit_mm;
}

static void spell_paper(struct sink *sink, const struct option *option, const void *value) {
    const struct paper *paper = value;
    for (size_t i = 0; i < COUNT_OF(papers); i++) {
        if (!is_same(paper->width, papers[i].width) || !is_same(paper->height, papers[i].height)) continue;
        sink_text(sink, paper_names[i]);
        return;
    }
    type_length.spell(sink, option, &paper->width);
    sink_char(sink, 'x');
    type_length.spell(sink, option, &paper->height);
}

/* To a client that knows no units, it is a choice among the names. */
const struct option_type type_paper = {"choice", sizeof(struct paper), parse_paper, .spell = spell_paper};
