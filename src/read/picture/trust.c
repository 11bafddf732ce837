/* Any drawing merges into some tiles. This judges how far they can be trusted to be a maze's. */
#include "grid/regions.h"
#include "read/picture/crisp.h"
#include "read/picture/survey.h"

#include <string.h>

enum { MOST_UNEVEN_TILES = 128 };

/* In a scan, a row of pixels seldom repeats, and a passage is many tiles wide. */
static bool is_mostly_rooms(const struct plane *tiles) {
    size_t floors = 0, rooms = 0;
    for (uint32_t y = 1; y < tiles->height; y++) {
        const uint8_t *row = plane_row(tiles, y), *above = plane_row(tiles, y - 1);
        for (uint32_t x = 1; x < tiles->width; x++)
            floors += !row[x], rooms += !(row[x] | row[x - 1] | above[x] | above[x - 1]);
    }
    return 2 * rooms > floors;
}

/* Inside the outer wall, walls and cells take turns, and each keeps its thickness to within a little. */
static bool is_regular(const uint32_t *edges, uint32_t count) {
    for (uint32_t i = 1; i + 3 < count; i++) {
        uint32_t first = edges[i + 1] - edges[i], second = edges[i + 3] - edges[i + 2];
        if (MAX(first, second) - MIN(first, second) > 2 + MIN(first, second) / 8) return false;
    }
    return true;
}

/* The least that two tiles in a row span. The outer wall may eat into those beside it. */
static uint32_t least_pitch(const uint32_t *edges, uint32_t count) {
    uint32_t pitch = UINT32_MAX;
    for (uint32_t i = 2; i + 3 < count; i++) pitch = MIN(pitch, edges[i + 2] - edges[i]);
    return pitch;
}

/* Whether the inner edges fall at just two places within each pitch. */
static bool keeps_pitch(const uint32_t *edges, uint32_t count, uint32_t pitch) {
    uint32_t cell = 0;
    for (uint32_t i = 3; i + 1 < count; i++) {
        uint32_t place = (edges[i] - edges[2]) % pitch;
        if (place && cell && place != cell) return false;
        cell = MAX(cell, place);
    }
    return true;
}

/* In a small maze, a line of the grid may have no wall, and then the tiles on either side of it merge. */
static bool is_on_grid(const struct crisp_reading *reading, const struct plane *tiles) {
    const uint32_t *columns = reading->column_edges, *rows = reading->row_edges;
    uint32_t pitch = MIN(least_pitch(columns, tiles->width), least_pitch(rows, tiles->height));
    return (is_regular(columns, tiles->width) || (pitch > 2 && keeps_pitch(columns, tiles->width, pitch))) &&
           (is_regular(rows, tiles->height) || (pitch > 2 && keeps_pitch(rows, tiles->height, pitch)));
}

/* An outer wall much thicker than the next may be the dark margin round light walls, and one much thinner may
 * be a chart's frame, which shuts the gaps. */
static bool has_odd_rim(const uint32_t *edges, uint32_t count) {
    if (count <= 3) return false;
    uint32_t rim = edges[1] - edges[0], next = edges[3] - edges[2];
    return rim > 1 + next * 3 / 2 || 3 * rim <= next;
}

/* More floor on the rim than its gaps account for is the space round a maze that is no rectangle. */
static bool has_open_rim(const struct plane *tiles, size_t gaps) {
    size_t floors = 0;
    for (size_t y = 0; y < tiles->height; y++)
        for (size_t x = 0; x < tiles->width; x += y == 0 || y + 1 == tiles->height ? 1 : tiles->width - 1)
            floors += !plane_row(tiles, y)[x];
    return floors > 2 * gaps + 2;
}

/* The notches round a maze that is no rectangle look like gaps. Walls them off, if that leaves two true gaps
 * or none. */
static bool follow_outline(struct crisp_reading *reading, const struct plane *tiles, bool *is_shaped) {
    struct gaps gaps = {0};
    if (!wall_off_outside(tiles, &gaps)) return false;
    *is_shaped = (gaps.count == 2 || gaps.count == 0) && memchr(tiles->at, 0, plane_size(tiles));
    if (!*is_shaped) return true;
    maze_free(reading->maze);
    reading->gaps = gaps;
    return (reading->maze = tile_maze_new(tiles->context, tiles->width, tiles->height, tiles->at));
}

static bool weigh_tiles(struct crisp_reading *reading, const struct plane *tiles, struct tones tones) {
    bool has_rim = tile_maze_find_gaps(reading->maze, &reading->gaps), has_rooms = is_mostly_rooms(tiles),
         is_even = is_on_grid(reading, tiles), is_dark = tones.dark_share > 0.75,
         is_small = MAX(tiles->width, tiles->height) <= MOST_UNEVEN_TILES;
    bool is_walled = has_rim && reading->gaps.count <= 2 && !has_open_rim(tiles, reading->gaps.count),
         is_shaped = false;
    if (is_even && !has_rooms && (!is_walled || reading->gaps.count == 1) &&
        !follow_outline(reading, tiles, &is_shaped))
        return false;
    const struct grid *grid = &reading->maze->grid;
    size_t gaps = reading->gaps.count, floors = grid->count - grid->holes;
    struct regions regions = {.count = 1};
    size_t largest = floors;
    if (floors && !(is_walled && is_even && gaps)) {
        if (!regions_find(&regions, grid)) return false;
        largest = regions.list[regions.largest].size;
        context_release(grid->context, regions.list);
    }
    /* Lines between the tiles cut the floor into shreds, and so do bridges. */
    if ((regions.count > 2 && 2 * (size_t)regions.count > floors) || (!is_even && 2 * largest < floors))
        return true;
    /* Light walls with two gaps, read as floor, are two pieces shut in by the margin. */
    bool may_be_negative = !gaps && (is_dark || has_odd_rim(reading->row_edges, tiles->height) ||
                                     has_odd_rim(reading->column_edges, tiles->width) || regions.count > 1);
    reading->landmarks.doubts =
        (is_dark && gaps != 2 ? DOUBT_MOSTLY_DARK : 0) | (is_even ? 0 : DOUBT_IRREGULAR);
    /* Colours in a bare frame are no marks on a maze, but the maze itself. */
    may_be_negative |= tones.has_paint && floors == 1;
    reading->is_plain = is_walled && regions.count == 1 && !tones.has_paint;
    if (is_shaped)
        reading->trust = gaps ? TRUST_OVER_PIXELS : TRUST_LAST_RESORT;
    else if (is_even && is_walled && !has_rooms && !may_be_negative && !tones.has_painted_walls)
        reading->trust = TRUST_FULL;
    else if (is_small || (is_even && !has_rooms))
        reading->trust = is_even && is_walled && !may_be_negative ? TRUST_OVER_PIXELS : TRUST_LAST_RESORT;
    reading->landmarks.passage = MAX(reading->column_edges[2] - reading->column_edges[1],
                                     reading->row_edges[2] - reading->row_edges[1]);
    return true;
}

bool judge_tiles(struct crisp_reading *reading, const struct plane *tiles, struct tones tones) {
    /* The pixels of a photograph are no tiles, and need not fit the limit on cells. */
    if (plane_size(tiles) > (size_t)MOST_UNEVEN_TILES * MOST_UNEVEN_TILES && is_mostly_rooms(tiles))
        return true;
    reading->maze = tile_maze_new(tiles->context, tiles->width, tiles->height, tiles->at);
    return reading->maze && (!tile_maze_is_walled(reading->maze) || weigh_tiles(reading, tiles, tones));
}
