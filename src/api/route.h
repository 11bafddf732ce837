/* The routes that take parameters. */
#ifndef API_ROUTE_H
#define API_ROUTE_H

#include "option/option.h"

struct api_call;

enum route_id {
    ROUTE_MAZE,
    ROUTE_SOLVE,
    ROUTE_BRAID,
    ROUTE_CULL,
    ROUTE_RENDER,
    ROUTE_ANALYZE,
    ROUTE_VERIFY,
    ROUTE_COMBINE,
    ROUTE_CHUNK,
    ROUTE_STREAM,
    ROUTE_BATCH,
    ROUTE_BOOK,
    ROUTE_RACE,
    ROUTE_COUNT
};

struct route {
    const char *path, *methods;
    unsigned tasks;              /* whose options it takes */
    const struct format *format; /* the default */
    /* NULL for the arena's, which the server answers. */
    bool (*plan)(struct api_call *call);
    bool (*run)(struct api_call *call);
    /* NULL: any format will do. Else `formats` says in words which will. */
    bool (*can_write)(const struct format *format);
    const char *formats;
    const struct option *rate; /* also called `rate` here, and 1 unless given; or NULL */
};

extern const struct route routes[ROUTE_COUNT];

#define FOR_EACH_ROUTE(row) for (const struct route *(row) = routes; (row) < routes + ROUTE_COUNT; (row)++)

/* The row of a route's `rate`, under that name. */
struct option route_rate(const struct route *route);

#endif
