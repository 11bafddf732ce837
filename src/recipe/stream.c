/* A maze as a stream of rows, from the same code that carves it whole. */
#include "generate/rows.h"
#include "recipe/stages.h"

#include <string.h>

struct maze_rows {
    const struct row_method *method;
    struct plain_rows state;
    int64_t rows_left; /* MAZE_UNSET: no end */
    port_set *row, *next;
};

static bool check_stream(maze_context *context, const maze_recipe *recipe, struct recipe_plan *plan) {
    maze_recipe one_row = *recipe; /* only a row is held, so only a row counts against the limit */
    one_row.algo = recipe->algo ? recipe->algo : "eller";
    one_row.height = 1;
    if (!check_only(context, recipe, "A stream", NULL) || !check_at_least(context, "h", recipe->height, 1) ||
        !recipe_check(context, &one_row, plan))
        return false;
    return (plan->algorithm->rows && plan->algorithm->rows->streams) ||
           context_refuse(context, "algo", "A stream takes algo=eller or algo=sidewinder, not %s.",
                          plan->algorithm->name);
}

maze_rows *maze_rows_begin(maze_context *context, const maze_recipe *recipe) {
    struct recipe_plan plan;
    maze_rows *rows = check_stream(context, recipe, &plan) ? context_alloc(context, 1, sizeof *rows) : NULL;
    if (!rows) return NULL;
    char picked[RANDOM_SEED_SIZE];
    const char *seed = seed_or_pick(recipe->seed, picked);
    struct carver carver = {
        .algorithm = plan.algorithm, .options = plan.options, .random = random_stream(seed, STREAM_TREE)};
    uint32_t width = plan.size.width;
    *rows = (maze_rows){
        .method = carver.algorithm->rows,
        .rows_left = recipe->height,
        .row = context_alloc(context, width, sizeof *rows->row),
        .next = context_zalloc(context, width, sizeof *rows->next),
    };
    return rows->row && rows->next && plain_rows_init(&rows->state, context, &carver, width) ? rows : NULL;
}

uint32_t maze_rows_width(const maze_rows *rows) {
    return rows->state.width;
}

const uint16_t *maze_rows_next(maze_rows *rows) {
    if (rows->rows_left == 0) return NULL;
    if (rows->rows_left != MAZE_UNSET) rows->rows_left--;
    port_set *row = rows->next;
    rows->next = memset(rows->row, 0, rows->state.width * sizeof *row);
    rows->row = row;
    rows->method->carve_plain(&rows->state, row, rows->rows_left == 0 ? NULL : rows->next);
    return row;
}
