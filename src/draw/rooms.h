/* How rooms and spawns look in a picture. */
#ifndef DRAW_ROOMS_H
#define DRAW_ROOMS_H

#include "draw/canvas.h"
#include "grid/areas.h"

enum room_tint { TINT_OF_ROOM, TINT_OF_START, TINT_OF_FINISH, TINT_OF_OWN_ROLE, ROOM_TINTS };

/* For a cell that is in a room. */
enum room_tint room_tint_at(const maze_t *maze, cell_t cell);
struct color color_of_room(enum room_tint tint, struct color walls);
/* A small ghost, in the canvas's present colour. */
void paint_spawn(struct canvas *canvas, struct point center, double radius);

#endif
