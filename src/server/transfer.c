#include "server/transfer.h"

#include "server/clock.h"
#include "server/exchange.h"

/* While memory is short, a caller is watched for a second at a time, and must move in it a thirtieth of what
 * it holds. */
enum { WATCH_MS = 1000, WATCHES_TO_FINISH = 30, WANTED_FOR_MS = 3 * WATCH_MS };

const char transfers_crowded_text[] =
    "Slow callers hold their whole share of the memory budget. Try again soon.";

static size_t quarter_of_budget(const struct server *server) {
    return (size_t)server->settings->max_memory / 4;
}

bool transfers_are_over_share(const struct server *server) {
    return server->transfer_bytes > 3 * quarter_of_budget(server);
}

/* The reply that crosses the line is let in, so that any that can be made can be sent. After it, one must
 * leave three times its size. */
bool transfer_admit(const struct exchange *exchange) {
    const struct server *server = exchange->server;
    size_t size = exchange->context->charged;
    return !size || !transfers_are_over_share(server) ||
           server->transfer_bytes + 4 * size <= server->settings->max_memory;
}

void transfer_hold(struct exchange *exchange) {
    struct server *server = exchange->server;
    size_t before = exchange->transfer.held, now = exchange->context->charged;
    if (now == before) return;
    server->transfers += (size_t)(now > 0) - (before > 0);
    server->transfer_bytes += now - before;
    exchange->transfer.held = now;
}

void transfer_release(struct exchange *exchange) {
    if (!exchange->transfer.held) return;
    exchange->server->transfers--;
    exchange->server->transfer_bytes -= exchange->transfer.held;
    exchange->transfer = (struct transfer){0};
}

void transfer_note_refusal(const struct exchange *exchange) {
    if (exchange->context->error.status == MAZE_BUSY)
        exchange->server->memory_wanted_until_ns = clock_ns() + ms_to_ns(WANTED_FOR_MS);
}

static bool memory_is_short(const struct server *server, uint64_t now_ns) {
    return transfers_are_over_share(server) ||
           (now_ns < server->memory_wanted_until_ns && server->transfer_bytes > quarter_of_budget(server));
}

/* Its memory is counted as free at once, so that no more callers are cut off than need be. */
static void cut_off(struct exchange *exchange) {
    struct connection *connection = exchange->connection;
    transfer_release(exchange);
    if (connection->phase != READING_BODY) {
        connection_cut(connection, CUT_SLOW_READER, NULL);
        return;
    }
    api_reply_problem(&exchange->reply, 503, "%s", transfers_crowded_text);
    connection_cut(connection, CUT_SLOW_REQUEST, &exchange->reply);
}

void transfer_check_pace(struct exchange *exchange, uint64_t now_ns) {
    const struct server *server = exchange->server;
    struct transfer *transfer = &exchange->transfer;
    if (!transfer->held) return;
    if (!memory_is_short(server, now_ns)) {
        transfer->watched_since_ns = 0;
        return;
    }
    bool is_watched = transfer->watched_since_ns;
    if (is_watched && now_ns < transfer->watched_since_ns + ms_to_ns(WATCH_MS)) return;
    uint64_t moved = connection_bytes_moved(exchange->connection);
    bool is_slow = is_watched && moved - transfer->bytes_moved < transfer->held / WATCHES_TO_FINISH;
    bool is_large = 2 * transfer->held * server->transfers >= server->transfer_bytes; /* half the mean */
    transfer->watched_since_ns = now_ns;
    transfer->bytes_moved = moved;
    if (is_slow && is_large) cut_off(exchange);
}
