#include "grid/pick.h"

#define BITS_IN(set) ((set)*0x200040008001ULL & 0x111111111111111ULL) % 15
#define ENTRY(set, port)                                                                                     \
    ((uint64_t)((set) >> (port)&1) * (port) << (4 + 4 * (BITS_IN((set) & ((1 << (port)) - 1)))))
#define LIST(set)                                                                                            \
    ((BITS_IN(set)) | ENTRY(set, 1) | ENTRY(set, 2) | ENTRY(set, 3) | ENTRY(set, 4) | ENTRY(set, 5) |        \
     ENTRY(set, 6) | ENTRY(set, 7) | ENTRY(set, 8) | ENTRY(set, 9) | ENTRY(set, 10))

/* Each pastes one more hexadecimal digit onto the set. */
#define LISTS_16(x)                                                                                          \
    LIST(x##0), LIST(x##1), LIST(x##2), LIST(x##3), LIST(x##4), LIST(x##5), LIST(x##6), LIST(x##7),          \
        LIST(x##8), LIST(x##9), LIST(x##A), LIST(x##B), LIST(x##C), LIST(x##D), LIST(x##E), LIST(x##F)
#define LISTS_256(x)                                                                                         \
    LISTS_16(x##0), LISTS_16(x##1), LISTS_16(x##2), LISTS_16(x##3), LISTS_16(x##4), LISTS_16(x##5),          \
        LISTS_16(x##6), LISTS_16(x##7), LISTS_16(x##8), LISTS_16(x##9), LISTS_16(x##A), LISTS_16(x##B),      \
        LISTS_16(x##C), LISTS_16(x##D), LISTS_16(x##E), LISTS_16(x##F)

const uint64_t port_lists[1 << PORT_LIMIT] = {
    LISTS_256(0x0), LISTS_256(0x1), LISTS_256(0x2), LISTS_256(0x3),
    LISTS_256(0x4), LISTS_256(0x5), LISTS_256(0x6), LISTS_256(0x7),
};
