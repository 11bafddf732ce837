/* What the program can be told to do. Each says on standard error why it failed. */
#ifndef SERVER_COMMANDS_H
#define SERVER_COMMANDS_H

#include "server/settings.h"

/* Serves until SIGTERM or SIGINT. */
bool command_serve(const struct settings *settings);
/* Answers one request on standard output. `body_file` is NULL for none and "-" for standard input. */
bool command_get(const struct settings *settings, const char *target, const char *body_file);
/* Whether the server that these settings describe answers. */
bool command_health(const struct settings *settings);

void print_help(void);
/* In roff. */
void print_manual(void);

#endif
