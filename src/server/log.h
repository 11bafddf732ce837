/* The log: a line of JSON for each event, on standard output.
 *
 * A thread of its own does the writing. While the reader is too slow, lines are dropped and counted. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "base/common.h"

/* For people, on standard error, about something that stops the program. Returns false. */
bool complain(const char *format, ...) PRINTF_LIKE(1, 2);

struct log;

/* What is known of a request that has ended. The texts may hold anything. */
struct log_request {
    const char *id, *client, *method, *target;
    const char *seed, *cut; /* NULL if there is none; `cut` says why the reply was not sent in full */
    unsigned status;
    uint64_t bytes, duration_ns;
};

/* NULL if it cannot start. */
struct log *log_start(int fd);
void log_request(struct log *log, const struct log_request *request);
/* `key` may be NULL. */
void log_event(struct log *log, const char *event, const char *key, const char *value);
uint64_t log_dropped(struct log *log);
/* Gives the reader a second to take what is left. Takes NULL. */
void log_stop(struct log *log);

#endif
