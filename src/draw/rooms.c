#include "draw/rooms.h"

enum room_tint room_tint_at(const maze_t *maze, cell_t cell) {
    const struct area *area = area_at(maze, cell);
    if (*area->own_role) return TINT_OF_OWN_ROLE;
    if (area == area_at(maze, maze->start)) return TINT_OF_START;
    return area == area_at(maze, maze->finish) ? TINT_OF_FINISH : TINT_OF_ROOM;
}

/* Pale under dark walls and deep under light ones, so that the walls and every mark show on it. */
struct color color_of_room(enum room_tint tint, struct color walls) {
    static const uint32_t tints[ROOM_TINTS] = {0xF3E6C4, 0xCDEBCF, 0xF8D2D2, 0xD3DFF7};
    static const uint32_t deep_tints[ROOM_TINTS] = {0x4A4028, 0x25492E, 0x542A2A, 0x2A3858};
    bool are_walls_light = 2 * walls.red + 5 * walls.green + walls.blue > 8 * 160;
    return color_opaque((are_walls_light ? deep_tints : tints)[tint]);
}

void paint_spawn(struct canvas *canvas, struct point center, double radius) {
    static const struct point skirt[] = {{-0.7, -0.1}, {0.7, -0.1},   {0.7, 0.85}, {0.35, 0.55},
                                         {0, 0.85},    {-0.35, 0.55}, {-0.7, 0.85}};
    canvas_polygon(canvas, center, radius, skirt, COUNT_OF(skirt));
    canvas_circle(canvas, point_step(center, (struct point){0, -0.1}, radius), radius * 0.7);
    canvas_fill(canvas);
    canvas_color(canvas, color_opaque(0xFFFFFF));
    canvas_circle(canvas, point_step(center, (struct point){-0.28, -0.12}, radius), radius * 0.18);
    canvas_circle(canvas, point_step(center, (struct point){0.28, -0.12}, radius), radius * 0.18);
    canvas_fill(canvas);
}
