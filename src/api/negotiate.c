#include "api/negotiate.h"

#include <string.h>
#include <strings.h>

/* One element of a header's list: `name;a=b;q=0.5`. */
struct element {
    const char *name;
    size_t size;
    unsigned weight;
};

/* Java sends "q=.2", so the first digit may be missing. */
static unsigned parse_weight(const char *text) {
    if (*text == '0')
        text++;
    else if (*text != '.')
        return FULL_WEIGHT;
    if (*text++ != '.') return 0;
    unsigned weight = 0;
    for (unsigned place = FULL_WEIGHT / 10; place && *text >= '0' && *text <= '9'; place /= 10)
        weight += place * (unsigned)(*text++ - '0');
    return weight;
}

static bool next_element(const char **cursor, struct element *element) {
    const char *at = *cursor + strspn(*cursor, ", \t");
    if (!*at) return false;
    *element = (struct element){at, strcspn(at, ",; \t"), FULL_WEIGHT};
    for (at += strcspn(at, ",;"); *at == ';'; at += strcspn(at, ",;")) {
        at += strspn(at, "; \t");
        if ((*at | 0x20) == 'q' && at[1] == '=') element->weight = parse_weight(at + 2);
    }
    *cursor = at;
    return true;
}

static bool is_named(const struct element *element, const char *name, size_t size) {
    return element->size == size && strncasecmp(element->name, name, size) == 0;
}

/* 3 for the type itself, 2 for its family, 1 for anything, and 0 if the range does not cover it. */
static int closeness(const struct element *range, const char *media_type) {
    size_t family = strcspn(media_type, "/") + 1;
    if (is_named(range, media_type, strcspn(media_type, ";"))) return 3;
    if (range->size == family + 1 && range->name[family] == '*' &&
        strncasecmp(range->name, media_type, family) == 0)
        return 2;
    return is_named(range, "*/*", 3);
}

unsigned accept_weight(const char *accept, const char *media_type) {
    if (!accept) return FULL_WEIGHT;
    unsigned weight = 0;
    int closest = 0;
    for (struct element range; next_element(&accept, &range);) {
        int close = closeness(&range, media_type);
        if (close <= closest) continue;
        closest = close;
        weight = range.weight;
    }
    return weight;
}

bool accepts_gzip(const char *accept_encoding) {
    bool by_wildcard = false;
    for (struct element coding; accept_encoding && next_element(&accept_encoding, &coding);) {
        if (is_named(&coding, "gzip", 4) || is_named(&coding, "x-gzip", 6)) return coding.weight > 0;
        if (is_named(&coding, "*", 1)) by_wildcard = coding.weight > 0;
    }
    return by_wildcard;
}

bool etag_is_listed(const char *if_none_match, const char *etag) {
    /* No tag holds a quote or is only a comma, so a match is always a whole tag. */
    return if_none_match && (strcmp(if_none_match, "*") == 0 || strstr(if_none_match, etag));
}
