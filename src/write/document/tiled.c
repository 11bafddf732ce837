/* Lays out a Tiled map: for each level a layer of walls and a layer of objects, over one of floor with
 * `autotile`. */
#include "write/document/tiled.h"

#include "draw/draw.h"
#include "option/options.h"
#include "write/document/autotile.h"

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

void write_wang_id(struct sink *sink, unsigned tile) {
    unsigned neighbours = blob_neighbours(tile);
    for (unsigned i = 0; i < BLOB_DIRECTIONS; i++) sink_format(sink, i ? ",%u" : "%u", neighbours >> i & 1);
}

static void write_tiles(struct tiled_map *map, const struct tiled_dialect *dialect, uint32_t z,
                        enum tile_layer layer) {
    struct sink *sink = map->sink;
    struct tile_layout *layout = &map->layout;
    if (map->tileset == &tileset_dungeon) {
        autotile_write_layer(sink, layout, z, layer, dialect->between_rows);
    } else {
        for (uint32_t y = 0; y < layout->height && !sink->failed; y++) {
            if (y) sink_text(sink, dialect->between_rows);
            write_tile_row(sink, tile_row(layout, y, z), layout->width, TILESET_WALL, TILESET_FLOOR);
        }
    }
    dialect->close_tiles(sink);
}

/* A picture keeps to the middle tile of a wide cell, where it need not be scaled. But a door must bar the
 * whole. */
static struct object_place place_of_object(const struct tiled_map *map, const struct map_object *object) {
    bool has_tile = map->tileset == &tileset_dungeon;
    bool fills_cell = !has_tile || object->name == item_type_names[MAZE_ITEM_DOOR];
    maze_position at = (fills_cell ? tile_corner_of_cell : tile_of_cell)(&map->layout, object->cell);
    uint32_t size = (fills_cell ? map->layout.path : 1) * map->tile_size;
    return (struct object_place){(int64_t)at.x * map->tile_size,
                                 (int64_t)at.y * map->tile_size + (has_tile ? size : 0), size,
                                 has_tile ? 1 + dungeon_object_tile(object->name) : 0};
}

/* Tiled has no property that is a list, so this is JSON in a string. */
static void write_list_property(struct sink *sink, const struct tiled_dialect *dialect, const char *name,
                                void (*write)(struct sink *, const struct written_area *),
                                const struct written_area *area) {
    struct sink text = sink_in_memory(sink->context);
    write(&text, area);
    sink_char(&text, '\0');
    sink->failed |= text.failed;
    if (!text.failed) dialect->property(sink, name, text.data);
    context_release(sink->context, text.data);
}

static void write_areas(struct tiled_map *map, const struct tiled_dialect *dialect, uint32_t z) {
    struct sink *sink = map->sink;
    const maze_t *maze = map->layout.view->maze;
    for (size_t i = 0; i < maze_area_count(maze) && context_work(sink->context, 1); i++) {
        struct written_area written = {maze, &maze->areas->list[i], &map->layout};
        if (written.area->box.z != (int32_t)z) continue;
        struct cell_box box = written_area_box(&written);
        int64_t size = map->tile_size;
        dialect->open_area(sink, map->object_count + 1 + i,
                           (int64_t[]){box.x * size, box.y * size, box.width * size, box.height * size},
                           written.area);
        dialect->property(sink, "role", area_role(maze, written.area));
        write_list_property(sink, dialect, "doorways", write_area_doorways, &written);
        if (!area_fills_box(written.area))
            write_list_property(sink, dialect, "cells", write_area_cells, &written);
        dialect->close_area(sink);
    }
    sink->failed |= context_failed(sink->context);
}

static void write_layers(struct tiled_map *map, const struct tiled_dialect *dialect) {
    struct sink *sink = map->sink;
    const struct grid *grid = map->layout.view->grid;
    size_t next = 0;
    uint32_t id = 1;
    for (uint32_t z = 0; z < grid->levels && !sink->failed; z++) {
        char suffix[16] = "";
        if (grid->levels > 1) snprintf(suffix, sizeof suffix, "-%u", z);
        if (map->tileset == &tileset_dungeon) {
            dialect->open_tiles(map, id++, "floor", suffix);
            write_tiles(map, dialect, z, LAYER_OF_FLOOR);
        }
        dialect->open_tiles(map, id++, "walls", suffix);
        write_tiles(map, dialect, z, LAYER_OF_WALLS);
        dialect->open_objects(map, id++, suffix);
        for (; next < map->object_count && map->objects[next].cell / grid->level_size == z; next++)
            dialect->object(sink, next + 1, &map->objects[next], place_of_object(map, &map->objects[next]));
        write_areas(map, dialect, z);
        dialect->close_level(sink);
    }
}

bool write_tiled_map(struct sink *sink, const struct view *view, const struct tiled_dialect *dialect) {
    struct tiled_map map = {.sink = sink,
                            .tileset = tileset_for(view->options),
                            .tile_size = (uint32_t)view->options->tile_size,
                            .layers_per_level = view->options->autotile ? 3 : 2};
    if (!tile_layout_init(&map.layout, view) || !gather_objects(&map, view->maze)) return false;
    dialect->open_map(&map);
    write_properties(sink, view->maze, dialect);
    dialect->open_layers(&map);
    write_layers(&map, dialect);
    dialect->close_map(sink);
    context_release(sink->context, map.objects);
    tile_layout_release(&map.layout);
    return !sink->failed;
}
