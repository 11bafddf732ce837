/* The config.txt of the 42 school's A-Maze-ing assignment, and the maze that it asks for. */
#ifndef FORMAT_TEXT_CONFIG_H
#define FORMAT_TEXT_CONFIG_H

#include "format/text/text.h"

#include <maze/recipe.h>

enum { CONFIG_LOGO_TO_FIT = -1 };

/* What a config says that a recipe has no field for. */
struct config {
    bool perfect;
    int32_t logo_scale;        /* 0 for no "42", or CONFIG_LOGO_TO_FIT */
    const char *download_name; /* ASCII letters, digits, '.', '-' and '_' alone; NULL if none is given */
    bool counts_from_one;      /* and nobody said so */
    char unknown_keys[200];    /* for a warning */
};

/* Whether the text gives a WIDTH and a HEIGHT. */
bool config_is_likely(struct text text);
/* Fails on `origin` unless it is 0, 1 or MAZE_UNSET. */
bool config_origin_check(maze_context *context, int32_t origin);

/* Sets the recipe's width and height, and its seed, algo, start and finish where the clean text gives them.
 * `origin` is 0, 1 or MAZE_UNSET. The texts that it keeps are copies in the context. */
bool config_parse(maze_context *context, struct text text, int32_t origin, maze_recipe *recipe,
                  struct config *config);
/* In place of maze_generate, once the caller has overridden what it likes in the recipe. The config's
 * warnings go on the maze. A seeded config gives the same maze in every release. */
maze_t *config_generate(maze_context *context, const struct config *config, const maze_recipe *recipe);

#endif
