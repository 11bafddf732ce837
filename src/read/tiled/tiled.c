/* Puts a Tiled map's objects into its maze. */
#include "read/tiled/tiled.h"

#include "read/document/areas.h"

#include <math.h>

/* The types of item come first. */
enum { NOTHING = -1, START = ITEM_TYPES, FINISH, UP, DOWN };
static const char *const meanings[] = {"key",    "door", "treasure", "spawn", "start",
                                       "finish", "up",   "down",     NULL};

struct tiled_map tiled_map_new(const struct source *source, const maze_options *options, const char *at) {
    struct sink empty = sink_in_memory(source->context);
    return (struct tiled_map){source,
                              options,
                              at,
                              .layers = empty,
                              .chunks = empty,
                              .tilesets = empty,
                              .described = empty,
                              .objects = empty,
                              .tiles = empty};
}

bool tiled_set_wrap(struct tiled_map *map, const char *at, const char *name) {
    int wrap = keyword_index(name, wrap_names);
    if (wrap < 0)
        return source_fail(map->source, at, "The property wrap must be none, x, y, both, mobius or klein.");
    map->wrap = (maze_wrap)wrap;
    return true;
}

bool tiled_check_kind(const struct tiled_map *map, const char *orientation) {
    return !*orientation || strcmp(orientation, "orthogonal") == 0 ||
           source_fail(map->source, map->at, "Only a Tiled map that is orthogonal can be read.");
}

bool tiled_is_collides(const char *name) {
    return keyword_index(name, WORDS("collides", "collide", "collidable", "collision", "solid", "blocked",
                                     "wall")) >= 0;
}

/* Other people's maps have areas too, for triggers and the like, but those have no role. */
static bool is_area(const struct tiled_object *object) {
    return keyword_equals(object->type, "area") && *object->role;
}

/* By its name, else its type, else its tile's. Other names for the ends count only if `is_loose`. */
static int meaning_of(const struct tiled_map *map, const struct tiled_object *object, bool is_loose) {
    const struct tiled_tile *tile = tiled_describe(map, object->tile);
    for (const char *const *word = WORDS(object->name, object->type, tile ? tile->type : ""); *word; word++) {
        int meaning = keyword_index(*word, meanings);
        /* In other people's maps a spawn is where the player starts. One of ours has an id. */
        if (meaning >= 0 && (meaning != MAZE_ITEM_SPAWN || object->item_id >= 0)) return meaning;
        if (!is_loose) continue;
        if (end_named(*word) >= 0) return START + end_named(*word);
        if (strcasestr(*word, "start") || strcasestr(*word, "spawn") || keyword_equals(*word, "player"))
            return START;
        if (looks_like_an_end(*word)) return FINISH;
    }
    return NOTHING;
}

/* A shape's x and y are its top left. A tile's are its bottom left, unless its tileset says otherwise. It
 * turns about that point. Of two middles this is the first. */
static struct pixels middle_of(const struct tiled_map *map, const struct tiled_object *object) {
    const char *alignment = object->tile == NO_TILE ? "topleft" : "bottomleft";
    FOR_EACH_IN (tiled_tileset, tileset, map->tilesets)
        if (object->tile != NO_TILE && tileset->first <= object->tile)
            alignment = *tileset->alignment && strcmp(tileset->alignment, "unspecified") != 0
                            ? tileset->alignment
                            : "bottomleft";
    double across = strstr(alignment, "left") ? 0.5 : strstr(alignment, "right") ? -0.5 : 0;
    double down = strstr(alignment, "top") ? 0.5 : strstr(alignment, "bottom") ? -0.5 : 0;
    double x = across * (double)object->width, y = down * (double)object->height;
    double angle = (double)(object->rotation % 360) * M_PI / 180;
    return (struct pixels){object->x + object->layer.offset.x +
                               (int64_t)floor(x * cos(angle) - y * sin(angle) - (object->width > 0) * 0.25),
                           object->y + object->layer.offset.y +
                               (int64_t)floor(x * sin(angle) + y * cos(angle) - (object->height > 0) * 0.25)};
}

static int32_t tile_under(int64_t pixels, int64_t tile_size) {
    return pixels < 0 ? -1 : (int32_t)MIN(pixels / tile_size, INT32_MAX);
}

static maze_position position_of(const struct tiled_map *map, const struct tiled_object *object,
                                 struct pixels origin) {
    struct pixels middle = middle_of(map, object);
    return (maze_position){tile_under(middle.x - origin.x, map->tile_width),
                           tile_under(middle.y - origin.y, map->tile_height),
                           (int32_t)MIN(MAX(tiled_level(object->layer.name, "objects"), 0), INT32_MAX)};
}

bool tiled_find_end(const struct tiled_map *map, struct pixels origin, size_t end, maze_position *at) {
    FOR_EACH_IN (tiled_object, object, map->objects)
        if (!is_area(object) && meaning_of(map, object, true) == START + (int)end)
            return *at = position_of(map, object, origin), true;
    return false;
}

static bool has_end(const maze_t *maze, int meaning) {
    return (meaning == START ? maze->start : maze->finish) != NO_CELL;
}

static void mark_end(maze_t *maze, int meaning, cell_t cell) {
    *(meaning == START ? &maze->start : &maze->finish) = cell;
    *(meaning == START ? &maze->reading.start : &maze->reading.finish) = END_MARK;
}

/* `seen` counts the items of each type, to number those that have no id. */
static bool place_object(const struct tiled_map *map, maze_t *maze, const struct tiled_object *object,
                         maze_position at, uint32_t *seen) {
    struct grid *grid = &maze->grid;
    int meaning = meaning_of(map, object, false);
    cell_t cell;
    if (meaning == NOTHING || is_area(object)) return true;
    if (!position_require(map->source, object->at, grid, at, &cell)) return false;
    if (meaning == UP || meaning == DOWN)
        return tiles_add_stair(map->source, object->at, grid, cell,
                               meaning == UP ? grid_port_up(grid) : grid_port_down(grid));
    if (meaning < START) {
        uint32_t next_id = seen[meaning]++;
        return maze_add_item(maze, (maze_item_type)meaning,
                             object->item_id < 0 ? next_id : (uint32_t)object->item_id, cell);
    }
    if (seen[meaning]++)
        return source_fail(map->source, object->at, "The map has more than one %s.", meanings[meaning]);
    mark_end(maze, meaning, cell);
    if (meaning == FINISH) maze->goal_count = 0;
    return true;
}

/* An object with another name, such as "spawn" or "exit", may be an end that the map lacks. */
static void weigh_stranger(const struct tiled_map *map, maze_t *maze, const struct tiled_object *object,
                           maze_position at, const uint32_t *seen) {
    enum { MOST_WARNINGS = 8 };
    if (meaning_of(map, object, false) != NOTHING || is_area(object)) return;
    int meaning = meaning_of(map, object, true);
    const char *name = *object->name ? object->name : object->type;
    bool may_warn = maze->warning_count < MOST_WARNINGS;
    if (meaning != NOTHING && !seen[meaning]) {
        cell_t cell = grid_cell(&maze->grid, at);
        bool is_taken = !has_end(maze, meaning) && cell != NO_CELL && !grid_is_hole(&maze->grid, cell);
        if (is_taken) mark_end(maze, meaning, cell);
        if (may_warn && !(is_taken && end_named(name) >= 0))
            maze_warn(maze, "The object \"%s\" was %s. Objects named start and finish are the ends.", name,
                      !is_taken          ? "passed over"
                      : meaning == START ? "taken for the start"
                                         : "taken for the finish");
    } else if (object->has_template && !*object->type) {
        maze_warn(maze, "An object's template is in another file, so it was passed over. In Tiled, detach "
                        "it, or name it.");
    } else if (tiled_names_walls(object->layer.name) || tiled_names_walls(name)) {
        maze_warn(maze, "Objects were not read as walls. Paint walls as tiles.");
    } else if (*name && may_warn && !(seen[START] && seen[FINISH]) &&
               map->objects.size <= MOST_WARNINGS * sizeof *object) {
        maze_warn(maze, "The object \"%s\" was passed over. Objects named start and finish are the ends.",
                  name);
    }
}

/* An area's edges go to the nearest edges of tiles. Its list of cells is JSON within a property. */
static bool place_area(const struct tiled_map *map, maze_t *maze, const struct tiled_object *object,
                       struct pixels origin) {
    int64_t x = object->x + object->layer.offset.x - origin.x + map->tile_width / 2,
            y = object->y + object->layer.offset.y - origin.y + map->tile_height / 2;
    struct area area = {(uint32_t)(object->item_id < 0 ? maze_area_count(maze) : (size_t)object->item_id),
                        .is_sealed = object->is_sealed,
                        .box = {tile_under(x, map->tile_width), tile_under(y, map->tile_height),
                                MAX(tile_under(object->width + map->tile_width / 2, map->tile_width), 1),
                                MAX(tile_under(object->height + map->tile_height / 2, map->tile_height), 1),
                                position_of(map, object, origin).z}};
    area_set_role(&area, object->role);
    if (!object->cells) return area_read(map->source, object->at, maze, area, NULL);
    struct source list =
        source_of(map->source->context, (struct text){object->cells, strlen(object->cells), 0});
    bool is_read = scanner_check(&list) && area_read(&list, list.root, maze, area, list.root);
    context_release(map->source->context, object->cells);
    return is_read;
}

static bool place_objects(const struct tiled_map *map, maze_t *maze, struct pixels origin) {
    maze_context *context = map->source->context;
    uint32_t seen[UP] = {0};
    size_t culprit, work = 64 + map->tilesets.size;
    FOR_EACH_IN (tiled_object, object, map->objects)
        if (!context_work(context, work) ||
            !place_object(map, maze, object, position_of(map, object, origin), seen) ||
            (is_area(object) && !place_area(map, maze, object, origin)))
            return false;
    FOR_EACH_IN (tiled_object, object, map->objects)
        if (context_work(context, work))
            weigh_stranger(map, maze, object, position_of(map, object, origin), seen);
    return !context_failed(context) && items_check(maze, &culprit);
}

maze_t *tiled_finish(struct tiled_map *map) {
    struct pixels origin;
    maze_t *maze = tiled_make_walls(map, &origin);
    if (!maze || !place_objects(map, maze, origin)) return source_blame(map->source, map->at), NULL;
    maze->reading.as = *map->at == '<' ? "tmx" : "tmj";
    const struct sink *arrays[] = {&map->layers,    &map->chunks,  &map->tilesets,
                                   &map->described, &map->objects, &map->tiles};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) context_release(map->source->context, arrays[i]->data);
    return with_gaps_as_ends(maze);
}
