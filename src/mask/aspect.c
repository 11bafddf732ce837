/* Lays a picture on a level in its own proportions, where it would otherwise be stretched to fill it. */
#include "mask/parts.h"

/* What lies round the picture: more cells if cells surround it already, and else holes. */
static uint8_t ground_of(const maze_mask *picture, bool invert) {
    for (uint32_t y = 0; y < picture->height; y++) {
        bool is_edge = y == 0 || y + 1 == picture->height;
        for (uint32_t x = 0; x < picture->width; x += is_edge ? 1 : MAX(picture->width - 1, 1))
            if (picture->cells[(size_t)y * picture->width + x] == invert) return invert;
    }
    return !invert;
}

/* Of the circle about the picture's middle that holds all but its ground, in pixels. */
static int64_t figure_diameter(const maze_mask *picture, uint8_t ground) {
    int64_t width = picture->width, height = picture->height, most = 0, diameter = MAX(width, height);
    for (int64_t y = 0; y < height; y++)
        for (int64_t x = 0; x < width; x++) {
            int64_t across = MAX(2 * x + 2 - width, width - 2 * x),
                    down = MAX(2 * y + 2 - height, height - 2 * y);
            if (picture->cells[y * width + x] != ground) most = MAX(most, across * across + down * down);
        }
    while (diameter * diameter < most) diameter++;
    return diameter;
}

/* `pixels` of the picture span the level from -`reach` to `reach`. */
struct scale {
    int64_t pixels, reach;
};

/* The pixel at this distance from the middle of a side; -1 before the first. */
static int64_t pixel_at(struct scale scale, int64_t distance, uint32_t side) {
    int64_t from_edge = distance * scale.pixels + side * scale.reach;
    return from_edge < 0 ? -1 : from_edge / (2 * scale.reach);
}

bool picture_fit(const struct grid *grid, const maze_mask *picture, bool invert, uint8_t *kept) {
    uint8_t ground = ground_of(picture, invert);
    struct int_point corner = level_corner(grid);
    struct scale scale = {picture->width, corner.x};
    if (grid->shape->is_round)
        scale.pixels = figure_diameter(picture, ground);
    else if (picture->height * corner.x > picture->width * corner.y)
        scale = (struct scale){picture->height, corner.y};
    for (uint32_t y = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid_row_length(grid, y); x++) {
            struct int_point center = layout_center(grid->layout, x, y);
            int64_t column = pixel_at(scale, center.x, picture->width),
                    row = pixel_at(scale, center.y, picture->height);
            bool is_within = column >= 0 && column < picture->width && row >= 0 && row < picture->height;
            *kept++ = is_within ? picture->cells[row * picture->width + column] : ground;
        }
        if (!context_work(grid->context, grid_row_length(grid, y))) return false;
    }
    return true;
}
