/* Ranges and lists, which give each maze of a series its own value of an option. */
#ifndef OPTION_VARIATION_H
#define OPTION_VARIATION_H

#include "option/option.h"

/* Whether the text is a range or a list, and the option may be one. */
bool variation_is_meant(const struct option *option, const char *text);
/* Parses it into the set. The option's own field gets the first maze's value. */
bool variation_set(maze_options *options, const struct option *option, char *text);
void variation_forget(maze_options *options, const struct option *option);
/* Fails if an option of these tasks varies. */
bool variations_refuse(maze_context *context, const maze_options *options, unsigned tasks);

/* Spells the option's value, range or list. */
void option_spell_given(struct sink *sink, const maze_options *options, const struct option *option);

/* Whether the lists ever come round to a maze that can use the option. */
bool series_can_use(const maze_options *series, const struct option *option);

/* The options of maze number `index` of the series' `count`, in which nothing varies. Those that only other
 * turns of a list can use are left out. It is a copy, so it borrows. */
void options_of_maze(const maze_options *series, uint32_t index, maze_options *own);

#endif
