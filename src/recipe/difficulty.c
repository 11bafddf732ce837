#include "recipe/difficulty.h"

#include "option/scan.h"

static bool parse_difficulty(maze_context *context, const struct option *option, char *text, void *value) {
    const char *end = text;
    int64_t number;
    int word = keyword_index(text, option->keywords);
    if (word >= 0)
        *(int32_t *)value = MAZE_EASY + word;
    else if (scan_integer(&end, &number) && !*end && number >= 0 && number <= TOP_PERCENTILE)
        *(int32_t *)value = PERCENTILE_0 + (int32_t)number;
    else
        return context_refuse(
            context, "difficulty",
            "difficulty must be a whole number from 0 to 100, or easy, medium or hard, not \"%.60s\".", text);
    return true;
}

/* A C caller's enum may hold anything. What is no value is spelled so that `parse` refuses it. */
static void spell_difficulty(struct sink *sink, const struct option *option, const void *value) {
    int32_t stored = *(const int32_t *)value;
    if (stored >= PERCENTILE_0)
        sink_integer(sink, stored - PERCENTILE_0);
    else if (stored >= MAZE_EASY && stored <= MAZE_HARD)
        sink_text(sink, option->keywords[stored - MAZE_EASY]);
    else
        sink_format(sink, "(maze_difficulty)%d", stored);
}

const struct option_type type_difficulty = {"text", sizeof(int32_t), parse_difficulty,
                                            .spell = spell_difficulty};

static bool scan_moves(const char *text, int32_t *moves) {
    int64_t number;
    bool is_sound = scan_integer(&text, &number) && !*text && number >= 1 && number <= INT32_MAX;
    *moves = (int32_t)number;
    return is_sound;
}

static bool parse_par(maze_context *context, const struct option *option, char *text, void *value) {
    struct par *par = value;
    char *first, *last;
    (void)option;
    split_range(text, &first, &last);
    if (scan_moves(first, &par->least) && scan_moves(last, &par->most) && par->least <= par->most)
        return true;
    return context_refuse(
        context, "par",
        "par must be a whole number from 1 up, or a rising range such as 80..100, not \"%.30s%s%.30s\".",
        first, last == first ? "" : "..", last == first ? "" : last);
}

static void spell_par(struct sink *sink, const struct option *option, const void *value) {
    const struct par *par = value;
    (void)option;
    sink_format(sink, par->least == par->most ? "%d" : "%d..%d", par->least, par->most);
}

const struct option_type type_par = {"text", sizeof(struct par), parse_par, .spell = spell_par};
