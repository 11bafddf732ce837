#include "server/arena/exchange.h"

enum { LARGEST_BODY = 1 << 16, TREE_BYTES_PER_BYTE = 80 };

void *exchange_extend(const struct exchange *exchange, size_t size) {
    struct exchange *copy = context_zalloc(exchange->context, 1, size);
    if (copy) *copy = *exchange;
    return copy;
}

bool exchange_post(struct exchange *exchange, void (*begin)(struct arena *arena, struct job *job)) {
    exchange->context->deadline_ns = 0; /* waiting is not work, and has limits of its own */
    exchange->job.begin = begin;
    return arena_post(exchange->arena, &exchange->job) ||
           exchange_refuse(exchange, 503, "The server is stopping.");
}

json_t *exchange_parse(maze_context *context, const char *text, size_t size) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (size > LARGEST_BODY) {
        context_fail(context, MAZE_INPUT_TOO_LARGE, NULL,
                     "The body has %zu bytes, and the arena's limit is %d.", size, LARGEST_BODY);
        return NULL;
    }
    if (!context_charge(context, size * TREE_BYTES_PER_BYTE)) return NULL;
    size_t mark = size >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *value = json_loadb(size ? text + mark : "", size - mark, JSON_REJECT_DUPLICATES, &error);
    if (!value)
        context_fail_at(context, (size_t)MAX(error.line, 0), (size_t)MAX(error.column, 0),
                        "The body is not JSON: %s.", error.text);
    return value;
}

bool exchange_end(const struct exchange *exchange) {
    exchange->done(exchange->user);
    return true;
}

bool exchange_fail(const struct exchange *exchange) {
    api_reply_error(exchange->reply, &exchange->context->error);
    return exchange_end(exchange);
}

bool exchange_end_with(const struct exchange *exchange, struct sink *json) {
    sink_char(json, '\n');
    if (!sink_finish(json) || context_failed(exchange->context)) return exchange_fail(exchange);
    api_reply_start(exchange->reply, 200, "application/json");
    api_reply_header(exchange->reply, "Cache-Control", "no-store");
    exchange->reply->body = json->data;
    exchange->reply->body_size = json->size;
    return exchange_end(exchange);
}
