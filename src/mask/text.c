/* Masks as pictures, and reading one from text. */
#include "base/utf8.h"
#include "mask/mask.h"

#include <string.h>

maze_mask *mask_new(maze_context *context, uint32_t width, uint32_t height) {
    uint32_t limit = MIN(context->options.max_cells, MAZE_MOST_CELLS);
    if ((uint64_t)width * height > limit) {
        context_fail(context, MAZE_OVER_LIMIT, "mask", "The mask is %u by %u, and the limit is %u cells.",
                     width, height, limit);
        return NULL;
    }
    maze_mask *mask = context_alloc(context, 1, sizeof *mask);
    uint8_t *cells = context_zalloc(context, width, height);
    if (!mask || !cells) return NULL;
    *mask = (maze_mask){width, height, cells};
    return mask;
}

void maze_mask_free(maze_context *context, const maze_mask *mask) {
    if (mask) context_release(context, mask->cells);
    context_release(context, mask);
}

struct reading {
    maze_context *context;
    const char *text;
    size_t size;
    char separator;
    bool has_dots, has_letters;
    size_t width, height; /* up to the last dot or mark, so that trailing space counts for nothing */
};

static bool is_mark(uint32_t letter) {
    return letter == 'x' || letter == 'X' || letter == '#' || letter == U'█';
}

static bool refuse_letter(const struct reading *reading, size_t x, size_t y, const char *letter,
                          size_t length) {
    static const char rule[] =
        "In a mask . is a cell and x, X or # is a hole; with no . the marks are the "
        "cells and the spaces are the holes. Beside . a small letter is a room, and + its way in.";
    if (reading->separator == '\n')
        return context_fail_at(reading->context, y + 1, x + 1, "\"%.*s\" has no meaning here. %s",
                               (int)length, letter, rule);
    return context_refuse(reading->context, "mask", "Row %zu has \"%.*s\" at column %zu. %s", y + 1,
                          (int)length, letter, x + 1, rule);
}

/* Measures the text, and fills the mask if there is one yet. */
static bool scan(struct reading *reading, maze_mask *mask) {
    for (size_t at = 0, x = 0, y = 0, length; at < reading->size; at += length) {
        uint32_t letter = (unsigned char)reading->text[at];
        length = letter < 0x80 ? 1 : utf8_decode(reading->text + at, reading->size - at, &letter);
        bool is_of_room = reading->has_dots && (mask_is_room_letter(letter) || letter == MASK_WAY_IN);
        if (length && (letter == '.' || is_of_room || is_mark(letter))) {
            if (mask)
                mask->cells[y * mask->width + x] =
                    is_of_room ? (uint8_t)letter : letter == '.' || !reading->has_dots;
            reading->has_letters |= is_of_room;
            reading->width = MAX(reading->width, x + 1);
            reading->height = y + 1;
        } else if (letter == (uint32_t)reading->separator) {
            x = 0;
            y++;
            continue;
        } else if (letter != ' ' && letter != '\r') {
            return refuse_letter(reading, x, y, reading->text + at, MAX(length, 1));
        }
        x++;
    }
    return context_work(reading->context, reading->size);
}

maze_mask *mask_from_text(maze_context *context, const char *text, size_t size, char separator) {
    struct reading reading = {context, text, size, separator, .has_dots = size && memchr(text, '.', size)};
    if (!scan(&reading, NULL)) return NULL;
    if (reading.has_letters && separator == '/' && memchr(text, ' ', size) &&
        !memchr(text, MASK_WAY_IN, size)) {
        context_refuse(context, "mask",
                       "This mask has rooms and a space, which is what a + becomes in a URL. Write %%2B for "
                       "a way in, or x for a hole.");
        return NULL;
    }
    if (reading.height == 0) {
        bool in_file = separator == '\n';
        context_fail(context, in_file ? MAZE_BAD_INPUT : MAZE_BAD_PARAMETER, in_file ? NULL : "mask",
                     "The mask has no cells. Write . for each cell and x for each hole.");
        return NULL;
    }
    maze_mask *mask = mask_new(context, (uint32_t)MIN(reading.width, UINT32_MAX),
                               (uint32_t)MIN(reading.height, UINT32_MAX));
    return mask && scan(&reading, mask) ? mask : NULL;
}
