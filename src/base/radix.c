#include "base/radix.h"

#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void sort_by_digit(const struct keyed *from, struct keyed *to, size_t count, unsigned shift) {
    size_t starts[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) starts[(from[i].key >> shift) % DIGITS + 1]++;
    for (size_t digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++) to[starts[(from[i].key >> shift) % DIGITS]++] = from[i];
}

bool radix_sort(maze_context *context, struct keyed *list, size_t count) {
    struct keyed *spare = context_alloc(context, count, sizeof *spare), *from = list;
    if (!spare) return false;
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++) varying |= list[i].key ^ list[0].key;
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        if ((varying >> shift) % DIGITS == 0) continue;
        struct keyed *to = from == list ? spare : list;
        sort_by_digit(from, to, count, shift);
        from = to;
        if (!context_work(context, count)) return false;
    }
    if (from != list) memcpy(list, from, count * sizeof *list);
    context_release(context, spare);
    return true;
}
