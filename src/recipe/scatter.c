/* The stage that places a count of rooms. Each goes to the best of a few random places, the one farthest from
 * the rooms so far, which spreads them over the map with no grid showing. The largest go first. Where they do
 * not fit so, it tries again with smaller ones, and last of all packs them in rows. */
#include "grid/symmetry.h"
#include "recipe/rooms.h"

enum {
    PLACES_COMPARED = 6,
    PLACES_TRIED = 60,
    FAR = 255,
};

/* A room to place: its sides, and whether it lies on a mirror or the middle and so is its own image. */
struct wish {
    int32_t width, height;
    bool is_centred_x, is_centred_y;
    unsigned copies;
};

struct scatter {
    const maze_t *maze;
    const struct grid *grid;
    enum symmetry symmetry;
    struct random random;
    struct search room; /* the one being tried */
    uint8_t *clearance; /* per position: steps to the nearest room, or FAR from `horizon` on */
    unsigned horizon;
    cell_t *queue;
    cell_t *cells;  /* of the rooms so far, one after another */
    uint32_t *ends; /* where each room's cells end */
    uint32_t count;
    cell_t scanned; /* no room of the least size fits before this */
};

/* Walls and holes are no obstacle: this measures the map, and not the walk. */
static void keep_clear_of(struct scatter *scatter, const cell_t *cells, uint32_t count) {
    const struct grid *grid = scatter->grid;
    uint8_t *clearance = scatter->clearance;
    cell_t *queue = scatter->queue;
    for (uint32_t i = 0; i < count; i++) clearance[queue[i] = cells[i]] = 0;
    for (uint32_t next = 0; next < count && clearance[queue[next]] + 1u < scatter->horizon; next++) {
        cell_t cell = queue[next];
        const struct stencil *stencil = grid_stencil(grid, cell);
        uint8_t steps = (uint8_t)(clearance[cell] + 1);
        FOR_EACH_PORT (port, stencil->ports & stencil->sides) {
            cell_t beyond = cell + (cell_t)stencil->offset[port];
            if (clearance[beyond] > steps) clearance[queue[count++] = beyond] = steps;
        }
    }
    context_work(grid->context, count);
}

/* A sealed room's way in is the only cell outside a room that is open yet. */
static unsigned clearance_at(const struct scatter *scatter, cell_t cell) {
    return scatter->grid->open[cell] ? 0 : scatter->clearance[cell];
}

/* Leaves the cells of a box in `room`. The cells round it are looked at too, so that no corners touch. */
static bool gather_box(struct scatter *scatter, const struct wish *wish, maze_position at) {
    const struct grid *grid = scatter->grid;
    int32_t spare_x = (int32_t)grid->width - wish->width, spare_y = (int32_t)grid->height - wish->height;
    if (wish->is_centred_x) at.x = spare_x / 2;
    if (wish->is_centred_y) at.y = spare_y / 2;
    if (at.x > spare_x || at.y > spare_y || at.x < 0 || at.y < 0) return false;
    uint32_t count = 0;
    for (int32_t y = -1; y <= wish->height; y++)
        for (int32_t x = -1; x <= wish->width; x++) {
            cell_t cell = grid_cell(grid, (maze_position){at.x + x, at.y + y, at.z});
            bool is_inside = x >= 0 && x < wish->width && y >= 0 && y < wish->height;
            if (is_inside ? clearance_at(scatter, cell) < 2 : cell != NO_CELL && !scatter->clearance[cell])
                return false;
            if (is_inside) scatter->room.order[count++] = cell;
        }
    scatter->room.reached = count;
    return context_work(grid->context, count);
}

/* Where the rows are not straight, a room is the cells under a rectangle. */
static bool gather_patch(struct scatter *scatter, const struct wish *wish, cell_t origin) {
    /* Just off the centre, or on a lattice a side of even length would miss the cells at both its ends. */
    struct int_point middle = grid_center(scatter->grid, origin);
    middle.x++;
    middle.y++;
    struct patch_of_floor patch = {
        {wish->is_centred_x ? 0 : middle.x, wish->is_centred_y ? 0 : middle.y},
        {(int64_t)wish->width * CELL_SPAN / 2, (int64_t)wish->height * CELL_SPAN / 2},
        false};
    return clearance_at(scatter, origin) >= 2 && room_flood(&scatter->room, origin, &patch) &&
           2 * (int64_t)scatter->room.reached > (int64_t)wish->width * wish->height;
}

/* Whether a cell is within two steps of the room, and so could touch it at a corner. */
static bool is_near_room(const struct search *room, cell_t cell) {
    const struct grid *grid = room->grid;
    FOR_EACH_PORT (port, grid->ports[cell]) {
        cell_t next = grid_neighbour(grid, cell, port);
        FOR_EACH_PORT (side, grid->ports[next])
            if (search_has_reached(room, next) || search_has_reached(room, grid_neighbour(grid, next, side)))
                return true;
    }
    return false;
}

/* Whether the symmetry makes as many copies of the room as are wished for, each clear of the others. */
static bool has_clear_images(struct scatter *scatter, const struct wish *wish) {
    struct search *room = &scatter->room;
    for (uint32_t i = 0; i < room->reached; i++) search_bar(room, room->order[i]);
    for (uint32_t i = 0; i < room->reached; i++) {
        struct orbit images = cell_orbit(scatter->grid, scatter->symmetry, room->order[i]);
        unsigned own = 0;
        for (unsigned j = 0; j < images.size; j++) {
            bool is_own = search_has_reached(room, images.cells[j]);
            if (!is_own && is_near_room(room, images.cells[j])) return false;
            own += is_own;
        }
        if (images.size != own * wish->copies) return false;
    }
    return true;
}

/* Gives how far from the others the room would be at this cell, and leaves it in `room`; 0 if it cannot go
 * there. */
static unsigned try_place(struct scatter *scatter, const struct wish *wish, cell_t cell) {
    const struct grid *grid = scatter->grid;
    search_reset(&scatter->room);
    if (!context_work(grid->context, 4) ||
        !(grid->row_starts ? gather_patch(scatter, wish, cell)
                           : gather_box(scatter, wish, grid_position(grid, cell))))
        return 0;
    unsigned least = FAR;
    for (uint32_t i = 0; i < scatter->room.reached; i++)
        least = MIN(least, clearance_at(scatter, scatter->room.order[i]));
    return least >= 2 && (!scatter->symmetry || has_clear_images(scatter, wish)) ? least : 0;
}

static void keep_cells(struct scatter *scatter, uint32_t begin, uint32_t end) {
    scatter->ends[scatter->count++] = end;
    keep_clear_of(scatter, scatter->cells + begin, end - begin);
}

/* Keeps the room that was last tried, and its images. Its cells' orbits list those in the same order. */
static void keep_room(struct scatter *scatter, const struct wish *wish) {
    const struct search *room = &scatter->room;
    for (unsigned copy = 0; copy < wish->copies; copy++) {
        uint32_t begin = scatter->count ? scatter->ends[scatter->count - 1] : 0;
        for (uint32_t i = 0; i < room->reached; i++) {
            struct orbit images = cell_orbit(scatter->grid, scatter->symmetry, room->order[i]);
            /* A room on one of two mirrors has one other copy, and the half turn, which comes last, gives it.
             */
            scatter->cells[begin + i] = images.cells[copy && wish->copies == 2 ? images.size - 1 : copy];
        }
        keep_cells(scatter, begin, begin + room->reached);
    }
}

static cell_t draw_place(struct scatter *scatter, const struct wish *wish) {
    const struct grid *grid = scatter->grid;
    uint32_t z = scatter->count / wish->copies % grid->levels;
    if (grid->row_starts) return z * grid->level_size + random_below(&scatter->random, grid->level_size);
    uint32_t x = random_below(&scatter->random, grid->width + 1 - MIN((uint32_t)wish->width, grid->width));
    uint32_t y = random_below(&scatter->random, grid->height + 1 - MIN((uint32_t)wish->height, grid->height));
    return grid_row_start(grid, y, z) + x;
}

static bool place_at_random(struct scatter *scatter, const struct wish *wish) {
    cell_t best = NO_CELL;
    for (unsigned tried = 0, compared = 0, most = 0;
         tried < PLACES_TRIED && compared < PLACES_COMPARED && most < FAR; tried++) {
        cell_t cell = draw_place(scatter, wish);
        unsigned clearance = try_place(scatter, wish, cell);
        compared += clearance > 0;
        if (clearance > most) best = cell;
        most = MAX(most, clearance);
    }
    return best != NO_CELL && try_place(scatter, wish, best);
}

static bool place_first_fit(struct scatter *scatter, const struct wish *wish) {
    bool is_usual = !wish->is_centred_x && !wish->is_centred_y;
    for (cell_t cell = is_usual ? scatter->scanned : 0; cell < scatter->grid->count; cell++) {
        if (is_usual) scatter->scanned = cell;
        if (try_place(scatter, wish, cell)) return true;
        if (context_failed(scatter->grid->context)) break;
    }
    return false;
}

/* A box can be centred only if its side is odd or even as the grid's is. */
static int32_t centred_side(int32_t side, uint32_t whole, struct sides sides) {
    if ((uint32_t)side % 2 == whole % 2) return side;
    return side < sides.most ? side + 1 : MAX(side - 1, sides.least);
}

/* The rooms that are left over when the rest have their images lie on the mirrors, and go first. */
static struct wish make_wish(const struct scatter *scatter, uint32_t left, int32_t width, int32_t height,
                             struct sides sides) {
    enum symmetry symmetry = scatter->symmetry;
    unsigned full = full_orbit_size(symmetry), copies = left % full == 0 ? full : left % 2 ? 1 : 2;
    struct wish wish = {width, height, copies < full && symmetry != SYMMETRY_Y,
                        copies == 1 && symmetry > SYMMETRY_X, copies};
    if (wish.is_centred_x) wish.width = centred_side(width, scatter->grid->width, sides);
    if (wish.is_centred_y) wish.height = centred_side(height, scatter->grid->height, sides);
    /* A single column of triangles falls apart. */
    if (scatter->grid->shape->is_connected && wish.width == 1) wish.height = 1;
    return wish;
}

/* The longer sides run down from `longest` evenly, so every dungeon has a hall and a closet. No room is more
 * than twice as long as it is wide. */
static bool place_one(struct scatter *scatter, uint32_t wanted, struct sides sides, int32_t longest) {
    uint32_t left = wanted - scatter->count;
    int32_t length =
        sides.least + (int32_t)(((uint64_t)(longest - sides.least) * left + wanted / 2) / wanted);
    int32_t narrowest = MAX(sides.least, length - length / 2);
    int32_t breadth = narrowest + (int32_t)random_below(&scatter->random, (uint32_t)(length - narrowest + 1));
    bool is_wide = random_below(&scatter->random, 2);
    struct wish wish =
        make_wish(scatter, left, is_wide ? length : breadth, is_wide ? breadth : length, sides);
    if (!place_at_random(scatter, &wish)) {
        wish = make_wish(scatter, left, sides.least, sides.least, sides);
        if (!place_at_random(scatter, &wish) && !place_first_fit(scatter, &wish)) return false;
    }
    keep_room(scatter, &wish);
    return true;
}

static void start_afresh(struct scatter *scatter) {
    const struct areas *given = scatter->maze->areas;
    memset(scatter->clearance, FAR, scatter->grid->count);
    scatter->count = scatter->scanned = 0;
    if (given) keep_clear_of(scatter, given->cells, (uint32_t)given->cell_count);
}

static bool scatter_rooms(struct scatter *scatter, uint32_t wanted, struct sides sides, int32_t longest) {
    start_afresh(scatter);
    while (scatter->count < wanted && place_one(scatter, wanted, sides, longest)) continue;
    return scatter->count == wanted;
}

static bool pack_rooms(struct scatter *scatter, uint32_t wanted, struct sides sides) {
    scatter->horizon = 2;
    start_afresh(scatter);
    while (scatter->count < wanted) {
        struct wish wish = make_wish(scatter, wanted - scatter->count, sides.least, sides.least, sides);
        if (!place_first_fit(scatter, &wish)) return false;
        keep_room(scatter, &wish);
    }
    return true;
}

static bool refuse_count(struct scatter *scatter, uint32_t wanted, struct sides sides) {
    maze_context *context = scatter->grid->context;
    unsigned full = full_orbit_size(scatter->symmetry);
    uint32_t paired = wanted / full * full;
    if (paired < wanted && pack_rooms(scatter, paired, sides))
        return context_refuse(
            context, "rooms",
            "With this symmetry, rooms=%u needs one in the middle, and none fits there. Ask "
            "for a multiple of %u, or widen room_size.",
            wanted, full);
    return context_refuse(
        context, "rooms",
        "At most %u rooms of %d by %d cells fit here without touching, not %u. Ask for fewer, "
        "for a smaller room_size or for a larger maze.",
        scatter->count, sides.least, sides.least, wanted);
}

/* About the gap that the rooms would have if they stood evenly. Beyond it, one place is as good
 * as another. */
static unsigned choose_horizon(const struct grid *grid, uint32_t wanted) {
    unsigned horizon = 2;
    while (horizon < FAR && (uint64_t)horizon * horizon * wanted * 2 < grid->count) horizon++;
    return horizon;
}

static bool place_rooms(struct build *build) {
    const maze_options *options = build->options;
    if (options->rooms.items) return true;
    const struct grid *grid = &build->maze->grid;
    maze_context *context = grid->context;
    uint32_t wanted = (uint32_t)options->rooms.count;
    struct sides sides = *(const struct sides *)option_value_in_force(options, OPTION_room_size);
    struct scatter scatter = {
        .maze = build->maze,
        .grid = grid,
        .symmetry = options->symmetry,
        .random = build_random(build, STREAM_ROOMS),
        .clearance = context_alloc(context, grid->count, 1),
        .horizon = choose_horizon(grid, wanted),
        .queue = context_alloc(context, grid->count, sizeof *scatter.queue),
        .cells = context_alloc(context, grid->count, sizeof *scatter.cells),
        .ends = context_alloc(context, MIN(wanted, grid->count), sizeof *scatter.ends),
    };
    if (context_failed(context) || !search_init(&scatter.room, grid)) return false;

    int32_t longest = MAX(sides.least, MIN(sides.most, (int32_t)MAX(grid->width, grid->height)));
    if (!scatter_rooms(&scatter, wanted, sides, longest) &&
        !scatter_rooms(&scatter, wanted, sides, sides.least + (longest - sides.least) / 2) &&
        !scatter_rooms(&scatter, wanted, sides, sides.least) && !pack_rooms(&scatter, wanted, sides))
        return refuse_count(&scatter, wanted, sides);
    for (uint32_t i = 0, begin = 0; i < wanted; begin = scatter.ends[i++])
        if (!room_add(build, (struct area){0}, scatter.cells + begin, scatter.ends[i] - begin)) return false;

    search_release(&scatter.room);
    context_release(context, scatter.ends);
    context_release(context, scatter.cells);
    context_release(context, scatter.queue);
    context_release(context, scatter.clearance);
    return true;
}

const struct stage stage_scatter = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_rooms),
    .run = place_rooms,
};
