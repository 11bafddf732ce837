/* What is the same for every caller: the pages and their files, the spec, the catalog and the tileset. */
#ifndef API_RESOURCE_H
#define API_RESOURCE_H

#include "api/api.h"
#include "base/sink.h"

/* A file that the build has put into the program. */
struct asset {
    const char *path; /* "/openapi.json", or "/static/" and more */
    uint32_t checksum;
    const unsigned char *bytes;
    size_t size;
    const unsigned char *gzipped; /* NULL where that would gain little */
    size_t gzipped_size;
};

/* The build writes these. The list ends with a NULL path, and the id is a hash of the source. */
extern const struct asset assets[];
extern const uint64_t build_id;

/* The resources that have a route of their own. NULL past the last. */
const char *resource_path(size_t index);
/* False if there is nothing at the path. A failure is left in the context. */
bool resource_answer(maze_context *context, const struct api_settings *settings,
                     const struct api_request *request, const char *path, struct api_reply *reply);

bool catalog_write(struct sink *sink, const struct api_settings *settings);

#endif
