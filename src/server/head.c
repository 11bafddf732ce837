#include "server/head.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The daemon keeps a record for each parameter in the connection's memory, and hangs up if they do not fit.
 */
enum { URL_BYTES_A_PARAMETER = 128 };

enum field {
    HOST,
    CONTENT_LENGTH,
    TRANSFER_ENCODING,
    CONTENT_ENCODING,
    CONTENT_TYPE,
    ACCEPT,
    ACCEPT_ENCODING,
    IF_NONE_MATCH,
    REQUEST_ID,
    UPGRADE,
    EXPECT,
    FIELD_COUNT
};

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
    const char *repeated; /* the name of a field that must not be */
    bool has_spaced_name;
};

static enum MHD_Result note_field(void *user, enum MHD_ValueKind kind, const char *name, const char *value) {
    (void)kind;
    struct fields *fields = user;
    fields->has_spaced_name |= strpbrk(name, " \t") != NULL;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (strcasecmp(name, field_names[i]) != 0) continue;
        if (!fields->values[i])
            fields->values[i] = value;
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
    const char *framing = fields->values[TRANSFER_ENCODING], *packing = fields->values[CONTENT_ENCODING];
    if (has_space_or_control(target))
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
    else if (packing && *packing && strcasecmp(packing, "identity") != 0)
        api_reply_problem(reply, 400, "Send the body as it is, not with Content-Encoding \"%.40s\".",
                          packing);
    else
        return true;
    return false;
}

bool head_read(struct MHD_Connection *http, const char *version, struct head *head,
               struct api_request *request, struct api_reply *reply) {
    struct fields fields = {0};
    MHD_get_connection_values(http, MHD_HEADER_KIND, note_field, &fields);
    const char *const *values = fields.values;
    /* The daemon has refused any length that is not a number. */
    *head = (struct head){
        .request_id = values[REQUEST_ID],
        .upgrade = values[UPGRADE],
        .expect = values[EXPECT],
        .chunked = values[TRANSFER_ENCODING],
        .content_length = values[CONTENT_LENGTH] ? strtoull(values[CONTENT_LENGTH], NULL, 10) : 0,
    };
    request->accept = values[ACCEPT];
    request->accept_encoding = values[ACCEPT_ENCODING];
    request->content_type = values[CONTENT_TYPE];
    request->if_none_match = values[IF_NONE_MATCH];
    return is_sound(&fields, version, request->target, reply);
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
