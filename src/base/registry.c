#include "base/registry.h"

#include <string.h>

struct entry entry_of(const void *entry) {
    struct entry fields;
    memcpy(&fields, entry, sizeof fields);
    return fields;
}

bool entry_takes(const void *entry, const char *option) {
    for (const char *const *taken = entry_of(entry).takes; taken && *taken; taken++)
        if (**taken == *option && strcmp(*taken, option) == 0) return true;
    return false;
}

const char *registry_name(const void *registry, size_t index) {
    const void *entry = ((const struct registry *)registry)->entries[index];
    return entry ? entry_of(entry).name : NULL;
}

const void *registry_find(const struct registry *registry, const char *typed) {
    /* Nearly every name comes in its true spelling, and that is far quicker to look for. */
    for (const void *const *entry = registry->entries; *entry; entry++)
        if (*typed == *entry_of(*entry).name && strcmp(typed, entry_of(*entry).name) == 0) return *entry;

    bool (*matches)(const char *, const char *) = registry->matches ? registry->matches : keyword_equals;
    for (const void *const *entry = registry->entries; *entry; entry++) {
        if (matches(typed, entry_of(*entry).name)) return *entry;
        for (const char *const *alias = entry_of(*entry).aliases; alias && *alias; alias++)
            if (matches(typed, *alias)) return *entry;
    }
    return registry->unlisted && matches(typed, entry_of(registry->unlisted).name) ? registry->unlisted
                                                                                   : NULL;
}

const void *registry_require(const struct registry *registry, maze_context *context, const char *param,
                             const char *typed) {
    const void *entry = registry_find(registry, typed);
    if (entry) return entry;
    if (keyword_index(typed, registry->guesses) >= 0)
        context_refuse(context, param, "%s cannot be \"%s\". Did you mean %s?", param, typed,
                       registry->suggestion);
    else
        keyword_refuse(context, param, typed, registry_name, registry);
    return NULL;
}
