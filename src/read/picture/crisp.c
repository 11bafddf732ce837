/* Finds the walls by their shade, crops the margin, and merges rows and columns that repeat into tiles. */
#include "read/picture/crisp.h"

#include "read/picture/decode.h"
#include "read/tiles.h"

enum { LEAST_COLOUR = 40, LEAST_CONTRAST = 32, COLOURED = 1 };

/* The rows that differ from the one above. A pixel is first its shade, and later whether it is wall. */
struct strips {
    struct plane plane;
    uint32_t *tops; /* where each begins in the picture, and then the picture's height */
    bool has_paint, is_blurred, has_painted_walls;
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

static bool list_strips(struct strips *strips, maze_context *context, const struct bitmap *bitmap) {
    uint32_t count = 0, *tops = strips->tops = context_alloc(context, bitmap->height + 1, sizeof *tops);
    if (!tops) return false;
    for (uint32_t y = 0; y < bitmap->height; y++)
        if (y == 0 || memcmp(bitmap_row(bitmap, y), bitmap_row(bitmap, y - 1),
                             (size_t)bitmap->width * bitmap->depth) != 0)
            tops[count++] = y;
    tops[count] = bitmap->height;
    return plane_init(&strips->plane, context, bitmap->width, count);
}

/* A run of one colour is worked out once. */
static bool shade_strips(const struct strips *strips, const struct bitmap *bitmap, struct shades *shades) {
    const struct plane *plane = &strips->plane;
    for (size_t shade = 0; shade < COUNT_OF(shades->boxes); shade++) shades->boxes[shade] = EMPTY_BOX;
    for (uint32_t y = 0, width = plane->width; y < plane->height; y++) {
        uint32_t top = strips->tops[y], bottom = strips->tops[y + 1];
        const uint8_t *row = bitmap_row(bitmap, top);
        for (uint32_t x = 0, end = 0; x < width; x = end) {
            if (bitmap->depth == 1)
                while (end < width && row[end] == row[x]) end++;
            else
                while (end < width && memcmp(row + 4 * (size_t)end, row + 4 * (size_t)x, 4) == 0) end++;
            uint8_t shade = shade_of(bitmap_rgba(bitmap, (size_t)top * width + x));
            memset(plane_row(plane, y) + x, shade, end - x);
            box_add(&shades->boxes[shade], (struct box){x, top, end, bottom});
            shades->counts[shade] += (uint64_t)(end - x) * (bottom - top);
        }
        if (!context_work(plane->context, width)) return false;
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

/* Notes what the choice of walls glossed over: greys between the two tones, and colours. */
static void judge_shades(struct strips *strips, const struct shades *shades, const bool is_wall[256],
                         uint64_t walls) {
    unsigned wall = 0, floor = 255, wall_colours = 0;
    for (unsigned shade = 0; shade < 256; shade++) {
        unsigned *usual = is_wall[shade] ? &wall : &floor;
        if (is_wall[*usual] != is_wall[shade] || shades->counts[shade] > shades->counts[*usual])
            *usual = shade;
    }
    uint64_t between = 0;
    for (unsigned shade = 0; shade < 256; shade++) {
        if (!shades->counts[shade] || shade == wall || shade == floor) continue;
        strips->has_paint |= shade & COLOURED;
        wall_colours += shade & COLOURED && is_wall[shade];
        if (!(shade & COLOURED) && 5 * shade > 4 * wall + floor && 5 * shade < wall + 4 * floor)
            between += shades->counts[shade];
    }
    strips->is_blurred = between > walls / 16;
    strips->has_painted_walls = wall_colours > 0;
}

/* Where the greys alone make a frame about as large as all that is dark, colours are marks on the maze.
 * Otherwise the walls themselves are coloured. */
static bool find_walls(struct strips *strips, const struct bitmap *bitmap) {
    struct shades shades = {0};
    bool dark[256], grey[256];
    uint64_t dark_count, grey_count;
    if (!shade_strips(strips, bitmap, &shades)) return false;
    struct box all = choose_walls(&shades, 1, dark, &dark_count),
               greys = choose_walls(&shades, 2, grey, &grey_count);
    uint64_t width = all.right - all.left, height = all.bottom - all.top;
    bool greys_suffice = grey_count >= width + height &&
                         3 * (uint64_t)(greys.right - greys.left) >= 2 * width &&
                         3 * (uint64_t)(greys.bottom - greys.top) >= 2 * height;
    const bool *is_wall = greys_suffice ? grey : dark;
    judge_shades(strips, &shades, is_wall, greys_suffice ? grey_count : dark_count);
    for (uint8_t *at = strips->plane.at, *end = at + plane_size(&strips->plane); at < end; at++)
        *at = is_wall[*at];
    return true;
}

/* The walls from row *y down to the next blank row. */
static struct box next_band(const struct plane *plane, uint32_t *y) {
    struct box band = EMPTY_BOX;
    for (; *y < plane->height; ++*y) {
        const uint8_t *row = plane_row(plane, *y), *first = memchr(row, 1, plane->width);
        if (!first && band.right) break;
        if (!first) continue;
        const uint8_t *last = memrchr(row, 1, plane->width);
        box_add(&band, (struct box){(uint32_t)(first - row), *y, (uint32_t)(last - row) + 1, *y + 1});
    }
    return band;
}

static uint64_t area_of(const struct strips *strips, struct box box) {
    return box.right
               ? box_area((struct box){box.left, strips->tops[box.top], box.right, strips->tops[box.bottom]})
               : 0;
}

/* A blank row parts the maze from a caption. One that runs through the maze leaves parts equally wide. */
static struct box crop(const struct strips *strips) {
    const struct plane *plane = &strips->plane;
    struct box maze = EMPTY_BOX, band;
    for (uint32_t y = 0; (band = next_band(plane, &y)).right;)
        if (area_of(strips, band) > area_of(strips, maze)) maze = band;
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

/* Lists where the rows and the columns change, and sizes the plane of tiles. */
static bool find_edges(const struct strips *strips, struct box box, struct crisp_reading *reading,
                       struct plane *tiles) {
    const struct plane *plane = &strips->plane;
    uint32_t width = box.right - box.left, columns = 0, rows = 0;
    uint8_t *changes = context_zalloc(plane->context, width, 1);
    reading->column_edges = context_alloc(plane->context, width + 1, sizeof(uint32_t));
    reading->row_edges = context_alloc(plane->context, box.bottom - box.top + 3, sizeof(uint32_t));
    if (!changes || !reading->column_edges || !reading->row_edges) return false;
    for (uint32_t y = box.top; y < box.bottom; y++) {
        const uint8_t *row = plane_row(plane, y) + box.left;
        if (y > box.top && memcmp(row, row - plane->width, width) == 0) continue;
        reading->row_edges[rows++] = strips->tops[y];
        for (uint32_t x = 1; x < width; x++) changes[x] |= row[x] ^ row[x - 1];
        if (!context_work(plane->context, width)) return false;
    }
    for (uint32_t x = 0; x < width; x++)
        if (x == 0 || changes[x]) reading->column_edges[columns++] = box.left + x;
    context_release(plane->context, changes);
    columns = keep_mouths(reading->column_edges, columns, box.right);
    rows = keep_mouths(reading->row_edges, rows, strips->tops[box.bottom]);
    reading->column_edges[columns] = box.right;
    reading->row_edges[rows] = strips->tops[box.bottom];
    *tiles = (struct plane){plane->context, columns, rows, NULL};
    return true;
}

/* Fills the tiles, and gives the share of the maze's area that is wall. */
static double take_tiles(const struct strips *strips, const struct crisp_reading *reading,
                         const struct plane *tiles) {
    const uint32_t *columns = reading->column_edges, *rows = reading->row_edges;
    uint64_t dark = 0;
    for (uint32_t y = 0, strip = 0; y < tiles->height; y++) {
        while (strips->tops[strip + 1] <= rows[y]) strip++;
        const uint8_t *row = plane_row(&strips->plane, strip);
        uint8_t *out = plane_row(tiles, y);
        uint32_t across = 0;
        for (uint32_t x = 0; x < tiles->width; x++)
            across += (columns[x + 1] - columns[x]) * (out[x] = row[columns[x]]);
        dark += (uint64_t)across * (rows[y + 1] - rows[y]);
    }
    return (double)dark /
           (double)box_area((struct box){columns[0], rows[0], columns[tiles->width], rows[tiles->height]});
}

static bool find_crisp_marks(struct crisp_reading *reading, const struct strips *strips,
                             const struct bitmap *bitmap) {
    maze_context *context = strips->plane.context;
    struct sketch sketch;
    struct plane flags;
    if (!sketch_init(&sketch, context, bitmap, 1) ||
        !plane_init(&flags, context, bitmap->width, bitmap->height))
        return false;
    for (uint32_t strip = 0; strip < strips->plane.height; strip++)
        for (uint32_t y = strips->tops[strip]; y < strips->tops[strip + 1]; y++)
            memcpy(plane_row(&flags, y), plane_row(&strips->plane, strip), flags.width);
    const struct grid *grid = &reading->maze->grid;
    struct box box = {reading->column_edges[0], reading->row_edges[0], reading->column_edges[grid->width],
                      reading->row_edges[grid->height]};
    if (!find_paint(&sketch, &flags) || !find_marks(&reading->landmarks, &sketch, &flags, box)) return false;
    /* On a regular grid, a coloured line is a solution that someone drew. */
    reading->landmarks.doubts &= ~(unsigned)DOUBT_STROKES;
    plane_release(&flags);
    sketch_release(&sketch);
    return true;
}

static bool read_box(struct crisp_reading *reading, const struct strips *strips, const struct bitmap *bitmap,
                     struct box box) {
    maze_context *context = strips->plane.context;
    struct plane tiles;
    if (!find_edges(strips, box, reading, &tiles) || !plane_init(&tiles, context, tiles.width, tiles.height))
        return false;
    struct tones tones = {take_tiles(strips, reading, &tiles), strips->has_paint, strips->has_painted_walls};
    if (!judge_tiles(reading, &tiles, tones)) return false;
    plane_release(&tiles);
    return !reading->trust || !strips->has_paint || find_crisp_marks(reading, strips, bitmap);
}

bool read_crisp(struct crisp_reading *reading, maze_context *context, const struct bitmap *bitmap) {
    struct strips strips = {0};
    *reading = (struct crisp_reading){0};
    if (bitmap->is_lossy) return true;
    if (!list_strips(&strips, context, bitmap) || !find_walls(&strips, bitmap)) return false;
    struct box box = strips.is_blurred ? EMPTY_BOX : crop(&strips);
    if (box.right && !read_box(reading, &strips, bitmap, box)) return false;
    plane_release(&strips.plane);
    context_release(context, strips.tops);
    if (!reading->trust) crisp_release(reading, context);
    return true;
}

void crisp_release(struct crisp_reading *reading, maze_context *context) {
    maze_free(reading->maze);
    context_release(context, reading->column_edges);
    context_release(context, reading->row_edges);
    *reading = (struct crisp_reading){0};
}
