/* The routes about the server itself. They answer however busy it is, so none draws on the budget. */
#include "server/exchange.h"

#include "server/log.h"
#include "server/metrics.h"

static void reply_text(struct api_reply *reply, const char *media_type, const char *text, size_t size) {
    api_reply_start(reply, 200, media_type);
    api_reply_header(reply, "Cache-Control", "no-store");
    reply->body = text;
    reply->body_size = size;
}

static void answer_health(struct exchange *exchange) {
    reply_text(&exchange->reply, "text/plain; charset=utf-8", "ok\n", 3);
}

static void answer_ready(struct exchange *exchange) {
    if (exchange->server->state != SERVING)
        api_reply_problem(&exchange->reply, 503, "The server is stopping.");
    else if (transfers_are_over_share(exchange->server))
        api_reply_problem(&exchange->reply, 503, "%s", transfers_crowded_text);
    else
        answer_health(exchange);
}

static void write_gauges(struct server *server, struct sink *sink) {
    const struct settings *settings = server->settings;
    struct pool_load load = pool_load(server->pool);
    const struct {
        const char *name, *help;
        uint64_t value;
    } gauges[] = {
        {"mazed_queue_limit", "The --max-queue setting.", settings->max_queue},
        {"mazed_workers_busy", "Places for long requests that are taken.", load.places_taken[LONG_LINE]},
        {"mazed_workers", "The --workers setting.", settings->workers},
        {"mazed_memory_in_flight_bytes", "Memory held by bodies, work and unsent replies.",
         maze_budget_used(server->budget)},
        {"mazed_memory_in_transfer_bytes", "The part of that which waits on callers.",
         server->transfer_bytes},
        {"mazed_memory_limit_bytes", "The --max-memory setting.", settings->max_memory},
        {"mazed_connections", "Open connections.", server->connections},
        {"mazed_connections_limit", "The --max-connections setting.", settings->max_connections},
        {"mazed_streams", "Streams being sent.", server->streams},
        {"mazed_arena_solvers", "Solvers connected.", server->arena ? arena_solver_count(server->arena) : 0},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++)
        metrics_write_one(sink, gauges[i].name, "gauge", gauges[i].help, gauges[i].value);
    metrics_describe(sink, "mazed_queue_length", "gauge", "Requests waiting for a worker.");
    for (size_t line = 0; line < LINE_COUNT; line++)
        sink_format(sink, "mazed_queue_length{line=\"%s\"} %zu\n", line_names[line], load.waiting[line]);
    metrics_describe(sink, "mazed_build_info", "gauge", "Always 1.");
    sink_format(sink, "mazed_build_info{version=\"%s\"} 1\n", maze_version());
}

static void write_counters(struct server *server, struct sink *sink) {
    metrics_describe(sink, "mazed_connections_cut_total", "counter", "Connections that the server closed.");
    for (size_t reason = NOT_CUT + 1; reason < CUT_REASONS; reason++)
        sink_format(sink, "mazed_connections_cut_total{reason=\"%s\"} %zu\n", cut_reason_names[reason],
                    (size_t)server->cuts[reason]);
    metrics_write_one(sink, "mazed_log_lines_dropped_total", "counter",
                      "Log lines that the reader did not take.", log_dropped(server->log));
}

static void answer_metrics(struct exchange *exchange) {
    maze_context_free(exchange->context);
    exchange->context = maze_context_new(NULL);
    struct sink sink = sink_in_memory(exchange->context);
    if (exchange->context) {
        metrics_write(exchange->server->metrics, &sink);
        write_gauges(exchange->server, &sink);
        write_counters(exchange->server, &sink);
    }
    if (exchange->context && sink_finish(&sink))
        reply_text(&exchange->reply, "text/plain; version=0.0.4; charset=utf-8", sink.data, sink.size);
    else
        api_reply_problem(&exchange->reply, 503, "The machine is out of memory.");
}

bool probe_answer(struct exchange *exchange) {
    static const struct {
        const char *path;
        void (*answer)(struct exchange *exchange);
    } probes[] = {{"/healthz", answer_health}, {"/readyz", answer_ready}, {"/metrics", answer_metrics}};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        if (!head_path_is(exchange->target, probes[i].path)) continue;
        exchange->is_probe = true;
        exchange->reply.route = probes[i].path;
        if (!api_reply_to_method(&exchange->reply, exchange->request.method, "GET, HEAD, OPTIONS"))
            probes[i].answer(exchange);
        return true;
    }
    return false;
}
