/* Requests through api_answer, with no server. */
#ifndef SUPPORT_ASK_H
#define SUPPORT_ASK_H

#include "api/api.h"
#include "support/suite.h"

#include <jansson.h>

/* A NULL method becomes POST if there is a body and else GET, and a body_size of 0 the string's length. */
struct api_request completed(struct api_request request);
/* The reply lives in the test's context, with a NUL after its body. */
const struct api_reply *ask(struct api_request request);
#define ASK(...) ask((struct api_request){.target = __VA_ARGS__})

/* NULL if the reply has no such header. */
const char *header_of(const struct api_reply *reply, const char *name);
/* Fails the test unless the status is 200. */
const char *body_of(const struct api_reply *reply);
void assert_same_body(const struct api_reply *got, const struct api_reply *wanted);
/* A top-level member of the body as compact JSON, or "absent". */
const char *member_of(const struct api_reply *reply, const char *name);
/* Fails the test unless it is this problem. `param` is NULL for none; the detail must hold `mention`. */
void assert_problem(const struct api_reply *reply, unsigned status, const char *param, const char *mention);

#endif
