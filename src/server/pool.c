#include "server/pool.h"

#include "server/clock.h"
#include "server/machine.h"

#include <stdlib.h>

enum { LONGEST_SHORT_NS = 25000000, LONGEST_MEDIUM_NS = 1000000000 };
/* Within a line, a job lets cheaper ones pass for this many times its own length. So none waits for ever. */
enum { PATIENCE = 5 };

const char *const line_names[LINE_COUNT] = {"short", "medium", "long"};

struct worker {
    struct pool *pool;
    pthread_t thread;
    pthread_cond_t wake;
    bool idle;
    enum line place; /* the line whose place its job holds */
    uint64_t cpu_at_start_ns;
};

struct pool {
    pthread_mutex_t lock;
    struct queue lines[LINE_COUNT];
    size_t places[LINE_COUNT], places_taken[LINE_COUNT];
    size_t most_in_line;
    bool stopping;
    size_t worker_count;
    struct worker workers[];
};

static _Thread_local struct worker *this_worker;

/* Jobs are measured in processor time, so that a busy machine does not make every job a long one. */
static uint64_t thread_cpu_ns(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return ms_to_ns(1000) * (uint64_t)used.tv_sec + (uint64_t)used.tv_nsec;
}

static enum line line_for(double ns) {
    return ns <= LONGEST_SHORT_NS ? SHORT_LINE : ns <= LONGEST_MEDIUM_NS ? MEDIUM_LINE : LONG_LINE;
}

static size_t free_places(const struct pool *pool, enum line line) {
    return pool->places[line] - pool->places_taken[line];
}

/* A place for a job of this line that has `ahead` others before it. False if there is none. */
static bool find_place(const struct pool *pool, enum line line, size_t ahead, enum line *place) {
    *place = free_places(pool, line) > ahead ? line : LONG_LINE;
    return free_places(pool, *place) > (*place == line ? ahead : pool->lines[LONG_LINE].length);
}

/* The line whose first job can start now, and in which place. NULL if there is none. */
static struct queue *next_to_start(struct pool *pool, enum line *place) {
    for (enum line line = SHORT_LINE; line < LINE_COUNT; line++)
        if (pool->lines[line].first && find_place(pool, line, 0, place)) return &pool->lines[line];
    return NULL;
}

/* Always the first that is idle, because its heap and its caches are the warmest. */
static void wake_if_needed(struct pool *pool) {
    enum line place;
    if (!next_to_start(pool, &place)) return;
    for (struct worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++) {
        if (!worker->idle) continue;
        worker->idle = false;
        pthread_cond_signal(&worker->wake);
        return;
    }
}

static struct job *take_job(struct worker *worker) {
    struct pool *pool = worker->pool;
    struct queue *line = next_to_start(pool, &worker->place);
    if (!line) return NULL;
    pool->places_taken[worker->place]++;
    return queue_take(line);
}

static void run_job(struct worker *worker, struct job *job) {
    struct pool *pool = worker->pool;
    wake_if_needed(pool);
    pthread_mutex_unlock(&pool->lock);
    worker->cpu_at_start_ns = thread_cpu_ns();
    job->run(job);
    pthread_mutex_lock(&pool->lock);
    pool->places_taken[worker->place]--;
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

struct pool *pool_start(size_t long_places, size_t most_in_line) {
    size_t half = (long_places + 1) / 2, threads = long_places + 2 * half;
    struct pool *pool = calloc(1, sizeof *pool + threads * sizeof *pool->workers);
    if (!pool) return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pool->most_in_line = most_in_line;
    pool->places[SHORT_LINE] = pool->places[MEDIUM_LINE] = half;
    pool->places[LONG_LINE] = long_places;
    for (; pool->worker_count < threads; pool->worker_count++) {
        struct worker *worker = &pool->workers[pool->worker_count];
        *worker = (struct worker){.pool = pool, .wake = PTHREAD_COND_INITIALIZER};
        if (pthread_create(&worker->thread, NULL, work, worker) == 0) continue;
        pool_stop(pool);
        return NULL;
    }
    return pool;
}

bool pool_submit(struct pool *pool, struct job *job, double expected_ns) {
    struct queue *queue = &pool->lines[line_for(expected_ns)];
    /* All long jobs count as alike, and so go in the order that they came. */
    job->rank = clock_ns() + PATIENCE * (uint64_t)MIN(expected_ns, LONGEST_MEDIUM_NS);
    pthread_mutex_lock(&pool->lock);
    bool has_room = queue->length < pool->most_in_line;
    if (has_room) {
        queue_insert(queue, job);
        wake_if_needed(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

bool pool_has_idle_worker(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    size_t waiting = pool->lines[SHORT_LINE].length, long_places = free_places(pool, LONG_LINE);
    size_t lent = long_places - MIN(long_places, pool->lines[LONG_LINE].length);
    bool found = waiting < MIN(free_places(pool, SHORT_LINE) + lent, pool->most_in_line);
    pthread_mutex_unlock(&pool->lock);
    return found;
}

bool pool_withdraw(struct pool *pool, struct job *job) {
    bool found = false;
    pthread_mutex_lock(&pool->lock);
    for (size_t line = 0; line < LINE_COUNT && !found; line++) found = queue_remove(&pool->lines[line], job);
    wake_if_needed(pool);
    pthread_mutex_unlock(&pool->lock);
    return found;
}

bool pool_may_take(double ns) {
    struct worker *worker = this_worker;
    enum line line = line_for(ns), place;
    if (!worker || line <= worker->place) return true;
    struct pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    bool found = find_place(pool, line, pool->lines[line].length, &place);
    if (found) {
        pool->places_taken[worker->place]--;
        pool->places_taken[place]++;
        worker->place = place;
        wake_if_needed(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return found;
}

uint64_t pool_time_used_ns(void) {
    return this_worker ? thread_cpu_ns() - this_worker->cpu_at_start_ns : 0;
}

struct pool_load pool_load(struct pool *pool) {
    struct pool_load load;
    pthread_mutex_lock(&pool->lock);
    for (size_t line = 0; line < LINE_COUNT; line++) {
        load.places_taken[line] = pool->places_taken[line];
        load.waiting[line] = pool->lines[line].length;
    }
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
