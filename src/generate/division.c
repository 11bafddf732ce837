/* Recursive division: wall an area across its longer side, leave one door, and do the same to both halves.
 * Long straight walls, and boxes within boxes.
 *
 * The grid begins closed, so a cut only has to open its door. The walls exist only in the trace. */
#include "generate/division.h"

enum { CUTS_BETWEEN_POLLS = 1 << 15 };

struct area {
    cell_t corner;
    uint32_t width, height;
};

static void open_area(const struct grid *grid, struct area area) {
    for (uint32_t y = 0; y < area.height; y++) {
        for (uint32_t x = 0; x < area.width; x++) {
            cell_t cell = area.corner + y * grid->width + x;
            if (x + 1 < area.width) step_through(grid, cell, PORT_EAST);
            if (y + 1 < area.height) step_through(grid, cell, PORT_SOUTH);
        }
    }
}

static void trace_wall(struct trace *trace, cell_t first, uint32_t length, uint32_t along, uint32_t across,
                       uint32_t door) {
    for (uint32_t i = 0; i < length; i++)
        if (i != door) trace_step(trace, first + i * along, first + i * along + across);
}

/* `a` where the mask is all ones, else `b`. Which way a cut runs is a coin toss, so a branch would cost more
 * than all the rest. */
static inline uint32_t either(uint32_t mask, uint32_t a, uint32_t b) {
    return b ^ ((a ^ b) & mask);
}

/* Cuts the area and pushes those halves that have more than one cell. Gives the new top of the stack. */
static inline struct area *cut(port_set *open, uint32_t stride, struct trace *trace, uint64_t bits,
                               struct area area, struct area *top) {
    uint32_t upright = -(uint32_t)(area.width + (bits & 1) > area.height);
    uint32_t span = either(upright, area.width, area.height), length = area.width ^ area.height ^ span;
    uint32_t across = either(upright, 1, stride), along = across ^ 1 ^ stride;
    uint32_t near = 1 + random_scale((uint32_t)(bits >> 32), span - 1),
             door = random_scale((uint32_t)bits, length);
    cell_t far_corner = area.corner + near * across, beyond_door = far_corner + door * along;

    open[beyond_door - across] |= (port_set)either(upright, PORT_BIT(PORT_EAST), PORT_BIT(PORT_SOUTH));
    open[beyond_door] |= (port_set)either(upright, PORT_BIT(PORT_WEST), PORT_BIT(PORT_NORTH));
    if (UNLIKELY(trace)) trace_wall(trace, far_corner - across, length, along, across, door);

    *top = (struct area){far_corner, area.width - (near & upright), area.height - (near & ~upright)};
    top += span - near + length > 2;
    *top = (struct area){area.corner, either(upright, near, area.width), either(upright, area.height, near)};
    return top + (near + length > 2);
}

static bool divide_rectangle(struct carver *carver) {
    const struct grid grid = *carver->grid;
    const bool leaves_rooms = carver->options.room_size > 0 || carver->options.corridor > 1;
    struct random random = carver->random;
    size_t depth = 0, capacity = 0;
    struct area *stack = context_grow(grid.context, NULL, 0, &capacity, sizeof *stack);
    if (!stack) return false;
    if (grid.count > 1) stack[depth++] = (struct area){0, grid.width, grid.height};
    for (uint32_t cuts = 1; depth > 0; cuts++) {
        if (UNLIKELY(cuts % CUTS_BETWEEN_POLLS == 0) && !context_poll(grid.context)) return false;
        if (UNLIKELY(depth == capacity)) {
            stack = context_grow(grid.context, stack, depth, &capacity, sizeof *stack);
            if (!stack) return false;
        }
        struct area area = stack[--depth];
        if (UNLIKELY(leaves_rooms) && division_stays_open(&carver->options, &random, area.width, area.height))
            open_area(carver->grid, area);
        else
            depth = (size_t)(cut(grid.open, grid.width, carver->trace, random_next(&random), area,
                                 stack + depth) -
                             stack);
    }
    context_release(grid.context, stack);
    return true;
}

static bool carve_division(struct carver *carver) {
    return grid_is_flat_square(carver->grid) && !carver->grid->holes ? divide_rectangle(carver)
                                                                     : divide_blobs(carver);
}

const struct algorithm division = {
    .name = "division",
    .summary = "Splits the space with walls, again and again: long straight walls, and rooms if you ask.",
    .aliases = (const char *const[]){"recursive-division", "divide", NULL},
    .options = OPTION_ROOM_SIZE | OPTION_ROOM_RATE | OPTION_CORRIDOR | OPTION_STAIRS,
    .adds_walls = true,
    .carve = carve_division,
};
