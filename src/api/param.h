/* The one table of parameters. Parsing, suggestions, a maze's `url`, the ETag and /catalog all read it. */
#ifndef API_PARAM_H
#define API_PARAM_H

#include "base/keyword.h"

/* The routes that take parameters, as bits in the order of param_route_names. */
enum {
    ON_MAZE = 1 << 0,
    ON_SOLVE = 1 << 1,
    ON_BRAID = 1 << 2,
    ON_CULL = 1 << 3,
    ON_RENDER = 1 << 4,
    ON_ANALYZE = 1 << 5,
    ON_COMBINE = 1 << 6,
    ON_CHUNK = 1 << 7,
    ON_STREAM = 1 << 8,
    ON_BATCH = 1 << 9,
    ON_BOOK = 1 << 10,
    ON_RACE = 1 << 11,
};

extern const char *const param_route_names[]; /* ends with NULL */

/* A `url` lists them in this order. Two rows share a name where its meaning depends on the route. */
// clang-format off
enum param_id {
    PARAM_ALGO, PARAM_W, PARAM_H, PARAM_SEED, PARAM_SHAPE, PARAM_RINGS, PARAM_LEVELS, PARAM_WRAP,
    PARAM_MASK, PARAM_TEXT, PARAM_INVERT,
    PARAM_STAIRS, PARAM_WEAVE, PARAM_CROSSINGS, PARAM_CORNER, PARAM_BIAS, PARAM_PICK, PARAM_ROOM_SIZE,
    PARAM_ROOM_RATE, PARAM_CORRIDOR, PARAM_DIFFICULTY, PARAM_TRACE,
    PARAM_ENDS, PARAM_START, PARAM_FINISH,
    PARAM_DIRECTED, PARAM_ROOT, PARAM_ALGO2, PARAM_BRAID, PARAM_CULL, PARAM_ONEWAY, PARAM_SOLVABLE,
    PARAM_KEYS, PARAM_TREASURES,
    PARAM_CX, PARAM_CY, PARAM_DOORS,
    PARAM_SOLVER, PARAM_HAND, PARAM_MAX_STEPS, PARAM_LOCKS,
    PARAM_FMT, PARAM_SHOW, PARAM_OPENINGS, PARAM_CELLS, PARAM_WALL_TILES, PARAM_PATH_TILES,
    PARAM_STYLE, PARAM_CELL, PARAM_WALL, PARAM_MARGIN, PARAM_INSET, PARAM_FG, PARAM_BG, PARAM_PATH_COLOR,
    PARAM_TITLE, PARAM_PAGE,
    PARAM_IN, PARAM_BODY_KIND, PARAM_ORIGIN,
    PARAM_BRAID_RATE, PARAM_CULL_RATE, PARAM_OP, PARAM_COUNT, PARAM_ANSWERS,
    PARAM_TOTAL
};
// clang-format on

/* Each says how a value is typed and, in brackets, how it is stored. */
enum param_type {
    TYPE_INTEGER,   /* (int32_t) */
    TYPE_CHANCE,    /* 0 to 1 (double) */
    TYPE_CHANCES,   /* 0.6,0.6 (struct list of double) */
    TYPE_BOOLEAN,   /* (bool) */
    TYPE_KEYWORD,   /* one of `keywords` (an enum: `least` plus its index) */
    TYPE_KEYWORDS,  /* some of `keywords` (unsigned: a bit for each) */
    TYPE_NAME,      /* an entry of a registry, or its alias (const char *: the entry's own name) */
    TYPE_TEXT,      /* at most `most` bytes of UTF-8 (const char *) */
    TYPE_COLOR,     /* a text that the painter reads (const char *) */
    TYPE_POSITION,  /* x,y or x,y,z (maze_position) */
    TYPE_POSITIONS, /* x,y;x,y (struct list of maze_position) */
};

/* A list that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct list {
    const void *items;
    size_t count;
};

/* Where in the pipeline a parameter acts. */
enum stage {
    STAGE_MAKE,   /* so a posted maze cannot take it */
    STAGE_CHANGE, /* these first two are what a `url` repeats */
    STAGE_READ,   /* so it needs a body */
    STAGE_REPLY,
};

struct registry {
    const char *(*name_at)(size_t index); /* NULL past the last */
    /* The own name of the entry that `typed` means; NULL, with the failure recorded, if there is none. */
    const char *(*resolve)(maze_context *context, const char *param, const char *typed);
};

extern const struct registry algorithm_registry, shape_registry, solver_registry, format_registry,
    reader_registry, outline_registry;
extern const char *const show_names[]; /* in the order of the MAZE_SHOW_ bits; ends with NULL */

struct param {
    const char *name, *alias;
    enum param_type type;
    bool is_size;  /* the operator's limits stop it well before `most` */
    size_t offset; /* in struct arguments */
    unsigned routes;
    enum stage stage;
    int32_t least, most;
    const char *const *keywords;     /* ends with NULL */
    const struct registry *registry; /* on a text, either of these two holds values to offer */
    const char *usual; /* the default as it would be typed; NULL where there is none, or it depends */
    const char *group, *summary;
};

extern const struct param params[PARAM_TOTAL];

/* By name or alias, among those that one of `routes` takes. NULL if there is none. */
const struct param *param_find(const char *name, unsigned routes);
/* Fails, saying which routes do take the name, or which name was probably meant. Returns false. */
bool param_refuse(maze_context *context, const char *name, unsigned route);
/* A keyword_source whose set is a parameter: its choice number `index`, and NULL past the last. */
const char *param_choice(const void *set, size_t index);

#endif
