/* Evens out the light. The paper's tone is the picture with its lines closed over, which follows a shadow
 * right up to its edge. A pixel is ink if it is darker than that by a good part of what lines nearby are. */
#include "read/picture/ink.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATCHES_ACROSS = 40, /* the lines' contrast is measured in patches, */
    PATCH_REACH = 2,     /* and averaged over so many each way */
    LEAST_CONTRAST = 24, /* in tones; a JPEG's ripples stay below it */
    MOST_QUIET_GRAIN = 3,
    SAMPLE_STEP = 7,      /* a prime, so that it seldom keeps in step with a grid */
    FINE_LINE_STEP = 100, /* no grain makes neighbours differ by so many tones */
};

static const struct thresholds {
    unsigned windows; /* what is darker over more than this part of the picture is shade, and no line */
    /* The rest are in percent. */
    unsigned rank;       /* among the contrasts of all the patches' lines, that of the usual wall */
    unsigned line;       /* of the usual wall's contrast: a patch with less holds no wall */
    unsigned ink, faint; /* of the walls' nearby */
} thresholds[INKINGS] = {
    [USUAL_LINES] = {14, 50, 30, 45, 22},
    [BOLD_LINES] = {14, 70, 65, 58, 58},
    [WIDE_LINES] = {5, 50, 40, 55, 40},
    [PALE_LINES] = {14, 50, 20, 24, 14},
};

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
static bool find_paper(const struct plane *tone, unsigned windows, struct plane *paper) {
    if (!plane_init(paper, tone->context, (tone->width + 1) / 2, (tone->height + 1) / 2)) return false;
    for (size_t y = 0; y < tone->height; y++) {
        const uint8_t *row = plane_row(tone, y);
        uint8_t *out = plane_row(paper, y / 2);
        for (size_t x = 0, width = tone->width; x < width; x++) out[x / 2] = MAX(out[x / 2], row[x]);
    }
    size_t width = paper->width, height = paper->height, reach = MAX(MIN(width, height) / windows / 2, 2);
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

/* A drawing of blocks has two flat tones, and the lighter is its paper everywhere, even where a wall lies
 * against a mark or a title bar. Gives that tone, or 0 for any other picture. */
static int paper_of_blocks(const struct plane *tone, int palest_wall) {
    uint64_t counts[256] = {0};
    struct box middle = plane_middle(tone);
    for (size_t y = middle.top; y < middle.bottom; y++)
        for (size_t x = middle.left; x < middle.right; x++) counts[plane_row(tone, y)[x]]++;
    int dark = 256, light = 0;
    for (int i = 1; i < 255; i++)
        if (8 * (counts[i - 1] + counts[i] + counts[i + 1]) > box_area(middle))
            dark = MIN(dark, i), light = i;
    return dark <= palest_wall && light > dark + 2 * LEAST_CONTRAST ? light : 0;
}

/* How much darker each pixel is than its paper. Paper nearly as dark as ink is a solid patch of ink. */
static bool find_darkness(const struct plane *tone, unsigned windows, const struct plane *darkness) {
    struct plane paper;
    uint64_t tones[256] = {0};
    if (!find_paper(tone, windows, &paper)) return false;
    size_t size = plane_size(tone), step = size < 10000 ? 1 : SAMPLE_STEP;
    for (size_t i = 0; i < size; i += step) tones[tone->at[i]]++;
    int darkest = (int)percentile(tones, 256, 0.005), lightest = (int)percentile(tones, 256, 0.97),
        solid = darkest + (lightest - darkest) / 5,
        even = paper_of_blocks(tone, darkest + (lightest - darkest) * 4 / 9);
    for (size_t y = 0; y < tone->height; y++) {
        const uint8_t *row = plane_row(tone, y), *ground = plane_row(&paper, y / 2);
        uint8_t *out = plane_row(darkness, y);
        for (size_t x = 0, width = tone->width; x < width; x++)
            out[x] = (uint8_t)MAX((ground[x / 2] <= solid ? lightest : MAX(ground[x / 2], even)) - row[x], 0);
    }
    plane_release(&paper);
    return true;
}

/* The usual difference between neighbours, which is 0 in a drawing. */
static unsigned measure_grain(const struct plane *tone) {
    uint64_t differences[256] = {0};
    for (size_t i = 1, size = plane_size(tone); i < size; i += SAMPLE_STEP)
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

/* The mean of the darkest pixels of those patches nearby that hold a line. The edge of something far
 * darker than the walls must not raise it much. */
static unsigned contrast_near(const struct plane *peaks, uint32_t x, uint32_t y, unsigned least,
                              unsigned usual) {
    unsigned sum = 0, count = 0;
    for (uint32_t row = y - MIN(y, PATCH_REACH); row < MIN(y + PATCH_REACH + 1, peaks->height); row++)
        for (uint32_t column = x - MIN(x, PATCH_REACH); column < MIN(x + PATCH_REACH + 1, peaks->width);
             column++)
            if (plane_row(peaks, row)[column] >= least) sum += plane_row(peaks, row)[column], count++;
    return MIN((2 * sum + usual) / (2 * count + 1), usual * 3 / 2);
}

/* Notes the darkest pixel of each patch. Gives the darkness of bare paper, which grain makes more than 0. */
static unsigned find_peaks(const struct plane *darkness, uint32_t side, const struct plane *peaks) {
    enum { DARKEST_PAPER = 64 };
    uint64_t samples[256] = {0};
    for (uint32_t y = 0; y < darkness->height; y++) {
        const uint8_t *row = plane_row(darkness, y);
        uint8_t *peak = plane_row(peaks, y / side);
        for (uint32_t first = 0; first < darkness->width; first += side, peak++) {
            uint32_t end = MIN(first + side, darkness->width);
            uint8_t most = *peak;
            for (uint32_t x = first; x < end; x++) most = MAX(most, row[x]);
            *peak = most;
            samples[row[first + y % (end - first)]]++;
        }
    }
    unsigned bare = percentile(samples, 256, 0.2);
    return bare > DARKEST_PAPER ? 0 : bare;
}

/* 0 if no patch has a line as dark as `least`. */
static unsigned usual_contrast(const struct plane *peaks, unsigned least, unsigned rank) {
    uint64_t lines[256] = {0};
    for (uint32_t y = 0; y < peaks->height; y++) {
        for (uint32_t x = 0; x < peaks->width; x++) {
            unsigned peak = plane_row(peaks, y)[x];
            if (peak >= least) lines[peak] += (uint64_t)peak * plane_weight(peaks, x, y);
        }
    }
    return percentile(lines, 256, rank / 100.0);
}

static void flag_patch(const struct plane *plane, struct box patch, unsigned ink, unsigned faint) {
    for (uint32_t y = patch.top; y < MIN(patch.bottom, plane->height); y++)
        for (uint8_t *row = plane_row(plane, y), *at = row + patch.left,
                     *end = row + MIN(patch.right, plane->width);
             at < end; at++)
            *at = *at > ink ? INK : *at > faint ? FAINT : 0;
}

/* Turns darkness into flags, in place. */
static bool apply_thresholds(const struct plane *plane, struct thresholds percent) {
    uint32_t side = MAX(MIN(plane->width, plane->height) / PATCHES_ACROSS, 8);
    struct plane peaks;
    if (!plane_init(&peaks, plane->context, (plane->width + side - 1) / side,
                    (plane->height + side - 1) / side))
        return false;
    unsigned bare = find_peaks(plane, side, &peaks), above_grain = LEAST_CONTRAST + 3 * bare,
             usual = usual_contrast(&peaks, above_grain, percent.rank),
             least = MAX(usual * percent.line / 100, above_grain);
    if (!usual) memset(plane->at, 0, plane_size(plane));
    for (uint32_t y = 0; usual && y < peaks.height; y++) {
        for (uint32_t x = 0; x < peaks.width; x++) {
            unsigned contrast = contrast_near(&peaks, x, y, least, usual) - bare;
            flag_patch(plane, (struct box){x * side, y * side, (x + 1) * side, (y + 1) * side},
                       bare + contrast * percent.ink / 100, 2 * bare + contrast * percent.faint / 100);
        }
    }
    plane_release(&peaks);
    return context_work(plane->context, plane_size(plane));
}

/* A row or a column of flags. */
struct line_of_flags {
    uint8_t *at;
    size_t count, step;
};

static struct line_of_flags line_of(const struct plane *flags, size_t index) {
    return index < flags->height
               ? (struct line_of_flags){plane_row(flags, index), flags->width, 1}
               : (struct line_of_flags){flags->at + index - flags->height, flags->height, flags->width};
}

static size_t end_of_run(struct line_of_flags line, size_t from) {
    size_t to = from;
    while (to < line.count && !((line.at[to * line.step] ^ line.at[from * line.step]) & INK)) to++;
    return to;
}

static void flag_long_runs(struct line_of_flags line, size_t least) {
    for (size_t from = 0, to; from < line.count; from = to) {
        to = end_of_run(line, from);
        for (size_t i = from; to - from >= least && i < to; i++) line.at[i * line.step] |= SCRATCH;
    }
}

/* Runs of ink, or of floor, that cut across a flagged line take after what lies on both sides of them. */
static void drop_short_runs(struct line_of_flags line, size_t least, unsigned ink) {
    for (size_t from = 0, to; from < line.count; from = to) {
        to = end_of_run(line, from);
        if (to - from >= least || (line.at[(from + to) / 2 * line.step] & (INK | SCRATCH)) != (ink | SCRATCH))
            continue;
        for (size_t i = from; i < to; i++) line.at[i * line.step] ^= INK;
    }
}

/* In a maze of blocks, takes out the lines of either tone that are under a third as thick as the walls, and
 * too long to be the side of a bridge. */
static bool drop_hairlines(const struct plane *flags) {
    enum { DEPTHS = 256 };
    uint64_t depths[DEPTHS] = {0}, inked = 0;
    plane_flag_lacking(flags, INK, SCRATCH);
    uint16_t *distances = plane_distances(flags, SCRATCH);
    if (!distances) return false;
    plane_clear(flags, SCRATCH);
    struct box middle = plane_middle(flags);
    for (size_t y = middle.top; y < middle.bottom; y++)
        for (size_t x = middle.left; x < middle.right; x++)
            if (plane_row(flags, y)[x] & INK)
                depths[MIN(distances[y * flags->width + x] / STEP, DEPTHS - 1)]++, inked++;
    context_release(flags->context, distances);
    /* Depths in a wall run evenly from nothing to half its thickness. */
    size_t least = percentile(depths, DEPTHS, 0.75);
    if (least < 2 || 4 * inked < box_area(middle)) return true;
    size_t lines = (size_t)flags->width + flags->height;
    for (size_t i = 0; i < lines; i++)
        flag_long_runs(line_of(flags, i), MIN(flags->width, flags->height) / 3);
    for (size_t i = 0; i < 2 * lines; i++)
        drop_short_runs(line_of(flags, i % lines), least, i < lines ? INK : 0);
    plane_clear(flags, SCRATCH);
    return context_work(flags->context, plane_size(flags));
}

/* A line of one pixel that falls between two has half its contrast in each. So where most lines are that
 * fine, and far enough apart to leave a passage, the faint ones are ink too. */
static void mend_fine_lines(const struct plane *flags) {
    enum { LEAST_PITCH = 8 };
    struct box middle = plane_middle(flags);
    uint64_t lines = 0, fine = 0;
    for (size_t y = middle.top; y < middle.bottom; y++) {
        const uint8_t *row = plane_row(flags, y);
        for (size_t x = middle.left + 1; x + 1 < middle.right; x++) {
            if (row[x] != INK || row[x - 1] == INK) continue;
            lines++;
            fine += row[x + 1] != INK;
        }
    }
    if (5 * fine <= 2 * lines || LEAST_PITCH * lines > box_area(middle)) return;
    for (uint8_t *at = flags->at, *end = at + plane_size(flags); at < end; at++) *at = *at ? INK : 0;
}

bool find_ink(const struct sketch *sketch, const struct plane *flags, enum inking inking) {
    bool is_grainy = measure_grain(&sketch->tone) > MOST_QUIET_GRAIN;
    if (is_grainy) blur(&sketch->tone, flags);
    if (!find_darkness(is_grainy ? flags : &sketch->tone, thresholds[inking].windows, flags) ||
        !apply_thresholds(flags, thresholds[inking]))
        return false;
    if (inking == USUAL_LINES) mend_fine_lines(flags);
    return (inking != BOLD_LINES || drop_hairlines(flags)) && find_paint(sketch, flags);
}
