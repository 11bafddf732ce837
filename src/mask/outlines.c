/* The named outlines. At any height the half of one is a single span, which takes in the axis or else the
 * middle of the heart's lobe. */
#include "base/keyword.h"
#include "mask/parts.h"

#include <stdlib.h>
#include <string.h>

enum { RADIUS = OUTLINE_RADIUS, EQUILATERAL = 866000, HEART_HALF_HEIGHT = 900000 };
enum { LOBE = 520000, LOBE_X = RADIUS - LOBE };

static bool within(int64_t x, int64_t y, int64_t radius) {
    return x * x + y * y <= radius * radius;
}

static bool in_circle(int64_t x, int64_t y) {
    return within(x, y, RADIUS);
}

/* Two discs, and the tangents to them from the tip. */
static bool in_heart(int64_t x, int64_t y) {
    enum { CLEFT_Y = -180000, TANGENT_Y = -26000, SLOPE = 929700 };
    if (within(x - LOBE_X, y - (LOBE - HEART_HALF_HEIGHT), LOBE)) return true;
    if (y < TANGENT_Y) return y >= CLEFT_Y && x <= LOBE_X;
    return x * RADIUS <= (HEART_HALF_HEIGHT - y) * SLOPE;
}

static bool in_diamond(int64_t x, int64_t y) {
    return x + llabs(y) <= RADIUS;
}

static bool in_triangle(int64_t x, int64_t y) {
    return 2 * x * EQUILATERAL <= (y + EQUILATERAL) * RADIUS;
}

static bool in_hexagon(int64_t x, int64_t y) {
    return 2 * (RADIUS - x) * EQUILATERAL >= llabs(y) * RADIUS;
}

static const struct outline outlines[] = {
    {"circle", RADIUS, 0, RADIUS, in_circle},        {"heart", HEART_HALF_HEIGHT, -151000, 1052000, in_heart},
    {"diamond", RADIUS, 0, RADIUS, in_diamond},      {"triangle", EQUILATERAL, 288700, 1154700, in_triangle},
    {"hexagon", EQUILATERAL, 0, RADIUS, in_hexagon}, {.name = "42"},
};

const char *mask_outline_name(const void *unused, size_t index) {
    (void)unused;
    return index < COUNT_OF(outlines) ? outlines[index].name : NULL;
}

const struct outline *outline_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(outlines); i++)
        if (keyword_equals(name, outlines[i].name)) return &outlines[i];
    return NULL;
}

/* A smaller outline is nearly all corners. */
enum { SMALLEST_TO_FILE = 2 * CELL_SPAN };

/* How an outline lies on a level. */
struct fit {
    const struct outline *outline;
    int64_t radius; /* its half width, in the units of a point */
    int64_t scale;  /* from those units to its own, times SCALE_UNIT */
};

#define SCALE_UNIT ((int64_t)1 << 32)

/* Anything far outside counts as equally far, so that on a long thin grid the product cannot overflow. */
static inline int64_t rescale(const struct fit *fit, int64_t length) {
    return llabs(length) > 2 * fit->radius ? (int64_t)2 * RADIUS : length * fit->scale / SCALE_UNIT;
}

static bool is_inside_disc(const struct fit *fit, int64_t across, int64_t y) {
    int64_t down = rescale(fit, y) + fit->outline->disc_y;
    return across <= fit->radius && llabs(down) <= fit->outline->half_height &&
           fit->outline->contains(rescale(fit, across), down);
}

/* Works out the centres of a quarter of the cells, and mirrors them. */
static void fill_ring(const struct grid *grid, const struct fit *fit, uint32_t y, uint8_t *kept) {
    uint32_t length = grid_row_length(grid, y), half = length / 2;
    for (uint32_t x = 0; 2 * x < half; x++) {
        struct point centre = polar_centre(grid, x, y);
        kept[x] = kept[half - 1 - x] = is_inside_disc(fit, llabs(centre.x), centre.y);
        kept[half + x] = kept[length - 1 - x] = is_inside_disc(fit, llabs(centre.x), -centre.y);
    }
}

/* The last x that is inside, going from one that is toward one that is not. */
static int64_t find_edge(const struct outline *outline, int64_t y, int64_t inside, int64_t outside) {
    while (llabs(outside - inside) > 1) {
        int64_t middle = (inside + outside) / 2;
        *(outline->contains(middle, y) ? &inside : &outside) = middle;
    }
    return inside;
}

/* Every second cell of a row, whose centres are level on any shape. `kept` comes in as holes. */
static void fill_alternate_cells(const struct grid *grid, const struct fit *fit, uint32_t first, uint32_t y,
                                 uint8_t *kept) {
    const struct outline *outline = fit->outline;
    struct point centre = cell_centre(grid, first, y);
    int64_t down = rescale(fit, centre.y);
    if (llabs(down) > outline->half_height) return;
    int64_t inside = outline->contains(0, down) ? 0 : LOBE_X;
    if (!outline->contains(inside, down)) return;
    int64_t nearest = find_edge(outline, down, inside, -1),
            farthest = find_edge(outline, down, inside, RADIUS + 1);
    /* The same two edges as distances from the middle, so that no cell need be rescaled. */
    int64_t least = (nearest * SCALE_UNIT + fit->scale - 1) / fit->scale;
    int64_t most = MIN(((farthest + 1) * SCALE_UNIT - 1) / fit->scale, fit->radius);
    int64_t stride = 4 * (int64_t)grid->shape->column_pitch;
    for (uint32_t x = first, width = grid->width; x < width; x += 2, centre.x += stride)
        kept[x] = (llabs(centre.x) >= least) & (llabs(centre.x) <= most);
}

bool outline_fill(const struct grid *grid, const struct outline *outline, uint8_t *kept) {
    struct point corner = canvas_corner(canvas_of(grid->shape, grid->width, grid->height));
    int64_t radius = grid->ring_starts ? corner.x * RADIUS / outline->disc_radius
                                       : MIN(corner.x, corner.y * RADIUS / outline->half_height);
    struct fit fit = {outline, radius, RADIUS * SCALE_UNIT / radius};
    memset(kept, 0, grid->level_size);
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *row = kept + grid_row_start(grid, y, 0);
        if (grid->ring_starts) {
            fill_ring(grid, &fit, y, row);
        } else {
            fill_alternate_cells(grid, &fit, 0, y, row);
            fill_alternate_cells(grid, &fit, 1, y, row);
        }
        if (!context_work(grid->context, grid_row_length(grid, y))) return false;
    }
    if (grid->shape == &shape_triangle && radius >= SMALLEST_TO_FILE)
        trim_teeth(grid, outline->contains == in_triangle, kept);
    /* However small the grid, its middle is a cell. */
    cell_t middle = grid->ring_starts ? 0 : grid_row_start(grid, grid->height / 2, 0) + grid->width / 2;
    kept[middle] = 1;
    /* In square rows every run of cells touches the next, nearer the middle. */
    return grid->shape == &shape_square || grid->shape == &shape_upsilon || trim_crumbs(grid, middle, kept);
}
