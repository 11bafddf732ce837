#include "support/ask.h"

#include <stdlib.h>
#include <string.h>

struct api_request completed(struct api_request request) {
    if (!request.method) request.method = request.body ? "POST" : "GET";
    if (request.body && !request.body_size) request.body_size = strlen(request.body);
    return request;
}

const struct api_reply *ask(struct api_request request) {
    request = completed(request);
    struct api_settings settings = api_default_settings();
    struct api_reply *reply = context_alloc(context, 1, sizeof *reply);
    ck_assert_ptr_nonnull(reply);
    api_answer(context, &settings, &request, reply);
    maze_context_clear_error(context);
    reply->body = context_copy_text(context, reply->body, reply->body_size);
    return reply;
}

const char *header_of(const struct api_reply *reply, const char *name) {
    for (size_t i = 0; i < reply->header_count; i++)
        if (strcmp(reply->headers[i].name, name) == 0) return reply->headers[i].value;
    return NULL;
}

const char *body_of(const struct api_reply *reply) {
    ck_assert_msg(reply->status == 200, "wanted 200, got %u: %.600s", reply->status, reply->body);
    return reply->body;
}

void assert_same_body(const struct api_reply *got, const struct api_reply *wanted) {
    const char *got_body = body_of(got), *wanted_body = body_of(wanted);
    ck_assert_msg(got->body_size == wanted->body_size && memcmp(got_body, wanted_body, got->body_size) == 0,
                  "got %.*s, wanted %.300s", (int)MIN(got->body_size, 300), got_body, wanted_body);
}

static json_t *parse(const struct api_reply *reply) {
    json_t *document = json_loadb(reply->body, reply->body_size, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_msg(document, "not JSON: %.200s", reply->body);
    return document;
}

const char *member_of(const struct api_reply *reply, const char *name) {
    body_of(reply);
    json_t *document = parse(reply);
    char *text = json_dumps(json_object_get(document, name), JSON_COMPACT | JSON_ENCODE_ANY);
    const char *kept = text ? context_copy_text(context, text, strlen(text)) : "absent";
    free(text);
    json_decref(document);
    return kept;
}

void assert_problem(const struct api_reply *reply, unsigned status, const char *param, const char *mention) {
    ck_assert_msg(reply->status == status, "wanted %u, got %u: %.600s", status, reply->status, reply->body);
    ck_assert_str_eq(header_of(reply, "Content-Type"), "application/problem+json");
    json_t *problem = parse(reply);
    ck_assert_int_eq(json_integer_value(json_object_get(problem, "status")), status);
    ck_assert_pstr_eq(json_string_value(json_object_get(problem, "param")), param);
    ck_assert_msg(strstr(json_string_value(json_object_get(problem, "detail")), mention), "no \"%s\" in %s",
                  mention, reply->body);
    json_decref(problem);
}
