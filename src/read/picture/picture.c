/* Turns pixels into tiles: finds the walls, crops the margin, and merges rows and columns that repeat. */
#include "read/picture/png.h"
#include "read/reader.h"
#include "read/tiles.h"

enum { LEAST_COLOUR = 40, LEAST_CONTRAST = 32, COLOURED = 1 };

/* Up to but not including `right` and `bottom`. */
struct box {
    uint32_t left, top, right, bottom;
};

#define EMPTY_BOX ((struct box){UINT32_MAX, UINT32_MAX, 0, 0})

/* A byte a pixel: first its shade, and later whether it is wall. */
struct plane {
    maze_context *context;
    uint8_t *pixels;
    uint32_t width, height;
};

/* Its lightness over white paper, with COLOURED for the lowest bit. */
static inline uint8_t shade_of(const uint8_t *pixel) {
    unsigned alpha = pixel[3], colour = (unsigned)(MAX(MAX(pixel[0], pixel[1]), pixel[2]) -
                                                   MIN(MIN(pixel[0], pixel[1]), pixel[2]));
    unsigned shade = 255 - (255 - lightness(pixel)) * alpha / 255;
    return (uint8_t)((shade & ~(unsigned)COLOURED) | (colour * alpha > LEAST_COLOUR * 255));
}

/* For each shade, the box round its pixels and their number. */
struct shades {
    struct box boxes[256];
    uint64_t counts[256];
};

static void box_add(struct box *box, struct box other) {
    *box = (struct box){MIN(box->left, other.left), MIN(box->top, other.top), MAX(box->right, other.right),
                        MAX(box->bottom, other.bottom)};
}

/* A run of one colour is worked out once. */
static bool shade_plane(const struct plane *plane, const uint8_t *rgba, struct shades *shades) {
    for (size_t shade = 0; shade < COUNT_OF(shades->boxes); shade++) shades->boxes[shade] = EMPTY_BOX;
    for (uint32_t y = 0; y < plane->height; y++) {
        const uint8_t *row = rgba + 4 * (size_t)y * plane->width;
        uint8_t *out = plane->pixels + (size_t)y * plane->width;
        for (uint32_t x = 0, end; x < plane->width; x = end) {
            uint8_t shade = shade_of(row + 4 * (size_t)x);
            for (end = x; end < plane->width && memcmp(row + 4 * (size_t)end, row + 4 * (size_t)x, 4) == 0;)
                out[end++] = shade;
            box_add(&shades->boxes[shade], (struct box){x, y, end, y + 1});
            shades->counts[shade] += end - x;
        }
        if (!context_work(plane->context, plane->width)) return false;
    }
    return true;
}

/* Walls are the shades in the darker half of those that `step` picks: every one, or only the greys. */
static struct box choose_walls(const struct shades *shades, unsigned step, bool is_wall[256],
                               uint64_t *count) {
    unsigned darkest = 255, lightest = 0;
    for (unsigned shade = 0; shade < 256; shade++) {
        if (shades->counts[shade] && shade % step == 0) darkest = MIN(darkest, shade);
        if (shades->counts[shade]) lightest = shade;
    }
    struct box box = EMPTY_BOX;
    *count = 0;
    for (unsigned shade = 0; shade < 256; shade++) {
        is_wall[shade] =
            shade % step == 0 && darkest + LEAST_CONTRAST <= lightest && 2 * shade < darkest + lightest;
        if (!is_wall[shade]) continue;
        box_add(&box, shades->boxes[shade]);
        *count += shades->counts[shade];
    }
    return box;
}

/* Where the greys alone make a frame about as large as all that is dark, colours are marks on the maze.
 * Otherwise the walls themselves are coloured. */
static bool find_walls(const struct plane *plane, const uint8_t *rgba) {
    struct shades shades = {0};
    bool dark[256], grey[256];
    uint64_t dark_count, grey_count;
    if (!shade_plane(plane, rgba, &shades)) return false;
    struct box all = choose_walls(&shades, 1, dark, &dark_count),
               greys = choose_walls(&shades, 2, grey, &grey_count);
    if (!dark_count)
        return refuse_file(plane->context,
                           "The PNG shows no walls. They must be dark, on a light or clear ground.");
    uint64_t width = all.right - all.left, height = all.bottom - all.top;
    bool greys_suffice = grey_count >= width + height &&
                         3 * (uint64_t)(greys.right - greys.left) >= 2 * width &&
                         3 * (uint64_t)(greys.bottom - greys.top) >= 2 * height;
    const bool *is_wall = greys_suffice ? grey : dark;
    for (size_t i = 0; i < (size_t)plane->width * plane->height; i++)
        plane->pixels[i] = is_wall[plane->pixels[i]];
    return true;
}

/* The walls from row *y down to the next blank row. */
static struct box next_band(const struct plane *plane, uint32_t *y) {
    struct box band = EMPTY_BOX;
    for (; *y < plane->height; ++*y) {
        const uint8_t *row = plane->pixels + (size_t)*y * plane->width, *first = memchr(row, 1, plane->width);
        if (!first && band.right) break;
        if (!first) continue;
        const uint8_t *last = memrchr(row, 1, plane->width);
        box_add(&band, (struct box){(uint32_t)(first - row), *y, (uint32_t)(last - row) + 1, *y + 1});
    }
    return band;
}

static uint64_t area_of(struct box box) {
    return box.right ? (uint64_t)(box.right - box.left) * (box.bottom - box.top) : 0;
}

/* A blank row parts the maze from a caption. One that runs through the maze leaves parts equally wide. */
static struct box crop(const struct plane *plane) {
    struct box maze = EMPTY_BOX, band;
    for (uint32_t y = 0; (band = next_band(plane, &y)).right;)
        if (area_of(band) > area_of(maze)) maze = band;
    for (uint32_t y = 0; (band = next_band(plane, &y)).right;)
        if (band.left == maze.left && band.right == maze.right) box_add(&maze, band);
    return maze;
}

/* Where all the rows or columns are alike they would merge into one tile. Keep one more at each end. */
static uint32_t keep_mouths(uint32_t *edges, uint32_t count, uint32_t end) {
    if (count > 1 || end - edges[0] < 3) return count;
    edges[1] = edges[0] + 1;
    edges[2] = end - 1;
    return 3;
}

/* Lists where the rows and the columns change, and gives the number of tiles each way. */
static bool find_edges(const struct plane *plane, struct box box, struct source_picture *picture,
                       uint32_t *columns, uint32_t *rows) {
    uint32_t width = box.right - box.left;
    uint8_t *changes = context_zalloc(plane->context, width, 1);
    picture->column_edges = context_alloc(plane->context, width + 1, sizeof(uint32_t));
    picture->row_edges = context_alloc(plane->context, box.bottom - box.top + 1, sizeof(uint32_t));
    if (!changes || !picture->column_edges || !picture->row_edges) return false;
    *columns = *rows = 0;
    for (uint32_t y = box.top; y < box.bottom; y++) {
        const uint8_t *row = plane->pixels + (size_t)y * plane->width + box.left;
        if (y > box.top && memcmp(row, row - plane->width, width) == 0) continue;
        picture->row_edges[(*rows)++] = y;
        for (uint32_t x = 1; x < width; x++) changes[x] |= row[x] ^ row[x - 1];
        if (!context_work(plane->context, width)) return false;
    }
    for (uint32_t x = 0; x < width; x++)
        if (x == 0 || changes[x]) picture->column_edges[(*columns)++] = box.left + x;
    *columns = keep_mouths(picture->column_edges, *columns, box.right);
    *rows = keep_mouths(picture->row_edges, *rows, box.bottom);
    picture->column_edges[*columns] = box.right;
    picture->row_edges[*rows] = box.bottom;
    context_release(plane->context, changes);
    return true;
}

/* Light walls on dark would be read inside out. Only their thinness gives them away. */
static bool warn_if_mostly_wall(maze_t *maze) {
    const struct grid *grid = &maze->grid;
    const uint32_t *columns = maze->picture->column_edges, *rows = maze->picture->row_edges;
    uint64_t dark = 0;
    for (uint32_t y = 0; y < grid->height; y++) {
        const port_set *open = grid->open + y * grid->width;
        uint32_t across = 0;
        for (uint32_t x = 0; x < grid->width; x++)
            across += (columns[x + 1] - columns[x]) * (open[x] / CELL_HOLE);
        dark += (uint64_t)across * (rows[y + 1] - rows[y]);
    }
    return 4 * dark <=
               3 * area_of((struct box){columns[0], rows[0], columns[grid->width], rows[grid->height]}) ||
           maze_warn(
               maze,
               "The picture is mostly dark, and dark was read as wall. If its walls are light, invert it.");
}

/* Inside the outer wall, walls and cells take turns, and each keeps its thickness to within a little. */
static bool is_regular(const uint32_t *edges, uint32_t count) {
    for (uint32_t i = 1; i + 3 < count; i++) {
        uint32_t first = edges[i + 1] - edges[i], second = edges[i + 3] - edges[i + 2];
        if (MAX(first, second) - MIN(first, second) > 2 + MIN(first, second) / 8) return false;
    }
    return true;
}

static bool warn_if_irregular(maze_t *maze) {
    return (is_regular(maze->picture->column_edges, maze->grid.width) &&
            is_regular(maze->picture->row_edges, maze->grid.height)) ||
           maze_warn(maze,
                     "The dark pixels do not form a regular grid. All of them were read as walls, so arrows, "
                     "letters, black marks or bridges in the picture may make the answer wrong.");
}

static bool recognise(struct input *input) {
    return png_is_signed(input->bytes, input->size);
}

/* The maze keeps the picture. */
static maze_t *read_picture(struct input *input) {
    maze_context *context = input->context;
    if (!recognise(input)) {
        if (text_clean(context, input->bytes, input->size, &input->whole))
            context_fail(context, MAZE_BAD_INPUT, "in",
                         "The file is text, and in=png says that it is a PNG.");
        return NULL;
    }
    struct source_picture *picture = context_zalloc(context, 1, sizeof *picture);
    if (!picture || !png_decode(context, input->bytes, input->size, UINT64_MAX, picture)) return NULL;
    struct plane plane = {context, context_alloc(context, picture->width, picture->height), picture->width,
                          picture->height};
    uint32_t columns, rows;
    if (!plane.pixels || !find_walls(&plane, picture->rgba) ||
        !find_edges(&plane, crop(&plane), picture, &columns, &rows))
        return NULL;
    /* No tile lies later in the plane than the pixel that it is taken from. */
    uint8_t *tile = plane.pixels;
    for (uint32_t y = 0; y < rows; y++)
        for (uint32_t x = 0; x < columns; x++)
            *tile++ = plane.pixels[(size_t)picture->row_edges[y] * plane.width + picture->column_edges[x]];
    maze_t *maze = tile_maze_new(context, columns, rows, plane.pixels);
    if (!maze) return NULL;
    context_release(context, plane.pixels);
    maze->picture = picture;
    if (tile_maze_is_walled(maze))
        return warn_if_mostly_wall(maze) && warn_if_irregular(maze) && tile_maze_use_gaps(maze) ? maze : NULL;
    refuse_file(
        context,
        "The PNG does not show a rectangle with a wall round it. Only an upright maze of square cells, dark "
        "on light, can be read from a picture.");
    return NULL;
}

const struct reader reader_png = {.name = "png", .recognise = recognise, .read = read_picture};
