/* A thousand connections of small, huge, malformed and abandoned requests, and one that asks for /healthz. */
#include "resident.h"

#include "server/machine.h"

#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CALLERS = 1000, MOST_PAUSE_US = 200000, MOST_SECONDS = 200, PROBE_PAUSE_US = 10000 };
/* The allowance is for what the budget does not count: connections, fonts, and the heap's spare memory. */
enum { BUDGET_KIB = 512 << 10, ALLOWANCE_KIB = 64 << 10, LEFT_OVER_KIB = 24 << 10 };

#define GET(target) "GET " target " HTTP/1.1\r\nHost: x\r\n\r\n"
#define POST(target, length) "POST " target " HTTP/1.1\r\nHost: x\r\nContent-Length: " #length "\r\n\r\n"

static const struct kind {
    unsigned weight;
    int status; /* what is right, besides a 503 with Retry-After; 0 where the caller walks away */
    const char *request;
    size_t padding; /* spaces that follow it */
} kinds[] = {
    {300, 200, .request = GET("/maze?algo=eller&w=25&h=8")},
    {300, 200, .request = GET("/maze?algo=eller&w=25&h=8&fmt=png")},
    {50, 200, .request = GET("/solve?w=150")},
    {30, 200, .request = GET("/render?shape=hex&title=Maze&fmt=svg")},
    {3, 200, .request = GET("/maze?w=2000")},
    {3, 200, .request = GET("/render?algo=kruskal&w=3000")},
    {3, 200, .request = POST("/maze", 4000002) "{}", .padding = 4000000},
    {1, 422, .request = GET("/maze?algo=aldous-broder&w=1&h=4000000&fmt=digits")},
    {1, 422, .request = GET("/maze?algo=aldous-broder&w=1&h=900000&fmt=digits")},
    {40, 400, .request = GET("/maze?w=99999&h=99999")},
    {40, 400, .request = GET("/maze?algo=%FF&w=-1")},
    {40, 422, .request = POST("/solve", 9) "{\"grid\":["},
    {20, 400, .request = "GET /maze HTTP/1.1\r\n\r\n"},
    {20, 413, .request = POST("/solve", 9999999999)},
    {10, 0, .request = GET("/maze?w=4000")},
    {10, 0, .request = GET("/stream?w=100")},
    {10, 0, .request = POST("/solve", 9000000), .padding = 1000000},
    {10, 0, .request = "GET /maze HTTP/1.1\r\nHo"},
    {10, 0, .request = "\x16\x03\x01 not HTTP\r\n\r\n"},
};

static struct test_server server;
static atomic_bool ending;
static atomic_long by_status[600], abandoned, faults;

/* These run on many threads, where the support code's assertions cannot. */
static int open_connection(void) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(server.port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = 60};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    faults += connect(fd, (struct sockaddr *)&address, sizeof address) != 0;
    return fd;
}

static bool send_request(int fd, const struct kind *kind) {
    char spaces[1 << 14];
    if (send(fd, kind->request, strlen(kind->request), MSG_NOSIGNAL) < 0) return false;
    for (size_t left = kind->padding, size; (size = MIN(left, sizeof spaces)); left -= size)
        if (send(fd, memset(spaces, ' ', size), size, MSG_NOSIGNAL) != (ssize_t)size) return false;
    return true;
}

/* The status, or 0 for anything but a whole success or a clear refusal. */
static int read_reply(int fd, bool *stays_open) {
    char head[4096] = "", *end;
    size_t size = 0;
    while (!(end = strstr(head, "\r\n\r\n"))) {
        ssize_t got = recv(fd, head + size, sizeof head - 1 - size, 0);
        if (got <= 0) return 0;
        size += got;
    }
    *end = '\0';
    const char *length = strstr(head, "Content-Length: ");
    int status = (int)strtol(head + strlen("HTTP/1.1 "), NULL, 10);
    if (!length || (status != 200 && !strstr(head, "problem+json")) ||
        (status == 503 && !strstr(head, "Retry-After")))
        return 0;
    *stays_open = !strstr(head, "Connection: close");
    long left = strtol(strchr(length, ' '), NULL, 10) - (head + size - (end + 4));
    for (ssize_t got; left > 0; left -= got)
        if ((got = recv(fd, NULL, left, MSG_TRUNC)) <= 0) return 0;
    return status;
}

static const struct kind *pick_kind(unsigned *seed) {
    unsigned total = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) total += kinds[i].weight;
    const struct kind *kind = kinds;
    for (unsigned pick = rand_r(seed) % total; pick >= kind->weight; kind++) pick -= kind->weight;
    return kind;
}

static void *call(void *user) {
    unsigned *seed = user;
    int fd = open_connection();
    while (!ending) {
        usleep(rand_r(seed) % MOST_PAUSE_US);
        const struct kind *kind = pick_kind(seed);
        bool sent = send_request(fd, kind), stays_open = false;
        if (kind->status) {
            int status = sent ? read_reply(fd, &stays_open) : 0;
            if (status == kind->status || status == 503)
                by_status[status]++;
            else if (faults++ < 10)
                fprintf(stderr, "%d for %.60s\n", status, kind->request);
        } else {
            usleep(rand_r(seed) % MOST_PAUSE_US);
            abandoned++;
        }
        if (stays_open) continue;
        close(fd);
        fd = open_connection();
    }
    close(fd);
    return NULL;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each probe is on a new connection, as a load balancer's is. Returns the 99th percentile in ms. */
static double probe_health(long seconds) {
    static double times_ms[MOST_SECONDS * (1000000 / PROBE_PAUSE_US)];
    size_t count = 0;
    for (uint64_t end = clock_ns() + seconds * 1000000000; clock_ns() < end; usleep(PROBE_PAUSE_US)) {
        uint64_t began = clock_ns();
        int fd = open_connection();
        bool stays_open;
        faults += !send_request(fd, &(struct kind){.request = GET("/healthz")}) ||
                  read_reply(fd, &stays_open) != 200;
        times_ms[count++] = (double)(clock_ns() - began) / 1e6;
        close(fd);
    }
    qsort(times_ms, count, sizeof *times_ms, compare);
    printf("/healthz: %zu probes, median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", count,
           times_ms[count / 2], times_ms[count * 99 / 100], times_ms[count - 1]);
    return times_ms[count * 99 / 100];
}

START_TEST(a_flood_is_served_or_refused_and_leaves_nothing_behind) {
    const char *wanted = getenv("LOAD_SECONDS");
    long seconds = wanted ? strtol(wanted, NULL, 10) : 60;
    ck_assert_msg(seconds > 0 && seconds <= MOST_SECONDS, "LOAD_SECONDS must be from 1 to %d", MOST_SECONDS);
    ck_assert_uint_ge(machine_connection_room(0), CALLERS);
    setvbuf(stdout, NULL, _IOLBF, 0);
    server = SERVER_START("--max-memory", context_format(context, "%dKiB", BUDGET_KIB));
    long before = resident_kib(&server, "VmRSS");

    static pthread_t threads[CALLERS];
    static unsigned seeds[CALLERS];
    for (unsigned i = 0; i < CALLERS; i++) {
        seeds[i] = i * 2654435761U;
        ck_assert_int_eq(pthread_create(&threads[i], NULL, call, &seeds[i]), 0);
    }
    double slow_probe_ms = probe_health(seconds);
    ending = true;
    for (size_t i = 0; i < CALLERS; i++) pthread_join(threads[i], NULL);

    for (size_t status = 0; status < COUNT_OF(by_status); status++)
        if (by_status[status]) printf("%zu: %ld, ", status, (long)by_status[status]);
    printf("abandoned: %ld, faults: %ld\n", (long)abandoned, (long)faults);
    server_await_metric(&server, "mazed_memory_in_flight_bytes", 0);
    long peak = resident_kib(&server, "VmHWM");
    usleep(3 * HEAP_IDLE_MS * 1000);
    long after = resident_kib(&server, "VmRSS");
    printf("memory: %ld MiB before, %ld at the peak, %ld after; the budget is %d\n", before >> 10, peak >> 10,
           after >> 10, BUDGET_KIB >> 10);
    server_stop(&server);

    ck_assert_int_eq(faults, 0);
    ck_assert_int_gt(by_status[200], by_status[503]);
    ck_assert_double_lt(slow_probe_ms, 50);
    ck_assert_int_le(peak, BUDGET_KIB + ALLOWANCE_KIB);
    ck_assert_int_le(after, before + LEFT_OVER_KIB);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_flood_is_served_or_refused_and_leaves_nothing_behind);
}
