/* Options by name, and everything that takes them. Names, ranges and meanings are those of the HTTP
 * parameters, and every release may add more. One set can serve every call below: each reads the options that
 * concern it. */
#ifndef MAZE_OPTIONS_H
#define MAZE_OPTIONS_H

#include <maze/recipe.h>
#include <maze/write.h>

typedef struct maze_options maze_options;

/* Every option at its default. NULL when out of memory. */
MAZE_API maze_options *maze_options_new(maze_context *context);
/* Sets one option, as in ("shape", "hex"). A NULL value restores its default. The texts are copied. */
MAZE_API bool maze_options_set(maze_options *options, const char *name, const char *value);
/* Sets the options of a percent-encoded query, such as "w=30&keys=2&fmt=svg". */
MAZE_API bool maze_options_parse(maze_options *options, const char *query);
/* Sets "mask" or "route" to a picture from maze_mask_read, which must last as long as the set. NULL takes it
 * out. */
MAZE_API bool maze_options_set_mask(maze_options *options, const char *name, const maze_mask *mask);
/* Gives the set's memory back before its context is freed. Takes NULL. */
MAZE_API void maze_options_free(maze_options *options);

/* The name of option number `index`; NULL past the last. */
MAZE_API const char *maze_option_name(size_t index);
/* What the option means, in a sentence or two; NULL if there is no such option. */
MAZE_API const char *maze_option_summary(const char *name);
/* Choice number `index` of an option; NULL past the last. "algo", "shape", "solver" and "fmt" list the
 * algorithms, shapes, solvers and formats. */
MAZE_API const char *maze_option_choice(const char *name, size_t index);

/* A new maze, in the options' context. With a seed it is the same on every machine and in every release. */
MAZE_API maze_t *maze_make(const maze_options *options);
/* The chunk `cx`, `cy` of the endless maze that `seed` names. */
MAZE_API maze_t *maze_chunk_make(const maze_options *options);
/* Begins `count` mazes, for maze_series_next. Only here may an option be a range, "5..15", or a list,
 * "square,hex". The options' texts must not change while it lasts. */
MAZE_API maze_series *maze_series_begin_with(const maze_options *options);
/* Begins a maze for maze_rows_next, endless unless `h` is given. */
MAZE_API maze_rows *maze_rows_begin_with(const maze_options *options);

/* Changes a maze in place. After a failure it may be partly changed. */
MAZE_API bool maze_change_with(maze_t *maze, const maze_options *options);
/* Looks for a way to the finish from the start, or from `from` with `held`; finding none is no failure. */
MAZE_API maze_solution *maze_solve_with(const maze_t *maze, const maze_options *options);
/* maze_verify of `moves`, under `from`, `held` and `locks`. */
MAZE_API maze_replay *maze_verify_with(const maze_t *maze, const maze_options *options);

/* The rest are not in libmaze-core. */

/* Reads any kind of maze file into the options' context. The bytes need not outlive the call. */
MAZE_API maze_t *maze_read_with(const maze_options *options, const void *bytes, size_t size);
/* Writes the maze as `fmt`, or as json. With show=solution, `solver` finds the one that is shown. */
MAZE_API bool maze_write_with(const maze_t *maze, const maze_options *options, maze_write_fn *write,
                              void *user);
/* The same, to a stream. */
MAZE_API bool maze_write_file_with(const maze_t *maze, const maze_options *options, FILE *file);
/* A PDF of one or more mazes, which share a context. */
MAZE_API bool maze_book_write_with(const maze_t *const *mazes, size_t count, const maze_options *options,
                                   maze_write_fn *write, void *user);

#endif
