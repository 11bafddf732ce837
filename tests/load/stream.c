/* A million streamed rows leave the server's memory flat. */
#include "resident.h"

#include <sys/socket.h>
#include <unistd.h>

static void read_rows(int fd, long rows) {
    char piece[1 << 16];
    while (rows > 0) {
        ssize_t size = recv(fd, piece, sizeof piece, 0);
        ck_assert_int_gt(size, 0);
        for (ssize_t i = 0; i < size; i++) rows -= piece[i] == '\n';
    }
}

START_TEST(memory_does_not_grow_with_the_height) {
    const char *algo = _i ? "eller" : "sidewinder";
    struct test_server server = SERVER_START(NULL);
    int fd = http_connect(&server);
    /* HTTP/1.0 has no chunks, so every line is a row. */
    http_send(fd, "GET /stream?algo=%s&w=20 HTTP/1.0\r\n\r\n", algo);
    ck_assert_int_eq(http_read_head(fd).status, 200);
    read_rows(fd, 10000);
    long early = resident_kib(&server, "VmRSS");
    read_rows(fd, 1000000);
    long late = resident_kib(&server, "VmRSS");
    printf("%s: %ld KiB after 10,000 rows, %ld KiB after a million more\n", algo, early, late);
    fflush(stdout);
    ck_assert_int_le(late, early + 256);
    close(fd);
    server_await_metric(&server, "mazed_memory_in_flight_bytes", 0);
    server_stop(&server);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, memory_does_not_grow_with_the_height, 0, 2);
}
