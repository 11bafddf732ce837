/* The stage that digs halls between neighbouring rooms, before the algorithm carves the rest. Left to the
 * algorithm, every way between two rooms would wander over half the map.
 *
 * The rooms spread over the floor together, a step at a time. Where two meet soonest is the middle of the
 * hall between them, and each half is the way back to its room:
 *
 *      +-----+                    The shortest halls that join all the rooms are opened, but for a few, which
 *      |  A  |-------.            are left to the algorithm so that some ways do wind. The other halls are
 *      +-----+       : meeting    spare. They are dug, and the wall at the meeting is left for `braid`.
 *                 +-----+
 *                 |  B  |
 *                 +-----+
 */
#include "generate/pieces.h"
#include "recipe/rooms.h"

#include <stdlib.h>

enum {
    ONE_WINDS_IN = 7,
    UNREACHED = 0,
    BARRED = INT32_MAX,
    STAIRS_LAST = 1 << 30, /* added to a length, so that stairs are used only to join the levels */
};

struct meeting {
    uint32_t rooms[2]; /* their numbers, the lower first */
    uint64_t rank;     /* the hall's length, and below it a random number */
    wall_t wall;
    uint32_t next; /* 1 + another meeting of the second room, or 0 */
};

struct digging {
    maze_t *maze;
    struct grid *grid;
    enum symmetry symmetry;
    struct random random;
    uint32_t *owners, *steps; /* per position: the number of the nearest room, and how far that is */
    cell_t *queue;
    struct meeting *meetings;
    size_t meeting_count, meeting_capacity;
    uint32_t *latest; /* per room number: 1 + its latest meeting with a lower one, or 0 */
    set_link *pieces;
};

/* A door in a corner looks like an accident. */
static bool is_corner(const struct grid *grid, const struct area *room, cell_t cell) {
    return grid->shape->is_square && port_total(grid_exits(grid, cell)) == 2 &&
           MIN(room->box.width, room->box.height) > 2;
}

/* Gives the cells from which halls may begin. A sealed room's begin at its ways in. */
static uint32_t queue_rooms(struct digging *digging) {
    const struct grid *grid = digging->grid;
    const struct areas *areas = digging->maze->areas;
    uint32_t count = 0;
    for (size_t i = 0; i < areas->cell_count; i++) {
        cell_t cell = areas->cells[i];
        const struct area *room = area_at(digging->maze, cell);
        bool has_doors = !room->is_sealed && !is_corner(grid, room, cell);
        digging->owners[cell] = has_doors ? areas->numbers[cell] : BARRED;
        if (has_doors) digging->queue[count++] = cell;
        FOR_EACH_PORT (port, room->is_sealed ? area_doorways(digging->maze, cell) : 0) {
            cell_t way_in = grid_neighbour(grid, cell, port);
            if (digging->owners[way_in] != UNREACHED) continue;
            digging->owners[way_in] = areas->numbers[cell];
            digging->queue[count++] = way_in;
        }
    }
    return count;
}

static bool note_meeting(struct digging *digging, cell_t cell, unsigned port, uint32_t extra_length) {
    cell_t other = grid_neighbour(digging->grid, cell, port);
    uint32_t low = MIN(digging->owners[cell], digging->owners[other]),
             high = MAX(digging->owners[cell], digging->owners[other]);
    uint64_t length = (uint64_t)digging->steps[cell] + digging->steps[other] + extra_length;
    wall_t wall = wall_at(cell, port);
    struct meeting meeting = {{low, high}, length << 32 | random_peek(digging->random, wall) >> 32, wall, 0};
    for (uint32_t i = digging->latest[high]; i && digging->meetings; i = digging->meetings[i - 1].next) {
        struct meeting *known = &digging->meetings[i - 1];
        if (!context_work(digging->grid->context, 1)) return false;
        if (known->rooms[0] != low) continue;
        meeting.next = known->next;
        if (meeting.rank < known->rank) *known = meeting;
        return true;
    }
    struct meeting *meetings = context_grow(digging->grid->context, digging->meetings, digging->meeting_count,
                                            &digging->meeting_capacity, sizeof *meetings);
    if (!meetings) return false;
    digging->meetings = meetings;
    meeting.next = digging->latest[high];
    meetings[digging->meeting_count++] = meeting;
    digging->latest[high] = (uint32_t)digging->meeting_count;
    return true;
}

static bool find_meetings(struct digging *digging) {
    const struct grid *grid = digging->grid;
    uint32_t *owners = digging->owners, *steps = digging->steps, count = queue_rooms(digging);
    for (uint32_t next = 0; next < count; next++) {
        cell_t cell = digging->queue[next];
        const struct stencil *stencil = grid_stencil(grid, cell);
        FOR_EACH_PORT (port, grid->ports[cell]) {
            cell_t other = cell + (cell_t)stencil->offset[port];
            bool is_stair = port >= grid_port_up(grid);
            if (owners[other] == owners[cell] || owners[other] == BARRED) continue;
            if (owners[other] != UNREACHED) {
                if (!note_meeting(digging, cell, port, is_stair ? STAIRS_LAST : 0)) return false;
            } else if (!is_stair) {
                owners[other] = owners[cell];
                steps[other] = steps[cell] + 1;
                digging->queue[count++] = other;
            }
        }
        if (!context_work(grid->context, 1)) return false;
    }
    return true;
}

static bool open_wall(struct digging *digging, cell_t cell, unsigned port) {
    struct orbit walls = wall_orbit(digging->grid, digging->symmetry, cell, port);
    return walls.size == full_orbit_size(digging->symmetry) &&
           pieces_join_at(digging->grid, NULL, digging->pieces, &walls, 0);
}

/* The ports that lead a step nearer to the cell's room. */
static port_set ways_back(const struct digging *digging, cell_t cell) {
    const struct grid *grid = digging->grid;
    port_set ways = 0;
    FOR_EACH_PORT (port, grid->ports[cell] & ~grid_stairs(grid)) {
        cell_t other = grid_neighbour(grid, cell, port);
        if (digging->owners[other] == digging->owners[cell] &&
            digging->steps[other] + 1 == digging->steps[cell])
            ways |= PORT_BIT(port);
    }
    return ways;
}

/* It keeps its heading for as long as it can, and ends at the room or at a hall that leads there. */
static void dig_back(struct digging *digging, cell_t cell, unsigned heading) {
    const struct grid *grid = digging->grid;
    for (bool is_dug = grid->open[cell]; !is_dug && digging->steps[cell] > 0;) {
        port_set ways = ways_back(digging, cell);
        if (!(ways & PORT_BIT(heading))) heading = pick_port(&digging->random, ways);
        cell_t next = grid_neighbour(grid, cell, heading);
        is_dug = grid->open[next];
        if (!open_wall(digging, cell, heading)) return;
        cell = next;
    }
}

static void dig_halves(struct digging *digging, wall_t wall) {
    const struct grid *grid = digging->grid;
    cell_t cell = wall_cell(wall);
    dig_back(digging, cell, grid_back(grid, cell, wall_port(wall)));
    dig_back(digging, grid_neighbour(grid, cell, wall_port(wall)), wall_port(wall));
}

static int compare_meetings(const void *left, const void *right) {
    const struct meeting *a = left, *b = right;
    if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
    return (a->wall > b->wall) - (a->wall < b->wall);
}

/* The rooms on either side of each of the wall's images count as joined. False if they were already. */
static bool join_rooms(const struct digging *digging, set_link *rooms, wall_t wall) {
    const struct grid *grid = digging->grid;
    struct orbit walls = wall_orbit(grid, digging->symmetry, wall_cell(wall), wall_port(wall));
    bool joined = false;
    for (unsigned i = 0; walls.size == full_orbit_size(digging->symmetry) && i < walls.size; i++) {
        uint32_t near = digging->owners[walls.cells[i]],
                 far = digging->owners[grid_neighbour(grid, walls.cells[i], walls.ports[i])];
        joined |= near != BARRED && far != BARRED && sets_join(rooms, near, far);
    }
    return joined;
}

/* A hall is spare only if it is about as short as those that were needed. */
static bool dig_halls(struct digging *digging, struct list *spare_halls) {
    maze_context *context = digging->grid->context;
    size_t room_count = digging->maze->areas->count, spare_count = 0;
    set_link *rooms = context_alloc(context, room_count + 1, sizeof *rooms);
    wall_t *spares = context_alloc(context, digging->meeting_count, sizeof *spares);
    if (!rooms || !spares) return false;
    for (size_t i = 0; i <= room_count; i++) rooms[i] = -1;
    if (digging->meeting_count)
        qsort(digging->meetings, digging->meeting_count, sizeof *digging->meetings, compare_meetings);

    uint32_t turn = random_below(&digging->random, ONE_WINDS_IN);
    for (uint64_t i = 0, longest = 0; i < digging->meeting_count && context_work(context, 16); i++) {
        wall_t wall = digging->meetings[i].wall;
        uint64_t length = digging->meetings[i].rank >> 32;
        bool is_needed = join_rooms(digging, rooms, wall), is_stair = length >= STAIRS_LAST;
        if (is_needed && !is_stair) longest = length;
        if (is_needed ? !is_stair && ++turn % ONE_WINDS_IN == 0
                      : is_stair || (longest && length > 2 * longest + 4))
            continue;
        dig_halves(digging, wall);
        if (!is_needed || !open_wall(digging, wall_cell(wall), wall_port(wall))) spares[spare_count++] = wall;
    }
    *spare_halls = (struct list){spares, spare_count};
    context_release(context, rooms);
    return !context_failed(context);
}

static bool join_by_halls(struct build *build) {
    maze_t *maze = build->maze;
    struct grid *grid = &maze->grid;
    maze_context *context = grid->context;
    struct digging digging = {
        .maze = maze,
        .grid = grid,
        .symmetry = build->options->symmetry,
        .random = build_random(build, STREAM_HALLS),
        .owners = context_zalloc(context, grid->count, sizeof *digging.owners),
        .steps = context_zalloc(context, grid->count, sizeof *digging.steps),
        .queue = context_alloc(context, grid->count, sizeof *digging.queue),
        .latest = context_zalloc(context, maze->areas->count + 1, sizeof *digging.latest),
        .pieces = pieces_of_grid(grid),
    };
    if (context_failed(context) || !find_meetings(&digging) || !dig_halls(&digging, &build->spare_halls))
        return false;
    context_release(context, digging.meetings);
    context_release(context, digging.pieces);
    context_release(context, digging.latest);
    context_release(context, digging.queue);
    context_release(context, digging.steps);
    context_release(context, digging.owners);
    return true;
}

const struct stage stage_halls = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_rooms),
    .run = join_by_halls,
};
