/* A request's parameters, read from its query or its body into the library's own structs. */
#ifndef API_ARGUMENTS_H
#define API_ARGUMENTS_H

#include "api/param.h"
#include "base/sink.h"
#include "format/text/text.h"
#include "solve/locks.h"

#include <maze/maze.h>

enum { USUAL_COUNT = 10 };

struct arguments {
    maze_context *context;
    unsigned route;                 /* an ON_ bit */
    const char *given[PARAM_TOTAL]; /* each value in its one true spelling; NULL if absent */
    bool in_query[PARAM_TOTAL];     /* the query gave it, so the body cannot */
    unsigned stages;                /* a bit for each at which a given parameter acts */
    uint64_t entropy;               /* as in api_request */

    maze_recipe recipe;
    maze_solve_options solve;
    struct solve_rules rules;
    maze_output output;
    maze_read_options read;

    /* These have another type in the structs above, where arguments_settle puts them. */
    struct list crossings, cull;
    bool openings;
    int cell_bits;

    int body_kind; /* an index into body_names */
    maze_operation operation;
    int32_t count, cx, cy;
    double doors;
    bool answers;
};

void arguments_init(struct arguments *arguments, maze_context *context, unsigned route);
/* Reads `a=1&b=2`, percent-encoded. What it gives overrides anything read later. */
bool arguments_read_query(struct arguments *arguments, const char *query);
/* The same text as a body. */
bool arguments_read_form(struct arguments *arguments, const char *text, size_t size);
/* A JSON object of parameters. */
bool arguments_read_json(struct arguments *arguments, struct text text);
/* Whether a name is of the kind that caches and trackers add. */
bool arguments_is_ignored(const char *name);
/* One parameter. `value` has a NUL after its `size` bytes, may be changed, and must last. */
bool arguments_add(struct arguments *arguments, const char *name, char *value, size_t size);
/* Call once all are read, and before the library's structs are used. */
bool arguments_settle(struct arguments *arguments);
/* Gives the recipe a seed if it has none. */
bool arguments_pick_seed(struct arguments *arguments);

/* The first that was given of those that act at this stage, or NULL. */
const struct param *arguments_first_at(const struct arguments *arguments, enum stage stage);
/* The request that repeats the maze: the path, and the recipe with this seed. */
const char *arguments_url(const struct arguments *arguments, const char *path, const char *seed);
/* Differs when any parameter does. */
uint64_t arguments_hash(const struct arguments *arguments);

/* Checks a value and stores it in `field`. Gives its true spelling, or NULL. `text` may be changed. */
const char *value_parse(maze_context *context, const struct param *param, char *text, void *field);
/* The fewest digits that read back as the same number. */
void value_write_number(struct sink *sink, double number);

#endif
