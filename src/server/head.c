#include "server/head.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The daemon has one block of memory for a connection, and hangs up with no reply if that runs out. It holds
 * the request's head, a second copy of the cookies, a record for each parameter, header and cookie, and the
 * reply's head. */
enum { RECORD_SIZE = 64, LONGEST_REPLY_HEAD = 4 << 10, URL_BYTES_A_PARAMETER = 128 };

enum field {
    /* Lists, whose lines are joined. */
    ACCEPT,
    ACCEPT_ENCODING,
    CONTENT_ENCODING,
    IF_NONE_MATCH,
    UPGRADE,
    /* A second line of these is refused. */
    HOST,
    CONTENT_LENGTH,
    TRANSFER_ENCODING,
    /* The first line counts. */
    CONTENT_TYPE,
    REQUEST_ID,
    EXPECT,
    FIELD_COUNT
};

static_assert(UPGRADE + 1 == HEAD_LISTS, "the head has a place for each list");

static const char *const field_names[FIELD_COUNT] = {
    [HOST] = "Host",
    [CONTENT_LENGTH] = "Content-Length",
    [TRANSFER_ENCODING] = "Transfer-Encoding",
    [CONTENT_ENCODING] = "Content-Encoding",
    [CONTENT_TYPE] = "Content-Type",
    [ACCEPT] = "Accept",
    [ACCEPT_ENCODING] = "Accept-Encoding",
    [IF_NONE_MATCH] = "If-None-Match",
    [REQUEST_ID] = "X-Request-Id",
    [UPGRADE] = "Upgrade",
    [EXPECT] = "Expect",
};

struct fields {
    const char *values[FIELD_COUNT];
    char **joined;        /* the head's */
    const char *repeated; /* the name of a field that must not be */
    bool has_spaced_name, out_of_memory;
};

static void join_line(struct fields *fields, size_t list, const char *line) {
    char *longer;
    if (asprintf(&longer, "%s, %s", fields->values[list], line) < 0) {
        fields->out_of_memory = true;
        return;
    }
    free(fields->joined[list]);
    fields->values[list] = fields->joined[list] = longer;
}

static enum MHD_Result note_field(void *user, enum MHD_ValueKind kind, const char *name, const char *value) {
    (void)kind;
    struct fields *fields = user;
    fields->has_spaced_name |= strpbrk(name, " \t") != NULL;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (strcasecmp(name, field_names[i]) != 0) continue;
        if (!fields->values[i])
            fields->values[i] = value;
        else if (i < HEAD_LISTS)
            join_line(fields, i, value);
        else if (i <= TRANSFER_ENCODING)
            fields->repeated = field_names[i];
        break;
    }
    return MHD_YES;
}

static bool has_space_or_control(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text <= ' ' || *text == 0x7F) return true;
    return false;
}

static bool is_sound(const struct fields *fields, const char *version, const char *target,
                     struct api_reply *reply) {
    const char *framing = fields->values[TRANSFER_ENCODING];
    if (fields->out_of_memory)
        api_reply_problem(reply, 503, "The machine is out of memory.");
    else if (has_space_or_control(target))
        api_reply_problem(reply, 400, "The URL holds a space or a control character. Write a space as %%20.");
    else if (fields->has_spaced_name)
        api_reply_problem(reply, 400, "A header's name holds a space.");
    else if (fields->repeated)
        api_reply_problem(reply, 400, "The %s header is given twice.", fields->repeated);
    else if (!fields->values[HOST] && strcmp(version, MHD_HTTP_VERSION_1_0) != 0)
        api_reply_problem(reply, 400, "An HTTP/1.1 request needs a Host header.");
    else if (framing && fields->values[CONTENT_LENGTH])
        api_reply_problem(reply, 400, "Send Content-Length or Transfer-Encoding, not both.");
    else if (framing && strcasecmp(framing, "chunked") != 0)
        api_reply_problem(reply, 400, "Transfer-Encoding can only be chunked, not \"%.40s\".", framing);
    else
        return true;
    return false;
}

bool head_read(struct MHD_Connection *http, const char *version, struct head *head,
               struct api_request *request, struct api_reply *reply) {
    struct fields fields = {.joined = head->joined};
    MHD_get_connection_values(http, MHD_HEADER_KIND, note_field, &fields);
    const char *const *values = fields.values;
    head->request_id = values[REQUEST_ID];
    head->upgrade = values[UPGRADE];
    head->expect = values[EXPECT];
    head->content_encoding = values[CONTENT_ENCODING];
    head->chunked = values[TRANSFER_ENCODING];
    head->may_upgrade = strcmp(request->method, "GET") == 0 && strcmp(version, MHD_HTTP_VERSION_1_0) != 0;
    /* The daemon has refused any length that is not a number. */
    head->content_length = values[CONTENT_LENGTH] ? strtoull(values[CONTENT_LENGTH], NULL, 10) : 0;
    request->accept = values[ACCEPT];
    request->accept_encoding = values[ACCEPT_ENCODING];
    request->content_type = values[CONTENT_TYPE];
    request->if_none_match = values[IF_NONE_MATCH];
    return is_sound(&fields, version, request->target, reply);
}

void head_release(struct head *head) {
    for (size_t i = 0; i < HEAD_LISTS; i++) free(head->joined[i]);
}

bool head_allows_body(const struct head *head, size_t limit, struct api_reply *reply) {
    const char *coding = head->content_encoding;
    if (coding && *coding && strcasecmp(coding, "identity") != 0) {
        api_reply_problem(reply, 415, "Send the body as it is, not with Content-Encoding \"%.40s\".", coding);
        api_reply_header(reply, "Accept-Encoding", "identity");
        return false;
    }
    if (head->content_length <= limit) return true;
    head_refuse_body_size(reply, limit);
    return false;
}

size_t head_memory(const struct settings *settings) {
    size_t url = settings->max_url, headers = url, cookies = headers;
    return url + headers + cookies + url / URL_BYTES_A_PARAMETER * RECORD_SIZE + LONGEST_REPLY_HEAD;
}

bool head_fits(struct MHD_Connection *http, const struct settings *settings, struct api_reply *reply) {
    const char *cookies = MHD_lookup_connection_value(http, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE);
    int records = MHD_get_connection_values(http, MHD_GET_ARGUMENT_KIND | MHD_HEADER_KIND | MHD_COOKIE_KIND,
                                            NULL, NULL);
    size_t used = MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size +
                  (cookies ? strlen(cookies) : 0) + (size_t)records * RECORD_SIZE;
    if (used + LONGEST_REPLY_HEAD <= head_memory(settings)) return true;
    api_reply_problem(reply, 431, "The headers and cookies are too many, or over %" PRIu64 " bytes together.",
                      settings->max_url);
    return false;
}

bool head_target_fits(const char *target, const struct settings *settings, struct api_reply *reply) {
    uint64_t most = settings->max_url / URL_BYTES_A_PARAMETER, parameters = 1;
    for (const char *at = target; (at = strchr(at, '&')); at++) parameters++;
    if (strlen(target) > settings->max_url)
        api_reply_problem(reply, 414,
                          "The URL is over %" PRIu64 " bytes. Send the parameters in a POST body.",
                          settings->max_url);
    else if (parameters > most)
        api_reply_problem(reply, 414, "The URL has over %" PRIu64 " parameters.", most);
    else
        return true;
    return false;
}

const char *head_origin_form(const char *target) {
    if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0) return target;
    const char *host = strchr(target, '/') + 2, *path = host + strcspn(host, "/?");
    return *path == '/' ? path : "/";
}

bool head_path_is(const char *target, const char *path) {
    size_t size = strlen(path);
    return strncmp(target, path, size) == 0 && (!target[size] || target[size] == '?');
}

void head_refuse_body_size(struct api_reply *reply, size_t limit) {
    api_reply_problem(reply, 413, "The body is over the limit of %zu bytes.", limit);
}
