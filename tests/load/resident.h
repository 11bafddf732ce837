#ifndef LOAD_RESIDENT_H
#define LOAD_RESIDENT_H

#include "base/context.h"
#include "support/server.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The server's memory in KiB: "VmRSS" now, or "VmHWM" at its peak. */
static inline long resident_kib(const struct test_server *server, const char *field) {
    FILE *status = fopen(context_format(context, "/proc/%d/status", server->pid), "r");
    ck_assert_ptr_nonnull(status);
    char line[256];
    long kib = 0;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0) kib = strtol(strchr(line, ':') + 1, NULL, 10);
    fclose(status);
    ck_assert_int_gt(kib, 0);
    return kib;
}

#endif
