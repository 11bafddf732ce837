/* Strict UTF-8: no overlong forms, surrogates or code points past U+10FFFF. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/common.h"

/* Bytes in the character at `text`, or 0 if it is malformed or `size` cuts it short. */
size_t utf8_decode(const char *text, size_t size, uint32_t *code_point);
/* Returns the bytes written. */
size_t utf8_encode(uint32_t code_point, char out[4]);
bool utf8_is_valid(const char *text, size_t size);
/* Overwrites malformed bytes and control characters with '?'. */
void utf8_make_safe(char *text);

#endif
