/* Control groups, as container runtimes lay them out. */
#include "base/context.h"
#include "server/machine.h"
#include "support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define GROUPS "/proc/self/cgroup"
#define TOP "/sys/fs/cgroup"

/* A limit of 0 stands for the whole machine. */
static const struct {
    uint64_t cores, memory;
    const char *files[5][2];
} layouts[] = {
    {0, 0, {{GROUPS, "0::/\n"}, {TOP "/cpu.max", "max 100000\n"}, {TOP "/memory.max", "max\n"}}},
    {1,
     1 << 28,
     {{GROUPS, "0::/\n"}, {TOP "/cpu.max", "50000 100000\n"}, {TOP "/memory.max", "268435456\n"}}},
    {2, 0, {{GROUPS, "0::/\n"}, {TOP "/cpu.max", "150000 100000\n"}}},
    {1,
     1 << 26,
     {{GROUPS, "0::/a.slice/mazed.service\n"},
      {TOP "/a.slice/cpu.max", "100000 100000\n"},
      {TOP "/a.slice/memory.max", "268435456\n"},
      {TOP "/a.slice/mazed.service/memory.high", "67108864\n"}}},
    {1,
     1 << 27,
     {{GROUPS, "4:memory:/docker/1f\n2:cpu,cpuacct:/docker/1f\n1:name=systemd:/docker/1f\n"},
      {TOP "/cpu,cpuacct/cpu.cfs_quota_us", "100000\n"},
      {TOP "/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
      {TOP "/memory/memory.limit_in_bytes", "134217728\n"}}},
    {0,
     0,
     {{GROUPS, "4:memory:/\n2:cpu:/\nnonsense\n"},
      {TOP "/cpu/cpu.cfs_quota_us", "-1\n"},
      {TOP "/cpu/cpu.cfs_period_us", "100000\n"},
      {TOP "/memory/memory.limit_in_bytes", "9223372036854771712\n"}}},
};

static void write_file(char *path, const char *text) {
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static int remove_entry(const char *path, const struct stat *entry, int kind, struct FTW *place) {
    (void)entry, (void)kind, (void)place;
    return remove(path);
}

START_TEST(the_tightest_limit_holds) {
    char root[] = "/tmp/mazed-groups-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(root));
    struct machine whole = machine_measure(root);
    for (size_t i = 0; layouts[_i].files[i][0]; i++)
        write_file(context_format(context, "%s%s", root, layouts[_i].files[i][0]), layouts[_i].files[i][1]);
    struct machine limited = machine_measure(root);
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);

    ck_assert_uint_eq(limited.cores, layouts[_i].cores ? MIN(layouts[_i].cores, whole.cores) : whole.cores);
    ck_assert_uint_eq(limited.memory, layouts[_i].memory ? layouts[_i].memory : whole.memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_tightest_limit_holds, 0, COUNT_OF(layouts));
}
