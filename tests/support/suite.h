/* Each test file is a program: it defines add_tests, and main.c does the rest. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include "base/sink.h"

#include <maze/maze.h>

#include <check.h>

void add_tests(TCase *tests);

/* A context with the default limits, new for each test and freed after it. */
extern maze_context *context;

/* Fails the test, quoting the context's error, unless the call gave true or a pointer. */
#define ASSERT_OK(call) ck_assert_msg((call), "%s failed: %s", #call, maze_context_error(context)->detail)

/* The options of a query such as "w=5&shape=hex", and the maze that they make. Neither fails. */
maze_options *options_of(const char *query);
maze_t *maze_of(const char *query);

/* Checks the context's error, then clears it. `param` is "" for none; the detail must hold `mention`. */
void assert_error(maze_status status, const char *param, const char *mention);

#endif
