/* Recovers the tiles of a square maze from a picture that is scaled, tilted or seen at a slant.
 *
 * The sheet is first seen square-on. The tiles' edges are where many rows enter or leave ink. Each tile must
 * then be clearly wall or clearly floor, or there is no grid. */
#include "read/picture/slant.h"
#include "read/tiles.h"

#include <string.h>

enum tile { FLOOR, SOLID = INK, UNCLEAR };

/* The edges of the tiles along x or along y. */
struct axis {
    uint32_t *edges, count; /* one more edge than `count` */
    bool alternates;        /* walls and cells take turns */
};

struct lattice {
    const struct survey *survey;
    struct plane sheet;
    struct axis axes[2];
};

static bool is_wall(unsigned flags) {
    return (flags & (INK | SIGN)) == INK;
}

static bool straighten(const struct plane *flags, const struct projection *projection,
                       const struct plane *sheet) {
    for (uint32_t y = 0; y < sheet->height; y++) {
        uint8_t *row = plane_row(sheet, y);
        for (uint32_t x = 0; x < sheet->width; x++) {
            struct point at = project(projection, (struct point){x + 0.5, y + 0.5});
            row[x] = plane_holds(flags, at) ? flags->at[plane_index(flags, at)] : 0;
        }
        if (!context_work(sheet->context, sheet->width)) return false;
    }
    return true;
}

struct peaks {
    double *at;
    uint32_t count, weight;
};

/* Takes the heaps of crossings that are the largest within a third of a cell, and at least a short wall's
 * worth. */
static void find_peaks(const struct survey *survey, const uint32_t *crossings, uint32_t *heaps, uint32_t size,
                       struct peaks *peaks) {
    double pitch = survey->passage + survey->wall;
    uint32_t spread = (uint32_t)(pitch / 8 + (survey->is_sharp ? 0 : 0.5)), apart = (uint32_t)(pitch * 0.36);
    for (uint32_t i = 0; i < size; i++) {
        heaps[i] = 0;
        for (uint32_t j = i - MIN(i, spread); j < MIN(i + spread + 1, size); j++) heaps[i] += crossings[j];
    }
    for (uint32_t i = 0; i < size; i++) {
        bool is_top = heaps[i] >= 0.35 * survey->passage;
        for (uint32_t j = i - MIN(i, apart); is_top && j < MIN(i + apart + 1, size); j++)
            is_top = heaps[j] < heaps[i] + (j >= i);
        if (!is_top) continue;
        double sum = 0;
        for (uint32_t j = i - MIN(i, spread); j < MIN(i + spread + 1, size); j++)
            sum += (double)j * crossings[j];
        peaks->at[peaks->count++] = sum / heaps[i];
        peaks->weight += heaps[i];
    }
}

static void insert_peak(struct peaks *peaks, uint32_t index, double at) {
    memmove(peaks->at + index + 1, peaks->at + index, (peaks->count++ - index) * sizeof *peaks->at);
    peaks->at[index] = at;
}

/* Where thin walls only end at a line, it may show on one side alone. Gives each such line its other side. */
static void pair_peaks(const struct survey *survey, struct peaks *entries, struct peaks *exits, size_t most) {
    double wall = survey->wall, reach = wall + survey->passage / 2;
    for (uint32_t i = 0; i < MAX(entries->count, exits->count) && MAX(entries->count, exits->count) < most;
         i++) {
        double entry = i < entries->count ? entries->at[i] : INFINITY,
               exit = i < exits->count ? exits->at[i] : INFINITY;
        if (exit > entry + reach) insert_peak(exits, i, entry + wall);
        if (exit < entry - survey->passage / 2 && exit > wall) insert_peak(entries, i, exit - wall);
    }
}

static void add_edge(struct axis *axis, double at) {
    uint32_t edge = (uint32_t)lround(at);
    axis->edges[axis->count] = axis->count ? MAX(edge, axis->edges[axis->count - 1] + 1) : edge;
    axis->count++;
}

/* A line of the grid may have no wall along it, and yet walls that end at it. Adds those that lie before a
 * wall. */
static void add_bare_lines(struct axis *axis, const struct peaks *entries, const struct peaks *exits,
                           uint32_t wall, double pitch) {
    double from = entries->at[wall - 1], stride = entries->at[wall] - from,
           thickness = exits->at[wall - 1] - from;
    long cells = lround(stride / pitch);
    for (long i = 1; i < cells && thickness < 0.6 * pitch && fabs(stride / pitch - (double)cells) < 0.25;
         i++) {
        add_edge(axis, from + stride * (double)i / (double)cells);
        add_edge(axis, from + stride * (double)i / (double)cells + thickness);
    }
}

/* In a map of blocks, one row may enter ink where another leaves it. */
static void merge_peaks(struct axis *axis, const struct peaks *entries, const struct peaks *exits,
                        double tile) {
    axis->alternates = entries->count == exits->count;
    for (uint32_t i = 0; axis->alternates && i < entries->count; i++)
        axis->alternates =
            entries->at[i] < exits->at[i] && (i == 0 || exits->at[i - 1] + tile / 2 < entries->at[i]);
    double pitch = INFINITY;
    for (uint32_t i = 1; i < entries->count; i++) pitch = fmin(pitch, entries->at[i] - entries->at[i - 1]);
    for (uint32_t i = 0, j = 0; i < entries->count || j < exits->count;) {
        bool enters = j == exits->count || (i < entries->count && entries->at[i] < exits->at[j]);
        if (axis->alternates && enters && i > 0 && pitch >= 4) add_bare_lines(axis, entries, exits, i, pitch);
        double at = enters ? entries->at[i++] : exits->at[j++];
        if (axis->alternates || !axis->count || at - axis->edges[axis->count - 1] > tile / 2)
            add_edge(axis, at);
    }
    axis->count -= axis->count > 0;
}

/* Leaves the axis with no tiles if the crossings do not gather in lines. */
static bool find_axis(struct lattice *lattice, bool is_down) {
    const struct plane *sheet = &lattice->sheet;
    maze_context *context = sheet->context;
    struct axis *axis = &lattice->axes[is_down];
    size_t size = is_down ? sheet->height : sheet->width, back = is_down ? sheet->width : 1, total = 0,
           steps = 0;
    uint32_t *crossings = context_zalloc(context, 3 * size, sizeof *crossings);
    double *places = context_alloc(context, 2 * size, sizeof *places);
    axis->edges = context_alloc(context, 2 * size, sizeof *axis->edges);
    if (!crossings || !places || !axis->edges) return false;
    /* A step in the side of a wall that runs the other way is a pixel long, and a true crossing is longer. */
    size_t along = lattice->survey->passage < 8 ? 0 : is_down ? 1 : sheet->width;
    for (size_t y = 1; y + 1 < sheet->height; y++) {
        const uint8_t *at = plane_row(sheet, y) + 1;
        for (size_t x = 1; x + 1 < sheet->width; x++, at++) {
            bool leaves = is_wall(*(at - back));
            if (is_wall(*at) == leaves) continue;
            if (is_wall(at[along]) != leaves && is_wall(*(at + along - back)) == leaves)
                crossings[leaves * size + (is_down ? y : x)]++, total++;
            else
                steps++;
        }
    }
    struct peaks entries = {.at = places}, exits = {.at = places + size};
    find_peaks(lattice->survey, crossings, crossings + 2 * size, (uint32_t)size, &entries);
    find_peaks(lattice->survey, crossings + size, crossings + 2 * size, (uint32_t)size, &exits);
    if (lattice->survey->wall < 0.6 * lattice->survey->passage)
        pair_peaks(lattice->survey, &entries, &exits, size / 2);
    /* Many steps are the zigzags of hexagons, which keep close enough to lines to pass for them. */
    if (entries.weight + exits.weight > 0.7 * (double)total && 4 * steps < 5 * total)
        merge_peaks(axis, &entries, &exits, lattice->survey->passage);
    if (axis->count && axis->edges[axis->count] > size) axis->count = 0;
    context_release(context, crossings);
    context_release(context, places);
    return context_work(context, plane_size(sheet));
}

struct span_of_pixels {
    uint32_t from, to;
};

/* A tile without its fringes. */
static struct span_of_pixels core_of(const struct axis *axis, uint32_t tile) {
    uint32_t from = axis->edges[tile], to = axis->edges[tile + 1], fringe = (to - from + 1) / 4;
    return (struct span_of_pixels){from + fringe, to - fringe};
}

/* A thin tile with its neighbours' fringes, since on bent paper its wall may have strayed there. */
static struct span_of_pixels reach_of(const struct axis *axis, uint32_t tile) {
    if (axis->edges[tile + 1] - axis->edges[tile] > 0.7 * (axis->edges[2] - axis->edges[1]))
        return core_of(axis, tile);
    return (struct span_of_pixels){tile ? core_of(axis, tile - 1).to : 0,
                                   tile + 1 < axis->count ? core_of(axis, tile + 1).from : UINT32_MAX};
}

/* A wall is there if ink bars nearly every line across it. */
static enum tile read_side(const struct lattice *lattice, uint32_t x, uint32_t y, bool lies_level) {
    const struct plane *sheet = &lattice->sheet;
    struct span_of_pixels along = core_of(&lattice->axes[!lies_level], lies_level ? x : y),
                          across = reach_of(&lattice->axes[lies_level], lies_level ? y : x);
    uint32_t barred = 0, veiled = 0, length = along.to - along.from;
    for (uint32_t i = along.from; i < along.to; i++) {
        unsigned met = 0;
        for (uint32_t j = across.from; j < MIN(across.to, lies_level ? sheet->height : sheet->width); j++)
            met |= lies_level ? plane_row(sheet, j)[i] : plane_row(sheet, i)[j];
        barred += met & INK;
        veiled += (met & (INK | FAINT)) != 0;
    }
    if (barred && veiled >= 0.8 * length && barred >= 0.3 * length) return SOLID;
    return barred <= 0.1 * length && veiled < 0.9 * length ? FLOOR : UNCLEAR;
}

static enum tile read_core(const struct lattice *lattice, uint32_t x, uint32_t y, bool is_post) {
    struct span_of_pixels across = core_of(&lattice->axes[0], x), down = core_of(&lattice->axes[1], y);
    double inked = 0, area = (double)(across.to - across.from) * (down.to - down.from);
    for (uint32_t row = down.from; row < down.to; row++)
        for (const uint8_t *at = plane_row(&lattice->sheet, row) + across.from,
                           *end = at + across.to - across.from;
             at < end; at++)
            inked += is_post ? *at & INK : is_wall(*at);
    if (is_post) return inked > area / 3 ? SOLID : FLOOR;
    /* In a tile of a few pixels, a neighbour's fringe may fill a whole row of the core. In a larger one, even
     * a thin wall across it must show. */
    double stray = area <= 25 ? area / 3 : fmin(area / 12, lattice->survey->wall * sqrt(area) / 2);
    return inked >= area - stray ? SOLID : inked <= stray ? FLOOR : UNCLEAR;
}

/* False if any tile is unclear. */
static bool read_tiles(const struct lattice *lattice, const struct plane *tiles) {
    bool alternates = lattice->axes[0].alternates && lattice->axes[1].alternates;
    for (uint32_t y = 0; y < tiles->height; y++) {
        for (uint32_t x = 0; x < tiles->width; x++) {
            enum tile tile = alternates && x % 2 != y % 2
                                 ? read_side(lattice, x, y, x % 2)
                                 : read_core(lattice, x, y, alternates && x % 2 == 0);
            if (tile == UNCLEAR) return false;
            plane_row(tiles, y)[x] = (uint8_t)tile;
        }
    }
    /* A post is too small to be sure of, and is there wherever a wall ends at it. */
    for (uint32_t y = 0; alternates && y < tiles->height; y += 2) {
        uint8_t *row = plane_row(tiles, y);
        const uint8_t *above = plane_row(tiles, y - (y > 0)),
                      *below = plane_row(tiles, y + (y + 1 < tiles->height));
        for (uint32_t x = 0; x < tiles->width; x += 2)
            row[x] |= above[x] | below[x] | row[x - (x > 0)] | row[x + (x + 1 < tiles->width)];
    }
    return true;
}

/* Merges the rows that repeat, as they merge in a crisp picture, and gives the rest as columns. Two calls do
 * both ways. */
static bool merge_and_turn(struct plane *tiles, struct axis *rows) {
    uint32_t kept = 0;
    for (uint32_t y = 0; y < tiles->height; y++) {
        if (kept && memcmp(plane_row(tiles, y), plane_row(tiles, kept - 1), tiles->width) == 0) continue;
        memmove(plane_row(tiles, kept), plane_row(tiles, y), tiles->width);
        rows->edges[kept++] = rows->edges[y];
    }
    rows->edges[kept] = rows->edges[rows->count];
    rows->count = kept;
    struct plane turned;
    if (!plane_init(&turned, tiles->context, kept, tiles->width)) return false;
    for (uint32_t y = 0; y < turned.height; y++)
        for (uint32_t x = 0; x < kept; x++) plane_row(&turned, y)[x] = plane_row(tiles, x)[y];
    plane_release(tiles);
    *tiles = turned;
    return true;
}

/* A rectangle may lack a cell at each of its two gaps. If more is outside, the outline is another shape. */
static bool is_rectangle(const struct lattice *lattice) {
    const struct axis *across = &lattice->axes[0], *down = &lattice->axes[1];
    size_t outside = 0;
    for (uint32_t y = 1; y + 1 < down->count; y++) {
        const uint8_t *row = plane_row(&lattice->sheet, (down->edges[y] + down->edges[y + 1]) / 2);
        for (uint32_t x = 1; x + 1 < across->count; x++)
            outside += (row[(across->edges[x] + across->edges[x + 1]) / 2] & OUTSIDE) != 0;
    }
    return outside <= 2;
}

static maze_t *make_maze(const struct lattice *lattice, const struct plane *tiles, struct gaps *gaps) {
    if (is_rectangle(lattice)) {
        maze_t *maze = tile_maze_new(tiles->context, tiles->width, tiles->height, tiles->at);
        /* More gaps than the survey found may be notches too narrow for it to see as outside. */
        if (!maze || (tile_maze_find_gaps(maze, gaps) &&
                      (gaps->count == 2 || gaps->count <= lattice->survey->landmarks.gap_count)))
            return maze;
        maze_free(maze);
        *gaps = (struct gaps){0};
    }
    return wall_off_outside(tiles, gaps)
               ? tile_maze_new(tiles->context, tiles->width, tiles->height, tiles->at)
               : NULL;
}

/* The survey and the tiles must agree on the gaps, as each is a check on the other. */
static maze_t *make_tiles(struct lattice *lattice, struct gaps *gaps) {
    maze_context *context = lattice->sheet.context;
    struct plane tiles;
    if (MIN(lattice->axes[0].count, lattice->axes[1].count) < 3 ||
        !plane_init(&tiles, context, lattice->axes[0].count, lattice->axes[1].count))
        return NULL;
    maze_t *maze = read_tiles(lattice, &tiles) && merge_and_turn(&tiles, &lattice->axes[1]) &&
                           merge_and_turn(&tiles, &lattice->axes[0]) && MIN(tiles.width, tiles.height) >= 3
                       ? make_maze(lattice, &tiles, gaps)
                       : NULL;
    plane_release(&tiles);
    size_t surveyed = lattice->survey->landmarks.gap_count;
    if (maze && (gaps->count == surveyed || gaps->count == 2 || MIN(gaps->count, surveyed) > 2)) return maze;
    maze_free(maze);
    return NULL;
}

maze_t *recover_tiles(struct survey *survey, struct source_picture *picture, struct gaps *gaps) {
    maze_context *context = survey->flags.context;
    struct lattice lattice = {.survey = survey};
    struct sheet_view view;
    if (!find_sheet(survey, &view) || !plane_init(&lattice.sheet, context, view.width, view.height) ||
        !straighten(&survey->flags, &view.projection, &lattice.sheet) || !find_axis(&lattice, false) ||
        !find_axis(&lattice, true))
        return NULL;
    maze_t *maze = make_tiles(&lattice, gaps);
    plane_release(&lattice.sheet);
    if (!maze) {
        for (size_t i = 0; i < 2; i++) context_release(context, lattice.axes[i].edges);
        return NULL;
    }
    /* From here on, both the sheet and the picture are measured in the original's pixels. */
    uint32_t shrink = survey->shrink;
    for (size_t i = 0; i < 2; i++)
        for (uint32_t j = 0; j <= lattice.axes[i].count; j++) lattice.axes[i].edges[j] *= shrink;
    struct projection *projection = &picture->projection;
    *projection = view.projection;
    projection->c *= shrink, projection->f *= shrink, projection->g /= shrink, projection->h /= shrink;
    picture->column_edges = lattice.axes[0].edges;
    picture->row_edges = lattice.axes[1].edges;
    return maze;
}
