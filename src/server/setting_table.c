/* The settings themselves: their names, ranges and defaults. */
#include "server/machine.h"
#include "server/settings.h"

enum {
    SECOND = 1000,
    DAY = 24 * 3600 * SECOND,
    KIB = 1 << 10,
    MIB = 1 << 20,
    GIB = 1 << 30,
    MILLION = 1000000
};

#define ROW(name_, kind_, field, ...)                                                                        \
    { .name = name_, .kind = SETTING_##kind_, .offset = offsetof(struct settings, field), __VA_ARGS__ }
#define RANGE(least_, most_) .least = (least_), .most = (most_)

const struct setting setting_table[] = {
    ROW("listen", TEXT, listen, .operand = "HOST:PORT",
        .help = "Where to serve. No host means every interface, and port 0 any free port."),
    ROW("log", CHOICE, log_level, .operand = "all|errors|none",
        .help = "Which requests get a line of JSON on standard output."),
    ROW("workers", COUNT, workers, RANGE(1, 1024), .usual = "one for each core",
        .help = "Long requests that are worked on at once."),
    ROW("io-threads", COUNT, io_threads, RANGE(1, 256), .usual = "the cores less one, from 1 to 16",
        .help = "Threads that hold the connections and answer the cheapest requests."),

    ROW("max-cells", COUNT, max_cells, RANGE(1, MAZE_MOST_CELLS), .help = "Cells in one request."),
    ROW("max-pixels", COUNT, max_pixels, RANGE(1, 32767), .help = "Pixels along one side of a picture."),
    ROW("max-batch", COUNT, max_batch, RANGE(1, MILLION), .help = "Mazes in one batch or book."),
    ROW("max-body", SIZE, max_body, RANGE(1, 2ULL * GIB - 1), .help = "The size of a request's body."),
    ROW("max-url", SIZE, max_url, RANGE(4 * KIB, MIB),
        .help = "The size of a path with its query. The headers get as much again."),
    ROW("max-memory", SIZE, max_memory, RANGE(MIB, SIZE_MAX / 2),
        .usual = "1GiB, or half the container's memory if less",
        .help = "Memory for all work in flight, bodies and unsent replies included."),
    ROW("time-limit", TIME, time_limit_ms, RANGE(1, DAY), .help = "Time for the work on one request."),

    ROW("max-queue", COUNT, max_queue, RANGE(1, MILLION),
        .help = "Requests that may wait in each of the three lines."),
    ROW("queue-timeout", TIME, queue_timeout_ms, RANGE(1, DAY), .help = "How long they may wait."),
    ROW("max-connections", COUNT, max_connections, RANGE(1, MILLION),
        .usual = "4096, or what the limit on open files allows",
        .help = "Open connections. One more displaces a caller that keeps the server waiting."),
    ROW("max-streams", COUNT, max_streams, RANGE(1, MILLION), .help = "Replies from /stream at once."),

    ROW("header-timeout", TIME, header_timeout_ms, RANGE(1, DAY),
        .help = "Time to send a request's line and headers."),
    ROW("idle-timeout", TIME, idle_timeout_ms, RANGE(1, DAY),
        .help = "How long a connection stays open between requests."),
    ROW("transfer-timeout", TIME, transfer_timeout_ms, RANGE(1, DAY),
        .help = "A body or a reply that stays under the least rate for this long is cut off."),
    ROW("min-rate", SIZE, min_rate, RANGE(1, GIB), .help = "That least rate, in bytes a second."),
    ROW("stream-timeout", TIME, stream_timeout_ms, RANGE(1, DAY),
        .help = "How long the reader of a stream may pause."),

    ROW("drain-delay", TIME, drain_delay_ms, RANGE(0, DAY),
        .help = "How long to go on serving after SIGTERM, with /readyz failing."),
    ROW("stop-timeout", TIME, stop_timeout_ms, RANGE(0, DAY),
        .help = "How long requests in flight then have to finish."),

    ROW("arena", CHOICE, arena, .operand = "off|on", .help = "Whether the solver arena's routes exist."),
    ROW("arena-token", TEXT, arena_token, .operand = "TOKEN", .usual = "none",
        .help = "A secret that solvers need in order to join."),
    ROW("arena-max-solvers", COUNT, arena_max_solvers, RANGE(1, 10000), .help = "Solvers connected at once."),
    ROW("arena-max-runs", COUNT, arena_max_runs, RANGE(1, MILLION), .help = "Runs open at once."),
    ROW("arena-max-steps", COUNT, arena_max_steps, RANGE(1, 100 * MILLION), .help = "Steps in one run."),
    ROW("arena-max-message", SIZE, arena_max_message, RANGE(256, 64 * MIB),
        .help = "The size of one message from a solver."),
    ROW("arena-reply-timeout", TIME, arena_reply_timeout_ms, RANGE(1, DAY),
        .help = "Time for a solver to answer one message."),
    ROW("arena-idle-timeout", TIME, arena_idle_timeout_ms, RANGE(1, DAY),
        .help = "How long a run that nobody drives is kept."),
    ROW("arena-race-timeout", TIME, arena_race_timeout_ms, RANGE(1, DAY), .help = "Time for a whole race."),
    {0},
};

struct settings settings_defaults(void) {
    struct machine machine = machine_measure("");
    maze_context_options context = maze_context_defaults();
    struct api_settings api = api_default_settings();
    struct arena_settings arena = arena_default_settings();
    /* With a loop on every core, they take turns with whatever else runs, and each request costs more. */
    uint64_t io_threads = MIN(MAX(machine.cores - 1, 1), 16);
    return (struct settings){
        .listen = "localhost:8080",
        .log_level = LOG_ALL,
        .workers = MIN(machine.cores, 1024),
        .io_threads = io_threads,
        .max_cells = context.max_cells,
        .max_pixels = context.max_pixels,
        .max_batch = api.max_batch,
        .max_body = api.max_body,
        .max_url = 8 * KIB,
        .max_memory = MIN(api.max_memory, machine.memory / 2),
        .time_limit_ms = 10 * SECOND,
        .max_queue = 256,
        .queue_timeout_ms = 10 * SECOND,
        .max_connections = MIN(4096, machine_connection_room(io_threads)),
        .max_streams = 128,
        .header_timeout_ms = 10 * SECOND,
        .idle_timeout_ms = 75 * SECOND,
        .transfer_timeout_ms = 30 * SECOND,
        .min_rate = 4 * KIB,
        .stream_timeout_ms = 300 * SECOND,
        .stop_timeout_ms = 20 * SECOND,
        .arena = true,
        .arena_max_solvers = arena.max_solvers,
        .arena_max_runs = arena.max_runs,
        .arena_max_steps = arena.max_steps,
        .arena_max_message = arena.max_message_bytes,
        .arena_reply_timeout_ms = arena.reply_timeout_ms,
        .arena_idle_timeout_ms = arena.idle_timeout_ms,
        .arena_race_timeout_ms = arena.race_timeout_ms,
    };
}

struct api_settings settings_for_api(const struct settings *settings) {
    struct api_settings api = api_default_settings();
    api.max_batch = (uint32_t)settings->max_batch;
    api.max_body = (size_t)settings->max_body;
    api.max_memory = (size_t)settings->max_memory;
    api.arena = settings->arena;
    return api;
}

maze_context_options settings_for_context(const struct settings *settings, maze_budget *budget) {
    maze_context_options options = maze_context_defaults();
    options.max_cells = (uint32_t)settings->max_cells;
    options.max_pixels = (uint32_t)settings->max_pixels;
    options.time_limit_ms = (uint32_t)settings->time_limit_ms;
    options.budget = budget;
    return options;
}

struct arena_settings settings_for_arena(const struct settings *settings) {
    struct arena_settings arena = arena_default_settings();
    arena.token = settings->arena_token;
    arena.max_solvers = (uint32_t)settings->arena_max_solvers;
    arena.max_runs = (uint32_t)settings->arena_max_runs;
    arena.max_steps = (uint32_t)settings->arena_max_steps;
    arena.max_message_bytes = (uint32_t)settings->arena_max_message;
    arena.reply_timeout_ms = (uint32_t)settings->arena_reply_timeout_ms;
    arena.idle_timeout_ms = (uint32_t)settings->arena_idle_timeout_ms;
    arena.race_timeout_ms = (uint32_t)settings->arena_race_timeout_ms;
    return arena;
}
