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
