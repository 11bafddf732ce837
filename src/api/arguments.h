/* A request's parameters, read from its query or its body into a set of options. */
#ifndef API_ARGUMENTS_H
#define API_ARGUMENTS_H

#include "api/route.h"
#include "read/text.h"

struct arguments {
    const struct route *route;
    maze_options options;
    bool sent[OPTION_COUNT];     /* by the caller, and not filled in afterwards */
    bool in_query[OPTION_COUNT]; /* so the body cannot give it */
    struct text sections;        /* of a book: the JSON list as it was sent, or nothing */
};

void arguments_init(struct arguments *arguments, maze_context *context, const struct route *route);
/* Reads `a=1&b=2`, percent-encoded. What it gives overrides anything read later. */
bool arguments_read_query(struct arguments *arguments, const char *query);
/* The same text as a body. */
bool arguments_read_form(struct arguments *arguments, const char *text, size_t size);
/* A JSON object of parameters. */
bool arguments_read_json(struct arguments *arguments, struct text text);
/* Takes the next item off a JSON list that arguments_read_json has seen. False at its end, or on failure. */
bool arguments_next_item(maze_context *context, struct text *list, struct text *item);
/* One parameter. `value` has a NUL after its `size` bytes, and may be changed. */
bool arguments_add(struct arguments *arguments, const char *name, char *value, size_t size);
/* Call once all are read. */
bool arguments_settle(struct arguments *arguments);

/* Whether a name is of the kind that caches and trackers add. */
bool arguments_is_ignored(const char *name);
/* The option that the route knows by this name, or NULL. */
const struct option *route_option(const struct route *route, const char *name);
/* Whether any route does. */
bool is_parameter(const char *name);
/* Fails, saying which routes do take the name, or which name was probably meant. Returns false. */
bool arguments_refuse(const struct arguments *arguments, const char *name);

#endif
