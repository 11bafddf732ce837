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

/* The core searches only short texts, so these go a byte at a time. */
void *memchr(const void *memory, int byte, size_t size) {
    for (const unsigned char *at = memory; size--; at++)
        if (*at == (unsigned char)byte) return (void *)at;
    return NULL;
}

char *strchr(const char *text, int byte) {
    for (; *text != (char)byte; text++)
        if (!*text) return NULL;
    return (char *)text;
}

size_t strspn(const char *text, const char *wanted) {
    size_t size = 0;
    while (text[size] && strchr(wanted, text[size])) size++;
    return size;
}

size_t strcspn(const char *text, const char *stops) {
    size_t size = 0;
    while (!strchr(stops, text[size])) size++;
    return size;
}

char *strstr(const char *text, const char *part) {
    for (size_t size = strlen(part); strncmp(text, part, size) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}

static void swap_bytes(char *a, char *b, size_t size) {
    while (size--) {
        char kept = a[size];
        a[size] = b[size];
        b[size] = kept;
    }
}

/* Shellsort. No maze depends on the order of ties. */
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    char *bytes = items;
    for (size_t gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        size_t step = gap * size;
        for (size_t next = step; next < count * size; next += size)
            for (size_t at = next; at >= step && compare(bytes + at - step, bytes + at) > 0; at -= step)
                swap_bytes(bytes + at - step, bytes + at, size);
    }
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
