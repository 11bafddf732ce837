/* The config.txt of the 42 school's A-Maze-ing assignment. */
#ifndef READ_CONFIG_H
#define READ_CONFIG_H

#include "option/options.h"
#include "read/text.h"
#include "recipe/config.h"

/* Whether the text gives a WIDTH and a HEIGHT. */
bool config_is_likely(struct text text);
/* Sets `config`, and whichever of the size, seed, algorithm and ends the clean text gives and the options
 * lack. */
bool config_parse(maze_options *options, struct text text);

#endif
