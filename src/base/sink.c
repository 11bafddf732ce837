#include "base/sink.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

/* The first block is small enough for the context's pocket. */
enum { FIRST_CAPACITY = POCKET_SIZE / 2 - 64, CALLBACK_CAPACITY = 1 << 16, DOUBLING_ENDS = 1 << 22 };

static char *give_up(struct sink *sink) {
    sink->failed = true;
    sink->capacity = sink->size;
    return NULL;
}

static bool flush(struct sink *sink) {
    if (sink->size && !sink->write(sink->user, sink->data, sink->size))
        return context_fail(sink->context, MAZE_WRITE_FAILED, NULL, "The output could not be written.");
    sink->size = 0;
    return true;
}

/* A large block moves by remapping, not by copying, so it grows in small steps that spare the budget. */
static size_t next_capacity(const struct sink *sink) {
    if (sink->write) return CALLBACK_CAPACITY;
    if (sink->capacity < DOUBLING_ENDS) return MAX(2 * sink->capacity, FIRST_CAPACITY);
    return sink->capacity + sink->capacity / 8;
}

char *sink_make_room(struct sink *sink, size_t size) {
    if (sink->failed || !context_work(sink->context, sink->size)) return give_up(sink);
    if (sink->write && !flush(sink)) return give_up(sink);
    if (size >= sink->capacity - sink->size) {
        size_t capacity = MAX(next_capacity(sink), sink->size + size + 1);
        char *data = context_resize(sink->context, sink->data, capacity, 1);
        if (!data) return give_up(sink);
        sink->data = data;
        sink->capacity = capacity;
    }
    return sink->data + sink->size;
}

char *put_decimal(char *out, uint64_t value) {
    char *end = out + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10) end++;
    for (char *digit = end; digit > out; value /= 10) *--digit = (char)('0' + value % 10);
    return end;
}

void sink_integer(struct sink *sink, int64_t value) {
    char *out = sink_reserve(sink, 21);
    if (!out) return;
    if (value < 0) *out++ = '-';
    sink_commit(sink, put_decimal(out, value < 0 ? -(uint64_t)value : (uint64_t)value));
}

void sink_format(struct sink *sink, const char *format, ...) {
    for (size_t room = 128;;) {
        char *out = sink_reserve(sink, room);
        if (!out) return;
        va_list arguments;
        va_start(arguments, format);
        size_t size = (size_t)vsnprintf(out, room, format, arguments);
        va_end(arguments);
        if (size < room) {
            sink->size += size;
            return;
        }
        room = size + 1;
    }
}

void sink_json_string(struct sink *sink, const char *text) {
    static const char hex[] = "0123456789abcdef";
    size_t size = strlen(text);
    char *out = sink_reserve(sink, 6 * size + 2);
    if (!out) return;
    *out++ = '"';
    for (size_t at = 0; at < size;) {
        if (text[at] > '"' && text[at] <= '~' && text[at] != '\\') {
            *out++ = text[at++];
            continue;
        }
        uint32_t code_point = 0xFFFD;
        size_t length = utf8_decode(text + at, size - at, &code_point);
        at += MAX(length, 1);
        if (code_point < 0x20) {
            out = stpcpy(out, "\\u00");
            *out++ = hex[code_point >> 4];
            *out++ = hex[code_point & 15];
            continue;
        }
        if (code_point == '"' || code_point == '\\') *out++ = '\\';
        out += utf8_encode(code_point, out);
    }
    *out++ = '"';
    sink_commit(sink, out);
}

bool sink_finish(struct sink *sink) {
    if (sink->write) {
        bool flushed = !sink->failed && flush(sink);
        context_release(sink->context, sink->data);
        sink->data = NULL;
        sink->size = sink->capacity = 0;
        return flushed;
    }
    if (sink->failed) return false;
    if (sink->capacity - sink->size < CALLBACK_CAPACITY) return true;
    char *data = context_resize(sink->context, sink->data, sink->size + 1, 1);
    if (!data) return false;
    sink->data = data;
    sink->capacity = sink->size + 1;
    return true;
}
