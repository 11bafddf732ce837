/* A request's line and headers. */
#ifndef SERVER_HEAD_H
#define SERVER_HEAD_H

#include "server/settings.h"

/* The texts are the daemon's, and last as long as the request. */
struct head {
    const char *request_id, *upgrade, *expect; /* NULL if not sent */
    bool chunked;
    uint64_t content_length;
};

/* Fills in the head, and the request's headers. False, with the refusal in `reply`, for what the daemon lets
 * through although a proxy in front might have read it differently. */
bool head_read(struct MHD_Connection *http, const char *version, struct head *head,
               struct api_request *request, struct api_reply *reply);
/* False, with the refusal in `reply`, if the daemon would have no room to take the target apart. */
bool head_target_fits(const char *target, const struct settings *settings, struct api_reply *reply);
/* The path and query of a target that may be a whole URL. */
const char *head_origin_form(const char *target);
bool head_path_is(const char *target, const char *path);
void head_refuse_body_size(struct api_reply *reply, size_t limit);

#endif
