/* The named silhouettes, such as the heart. Each is symmetric, and at any height its right half is one span.
 * That span holds x = 0 or else, beside the heart's cleft, x = LOBE_X. So a row's edges are found by
 * bisection. */
#include "base/keyword.h"
#include "mask/parts.h"

#include <stdlib.h>
#include <string.h>

enum { RADIUS = SILHOUETTE_RADIUS, EQUILATERAL = 866000, HEART_HALF_HEIGHT = 900000 };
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

static const struct silhouette silhouettes[] = {
    {"circle", RADIUS, 0, RADIUS, in_circle},
    {"heart", HEART_HALF_HEIGHT, -151000, 1052000, in_heart},
    {"diamond", RADIUS, 0, RADIUS, in_diamond},
    {"triangle", EQUILATERAL, 288700, 1154700, in_triangle},
    {"hexagon", EQUILATERAL, 0, RADIUS, in_hexagon},
    {.name = "42"},
    {.name = "cave"},
};

const char *mask_silhouette_name(const void *unused, size_t index) {
    (void)unused;
    return index < COUNT_OF(silhouettes) ? silhouettes[index].name : NULL;
}

const struct silhouette *silhouette_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(silhouettes); i++)
        if (keyword_equals(name, silhouettes[i].name)) return &silhouettes[i];
    return NULL;
}

/* A smaller silhouette is nearly all corners, so smoothing would wear it away. */
enum { SMALLEST_TO_SMOOTH = 2 * CELL_SPAN };

/* How a silhouette lies on a level. */
struct fit {
    const struct silhouette *silhouette;
    int64_t radius; /* its half width, in the units of an int_point */
    int64_t scale;  /* from those units to its own, times SCALE_UNIT */
    int64_t lift;   /* how far it is raised, in its own units, to centre it on a disc */
};

#define SCALE_UNIT ((int64_t)1 << 32)

/* Anything far outside counts as equally far, so that on a long thin grid the product cannot overflow. */
static inline int64_t rescale(const struct fit *fit, int64_t length) {
    return llabs(length) > 2 * fit->radius ? (int64_t)2 * RADIUS : length * fit->scale / SCALE_UNIT;
}

static bool is_inside(const struct fit *fit, int64_t across, int64_t y) {
    int64_t down = rescale(fit, y) + fit->lift;
    return across <= fit->radius && llabs(down) <= fit->silhouette->half_height &&
           fit->silhouette->contains(rescale(fit, across), down);
}

/* Works out the centres of a quarter of the cells, and mirrors them. */
static void fill_ring(const struct grid *grid, const struct fit *fit, uint32_t y, uint8_t *kept) {
    uint32_t length = grid_row_length(grid, y), half = length / 2;
    for (uint32_t x = 0; 2 * x < half; x++) {
        struct int_point center = layout_center(grid->layout, x, y);
        kept[x] = kept[half - 1 - x] = is_inside(fit, llabs(center.x), center.y);
        kept[half + x] = kept[length - 1 - x] = is_inside(fit, llabs(center.x), -center.y);
    }
}

static void fill_by_centers(const struct grid *grid, const struct fit *fit, uint32_t y, uint8_t *kept) {
    for (uint32_t x = 0; x < grid_row_length(grid, y); x++) {
        struct int_point center = layout_center(grid->layout, x, y);
        kept[x] = is_inside(fit, llabs(center.x), center.y);
    }
}

/* The last x that is inside, going from one that is toward one that is not. */
static int64_t find_edge(const struct silhouette *silhouette, int64_t y, int64_t inside, int64_t outside) {
    while (llabs(outside - inside) > 1) {
        int64_t middle = (inside + outside) / 2;
        *(silhouette->contains(middle, y) ? &inside : &outside) = middle;
    }
    return inside;
}

/* Every second cell of a row, whose centres are level in any straight row. `kept` comes in as holes. */
static void fill_alternate_cells(const struct grid *grid, const struct fit *fit, uint32_t first, uint32_t y,
                                 uint8_t *kept) {
    const struct silhouette *silhouette = fit->silhouette;
    struct int_point center = layout_center(grid->layout, first, y);
    int64_t down = rescale(fit, center.y);
    if (llabs(down) > silhouette->half_height) return;
    int64_t inside = silhouette->contains(0, down) ? 0 : LOBE_X;
    if (!silhouette->contains(inside, down)) return;
    int64_t nearest = find_edge(silhouette, down, inside, -1),
            farthest = find_edge(silhouette, down, inside, RADIUS + 1);
    /* The same two edges as distances from the middle, so that no cell need be rescaled. */
    int64_t least = (nearest * SCALE_UNIT + fit->scale - 1) / fit->scale;
    int64_t most = MIN(((farthest + 1) * SCALE_UNIT - 1) / fit->scale, fit->radius);
    int64_t stride = 4 * (int64_t)grid->shape->column_pitch;
    for (uint32_t x = first, width = grid->width; x < width; x += 2, center.x += stride)
        kept[x] = (llabs(center.x) >= least) & (llabs(center.x) <= most);
}

bool silhouette_fill(const struct grid *grid, const struct silhouette *silhouette, uint8_t *kept) {
    struct int_point corner = level_corner(grid);
    int64_t radius = grid->shape->is_round ? corner.x * RADIUS / silhouette->disc_radius
                                           : MIN(corner.x, corner.y * RADIUS / silhouette->half_height);
    struct fit fit = {silhouette, radius, RADIUS * SCALE_UNIT / radius,
                      grid->shape->is_round ? silhouette->disc_y : 0};
    memset(kept, 0, grid->level_size);
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *row = kept + grid_row_start(grid, y, 0);
        if (grid->shape->is_round) {
            fill_ring(grid, &fit, y, row);
        } else if (grid->row_starts) {
            fill_by_centers(grid, &fit, y, row);
        } else {
            fill_alternate_cells(grid, &fit, 0, y, row);
            fill_alternate_cells(grid, &fit, 1, y, row);
        }
        if (!context_work(grid->context, grid_row_length(grid, y))) return false;
    }
    if (grid->shape->smooth && radius >= SMALLEST_TO_SMOOTH)
        grid->shape->smooth(grid->layout, silhouette->contains == in_triangle, kept);
    /* However small the grid, its middle is a cell. */
    cell_t middle = grid->shape->is_round ? 0
                                          : grid_row_start(grid, grid->height / 2, 0) +
                                                grid_row_length(grid, grid->height / 2) / 2;
    kept[middle] = 1;
    /* On a plain lattice every run of cells touches the next one toward the middle, so none is cut off. */
    return !grid->shape->center || trim_crumbs(grid, middle, kept);
}
