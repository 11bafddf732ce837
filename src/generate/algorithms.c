/* The registry of algorithms. */
#include "generate/algorithm.h"

#include <string.h>

extern const struct algorithm binary_tree, sidewinder, aldous_broder, wilson, hunt_and_kill, kruskal, prim,
    growing_tree, eller, division;

static const char *skip_punctuation(const char *text) {
    static const char apostrophe[] = "’";
    for (;;) {
        if (*text == '-' || *text == '_' || *text == ' ' || *text == '\'')
            text++;
        else if (*text == *apostrophe && strncmp(text, apostrophe, strlen(apostrophe)) == 0)
            text += strlen(apostrophe);
        else
            return text;
    }
}

/* Looser than a keyword, so that "Prim's", "ellers" and "HuntAndKill" need no aliases. */
static bool spells(const char *typed, const char *name) {
    for (typed = skip_punctuation(typed); *name; name = skip_punctuation(name + 1)) {
        if (*typed != *name && *typed != *name - 'a' + 'A') return false;
        typed = skip_punctuation(typed + 1);
    }
    return !*typed || keyword_equals(typed, "s");
}

const struct registry algorithm_registry = {
    .entries = ENTRIES(&backtracker, &binary_tree, &sidewinder, &aldous_broder, &wilson, &hunt_and_kill,
                       &kruskal, &prim, &growing_tree, &eller, &division),
    .matches = spells,
};
