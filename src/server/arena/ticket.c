#include "server/arena/ticket.h"

enum { LARGEST_BODY = 1 << 16, TREE_BYTES_PER_BYTE = 80 };

void *ticket_extend(const struct ticket *ticket, size_t size) {
    struct ticket *copy = context_zalloc(ticket->context, 1, size);
    if (copy) *copy = *ticket;
    return copy;
}

bool ticket_post(struct ticket *ticket, void (*begin)(struct arena *arena, struct task *task)) {
    ticket->context->deadline_ns = 0; /* waiting is not work, and has limits of its own */
    ticket->task.begin = begin;
    return arena_post(ticket->arena, &ticket->task) || ticket_refuse(ticket, 503, "The server is stopping.");
}

json_t *ticket_parse(maze_context *context, const char *text, size_t size) {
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

bool ticket_end(const struct ticket *ticket) {
    ticket->done(ticket->user);
    return true;
}

bool ticket_fail(const struct ticket *ticket) {
    api_reply_error(ticket->reply, &ticket->context->error);
    return ticket_end(ticket);
}

bool ticket_end_with(const struct ticket *ticket, struct sink *json) {
    sink_char(json, '\n');
    if (!sink_finish(json) || context_failed(ticket->context)) return ticket_fail(ticket);
    api_reply_start(ticket->reply, 200, "application/json");
    api_reply_header(ticket->reply, "Cache-Control", "no-store");
    ticket->reply->body = json->data;
    ticket->reply->body_size = json->size;
    return ticket_end(ticket);
}
