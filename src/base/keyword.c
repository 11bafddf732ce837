#include "base/keyword.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_KEYWORD = 40 };

static int fold(char letter) {
    if (letter == '_' || letter == ' ') return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool keyword_equals(const char *typed, const char *keyword) {
    while (*typed && fold(*typed) == fold(*keyword)) typed++, keyword++;
    return !*typed && !*keyword;
}

int keyword_index(const char *typed, const char *const *keywords) {
    for (int i = 0; keywords && keywords[i]; i++)
        if (keyword_equals(typed, keywords[i])) return i;
    return -1;
}

const char *keyword_from_array(const void *keywords, size_t index) {
    return ((const char *const *)keywords)[index];
}

void name_list_add(struct name_list *list, const char *name) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? ", " : "", name);
}

/* Insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
static size_t slips_between(const char *a, const char *b) {
    size_t a_size = strlen(a), b_size = strlen(b);
    if (a_size > LONGEST_KEYWORD || b_size > LONGEST_KEYWORD) return SIZE_MAX;
    size_t slips[LONGEST_KEYWORD + 1][LONGEST_KEYWORD + 1];
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            size_t best = MAX(i, j);
            if (i && j) {
                best = slips[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
                best = MIN(best, MIN(slips[i - 1][j], slips[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) && fold(a[i - 2]) == fold(b[j - 1]))
                best = MIN(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[a_size][b_size];
}

const char *keyword_nearest(const char *typed, keyword_source *source, const void *set) {
    const char *nearest = NULL;
    size_t too_many = MIN(strlen(typed), strlen(typed) / 3 + 2);
    for (size_t i = 0; source(set, i); i++) {
        size_t slips = slips_between(typed, source(set, i));
        if (slips >= too_many) continue;
        too_many = slips;
        nearest = source(set, i);
    }
    return nearest;
}

bool keyword_refuse(maze_context *context, const char *param, const char *typed, keyword_source *source,
                    const void *set) {
    struct name_list choices = {0};
    for (size_t i = 0; source(set, i); i++) name_list_add(&choices, source(set, i));
    const char *nearest = keyword_nearest(typed, source, set);
    if (nearest)
        return context_refuse(context, param, "%s cannot be \"%.60s\". Did you mean %s? The choices are %s.",
                              param, typed, nearest, choices.text);
    return context_refuse(context, param, "%s cannot be \"%.60s\". The choices are %s.", param, typed,
                          choices.text);
}
