#include "read/picture/plane.h"

#include <string.h>

bool plane_init(struct plane *plane, maze_context *context, uint32_t width, uint32_t height) {
    *plane = (struct plane){context, width, height, context_zalloc(context, width, height)};
    return plane->at;
}

void plane_release(struct plane *plane) {
    if (plane->at) context_release(plane->context, plane->at);
    plane->at = NULL;
}

void plane_flag_lacking(const struct plane *plane, unsigned lacking, unsigned set) {
    for (uint8_t *at = plane->at, *end = at + plane_size(plane); at < end; at++)
        if (!(*at & lacking)) *at |= (uint8_t)set;
}

void plane_clear(const struct plane *plane, unsigned flags) {
    for (uint8_t *at = plane->at, *end = at + plane_size(plane); at < end; at++) *at &= (uint8_t)~flags;
}

unsigned percentile(const uint64_t *histogram, unsigned count, double share) {
    uint64_t total = 0, below = 0;
    for (unsigned value = 0; value < count; value++) total += histogram[value];
    for (unsigned value = 0; value < count; value++)
        if ((double)(below += histogram[value]) > share * (double)total) return value;
    return 0;
}

/* Lowers each distance to what the row before offers, and then to what either side does. */
static void relax_row(uint16_t *restrict row, const uint16_t *restrict before, size_t width) {
    int carried = FARTHEST;
    for (size_t x = 0; x < width; x++) {
        int slanted = MIN(before[x - (x > 0)], before[x + (x + 1 < width)]) + DIAGONAL_STEP;
        int least = MIN(MIN(row[x], before[x] + STEP), slanted);
        carried = MIN(carried + STEP, least);
        row[x] = (uint16_t)carried;
    }
    for (size_t x = width; x--;) {
        carried = MIN(carried + STEP, row[x]);
        row[x] = (uint16_t)carried;
    }
}

/* A chamfer transform: one sweep down and one up. */
uint16_t *plane_distances(const struct plane *plane, unsigned flags) {
    size_t width = plane->width, size = plane_size(plane);
    uint16_t *distances = context_alloc(plane->context, size + width, sizeof *distances);
    if (!distances) return NULL;
    uint16_t *beyond = distances + size;
    for (size_t i = 0; i < size; i++) distances[i] = plane->at[i] & flags ? 0 : FARTHEST;
    for (size_t x = 0; x < width; x++) beyond[x] = FARTHEST;
    for (size_t pass = 0; pass < 2; pass++) {
        const uint16_t *before = beyond;
        for (size_t y = 0; y < plane->height; y++) {
            uint16_t *row = distances + (pass ? plane->height - 1 - y : y) * width;
            relax_row(row, before, width);
            before = row;
            if (!context_work(plane->context, width)) return NULL;
        }
    }
    return distances;
}

/* While pieces are being found, a run's `piece` is an earlier run of the same piece, or itself. */
static uint32_t first_run(struct run *runs, uint32_t run) {
    while (runs[run].piece != run) run = runs[run].piece = runs[runs[run].piece].piece;
    return run;
}

static bool find_runs(struct pieces *pieces, const struct plane *plane, unsigned flags) {
    size_t capacity = 0;
    for (uint32_t y = 0, width = plane->width; y < plane->height; y++) {
        const uint8_t *row = plane_row(plane, y);
        for (uint32_t x = 0; x < width; x++) {
            if (!(row[x] & flags)) continue;
            uint32_t from = x;
            while (x < width && row[x] & flags) x++;
            pieces->runs =
                context_grow(plane->context, pieces->runs, pieces->run_count, &capacity, sizeof(struct run));
            if (!pieces->runs) return false;
            pieces->runs[pieces->run_count] = (struct run){y, from, x, (uint32_t)pieces->run_count};
            pieces->run_count++;
        }
        if (!context_work(plane->context, width)) return false;
    }
    return true;
}

/* Joins each run to those that it touches in the row above, and notes the length that it shares with them. */
static void join_runs(struct pieces *pieces, uint32_t reach, uint32_t *shared) {
    struct run *runs = pieces->runs;
    pieces->count = pieces->run_count;
    for (uint32_t i = 0, above = 0; i < pieces->run_count; i++) {
        struct run run = runs[i];
        while (runs[above].y + 1 < run.y || (runs[above].y < run.y && runs[above].to + reach <= run.from))
            above++;
        for (uint32_t j = above; runs[j].y < run.y && runs[j].from < run.to + reach; j++) {
            uint32_t a = first_run(runs, i), b = first_run(runs, j);
            runs[MAX(a, b)].piece = MIN(a, b);
            pieces->count -= a != b;
            shared[i] += MIN(run.to, runs[j].to) - MAX(run.from, runs[j].from);
        }
    }
}

bool pieces_find(struct pieces *pieces, const struct plane *plane, unsigned flags, enum touching touching) {
    *pieces = (struct pieces){0};
    if (!find_runs(pieces, plane, flags)) return false;
    uint32_t *shared = context_zalloc(plane->context, pieces->run_count, sizeof *shared);
    if (!shared) return false;
    join_runs(pieces, touching == BY_CORNERS, shared);
    pieces->list = context_alloc(plane->context, pieces->count, sizeof(struct piece));
    if (!pieces->list) return false;
    for (uint32_t i = 0, count = 0; i < pieces->run_count; i++) {
        struct run *run = &pieces->runs[i];
        if (run->piece == i) pieces->list[count] = (struct piece){.box = EMPTY_BOX};
        run->piece = run->piece == i ? count++ : pieces->runs[run->piece].piece;
        struct piece *piece = &pieces->list[run->piece];
        box_add(&piece->box, (struct box){run->from, run->y, run->to, run->y + 1});
        piece->area += run->to - run->from;
        piece->perimeter += 2 * (run->to - run->from + 1 - shared[i]);
    }
    context_release(plane->context, shared);
    return context_work(plane->context, pieces->run_count);
}

void pieces_flag(const struct pieces *pieces, const struct plane *plane, unsigned set, unsigned clear) {
    FOR_EACH_RUN(run, pieces) {
        uint8_t *row = plane_row(plane, run->y);
        for (uint32_t x = run->from; pieces->list[run->piece].is_chosen && x < run->to; x++)
            row[x] = (uint8_t)((row[x] & ~clear) | set);
    }
}

void pieces_release(struct pieces *pieces, maze_context *context) {
    context_release(context, pieces->runs);
    context_release(context, pieces->list);
    *pieces = (struct pieces){0};
}
