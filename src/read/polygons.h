/* Reads "polygons", in a document or among the parameters of a maze that is to be made. */
#ifndef READ_POLYGONS_H
#define READ_POLYGONS_H

#include "read/document/source.h"
#include "shape/patch/patch.h"

#include <maze/options.h>

/* From a list such as [[[0, 0], [1, 0], [0, 1]]], within JSON that is known to be sound. */
patch_t *polygons_read(const struct source *source, const char *list);

/* If the text is a JSON object with "polygons", sets them in the options, and points `text` at a copy in
 * which they are null. They may be far larger than other parameters. */
bool polygons_take(maze_options *options, struct text *text);

#endif
