/* The named outlines. */
#include "base/keyword.h"
#include "grid/mask_parts.h"

#include <stdlib.h>

enum { RADIUS = OUTLINE_RADIUS, EQUILATERAL = 866000, HEART_HALF_HEIGHT = 900000 };

static bool within(int64_t x, int64_t y, int64_t radius) {
    return x * x + y * y <= radius * radius;
}

static bool in_circle(int64_t x, int64_t y) {
    return within(x, y, RADIUS);
}

/* Two discs, and the tangents to them from the tip. */
static bool in_heart(int64_t x, int64_t y) {
    enum { LOBE = 520000, CLEFT_Y = -180000, TANGENT_Y = -26000, SLOPE = 929700 };
    if (within(x - (RADIUS - LOBE), y - (LOBE - HEART_HALF_HEIGHT), LOBE)) return true;
    if (y < TANGENT_Y) return y >= CLEFT_Y && x <= RADIUS - LOBE;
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

const char *mask_outline_name(size_t index) {
    return index < COUNT_OF(outlines) ? outlines[index].name : NULL;
}

const struct outline *outline_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(outlines); i++)
        if (keyword_equals(name, outlines[i].name)) return &outlines[i];
    return NULL;
}

/* A smaller outline is nearly all corners. */
enum { SMALLEST_TO_FILE = 2 * CELL_SPAN, TOOTH = 2 };

static bool is_tooth_at(const struct grid *grid, const uint8_t *kept, maze_position at) {
    cell_t cell = grid_cell(grid, at);
    return cell != NO_CELL && kept[cell] & TOOTH;
}

/* An edge that runs with the triangles comes out straight or as a saw, by the luck of the size. A tooth is a
 * cell with one neighbour; a corner is a tooth with no other beside it. */
static void file_teeth(const struct grid *grid, bool spare_corners, uint8_t *kept) {
    static const int8_t next_tooth[][2] = {{-2, 0}, {2, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (uint32_t y = 0, cell = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid->width; x++, cell++) {
            bool base_is_kept = (x + y) % 2 ? y > 0 && kept[cell - grid->width]
                                            : y + 1 < grid->height && kept[cell + grid->width];
            int neighbours =
                base_is_kept + (x > 0 && kept[cell - 1]) + (x + 1 < grid->width && kept[cell + 1]);
            if (kept[cell] && neighbours == 1) kept[cell] |= TOOTH;
        }
    for (cell_t cell = 0; cell < grid->level_size; cell++)
        for (size_t i = 0; kept[cell] & TOOTH && i < COUNT_OF(next_tooth); i++) {
            maze_position at = grid_position(grid, cell);
            if (!spare_corners ||
                is_tooth_at(grid, kept, (maze_position){at.x + next_tooth[i][0], at.y + next_tooth[i][1], 0}))
                kept[cell] = TOOTH;
        }
    for (cell_t cell = 0; cell < grid->level_size; cell++) kept[cell] &= 1;
}

/* At a sharp tip a cell can lie inside the outline and yet touch no other that does. */
static bool drop_crumbs(const struct grid *grid, cell_t middle, uint8_t *kept) {
    enum { JOINED = 2 };
    cell_t *pending = context_alloc(grid->context, grid->level_size, sizeof *pending);
    if (!pending) return false;
    size_t count = 1;
    pending[0] = middle;
    kept[middle] = JOINED;
    while (count > 0) {
        cell_t cell = pending[--count];
        const struct stencil *stencil = grid_stencil(grid, cell);
        FOR_EACH_PORT (port, stencil->ports & stencil->sides) {
            cell_t neighbour = cell + (cell_t)stencil->offset[port];
            if (kept[neighbour] != 1) continue;
            kept[neighbour] = JOINED;
            pending[count++] = neighbour;
        }
        if (!context_work(grid->context, 1)) return false;
    }
    for (cell_t cell = 0; cell < grid->level_size; cell++) kept[cell] = kept[cell] == JOINED;
    context_release(grid->context, pending);
    return true;
}

bool outline_fill(const struct grid *grid, const struct outline *outline, uint8_t *kept) {
    const int64_t unit = (int64_t)1 << 32;
    struct point corner = canvas_corner(canvas_of(grid->shape, grid->width, grid->height));
    int64_t radius = grid->ring_starts ? corner.x * RADIUS / outline->disc_radius
                                       : MIN(corner.x, corner.y * RADIUS / outline->half_height);
    int64_t scale = RADIUS * unit / radius, shift = grid->ring_starts ? outline->disc_y : 0;
    for (uint32_t y = 0, cell = 0; y < grid->height; y++) {
        uint32_t length = grid_row_length(grid, y);
        for (uint32_t x = 0; x < length; x++, cell++) {
            struct point at = cell_centre(grid, x, y);
            /* Far outside, on a long thin grid, the products would overflow. */
            kept[cell] = llabs(at.x) <= radius && llabs(at.y) <= 2 * radius;
            if (!kept[cell]) continue;
            at = (struct point){llabs(at.x) * scale / unit, at.y * scale / unit + shift};
            kept[cell] = llabs(at.y) <= outline->half_height && outline->contains(at.x, at.y);
        }
        if (!context_work(grid->context, length)) return false;
    }
    if (grid->shape == &shape_triangle && radius >= SMALLEST_TO_FILE)
        file_teeth(grid, outline->contains == in_triangle, kept);
    /* However small the grid, its middle is a cell. */
    cell_t middle = grid->ring_starts ? 0 : grid_row_start(grid, grid->height / 2, 0) + grid->width / 2;
    kept[middle] = 1;
    return grid->shape == &shape_square || drop_crumbs(grid, middle, kept);
}
