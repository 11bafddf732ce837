/* A solver that a test plays by hand, with WebSocket frames of its own making. One thread can be the solver
 * and the HTTP caller in turn, so that every order of events can be staged. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/server.h"

#include <jansson.h>

enum { WS_FINAL = 0x80, WS_TEXT = 1, WS_BINARY = 2, WS_CLOSE = 8, WS_PING = 9, WS_PONG = 10 };

/* The example of RFC 6455, section 1.3. */
#define WS_UPGRADE "Upgrade: websocket\r\nConnection: Upgrade\r\n"
#define WS_KEY "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
#define WS_HANDSHAKE WS_UPGRADE WS_KEY "Sec-WebSocket-Version: 13\r\n"

struct ws_frame {
    int opcode; /* -1 at the end of the connection */
    char *payload;
    size_t size;
};

int ws_connect(const struct test_server *server);
/* False if the connection has ended. `first` is the opcode, with WS_FINAL if the message ends here. */
bool ws_send_frame(int fd, int first, const char *payload, size_t size);
void ws_send(int fd, const char *format, ...) __attribute__((format(printf, 2, 3)));
struct ws_frame ws_read_frame(int fd);
/* Skips to the close frame, checks it and the end of the stream, and closes the socket. */
void ws_expect_close(int fd, int code, const char *mention);

struct test_solver {
    int fd;
    const char *name; /* as it is listed */
    const char *path; /* /solvers/NAME, percent-encoded */
};

struct test_solver solver_join(const struct test_server *server, const char *name);
/* Waits until a solver whose name ends so is listed, and gives its whole name. */
const char *solver_await(const struct test_server *server, const char *name);
/* The next request, which must have this action. */
const json_t *solver_expect(const struct test_solver *solver, const char *action);
/* Takes a create and answers it. Gives the run's id. */
const char *solver_accept(const struct test_solver *solver);
/* Answers a next with exit number `exit`. */
void solver_move(const struct test_solver *solver, const json_t *request, size_t exit);
/* Plays a whole run through a perfect maze, from create to destroy, and gives the moves that it made. */
int solver_play(const struct test_solver *solver);

/* Sends a request and leaves the reply unread. */
int request_begin(const struct test_server *server, const char *method, const char *target, const char *body);
/* Reads that reply, checks its status, closes the connection and parses the body. */
const json_t *request_end(int fd, int status);
const json_t *request_json(const struct test_server *server, const char *method, const char *target,
                           const char *body, int status);

/* The parsed text, which lasts as long as the test. */
const json_t *lasting_json(const char *text);
/* The member must be text. */
const char *text_at(const json_t *object, const char *key);
void assert_mentions(const json_t *object, const char *key, const char *mention);
/* The result of that solver in a race's reply. */
const json_t *result_of(const json_t *race, const char *name);
/* Holds every result to the `rooms` document of the same maze, and checks the ranking. */
void assert_race_is_sound(const struct test_server *server, const char *recipe, const json_t *race);

#endif
