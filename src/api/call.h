/* One request on its way through source → change → solve → write.
 *
 * A route first plans, which checks all that can be known beforehand and estimates the work, and
 * then runs. */
#ifndef API_CALL_H
#define API_CALL_H

#include "api/api.h"
#include "api/arguments.h"
#include "api/payload.h"
#include "recipe/recipe.h"
#include "write/format.h"

/* What Server-Timing reports. */
enum phase { PHASE_READ, PHASE_GEN, PHASE_SOLVE, PHASE_WRITE, PHASE_TOTAL };

enum { ETAG_SIZE = 24, TIMING_SIZE = 32 * PHASE_TOTAL };

struct api_call {
    maze_context *context;
    struct api_settings settings;
    struct api_request request;
    struct api_reply *reply;
    const struct route *route;
    struct arguments arguments;
    maze_options *options; /* the arguments' */

    maze_t *posted; /* from the body */

    /* From the plan. */
    bool is_planned;
    struct plan recipe; /* of making the maze, or of changing the posted one */
    const struct format *format;
    bool solves;
    struct cost cost; /* less the grid, which mazes of a series take turns to hold */
    maze_series *series;
    double series_cells;
    struct book_call *book;
    struct arguments *sections; /* of a posted book; NULL for none */
    size_t section_count;
    struct api_stream *stream;
    bool is_endless;

    bool may_gzip;
    char etag[ETAG_SIZE]; /* empty unless the reply can be cached */
    uint64_t phase_began_ns, phase_ns[PHASE_TOTAL];
    char timing[TIMING_SIZE];
};

static inline bool call_is(const struct api_call *call, enum route_id id) {
    return call->route == &routes[id];
}

/* As JSON, /solve, /analyze and /verify give their findings. In any other format they mark them on
 * the maze. */
static inline bool writes_findings(const struct api_call *call) {
    return (call_is(call, ROUTE_SOLVE) || call_is(call, ROUTE_ANALYZE) || call_is(call, ROUTE_VERIFY)) &&
           call->format == &format_json;
}

/* Puts the time since the last phase ended down to this one. */
static inline void call_end_phase(struct api_call *call, enum phase phase) {
    uint64_t now = clock_ns();
    call->phase_ns[phase] += MAX(now - call->phase_began_ns, 1);
    call->phase_began_ns = now;
}

/* body.c: reads the request's body into `posted` or the arguments. */
bool body_take(struct api_call *call);

/* plan.c: checks the recipe, or the changes to the posted maze. */
bool plan_recipe(struct api_call *call);
/* Checks that maze against the solver and the format. */
bool plan_maze(struct api_call *call);
/* Refuses the call if its cost is certain to be over a limit. */
bool plan_check_cost(const struct api_call *call);

/* pipeline.c */
bool pipeline_plan(struct api_call *call);
bool pipeline_run(struct api_call *call);
/* Solves the maze if the plan says so, and writes it. */
bool pipeline_write(struct api_call *call, const maze_options *options, maze_t *maze, struct sink *sink);

/* series.c */
bool series_plan(struct api_call *call);
bool batch_run(struct api_call *call);
bool series_finish(struct api_call *call, struct payload *payload);

/* book.c */
bool book_plan(struct api_call *call);
bool book_run(struct api_call *call);

/* sections.c: reads the sections that the arguments have set aside, if there are any. */
bool sections_take(struct api_call *call);

/* stream.c */
bool stream_plan(struct api_call *call);
bool stream_run(struct api_call *call);

/* headers.c: `hash` stands for all that decides the bytes, besides the build and the encoding. */
void headers_make_etag(char etag[ETAG_SIZE], uint64_t hash, bool gzip);
/* Starts the reply, with what a 200 and a 304 both carry. */
bool headers_start(struct api_call *call, unsigned status, const char *media_type);
bool headers_add_warnings(struct api_call *call, const maze_t *maze);
void headers_add_timing(struct api_call *call);

#endif
