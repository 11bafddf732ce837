/* What the config.txt of the 42 school's A-Maze-ing assignment says beyond the usual options. Seeded configs
 * depend on every choice that its two stages make, so none may change. */
#ifndef RECIPE_CONFIG_H
#define RECIPE_CONFIG_H

#include "base/common.h"

enum { CONFIG_LOGO_TO_FIT = -1 };

struct config {
    bool perfect;
    int32_t logo_scale;        /* 0 for no "42", or CONFIG_LOGO_TO_FIT */
    const char *download_name; /* ASCII letters, digits, '.', '-' and '_' alone; NULL if none is given */
    bool counts_from_one;      /* and nobody said so */
    char unknown_keys[200];    /* for a warning */
};

#endif
