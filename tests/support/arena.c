#include "support/arena.h"

#include "base/context.h"
#include "support/suite.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

const json_t *lasting_json(const char *text) {
    static json_t *all;
    json_t *value = json_loads(text, 0, NULL);
    if (!value) ck_abort_msg("not JSON: %.300s", text);
    if (!all) all = json_array();
    json_array_append_new(all, value);
    return value;
}

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    if (!text) ck_abort_msg("no text at %s in %.300s", key, json_dumps(object, 0));
    return text;
}

void assert_mentions(const json_t *object, const char *key, const char *mention) {
    ck_assert_msg(strstr(text_at(object, key), mention), "no \"%s\" in: %s", mention, text_at(object, key));
}

int request_begin(const struct test_server *server, const char *method, const char *target,
                  const char *body) {
    int fd = http_connect(server);
    http_send(fd, "%s %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s", method, target,
              body ? strlen(body) : 0, body ? body : "");
    return fd;
}

const json_t *request_end(int fd, int status) {
    struct http_reply reply = http_read(fd);
    close(fd);
    ck_assert_msg(reply.status == status, "wanted %d, got %d: %.400s", status, reply.status, reply.body);
    ck_assert_pstr_eq(http_header(&reply, "Access-Control-Allow-Origin"), "*");
    return lasting_json(reply.body);
}

const json_t *request_json(const struct test_server *server, const char *method, const char *target,
                           const char *body, int status) {
    return request_end(request_begin(server, method, target, body), status);
}

int ws_connect(const struct test_server *server) {
    int fd = http_connect(server);
    http_send(fd, "GET / HTTP/1.1\r\nHost: localhost\r\n" WS_HANDSHAKE "\r\n");
    struct http_reply reply = http_read_head(fd);
    ck_assert_int_eq(reply.status, 101);
    ck_assert_pstr_eq(http_header(&reply, "Sec-WebSocket-Accept"), "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    return fd;
}

bool ws_send_frame(int fd, int first, const char *payload, size_t size) {
    static const uint8_t mask[] = {0x37, 0xFA, 0x21, 0x3D};
    uint8_t *frame = context_alloc(context, size + 14, 1), *end = frame;
    int size_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
    *end++ = first;
    *end++ = 0x80 | (size_bytes == 0 ? size : size_bytes == 2 ? 126 : 127);
    while (size_bytes-- > 0) *end++ = (uint64_t)size >> 8 * size_bytes;
    end = mempcpy(end, mask, sizeof mask);
    for (size_t i = 0; i < size; i++) *end++ = payload[i] ^ mask[i % sizeof mask];
    bool sent = send(fd, frame, end - frame, MSG_NOSIGNAL) == end - frame;
    context_release(context, frame);
    return sent;
}

void ws_send(int fd, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size >= sizeof text || !ws_send_frame(fd, WS_FINAL | WS_TEXT, text, size))
        ck_abort_msg("could not send %s", text);
}

static void receive_all(int fd, void *out, size_t size) {
    if (size && recv(fd, out, size, MSG_WAITALL) != (ssize_t)size) ck_abort_msg("a frame was cut short");
}

struct ws_frame ws_read_frame(int fd) {
    uint8_t head[2];
    ssize_t got = recv(fd, head, sizeof head, MSG_WAITALL);
    if (got == 0) return (struct ws_frame){.opcode = -1};
    if (got != 2 || (head[0] & 0xF0) != WS_FINAL || head[1] > 126) ck_abort_msg("no frame, or an odd one");
    struct ws_frame frame = {.opcode = head[0] & 15, .size = head[1]};
    if (frame.size == 126) {
        receive_all(fd, head, sizeof head);
        frame.size = head[0] << 8 | head[1];
    }
    frame.payload = context_zalloc(context, frame.size + 1, 1);
    receive_all(fd, frame.payload, frame.size);
    return frame;
}

void ws_expect_close(int fd, int code, const char *mention) {
    struct ws_frame frame;
    do frame = ws_read_frame(fd);
    while (frame.opcode != WS_CLOSE && frame.opcode != -1);
    ck_assert_msg(frame.size >= 2, "the connection ended with no close code");
    ck_assert_int_eq((uint8_t)frame.payload[0] << 8 | (uint8_t)frame.payload[1], code);
    ck_assert_msg(strstr(frame.payload + 2, mention), "no \"%s\" in: %s", mention, frame.payload + 2);
    ck_assert_int_eq(ws_read_frame(fd).opcode, -1);
    close(fd);
}

static const char *find_listed(const struct test_server *server, const char *name) {
    const json_t *names = request_json(server, "GET", "/solvers/", NULL, 200);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *listed = json_string_value(json_array_get(names, i)), *colon = strchr(listed, ':');
        if (colon && strcmp(colon + 1, name) == 0) return listed;
    }
    return NULL;
}

const char *solver_await(const struct test_server *server, const char *name) {
    const char *listed;
    EVENTUALLY((listed = find_listed(server, name)));
    return listed;
}

struct test_solver solver_join(const struct test_server *server, const char *name) {
    struct test_solver solver = {.fd = ws_connect(server), .path = "/solvers/"};
    json_t *greeting = json_pack("{ssss}", "action", "solver.register", "name", name);
    char *text = json_dumps(greeting, 0);
    ws_send(solver.fd, "%s", text);
    free(text);
    json_decref(greeting);
    solver.name = solver_await(server, name);
    for (const char *letter = solver.name; *letter; letter++)
        solver.path = context_format(context, "%s%%%02X", solver.path, (uint8_t)*letter);
    return solver;
}

static const json_t *read_request(const struct test_solver *solver) {
    struct ws_frame frame;
    do frame = ws_read_frame(solver->fd);
    while (frame.opcode == WS_PING);
    if (frame.opcode != WS_TEXT) ck_abort_msg("wanted a request, got a frame of type %d", frame.opcode);
    return lasting_json(frame.payload);
}

const json_t *solver_expect(const struct test_solver *solver, const char *action) {
    const json_t *request = read_request(solver);
    if (strcmp(text_at(request, "action"), action) != 0)
        ck_abort_msg("wanted %s, got %s", action, text_at(request, "action"));
    return request;
}

const char *solver_accept(const struct test_solver *solver) {
    const char *id = text_at(solver_expect(solver, "create"), "id");
    ws_send(solver->fd, "{\"action\":\"created\",\"id\":\"%s\"}", id);
    return id;
}

static const json_t *exits_of(const json_t *request) {
    return json_object_get(json_object_get(request, "room"), "exits");
}

void solver_move(const struct test_solver *solver, const json_t *request, size_t exit) {
    char *location = json_dumps(json_array_get(exits_of(request), exit), 0);
    ws_send(solver->fd, "{\"action\":\"next\",\"id\":\"%s\",\"location\":%s}", text_at(request, "id"),
            location);
    free(location);
}

/* Takes an object of x, y and z, or a list of two or three numbers. */
static json_int_t key_of(const json_t *place) {
    json_int_t key = 0;
    for (int i = 0; i < 3; i++) {
        const char name[] = {(char)('x' + i), '\0'};
        key = key << 16 | json_integer_value(json_is_array(place) ? json_array_get(place, i)
                                                                  : json_object_get(place, name));
    }
    return key;
}

/* Leaving each room by the exit after the one that it came by tours a tree. */
int solver_play(const struct test_solver *solver) {
    solver_accept(solver);
    json_int_t from = -1;
    for (int moves = 0;; moves++) {
        const json_t *request = read_request(solver), *exits = exits_of(request);
        if (!exits) {
            ck_assert_str_eq(text_at(request, "action"), "destroy");
            ws_send(solver->fd, "{\"action\":\"destroyed\",\"id\":\"%s\"}", text_at(request, "id"));
            return moves;
        }
        size_t exit = 0;
        for (size_t i = 0; i + 1 < json_array_size(exits); i++)
            if (key_of(json_array_get(exits, i)) == from) exit = i + 1;
        from = key_of(json_object_get(request, "room"));
        solver_move(solver, request, exit);
    }
}

const json_t *result_of(const json_t *race, const char *name) {
    const json_t *results = json_object_get(race, "results"), *found = NULL;
    for (size_t i = 0; i < json_array_size(results); i++)
        if (strcmp(text_at(json_array_get(results, i), "solver"), name) == 0)
            found = json_array_get(results, i);
    ck_assert_msg(found, "%s has no result", name);
    return found;
}

static const json_t *place_among(const json_t *places, const json_t *wanted) {
    for (size_t i = 0; i < json_array_size(places); i++)
        if (key_of(json_array_get(places, i)) == key_of(wanted)) return json_array_get(places, i);
    return NULL;
}

static void assert_walk_is_sound(const json_t *maze, const json_t *result) {
    const json_t *walk = json_object_get(result, "walk");
    size_t steps = json_integer_value(json_object_get(result, "steps"));
    ck_assert_uint_eq(json_array_size(walk), steps + 1);
    ck_assert_int_eq(key_of(json_array_get(walk, 0)), key_of(json_object_get(maze, "start")));
    for (size_t i = 0; i < steps; i++) {
        const json_t *room = place_among(json_object_get(maze, "rooms"), json_array_get(walk, i));
        if (!place_among(json_object_get(room, "exits"), json_array_get(walk, i + 1)))
            ck_abort_msg("step %zu of %s goes through a wall", i, text_at(result, "solver"));
    }
    bool arrived = key_of(json_array_get(walk, steps)) == key_of(json_object_get(maze, "finish"));
    ck_assert_int_eq(json_is_true(json_object_get(result, "solved")), arrived);
    ck_assert_int_eq(json_typeof(json_object_get(result, "error")), arrived ? JSON_NULL : JSON_STRING);
}

void assert_race_is_sound(const struct test_server *server, const char *recipe, const json_t *race) {
    const char *target = context_format(context, "/maze?%s&fmt=rooms&seed=%s", recipe, text_at(race, "seed"));
    const json_t *maze = request_json(server, "GET", target, NULL, 200),
                 *results = json_object_get(race, "results");
    ck_assert_int_eq(key_of(json_object_get(race, "start")), key_of(json_object_get(maze, "start")));
    ck_assert_int_eq(key_of(json_object_get(race, "finish")), key_of(json_object_get(maze, "finish")));
    ck_assert_uint_gt(json_array_size(results), 0);
    json_int_t best_possible = json_integer_value(json_object_get(race, "shortest"));
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        assert_walk_is_sound(maze, result);
        bool solved = json_is_true(json_object_get(result, "solved"));
        json_int_t score = solved ? json_integer_value(json_object_get(result, "steps")) : INT32_MAX;
        ck_assert_int_ge(score, best_possible);
        best_possible = score;
    }
}
