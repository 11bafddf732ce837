#include "read/document/tiled.h"

#include "draw/draw.h"

#include <assert.h>

/* The bits of a tile's number above these say how it is flipped. */
enum { TILE_NUMBER_BITS = (1 << 28) - 1, NO_TILE = 0 };

/* The types of item come first. */
enum { START = MAZE_ITEM_TREASURE + 1, FINISH, UP, DOWN };
static const char *const meanings[] = {"key", "door", "treasure", "start", "finish", "up", "down", NULL};

int64_t tiled_level(const char *name, const char *kind) {
    size_t length = strlen(kind);
    if (strncasecmp(name, kind, length) != 0) return -1;
    if (name[length] == '\0') return 0;
    struct decimal level;
    const char *end = name[length] == '-' ? decimal_read(name + length + 1, &level) : NULL;
    return end && !*end && level.is_whole ? MAX(level.floor, -1) : -1;
}

bool tiled_set_wrap(struct tiled_reader *reader, const char *at, const char *name) {
    int wrap = keyword_index(name, wrap_names);
    if (wrap < 0)
        return source_fail(reader->source, at,
                           "The property wrap must be none, x, y, both, mobius or klein.");
    reader->wrap = (maze_wrap)wrap;
    return true;
}

bool tiled_check_kind(const struct tiled_reader *reader, const char *orientation, bool infinite) {
    return ((!*orientation || strcmp(orientation, "orthogonal") == 0) && !infinite) ||
           source_fail(reader->source, reader->map,
                       "Only a Tiled map that is orthogonal and of a fixed size can be read.");
}

static struct grid_size size_of(const struct tiled_reader *reader) {
    return (struct grid_size){&shape_square, (uint32_t)MIN(reader->width, INT32_MAX),
                              (uint32_t)MIN(reader->height, INT32_MAX), reader->levels, reader->wrap};
}

bool tiled_add_level(struct tiled_reader *reader, const char *at, int64_t level) {
    return level == reader->levels++ ||
           source_fail(reader->source, at,
                       "Expected the layer walls-%u here: each level has one, from the lowest up.",
                       reader->levels - 1);
}

bool tiled_add_tiles(struct tiled_reader *reader, const char *at, const char *tiles, char closer) {
    const struct source *source = reader->source;
    struct grid_size size = size_of(reader);
    if (MIN(MIN(reader->width, reader->height), MIN(reader->tile_width, reader->tile_height)) < 1)
        return source_fail(source, reader->map,
                           "The map needs a width, height, tilewidth and tileheight of 1 or more.");
    if (!grid_measure(source->context, &size)) return source_blame(source, reader->map);
    size_t count = 0, wanted = (size_t)size.width * size.height;
    for (const char *tile = tiles, *end;; tile = end, count++) {
        while (ascii_is_space(*tile) || *tile == ',') tile++;
        if (*tile == closer) break;
        struct decimal number;
        end = decimal_read(tile, &number);
        int64_t gid = end && number.is_whole && number.floor >= 0 ? number.floor & TILE_NUMBER_BITS : -1;
        if (gid != TILESET_WALL && gid != TILESET_FLOOR && gid != NO_TILE)
            return source_fail(source, at + (tile - tiles),
                               "A tile here must be %d for wall, or %d or %d for floor.", TILESET_WALL,
                               TILESET_FLOOR, NO_TILE);
        if (count < wanted) sink_char(&reader->walls, (char)(gid == TILESET_WALL));
        if (reader->walls.failed || !context_work(source->context, 1)) return false;
    }
    return count == wanted ||
           source_fail(source, at - 1, "The layer has %zu tiles, and a map of %u by %u needs %zu.", count,
                       size.width, size.height, wanted);
}

bool tiled_refuse_packed(const struct tiled_reader *reader, const char *at) {
    return source_fail(reader->source, at,
                       "The tiles must be plain numbers. In Tiled, set the map's Tile Layer Format to CSV.");
}

int tiled_meaning(const char *name, const char *type) {
    int meaning = keyword_index(name, meanings);
    return meaning < 0 ? keyword_index(type, meanings) : meaning;
}

bool tiled_add_object(struct tiled_reader *reader, const struct tiled_object *object) {
    if (object->meaning < 0) return true;
    struct tiled_object *objects =
        context_grow(reader->source->context, reader->objects, reader->object_count, &reader->object_capacity,
                     sizeof *objects);
    if (!objects) return false;
    reader->objects = objects;
    objects[reader->object_count++] = *object;
    return true;
}

/* The tile under the middle; of two middles, the first. */
static int32_t middle_tile(int64_t edge, int64_t size, int64_t tile_size) {
    int64_t middle = edge + (size > 0 ? (size - 1) / 2 : 0);
    return middle < 0 ? -1 : (int32_t)MIN(middle / tile_size, INT32_MAX);
}

/* `seen` counts the items of each type, to number those that have no id. */
static bool place_object(const struct tiled_reader *reader, maze_t *maze, const struct tiled_object *object,
                         uint32_t *seen) {
    struct grid *grid = &maze->grid;
    int meaning = object->meaning;
    maze_position tile = {
        middle_tile(object->x, object->width, reader->tile_width),
        middle_tile(object->y - (object->is_tile ? object->height : 0), object->height, reader->tile_height),
        (int32_t)MIN(object->level, INT32_MAX)};
    cell_t cell;
    if (!position_require(reader->source, object->at, grid, tile, &cell)) return false;
    if (meaning == UP || meaning == DOWN)
        return tiles_add_stair(reader->source, object->at, grid, cell,
                               meaning == UP ? grid_port_up(grid) : grid_port_down(grid));
    if (meaning < START) {
        uint32_t next_id = seen[meaning]++;
        return maze_add_item(maze, (maze_item_type)meaning,
                             object->item_id < 0 ? next_id : (uint32_t)object->item_id, cell);
    }
    cell_t *end = meaning == START ? &maze->start : &maze->finish;
    if (*end != NO_CELL)
        return source_fail(reader->source, object->at, "The map has more than one %s.", meanings[meaning]);
    *end = cell;
    return true;
}

static bool fill_maze(const struct tiled_reader *reader, maze_t *maze) {
    assert(reader->walls.size == maze->grid.count);
    for (cell_t cell = 0; cell < maze->grid.count; cell++)
        maze->grid.open[cell] = reader->walls.data[cell] ? CELL_HOLE : 0;
    if (!tiles_join(maze)) return false;
    uint32_t seen[START] = {0};
    for (size_t i = 0; i < reader->object_count; i++)
        if (!place_object(reader, maze, &reader->objects[i], seen)) return false;
    size_t culprit;
    return items_check(maze, &culprit);
}

maze_t *tiled_finish(struct tiled_reader *reader, const char *at) {
    const struct source *source = reader->source;
    struct grid_size size = size_of(reader);
    if (!size.levels)
        source_fail(source, reader->map,
                    "The map needs a tile layer named walls, or with levels walls-0, walls-1 and so on.");
    maze_t *maze = size.levels ? maze_new(source->context, &size) : NULL;
    if (!maze || !fill_maze(reader, maze)) {
        source_blame(source, at);
        return NULL;
    }
    context_release(source->context, reader->walls.data);
    context_release(source->context, reader->objects);
    return with_gaps_as_ends(maze);
}
