/* Keywords as people type them: any letter case, with '_', ' ' and '-' alike. */
#ifndef BASE_KEYWORD_H
#define BASE_KEYWORD_H

#include "base/context.h"

/* A list of words, which ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

bool keyword_equals(const char *typed, const char *keyword);
/* `keywords` ends with NULL, and may itself be NULL. The index of the match, or -1. */
int keyword_index(const char *typed, const char *const *keywords);

/* Gives keyword number `index` of a set, and NULL past the last. */
typedef const char *keyword_source(const void *set, size_t index);
/* The source for a NULL-ended array. */
const char *keyword_from_array(const void *keywords, size_t index);

/* Names with commas between them, for a message. Starts as {0}; what does not fit is dropped. */
struct name_list {
    char text[sizeof((maze_error *)0)->detail];
};
void name_list_add(struct name_list *list, const char *name);

/* The keyword that `typed` is most likely a slip for, or NULL if none is near. */
const char *keyword_nearest(const char *typed, keyword_source *source, const void *set);
/* Fails on `param`, with the nearest keyword and the list of them all. Returns false. */
bool keyword_refuse(maze_context *context, const char *param, const char *typed, keyword_source *source,
                    const void *set);

#endif
