/* From a set of options to where the player stands and what they hold. */
#include "grid/place.h"
#include "option/option.h"
#include "solve/solver.h"

enum { MOST_KEYS_NAMED = 20 };

static bool has_key(const maze_t *maze, uint32_t id) {
    for (size_t i = 0; i < maze->item_count; i++)
        if (maze->items[i].type == MAZE_ITEM_KEY && maze->items[i].id == id) return true;
    return false;
}

static bool refuse_key(const maze_t *maze, uint32_t id) {
    struct name_list ids = {0};
    for (size_t i = 0, listed = 0; i < maze->item_count && listed < MOST_KEYS_NAMED; i++) {
        if (maze->items[i].type != MAZE_ITEM_KEY) continue;
        char text[sizeof "4294967295"];
        *put_decimal(text, maze->items[i].id) = '\0';
        name_list_add(&ids, ++listed < MOST_KEYS_NAMED ? text : "and more");
    }
    return context_refuse(maze_context_of(maze), "held", "There is no key %u. %s%s.", id,
                          *ids.text ? "This maze's keys are " : "This maze has no keys", ids.text);
}

struct solve_rules solve_rules_of(const maze_options *options) {
    return (struct solve_rules){.locks = options->locks, .from = NO_CELL};
}

bool solve_rules_read(const maze_t *maze, const maze_options *options, struct solve_rules *rules) {
    *rules = solve_rules_of(options);
    rules->held = options->held.items;
    rules->held_count = options->held.count;
    for (size_t i = 0; i < rules->held_count; i++) {
        if (!has_key(maze, rules->held[i])) return refuse_key(maze, rules->held[i]);
        if (!context_work(maze_context_of(maze), maze->item_count)) return false;
    }
    if (options->given.from) rules->from = cell_from_parameter(&maze->grid, "from", options->from);
    return !options->given.from || rules->from != NO_CELL;
}
