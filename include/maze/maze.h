/* libmaze: makes, changes, solves, reads and draws mazes. Include this header alone.
 *
 * Every call works in a maze_context, which owns whatever the call returns and holds the error when it
 * fails. A call that fails returns false or NULL. Options are set by name (options.h). The options
 * structs are an older way to give those of release 1.0.0: take each from its defaults function. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include <maze/cells.h>
#include <maze/context.h>
#include <maze/options.h>
#include <maze/polygons.h>
#include <maze/read.h>
#include <maze/recipe.h>
#include <maze/solve.h>
#include <maze/walls.h>
#include <maze/write.h>

#endif
