/* The memory that waits on callers: bodies on their way in, unsent replies, and streams.
 *
 * A caller decides how long that is held, so together they get only a share of the budget. Past it no large
 * reply is added, and the slow among the largest holders are cut off. Only an exchange's loop calls these. */
#ifndef SERVER_TRANSFER_H
#define SERVER_TRANSFER_H

#include "server/server.h"

struct exchange;

struct transfer {
    size_t held;
    uint64_t watched_since_ns; /* 0 unless memory is short */
    uint64_t bytes_moved;      /* by then */
};

extern const char transfers_crowded_text[];

bool transfers_are_over_share(const struct server *server);

/* Whether there is room for the exchange's reply to wait for its reader. */
bool transfer_admit(const struct exchange *exchange);
/* Counts all that the exchange holds now, until it is released. */
void transfer_hold(struct exchange *exchange);
void transfer_release(struct exchange *exchange);
/* If the budget refused this exchange, slow callers are made to leave more room for a while. */
void transfer_note_refusal(const struct exchange *exchange);
void transfer_check_pace(struct exchange *exchange, uint64_t now_ns);

#endif
