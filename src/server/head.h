/* A request's line and headers. */
#ifndef SERVER_HEAD_H
#define SERVER_HEAD_H

#include "server/settings.h"

/* Headers that are lists, which a caller may spread over several lines. */
enum { HEAD_LISTS = 5 };

/* The texts last as long as the request. */
struct head {
    const char *request_id, *upgrade, *expect, *content_encoding; /* NULL if not sent */
    bool chunked;
    bool may_upgrade; /* the method and the version are those of a WebSocket handshake */
    uint64_t content_length;
    char *joined[HEAD_LISTS]; /* each list that came in several lines, as one */
};

/* The memory that the daemon needs for each connection, to hold a request's head and then its reply's. */
size_t head_memory(const struct settings *settings);
/* False, with the refusal in `reply`, if the daemon would have no room to take the target apart. */
bool head_target_fits(const char *target, const struct settings *settings, struct api_reply *reply);
/* The same, if the headers have left it no room for a reply. */
bool head_fits(struct MHD_Connection *http, const struct settings *settings, struct api_reply *reply);

/* Fills in the head, and the request's headers. False, with the refusal in `reply`, for what the daemon lets
 * through although a proxy in front might have read it differently. */
bool head_read(struct MHD_Connection *http, const char *version, struct head *head,
               struct api_request *request, struct api_reply *reply);
void head_release(struct head *head);
/* False, with the refusal in `reply`, if the head announces a body that is too large or is encoded. */
bool head_allows_body(const struct head *head, size_t limit, struct api_reply *reply);

/* The path and query of a target that may be a whole URL. */
const char *head_origin_form(const char *target);
bool head_path_is(const char *target, const char *path);
void head_refuse_body_size(struct api_reply *reply, size_t limit);

#endif
