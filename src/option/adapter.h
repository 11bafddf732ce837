/* From the public structs to a set of options. Programs that are already built know the structs' sizes, so
 * they can never grow: they keep the options of 1.0.0, and all later ones are set by name. */
#ifndef OPTION_ADAPTER_H
#define OPTION_ADAPTER_H

#include "option/option.h"

/* A field that has the C type of its option or, for an entry of a registry, is the entry's name. */
struct field {
    enum option_id id;
    size_t offset;
};

#define FIELD(record, member, option)                                                                        \
    { OPTION_##option, offsetof(record, member) }
#define FIELDS(...) ((const struct field[]){__VA_ARGS__, {OPTION_COUNT, 0}})

/* Checks a value as if it had been typed, and sets it. The set borrows what the value points to. */
bool option_lend(maze_options *options, enum option_id id, const void *value);
/* The same for each field of `record` that differs from `defaults`. It passes over those that the chosen
 * format has no use for. */
bool options_lend_fields(maze_options *options, const struct field *fields, const void *record,
                         const void *defaults);

/* The structs put no bound on these texts' lengths, so they are set unchecked. */
#define LEND_TEXT(options, name, text) ((text) ? (void)OPTION_SET(options, name, text) : (void)0)

#endif
