#include "server/metrics.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

enum { MOST_ROUTES = 64, FIRST_STATUS = 100, STATUS_COUNT = 500 };

static const uint64_t bucket_ends_us[] = {100,   250,    500,    1000,   2500,    5000,    10000,   25000,
                                          50000, 100000, 250000, 500000, 1000000, 2500000, 5000000, 10000000};

struct route {
    uint64_t requests, bytes, duration_ns;
    uint64_t buckets[COUNT_OF(bucket_ends_us) + 1];
    uint64_t by_status[STATUS_COUNT];
};

struct metrics {
    pthread_mutex_t lock;
    size_t count;
    const char *names[MOST_ROUTES];
    struct route routes[MOST_ROUTES];
};

struct metrics *metrics_new(void) {
    struct metrics *metrics = calloc(1, sizeof *metrics);
    if (!metrics) return NULL;
    pthread_mutex_init(&metrics->lock, NULL);
    metrics->names[metrics->count++] = "other";
    return metrics;
}

static struct route *route_named(struct metrics *metrics, const char *name) {
    for (size_t i = 0; i < metrics->count; i++)
        if (strcmp(metrics->names[i], name) == 0) return &metrics->routes[i];
    if (metrics->count == MOST_ROUTES) return &metrics->routes[0];
    metrics->names[metrics->count] = name;
    return &metrics->routes[metrics->count++];
}

void metrics_count(struct metrics *metrics, const char *route_name, unsigned status, uint64_t bytes,
                   uint64_t duration_ns) {
    size_t bucket = 0;
    while (bucket < COUNT_OF(bucket_ends_us) && duration_ns > 1000 * bucket_ends_us[bucket]) bucket++;
    pthread_mutex_lock(&metrics->lock);
    struct route *route = route_named(metrics, route_name);
    route->requests++;
    route->bytes += bytes;
    route->duration_ns += duration_ns;
    route->buckets[bucket]++;
    if (status - FIRST_STATUS < STATUS_COUNT) route->by_status[status - FIRST_STATUS]++;
    pthread_mutex_unlock(&metrics->lock);
}

void metrics_describe(struct sink *sink, const char *name, const char *type, const char *help) {
    sink_format(sink, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

void metrics_write_one(struct sink *sink, const char *name, const char *type, const char *help,
                       uint64_t value) {
    metrics_describe(sink, name, type, help);
    sink_format(sink, "%s %" PRIu64 "\n", name, value);
}

static void write_statuses(struct sink *sink, const char *name, const struct route *route) {
    for (unsigned i = 0; i < STATUS_COUNT; i++)
        if (route->by_status[i])
            sink_format(sink, "mazed_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n", name,
                        FIRST_STATUS + i, route->by_status[i]);
}

static void write_bytes(struct sink *sink, const char *name, const struct route *route) {
    sink_format(sink, "mazed_reply_bytes_total{route=\"%s\"} %" PRIu64 "\n", name, route->bytes);
}

#define DURATION "mazed_request_duration_seconds"

static void write_durations(struct sink *sink, const char *name, const struct route *route) {
    uint64_t so_far = 0;
    for (size_t i = 0; i < COUNT_OF(bucket_ends_us); i++) {
        so_far += route->buckets[i];
        sink_format(sink, DURATION "_bucket{route=\"%s\",le=\"%g\"} %" PRIu64 "\n", name,
                    (double)bucket_ends_us[i] / 1e6, so_far);
    }
    sink_format(sink, DURATION "_bucket{route=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, route->requests);
    sink_format(sink, DURATION "_sum{route=\"%s\"} %.6f\n", name, (double)route->duration_ns / 1e9);
    sink_format(sink, DURATION "_count{route=\"%s\"} %" PRIu64 "\n", name, route->requests);
}

void metrics_write(struct metrics *metrics, struct sink *sink) {
    static const struct {
        const char *name, *type, *help;
        void (*write)(struct sink *sink, const char *name, const struct route *route);
    } families[] = {
        {"mazed_requests_total", "counter", "Requests ended. 499: the caller left first.", write_statuses},
        {"mazed_reply_bytes_total", "counter", "Bytes in the bodies of replies.", write_bytes},
        {DURATION, "histogram", "Time from a request's first line to its reply's last byte.",
         write_durations},
    };
    pthread_mutex_lock(&metrics->lock);
    for (size_t f = 0; f < COUNT_OF(families); f++) {
        metrics_describe(sink, families[f].name, families[f].type, families[f].help);
        for (size_t i = 0; i < metrics->count; i++)
            families[f].write(sink, metrics->names[i], &metrics->routes[i]);
    }
    pthread_mutex_unlock(&metrics->lock);
}
