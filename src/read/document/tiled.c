#include "read/document/tiled.h"

#include "base/keyword.h"
#include "draw/draw.h"

/* The bits of a tile's number above these say how it is flipped. */
enum { TILE_NUMBER_BITS = (1 << 28) - 1, NO_TILE = 0 };

int64_t tiled_level(const char *name, const char *kind) {
    size_t length = strlen(kind);
    if (strncasecmp(name, kind, length) != 0) return -1;
    if (name[length] == '\0') return 0;
    struct decimal level;
    const char *end = name[length] == '-' ? decimal_read(name + length + 1, &level) : NULL;
    return end && !*end && level.is_whole ? MAX(level.floor, -1) : -1;
}

bool tiled_count_level(struct tiled_reader *reader, const char *at, int64_t level) {
    return level == reader->levels++ ||
           source_fail(reader->source, at,
                       "Expected the layer walls-%u here: each level has one, from the lowest up.",
                       reader->levels - 1);
}

bool tiled_set_wrap(struct tiled_reader *reader, const char *at, const char *name) {
    int wrap = keyword_index(name, wrap_names);
    if (wrap < 0) return source_fail(reader->source, at, "The property wrap must be none, x, y or both.");
    reader->wrap = (maze_wrap)wrap;
    return true;
}

bool tiled_make_maze(struct tiled_reader *reader, const char *at, const char *orientation, bool infinite) {
    const struct source *source = reader->source;
    if ((*orientation && strcmp(orientation, "orthogonal") != 0) || infinite)
        return source_fail(source, at,
                           "Only a Tiled map that is orthogonal and of a fixed size can be read.");
    if (reader->levels == 0)
        return source_fail(
            source, at, "The map needs a tile layer named walls, or with levels walls-0, walls-1 and so on.");
    if (MIN(MIN(reader->width, reader->height), MIN(reader->tile_width, reader->tile_height)) < 1)
        return source_fail(source, at,
                           "The map needs a width, height, tilewidth and tileheight of 1 or more.");
    struct grid_size size = {&shape_square, (uint32_t)MIN(reader->width, INT32_MAX),
                             (uint32_t)MIN(reader->height, INT32_MAX), reader->levels, reader->wrap};
    reader->maze = maze_new(source->context, &size);
    return reader->maze || source_blame(source, at);
}

bool tiled_read_walls(struct tiled_reader *reader, const char *at, char closer, uint32_t level) {
    struct grid *grid = &reader->maze->grid;
    size_t count = 0;
    for (const char *tile = at, *end;; tile = end, count++) {
        while (is_space(*tile) || *tile == ',') tile++;
        if (*tile == closer) break;
        struct decimal number;
        end = decimal_read(tile, &number);
        int64_t gid = end && number.is_whole && number.floor >= 0 ? number.floor & TILE_NUMBER_BITS : -1;
        if (gid != TILESET_WALL && gid != TILESET_FLOOR && gid != NO_TILE)
            return source_fail(reader->source, tile,
                               "A tile here must be %d for wall, or %d or %d for floor.", TILESET_WALL,
                               TILESET_FLOOR, NO_TILE);
        if (count < grid->level_size)
            grid->open[level * grid->level_size + count] = gid == TILESET_WALL ? CELL_HOLE : 0;
        if (!context_work(grid->context, 1)) return false;
    }
    return count == grid->level_size ||
           source_fail(reader->source, at - 1, "The layer has %zu tiles, and a map of %u by %u needs %u.",
                       count, grid->width, grid->height, grid->level_size);
}

bool tiled_refuse_packed(const struct tiled_reader *reader, const char *at) {
    return source_fail(reader->source, at,
                       "The tiles must be plain numbers. In Tiled, set the map's Tile Layer Format to CSV.");
}

bool tiled_join(struct tiled_reader *reader, const char *at) {
    return tiles_join(reader->maze) || source_blame(reader->source, at);
}

/* The tile under the middle; of two middles, the first. */
static int32_t middle_tile(int64_t edge, int64_t size, int64_t tile_size) {
    int64_t middle = edge + (size > 0 ? (size - 1) / 2 : 0);
    return middle < 0 ? -1 : (int32_t)MIN(middle / tile_size, INT32_MAX);
}

static bool set_end(const struct tiled_reader *reader, const char *at, const char *name, cell_t *end,
                    cell_t cell) {
    if (*end != NO_CELL) return source_fail(reader->source, at, "The map has more than one %s.", name);
    *end = cell;
    return true;
}

bool tiled_add_object(struct tiled_reader *reader, const char *at, const struct tiled_object *object,
                      int64_t level) {
    enum { START = MAZE_ITEM_TREASURE + 1, FINISH, UP, DOWN };
    static const char *const meanings[] = {"key", "door", "treasure", "start", "finish", "up", "down", NULL};
    int meaning = keyword_index(object->name, meanings);
    if (meaning < 0) meaning = keyword_index(object->type, meanings);
    if (meaning < 0) return true;

    maze_t *maze = reader->maze;
    struct grid *grid = &maze->grid;
    maze_position tile = {
        middle_tile(object->x, object->width, reader->tile_width),
        middle_tile(object->y - (object->is_tile ? object->height : 0), object->height, reader->tile_height),
        (int32_t)MIN(level, INT32_MAX)};
    cell_t cell;
    if (!position_require(reader->source, at, grid, tile, &cell)) return false;
    if (meaning == START) return set_end(reader, at, "start", &maze->start, cell);
    if (meaning == FINISH) return set_end(reader, at, "finish", &maze->finish, cell);
    if (meaning == UP || meaning == DOWN)
        return tiles_add_stair(reader->source, at, grid, cell,
                               meaning == UP ? grid_port_up(grid) : grid_port_down(grid));
    uint32_t next_id = reader->items_seen[meaning]++;
    return maze_add_item(maze, (maze_item_type)meaning,
                         object->item_id < 0 ? next_id : (uint32_t)object->item_id, cell);
}

bool tiled_finish(struct tiled_reader *reader, const char *at) {
    size_t culprit;
    return items_check(reader->maze, &culprit) || source_blame(reader->source, at);
}
