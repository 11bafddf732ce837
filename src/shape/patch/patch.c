/* Filling a patch, and finding which of its polygons touch. */
#include "shape/patch/patch.h"

#include <assert.h>
#include <string.h>

_Static_assert(MAZE_MOST_CELLS - 1 <= ACROSS_RIM >> SIDE_BITS, "a polygon and a side must fit one number");

patch_t *patch_new(maze_context *context, size_t polygons, size_t corners) {
    uint64_t words = 3 * ((uint64_t)polygons + corners) + 1 + sizeof(patch_t) / sizeof(uint32_t);
    patch_t *patch = context_alloc(context, (size_t)MIN(words, SIZE_MAX), sizeof(uint32_t));
    if (!patch) return NULL;
    *patch = (patch_t){.corners = (struct vertex *)(patch + 1)};
    patch->centers = patch->corners + corners;
    patch->across = (uint32_t *)(patch->centers + polygons);
    patch->first = patch->across + corners;
    patch->first[0] = 0;
    return patch;
}

struct vertex polygon_center(const struct vertex *corners, unsigned count) {
    assert(count >= 3);
    struct int_point sum = {0, 0};
    for (unsigned i = 0; i < count; i++) sum = (struct int_point){sum.x + corners[i].x, sum.y + corners[i].y};
    return (struct vertex){(int32_t)(sum.x / count), (int32_t)(sum.y / count)};
}

int64_t polygon_area(const struct vertex *corners, unsigned count) {
    int64_t area = 0;
    for (unsigned i = 2; i < count; i++) area += vertex_turn(corners[0], corners[i - 1], corners[i]);
    return area;
}

static void add_from(patch_t *patch, const struct vertex *corners, unsigned count, unsigned start) {
    assert(count <= MOST_SIDES && patch->corners + patch->corner_count + count <= patch->centers);
    for (unsigned i = start; i < start + count; i++) {
        patch->across[patch->corner_count] = ACROSS_RIM;
        patch->corners[patch->corner_count++] = corners[i < count ? i : i - count];
    }
    patch->centers[patch->count] = polygon_center(corners, count);
    patch->first[++patch->count] = patch->corner_count;
}

void patch_add(patch_t *patch, const struct vertex *corners, unsigned count) {
    add_from(patch, corners, count, 0);
}

void patch_add_from_top(patch_t *patch, const struct vertex *corners, unsigned count) {
    unsigned top = 0;
    for (unsigned i = 1; i < count; i++)
        if (corners[i].y < corners[top].y ||
            (corners[i].y == corners[top].y && corners[i].x < corners[top].x))
            top = i;
    add_from(patch, corners, count, top);
}

/* Takes the side that runs from one corner to another off a chain of waiting sides; else ACROSS_RIM. */
static uint32_t take_waiting(patch_t *patch, uint32_t *chain, struct vertex from, struct vertex to) {
    for (uint32_t side; (side = *chain) != ACROSS_RIM; chain = &patch->across[patch_index(patch, side)])
        if (vertex_equals(patch_side_start(patch, side), from) &&
            vertex_equals(patch_side_end(patch, side), to)) {
            *chain = patch->across[patch_index(patch, side)];
            return side;
        }
    return ACROSS_RIM;
}

/* A side waits for its twin in a hash table, by its middle, and the chains run through `across`. The hash
 * keeps places that are side by side together, so that the table is read in order. */
bool patch_pair_sides(maze_context *context, patch_t *patch) {
    enum { PLACE_BITS = 9, ROW_STRIDE = 0x9E3779B };
    uint32_t size = 1;
    while (size < patch->count) size *= 2;
    uint32_t *chains = context_alloc(context, size, sizeof *chains);
    if (!chains) return false;
    memset(chains, 0xFF, size * sizeof *chains);
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        for (uint32_t side = across_to(polygon, 0), end = side + patch_sides(patch, polygon); side < end;
             side++) {
            struct vertex from = patch_side_start(patch, side), to = patch_side_end(patch, side);
            uint32_t column = ((uint32_t)from.x + (uint32_t)to.x) >> (PLACE_BITS + 1),
                     row = ((uint32_t)from.y + (uint32_t)to.y) >> (PLACE_BITS + 1);
            uint32_t *chain = &chains[(column + row * ROW_STRIDE) & (size - 1)];
            uint32_t twin = take_waiting(patch, chain, to, from);
            patch->across[patch_index(patch, side)] = twin == ACROSS_RIM ? *chain : twin;
            *(twin == ACROSS_RIM ? chain : &patch->across[patch_index(patch, twin)]) = side;
        }
        if (!context_work(context, MOST_SIDES)) return false;
    }
    for (uint32_t i = 0; i < size; i++)
        for (uint32_t side = chains[i]; side != ACROSS_RIM;) {
            uint32_t *link = &patch->across[patch_index(patch, side)];
            side = *link;
            *link = ACROSS_RIM;
        }
    context_release(context, chains);
    return true;
}

static uint32_t lowest_of(uint32_t *piece, uint32_t polygon) {
    while (piece[polygon] != polygon) polygon = piece[polygon] = piece[piece[polygon]];
    return polygon;
}

uint32_t patch_find_pieces(maze_context *context, const patch_t *patch, uint32_t *piece, uint32_t *largest) {
    uint32_t *sizes = context_zalloc(context, patch->count, sizeof *sizes), most = 0;
    if (!sizes) return 0;
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        if (piece[polygon] == ACROSS_RIM) continue;
        piece[polygon] = polygon;
        for (uint32_t i = patch->first[polygon]; i < patch->first[polygon + 1]; i++) {
            uint32_t other = across_polygon(patch->across[i]);
            if (other >= polygon || piece[other] == ACROSS_RIM) continue;
            uint32_t a = lowest_of(piece, polygon), b = lowest_of(piece, other);
            piece[MAX(a, b)] = MIN(a, b);
        }
        if (!context_work(context, 1)) return 0;
    }
    for (uint32_t polygon = 0; polygon < patch->count; polygon++) {
        if (piece[polygon] == ACROSS_RIM) continue;
        uint32_t lowest = piece[polygon] = piece[piece[polygon]];
        if (++sizes[lowest] > most) most = sizes[ *largest = lowest];
    }
    context_release(context, sizes);
    return most;
}

bool patch_equals(const patch_t *a, const patch_t *b) {
    return a->count == b->count && memcmp(a->first, b->first, (a->count + 1) * sizeof *a->first) == 0 &&
           memcmp(a->corners, b->corners, a->corner_count * sizeof *a->corners) == 0;
}
