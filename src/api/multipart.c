#include "api/multipart.h"

#include <string.h>
#include <strings.h>

enum { MOST_PARTS = 200, LONGEST_HEAD = 4096 };

static bool starts_with(const char *at, const char *end, const char *prefix) {
    return (size_t)(end - at) >= strlen(prefix) && strncasecmp(at, prefix, strlen(prefix)) == 0;
}

/* Finds `; key=value` or `; key="value"` in a header, which ends at a line end or a NUL. */
static bool find_attribute(const char *at, const char *key, const char **value, size_t *size) {
    for (at += strcspn(at, ";\r\n"); *at == ';'; at += strcspn(at, ";\r\n")) {
        const char *name = at + strspn(at, "; \t");
        at = name + strcspn(name, "=;\r\n");
        if (*at != '=') continue;
        bool is_wanted = (size_t)(at - name) == strlen(key) && starts_with(name, at, key);
        bool is_quoted = at[1] == '"';
        *value = at + 1 + is_quoted;
        *size = strcspn(*value, is_quoted ? "\"\r\n" : "; \t\r\n");
        if (is_wanted) return true;
        at = *value + *size;
    }
    return false;
}

bool multipart_begin(struct multipart *form, maze_context *context, const char *content_type,
                     const char *body, size_t size) {
    const char *boundary;
    size_t length;
    if (!content_type || !size ||
        !starts_with(content_type, strchr(content_type, '\0'), "multipart/form-data") ||
        !find_attribute(content_type, "boundary", &boundary, &length) || !length ||
        length > MULTIPART_LONGEST_BOUNDARY)
        return false;
    *form = (struct multipart){
        .context = context, .delimiter = "\r\n--", .delimiter_size = 4 + length, .end = body + size};
    memcpy(form->delimiter + 4, boundary, length);
    /* The first delimiter needs no line end before it. */
    const char *first = memmem(body, size, form->delimiter + 2, length + 2);
    if (first) form->at = first + length + 2;
    return first;
}

static void read_head(const char *bytes, size_t size, struct part *part) {
    char head[LONGEST_HEAD + 1];
    memcpy(head, bytes, size);
    head[size] = '\0';
    const char *header = strcasestr(head, "\nContent-Disposition:"), *value;
    size_t length;
    if (!header) return;
    part->is_file = find_attribute(header + 1, "filename", &value, &length) ||
                    find_attribute(header + 1, "filename*", &value, &length);
    if (find_attribute(header + 1, "name", &value, &length))
        memcpy(part->name, value, MIN(length, MULTIPART_LONGEST_NAME));
}

bool multipart_next(struct multipart *form, struct part *part) {
    if (starts_with(form->at, form->end, "--")) return false;
    if (++form->parts > MOST_PARTS)
        return context_fail(form->context, MAZE_INPUT_TOO_LARGE, NULL, "The form has more than %d fields.",
                            MOST_PARTS);
    const char *gap = memmem(form->at, MIN((size_t)(form->end - form->at), LONGEST_HEAD), "\r\n\r\n", 4);
    /* An empty part may share the head's last line end with the delimiter. */
    const char *next =
        gap ? memmem(gap + 2, (size_t)(form->end - gap - 2), form->delimiter, form->delimiter_size) : NULL;
    if (!next)
        return context_fail(
            form->context, MAZE_BAD_INPUT, NULL,
            "The form upload is cut short or malformed in part %zu. Each part needs headers, a "
            "blank line and a boundary after it, with CRLF line ends.",
            form->parts);
    const char *bytes = MIN(gap + 4, next);
    *part = (struct part){.bytes = bytes, .size = (size_t)(next - bytes)};
    read_head(form->at, (size_t)(gap - form->at), part);
    form->at = next + form->delimiter_size;
    return true;
}
