/* The measuring sticks: each job done in the way that one would write first. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include <stddef.h>

/* Carves a square maze with a textbook backtracker. Gives a number that depends on the maze. */
size_t plain_generate(int width, int height);
/* Carves one and writes it as "png", "svg" or "json", a wall or a value at a time. Gives the
 * bytes written. */
size_t plain_request(int width, int height, const char *format);

#endif
