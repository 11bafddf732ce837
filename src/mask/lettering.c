/* Sets lettering in lines and cuts it out of a level. A pixel of the font covers whole columns and rows, so
 * that all strokes are equally thick. */
#include "mask/parts.h"

enum { BORDER = 1, LETTER_GAP = 1, LINE_GAP = 2, COMFORTABLE_SCALE = 3 };

/* In pixels of the font. The width and height include a clear border. */
struct block_of_lines {
    uint32_t limit; /* a longer line is broken at a space */
    uint32_t width, height;
};

struct line {
    size_t end, next;
    uint32_t width;
};

static struct line take_line(const struct lettering *lettering, size_t begin, uint32_t limit) {
    const struct glyph *glyphs = lettering->glyphs;
    struct line line = {begin, begin, 0};
    uint32_t pen = 0;
    for (size_t i = begin;; i++) {
        bool last = i == lettering->count || glyphs[i].width == 0;
        if ((last || !glyphs[i].rows) && i > begin && glyphs[i - 1].rows) {
            if (line.width && pen - LETTER_GAP > limit) return line;
            line = (struct line){.end = i, .width = pen - LETTER_GAP};
        }
        if (last || !glyphs[i].rows) line.next = i + 1;
        if (last) return line;
        pen += glyphs[i].width + LETTER_GAP;
    }
}

static struct block_of_lines set_lines(const struct lettering *lettering, uint32_t limit) {
    uint32_t width = 0, lines = 0;
    for (size_t at = 0; lines == 0 || at < lettering->count; lines++) {
        struct line line = take_line(lettering, at, limit);
        width = MAX(width, line.width);
        at = line.next;
    }
    return (struct block_of_lines){limit, width + 2 * BORDER,
                                   lines * (lettering->height + LINE_GAP) - LINE_GAP + 2 * BORDER};
}

/* Breaks the longest line. False, changing nothing, if it is one word. */
static bool make_narrower(const struct lettering *lettering, struct block_of_lines *block) {
    struct block_of_lines narrower = set_lines(lettering, block->width - 2 * BORDER - 1);
    if (narrower.width == block->width) return false;
    *block = narrower;
    return true;
}

/* The pixels with ink are the mask's cells. */
static maze_mask *print(maze_context *context, const struct lettering *lettering,
                        struct block_of_lines block) {
    maze_mask *ink = mask_new(context, block.width, block.height);
    uint32_t top = BORDER;
    for (size_t at = 0; ink && at < lettering->count; top += lettering->height + LINE_GAP) {
        struct line line = take_line(lettering, at, block.limit);
        uint8_t *pen = ink->cells + top * block.width + (block.width - line.width) / 2;
        for (const struct glyph *glyph = &lettering->glyphs[at]; glyph < &lettering->glyphs[line.end];
             glyph++) {
            for (uint32_t y = 0; glyph->rows && y < lettering->height; y++)
                for (uint32_t x = 0; x < glyph->width; x++)
                    pen[y * block.width + x] = glyph->rows[y][glyph->column + x] == '#';
            pen += glyph->width + LETTER_GAP;
        }
        at = line.next;
    }
    return ink;
}

/* A pixel is `scale` rows high, and this many columns keep it near square. */
static uint32_t pixel_columns(const struct shape *shape, uint32_t scale) {
    return (uint32_t)(((uint64_t)scale * shape->row_pitch + shape->column_pitch / 2) / shape->column_pitch);
}

/* Strokes one ring thick would fall between the cells of a round grid. */
static uint32_t least_scale(const struct shape *shape) {
    return shape->is_round ? 2 : 1;
}

/* The least level that holds the block at this scale. */
static struct pixel_grid room_for(struct block_of_lines block, const struct shape *shape, uint32_t scale) {
    uint64_t columns = (uint64_t)block.width * pixel_columns(shape, scale),
             rows = (uint64_t)block.height * scale;
    if (!shape->is_round) return (struct pixel_grid){shape, (uint32_t)columns, (uint32_t)rows};
    uint64_t rings = MAX(columns, rows) / 2;
    while (4 * rings * rings < columns * columns + rows * rows) rings++;
    return pixel_grid_of(shape, 0, (uint32_t)rings);
}

static bool fits(struct pixel_grid inner, struct pixel_grid outer) {
    return inner.columns <= outer.columns && inner.rows <= outer.rows;
}

static struct block_of_lines squarest_block(const struct lettering *lettering) {
    struct block_of_lines block = set_lines(lettering, UINT32_MAX), best = block;
    while (make_narrower(lettering, &block))
        if (MAX(block.width, block.height) < MAX(best.width, best.height)) best = block;
    return best;
}

struct pixel_grid lettering_room(const struct lettering *lettering, const struct shape *shape,
                                 bool as_block) {
    struct block_of_lines block = as_block ? squarest_block(lettering) : set_lines(lettering, UINT32_MAX);
    block.width++;
    block.height++;
    return room_for(block, shape, COMFORTABLE_SCALE + least_scale(shape) - 1);
}

/* The block at some scale, in the middle of a level. */
struct placing {
    uint32_t scale, pixel_columns;
    uint32_t left, top, columns, rows;
};

static struct placing place(struct block_of_lines block, struct pixel_grid level, uint32_t scale) {
    uint32_t across = pixel_columns(level.shape, scale);
    uint32_t columns = block.width * across, rows = block.height * scale;
    return (struct placing){scale,   across, (level.columns - columns) / 2, (level.rows - rows) / 2,
                            columns, rows};
}

static struct pixel cell_pixel(const struct grid *grid, uint32_t x, uint32_t y) {
    if (!grid->row_starts) return (struct pixel){x, y};
    struct pixel_grid level = level_pixels(grid);
    return pixel_under(grid, x, y, level.columns, level.rows);
}

static bool covers(const struct placing *placing, struct pixel pixel) {
    return pixel.column - placing->left < placing->columns && pixel.row - placing->top < placing->rows;
}

/* The largest that is on the grid and over no hole. Its scale may be 0. */
static struct placing place_largest(const struct grid *grid, struct block_of_lines block,
                                    const uint8_t *kept) {
    struct pixel_grid level = level_pixels(grid);
    uint32_t scale = MIN(level.rows / block.height, level.columns / block.width);
    while (scale > 0 && !fits(room_for(block, grid->shape, scale), level)) scale--;
    struct placing placing = place(block, level, scale);
    for (uint32_t y = 0, cell = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid_row_length(grid, y); x++, cell++)
            while (!kept[cell] && covers(&placing, cell_pixel(grid, x, y)))
                placing = place(block, level, placing.scale - 1);
    return placing;
}

static bool refuse_small_grid(const struct grid *grid, const struct lettering *lettering) {
    const struct shape *shape = grid->shape;
    struct pixel_grid least = room_for(squarest_block(lettering), shape, least_scale(shape));
    if (fits(least, level_pixels(grid)))
        return context_refuse(
            grid->context, lettering->param,
            "The letters do not fit in the middle of the mask. Ask for a larger maze or for "
            "fewer letters.");
    if (shape->is_round)
        return context_refuse(grid->context, lettering->param,
                              "The letters do not fit in %u rings. They would in rings=%u.", grid->height,
                              least.rows / 2);
    if (!entry_takes(shape, "w"))
        return context_refuse(grid->context, lettering->param,
                              "The letters do not fit. They need about %u cells across and %u down.",
                              least.columns, least.rows);
    const struct grid_size *size = &grid->layout->size;
    uint32_t times = lettering->in_blocks ? 2 : 1;
    return context_refuse(grid->context, lettering->param,
                          "The letters do not fit in %u by %u cells. They would in w=%u and h=%u.",
                          times * size->width, times * size->height, times * MAX(least.columns, size->width),
                          times * MAX(least.rows, size->height));
}

bool lettering_cut(const struct grid *grid, const struct lettering *lettering, uint8_t *kept) {
    struct block_of_lines block = set_lines(lettering, UINT32_MAX), best = block;
    struct placing placing = {0};
    do {
        struct placing largest = place_largest(grid, block, kept);
        if (largest.scale > placing.scale) {
            placing = largest;
            best = block;
        }
        if (!context_work(grid->context, grid->level_size)) return false;
    } while (make_narrower(lettering, &block));
    if (placing.scale < least_scale(grid->shape)) return refuse_small_grid(grid, lettering);

    maze_mask *ink = print(grid->context, lettering, best);
    if (!ink) return false;
    for (uint32_t y = 0, cell = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid_row_length(grid, y); x++, cell++) {
            struct pixel pixel = cell_pixel(grid, x, y);
            if (!covers(&placing, pixel)) continue;
            uint32_t column = (pixel.column - placing.left) / placing.pixel_columns;
            if (ink->cells[(pixel.row - placing.top) / placing.scale * ink->width + column]) kept[cell] = 0;
        }
    maze_mask_free(grid->context, ink);
    return true;
}
