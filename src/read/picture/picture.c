/* The reader of pictures. It takes the first reading that holds: tiles that match the pixels exactly, tiles
 * recovered from a square grid, or a way traced on the pixels. */

#include "grid/regions.h"
#include "read/picture/crisp.h"
#include "read/picture/decode.h"
#include "read/picture/slant.h"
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

/* Tiles, and what is known of where their ends may be. */
struct tiling {
    maze_t *maze;
    struct gaps gaps;
    struct landmarks *landmarks;
    const struct survey *survey; /* NULL for crisp tiles */
    bool is_sure;                /* that walls which part the ends are walls, and no bridges */
};

/* The tiles round a maze that is no rectangle are walls, and only the survey knows better. */
static enum ground ground_of_tile(const void *user, struct point at) {
    const struct tiling *tiling = user;
    cell_t tile = tile_at(tiling->maze, at);
    if (tile != NO_CELL && !grid_is_hole(&tiling->maze->grid, tile)) return GROUND_FLOOR;
    return tile == NO_CELL || (tiling->survey && survey_ground(tiling->survey, at) == GROUND_OUTSIDE)
               ? GROUND_OUTSIDE
               : GROUND_WALL;
}

/* A mark, or the middle, may fall on a wall. */
static cell_t floor_nearest(const maze_t *maze, struct point at) {
    cell_t nearest = tile_at(maze, at);
    if (nearest != NO_CELL && !grid_is_hole(&maze->grid, nearest)) return nearest;
    nearest = NO_CELL;
    double least = INFINITY;
    for (cell_t cell = 0; cell < maze->grid.count; cell++) {
        double distance =
            grid_is_hole(&maze->grid, cell) ? INFINITY : distance_between(picture_point(maze, cell), at);
        if (distance < least) least = distance, nearest = cell;
    }
    return nearest;
}

/* The gaps and the middle are the tiles' own, so that they are the same at any scale. */
static void note_gaps_and_middle(const struct tiling *tiling) {
    const struct grid *grid = &tiling->maze->grid;
    struct landmarks *landmarks = tiling->landmarks;
    struct gaps gaps = tiling->gaps;
    if (gaps.count == 2)
        gaps = (struct gaps){{MIN(gaps.cells[0], gaps.cells[1]), MAX(gaps.cells[0], gaps.cells[1])}, 2};
    landmarks->gap_count = MIN(gaps.count, GAPS_KEPT);
    for (size_t i = 0; i < landmarks->gap_count; i++)
        landmarks->gaps[i] = picture_point(tiling->maze, gaps.cells[i]);
    landmarks->middle =
        picture_point(tiling->maze, ((grid->height - 1) / 2 | 1) * grid->width + ((grid->width - 1) / 2 | 1));
}

static bool are_joined(const maze_t *maze) {
    struct path path = {0};
    if (maze->start == NO_CELL || maze->finish == NO_CELL ||
        !grid_shortest_path(&maze->grid, maze->start, maze->finish, &path))
        return false;
    context_release(maze_context_of(maze), path.cells);
    return path.count;
}

/* One wall too many cuts a maze's floor in two. More pieces than that, or lines of two kinds, speak of
 * bridges. Those do no harm to a way that needs none. */
static bool check_for_bridges(const struct tiling *tiling) {
    maze_context *context = maze_context_of(tiling->maze);
    struct regions regions;
    if (are_joined(tiling->maze)) return true;
    if (!regions_find(&regions, &tiling->maze->grid)) return false;
    bool has_ends = tiling->maze->start != NO_CELL && tiling->maze->finish != NO_CELL;
    uint32_t floors = tiling->maze->grid.count - tiling->maze->grid.holes,
             shut_off = regions.count ? floors - regions.list[regions.largest].size : 0;
    context_release(context, regions.list);
    if (has_ends) tiling->landmarks->doubts |= DOUBT_NO_WAY;
    return (!has_ends && shut_off <= floors / SMALL_FLOOR) ||
           regions.count <=
               (tiling->landmarks->doubts & (DOUBT_IRREGULAR | DOUBT_RULED | DOUBT_NO_MAZE) ? 1 : 2) ||
           refuse_file(context,
                       "The maze's floor is in %u pieces, and no way was found. " NO_BRIDGES BETTER_PICTURE
                       ", or give start_pixel and finish_pixel.",
                       regions.count);
}

static maze_t *place_ends(const struct tiling *tiling, const maze_options *options) {
    maze_t *maze = tiling->maze;
    struct picture_ends ends;
    note_gaps_and_middle(tiling);
    if (!choose_picture_ends(tiling->landmarks, options, ground_of_tile, tiling, &ends)) return NULL;
    if (ends.source[0] != END_GUESSED) maze->start = floor_nearest(maze, ends.at[0]);
    if (ends.source[1] != END_GUESSED) maze->finish = floor_nearest(maze, ends.at[1]);
    maze->reading.start = ends.source[0];
    maze->reading.finish = ends.source[1];
    bool has_ends = maze->start != NO_CELL && maze->finish != NO_CELL, are_moved = options_move_ends(options);
    bool is_sure = tiling->is_sure && ends.source[1] != END_MIDDLE;
    if (!are_moved && !is_sure && !check_for_bridges(tiling)) return NULL;
    return warn_of_doubts(maze, &ends,
                          tiling->landmarks->doubts | (has_ends || are_moved ? 0 : DOUBT_NO_ENDS))
               ? maze
               : NULL;
}

static maze_t *use_crisp(struct crisp_reading *crisp, struct source_picture *picture,
                         const maze_options *options) {
    picture->column_edges = crisp->column_edges;
    picture->row_edges = crisp->row_edges;
    picture->projection = NO_PROJECTION;
    crisp->maze->picture = picture;
    return place_ends(&(struct tiling){crisp->maze, crisp->gaps, &crisp->landmarks, NULL,
                                       !(crisp->landmarks.doubts & DOUBT_IRREGULAR)},
                      options);
}

static bool refuse_as_no_maze(maze_context *context) {
    return refuse_file(
        context, "The picture shows no maze that can be read: no walls with clear passages between them. "
                 "Show the whole maze, sharp and evenly lit, with little else round it.");
}

static maze_t *use_survey(struct survey *survey, struct crisp_reading *crisp, struct source_picture *picture,
                          const maze_options *options) {
    maze_context *context = options->context;
    struct tiling tiling = {.landmarks = &survey->landmarks, .survey = survey};
    /* A survey is unsure of a small maze, which exact tiles show well enough. */
    if (crisp->is_plain && survey->landmarks.doubts & DOUBT_NO_MAZE)
        return use_crisp(crisp, picture, options);
    if (survey->likeness) tiling.maze = recover_tiles(survey, picture, &tiling.gaps);
    if (context_failed(context)) return NULL;
    if (!tiling.maze &&
        crisp->trust >= (survey->likeness == LIKE_MAZE ? TRUST_OVER_PIXELS : TRUST_LAST_RESORT))
        return use_crisp(crisp, picture, options);
    crisp_release(crisp, context);
    if (!survey->likeness) return refuse_as_no_maze(context), NULL;
    picture->passage = survey->landmarks.passage;
    maze_t *maze = tiling.maze ? tiling.maze : trace_way(survey, options, picture);
    if (!maze) return NULL;
    maze->picture = picture;
    if (tiling.maze) return place_ends(&tiling, options);
    return !(options->given.from || options->given.held) || maze_check_has_cells(maze) ? maze : NULL;
}

static bool recognise(struct input *input) {
    return codec_of(input->bytes, input->size);
}

/* The maze keeps the picture. */
static maze_t *find_maze(struct input *input) {
    maze_context *context = input->context;
    struct crisp_reading crisp;
    struct source_picture *picture = context_zalloc(context, 1, sizeof *picture);
    if (!picture || !picture_decode(context, input->bytes, input->size, UINT64_MAX, &picture->bitmap) ||
        (picture->bitmap.is_animated && !refuse_animation(context)) ||
        !read_crisp(&crisp, context, &picture->bitmap))
        return NULL;
    if (crisp.trust == TRUST_FULL) return use_crisp(&crisp, picture, input->options);
    struct survey survey;
    if (!survey_picture(&survey, input->options, &picture->bitmap)) return NULL;
    maze_t *maze = use_survey(&survey, &crisp, picture, input->options);
    survey_release(&survey);
    return maze;
}

static maze_t *read_picture(struct input *input) {
    maze_context *context = input->context;
    if (!recognise(input)) {
        if (text_clean(context, input->bytes, input->size, &input->whole))
            context_fail(context, MAZE_BAD_INPUT, "in",
                         "The file is text, and in=png says that it is a picture.");
        return NULL;
    }
    maze_t *maze = find_maze(input);
    if (context->error.status == MAZE_TIMED_OUT) {
        maze_context_clear_error(context);
        context_fail(
            context, MAZE_TIMED_OUT, NULL,
            "Reading the picture passed the time limit of %u ms. Crop it to the maze, or send it smaller.",
            context->options.time_limit_ms);
    }
    return maze;
}

bool maze_picture_pixel(const maze_t *maze, maze_position cell, maze_position *pixel) {
    cell_t index = maze->picture ? grid_cell(&maze->grid, cell) : NO_CELL;
    if (index != NO_CELL) *pixel = picture_pixel(maze->picture, picture_point(maze, index));
    return index != NO_CELL;
}

const struct reader reader_png = {.name = "png", .recognise = recognise, .read = read_picture};
