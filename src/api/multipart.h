/* Form uploads: multipart/form-data (RFC 7578). The parts are views into the body. */
#ifndef API_MULTIPART_H
#define API_MULTIPART_H

#include "base/context.h"

enum { MULTIPART_LONGEST_BOUNDARY = 70, MULTIPART_LONGEST_NAME = 63 };

struct multipart {
    maze_context *context;
    char delimiter[MULTIPART_LONGEST_BOUNDARY + 4]; /* a line end, two hyphens and the boundary */
    size_t delimiter_size, parts;
    const char *at, *end; /* `at` is just past a delimiter */
};

struct part {
    char name[MULTIPART_LONGEST_NAME + 1];
    bool is_file; /* it has a filename */
    const char *bytes;
    size_t size;
};

/* False unless the Content-Type, which may be NULL, names a boundary that the body has. */
bool multipart_begin(struct multipart *form, maze_context *context, const char *content_type,
                     const char *body, size_t size);
/* False after the last part, and on a failure. */
bool multipart_next(struct multipart *form, struct part *part);

#endif
