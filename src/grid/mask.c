/* What a recipe's `mask`, `text` and `invert` do to a grid: a picture or an outline, then the lettering cut
 * out of that, then the whole inverted. */
#include "base/keyword.h"
#include "grid/mask_parts.h"

#include <string.h>

struct plan {
    const maze_mask *picture;
    const struct outline *outline;
    struct lettering lettering; /* none if its count is 0 */
};

static const char *outline_name_at(const void *unused, size_t index) {
    (void)unused;
    return mask_outline_name(index);
}

static bool plan_mask(maze_context *context, const char *mask, struct plan *plan) {
    const struct outline *outline = outline_find(mask);
    if (outline && outline->contains) {
        plan->outline = outline;
    } else if (outline) {
        font_spell_42(&plan->lettering);
    } else if (!strpbrk(mask, "./#") && strspn(mask, "xX █") < strlen(mask)) {
        return keyword_refuse(context, "mask", mask, outline_name_at, NULL);
    } else {
        plan->picture = mask_from_text(context, mask, strlen(mask), '/');
        return plan->picture;
    }
    return true;
}

static bool make_plan(maze_context *context, const maze_recipe *recipe, struct plan *plan) {
    *plan = (struct plan){.picture = recipe->mask_image};
    if (recipe->mask && recipe->mask_image)
        return context_refuse(context, "mask", "There are two masks. Give `mask` or post one, not both.");
    if (recipe->mask && !plan_mask(context, recipe->mask, plan)) return false;
    if (recipe->text && plan->lettering.count)
        return context_refuse(context, "text",
                              "mask=42 and `text` both want the middle. Put 42 in the text.");
    return !recipe->text || font_spell(context, recipe->text, &plan->lettering);
}

static void release_plan(maze_context *context, const maze_recipe *recipe, const struct plan *plan) {
    if (plan->picture != recipe->mask_image) mask_free(context, plan->picture);
}

static bool has_mask(const maze_recipe *recipe) {
    return recipe->mask || recipe->mask_image || recipe->text;
}

/* length × numerator / denominator, to the nearest, and at least 1. */
static uint32_t scaled(uint32_t length, uint32_t numerator, uint32_t denominator) {
    uint64_t result = ((uint64_t)length * numerator + denominator / 2) / denominator;
    return (uint32_t)MIN(MAX(result, 1), INT32_MAX);
}

/* The size that the plan would like, given none. A side that the recipe leaves out keeps its proportion. */
static struct canvas natural_canvas(const maze_recipe *recipe, const struct plan *plan,
                                    const struct grid_size *size) {
    const struct shape *shape = size->shape;
    if (plan->picture) return (struct canvas){shape, plan->picture->width, plan->picture->height};
    if (recipe->text && !plan->outline && recipe->width == MAZE_UNSET)
        return lettering_canvas(&plan->lettering, shape, false);
    uint32_t rows = size->height;
    if (recipe->text && recipe->width == MAZE_UNSET && recipe->height == MAZE_UNSET) {
        /* Twice the block leaves room in every outline, though in the narrow ones for smaller letters. */
        struct canvas block = lettering_canvas(&plan->lettering, shape, true);
        rows = 2 * MAX(block.rows, scaled(block.columns, shape->column_pitch, shape->row_pitch));
    }
    return (struct canvas){shape, scaled(rows, shape->row_pitch, shape->column_pitch), rows};
}

static void choose_sides(const maze_recipe *recipe, const struct plan *plan, struct grid_size *size) {
    bool width_free = recipe->width == MAZE_UNSET, height_free = recipe->height == MAZE_UNSET;
    struct canvas natural = natural_canvas(recipe, plan, size);
    if (width_free)
        size->width = height_free ? natural.columns : scaled(size->height, natural.columns, natural.rows);
    if (height_free)
        size->height = width_free ? natural.rows : scaled(size->width, natural.rows, natural.columns);
    if (plan->picture) return;
    /* A side that nobody asked for should not be the reason that the grid cannot wrap. */
    if (width_free && size->wrap & MAZE_WRAP_X && size->shape->columns_alternate)
        size->width += size->width % 2;
    if (height_free && size->wrap & MAZE_WRAP_Y && size->shape->rows_alternate)
        size->height += size->height % 2;
}

bool mask_choose_size(maze_context *context, const maze_recipe *recipe, struct grid_size *size) {
    if (!has_mask(recipe))
        return !recipe->invert || context_refuse(context, "invert", "`invert` needs a `mask` or a `text`.");
    struct plan plan;
    if (!make_plan(context, recipe, &plan)) return false;
    if (!size->shape->ring_length)
        choose_sides(recipe, &plan, size);
    else if (plan.lettering.count && recipe->rings == MAZE_UNSET)
        size->height = lettering_canvas(&plan.lettering, size->shape, true).rows / (plan.outline ? 1 : 2);
    release_plan(context, recipe, &plan);
    return true;
}

/* These stretch the picture over the level, and look under the centre of each cell. */
static void sample_ring(const struct grid *grid, const maze_mask *picture, uint32_t y, uint8_t *kept) {
    int64_t radius = (int64_t)grid->height * CELL_SPAN;
    for (uint32_t x = 0, length = grid_row_length(grid, y); x < length; x++) {
        struct point centre = polar_centre(grid, x, y);
        int64_t column = (centre.x + radius) * picture->width / (2 * radius);
        int64_t row = (centre.y + radius) * picture->height / (2 * radius);
        kept[x] = picture->cells[row * picture->width + column];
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
        (grid->ring_starts ? sample_ring : sample_row)(grid, picture, y, kept + grid_row_start(grid, y, 0));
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

static bool carry_out(const struct grid *grid, const struct plan *plan, uint8_t *kept) {
    if (!plan->picture && !plan->outline) memset(kept, 1, grid->level_size);
    if (plan->picture && !sample_picture(grid, plan->picture, kept)) return false;
    if (plan->outline && !outline_fill(grid, plan->outline, kept)) return false;
    return !plan->lettering.count || lettering_cut(grid, &plan->lettering, kept);
}

bool mask_apply(struct grid *grid, const maze_recipe *recipe) {
    if (!has_mask(recipe)) return true;
    maze_context *context = grid->context;
    struct plan plan;
    uint8_t *kept = context_alloc(context, grid->level_size, 1);
    if (!kept || !make_plan(context, recipe, &plan) || !carry_out(grid, &plan, kept)) return false;
    if (!cut_holes(grid, kept, recipe->invert)) return false;
    release_plan(context, recipe, &plan);
    context_release(context, kept);
    if (grid->holes < grid->count) return true;
    if (recipe->invert)
        return context_refuse(context, "invert",
                              "At this size the mask has no holes, so inverted it has no cells.");
    return context_refuse(
        context, "mask",
        "At this size the mask leaves no cells. Cells are . in text, and light opaque pixels in a PNG.");
}
