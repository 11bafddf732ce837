#include "server/arena/built_in.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

struct known_room {
    maze_position at;
    struct chalk chalk; /* not seen: the slot is free */
};

struct built_in {
    maze_context *context;
    const struct solver *solver;
    struct walker walker;
    maze_position from, to; /* its last move */

    struct known_room *rooms; /* a hash table, at most half full */
    size_t room_count, capacity;
    uint64_t salt; /* the caller picks the positions, and must not be able to make them collide */
};

const struct solver *built_in_at(size_t index) {
    const struct solver *solver;
    for (size_t i = 0; (solver = solver_at(i)); i++)
        if (solver->walks && index-- == 0) break;
    return solver;
}

const struct solver *built_in_find(const char *name) {
    const struct solver *solver = registry_find(&solver_registry, name);
    return solver && solver->walks ? solver : NULL;
}

struct built_in *built_in_new(const struct solver *solver, maze_budget *budget) {
    maze_context_options options = maze_context_defaults();
    options.budget = budget;
    maze_context *context = maze_context_new(&options);
    struct built_in *built_in = context ? context_alloc(context, 1, sizeof *built_in) : NULL;
    if (!built_in) {
        maze_context_free(context);
        return NULL;
    }
    char seed[RANDOM_SEED_SIZE];
    random_pick_seed(seed);
    *built_in = (struct built_in){
        .context = context,
        .solver = solver,
        .walker = {.random = random_stream(seed, STREAM_SOLVER), .hand = MAZE_HAND_LEFT},
    };
    built_in->salt = random_next(&built_in->walker.random);
    return built_in;
}

void built_in_free(struct built_in *built_in) {
    if (built_in) maze_context_free(built_in->context);
}

static struct known_room *slot_for(const struct built_in *built_in, maze_position at) {
    uint64_t hash = random_mix(built_in->salt ^ ((uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y));
    for (hash = random_mix(hash + (uint32_t)at.z);; hash++) {
        struct known_room *room = &built_in->rooms[hash & (built_in->capacity - 1)];
        if (!room->chalk.seen || same_location(room->at, at)) return room;
    }
}

static bool make_space(struct built_in *built_in) {
    struct known_room *old = built_in->rooms;
    size_t old_capacity = built_in->capacity, capacity = MAX(2 * old_capacity, FIRST_CAPACITY);
    if (2 * built_in->room_count < old_capacity) return true;
    struct known_room *rooms = context_zalloc(built_in->context, capacity, sizeof *rooms);
    if (!rooms) return false;
    built_in->rooms = rooms;
    built_in->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].chalk.seen) *slot_for(built_in, old[i].at) = old[i];
    context_release(built_in->context, old);
    return true;
}

static void forget_rooms(struct built_in *built_in) {
    context_release(built_in->context, built_in->rooms);
    built_in->rooms = NULL;
    built_in->room_count = built_in->capacity = 0;
}

/* A room has no sides, so the ways out of it are put in order by where they lead. */
struct way {
    double bearing; /* grows clockwise, y being to the south */
    maze_position to;
};

static struct way way_between(maze_position from, maze_position to) {
    return (struct way){atan2((double)to.y - from.y, (double)to.x - from.x), to};
}

static int compare_ways(const void *first, const void *second) {
    const struct way *a = first, *b = second;
    if (a->bearing != b->bearing) return a->bearing < b->bearing ? -1 : 1;
    return memcmp(&a->to, &b->to, sizeof a->to);
}

/* The exits are ports 0 onward, clockwise. A way in that is no way out takes the next number, so that the
 * chalk means the same at each visit. */
static void look_round(struct built_in *built_in, const struct room *room, struct way *ways,
                       uint8_t *clockwise) {
    struct walker *walker = &built_in->walker;
    unsigned count = room->exit_count;
    for (unsigned i = 0; i < count; i++) {
        ways[i] = way_between(room->at, room->exits[i]);
        clockwise[i] = (uint8_t)i;
    }
    qsort(ways, count, sizeof *ways, compare_ways);
    walker->exits = (port_set)((1u << count) - 1);
    walker->clockwise = clockwise;
    walker->port_count = count;

    /* At first it stands as if it had come in from the north, as it does in the corner of a square maze. */
    struct way behind =
        built_in->room_count ? way_between(room->at, built_in->from) : (struct way){-M_PI_2, room->at};
    unsigned place = 0;
    while (place < count && compare_ways(&ways[place], &behind) < 0) place++;
    walker->came_by = place;
    if (place < count && same_location(ways[place].to, behind.to)) return;
    memmove(&clockwise[place + 1], &clockwise[place], count - place);
    clockwise[place] = (uint8_t)count;
    walker->came_by = walker->port_count++;
}

const char *built_in_next(struct built_in *built_in, const struct room *room, maze_position *to) {
    /* Put down anywhere but where it was going, it starts afresh. */
    if (!same_location(room->at, built_in->to)) forget_rooms(built_in);
    if (!make_space(built_in)) return "There is no memory for another room.";
    struct way ways[MAZE_MOST_EXITS];
    uint8_t clockwise[MAZE_MOST_EXITS + 1];
    look_round(built_in, room, ways, clockwise);

    struct known_room *known = slot_for(built_in, room->at);
    built_in->walker.chalk = &known->chalk;
    unsigned port = built_in->solver->choose(&built_in->walker);
    built_in->room_count += !known->chalk.seen;
    known->at = room->at;
    known->chalk.seen = true;
    if (port >= room->exit_count) return "It has tried every way that its rule allows.";
    built_in->from = room->at;
    *to = built_in->to = ways[port].to;
    return NULL;
}
