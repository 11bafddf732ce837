#include "bench/plain.h"

#include "base/random.h"

#include <cairo-svg.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { NORTH, EAST, SOUTH, WEST, SIDES, PITCH = 20, BORDER = 10 };

struct plain_maze {
    int width, height;
    unsigned char *open;
};

struct place {
    short x, y;
};

static struct plain_maze carve(int width, int height) {
    static const short east[SIDES] = {0, 1, 0, -1}, south[SIDES] = {-1, 0, 1, 0};
    struct random random = {0};
    unsigned char *open = calloc((size_t)width * height, 1);
    struct place *trail = calloc((size_t)width * height, sizeof *trail), *top = trail;
    if (!open || !trail) abort();
    for (;;) {
        unsigned char *cell = &open[top->y * width + top->x];
        int sides[SIDES], choices = 0;
        if (top->y > 0 && !cell[-width]) sides[choices++] = NORTH;
        if (top->x + 1 < width && !cell[1]) sides[choices++] = EAST;
        if (top->y + 1 < height && !cell[width]) sides[choices++] = SOUTH;
        if (top->x > 0 && !cell[-1]) sides[choices++] = WEST;
        if (choices > 0) {
            int side = sides[random_scale(random_next(&random), choices)];
            *cell |= 1 << side;
            cell[south[side] * width + east[side]] |= 1 << (side ^ 2);
            top[1] = (struct place){top->x + east[side], top->y + south[side]};
            top++;
        } else if (top > trail) {
            top--;
        } else {
            free(trail);
            return (struct plain_maze){width, height, open};
        }
    }
}

size_t plain_generate(int width, int height) {
    struct plain_maze maze = carve(width, height);
    size_t last = maze.open[width * height - 1];
    free(maze.open);
    return last;
}

static cairo_status_t count_bytes(void *total, const unsigned char *bytes, unsigned size) {
    (void)bytes;
    *(size_t *)total += size;
    return CAIRO_STATUS_SUCCESS;
}

static size_t draw(struct plain_maze maze, bool as_svg) {
    size_t total = 0;
    int width = maze.width * PITCH + 2 * BORDER, height = maze.height * PITCH + 2 * BORDER;
    cairo_surface_t *surface = as_svg
                                   ? cairo_svg_surface_create_for_stream(count_bytes, &total, width, height)
                                   : cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_rectangle(cairo, BORDER, BORDER, maze.width * PITCH, maze.height * PITCH);
    for (int cell = 0; cell < maze.width * maze.height; cell++) {
        int right = BORDER + (cell % maze.width + 1) * PITCH,
            bottom = BORDER + (cell / maze.width + 1) * PITCH;
        for (int side = EAST; side <= SOUTH; side++) {
            if (maze.open[cell] >> side & 1) continue;
            cairo_move_to(cairo, right, bottom);
            cairo_rel_line_to(cairo, side == SOUTH ? -PITCH : 0, side == EAST ? -PITCH : 0);
        }
    }
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke(cairo);
    cairo_destroy(cairo);
    if (!as_svg) cairo_surface_write_to_png_stream(surface, count_bytes, &total);
    cairo_surface_destroy(surface);
    return total;
}

static size_t serialise(struct plain_maze maze) {
    static const char *const names[SIDES] = {"north", "east", "south", "west"};
    json_t *rows = json_array(), *row = NULL;
    for (int cell = 0; cell < maze.width * maze.height; cell++) {
        if (cell % maze.width == 0) json_array_append_new(rows, row = json_array());
        json_t *exits = json_array();
        json_array_append_new(row, exits);
        for (int side = 0; side < SIDES; side++)
            if (maze.open[cell] >> side & 1) json_array_append_new(exits, json_string(names[side]));
    }
    size_t total = json_dumpb(rows, NULL, 0, JSON_COMPACT);
    json_decref(rows);
    return total;
}

size_t plain_request(int width, int height, const char *format) {
    struct plain_maze maze = carve(width, height);
    size_t total = strcmp(format, "json") == 0 ? serialise(maze) : draw(maze, strcmp(format, "svg") == 0);
    free(maze.open);
    return total;
}
