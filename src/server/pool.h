/* The workers, arranged so that a job never waits behind one that is far longer.
 *
 * A job joins the short, medium or long line by the time that it is expected to take. Each line has places of
 * its own, and there is a thread for every place. The long line's places serve any job while no long one
 * waits. A job that outlasts its line moves up: to a free place, or else it gives up and starts again from
 * the next line. */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include "server/queue.h"

enum line { SHORT_LINE, MEDIUM_LINE, LONG_LINE, LINE_COUNT };

extern const char *const line_names[LINE_COUNT];

struct pool;

/* NULL if it cannot start. */
struct pool *pool_start(size_t long_places, size_t most_in_line);
/* False if the line is full. The pool does not touch the job once it has called `run`. */
bool pool_submit(struct pool *pool, struct job *job, double expected_ns);
/* Whether a job for the short line would start at once. */
bool pool_has_idle_worker(struct pool *pool);
/* False if the job is not waiting. */
bool pool_withdraw(struct pool *pool, struct job *job);
/* For the running job to ask now and then, with the time that it has used, or now expects to. False: that is
 * too long for its place, and no other is free. */
bool pool_may_take(double ns);
/* The processor time that the running job has had. 0 on a thread that is no worker. */
uint64_t pool_time_used_ns(void);

struct pool_load {
    size_t places_taken[LINE_COUNT], waiting[LINE_COUNT];
};

struct pool_load pool_load(struct pool *pool);
/* Runs what is waiting, then frees the pool. Takes NULL. */
void pool_stop(struct pool *pool);

#endif
