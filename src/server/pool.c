#include "server/pool.h"

#include "server/clock.h"
#include "server/machine.h"

#include <stdlib.h>

enum { TRIAL_MS = 25 };

struct worker {
    struct pool *pool;
    pthread_t thread;
    pthread_cond_t wake;
    bool idle, has_place;
    uint64_t cpu_at_start_ns;
};

struct pool {
    pthread_mutex_t lock;
    struct queue lines[LINE_COUNT];
    size_t most_in_line, places, free_places;
    bool stopping;
    size_t worker_count;
    struct worker workers[];
};

static _Thread_local struct worker *this_worker;

/* A job's trial is in processor time, so that a busy machine does not make every job a long one. */
static uint64_t thread_cpu_ns(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return ms_to_ns(1000) * (uint64_t)used.tv_sec + (uint64_t)used.tv_nsec;
}

static bool long_job_can_start(const struct pool *pool) {
    return pool->lines[LONG_LINE].first && pool->free_places;
}

/* Always the first that is idle, because its heap and its caches are the warmest. */
static void wake_if_needed(struct pool *pool) {
    if (!pool->lines[SHORT_LINE].first && !long_job_can_start(pool)) return;
    for (struct worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++) {
        if (!worker->idle) continue;
        worker->idle = false;
        pthread_cond_signal(&worker->wake);
        return;
    }
}

static struct job *take_job(struct worker *worker) {
    struct pool *pool = worker->pool;
    worker->has_place = long_job_can_start(pool);
    pool->free_places -= worker->has_place;
    return queue_take(&pool->lines[worker->has_place ? LONG_LINE : SHORT_LINE]);
}

static void run_job(struct worker *worker, struct job *job) {
    struct pool *pool = worker->pool;
    pthread_mutex_unlock(&pool->lock);
    worker->cpu_at_start_ns = thread_cpu_ns();
    job->run(job);
    pthread_mutex_lock(&pool->lock);
    pool->free_places += worker->has_place;
}

static void *work(void *argument) {
    struct worker *worker = this_worker = argument;
    struct pool *pool = worker->pool;
    bool holds_heap = false;
    pthread_mutex_lock(&pool->lock);
    for (;;) {
        struct job *job = take_job(worker);
        worker->idle = !job;
        if (job) {
            run_job(worker, job);
            holds_heap = true;
        } else if (pool->stopping) {
            break;
        } else if (!holds_heap) {
            pthread_cond_wait(&worker->wake, &pool->lock);
        } else if (!wait_at_most(&worker->wake, &pool->lock, HEAP_IDLE_MS) && worker->idle) {
            holds_heap = worker->idle = false;
            pthread_mutex_unlock(&pool->lock);
            heap_give_back();
            pthread_mutex_lock(&pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

struct pool *pool_start(size_t places, size_t most_in_line) {
    size_t threads = places + (places + 1) / 2;
    struct pool *pool = calloc(1, sizeof *pool + threads * sizeof *pool->workers);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pool->most_in_line = most_in_line;
    pool->places = pool->free_places = places;
    for (; pool->worker_count < threads; pool->worker_count++) {
        struct worker *worker = &pool->workers[pool->worker_count];
        *worker = (struct worker){.pool = pool, .wake = PTHREAD_COND_INITIALIZER};
        if (pthread_create(&worker->thread, NULL, work, worker) == 0) continue;
        pool_stop(pool);
        return NULL;
    }
    return pool;
}

bool pool_submit(struct pool *pool, struct job *job, enum line line) {
    struct queue *queue = &pool->lines[line];
    pthread_mutex_lock(&pool->lock);
    bool has_room = queue->length < pool->most_in_line;
    if (has_room) {
        queue_append(queue, job);
        wake_if_needed(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

bool pool_has_idle_worker(struct pool *pool) {
    bool found = false;
    pthread_mutex_lock(&pool->lock);
    for (size_t i = 0; i < pool->worker_count && !found; i++) found = pool->workers[i].idle;
    found = found && pool->lines[SHORT_LINE].length < pool->most_in_line;
    pthread_mutex_unlock(&pool->lock);
    return found;
}

bool pool_withdraw(struct pool *pool, struct job *job) {
    pthread_mutex_lock(&pool->lock);
    bool found = queue_remove(&pool->lines[SHORT_LINE], job) || queue_remove(&pool->lines[LONG_LINE], job);
    pthread_mutex_unlock(&pool->lock);
    return found;
}

bool pool_may_go_on(void) {
    struct worker *worker = this_worker;
    if (!worker || worker->has_place || thread_cpu_ns() - worker->cpu_at_start_ns < ms_to_ns(TRIAL_MS))
        return true;
    struct pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    worker->has_place = pool->free_places > pool->lines[LONG_LINE].length;
    pool->free_places -= worker->has_place;
    pthread_mutex_unlock(&pool->lock);
    return worker->has_place;
}

struct pool_load pool_load(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    struct pool_load load = {.places_taken = pool->places - pool->free_places};
    for (size_t line = 0; line < LINE_COUNT; line++) load.waiting[line] = pool->lines[line].length;
    pthread_mutex_unlock(&pool->lock);
    return load;
}

void pool_stop(struct pool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    for (size_t i = 0; i < pool->worker_count; i++) pthread_cond_signal(&pool->workers[i].wake);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->worker_count; i++) pthread_join(pool->workers[i].thread, NULL);
    free(pool);
}
