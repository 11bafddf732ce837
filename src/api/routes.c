#include "api/call.h"

static bool is_json(const struct format *format) {
    return strcmp(format->media_type, "application/json") == 0;
}

static bool is_plain_json(const struct format *format) {
    return format == &format_json;
}

static bool is_pdf(const struct format *format) {
    return format == &format_pdf;
}

static bool is_by_rows(const struct format *format) {
    return format == &format_json || format == &format_ascii;
}

enum {
    MAKES = FOR_MAKING | FOR_CHANGING,
    WRITES = FOR_PLAYING | FOR_WRITING,
    SOLVES = FOR_SOLVING | WRITES,
    MAKES_OR_READS = MAKES | FOR_READING,
};

#define GET "GET, HEAD, OPTIONS"
#define GET_OR_POST "GET, HEAD, POST, OPTIONS"
#define POST "POST, OPTIONS"
#define PIPELINE .plan = pipeline_plan, .run = pipeline_run

const struct route routes[ROUTE_COUNT] = {
    [ROUTE_MAZE] = {"/maze", GET_OR_POST, MAKES | FOR_RECIPE_FILES | SOLVES, &format_json, PIPELINE},
    [ROUTE_SOLVE] = {"/solve", GET_OR_POST, MAKES_OR_READS | SOLVES, &format_json, PIPELINE},
    [ROUTE_BRAID] = {"/braid", GET_OR_POST, MAKES_OR_READS | SOLVES, &format_json, PIPELINE,
                     .rate = &option_table[OPTION_braid]},
    [ROUTE_CULL] = {"/cull", GET_OR_POST, MAKES_OR_READS | SOLVES, &format_json, PIPELINE,
                    .rate = &option_table[OPTION_cull]},
    [ROUTE_RENDER] = {"/render", GET_OR_POST, MAKES_OR_READS | SOLVES, &format_png, PIPELINE},
    [ROUTE_ANALYZE] = {"/analyze", GET_OR_POST, MAKES_OR_READS | WRITES, &format_json, PIPELINE},
    [ROUTE_VERIFY] = {"/verify", GET_OR_POST, MAKES_OR_READS | FOR_PLAYING | FOR_VERIFYING, &format_json,
                      PIPELINE, is_plain_json, "json"},
    [ROUTE_COMBINE] = {"/combine", POST, FOR_READING | FOR_COMBINING | FOR_CHANGING | SOLVES, &format_json,
                       PIPELINE},
    [ROUTE_CHUNK] = {"/chunk", GET, FOR_CHUNKS | SOLVES, &format_json, PIPELINE},
    [ROUTE_STREAM] = {"/stream", GET, FOR_ROWS, &format_json, stream_plan, stream_run,
                      .can_write = is_by_rows, "json or ascii"},
    [ROUTE_BATCH] = {"/batch", GET, MAKES | FOR_SERIES | SOLVES, &format_json, series_plan, batch_run,
                     .can_write = is_json, "a JSON format; /book draws many mazes"},
    [ROUTE_BOOK] = {"/book", GET_OR_POST, MAKES | FOR_SERIES | FOR_BOOKS | WRITES, &format_pdf, book_plan,
                    book_run, .can_write = is_pdf,
                    "pdf, or with preview a PNG; /batch gives many mazes as JSON"},
    [ROUTE_RACE] = {"/race", POST, .tasks = MAKES | FOR_PLAYING},
};

struct option route_rate(const struct route *route) {
    struct option rate = *route->rate;
    rate.name = "rate";
    rate.group = "route";
    return rate;
}
