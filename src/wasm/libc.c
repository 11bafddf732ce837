/* Stand-ins for bulky parts of the C library. */
#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

/* Both are in maze.js. The first rounds as strtod does, and gives NaN if the text is no number. */
FROM_HOST("read_number") double read_number(const char *text, size_t size);
FROM_HOST("format_text") int format_text(char *text, size_t size, const char *format, va_list arguments);

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's own are reserved

/* Decimal numbers only, and only where no other digit, sign or point follows. */
double strtod(const char *text, char **end) {
    size_t size = strspn(text, "0123456789.eE+-");
    double number = read_number(text, size);
    bool is_number = size > 0 && !isnan(number);
    if (end) *end = (char *)text + (is_number ? size : 0);
    return is_number ? number : 0;
}

/* The locale is always "C". */
locale_t newlocale(int parts, const char *name, locale_t base) {
    (void)parts, (void)name;
    return base;
}

locale_t uselocale(locale_t locale) {
    return locale;
}

void freelocale(locale_t locale) {
    (void)locale;
}

int vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    return format_text(text, size, format, arguments);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
