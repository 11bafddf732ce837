/* The stage that cuts the holes of `mask`, `text` and `invert`: a picture or a silhouette, then the lettering
 * cut out of that, then the whole inverted. */
#include "base/keyword.h"
#include "grid/stage.h"
#include "mask/parts.h"

#include <string.h>

struct mask_parts {
    const maze_mask *picture;
    const struct silhouette *silhouette;
    struct random cave_random;
    struct lettering lettering; /* none if its count is 0 */
};

static bool read_mask(maze_context *context, const char *mask, struct mask_parts *parts) {
    const struct silhouette *silhouette = silhouette_find(mask);
    if (silhouette && (silhouette->contains || keyword_equals(mask, "cave"))) {
        parts->silhouette = silhouette;
    } else if (silhouette) {
        font_spell_42(&parts->lettering);
    } else if (!strpbrk(mask, "./#") && strspn(mask, "xX █") < strlen(mask)) {
        return keyword_refuse(context, "mask", mask, mask_silhouette_name, NULL);
    } else {
        parts->picture = mask_from_text(context, mask, strlen(mask), '/');
        return parts->picture;
    }
    return true;
}

static const maze_mask *posted_picture(const maze_options *options) {
    return options->mask_file ? options->mask_file : options->route_file;
}

static bool is_route_of_letters(const maze_options *options) {
    return options->route && keyword_equals(options->route, "text");
}

/* Letters are holes, except where they are the route. */
static bool is_inverted(const maze_options *options) {
    return options->invert != is_route_of_letters(options);
}

/* A route is read and laid out as a mask is, so what goes wrong there is its fault. Returns false. */
static bool blame_route(maze_context *context, const maze_options *options) {
    if (options->route && strcmp(context->error.param, "mask") == 0) strcpy(context->error.param, "route");
    return false;
}

static bool parts_read(maze_context *context, const maze_options *options, struct mask_parts *parts) {
    *parts = (struct mask_parts){.picture = posted_picture(options)};
    const char *mask = options->mask ? options->mask : is_route_of_letters(options) ? NULL : options->route;
    if (mask && !read_mask(context, mask, parts)) return blame_route(context, options);
    if (is_route_of_letters(options) && !options->text)
        return context_refuse(context, "route",
                              "route=text needs text, the letters for the solution to draw.");
    if (options->text && parts->lettering.count)
        return context_refuse(context, "text",
                              "mask=42 and `text` both want the middle. Put 42 in the text.");
    if (options->text && !font_spell(context, options->text, &parts->lettering)) return false;
    parts->lettering.in_blocks = options->route || options->route_file || options->unicursal;
    return true;
}

static void parts_release(maze_context *context, const maze_options *options,
                          const struct mask_parts *parts) {
    if (parts->picture != posted_picture(options)) maze_mask_free(context, parts->picture);
}

bool mask_is_wanted(const maze_options *options) {
    return options->mask || options->route || posted_picture(options) || options->text;
}

/* length × numerator / denominator, to the nearest, and at least 1. */
static uint32_t scaled(uint32_t length, uint64_t numerator, uint64_t denominator) {
    if (numerator > UINT64_MAX / 2 / MAX(length, 1)) return INT32_MAX;
    uint64_t result = (length * numerator + denominator / 2) / denominator;
    return (uint32_t)MIN(MAX(result, 1), INT32_MAX);
}

/* The size that the mask would like, given none. A side that the recipe leaves out keeps its proportion. */
static struct pixel_grid natural_size(const maze_options *options, const struct mask_parts *parts,
                                      const struct grid_size *size) {
    const struct shape *shape = size->shape;
    if (parts->picture) return (struct pixel_grid){shape, parts->picture->width, parts->picture->height};
    if (options->text && !parts->silhouette && !options->given.w)
        return lettering_room(&parts->lettering, shape, false);
    uint32_t rows = size->height;
    if (options->text && !options->given.w && !options->given.h) {
        /* Twice the block leaves room in every silhouette, though in the narrow ones for smaller letters. */
        struct pixel_grid block = lettering_room(&parts->lettering, shape, true);
        rows = 2 * MAX(block.rows, scaled(block.columns, shape->column_pitch, shape->row_pitch));
    }
    return (struct pixel_grid){shape, scaled(rows, shape->row_pitch, shape->column_pitch), rows};
}

/* Sides for which the level, as it is drawn, has the picture's proportions. */
static void choose_sides_as_drawn(const maze_options *options, const maze_mask *picture,
                                  struct grid_size *size) {
    const struct shape *shape = size->shape;
    uint64_t across = (uint64_t)picture->width * shape->row_pitch,
             down = (uint64_t)picture->height * shape->column_pitch;
    if (!options->given.h)
        size->height = options->given.w ? scaled(size->width, down, across) : picture->height;
    if (!options->given.w) size->width = scaled(size->height, across, down);
}

static void choose_sides(const maze_options *options, const struct mask_parts *parts,
                         struct grid_size *size) {
    if (parts->picture && options->aspect) {
        choose_sides_as_drawn(options, parts->picture, size);
        return;
    }
    bool width_free = !options->given.w, height_free = !options->given.h;
    struct pixel_grid natural = natural_size(options, parts, size);
    if (width_free)
        size->width = height_free ? natural.columns : scaled(size->height, natural.columns, natural.rows);
    if (height_free)
        size->height = width_free ? natural.rows : scaled(size->width, natural.rows, natural.columns);
    if (parts->picture) return;
    /* A side that nobody asked for should not be the reason that the grid cannot wrap. */
    if (width_free && size->wrap & MAZE_WRAP_X && size->shape->columns_alternate)
        size->width += size->width % 2;
    if (height_free && size->wrap & MAZE_WRAP_Y && size->shape->rows_alternate)
        size->height += size->height % 2;
}

bool mask_choose_size(const maze_options *options, struct grid_size *size) {
    maze_context *context = options->context;
    if (!mask_is_wanted(options)) return true;
    struct mask_parts parts;
    if (!parts_read(context, options, &parts)) return false;
    if (!size->shape->is_round)
        choose_sides(options, &parts, size);
    else if (parts.lettering.count && !options->given.rings)
        size->height = lettering_room(&parts.lettering, size->shape, true).rows / (parts.silhouette ? 1 : 2);
    parts_release(context, options, &parts);
    return true;
}

/* These stretch the picture over the level, and look under the centre of each cell. */
static void sample_centers(const struct grid *grid, const maze_mask *picture, uint32_t y, uint8_t *kept) {
    for (uint32_t x = 0, length = grid_row_length(grid, y); x < length; x++) {
        struct pixel pixel = pixel_under(grid, x, y, picture->width, picture->height);
        kept[x] = picture->cells[(size_t)pixel.row * picture->width + pixel.column];
    }
}

static void sample_row(const struct grid *grid, const maze_mask *picture, uint32_t y, uint8_t *kept) {
    uint64_t row = (2 * (uint64_t)y + 1) * picture->height / (2 * (uint64_t)grid->height);
    const uint8_t *pixels = picture->cells + row * picture->width;
    /* The column is (2x + 1) × the picture's width / span, kept as a quotient and a remainder. */
    uint32_t span = 2 * grid->width, step = 2 * picture->width / span, step_rest = 2 * picture->width % span;
    for (uint32_t x = 0, column = picture->width / span, rest = picture->width % span; x < span / 2; x++) {
        kept[x] = pixels[column];
        rest += step_rest;
        column += step + (rest >= span);
        rest -= rest >= span ? span : 0;
    }
}

static bool sample_picture(const struct grid *grid, const maze_mask *picture, uint8_t *kept) {
    for (uint32_t y = 0; y < grid->height; y++) {
        (grid->row_starts ? sample_centers : sample_row)(grid, picture, y, kept + grid_row_start(grid, y, 0));
        if (!context_work(grid->context, grid_row_length(grid, y))) return false;
    }
    return true;
}

static bool cut_holes(struct grid *grid, const uint8_t *kept, bool invert) {
    const uint8_t *end = kept + grid->level_size;
    for (uint32_t z = 0; z < grid->levels; z++) {
        cell_t level = z * grid->level_size;
        for (const uint8_t *at = kept, *after; (at = memchr(at, invert, (size_t)(end - at))); at = after) {
            after = memchr(at, !invert, (size_t)(end - at));
            if (!after) after = end;
            grid_remove_cells(grid, level + (cell_t)(at - kept), level + (cell_t)(after - kept));
        }
        if (!context_work(grid->context, grid->level_size)) return false;
    }
    return true;
}

static bool carry_out(const struct grid *grid, const maze_options *options, const struct mask_parts *parts,
                      uint8_t *kept) {
    if (!parts->picture && !parts->silhouette) memset(kept, 1, grid->level_size);
    if (parts->picture && !(options->aspect ? picture_fit(grid, parts->picture, options->invert, kept)
                                            : sample_picture(grid, parts->picture, kept)))
        return false;
    if (parts->silhouette &&
        !(parts->silhouette->contains ? silhouette_fill(grid, parts->silhouette, kept)
                                      : cave_fill(grid, parts->cave_random, options, kept)))
        return false;
    return !parts->lettering.count || lettering_cut(grid, &parts->lettering, kept);
}

/* A solid has the mask on each face, unless it is a cave, or a picture with a pixel for each square of the
 * whole net. */
static bool is_for_each_face(const struct grid *grid, const struct mask_parts *parts) {
    bool is_whole = parts->picture
                        ? parts->picture->width == grid->width && parts->picture->height == grid->height
                        : parts->silhouette && !parts->silhouette->contains;
    return grid->shape->net.faces && (!is_whole || parts->lettering.count);
}

static bool carry_out_on_faces(const struct grid *grid, const maze_options *options,
                               const struct mask_parts *parts, uint8_t *kept) {
    uint32_t width = net_face_width(&grid->layout->size);
    struct grid face;
    uint8_t *on_face = context_alloc(grid->context, width, width);
    if (!on_face ||
        !grid_init(&face, grid->context, &(struct grid_size){&shape_square, width, width, 1, MAZE_WRAP_NONE},
                   NULL) ||
        !carry_out(&face, options, parts, on_face))
        return false;
    for (uint32_t y = 0; y < grid->height; y++)
        for (uint32_t x = 0; x < grid_row_length(grid, y); x += width)
            memcpy(kept + grid_row_start(grid, y, 0) + x, on_face + (size_t)(y % width) * width, width);
    grid_release(&face);
    context_release(grid->context, on_face);
    return true;
}

static bool plan_holes(struct plan *plan) {
    outlook_add_holes(&plan->outlook);
    return true;
}

/* A picture that is left to its own size has a cell for each pixel, which is seldom what a photo's sender
 * wants. */
static bool warn_if_huge(maze_t *maze, const maze_options *options) {
    enum { HUGE_MAZE = 200 * 200 };
    const maze_mask *picture = posted_picture(options);
    if (!picture || options->given.w || options->given.h || !entry_takes(maze->grid.shape, "w") ||
        maze->grid.level_size <= HUGE_MAZE)
        return true;
    return maze_warn(maze,
                     "The picture is %u by %u, and the maze has a cell or more for each pixel, which is "
                     "too fine to print or to play. Give w, such as w=60, to scale it down.",
                     picture->width, picture->height);
}

/* Hands a picture's letters on to the rooms' stage, and leaves only cells and holes. */
static bool take_letters(struct build *build, uint8_t *kept) {
    const struct grid *grid = &build->maze->grid;
    const maze_options *options = build->options;
    uint8_t all = 0;
    for (cell_t cell = 0; cell < grid->level_size; cell++) all |= kept[cell];
    if (all <= 1) return true;
    if (options->invert || options->route || options->route_file || options->unicursal)
        return context_refuse(grid->context, options->route || options->route_file ? "route" : "mask",
                              "Letters and + draw rooms, which cannot go with invert, route or unicursal.");
    build->mask_letters = context_alloc(grid->context, grid->level_size, 1);
    if (!build->mask_letters) return false;
    memcpy(build->mask_letters, kept, grid->level_size);
    for (cell_t cell = 0; cell < grid->level_size; cell++) kept[cell] = kept[cell] != 0;
    return true;
}

static bool apply_mask(struct build *build) {
    struct grid *grid = &build->maze->grid;
    const maze_options *options = build->options;
    maze_context *context = grid->context;
    struct mask_parts parts;
    uint8_t *kept = context_alloc(context, grid->level_size, 1);
    if (!kept || !parts_read(context, options, &parts)) return false;
    parts.cave_random = build_random(build, STREAM_CAVE);
    if (!(is_for_each_face(grid, &parts) ? carry_out_on_faces : carry_out)(grid, options, &parts, kept))
        return false;
    if (parts.picture && !take_letters(build, kept)) return false;
    if (!cut_holes(grid, kept, is_inverted(options))) return false;
    parts_release(context, options, &parts);
    context_release(context, kept);
    if (grid->holes < grid->count) return warn_if_huge(build->maze, options);
    if (options->invert)
        return context_refuse(context, "invert",
                              "At this size the mask has no holes, so inverted it has no cells.");
    return context_refuse(
        context, options->route || options->route_file ? "route" : "mask",
        "At this size the mask leaves no cells. Cells are . in text, and light opaque pixels in a PNG.");
}

const struct stage stage_holes = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_mask, OPTION_mask_file, OPTION_route, OPTION_route_file, OPTION_text),
    .plan = plan_holes,
    .run = apply_mask,
};
