/* The workers, arranged so that a short job never waits behind a long one.
 *
 * Nobody knows beforehand which jobs are long, so each starts as a short one. One that outlasts its trial
 * needs one of a few places, and if none is free it gives up and joins the long line to start again. There
 * are more threads than places, so some thread is always about to be free. */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include "server/queue.h"

enum line { SHORT_LINE, LONG_LINE, LINE_COUNT };

struct pool;

/* NULL if it cannot start. */
struct pool *pool_start(size_t places, size_t most_in_line);
/* False if the line is full. The pool does not touch the job once it has called `run`. */
bool pool_submit(struct pool *pool, struct job *job, enum line line);
/* Whether a job for the short line would start at once. */
bool pool_has_idle_worker(struct pool *pool);
/* False if the job is not waiting. */
bool pool_withdraw(struct pool *pool, struct job *job);
/* For the running job to ask now and then. False: it is a long job and there is no place for it. */
bool pool_may_go_on(void);

struct pool_load {
    size_t places_taken, waiting[LINE_COUNT];
};

struct pool_load pool_load(struct pool *pool);
/* Runs what is waiting, then frees the pool. Takes NULL. */
void pool_stop(struct pool *pool);

#endif
