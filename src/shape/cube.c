/* The six faces of a cube, each `w` squares a side, laid flat as a net. A position is the square's column and
 * row in the net, and a direction is the one on the page. `cell` is the side of a square.
 *
 *      +-b-+
 *      c   a               The band of four faces goes round the cube, with a lid above its first face and a
 *      +   +-a-+-b-+-c-+   base below. Edges with the same letter meet when the net is folded.
 *      g               g
 *      +   +-d-+-e-+-f-+
 *      f   d
 *      +-e-+
 */
#include "shape/layout.h"

#include <stdlib.h>

enum face { LID, FRONT, RIGHT, BACK, LEFT, BASE, FACES };
enum { ACROSS = 4, DOWN = 3, SIDES = 4 };

/* In faces, from the net's top left. */
static const struct { int32_t column, row; } places[FACES] = {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}, {0, 2}};

/* What each edge of a face meets, clockwise from the north. */
static const struct meeting {
    enum face face;
    unsigned side;
} meetings[FACES][SIDES] = {
    [LID] = {{BACK, PORT_NORTH}, {RIGHT, PORT_NORTH}, {FRONT, PORT_NORTH}, {LEFT, PORT_NORTH}},
    [FRONT] = {{LID, PORT_SOUTH}, {RIGHT, PORT_WEST}, {BASE, PORT_NORTH}, {LEFT, PORT_EAST}},
    [RIGHT] = {{LID, PORT_EAST}, {BACK, PORT_WEST}, {BASE, PORT_EAST}, {FRONT, PORT_EAST}},
    [BACK] = {{LID, PORT_NORTH}, {LEFT, PORT_WEST}, {BASE, PORT_SOUTH}, {RIGHT, PORT_EAST}},
    [LEFT] = {{LID, PORT_WEST}, {FRONT, PORT_WEST}, {BASE, PORT_WEST}, {BACK, PORT_EAST}},
    [BASE] = {{FRONT, PORT_SOUTH}, {RIGHT, PORT_SOUTH}, {BACK, PORT_SOUTH}, {LEFT, PORT_SOUTH}},
};

/* A square by its face, and its column and row within that. */
struct square {
    enum face face;
    int32_t x, y;
};

static int32_t face_width(const struct layout *layout) {
    return (int32_t)net_face_width(&layout->size);
}

static struct square square_at(int32_t w, int32_t x, int32_t y) {
    enum face face = y < w ? LID : y >= 2 * w ? BASE : (enum face)(FRONT + x / w);
    return (struct square){face, x - places[face].column * w, y - places[face].row * w};
}

static bool build(struct layout *layout, const char *seed) {
    (void)seed;
    uint32_t w = net_face_width(&layout->size);
    uint32_t *starts = layout->row_starts =
        context_zalloc(layout->context, layout->height + 1, sizeof *starts);
    for (uint32_t y = 0; starts && y < layout->height; y++)
        starts[y + 1] = starts[y] + (y / w == 1 ? ACROSS * w : w);
    return starts;
}

/* Two faces that meet go round their common edge in opposite senses, so the square that is n from its start,
 * clockwise, touches the one that is n from its end. */
static bool across(const struct layout *layout, int32_t x, int32_t y, unsigned side, struct across *there) {
    shape_square.across(layout, x, y, side, there);
    if ((uint32_t)there->y < layout->height &&
        (uint32_t)there->x < layout_row_length(layout, (uint32_t)there->y))
        return true;
    int32_t w = face_width(layout), last = w - 1;
    struct square here = square_at(w, x, y);
    struct meeting other = meetings[here.face][side];
    int32_t n = (const int32_t[]){here.x, here.y, last - here.x, last - here.y}[side];
    const int32_t column[] = {last - n, last, n, 0}, row[] = {0, last - n, last, n};
    *there = (struct across){places[other.face].column * w + column[other.side],
                             places[other.face].row * w + row[other.side], other.side, true};
    return true;
}

/* In half squares from the folded cube's top left front corner: rightward, downward and backward. */
struct point_in_space {
    int32_t right, down, back;
};

static struct point_in_space folded_center(int32_t w, maze_position at) {
    struct square square = square_at(w, at.x, at.y);
    int32_t x = 2 * square.x + 1, y = 2 * square.y + 1, far = 2 * w;
    const struct point_in_space on_face[FACES] = {
        [LID] = {x, 0, far - y},    [FRONT] = {x, y, 0},      [RIGHT] = {far, y, x},
        [BACK] = {far - x, y, far}, [LEFT] = {0, y, far - x}, [BASE] = {x, far, y},
    };
    return on_face[square.face];
}

/* A move covers two half squares along the axes: both along one, or over an edge one along each of two. */
static int32_t least_moves(const struct layout *layout, maze_position from, maze_position to) {
    struct point_in_space a = folded_center(face_width(layout), from),
                          b = folded_center(face_width(layout), to);
    return (abs(a.right - b.right) + abs(a.down - b.down) + abs(a.back - b.back)) / 2;
}

static struct point extent(const struct placement *placement) {
    return shape_square.extent(placement);
}

static void outline(const struct placement *placement, uint32_t x, uint32_t y, struct outline *out) {
    shape_square.outline(placement, x, y, out);
}

static unsigned spans(const struct placement *placement, uint32_t y, struct band band, struct span *out) {
    unsigned count = shape_square.spans(placement, y, band, out);
    out->to = layout_row_length(placement->layout, y);
    return count;
}

const struct shape shape_cube = {
    .name = "cube",
    .summary = "Six faces of squares with passages over every edge, drawn as a net to cut out and fold.",
    .takes = WORDS("w"),
    .document_version = 2,
    .is_irregular = true,
    .size_param = "w",
    .net = {FACES, ACROSS, DOWN},
    .build = build,
    .side_count = SIDES,
    .least_sides = SIDES,
    .side_names = {"north", "east", "south", "west"},
    .clockwise = {PORT_NORTH, PORT_EAST, PORT_SOUTH, PORT_WEST},
    .across = across,
    .least_moves = least_moves,
    .column_pitch = 1000,
    .row_pitch = 1000,
    .extent = extent,
    .outline = outline,
    .spans = spans,
    .clearance = 0.5,
    .inset = 0.15,
    .bore = 0.27,
    .jamb = 1,
};
