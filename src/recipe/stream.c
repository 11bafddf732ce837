/* A maze as a stream of rows, from the same code that carves it whole. */
#include "generate/rows.h"
#include "recipe/recipe.h"

#include <string.h>

struct maze_rows {
    maze_context *context;
    const struct row_method *method;
    struct plain_rows state;
    int64_t rows_left; /* MAZE_UNSET: no end */
    port_set *row, *next;
};

/* Only a row is held, so only a row counts against the limits. */
static bool check_one_row(const maze_options *given, maze_options *options) {
    struct plan plan;
    *options = *given;
    OPTION_SET(options, h, 1);
    if (!given->given.algo) options->algo = registry_find(&algorithm_registry, "eller");
    if (!plan_making(&plan, options, FOR_ROWS)) return false;
    return (options->algo->rows && options->algo->rows->streams) ||
           context_refuse(options->context, "algo", "A stream takes algo=eller or algo=sidewinder, not %s.",
                          options->algo->name);
}

maze_rows *maze_rows_begin_with(const maze_options *given) {
    maze_context *context = given->context;
    maze_options options;
    struct carver carver;
    if (!check_one_row(given, &options) || !carver_init(&carver, options.algo, &options)) return NULL;
    maze_rows *rows = context_alloc(context, 1, sizeof *rows);
    if (!rows) return NULL;
    char picked[RANDOM_SEED_SIZE];
    carver.random = random_stream(random_seed_or_pick(options.seed, picked), STREAM_TREE);
    uint32_t width = (uint32_t)options.w;
    *rows = (maze_rows){
        .context = context,
        .method = carver.algorithm->rows,
        .rows_left = given->given.h ? given->h : MAZE_UNSET,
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

void maze_rows_free(maze_rows *rows) {
    if (!rows) return;
    context_release(rows->context, rows->state.scratch);
    context_release(rows->context, rows->row);
    context_release(rows->context, rows->next);
    context_release(rows->context, rows);
}
