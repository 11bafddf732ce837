/* Evens out the light. The paper's tone is the picture with its lines closed over, which follows a shadow
 * right up to its edge. A pixel is ink if it is darker than that by a good part of what lines nearby are. */
#include "read/picture/ink.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOWS_ACROSS = 14, PATCHES_ACROSS = 40, PATCH_REACH = 2, LEAST_CONTRAST = 24, MOST_QUIET_GRAIN = 3 };
enum { FINE_LINE_STEP = 100, INK_PERCENT = 45, FAINT_PERCENT = 22 };

/* The greatest within `reach` of each of `count` values, `step` apart, in three comparisons each whatever the
 * reach (van Herk's method). The results are inverted, so that two calls in turn find the least of those. */
static void spread_line(uint8_t *line, size_t count, size_t step, size_t reach, uint8_t flip,
                        uint8_t *scratch) {
    size_t window = 2 * reach + 1, padded = count + 2 * window;
    uint8_t *onward = scratch, *backward = scratch + padded;
    memset(onward, 0, padded);
    for (size_t i = 0; i < count; i++) onward[reach + i] = line[i * step];
    for (size_t first = 0; first + window <= padded; first += window) {
        uint8_t most = 0;
        for (size_t i = first + window; i-- > first;) backward[i] = most = MAX(most, onward[i]);
        most = 0;
        for (size_t i = first; i < first + window; i++) onward[i] = most = MAX(most, onward[i]);
    }
    for (size_t i = 0; i < count; i++) line[i * step] = MAX(backward[i], onward[i + 2 * reach]) ^ flip;
}

/* Fills in whatever is dark and narrower than the window. It works on the lightest of each 2×2 pixels. */
static bool find_paper(const struct plane *tone, struct plane *paper) {
    if (!plane_init(paper, tone->context, (tone->width + 1) / 2, (tone->height + 1) / 2)) return false;
    for (size_t y = 0; y < tone->height; y++) {
        const uint8_t *row = plane_row(tone, y);
        uint8_t *out = plane_row(paper, y / 2);
        for (size_t x = 0, width = tone->width; x < width; x++) out[x / 2] = MAX(out[x / 2], row[x]);
    }
    size_t width = paper->width, height = paper->height,
           reach = MAX(MIN(width, height) / WINDOWS_ACROSS / 2, 2);
    uint8_t *scratch = context_alloc(tone->context, 2, MAX(width, height) + 4 * reach + 2);
    if (!scratch) return false;
    for (size_t pass = 0; pass < 2; pass++) {
        for (size_t y = 0; y < height; y++) spread_line(plane_row(paper, y), width, 1, reach, 0, scratch);
        for (size_t x = 0; x < width; x++) spread_line(paper->at + x, height, width, reach, 255, scratch);
        if (!context_work(tone->context, plane_size(tone))) return false;
    }
    context_release(tone->context, scratch);
    return true;
}

/* How much darker each pixel is than its paper. Paper nearly as dark as ink is a solid patch of ink. */
static bool find_darkness(const struct plane *tone, const struct plane *darkness) {
    struct plane paper;
    uint64_t tones[256] = {0};
    if (!find_paper(tone, &paper)) return false;
    for (size_t i = 0, size = plane_size(tone); i<size; i += size> 9999 ? 7 : 1) tones[tone->at[i]]++;
    int darkest = (int)percentile(tones, 256, 0.005), lightest = (int)percentile(tones, 256, 0.97),
        solid = darkest + (lightest - darkest) / 5;
    for (size_t y = 0; y < tone->height; y++) {
        const uint8_t *row = plane_row(tone, y), *ground = plane_row(&paper, y / 2);
        uint8_t *out = plane_row(darkness, y);
        for (size_t x = 0, width = tone->width; x < width; x++)
            out[x] = (uint8_t)MAX((ground[x / 2] <= solid ? lightest : ground[x / 2]) - row[x], 0);
    }
    plane_release(&paper);
    return true;
}

/* The usual difference between neighbours, which is 0 in a drawing. */
static unsigned measure_grain(const struct plane *tone) {
    uint64_t differences[256] = {0};
    for (size_t i = 1, size = plane_size(tone); i < size; i += 7)
        differences[abs(tone->at[i] - tone->at[i - 1])]++;
    /* Where many differences are large, they are lines so fine that a blur would wipe them out. */
    unsigned usual = percentile(differences, 256, 0.5);
    return usual > FINE_LINE_STEP || percentile(differences, 256, 0.85) > MAX(FINE_LINE_STEP, 4 * usual)
               ? 0
               : usual;
}

static void blur(const struct plane *from, const struct plane *to) {
    for (size_t y = 0, width = from->width; y < from->height; y++) {
        const uint8_t *above = plane_row(from, y - (y > 0)), *row = plane_row(from, y),
                      *below = plane_row(from, y + (y + 1 < from->height));
        uint8_t *out = plane_row(to, y);
        unsigned here = above[0] + 2u * row[0] + below[0], left = here;
        for (size_t x = 0; x < width; x++) {
            size_t next = x + (x + 1 < width);
            unsigned right = above[next] + 2u * row[next] + below[next];
            out[x] = (uint8_t)((left + 2 * here + right + 8) / 16);
            left = here, here = right;
        }
    }
}

/* The mean of the darkest pixels of those patches nearby that hold a line. */
static unsigned contrast_near(const struct plane *peaks, uint32_t x, uint32_t y, unsigned least,
                              unsigned usual) {
    unsigned sum = 0, count = 0;
    for (uint32_t row = y - MIN(y, PATCH_REACH); row < MIN(y + PATCH_REACH + 1, peaks->height); row++)
        for (uint32_t column = x - MIN(x, PATCH_REACH); column < MIN(x + PATCH_REACH + 1, peaks->width);
             column++)
            if (plane_row(peaks, row)[column] >= least) sum += plane_row(peaks, row)[column], count++;
    return (2 * sum + usual) / (2 * count + 1);
}

/* Turns darkness into flags, in place. */
static bool apply_thresholds(const struct plane *plane) {
    uint32_t side = MAX(MIN(plane->width, plane->height) / PATCHES_ACROSS, 8);
    struct plane peaks;
    if (!plane_init(&peaks, plane->context, (plane->width + side - 1) / side,
                    (plane->height + side - 1) / side))
        return false;
    uint64_t all[256] = {0}, lines[256] = {0};
    for (uint32_t y = 0; y < plane->height; y++) {
        const uint8_t *row = plane_row(plane, y);
        uint8_t *peak = plane_row(&peaks, y / side);
        for (uint32_t first = 0; first < plane->width; first += side, peak++) {
            uint8_t most = *peak;
            for (uint32_t x = first, end = MIN(first + side, plane->width); x < end; x++)
                most = MAX(most, row[x]);
            *peak = most;
            all[row[first + y % MIN(side, plane->width - first)]]++;
        }
    }
    /* Grain makes even bare paper seem darker than its lightest pixels. */
    unsigned bare = percentile(all, 256, 0.2);
    if (bare > 64) bare = 0;
    for (size_t i = 0; i < plane_size(&peaks); i++)
        if (peaks.at[i] >= LEAST_CONTRAST + 3 * bare) lines[peaks.at[i]] += peaks.at[i];
    unsigned usual = percentile(lines, 256, 0.5), least = MAX(usual * 3 / 10, LEAST_CONTRAST + 3 * bare);
    for (uint32_t y = 0; y < peaks.height; y++) {
        for (uint32_t x = 0; x < peaks.width; x++) {
            unsigned contrast = usual ? contrast_near(&peaks, x, y, least, usual) - bare : 9999,
                     ink = bare + contrast * INK_PERCENT / 100,
                     faint = 2 * bare + contrast * FAINT_PERCENT / 100;
            for (uint32_t row = y * side; row < MIN((y + 1) * side, plane->height); row++)
                for (uint8_t *at = plane_row(plane, row) + (size_t)x * side,
                             *end = at + MIN(side, plane->width - x * side);
                     at < end; at++)
                    *at = *at > ink ? INK : *at > faint ? FAINT : 0;
        }
    }
    plane_release(&peaks);
    return context_work(plane->context, plane_size(plane));
}

bool find_ink(const struct sketch *sketch, const struct plane *flags) {
    bool is_grainy = measure_grain(&sketch->tone) > MOST_QUIET_GRAIN;
    if (is_grainy) blur(&sketch->tone, flags);
    return find_darkness(is_grainy ? flags : &sketch->tone, flags) && apply_thresholds(flags);
}
