/* What the process may use of the machine, and how it uses the heap. */
#ifndef SERVER_MACHINE_H
#define SERVER_MACHINE_H

#include "base/common.h"

struct machine {
    uint64_t cores, memory;
};

/* The machine's size, or the tightest limit of the process's control groups, version 1 or 2. `root` is where
 * /proc and /sys are: "" but in tests. */
struct machine machine_measure(const char *root);
/* Raises the limit on open files as far as it goes, and gives the connections that then fit. */
uint64_t machine_connection_room(uint64_t io_threads);

/* Lets each thread keep the memory of a middling request for the next, which so pays no page faults. */
void heap_tune(void);
/* Call often, with whether much of the memory budget is in use. */
void heap_mind_pressure(bool is_tight);
/* Gives back what the calling thread has kept. Call it after HEAP_IDLE_MS with nothing to do. */
void heap_give_back(void);

enum { HEAP_IDLE_MS = 1000 };

#endif
