#include "bench/timing.h"

#include "base/context.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FEWEST_TRIES = 3, MOST_TRIES = 15 };
static const double shortest_try_ns = 20e6, long_enough_ns = 2e9;

static double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static double try_once(struct job job, int attempt) {
    double start = cpu_ns();
    int runs = 0;
    do {
        char seed[24];
        snprintf(seed, sizeof seed, "%d.%d", attempt, runs++);
        maze_context *context = maze_context_new(NULL);
        if (!context) abort();
        job.run(context, seed, job.subject);
        if (context_failed(context)) {
            fprintf(stderr, "%s\n", context->error.detail);
            exit(EXIT_FAILURE);
        }
        maze_context_free(context);
    } while (cpu_ns() - start < shortest_try_ns);
    return (cpu_ns() - start) / runs;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count) {
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

struct timing time_against(struct job job, struct job other) {
    double times[MOST_TRIES], ratios[MOST_TRIES], began = cpu_ns();
    int tries = 0;
    for (; tries < MOST_TRIES && (tries < FEWEST_TRIES || cpu_ns() - began < long_enough_ns); tries++) {
        times[tries] = try_once(job, tries);
        ratios[tries] = times[tries] / try_once(other, tries);
    }
    return (struct timing){median(times, tries), median(ratios, tries)};
}
