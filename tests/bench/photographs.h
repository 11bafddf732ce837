#ifndef BENCH_PHOTOGRAPHS_H
#define BENCH_PHOTOGRAPHS_H

/* Prints the time and memory that solving a photograph takes, against decoding it. */
void bench_photographs(void);

#endif
