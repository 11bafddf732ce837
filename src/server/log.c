#include "server/log.h"

#include "base/sink.h"
#include "server/clock.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 20, GATHER_MS = 20, LAST_CHANCE_S = 1 };
enum { LONGEST_TEXT = 512, MOST_TEXTS = 8, LINE_SIZE = MOST_TEXTS * (6 * LONGEST_TEXT + 64) };

struct log {
    int fd;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    bool stopping;
    uint64_t dropped;
    size_t size;
    char *filling; /* one of the buffers; the other is being written */
    char buffers[2][BUFFER_SIZE];
};

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("mazed: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

/* Returns the lines that were lost. */
static uint64_t write_all(int fd, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(fd, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            break;
        }
    }
    uint64_t lost = 0;
    while (size) lost += bytes[--size] == '\n';
    return lost;
}

static void *write_lines(void *argument) {
    struct log *log = argument;
    pthread_mutex_lock(&log->lock);
    while (log->size || !log->stopping) {
        if (!log->size) {
            pthread_cond_wait(&log->wake, &log->lock);
            continue;
        }
        if (!log->stopping && log->size < BUFFER_SIZE / 4) wait_at_most(&log->wake, &log->lock, GATHER_MS);
        const char *full = log->filling;
        size_t size = log->size;
        log->filling = log->buffers[full == log->buffers[0]];
        log->size = 0;
        pthread_mutex_unlock(&log->lock);
        uint64_t lost = write_all(log->fd, full, size);
        pthread_mutex_lock(&log->lock);
        log->dropped += lost;
    }
    pthread_mutex_unlock(&log->lock);
    return NULL;
}

struct log *log_start(int fd) {
    struct log *log = calloc(1, sizeof *log);
    if (!log) return NULL;
    log->fd = fd;
    log->filling = log->buffers[0];
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->wake, NULL);
    if (pthread_create(&log->thread, NULL, write_lines, log) == 0) return log;
    free(log);
    return NULL;
}

void log_stop(struct log *log) {
    if (!log) return;
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->wake);
    pthread_mutex_unlock(&log->lock);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += LAST_CHANCE_S;
    if (pthread_timedjoin_np(log->thread, NULL, &until) == 0)
        free(log);
    else
        pthread_detach(log->thread); /* it is stuck in a write, and ends with the process */
}

uint64_t log_dropped(struct log *log) {
    pthread_mutex_lock(&log->lock);
    uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->lock);
    return dropped;
}

static void add_thousandths(struct sink *line, uint64_t value) {
    char digits[] = {'.', (char)('0' + value / 100 % 10), (char)('0' + value / 10 % 10),
                     (char)('0' + value % 10)};
    sink_bytes(line, digits, sizeof digits);
}

/* Inline, so that the key's length is known. */
static inline void add_key(struct sink *line, const char *key) {
    sink_commit(line, put_text(put_text(put_text(line->data + line->size, ",\""), key), "\":"));
}

static void write_shortened(struct sink *line, const char *text) {
    char shortened[LONGEST_TEXT + 1];
    if (strnlen(text, LONGEST_TEXT + 1) > LONGEST_TEXT) {
        snprintf(shortened, sizeof shortened, "%.*s...", LONGEST_TEXT - 3, text);
        text = shortened;
    }
    sink_json_string(line, text);
}

static inline void add_text(struct sink *line, const char *key, const char *text) {
    if (!text) return;
    add_key(line, key);
    write_shortened(line, text);
}

static inline void add_number(struct sink *line, const char *key, uint64_t number) {
    add_key(line, key);
    sink_integer(line, (int64_t)number);
}

/* The room holds the longest line there can be, so the sink never tries to grow. */
static struct sink begin_line(char room[LINE_SIZE], const char *event) {
    static _Thread_local time_t second;
    static _Thread_local char second_text[sizeof "2000-01-01T00:00:00"];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != second) {
        second = now.tv_sec;
        strftime(second_text, sizeof second_text, "%FT%T", gmtime_r(&second, &(struct tm){0}));
    }
    struct sink line = {.capacity = LINE_SIZE};
    line.data = room;
    sink_text(&line, "{\"time\":\"");
    sink_bytes(&line, second_text, sizeof second_text - 1);
    add_thousandths(&line, (uint64_t)now.tv_nsec / 1000000);
    sink_text(&line, "Z\"");
    add_text(&line, "event", event);
    return line;
}

/* The writer is woken for the first line, to start gathering, and again if the buffer fills fast. */
static void end_line(struct log *log, struct sink *line) {
    sink_text(line, "}\n");
    pthread_mutex_lock(&log->lock);
    size_t before = log->size;
    if (line->size > BUFFER_SIZE - before) {
        log->dropped++;
    } else {
        memcpy(log->filling + before, line->data, line->size);
        log->size += line->size;
        if (!before || (before < BUFFER_SIZE / 4 && log->size >= BUFFER_SIZE / 4))
            pthread_cond_signal(&log->wake);
    }
    pthread_mutex_unlock(&log->lock);
}

void log_request(struct log *log, const struct log_request *request) {
    char room[LINE_SIZE];
    struct sink line = begin_line(room, "request");
    add_text(&line, "id", request->id);
    add_text(&line, "client", request->client);
    add_text(&line, "method", request->method);
    add_text(&line, "target", request->target);
    add_number(&line, "status", request->status);
    add_number(&line, "bytes", request->bytes);
    add_number(&line, "ms", request->duration_ns / 1000000);
    add_thousandths(&line, request->duration_ns / 1000);
    add_text(&line, "seed", request->seed);
    add_text(&line, "cut", request->cut);
    end_line(log, &line);
}

void log_event(struct log *log, const char *event, const char *key, const char *value) {
    char room[LINE_SIZE];
    struct sink line = begin_line(room, event);
    if (key) add_text(&line, key, value);
    end_line(log, &line);
}
