/* How much a format will write, and what that costs. */
#ifndef WRITE_COST_H
#define WRITE_COST_H

#include "grid/outlook.h"
#include "write/format.h"

/* In bytes. Whether they take memory depends on where they go, so that is the caller's to add. */
struct output_size {
    double usual, least;
    struct blame blame;
};

struct output_size format_size(const struct format *format, const struct outlook *outlook,
                               const maze_options *options);
/* For a format that is made of tiles. */
void output_size_add_tiles(struct output_size *size, const maze_options *options, double tiles, bool certain);
/* Of writing that much text. */
void output_cost(const struct output_size *size, struct cost *cost);

#endif
