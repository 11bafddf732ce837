/* How much a format will write, and what that costs. */
#include "write/format.h"

#include "option/options.h"

/* Bytes for each cell. */
enum { USUAL_PER_CELL = 24, PER_CELL_SHOWN = 16, PER_CELL_TRACED = 24 };
enum { USUAL_BYTES_PER_TILE = 2, NS_PER_BYTE = 2 };

struct output_size format_size(const struct format *format, const struct outlook *outlook,
                               const maze_options *options) {
    const struct bulk *bulk = &format->bulk;
    unsigned usual = (bulk->usual_per_cell ? bulk->usual_per_cell : USUAL_PER_CELL) +
                     (options->show ? PER_CELL_SHOWN : 0) + (options->trace ? PER_CELL_TRACED : 0);
    double digits = bulk->has_positions ? outlook_extra_digits(outlook) : 0;
    double per_cell = bulk->per_cell + bulk->per_side * outlook->size.shape->least_sides + digits;
    return (struct output_size){
        .usual = outlook->cells * usual,
        .least = outlook->least_cells * per_cell + outlook->least_exits * (bulk->per_exit + digits),
        .blame = {"fmt", "Ask for a more compact format, or for a smaller maze."},
    };
}

void output_size_add_tiles(struct output_size *size, const maze_options *options, double tiles,
                           bool certain) {
    size->usual += tiles * USUAL_BYTES_PER_TILE * (options->autotile ? 3 : 1);
    if (certain) size->least += tiles;
    if (MAX(options->wall_tiles, options->path_tiles) > 1)
        size->blame = (struct blame){options->wall_tiles > options->path_tiles ? "wall_tiles" : "path_tiles",
                                     "Ask for thinner walls and paths, or for a smaller maze."};
}

void output_cost(const struct output_size *size, struct cost *cost) {
    cost->expected_ns += size->usual * NS_PER_BYTE;
}
