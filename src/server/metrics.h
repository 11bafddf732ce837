/* Counts of what has been served, in Prometheus's text format. No label comes from a caller. */
#ifndef SERVER_METRICS_H
#define SERVER_METRICS_H

#include "base/sink.h"

struct metrics;

/* NULL when out of memory. Free it with free. */
struct metrics *metrics_new(void);
/* `route` must be one of a fixed few constant texts. */
void metrics_count(struct metrics *metrics, const char *route, unsigned status, uint64_t bytes,
                   uint64_t duration_ns);
void metrics_write(struct metrics *metrics, struct sink *sink);

/* Writes the comments that go before a family's samples. */
void metrics_describe(struct sink *sink, const char *name, const char *type, const char *help);
/* A family of one sample with no labels. */
void metrics_write_one(struct sink *sink, const char *name, const char *type, const char *help,
                       uint64_t value);

#endif
