#include "base/percent.h"

#include <string.h>

static int hex_value(char digit) {
    if (digit >= '0' && digit <= '9') return digit - '0';
    int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

size_t percent_decode(char *text, size_t size, bool plus_is_space) {
    size_t used = 0;
    for (size_t at = 0; at < size; at++) {
        char letter = text[at];
        if (letter == '%' && size - at > 2 && hex_value(text[at + 1]) >= 0 && hex_value(text[at + 2]) >= 0) {
            letter = (char)(16 * hex_value(text[at + 1]) + hex_value(text[at + 2]));
            at += 2;
        } else if (letter == '+' && plus_is_space) {
            letter = ' ';
        }
        text[used++] = letter;
    }
    text[used] = '\0';
    return used;
}

static bool is_unreserved(char letter) {
    int lower = letter | 0x20;
    return (letter >= '0' && letter <= '9') || (lower >= 'a' && lower <= 'z') || strchr("-._~", letter);
}

char *percent_encode(char *out, const char *text, const char *kept) {
    static const char hex[] = "0123456789ABCDEF";
    for (; *text; text++) {
        if (is_unreserved(*text) || strchr(kept, *text)) {
            *out++ = *text;
            continue;
        }
        *out++ = '%';
        *out++ = hex[(uint8_t)*text >> 4];
        *out++ = hex[*text & 15];
    }
    return out;
}
