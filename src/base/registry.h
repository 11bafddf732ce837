/* Things that are chosen by name: algorithms, shapes, solvers, writers and readers. */
#ifndef BASE_REGISTRY_H
#define BASE_REGISTRY_H

#include "base/keyword.h"

/* The first fields of everything in a registry. `takes` names the options that it can use, among those that
 * only some entries can. Both lists end with NULL, or are NULL. */
#define ENTRY_FIELDS                                                                                         \
    const char *name, *summary;                                                                              \
    const char *const *aliases, *const *takes

struct entry {
    ENTRY_FIELDS;
};

struct registry {
    const void *const *entries; /* ends with NULL */
    const void *unlisted; /* optional: one that is found by name but never offered, as it needs a file */
    /* NULL: keyword_equals. */
    bool (*matches)(const char *typed, const char *name);
    /* Fair guesses that are too far from a true name to be found by spelling, and what to suggest
     * for them. */
    const char *const *guesses;
    const char *suggestion;
    bool ignores_options; /* an option that the chosen entry cannot use is no error */
};

#define ENTRIES(...) ((const void *const[]){__VA_ARGS__, NULL})

/* The first fields of an entry of any registry. */
struct entry entry_of(const void *entry);
bool entry_takes(const void *entry, const char *option);

/* A keyword_source whose set is a registry. */
const char *registry_name(const void *registry, size_t index);
/* By name or alias; NULL if there is none. */
const void *registry_find(const struct registry *registry, const char *typed);
/* The same, failing on `param` with the choices. */
const void *registry_require(const struct registry *registry, maze_context *context, const char *param,
                             const char *typed);

#endif
