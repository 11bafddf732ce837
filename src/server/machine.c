#include "server/machine.h"

#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* Number `index` in a control file. 0 if there is none, or it is "max" or -1, which mean no limit. */
static uint64_t read_limit(const char *folder, const char *name, int index) {
    char path[2 * PATH_MAX], line[128], *at = line;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    long long value = 0;
    if (fgets(line, sizeof line, file))
        for (; index >= 0; index--) value = strtoll(at, &at, 10);
    fclose(file);
    return value > 0 ? (uint64_t)value : 0;
}

static void limit_cores(struct machine *machine, uint64_t quota, uint64_t period) {
    if (quota && period) machine->cores = MIN(machine->cores, (quota + period - 1) / period);
}

static void limit_memory(struct machine *machine, uint64_t bytes) {
    if (bytes) machine->memory = MIN(machine->memory, bytes);
}

/* A group is bound by those above it. Going up also finds the limits in a container that is told its group's
 * full path but has that group mounted at the top. */
static void apply_group(struct machine *machine, const char *root, const char *controllers, char *group) {
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root, controllers, group);
        limit_cores(machine, read_limit(folder, "cpu.max", 0), read_limit(folder, "cpu.max", 1));
        limit_cores(machine, read_limit(folder, "cpu.cfs_quota_us", 0),
                    read_limit(folder, "cpu.cfs_period_us", 0));
        limit_memory(machine, read_limit(folder, "memory.max", 0));
        limit_memory(machine, read_limit(folder, "memory.high", 0));
        limit_memory(machine, read_limit(folder, "memory.limit_in_bytes", 0));
    }
}

struct machine machine_measure(const char *root) {
    cpu_set_t allowed;
    long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                     : sysconf(_SC_NPROCESSORS_ONLN);
    struct machine machine = {.cores = (uint64_t)MAX(cores, 1),
                              .memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE)};
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "re");
    if (!groups) return machine;
    while (fgets(line, sizeof line, groups)) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        if (rest && (!*controllers || strstr(controllers, "cpu") || strstr(controllers, "memory")))
            apply_group(&machine, root, controllers, strsep(&rest, "\n"));
    }
    fclose(groups);
    return machine;
}

uint64_t machine_connection_room(uint64_t io_threads) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return UINT64_MAX;
    struct rlimit raised = {files.rlim_max, files.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
    uint64_t other_files = 64 + 4 * io_threads;
    return files.rlim_cur > other_files ? files.rlim_cur - other_files : 1;
}

#ifdef __GLIBC__
/* A larger block is mapped by itself: it grows without a copy and goes back to the system when freed. */
enum { LARGEST_HEAP_BLOCK = 9 << 20, KEPT_BY_A_THREAD = 24 << 20, SMALL_BLOCK = 128 << 10 };

void heap_tune(void) {
    /* A thread's own heap reserves 64 MiB of addresses, which a limit on them cannot spare. */
    struct rlimit addresses;
    if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
    mallopt(M_TRIM_THRESHOLD, KEPT_BY_A_THREAD);
}

/* Gaps in the heaps are memory that the budget does not see, so when it is tight, little goes into them. */
void heap_mind_pressure(bool is_tight) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static bool was_tight;
    pthread_mutex_lock(&lock);
    if (is_tight != was_tight) mallopt(M_MMAP_THRESHOLD, is_tight ? 2 * SMALL_BLOCK : LARGEST_HEAP_BLOCK);
    was_tight = is_tight;
    pthread_mutex_unlock(&lock);
}

/* malloc_trim spares the top of a thread's own heap, which only a free from that heap can shrink. */
void heap_give_back(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    mallopt(M_TRIM_THRESHOLD, SMALL_BLOCK);
    void *volatile block = malloc(SMALL_BLOCK);
    free(block);
    mallopt(M_TRIM_THRESHOLD, KEPT_BY_A_THREAD);
    malloc_trim(0);
    pthread_mutex_unlock(&lock);
}
#else
void heap_tune(void) {
}

void heap_mind_pressure(bool is_tight) {
    (void)is_tight;
}

void heap_give_back(void) {
}
#endif
