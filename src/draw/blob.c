/* Numbers the 47 tiles of a blob set, in the order of their neighbours' bits. */
#include "draw/tileset.h"

enum { SIDES = BLOB_NORTH | BLOB_EAST | BLOB_SOUTH | BLOB_WEST };

static unsigned without_idle_corners(unsigned neighbours) {
    unsigned sides = neighbours & SIDES, after_side = sides << 1,
             before_side = sides >> 1 | (sides & BLOB_NORTH ? BLOB_NORTHWEST : 0);
    return sides | (neighbours & after_side & before_side);
}

unsigned blob_neighbours(unsigned tile) {
    unsigned neighbours = 0;
    for (; tile > 0; tile -= without_idle_corners(neighbours) == neighbours) neighbours++;
    return neighbours;
}

/* Dropping a corner lowers the number, so that case has been met already. */
void blob_list_tiles(uint8_t tiles[1 << BLOB_DIRECTIONS]) {
    uint8_t next = 0;
    for (unsigned neighbours = 0; neighbours < 1 << BLOB_DIRECTIONS; neighbours++) {
        unsigned drawn = without_idle_corners(neighbours);
        tiles[neighbours] = drawn == neighbours ? next++ : tiles[drawn];
    }
}
