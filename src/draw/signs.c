#include "draw/signs.h"

#include "draw/text.h"
#include "option/options.h"

static const double shortest_arrow = 0.45;

/* A rectangle that may be turned. */
struct box {
    struct point center, axis, half; /* `half.x` lies along the axis, which is one cell long */
};

struct obstacle {
    struct edge line;
    uint32_t z;
};

struct site {
    const struct view *view;
    struct signs *signs;
    struct placement placement;
    struct point extent;
    struct obstacle *obstacles; /* the rim of the ends' levels, and the signs so far */
    size_t count, capacity;
    bool is_on_page;
};

bool signs_are_wanted(const maze_options *options) {
    return options->show & MAZE_SHOW_ARROWS || options->start_label || options->finish_label;
}

static bool add_obstacle(struct site *site, struct point from, struct point to, uint32_t z) {
    struct obstacle *obstacles = context_grow(site->view->grid->context, site->obstacles, site->count,
                                              &site->capacity, sizeof *obstacles);
    if (!obstacles) return false;
    site->obstacles = obstacles;
    obstacles[site->count++] = (struct obstacle){edge_line(from, to), z};
    return true;
}

/* A line misses a box only if one of the box's two axes, or its own normal, parts them. */
static bool meets(const struct box *box, const struct edge *line) {
    struct point middle = point_minus(edge_middle(line), box->center),
                 way = point_minus(line->to, line->from);
    struct point at = {point_dot(middle, box->axis), point_cross(box->axis, middle)};
    struct point half = {point_dot(way, box->axis) / 2, point_cross(box->axis, way) / 2};
    return fabs(at.x) <= box->half.x + fabs(half.x) && fabs(at.y) <= box->half.y + fabs(half.y) &&
           fabs(point_cross(at, half)) <= box->half.x * fabs(half.y) + box->half.y * fabs(half.x);
}

static bool is_clear(const struct site *site, struct box box, uint32_t z) {
    for (size_t i = 0; i < site->count; i++)
        if (site->obstacles[i].z == z && meets(&box, &site->obstacles[i].line)) return false;
    return true;
}

static struct box box_along(struct point from, struct point way, double length, double half_width) {
    return (struct box){point_step(from, way, length / 2), way, {length / 2, half_width}};
}

/* Half the size of the upright rectangle that holds the box. */
static struct point reach_of(struct box box) {
    double across = fabs(box.axis.x), down = fabs(box.axis.y);
    return (struct point){across * box.half.x + down * box.half.y, down * box.half.x + across * box.half.y};
}

static struct signs grown_for(const struct site *site, struct box box) {
    struct signs signs = *site->signs;
    struct point reach = reach_of(box);
    signs.beside = MAX(signs.beside, reach.x + MAX(-box.center.x, box.center.x - site->extent.x));
    signs.above = MAX(signs.above, reach.y - box.center.y);
    signs.below = MAX(signs.below, reach.y + box.center.y - site->extent.y);
    return signs;
}

/* Makes room for the box, and keeps later signs off it by its two diagonals. */
static bool occupy(struct site *site, struct box box, uint32_t z) {
    *site->signs = grown_for(site, box);
    struct point ahead = point_step(box.center, box.axis, box.half.x), right = point_right(box.axis);
    struct point behind = point_step(box.center, box.axis, -box.half.x);
    return add_obstacle(site, point_step(ahead, right, box.half.y), point_step(behind, right, -box.half.y),
                        z) &&
           add_obstacle(site, point_step(ahead, right, -box.half.y), point_step(behind, right, box.half.y),
                        z);
}

static bool add_rim_of(struct site *site, cell_t cell) {
    const struct grid *grid = site->view->grid;
    port_set seams = grid_seams(grid, cell), rim = rim_sides(grid, cell);
    if (!rim || grid_is_hole(grid, cell)) return true;
    maze_position at = grid_position(grid, cell);
    double room = signs_tag_room(site->signs);
    struct outline outline;
    placement_outline(&site->placement, (uint32_t)at.x, (uint32_t)at.y, &outline);
    FOR_EACH_PORT (port, rim) {
        const struct edge *edge = &outline_side(&outline, port)->edge;
        struct point middle = edge_middle(edge);
        uint32_t z = (uint32_t)at.z;
        if (!add_obstacle(site, edge->from, middle, z) || !add_obstacle(site, middle, edge->to, z))
            return false;
        struct box letter = box_along(middle, edge_outward(edge), room, room / 4);
        if (seams & PORT_BIT(port) && !occupy(site, letter, z)) return false;
    }
    return true;
}

static bool survey(struct site *site) {
    const struct grid *grid = site->view->grid;
    const maze_t *maze = site->view->maze;
    for (uint32_t z = 0; z < grid->levels; z++) {
        if (z != maze->start / grid->level_size && z != maze->finish / grid->level_size) continue;
        for (cell_t cell = z * grid->level_size; cell < (z + 1) * grid->level_size; cell++)
            if (!add_rim_of(site, cell) || !context_work(grid->context, 1)) return false;
    }
    return true;
}

static struct edge mouth_of(const struct site *site, struct opening opening) {
    maze_position at = grid_position(site->view->grid, opening.cell);
    struct outline outline;
    placement_outline(&site->placement, (uint32_t)at.x, (uint32_t)at.y, &outline);
    return outline_side(&outline, opening.side)->edge;
}

static struct box arrow_box(const struct sign *sign, struct point mouth) {
    return box_along(point_step(mouth, sign->outward, sign->arrow_gap), sign->outward, sign->arrow_length,
                     sign->arrow_length * ARROW_HALF_WIDTH);
}

/* Where the rim is ragged the arrow stands further off, and failing that it shrinks. */
static bool place_arrow(struct site *site, struct sign *sign) {
    enum { GAPS = 3 };
    double nearest = MIN(0.16, site->signs->size / 4), spare = nearest * 0.45;
    if (sign->opening.cell == NO_CELL) return true;
    struct edge side = mouth_of(site, sign->opening);
    struct point mouth = edge_middle(&side);
    uint32_t z = sign->opening.cell / site->view->grid->level_size;
    sign->outward = edge_outward(&side);
    sign->arrow_length = site->signs->size;
    while (sign->arrow_length >= MIN(shortest_arrow, site->signs->size / 2)) {
        for (int step = 0; step < GAPS; step++) {
            sign->arrow_gap = nearest + step * 0.25;
            struct box box = arrow_box(sign, mouth),
                       approach = box_along(point_step(mouth, sign->outward, spare), sign->outward,
                                            sign->arrow_gap, 0);
            box.half.y += spare;
            if (is_clear(site, box, z) && is_clear(site, approach, z))
                return occupy(site, arrow_box(sign, mouth), z);
        }
        sign->arrow_length *= 0.8;
    }
    sign->arrow_length = 0;
    return true;
}

/* Whether nothing but the arrow itself lies between it and the box. */
static bool is_in_sight(const struct site *site, struct box arrow, struct box words, uint32_t z) {
    struct point way = point_minus(words.center, arrow.center);
    double skipped = point_length(arrow.half), length = point_length(way) - skipped;
    way = point_unit(way);
    return length <= 0 ||
           is_clear(site, box_along(point_step(arrow.center, way, skipped), way, length, 0), z);
}

/* Of the eight places round the arrow, the words take the clear one that adds least to the picture. Turning
 * them must save more than a little. */
static bool place_words(struct site *site, struct sign *sign) {
    static const struct point places[] = {{1, 0},  {-1, 0},  {0, -1}, {0, 1},
                                          {1, -1}, {-1, -1}, {1, 1},  {-1, 1}};
    if (!sign->words) return true;
    double size = site->signs->size * WORDS_SIZE, least = INFINITY;
    sign->words_width = MIN(text_width(sign->words, true) * size, MAX(site->extent.x / 2, 5 * size));
    sign->is_in_legend = true;
    if (sign->arrow_length == 0) return true;

    struct edge side = mouth_of(site, sign->opening);
    struct point mouth = edge_middle(&side), half = {sign->words_width / 2 + size * 0.15, size * 0.68};
    uint32_t z = sign->opening.cell / site->view->grid->level_size;
    struct box arrow = arrow_box(sign, mouth), best = {0};
    for (size_t i = 0; i < COUNT_OF(places) * (site->is_on_page ? 2 : 1); i++) {
        bool is_turned = i >= COUNT_OF(places);
        struct box box = {.axis = {!is_turned, is_turned}, .half = half};
        struct point place = places[i % COUNT_OF(places)],
                     apart = point_step(reach_of(arrow), reach_of(box), 1);
        box.center = (struct point){arrow.center.x + place.x * (apart.x + size * 0.15),
                                    arrow.center.y + place.y * (apart.y + size * 0.15)};
        /* A box that lay wholly within the maze would meet no part of the rim. */
        if (point_dot(point_minus(box.center, mouth), sign->outward) <= 0) continue;
        struct signs grown = grown_for(site, box);
        double room = 2 * grown.beside + grown.above + grown.below + (is_turned ? 2.5 * size : 0);
        if (room >= least - 1e-6 || !is_clear(site, box, z) || !is_in_sight(site, arrow, box, z)) continue;
        least = room;
        best = box;
        sign->are_words_turned = is_turned;
    }
    sign->is_in_legend = least == INFINITY;
    sign->words_at = point_minus(best.center, mouth);
    return sign->is_in_legend || occupy(site, best, z);
}

static const char *words_for(const char *label, const struct sign *sign, const char *name) {
    return label && *label ? label : sign->arrow_length == 0 ? name : NULL;
}

bool signs_place(struct signs *signs, const struct view *view, double size, bool is_on_page) {
    *signs = (struct signs){.size = size, .ends = {{.opening = view->entrance}, {.opening = view->exit}}};
    struct site site = {view, signs, .placement = {view->grid->layout, .cell = 1, .is_exact = true}};
    struct sign *start = &signs->ends[0], *finish = &signs->ends[1];
    site.extent = placement_extent(&site.placement);
    site.is_on_page = is_on_page;
    bool names_marks = is_on_page && !(view->show & MAZE_SHOW_SOLUTION);
    if (!survey(&site)) return false;
    if (!place_arrow(&site, start) || !place_arrow(&site, finish)) return false;
    start->words = words_for(view->options->start_label, start, names_marks ? "Start" : NULL);
    finish->words = words_for(view->options->finish_label, finish, names_marks ? "Finish" : NULL);
    if (!place_words(&site, start) || !place_words(&site, finish)) return false;
    context_release(view->grid->context, site.obstacles);
    return true;
}
