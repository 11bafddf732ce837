#include "option/scan.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

static const char blanks[] = " \t\r\n";

static bool is_blank(char letter) {
    return letter && letter <= ' ' && strchr(blanks, letter);
}

char *trim_blanks(char *text) {
    while (is_blank(*text)) text++;
    for (char *end = text + strlen(text); end > text && is_blank(end[-1]);) *--end = '\0';
    return text;
}

void split_range(char *text, char **first, char **last) {
    char *dots = strstr(text, "..");
    if (dots) *dots = '\0';
    *first = trim_blanks(text);
    *last = dots ? trim_blanks(dots + 2) : *first;
}

bool scan_integer(const char **cursor, int64_t *value) {
    const char *at = *cursor;
    bool negative = *at == '-';
    if (negative || *at == '+') at++;
    const char *digits = at;
    int64_t size = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        if (size <= UINT32_MAX) size = 10 * size + (*at - '0');
    *value = negative ? -size : size;
    *cursor = at;
    return at > digits;
}

/* A program that links the library may have chosen a locale whose decimal point is a comma. */
static locale_t enter_c_locale(void) {
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t before) {
    freelocale(uselocale(before));
}

bool scan_number(const char **cursor, double *value) {
    const char *begin = *cursor;
    char *end;
    locale_t before = enter_c_locale();
    double number = strtod(begin, &end);
    leave_c_locale(before);
    *value = number == 0 ? 0 : number;
    *cursor = end;
    return end > begin && end <= begin + strspn(begin, "0123456789.eE+-");
}

size_t scan_tuple(const char *text, int32_t *parts, size_t most) {
    const char *closing = *text == '[' ? "]" : *text == '(' ? ")" : "";
    size_t count = 0;
    for (text += strlen(closing); count < most; text++) {
        int64_t value;
        text += strspn(text, blanks);
        if (!scan_integer(&text, &value) || value < 0 || value > INT32_MAX) return 0;
        parts[count++] = (int32_t)value;
        text += strspn(text, blanks);
        if (*text != ',') return strcmp(text, closing) == 0 ? count : 0;
    }
    return 0;
}

void spell_number(struct sink *sink, double number) {
    char text[32];
    locale_t before = enter_c_locale();
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    leave_c_locale(before);
    sink_text(sink, text);
}
