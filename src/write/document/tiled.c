/* Lays out a Tiled map: for each level a layer of walls and a layer of objects. */
#include "write/document/tiled.h"

#include <stdlib.h>

static bool add_object(struct tiled_map *map, const char *name, cell_t cell, int64_t item_id) {
    struct map_object *objects = context_grow(map->sink->context, map->objects, map->object_count,
                                              &map->object_capacity, sizeof *objects);
    if (!objects) return false;
    map->objects = objects;
    objects[map->object_count++] = (struct map_object){name, cell, item_id};
    return true;
}

/* No two objects compare equal unless they are written alike. */
static int compare_objects(const void *left, const void *right) {
    const struct map_object *a = left, *b = right;
    if (a->cell != b->cell) return a->cell < b->cell ? -1 : 1;
    if (a->item_id != b->item_id) return a->item_id < b->item_id ? -1 : 1;
    return strcmp(a->name, b->name);
}

static bool gather_objects(struct tiled_map *map, const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    if (!add_object(map, "start", maze->start, -1) || !add_object(map, "finish", maze->finish, -1))
        return false;
    for (const struct item *item = maze->items; item && item < maze->items + maze->item_count; item++)
        if (!add_object(map, item_type_names[item->type], item->cell, item->id)) return false;
    for (cell_t cell = 0; grid->levels > 1 && cell < grid->count; cell++)
        FOR_EACH_PORT (port, grid->open[cell] & grid_stairs(grid))
            if (!add_object(map, grid_port_name(grid, port), cell, -1)) return false;
    if (!context_work(grid->context, map->object_count)) return false;
    qsort(map->objects, map->object_count, sizeof *map->objects, compare_objects);
    return true;
}

static void write_properties(struct sink *sink, const maze_t *maze, const struct tiled_dialect *dialect) {
    dialect->property(sink, "wrap", wrap_names[maze->grid.wrap]);
    if (maze->seed) dialect->property(sink, "seed", maze->seed);
    if (maze->url) dialect->property(sink, "url", maze->url);
    for (size_t i = 0; i < maze->warning_count; i++) {
        char name[32];
        snprintf(name, sizeof name, "warning-%zu", i);
        dialect->property(sink, name, maze->warnings[i]);
    }
}

static void write_layers(struct tiled_map *map, const struct tiled_dialect *dialect) {
    struct sink *sink = map->sink;
    struct tile_layout *layout = &map->layout;
    const struct grid *grid = layout->view->grid;
    size_t next = 0;
    for (uint32_t z = 0; z < grid->levels && !sink->failed; z++) {
        char suffix[16] = "";
        if (grid->levels > 1) snprintf(suffix, sizeof suffix, "-%u", z);
        dialect->open_walls(map, 2 * z + 1, suffix);
        for (uint32_t y = 0; y < layout->height && !sink->failed; y++) {
            if (y) sink_text(sink, dialect->between_rows);
            write_tile_row(sink, tile_row(layout, y, z), layout->width, TILESET_WALL, TILESET_FLOOR);
        }
        dialect->open_objects(map, 2 * z + 2, suffix);
        for (; next < map->object_count && map->objects[next].cell / grid->level_size == z; next++) {
            maze_position at = tile_corner_of_cell(layout, map->objects[next].cell);
            dialect->object(sink, next + 1, &map->objects[next], (int64_t)at.x * TILESET_TILE_PIXELS,
                            (int64_t)at.y * TILESET_TILE_PIXELS, layout->path * TILESET_TILE_PIXELS);
        }
        dialect->close_level(sink);
    }
}

bool write_tiled_map(struct sink *sink, const struct view *view, const struct tiled_dialect *dialect) {
    struct tiled_map map = {.sink = sink};
    if (!tile_layout_init(&map.layout, view) || !gather_objects(&map, view->maze)) return false;
    dialect->open_map(&map);
    write_properties(sink, view->maze, dialect);
    dialect->open_layers(sink);
    write_layers(&map, dialect);
    dialect->close_map(sink);
    context_release(sink->context, map.objects);
    tile_layout_release(&map.layout);
    return !sink->failed;
}
