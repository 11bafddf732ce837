/* Recursive division: wall an area across its longer side, leave one door, and do the same to both halves.
 * Long straight walls, and boxes within boxes. */
#include "generate/division.h"

#include <string.h>

enum { CUTS_BETWEEN_POLLS = 1 << 14 };

struct area {
    cell_t corner;
    uint32_t width, height;
};

/* `a` where the mask is all ones, else `b`. Which way a cut runs is a coin toss, so a branch would cost more
 * than all the rest. */
static inline uint32_t either(uint32_t mask, uint32_t a, uint32_t b) {
    return b ^ ((a ^ b) & mask);
}

/* Cuts the area and pushes those halves that are more than a corridor. Gives the new top of the stack. */
SPECIALISED struct area *cut(const struct grid *grid, struct trace *trace, uint64_t bits, struct area area,
                             struct area *top) {
    uint32_t upright = -(uint32_t)(area.width + (bits & 1) > area.height);
    uint32_t span = either(upright, area.width, area.height), length = area.width ^ area.height ^ span;
    uint32_t across = either(upright, 1, grid->width), along = across ^ 1 ^ grid->width;
    uint32_t near = 1 + random_scale((uint32_t)(bits >> 32), span - 1);
    uint32_t door = random_scale((uint32_t)bits, length);
    cell_t far_corner = area.corner + near * across;

    *top = (struct area){far_corner, area.width - (near & upright), area.height - (near & ~upright)};
    top += span - near > 1;
    *top = (struct area){area.corner, either(upright, near, area.width), either(upright, area.height, near)};
    top += near > 1;

    port_set near_side = (port_set)either(upright, PORT_BIT(PORT_EAST), PORT_BIT(PORT_SOUTH));
    port_set far_side = (port_set)either(upright, PORT_BIT(PORT_WEST), PORT_BIT(PORT_NORTH));
    for (uint32_t i = 0; i + 1 < length; i++) {
        cell_t beyond = far_corner + (i + (i >= door)) * along;
        grid->open[beyond - across] ^= near_side;
        grid->open[beyond] ^= far_side;
        trace_step(trace, beyond - across, beyond);
    }
    return top;
}

/* `options` is NULL where they leave nothing open. */
SPECIALISED bool divide_rectangle(struct carver *carver, const maze_options *options, struct trace *trace) {
    const struct grid grid = *carver->grid;
    struct random random = carver->random;
    memcpy(grid.open, grid.ports, grid.count * sizeof *grid.open);
    if (grid.width == 1 || grid.height == 1) return true;
    /* Each area on the stack has taken a row or a column from the one above it. */
    struct area *stack = context_alloc(grid.context, grid.width + grid.height, sizeof *stack), *top = stack;
    if (!stack) return false;
    *top++ = (struct area){0, grid.width, grid.height};
    for (uint32_t cuts = 1; top > stack; cuts++) {
        if (UNLIKELY(cuts % CUTS_BETWEEN_POLLS == 0) && !context_poll(grid.context)) return false;
        struct area area = *--top;
        if (!options || !division_stays_open(options, &random, area.width, area.height))
            top = cut(&grid, trace, random_next(&random), area, top);
    }
    context_release(grid.context, stack);
    return true;
}

static bool carve_division(struct carver *carver) {
    if (!grid_is_flat_square(carver->grid) || carver->grid->holes) return divide_blobs(carver);
    if (carver->trace || division_room_size(carver->options) > 0 || carver->options->corridor > 1)
        return divide_rectangle(carver, carver->options, carver->trace);
    return divide_rectangle(carver, NULL, NULL);
}

const struct algorithm division = {
    .name = "division",
    .summary = "Splits the space with walls, again and again, leaving rooms if you ask. The walls are long "
               "and straight on a plain rectangle of squares. With any mask, other shape, levels or wrap "
               "they wind round grown regions.",
    .aliases = WORDS("recursive-division", "divide"),
    .takes = WORDS("room_size", "room_rate", "corridor", "stairs"),
    .adds_walls = true,
    .carve = carve_division,
};
