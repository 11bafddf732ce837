/* What a request's Accept, Accept-Encoding and If-None-Match ask for (RFC 9110). Each may be NULL. */
#ifndef API_NEGOTIATE_H
#define API_NEGOTIATE_H

#include "base/common.h"

enum { FULL_WEIGHT = 1000 };

/* In thousandths: the weight of the most specific range that covers the type, whose parameters
 * are ignored. */
unsigned accept_weight(const char *accept, const char *media_type);
bool accepts_gzip(const char *accept_encoding);
/* `etag` has its quotes. A weak tag matches too. */
bool etag_is_listed(const char *if_none_match, const char *etag);

#endif
