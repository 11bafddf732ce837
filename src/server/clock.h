/* Waiting, by the clock of clock_ns. */
#ifndef SERVER_CLOCK_H
#define SERVER_CLOCK_H

#include "base/context.h"

#include <pthread.h>
#include <time.h>

static inline uint64_t ms_to_ns(uint64_t ms) {
    return ms * 1000000;
}

/* False if the time ran out. */
static inline bool wait_at_most(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t ms) {
    uint64_t until_ns = clock_ns() + ms_to_ns(ms), second = ms_to_ns(1000);
    struct timespec until = {.tv_sec = (time_t)(until_ns / second), .tv_nsec = (long)(until_ns % second)};
    return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &until) == 0;
}

#endif
