/* What can be read besides one maze: two mazes, and files that say what to make. */
#ifndef READ_READ_H
#define READ_READ_H

#include "option/options.h"
#include "read/text.h"

#include <maze/read.h>

/* The words with which errors name common mistakes, so that a caller can add advice of its own. */
#define SAYS_FLATTENED "may have lost its line ends"
#define SAYS_FILE_NAME "the name of a file"
#define SAYS_CONFIG "describes a maze to make"
#define SAYS_READ_AS_CONFIG "was read as a 42 config"
#define SAYS_READ_AS_MASK "was read as a mask"
#define SAYS_ALGORITHM "a known algorithm"

/* Reads {"a": maze, "b": maze}. `b` comes back NULL if it is absent. */
bool read_pair(const maze_options *options, const void *bytes, size_t size, maze_t **a, maze_t **b);

/* Tells what a file holds, unless `kind` says so already. It stays unknown for a blank file. Options, as JSON
 * or as a query, and a config come back in `text`. A mask is for maze_mask_read. */
bool recipe_file_classify(maze_context *context, const void *bytes, size_t size, enum recipe_file *kind,
                          struct text *text);

/* Whether the text gives a WIDTH and a HEIGHT, as the config.txt of the 42 school's A-Maze-ing does. */
bool config_is_likely(struct text text);
/* Sets `config`, and whichever of the size, seed, algorithm and ends the clean text gives and the options
 * lack. */
bool config_parse(maze_options *options, struct text text);

/* The "moves" of a JSON document as one text, which the caller releases; NULL if it has none. */
bool read_moves(maze_context *context, const void *bytes, size_t size, char **moves);

#endif
