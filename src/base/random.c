#include "base/random.h"

#include "base/sink.h"

#include <string.h>
#include <sys/random.h>

uint64_t random_hash(const void *bytes, size_t size) {
    const unsigned char *byte = bytes;
    uint64_t hash = random_mix(size + RANDOM_STRIDE);
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0; /* put together by hand, so that byte order does not matter */
        for (size_t i = 0; i < 8 && at + i < size; i++) word |= (uint64_t)byte[at + i] << 8 * i;
        hash = random_mix(hash ^ word) + RANDOM_STRIDE;
    }
    return hash;
}

struct random random_stream(const char *seed, enum stream stream) {
    return random_fork((struct random){random_hash(seed, strlen(seed))}, stream);
}

void random_seed_text(uint64_t bits, char seed[RANDOM_SEED_SIZE]) {
    *put_decimal(seed, bits % UINT64_C(1000000000000000)) = '\0';
}

void random_pick_seed(char seed[RANDOM_SEED_SIZE]) {
    uint64_t bits;
    /* A seed need only be fresh, so the clock will do where a sandbox forbids the call. */
    if (getentropy(&bits, sizeof bits) != 0) bits = random_mix(clock_ns());
    random_seed_text(bits, seed);
}
