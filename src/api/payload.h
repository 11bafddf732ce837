/* A reply's body as it is written. With gzip it is compressed on the way, so it is never held twice. */
#ifndef API_PAYLOAD_H
#define API_PAYLOAD_H

#include "api/api.h"
#include "base/sink.h"

#include <zlib.h>

/* It points into itself, so it must not be moved. */
struct payload {
    struct sink sink; /* write here */
    struct sink packed;
    z_stream deflater;
    bool is_deflating;
};

void payload_begin(struct payload *payload, maze_context *context, bool may_gzip);
/* Makes it the reply's body, and adds the Content-Encoding if it has one. */
bool payload_finish(struct payload *payload, struct api_reply *reply);

#endif
