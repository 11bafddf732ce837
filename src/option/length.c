#include "option/option.h"

#include "option/scan.h"

enum { LONGEST_MM = 10000 };
static const double shortest_mm = 0.01;

const char *const unit_names[] = {"mm", "cm", "in", "pt", NULL};
static const double unit_sizes[] = {1, 10, MM_PER_INCH, MM_PER_POINT};

bool scan_length(const char *text, struct length *length) {
    if (!scan_number(&text, &length->amount)) return false;
    int unit = keyword_index(text + strspn(text, " "), unit_names);
    length->unit_mm = unit < 0 ? 0 : unit_sizes[unit];
    return unit >= 0;
}

const char *length_unit_name(struct length length) {
    for (size_t i = 0; i < COUNT_OF(unit_sizes); i++)
        if (length.unit_mm == unit_sizes[i]) return unit_names[i];
    return "";
}

static bool check_range(maze_context *context, const struct option *option, const char *text,
                        struct length length) {
    double mm = length_in_mm(length, 0), least = option->least > 0 ? shortest_mm : 0;
    return (mm >= least && mm <= LONGEST_MM) ||
           context_refuse(context, option_name(option), "%s must be from %gmm to %dmm, not \"%.60s\".",
                          option_name(option), least, LONGEST_MM, text);
}

static bool refuse_length(maze_context *context, const struct option *option, const char *text) {
    return context_refuse(context, option_name(option),
                          "%s must be %sa length in mm, cm, in or pt, such as 8mm or 0.25in, not \"%.60s\".",
                          option_name(option),
                          option->type == &type_pixels ? "a whole number of pixels, or " : "", text);
}

static bool parse_length(maze_context *context, const struct option *option, char *text, void *value) {
    struct length *length = value;
    if (strcmp(text, "0") == 0)
        *length = (struct length)MILLIMETRES(0);
    else if (!scan_length(text, length))
        return refuse_length(context, option, text);
    return check_range(context, option, text, *length);
}

static bool parse_pixels(maze_context *context, const struct option *option, char *text, void *value) {
    const char *end = text;
    int64_t number;
    if (!scan_integer(&end, &number) || *end) return parse_length(context, option, text, value);
    int32_t pixels;
    if (!type_integer.parse(context, option, text, &pixels)) return false;
    *(struct length *)value = (struct length)PIXELS(pixels);
    return true;
}

static void spell_length(struct sink *sink, const struct option *option, const void *value) {
    const struct length *length = value;
    (void)option;
    spell_number(sink, length->amount);
    sink_text(sink, length_unit_name(*length));
}

const struct option_type type_length = {"length", sizeof(struct length), parse_length, .spell = spell_length};

/* To a client that knows no units, it is an integer. */
const struct option_type type_pixels = {"integer", sizeof(struct length), parse_pixels, spell_length,
                                        .is_literal = true};
