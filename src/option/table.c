/* The table as data, and the shorthand that its rows are written in. */
#include "option/option.h"

#include "generate/carver.h"
#include "mask/mask.h"
#include "recipe/difficulty.h"
#include "solve/solver.h"

/* libmaze-core has no writers or readers. There these are NULL, and `fmt` and `in` are refused. */
extern const struct registry format_registry __attribute__((weak)), reader_registry __attribute__((weak));

enum {
    ANY_MAKING = FOR_MAKING | FOR_CHUNKS | FOR_ROWS,
    LONGEST_WORDS = 1024,
    LONGEST_TITLE = 200,
    MOST_TILES = 64
};

// NOLINTBEGIN(bugprone-macro-parentheses): these are parts of an initialiser
#define INTEGER(from, to) .type = &type_integer, .least = (from), .most = (to)
#define SIZE(from, to) INTEGER(from, to), .is_size = true
#define PIXELS_OR_LENGTH(from) .type = &type_pixels, .least = (from), .most = MOST_PIXELS, .is_size = true
#define LENGTH .type = &type_length, .least = 1
#define LENGTH_OR_ZERO .type = &type_length
#define CHANCE .type = &type_chance
#define CHANCES(count) .type = &type_chances, .most = (count)
#define BOOLEAN .type = &type_boolean
#define KEYWORD(first, words) .type = &type_keyword, .least = (first), .keywords = (words)
#define KEYWORDS(...) .type = &type_keywords, .keywords = WORDS(__VA_ARGS__)
#define NAME(entries) .type = &type_name, .registry = &(entries)
#define TEXT(bytes) .type = &type_text, .most = (bytes)
#define COLOR .type = &type_color, .most = LONGEST_WORDS
#define POSITION .type = &type_position
#define POSITIONS(count) .type = &type_positions, .most = (count)
#define FROM_FILE(description) .type = &type_file, .name = (description), .tasks = FOR_MAKING

#define NO_DEFAULT .has_no_default = true
#define IN(group_name, task_set) .group = (group_name), .tasks = (task_set)
#define DEFAULT_WITH(other, ...)                                                                             \
    .default_changer = &option_table[OPTION_##other], .changed_default = &__VA_ARGS__
#define OR_FILE(row) .as_file = &option_table[OPTION_##row]
#define BY_CHANCE .by_chance = WORDS(NULL)
#define MAY_BE_RANGE .varies = CLIMBS
#define MAY_BE_LIST .varies = TAKES_TURNS, .separators = ","
#define CONFLICTS(reason, ...) .conflict_reason = (reason), .conflicts = IDS(__VA_ARGS__)

#define OF_ALGORITHM .taken_by = IDS(OPTION_algo), .or_by = IDS(OPTION_algo2)
#define OF_SHAPE .taken_by = IDS(OPTION_shape)
#define OF_SOLVER .taken_by = IDS(OPTION_solver)
#define OF_FORMAT .taken_by = IDS(OPTION_fmt)
#define DRAWING IN("drawing", FOR_WRITING), OF_FORMAT, .taken_as = "drawing"
#define PAGES IN("drawing", FOR_WRITING), OF_FORMAT, .taken_as = "page"
#define TILING IN("output", FOR_WRITING), OF_FORMAT, .taken_as = "tiling"

const struct option option_table[OPTION_COUNT] = {
#define OPTION(type, field, usual, ...)                                                                      \
    {.id = OPTION_##field,                                                                                   \
     .offset = offsetof(maze_options, field),                                                                \
     .size = sizeof(type),                                                                                   \
     .field_name = #field,                                                                                   \
     __VA_ARGS__},
#include "option/table.h"
};

const maze_options default_options = {
#define OPTION(type, field, usual, ...) .field = usual,
#include "option/table.h"
};
// NOLINTEND(bugprone-macro-parentheses)
