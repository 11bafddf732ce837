/* A set of options, as the code that uses them sees it.
 *
 * Each row of option/table.h becomes three things here. For the row `braid` they are the id OPTION_braid, the
 * field `options->braid`, which is the default until it is set and always within its range, and the flag
 * `options->given.braid`.
 *
 * To vary a set, copy the struct and assign to it. The copy borrows the texts and lists of the original. */
#ifndef OPTION_OPTIONS_H
#define OPTION_OPTIONS_H

#include "option/values.h"

#include <maze/options.h>

enum option_id {
#define OPTION(type, name, ...) OPTION_##name,
#include "option/table.h"
    OPTION_COUNT
};

enum { MOST_VARIATIONS = 10, MOST_TURNS = 32 };

/* A range or a list, which a series goes through. See variation.h. */
struct variation {
    enum option_id id;
    uint32_t turn_count;
    union {
        struct {
            int32_t first, last;
        };
        uint8_t turns[MOST_TURNS]; /* places in the option's registry */
    };
};

struct maze_options {
    maze_context *context;
#define OPTION(type, name, ...) type name;
#include "option/table.h"
    union {
        struct {
#define OPTION(type, name, ...) bool name;
#include "option/table.h"
        } given;
        bool is_given[OPTION_COUNT];
    };
    size_t variation_count;
    struct variation variations[MOST_VARIATIONS];
};

/* Sets an option to a value that is known to be in range. */
#define OPTION_SET(options, name, value) ((options)->name = (value), (options)->given.name = true)

/* What the library can be asked to do. Each task reads its own options, and passes over the rest. */
enum option_task {
    FOR_MAKING = 1 << 0,
    FOR_CHANGING = 1 << 1, /* a maze that was read, or the one being made */
    FOR_CHUNKS = 1 << 2,
    FOR_ROWS = 1 << 3,
    FOR_SERIES = 1 << 4,
    FOR_COMBINING = 1 << 5,
    FOR_SOLVING = 1 << 6,
    FOR_PLAYING = 1 << 7, /* the rules that bind a solver, a measure and a racer alike */
    FOR_WRITING = 1 << 8,
    FOR_BOOKS = 1 << 9,
    FOR_READING = 1 << 10,
    FOR_VERIFYING = 1 << 11,
    FOR_RECIPE_FILES = 1 << 12, /* reading a file that says what to make: a mask, a config or options */

    FOR_RECIPES = FOR_MAKING | FOR_CHANGING | FOR_CHUNKS,
    PUBLIC_TASKS = FOR_RECIPE_FILES - 1, /* those that the C API offers */
};

/* Every option at its default, and none given. */
extern const maze_options default_options;

static inline void options_init(maze_options *options, maze_context *context) {
    *options = default_options;
    options->context = context;
}

/* Frees the texts and lists that were parsed into the set. Not for a copy. */
void options_release(maze_options *options);

/* Given, and not as a zero that means "none": braid=0 and trace=false are given, but not in use. */
bool option_in_use(const maze_options *options, enum option_id id);
/* Checks that the options of these tasks go together. */
bool options_check(maze_context *context, const maze_options *options, unsigned tasks);
/* Whether the seed has a say in what these tasks' options do. */
bool options_use_chance(const maze_options *options, unsigned tasks);
/* Gives the set a seed if it has none: from `entropy`, or from the system's if that is 0. */
bool options_pick_seed(maze_options *options, uint64_t entropy);

#endif
