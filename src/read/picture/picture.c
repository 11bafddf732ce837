/* The reader of pictures. It takes the first reading that holds: tiles that match the pixels exactly, tiles
 * recovered from a square grid, or a way traced on the pixels. */
#include "read/picture/corners.h"
#include "read/picture/crisp.h"
#include "read/picture/decode.h"
#include "read/reader.h"
#include "read/tiles.h"

#include <maze/read.h>

/* The tile that holds a place along one axis; `count` if none does. */
static uint32_t tile_along(const uint32_t *edges, uint32_t count, double at) {
    uint32_t tile = at >= edges[0] ? 0 : count;
    while (tile < count && at >= edges[tile + 1]) tile++;
    return tile;
}

static cell_t tile_at(const maze_t *maze, struct point at) {
    const struct grid *grid = &maze->grid;
    struct projection back = projection_inverse(&maze->picture->projection);
    at = project(&back, at);
    uint32_t x = tile_along(maze->picture->column_edges, grid->width, at.x),
             y = tile_along(maze->picture->row_edges, grid->height, at.y);
    return x < grid->width && y < grid->height ? y * grid->width + x : NO_CELL;
}

static enum ground ground_of_tile(const void *user, struct point at) {
    const maze_t *maze = user;
    cell_t tile = tile_at(maze, at);
    return tile == NO_CELL ? GROUND_OUTSIDE : grid_is_hole(&maze->grid, tile) ? GROUND_WALL : GROUND_FLOOR;
}

/* A mark, or the middle, may fall on a wall. */
static cell_t floor_nearest(const maze_t *maze, struct point at) {
    if (ground_of_tile(maze, at) == GROUND_FLOOR) return tile_at(maze, at);
    cell_t nearest = NO_CELL;
    double least = INFINITY;
    for (cell_t cell = 0; cell < maze->grid.count; cell++) {
        double distance =
            grid_is_hole(&maze->grid, cell) ? INFINITY : distance_between(picture_point(maze, cell), at);
        if (distance < least) least = distance, nearest = cell;
    }
    return nearest;
}

/* The gaps and the middle are the tiles' own, so that they are the same at any scale. */
static bool place_ends(maze_t *maze, struct landmarks *landmarks, const maze_options *options) {
    const struct grid *grid = &maze->grid;
    struct gaps gaps = {0};
    struct picture_ends ends;
    tile_maze_find_gaps(maze, &gaps);
    if (gaps.count == 2)
        gaps = (struct gaps){{MIN(gaps.cells[0], gaps.cells[1]), MAX(gaps.cells[0], gaps.cells[1])}, 2};
    landmarks->gap_count = MIN(gaps.count, GAPS_KEPT);
    for (size_t i = 0; i < landmarks->gap_count; i++) landmarks->gaps[i] = picture_point(maze, gaps.cells[i]);
    landmarks->middle =
        picture_point(maze, ((grid->height - 1) / 2 | 1) * grid->width + ((grid->width - 1) / 2 | 1));
    if (!choose_picture_ends(landmarks, options, ground_of_tile, maze, &ends)) return false;
    if (ends.source[0] != END_GUESSED) maze->start = floor_nearest(maze, ends.at[0]);
    if (ends.source[1] != END_GUESSED) maze->finish = floor_nearest(maze, ends.at[1]);
    maze->reading.start = ends.source[0];
    maze->reading.finish = ends.source[1];
    bool is_moved = options->given.ends || (options->given.start && options->given.finish);
    if ((maze->start == NO_CELL || maze->finish == NO_CELL) && !is_moved) landmarks->doubts |= DOUBT_NO_ENDS;
    return true;
}

static maze_t *finish_reading(maze_t *maze, struct source_picture *picture, struct landmarks *landmarks,
                              const maze_options *options) {
    if (!maze) return NULL;
    maze->picture = picture;
    if ((options->given.from || options->given.held) && !maze_check_has_cells(maze)) return NULL;
    return (picture->way || place_ends(maze, landmarks, options)) && warn_of_doubts(maze, landmarks->doubts)
               ? maze
               : NULL;
}

static maze_t *read_surveyed(struct survey *survey, struct source_picture *picture,
                             const maze_options *options, bool must_be_tiles) {
    maze_context *context = options->context;
    maze_t *maze = survey->likeness ? recover_tiles(survey, picture) : NULL;
    if (!maze && (must_be_tiles || context_failed(context))) return NULL;
    if (!survey->likeness)
        return refuse_file(
                   context,
                   "The picture shows no maze that can be read: no walls with clear passages between them. "
                   "Show the whole maze, sharp and evenly lit, with little else round it."),
               NULL;
    picture->passage = survey->landmarks.passage;
    return finish_reading(maze ? maze : trace_way(survey, options, picture), picture, &survey->landmarks,
                          options);
}

static bool recognise(struct input *input) {
    return codec_of(input->bytes, input->size);
}

/* The maze keeps the picture. */
static maze_t *read_picture(struct input *input) {
    maze_context *context = input->context;
    if (!recognise(input)) {
        if (text_clean(context, input->bytes, input->size, &input->whole))
            context_fail(context, MAZE_BAD_INPUT, "in",
                         "The file is text, and in=png says that it is a picture.");
        return NULL;
    }
    struct crisp_reading crisp;
    struct source_picture *picture = context_zalloc(context, 1, sizeof *picture);
    if (!picture || !picture_decode(context, input->bytes, input->size, UINT64_MAX, &picture->bitmap) ||
        (picture->bitmap.is_animated && !refuse_animation(context)) ||
        !read_crisp(&crisp, context, &picture->bitmap))
        return NULL;
    if (crisp.trust < TRUST_FULL) {
        struct survey survey;
        if (!survey_picture(&survey, context, &picture->bitmap)) return NULL;
        bool has_no_ends = survey.landmarks.gap_count != 1 && survey.landmarks.gap_count != 2 &&
                           survey.landmarks.mark_count != 2;
        maze_t *maze =
            read_surveyed(&survey, picture, input->options,
                          crisp.maze && (has_no_ends || !(crisp.landmarks.doubts & DOUBT_IRREGULAR)));
        survey_release(&survey);
        if (maze) crisp_release(&crisp, context);
        if (maze || context_failed(context)) return maze;
    }
    picture->column_edges = crisp.column_edges;
    picture->row_edges = crisp.row_edges;
    picture->projection = NO_PROJECTION;
    return finish_reading(crisp.maze, picture, &crisp.landmarks, input->options);
}

bool maze_picture_pixel(const maze_t *maze, maze_position cell, maze_position *pixel) {
    cell_t index = maze->picture ? grid_cell(&maze->grid, cell) : NO_CELL;
    if (index != NO_CELL) *pixel = picture_pixel(maze->picture, picture_point(maze, index));
    return index != NO_CELL;
}

const struct reader reader_png = {.name = "png", .recognise = recognise, .read = read_picture};
