/* What the two forms of recursive division share. */
#ifndef GENERATE_DIVISION_H
#define GENERATE_DIVISION_H

#include "generate/carver.h"

/* With `rooms`, room_size is theirs. */
static inline uint32_t division_room_size(const maze_options *options) {
    return options->rooms.count ? 0 : (uint32_t)options->room_size.most;
}

/* Whether `corridor` or `room_size` leaves an area of this extent undivided. */
static inline bool division_stays_open(const maze_options *options, struct random *random, uint32_t width,
                                       uint32_t height) {
    if (options->corridor > 1 && MIN(width, height) <= (uint32_t)options->corridor) return true;
    return MAX(width, height) <= division_room_size(options) &&
           random_chance(random, chance_from(options->room_rate));
}

/* Division for any grid that is no plain rectangle. */
bool divide_blobs(struct carver *carver);

#endif
