/* A row of the table of options, and what is derived from the rows: lookup, parsing and spelling. */
#ifndef OPTION_OPTION_H
#define OPTION_OPTION_H

#include "base/registry.h"
#include "base/sink.h"
#include "option/options.h"

struct option;

/* How a kind of value is typed. */
struct option_type {
    const char *name;
    size_t size;
    /* Refuses what is malformed or out of the option's range. It may change `text`, and keeps none of it. */
    bool (*parse)(maze_context *context, const struct option *option, char *text, void *value);
    /* Writes the value's one true spelling, which `parse` reads back. Nothing, for no value. */
    void (*spell)(struct sink *sink, const struct option *option, const void *value);
    /* Between the items of a list, and then between an item's parts. NULL for no list. */
    const char *separators;
    const struct option_type *item; /* of a list */
    bool is_literal;                /* JSON spells it with no quotes */
    bool keeps_blanks;              /* else `parse` gets the text trimmed */
    bool owns_block;                /* the value begins with a pointer to memory that `parse` allocated */
};

extern const struct option_type type_integer, type_chance, type_chances, type_integers, type_boolean,
    type_keyword, type_keywords, type_name, type_text, type_color, type_position, type_positions, type_file;

/* Each is a struct length. The first needs a unit; the second is whole pixels unless it has one. */
extern const struct option_type type_length, type_pixels;
extern const struct option_type type_paper;

extern const struct option_type type_place, type_rooms, type_sides, type_passes;

/* The rest of a type that is stored as a struct list. */
#define LIST_OF(item_type, between)                                                                          \
    sizeof(struct list), parse_list, spell_list, .separators = (between), .item = &(item_type),              \
                                                 .owns_block = true
bool parse_list(maze_context *context, const struct option *option, char *text, void *value);
void spell_list(struct sink *sink, const struct option *option, const void *value);

/* A list of options, which ends with OPTION_COUNT. */
#define IDS(...) ((const enum option_id[]){__VA_ARGS__, OPTION_COUNT})
#define FOR_EACH_ID(id, ids) for (const enum option_id *(id) = (ids); (id) && *(id) != OPTION_COUNT; (id)++)

/* How an option may differ between the mazes of a series. One that climbs is stored as an int32_t, and one
 * that takes turns has a registry. */
enum variety { STAYS, CLIMBS, TAKES_TURNS };

struct option {
    enum option_id id;
    size_t offset, size; /* of its field in maze_options */
    const char *field_name;

    const char *name;           /* NULL in the table, unless it differs from the field's */
    const char *alias;          /* means the same */
    const char *const *guesses; /* are refused, with this option as the suggestion */
    const char *group, *summary;
    unsigned tasks;

    const struct option_type *type;
    int32_t least, most;         /* a number's range; a text's most bytes; a list's most items */
    const char *const *keywords; /* the first is stored as `least`; on a text, values to offer */
    keyword_source *offers;      /* on a text, values to offer */
    const struct registry *registry;
    const char *separators; /* in place of its type's */
    bool is_size;           /* the limits on cells and pixels stop it well before `most` */
    bool has_no_default;    /* or one that depends on the maze */
    bool may_be_empty;      /* so a query's empty value is not passed over */
    enum variety varies;
    const struct option *as_file; /* the row that holds its value when that is a maze_mask */

    /* While `default_changer` is in use, the default is what `changed_default` points to. */
    const struct option *default_changer;
    const void *changed_default;

    /* The seed has a say when it has one of these values, or with an empty list whenever it is in use. */
    const char *const *by_chance;

    /* The rules hold while it is in use. */
    const enum option_id *needs; /* one of these in use, */
    const char *needs_value;     /* with this value, unless NULL */
    bool may_be_idle;            /* `needs` is only advice */
    const enum option_id *conflicts;
    const char *conflict_reason;
    /* The entry that each of `taken_by` chooses must take it. One of `or_by` will do instead, if it is in use
     * and its own entry, if it has one, takes it. */
    const enum option_id *taken_by, *or_by;
    const char *taken_as; /* the name that entries list it under, if not its own */
};

extern const struct option option_table[OPTION_COUNT];

#define FOR_EACH_OPTION(row)                                                                                 \
    for (const struct option *(row) = option_table; (row) < option_table + OPTION_COUNT; (row)++)

/* The first given option from `id` on, or NULL. */
static inline const struct option *next_given(const maze_options *options, size_t id) {
    const bool *given = memchr(options->is_given + id, true, OPTION_COUNT - id);
    return given ? &option_table[given - options->is_given] : NULL;
}

#define FOR_EACH_GIVEN(row, options)                                                                         \
    for (const struct option *(row) = next_given(options, 0); (row);                                         \
         (row) = next_given(options, (row)->id + 1))

static inline const char *option_name(const struct option *option) {
    return option->name ? option->name : option->field_name;
}

static inline const void *option_value(const maze_options *options, const struct option *option) {
    return (const char *)options + option->offset;
}

/* Its value, or else the default that the rest of the set gives it. */
static inline const void *option_value_in_force(const maze_options *options, enum option_id id) {
    const struct option *option = &option_table[id], *changer = option->default_changer;
    return !options->is_given[id] && changer && option_in_use(options, changer->id)
               ? option->changed_default
               : option_value(options, option);
}

/* The pointer that a value is, or begins with. */
static inline const void *option_pointer(const void *value) {
    const void *pointer;
    memcpy(&pointer, value, sizeof pointer);
    return pointer;
}

/* The value's true spelling, as a block of the context. */
char *option_spell(maze_context *context, const struct option *option, const void *value);

/* The same for its value in a set, which may be a range or a list. */
char *option_spell_in(const maze_options *options, const struct option *option);

/* By name or alias, among the options of these tasks. NULL if there is none. */
const struct option *option_find(const char *name, unsigned tasks);
/* Fails on a name that option_find does not know, saying which was probably meant. `advice` ends the message
 * when none was. Returns false. */
bool option_refuse_name(maze_context *context, const char *name, unsigned tasks, const char *advice);
/* A keyword_source whose set is an option: its choices. */
const char *option_choice(const void *option, size_t index);
/* Whether an entry of a registry takes the option. */
bool option_is_taken_by(const struct option *option, const void *entry);
/* The option whose choice, such as a shape, cannot use this one; NULL if there is none. */
const struct option *option_refuser(const maze_options *options, const struct option *option);
/* The first given option that is for one of `tasks` and none of `except`; NULL if there is none. */
const struct option *options_first_given(const maze_options *options, unsigned tasks, unsigned except);
bool option_is_default(const maze_options *options, const struct option *option);

/* Parses a value into the set, in place of any that it had. It may change `text`. */
bool option_set(maze_options *options, const struct option *option, char *text);
/* The same for `size` bytes from a query or a form. An empty value is passed over, but for a boolean's, and
 * one that differs from an earlier value in the same form is refused. `seen` has a flag for each option, for
 * that. */
bool option_add(maze_options *options, const struct option *option, char *text, size_t size, bool seen[]);

/* Takes one pair of a query, decoded. `value` has a NUL after its `size` bytes, and may be changed. */
typedef bool query_pair_fn(void *user, const char *name, char *value, size_t size);
/* Splits and decodes `a=1&b=2`. */
bool query_read(maze_context *context, const char *query, size_t size, query_pair_fn *take, void *user);
/* `prefix`, and then the given options of these tasks as a query, in the table's order and their true
 * spellings. A block of the context. */
char *options_query(const maze_options *options, unsigned tasks, const char *prefix);
/* Whether a file, which no query can spell, is among the options. */
bool options_hold_file(const maze_options *options);

#endif
