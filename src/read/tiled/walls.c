/* Finds the walls of a Tiled map: the tiles that collide, and all those of a layer that is only walls.
 * Failing that, the topmost tiles are a tile map like any other. */
#include "draw/draw.h"
#include "read/tile_map/tile_map.h"
#include "read/tiled/tiled.h"
#include "read/tiles.h"

#include <stdio.h>
#include <stdlib.h>

struct survey {
    size_t painted, on_rim;
    uint32_t least, most; /* of its tiles' numbers */
    bool has_collisions;
};

struct plan_of_map {
    struct tiled_map *map;
    struct tiled_layer *layers;
    struct survey *surveys; /* one for each layer */
    size_t layer_count;
    struct pixels offset; /* of the layer that the others are lined up with */
    int64_t left, top;    /* in tiles */
    struct grid_size size;
};

int64_t tiled_level(const char *name, const char *kind) {
    size_t length = strlen(kind);
    if (strncasecmp(name, kind, length) != 0) return -1;
    if (name[length] == '\0') return 0;
    struct decimal level;
    const char *end = name[length] == '-' ? decimal_read(name + length + 1, &level) : NULL;
    return end && !*end && level.is_whole ? MAX(level.floor, -1) : -1;
}

bool tiled_names_walls(const char *name) {
    return strcasestr(name, "wall") || strcasestr(name, "colli") || strcasestr(name, "obstacle") ||
           strcasestr(name, "solid") || keyword_index(name, WORDS("maze", "blocks", "blocked")) >= 0;
}

static int compare_tiles(const void *a, const void *b) {
    const struct tiled_tile *first = a, *second = b;
    return (first->number > second->number) - (first->number < second->number);
}

const struct tiled_tile *tiled_describe(const struct tiled_map *map, int64_t number) {
    struct tiled_tile wanted;
    wanted.number = number;
    return map->described.size ? bsearch(&wanted, map->described.data, map->described.size / sizeof wanted,
                                         sizeof wanted, compare_tiles)
                               : NULL;
}

static bool collides(const struct tiled_map *map, uint32_t number) {
    const struct tiled_tile *tile = tiled_describe(map, number);
    return tile && tile->collides;
}

/* The whole tiles nearest to a distance in pixels. */
static int64_t in_tiles(int64_t pixels, int64_t tile_size) {
    return (pixels + (pixels < 0 ? -tile_size : tile_size) / 2) / tile_size;
}

typedef void tile_visitor(struct plan_of_map *plan, size_t layer, int64_t x, int64_t y, uint32_t number,
                          void *user);

/* Each tile that is painted, from the lowest layer up, with its place from the plan's corner. */
SPECIALISED bool visit_tiles(struct plan_of_map *plan, tile_visitor *visit, void *user) {
    const struct tiled_map *map = plan->map;
    FOR_EACH_IN (tiled_chunk, chunk, map->chunks) {
        struct pixels offset = plan->layers[chunk->layer].offset;
        int64_t left = chunk->x - plan->left + in_tiles(offset.x - plan->offset.x, map->tile_width);
        int64_t top = chunk->y - plan->top + in_tiles(offset.y - plan->offset.y, map->tile_height);
        const uint32_t *tile = (const uint32_t *)(const void *)map->tiles.data + chunk->first;
        for (int64_t y = 0; y < chunk->height; y++) {
            for (int64_t x = 0; x < chunk->width; x++, tile++)
                if (*tile != NO_TILE) visit(plan, chunk->layer, left + x, top + y, *tile, user);
            if (!context_work(map->source->context, (size_t)chunk->width)) return false;
        }
    }
    return true;
}

static cell_t cell_at(const struct plan_of_map *plan, int64_t x, int64_t y) {
    return (uint64_t)x < plan->size.width && (uint64_t)y < plan->size.height
               ? (cell_t)(y * plan->size.width + x)
               : NO_CELL;
}

static void widen_bounds(struct plan_of_map *plan, size_t layer, int64_t x, int64_t y, uint32_t number,
                         void *user) {
    (void)plan, (void)layer, (void)number;
    struct pixels *corners = user;
    corners[0] = (struct pixels){MIN(corners[0].x, x), MIN(corners[0].y, y)};
    corners[1] = (struct pixels){MAX(corners[1].x, x), MAX(corners[1].y, y)};
}

static void survey_tile(struct plan_of_map *plan, size_t layer, int64_t x, int64_t y, uint32_t number,
                        void *user) {
    (void)user;
    struct survey *survey = &plan->surveys[layer];
    survey->least = survey->painted++ ? MIN(survey->least, number) : number;
    survey->most = MAX(survey->most, number);
    survey->on_rim += !x || !y || x + 1 == plan->size.width || y + 1 == plan->size.height;
    survey->has_collisions = survey->has_collisions || collides(plan->map, number);
}

/* An infinite map is as large as what is painted. Each level has a layer walls-N, from the lowest up. */
static bool measure(struct plan_of_map *plan) {
    const struct tiled_map *map = plan->map;
    uint32_t levels = 0;
    plan->offset = plan->layers[0].offset;
    for (struct tiled_layer *layer = plan->layers; layer < plan->layers + plan->layer_count; layer++) {
        int64_t level = tiled_level(layer->name, "walls");
        if (level > levels)
            return source_fail(map->source, layer->at,
                               "Expected the layer walls-%u here: each level has one, from the lowest up.",
                               levels);
        if (!levels && tiled_names_walls(layer->name)) plan->offset = layer->offset;
        levels += level == levels;
    }
    struct pixels corners[2] = {{0, 0}, {map->width - 1, map->height - 1}};
    if (map->is_infinite) {
        corners[0] = (struct pixels){INT64_MAX, INT64_MAX},
        corners[1] = (struct pixels){INT64_MIN, INT64_MIN};
        if (!visit_tiles(plan, widen_bounds, corners)) return false;
        if (corners[0].x > corners[1].x) return source_fail(map->source, map->at, "The map has no tiles.");
    }
    plan->left = corners[0].x, plan->top = corners[0].y;
    if (MAX(llabs(plan->left), llabs(plan->top)) > INT32_MAX ||
        MAX(map->tile_width, map->tile_height) > INT32_MAX)
        return source_fail(map->source, map->at,
                           "The map's tiles are too large, or too far from its origin.");
    plan->size = (struct grid_size){
        &shape_square, (uint32_t)MAX(MIN(corners[1].x - plan->left + 1, INT32_MAX), 0),
        (uint32_t)MAX(MIN(corners[1].y - plan->top + 1, INT32_MAX), 0), MAX(levels, 1), map->wrap};
    return grid_measure(map->source->context, &plan->size) && visit_tiles(plan, survey_tile, NULL);
}

/* A layer that leaves its floor unpainted is solid if its name says so, or else if it alone closes the rim.
 * Returns whether the walls are now known. `guess` gets a layer that had only the rim to go by. */
static bool find_solid_layers(struct plan_of_map *plan, const struct tiled_layer **guess) {
    size_t area = (size_t)plan->size.width * plan->size.height,
           rim = 2 * ((size_t)plan->size.width + plan->size.height);
    struct tiled_layer *framed = NULL;
    bool is_known = false;
    for (size_t i = 0; i < plan->layer_count; i++) {
        struct tiled_layer *layer = &plan->layers[i];
        const struct survey *survey = &plan->surveys[i];
        bool is_own = tiled_level(layer->name, "walls") >= 0 && survey->most <= TILESET_FLOOR &&
                      (survey->least != survey->most || collides(plan->map, TILESET_WALL));
        bool is_sparse =
            survey->painted && 5 * survey->painted <= 4 * area && !survey->has_collisions && !is_own;
        layer->is_solid |= is_sparse && tiled_names_walls(layer->name);
        is_known |= layer->is_solid || survey->has_collisions;
        if (is_sparse && !framed && 2 * survey->on_rim >= rim) framed = layer;
    }
    if (is_known || !framed) return is_known;
    const struct survey *survey = &plan->surveys[framed - plan->layers];
    if (plan->layer_count > 1 || survey->least != survey->most) *guess = framed;
    return framed->is_solid = true;
}

/* With levels, only their own layers count, and where nothing collides the tiles are those that
 * are written. */
static void mark_wall(struct plan_of_map *plan, size_t index, int64_t x, int64_t y, uint32_t number,
                      void *user) {
    const struct tiled_layer *layer = &plan->layers[index];
    struct grid *grid = user;
    int64_t level = grid->levels > 1 || !plan->map->described.size ? tiled_level(layer->name, "walls") : -1;
    bool is_wall = layer->is_solid || collides(plan->map, number) ||
                   (level >= 0 && number == TILESET_WALL && !plan->map->described.size);
    cell_t cell = cell_at(plan, x, y);
    if (is_wall && cell != NO_CELL && (level >= 0 || grid->levels == 1))
        grid->open[(cell_t)MAX(level, 0) * grid->level_size + cell] = CELL_HOLE;
}

struct topmost {
    struct tile_map symbols;
    bool wants_named; /* some layer is named for its walls, and the others are scenery */
    uint32_t last_number;
    int last_symbol;
};

static void paint_symbol(struct plan_of_map *plan, size_t index, int64_t x, int64_t y, uint32_t number,
                         void *user) {
    struct topmost *topmost = user;
    const struct tiled_layer *layer = &plan->layers[index];
    cell_t cell = cell_at(plan, x, y);
    if (cell == NO_CELL ||
        (topmost->wants_named ? !tiled_names_walls(layer->name) : layer->is_hidden && plan->layer_count > 1))
        return;
    if (number != topmost->last_number) {
        char name[SYMBOL_SIZE];
        topmost->last_symbol =
            tile_map_symbol(&topmost->symbols, name, (size_t)(put_decimal(name, number) - name));
        topmost->last_number = number;
    }
    topmost->symbols.tiles[cell] = (uint8_t)MAX(topmost->last_symbol, BLANK);
}

static maze_t *read_as_tile_map(struct plan_of_map *plan, struct pixels origin) {
    maze_context *context = plan->map->source->context;
    maze_options options;
    options_init(&options, context);
    struct topmost topmost = {0};
    struct tile_map *symbols = &topmost.symbols;
    tile_map_init(symbols, plan->map->options ? plan->map->options : &options);
    symbols->is_named = true;
    /* An end that an object marks stands on floor, and is surer than a tile that occurs once. */
    for (size_t end = 0; end < COUNT_OF(symbols->ends); end++)
        symbols->has_end[end] =
            symbols->has_end[end] || tiled_find_end(plan->map, origin, end, &symbols->ends[end]);
    symbols->width = plan->size.width, symbols->height = plan->size.height;
    symbols->tiles = context_zalloc(context, symbols->width, symbols->height);
    for (size_t i = 0; i < plan->layer_count && !symbols->legend; i++)
        topmost.wants_named |= plan->surveys[i].painted && tiled_names_walls(plan->layers[i].name);
    if (!symbols->tiles || !visit_tiles(plan, paint_symbol, &topmost) || context_failed(context)) return NULL;
    maze_t *maze = tile_map_finish(symbols);
    if (maze && plan->layer_count > 1 && !topmost.wants_named && !symbols->legend)
        maze_warn(maze,
                  "No tile collides and no layer is named walls, so the topmost tiles were read as one map.");
    return maze;
}

maze_t *tiled_make_walls(struct tiled_map *map, struct pixels *origin) {
    maze_context *context = map->source->context;
    struct plan_of_map plan = {map, (void *)map->layers.data,
                               .layer_count = map->layers.size / sizeof *plan.layers};
    if (!map->chunks.size) return source_fail(map->source, map->at, "The map has no tile layer."), NULL;
    if (map->described.size)
        qsort(map->described.data, map->described.size / sizeof(struct tiled_tile), sizeof(struct tiled_tile),
              compare_tiles);
    plan.surveys = context_zalloc(context, plan.layer_count, sizeof *plan.surveys);
    if (!plan.surveys || !measure(&plan)) return NULL;
    *origin = (struct pixels){plan.left * map->tile_width + plan.offset.x,
                              plan.top * map->tile_height + plan.offset.y};
    const struct tiled_layer *guess = NULL;
    bool is_flat = plan.size.levels == 1 && map->wrap == MAZE_WRAP_NONE,
         is_told = is_flat && map->options && map->options->legend;
    bool is_known = !is_told && (find_solid_layers(&plan, &guess) || !is_flat);
    maze_t *maze = is_known ? maze_new(context, &plan.size) : read_as_tile_map(&plan, *origin);
    if (!maze || (is_known && !(visit_tiles(&plan, mark_wall, &maze->grid) && tiles_join(maze)))) return NULL;
    if (guess)
        maze_warn(maze,
                  "No tile collides and no layer is named walls, so every tile of \"%s\" was read as a wall.",
                  guess->name);
    if (map->has_outside_tileset && !is_told &&
        (plan.layer_count > 1 || plan.surveys->least != plan.surveys->most))
        maze_warn(maze, "A tileset is in another file, so which of its tiles collide is not known. In Tiled, "
                        "embed it in the map.");
    context_release(context, plan.surveys);
    return maze;
}
