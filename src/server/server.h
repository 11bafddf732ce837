/* What the server's threads share.
 *
 * The main thread accepts connections and deals them to the loops. A loop reads a request into an exchange,
 * answers it if that is cheap, and otherwise lends it to the pool, which posts it back. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/settings.h"

#include <stdatomic.h>

/* It only ever moves down this list. */
enum server_state {
    SERVING,
    DRAINING, /* /readyz fails and connections are not kept alive */
    STOPPING, /* nothing new is taken on */
    QUITTING, /* what is left is cut off */
};

enum cut_reason {
    NOT_CUT,
    CUT_IDLE,
    CUT_SLOW_REQUEST,
    CUT_SLOW_READER,
    CUT_FULL,
    CUT_OVERSIZE,
    CUT_STOPPING,
    CUT_REASONS
};

struct server {
    const struct settings *settings;
    struct api_settings api;
    maze_budget *budget;
    struct pool *pool;
    struct log *log;
    struct metrics *metrics;
    struct arena *arena; /* NULL when it is off */

    _Atomic enum server_state state;
    atomic_size_t connections, streams;
    atomic_size_t transfers, transfer_bytes; /* those that hold any of the budget, and how much */
    _Atomic uint64_t memory_wanted_until_ns; /* a little after the budget last refused a request */
    atomic_size_t cuts[CUT_REASONS];
};

#endif
