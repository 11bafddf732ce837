/* A context's life, its error and its clock. */
#include "base/context.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WORK_BETWEEN_POLLS = 1 << 16, NS_PER_MS = 1000000, NS_BETWEEN_CANCEL_CHECKS = 10 * NS_PER_MS };

const char *maze_version(void) {
    return MAZE_VERSION;
}

maze_context_options maze_context_defaults(void) {
    return (maze_context_options){.max_cells = 1 << 24, .max_pixels = 1 << 14};
}

maze_context *maze_context_new(const maze_context_options *options) {
    maze_context *context = malloc(sizeof *context + POCKET_SIZE);
    if (!context) return NULL;
    *context = (maze_context){.options = options ? *options : maze_context_defaults()};
    context_restart_clock(context);
    return context;
}

const maze_error *maze_context_error(const maze_context *context) {
    return &context->error;
}

void maze_context_clear_error(maze_context *context) {
    context->error = (maze_error){0};
}

PRINTF_LIKE(3, 0)
static void record(maze_error *error, maze_status status, const char *format, va_list arguments) {
    error->status = status;
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    utf8_make_safe(error->detail);
}

bool context_fail(maze_context *context, maze_status status, const char *param, const char *format, ...) {
    if (context_failed(context)) return false;
    va_list arguments;
    va_start(arguments, format);
    record(&context->error, status, format, arguments);
    va_end(arguments);
    snprintf(context->error.param, sizeof context->error.param, "%s", param ? param : "");
    utf8_make_safe(context->error.param);
    return false;
}

bool context_fail_at(maze_context *context, size_t line, size_t column, const char *format, ...) {
    if (context_failed(context)) return false;
    va_list arguments;
    va_start(arguments, format);
    record(&context->error, MAZE_BAD_INPUT, format, arguments);
    va_end(arguments);
    context->error.line = (uint32_t)MIN(line, UINT32_MAX);
    context->error.column = (uint32_t)MIN(column, UINT32_MAX);
    return false;
}

bool context_out_of_memory(maze_context *context) {
    return context_fail(context, MAZE_NO_MEMORY, NULL, "The machine is out of memory.");
}

bool context_blame_input(maze_context *context) {
    maze_error *error = &context->error;
    if (error->status != MAZE_OVER_LIMIT && error->status != MAZE_BAD_PARAMETER) return false;
    error->status = error->status == MAZE_OVER_LIMIT ? MAZE_INPUT_TOO_LARGE : MAZE_BAD_INPUT;
    error->param[0] = '\0';
    return false;
}

void context_add_to_error(maze_context *context, const char *sentence) {
    char *detail = context->error.detail;
    size_t used = strlen(detail);
    snprintf(detail + used, sizeof context->error.detail - used, " %s", sentence);
}

uint64_t clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 * NS_PER_MS + (uint64_t)now.tv_nsec;
}

void context_restart_clock(maze_context *context) {
    uint64_t now = clock_ns(), limit_ms = context->options.time_limit_ms;
    context->deadline_ns = limit_ms ? now + limit_ms * NS_PER_MS : 0;
    context->next_check_ns = now + NS_BETWEEN_CANCEL_CHECKS;
    context->credit = WORK_BETWEEN_POLLS;
}

bool context_poll(maze_context *context) {
    const maze_context_options *options = &context->options;
    uint64_t now = clock_ns();
    if (context->deadline_ns && now > context->deadline_ns)
        return context_fail(
            context, MAZE_TIMED_OUT, NULL,
            "The work passed the time limit of %u ms. Ask for a smaller maze. The quickest algorithms "
            "are eller and backtracker, and the quickest formats json, digits and png.",
            options->time_limit_ms);
    if (options->cancelled && now >= context->next_check_ns) {
        if (options->cancelled(options->user))
            return context_fail(context, MAZE_CANCELLED, NULL, "The work was cancelled.");
        context->next_check_ns = now + NS_BETWEEN_CANCEL_CHECKS;
    }
    context->credit = WORK_BETWEEN_POLLS;
    return true;
}
