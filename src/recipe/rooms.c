/* The stage that makes the rooms whose places are given: by a mask's letters, by `center` and by boxes. */
#include "recipe/rooms.h"

#include "change/places.h"
#include "mask/mask.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool room_add(struct build *build, struct area like, const cell_t *cells, uint32_t count) {
    maze_t *maze = build->maze;
    struct grid *grid = &maze->grid;
    like.id = (uint32_t)maze_area_count(maze);
    if (!maze_add_area(maze, like, cells, count)) return false;
    const uint32_t *numbers = maze->areas->numbers;
    for (uint32_t i = 0; i < count; i++)
        FOR_EACH_PORT (port, grid->ports[cells[i]])
            if (numbers[grid_neighbour(grid, cells[i], port)] == numbers[cells[i]])
                grid->open[cells[i]] |= PORT_BIT(port);
    build->has_fixed_passages = true;
    return true;
}

static bool patch_holds(const struct patch_of_floor *patch, struct int_point point) {
    int64_t x = llabs(point.x - patch->middle.x), y = llabs(point.y - patch->middle.y);
    return x < patch->reach.x && y < patch->reach.y &&
           (!patch->is_round || x * x + y * y < patch->reach.x * patch->reach.x);
}

bool room_flood(struct search *search, cell_t origin, const struct patch_of_floor *patch) {
    const struct grid *grid = search->grid;
    search_restart(search, origin);
    for (uint32_t i = 0; i < search->reached; i++) {
        cell_t cell = search->order[i];
        const struct stencil *stencil = grid_stencil(grid, cell);
        if (grid_is_hole(grid, cell) || !context_work(grid->context, 4)) return false;
        FOR_EACH_PORT (port, stencil->ports & stencil->sides & ~stencil->seams) {
            cell_t next = grid_neighbour(grid, cell, port);
            if (!search_has_reached(search, next) && patch_holds(patch, grid_center(grid, next)))
                search_offer(search, cell, PORT_BIT(port));
        }
    }
    return true;
}

/* Each patch of one letter is a room. `letters` is for one level, and holds for all. */
static bool add_lettered_room(struct build *build, struct search *search, const uint8_t *letters,
                              cell_t origin) {
    struct grid *grid = &build->maze->grid;
    struct area room = {.own_role = {(char)letters[origin % grid->level_size]}};
    search_restart(search, origin);
    for (uint32_t i = 0; i < search->reached; i++) {
        cell_t cell = search->order[i];
        FOR_EACH_PORT (port, grid->ports[cell] & ~grid_stairs(grid)) {
            char beyond = (char)letters[grid_neighbour(grid, cell, port) % grid->level_size];
            if (beyond == *room.own_role) search_offer(search, cell, PORT_BIT(port));
            if (beyond == MASK_WAY_IN) grid_link(grid, cell, port);
            room.is_sealed |= beyond == MASK_WAY_IN;
        }
    }
    return room_add(build, room, search->order, search->reached);
}

static bool add_lettered_rooms(struct build *build, struct search *search) {
    const struct grid *grid = &build->maze->grid;
    const uint8_t *letters = build->mask_letters;
    for (cell_t cell = 0; cell < grid->count; cell++)
        if (mask_is_room_letter(letters[cell % grid->level_size]) && !grid_is_hole(grid, cell) &&
            !area_at(build->maze, cell) && !add_lettered_room(build, search, letters, cell))
            return false;
    context_release(grid->context, letters);
    build->mask_letters = NULL;
    return true;
}

/* `what` names the room. */
static bool check_floor_is_free(const maze_t *maze, const char *param, const char *what, cell_t cell) {
    const struct grid *grid = &maze->grid;
    const struct area *other = area_at(maze, cell);
    if (!other && !grid_is_hole(grid, cell) && !grid->open[cell]) return true;
    maze_position at = grid_position(grid, cell);
    const char *remedy = strcmp(param, "center") == 0 ? "Make center smaller, or clear the middle of the mask"
                                                      : "Move it, or make it smaller";
    if (other)
        return context_refuse(grid->context, param, "%s overlaps the room %d,%d,%d,%d at %d,%d. %s.", what,
                              other->box.x, other->box.y, other->box.width, other->box.height, at.x, at.y,
                              remedy);
    return context_refuse(grid->context, param, "%s lies on %s at %d,%d. %s.", what,
                          grid->open[cell] & CELL_HOLE ? "a hole" : "another room's way in", at.x, at.y,
                          remedy);
}

static bool box_holds(struct cell_box box, maze_position at) {
    return at.x >= box.x && at.x - box.x < box.width && at.y >= box.y && at.y - box.y < box.height &&
           at.z == box.z;
}

static bool add_box(struct build *build, struct search *search, const char *param, struct cell_box box) {
    const struct grid *grid = &build->maze->grid;
    char what[80];
    snprintf(what, sizeof what, "The room %d,%d,%d,%d", box.x, box.y, box.width, box.height);
    for (int32_t down = 0; down < box.height; down++)
        for (int32_t across = 0; across < box.width; across++) {
            maze_position at = {box.x + across, box.y + down, box.z};
            if (grid_cell(grid, at) == NO_CELL)
                return context_refuse(grid->context, param,
                                      "%s runs off the grid: x runs from 0 to %u, y to %u and z to %u.", what,
                                      grid_row_length(grid, MIN((uint32_t)at.y, grid->height - 1)) - 1,
                                      grid->height - 1, grid->levels - 1);
            if (!check_floor_is_free(build->maze, param, what, grid_cell(grid, at))) return false;
        }
    search_restart(search, grid_cell(grid, (maze_position){box.x, box.y, box.z}));
    for (uint32_t i = 0; i < search->reached; i++)
        FOR_EACH_PORT (port, grid->ports[search->order[i]])
            if (box_holds(box, grid_position(grid, grid_neighbour(grid, search->order[i], port))))
                search_offer(search, search->order[i], PORT_BIT(port));
    if (search->reached < (uint64_t)box.width * (uint64_t)box.height)
        return context_refuse(grid->context, param, "%s is not one piece on a %s grid. Make it wider.", what,
                              grid->shape->name);
    return room_add(build, (struct area){0}, search->order, search->reached);
}

/* An odd number of cells across is centred on a cell, and an even number on a wall. */
static struct patch_of_floor central_patch(const struct grid *grid, cell_t origin, int64_t across,
                                           enum symmetry symmetry) {
    struct int_point middle = grid_center(grid, origin);
    int64_t radius = across * CELL_SPAN / 2;
    if (grid->shape->is_round) {
        radius = across * CELL_SPAN;
    } else if (symmetry) {
        middle = (struct int_point){0, 0};
    } else if (across % 2 == 0 && grid->ports[origin] & ~grid_stairs(grid)) {
        struct int_point next =
            grid_center(grid, grid_neighbour(grid, origin, port_first(grid->ports[origin])));
        middle = (struct int_point){(middle.x + next.x) / 2, (middle.y + next.y) / 2};
    }
    return (struct patch_of_floor){middle, {radius, radius}, true};
}

/* It is on the top level, where the finish usually is. */
static bool add_central_room(struct build *build, struct search *search) {
    const struct grid *grid = &build->maze->grid;
    int32_t across = build->options->center, width = (int32_t)grid->width, height = (int32_t)grid->height;
    int32_t most = grid->shape->is_round ? height : MIN(width, height), top = (int32_t)grid->levels - 1;
    if (across > most)
        return context_refuse(grid->context, "center", "center can be at most %d on this grid, not %d.", most,
                              across);
    build->central_room = (uint32_t)maze_area_count(build->maze) + 1;
    if (grid->shape->is_square && !grid->row_starts)
        return add_box(build, search, "center",
                       (struct cell_box){(width - across) / 2, (height - across) / 2, across, across, top});

    cell_t origin = position_nearest(grid, (struct int_point){0, 0}, (uint32_t)top);
    struct patch_of_floor patch = central_patch(grid, origin, across, build->options->symmetry);
    room_flood(search, origin, &patch); /* a hole that stops it is refused below */
    for (uint32_t i = 0; i < search->reached; i++)
        if (!check_floor_is_free(build->maze, "center", "The room in the middle", search->order[i]))
            return false;
    return !context_failed(grid->context) &&
           room_add(build, (struct area){0}, search->order, search->reached);
}

static bool add_given_rooms(struct build *build) {
    const maze_options *options = build->options;
    const struct cell_box *boxes = options->rooms.items;
    if (!build->mask_letters && !options->center && !boxes) return true;
    struct search search;
    if (!search_init(&search, &build->maze->grid) ||
        (build->mask_letters && !add_lettered_rooms(build, &search)) ||
        (options->center && !add_central_room(build, &search)))
        return false;
    for (size_t i = 0; boxes && i < options->rooms.count; i++)
        if (!add_box(build, &search, "rooms", boxes[i])) return false;
    search_release(&search);
    return true;
}

static bool plan_rooms(struct plan *plan) {
    const maze_options *options = plan->options;
    if (options->rooms.items && options->given.room_size)
        return context_refuse(plan->context, "room_size",
                              "Boxes give their own sizes. Leave room_size out, or give rooms a count.");
    bool may_have_letters = options->mask_file || (options->mask && strchr(options->mask, '.'));
    plan->outlook.is_tree &= !options->rooms.count && !options->center && !may_have_letters;
    plan->outlook.is_whole &= !options->rooms.count && !options->center;
    plan_passes(plan, options->rooms.count ? 6 : options->center ? 2 : 0);
    return true;
}

const struct stage stage_given_rooms = {
    .tasks = FOR_MAKING,
    .wanted_by = IDS(OPTION_rooms, OPTION_center, OPTION_mask, OPTION_mask_file),
    .plan = plan_rooms,
    .run = add_given_rooms,
};
