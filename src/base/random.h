/* Seeded random streams. Every released maze depends on each bit that these give, so they never change.
 *
 * The generator is SplitMix64. Its state is a counter, so a draw does not wait for the one before it. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/common.h"

struct random {
    uint64_t state;
};

/* Each stage draws from its own stream, so that changing one never disturbs another. Add at the end. */
enum stream {
    STREAM_TREE,
    STREAM_SECOND_TREE,
    STREAM_DOORS,
    STREAM_BRAID,
    STREAM_ITEMS,
    STREAM_CULL,
    STREAM_ONEWAY,
    STREAM_CHUNK_SIDES,
    STREAM_SERIES,
    STREAM_SOLVER,
    STREAM_EXTRA_LOOPS,
    STREAM_ROUTE,
    STREAM_LAYOUT,
    STREAM_PAR,
    STREAM_ROOMS,
    STREAM_HALLS,
    STREAM_CAVE,
    STREAM_ERODE,
    STREAM_ENDS,
};

/* A probability in units of 2^-32, so that decisions are made with integers. */
typedef uint64_t chance_t;
#define CHANCE_CERTAIN ((chance_t)1 << 32)

/* Scaling by a power of two is exact, so this is the same on every machine. */
static inline chance_t chance_from(double probability) {
    return (chance_t)(probability * (double)CHANCE_CERTAIN);
}

static inline uint64_t random_mix(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9u;
    value = (value ^ value >> 27) * 0x94D049BB133111EBu;
    return value ^ value >> 31;
}

#define RANDOM_STRIDE 0x9E3779B97F4A7C15u

static inline uint64_t random_next(struct random *random) {
    return random_mix(random->state += RANDOM_STRIDE);
}

/* What draw number `index` from now would give, without drawing. */
static inline uint64_t random_peek(struct random random, uint64_t index) {
    return random_mix(random.state + (index + 1) * RANDOM_STRIDE);
}

/* An unrelated stream for each label. */
static inline struct random random_fork(struct random random, uint64_t label) {
    return (struct random){random_mix(random_peek(random, label) ^ random.state)};
}

/* Exactly uniform in [0, bound), by Lemire's multiply and reject. */
static inline uint32_t random_below(struct random *random, uint32_t bound) {
    uint64_t scaled = (random_next(random) >> 32) * bound;
    if (UNLIKELY((uint32_t)scaled < bound)) {
        uint32_t surplus = -bound % bound;
        while ((uint32_t)scaled < surplus) scaled = (random_next(random) >> 32) * bound;
    }
    return (uint32_t)(scaled >> 32);
}

static inline bool random_chance(struct random *random, chance_t chance) {
    return random_next(random) >> 32 < chance;
}

/* 64 coins at once, each set with this chance. It takes a draw for each binary digit of the chance. */
static inline uint64_t random_coins(struct random *random, chance_t chance) {
    if (chance == 0 || chance == CHANCE_CERTAIN) return chance ? UINT64_MAX : 0;
    uint64_t coins = 0;
    for (int digit = __builtin_ctzll(chance); digit < 32; digit++)
        coins = chance >> digit & 1 ? coins | random_next(random) : coins & random_next(random);
    return coins;
}

/* 32 random bits as a number below a small bound, with no rejection: uneven by at most bound / 2^32. */
static inline uint32_t random_scale(uint32_t bits, uint32_t bound) {
    return (uint32_t)((uint64_t)bits * bound >> 32);
}

/* Any bytes as 64 well-mixed bits. It is no defence against someone who looks for collisions. */
uint64_t random_hash(const void *bytes, size_t size);
struct random random_stream(const char *seed, enum stream stream);

/* Picked seeds have at most 15 digits, so that they survive being read as a JavaScript number. */
enum { RANDOM_SEED_SIZE = 16 };
void random_seed_text(uint64_t bits, char seed[RANDOM_SEED_SIZE]);
/* A seed from the system's entropy. */
void random_pick_seed(char seed[RANDOM_SEED_SIZE]);

/* The seed, or for NULL a fresh one, which is written in `picked`. */
static inline const char *random_seed_or_pick(const char *seed, char picked[RANDOM_SEED_SIZE]) {
    if (!seed) random_pick_seed(picked);
    return seed ? seed : picked;
}

#endif
