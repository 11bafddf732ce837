#include "grid/maze.h"

#include "base/utf8.h"
#include "grid/areas.h"
#include "grid/picture.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const item_type_names[] = {"key", "door", "treasure", "spawn", NULL};

maze_t *maze_new_on(struct layout *layout) {
    struct grid grid;
    maze_t *maze = grid_init_on(&grid, layout) ? context_alloc(layout->context, 1, sizeof *maze) : NULL;
    if (maze) *maze = (maze_t){.grid = grid, .start = NO_CELL, .finish = NO_CELL, .root = NO_CELL};
    return maze;
}

maze_t *maze_new_seeded(maze_context *context, const struct grid_size *size, const char *seed) {
    struct layout *layout = grid_measure(context, size) ? layout_new(context, size, seed) : NULL;
    return layout ? maze_new_on(layout) : NULL;
}

maze_t *maze_new(maze_context *context, const struct grid_size *size) {
    return maze_new_seeded(context, size, NULL);
}

void maze_forget_picture(maze_t *maze) {
    if (!maze->picture) return;
    maze_context *context = maze_context_of(maze);
    context_release(context, maze->picture->bitmap.pixels);
    context_release(context, maze->picture->way);
    context_release(context, maze->picture->column_edges);
    context_release(context, maze->picture->row_edges);
    context_release(context, maze->picture);
    maze->picture = NULL;
}

void maze_forget_trace(maze_t *maze) {
    if (maze->trace) context_release(maze_context_of(maze), maze->trace->steps);
    context_release(maze_context_of(maze), maze->trace);
    maze->trace = NULL;
}

void maze_free(maze_t *maze) {
    if (!maze) return;
    maze_context *context = maze_context_of(maze);
    maze_forget_picture(maze);
    maze_forget_trace(maze);
    maze_forget_areas(maze);
    for (size_t i = 0; i < maze->warning_count; i++) context_release(context, maze->warnings[i]);
    context_release(context, maze->warnings);
    context_release(context, maze->items);
    context_release(context, maze->goals);
    context_release(context, maze->algo);
    context_release(context, maze->seed);
    grid_release(&maze->grid);
    context_release(context, maze);
}

bool maze_add_item(maze_t *maze, maze_item_type type, uint32_t id, cell_t cell) {
    struct item *items = context_grow(maze_context_of(maze), maze->items, maze->item_count,
                                      &maze->item_capacity, sizeof *items);
    if (!items) return false;
    maze->items = items;
    items[maze->item_count++] = (struct item){type, id, cell};
    return true;
}

bool maze_warn(maze_t *maze, const char *format, ...) {
    maze_context *context = maze_context_of(maze);
    char text[sizeof context->error.detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    utf8_make_safe(text);
    for (size_t i = 0; i < maze->warning_count; i++)
        if (strcmp(maze->warnings[i], text) == 0) return true;

    char **warnings =
        context_grow(context, maze->warnings, maze->warning_count, &maze->warning_capacity, sizeof *warnings);
    if (!warnings) return false;
    maze->warnings = warnings;
    char *copy = context_copy_text(context, text, strlen(text));
    if (copy) warnings[maze->warning_count++] = copy;
    return copy;
}

void trace_append(struct trace *trace, cell_t a, cell_t b) {
    if (context_failed(trace->context)) return;
    cell_t(*steps)[2] =
        context_grow(trace->context, trace->steps, trace->count, &trace->capacity, sizeof *steps);
    if (!steps) return;
    trace->steps = steps;
    steps[trace->count][0] = a;
    steps[trace->count++][1] = b;
}
