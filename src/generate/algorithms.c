/* The registry of algorithms. */
#include "base/keyword.h"
#include "generate/algorithm.h"

#include <string.h>

extern const struct algorithm backtracker, binary_tree, sidewinder, aldous_broder, wilson, hunt_and_kill,
    kruskal, prim, growing_tree, eller, division;

static const struct algorithm *const algorithms[] = {
    &backtracker, &binary_tree, &sidewinder,   &aldous_broder, &wilson,   &hunt_and_kill,
    &kruskal,     &prim,        &growing_tree, &eller,         &division,
};

const char *const algorithm_option_names[] = {"corner",   "bias",  "pick",      "room_size", "room_rate",
                                              "corridor", "weave", "crossings", "stairs",    NULL};

const struct algorithm *algorithm_at(size_t index) {
    return index < COUNT_OF(algorithms) ? algorithms[index] : NULL;
}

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

const struct algorithm *algorithm_find(const char *name) {
    name = skip_punctuation(name);
    for (size_t i = 0; i < COUNT_OF(algorithms); i++) {
        const char *own = algorithms[i]->name;
        if ((*name | ' ') == *own && (strcmp(name, own) == 0 || spells(name, own))) return algorithms[i];
    }
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        for (const char *const *alias = algorithms[i]->aliases; *alias; alias++)
            if (spells(name, *alias)) return algorithms[i];
    return NULL;
}

static const char *name_at(const void *unused, size_t index) {
    (void)unused;
    return algorithm_at(index) ? algorithm_at(index)->name : NULL;
}

const struct algorithm *algorithm_require(maze_context *context, const char *param, const char *name) {
    const struct algorithm *algorithm = name ? algorithm_find(name) : algorithms[0];
    if (!algorithm) keyword_refuse(context, param, name, name_at, NULL);
    return algorithm;
}
