/* CPU time on a machine whose speed drifts: two jobs take turns, so that each ratio is of the same moment. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <maze/context.h>

struct job {
    /* Gets a fresh context, and a seed that differs from run to run. */
    void (*run)(maze_context *context, const char *seed, const void *subject);
    const void *subject;
};

/* Medians: of the job's time, and of its time over the other's. */
struct timing {
    double ns, ratio;
};

struct timing time_against(struct job job, struct job other);

#endif
