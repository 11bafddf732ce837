/* A maze's doors and keys, and which keys a player holds.
 *
 * A door's cell may be entered once a key with its id has been visited. Keys are never used up. A lock is all
 * the doors and keys of one id; locks are numbered from 0, whatever their ids. */
#ifndef SOLVE_LOCKS_H
#define SOLVE_LOCKS_H

#include "grid/maze.h"

/* Where the player begins, and what binds them. */
struct solve_rules {
    bool locks;           /* false: every door stands open */
    cell_t from;          /* NO_CELL: the maze's start */
    const uint32_t *held; /* the ids of the keys in hand */
    size_t held_count;
};

#define USUAL_SOLVE_RULES ((struct solve_rules){.locks = true, .from = NO_CELL})

/* A copy that shares all with the maze, but starts where the rules do. */
static inline maze_t maze_as_played(const maze_t *maze, const struct solve_rules *rules) {
    maze_t played = *maze;
    if (rules->from != NO_CELL) played.start = rules->from;
    return played;
}

#define NO_LOCK UINT32_MAX

struct lock {
    uint32_t id, door_count, key_count;
    const cell_t *doors, *keys;
};

/* A set of locks, a bit for each. */
typedef uint64_t keyring;

struct locks {
    maze_context *context;
    struct lock *all;
    uint32_t count; /* 0 if no door is shut; then nothing is allocated */
    cell_t *cells;  /* what `doors` and `keys` point into */
    uint32_t *at;   /* per cell: 0, or 2 × (lock + 1) for a key and one more for a door */
    keyring *held;  /* empty at first */
    size_t ring_words;
};

/* Leaves out the keys that open no door, and the doors that the rules have opened. */
bool locks_init(struct locks *locks, const maze_t *maze, const struct solve_rules *rules);
void locks_release(struct locks *locks);

static inline bool keyring_has(const keyring *ring, uint32_t lock) {
    return ring[lock / 64] >> lock % 64 & 1;
}

static inline void keyring_add(keyring *ring, uint32_t lock) {
    ring[lock / 64] |= (keyring)1 << lock % 64;
}

/* These two give NO_LOCK for a cell with no such item. */
static inline uint32_t locks_door_at(const struct locks *locks, cell_t cell) {
    return locks->count && locks->at[cell] & 1 ? locks->at[cell] / 2 - 1 : NO_LOCK;
}

static inline uint32_t locks_key_at(const struct locks *locks, cell_t cell) {
    return locks->count && !(locks->at[cell] & 1) ? locks->at[cell] / 2 - 1 : NO_LOCK;
}

/* Whether there is such a lock, and the ring lacks its key. */
static inline bool keyring_lacks(const keyring *ring, uint32_t lock) {
    return lock != NO_LOCK && !keyring_has(ring, lock);
}

static inline bool locks_bar(const struct locks *locks, cell_t cell) {
    return keyring_lacks(locks->held, locks_door_at(locks, cell));
}

/* Picks up the cell's key. Gives its lock, or NO_LOCK if there is no key here that is new. */
uint32_t locks_visit(struct locks *locks, cell_t cell);
/* The cell's exits, less those into a shut door. */
port_set locks_exits(const struct locks *locks, const struct grid *grid, cell_t cell);

#endif
