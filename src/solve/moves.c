#include "solve/moves.h"

#include <string.h>

enum { LONGEST_NAME = 31, NO_DIRECTION = -1 };

/* Brackets and quotes too, for a list that was pasted from JSON or Python. */
static const char separators[] = ", \t\r\n[]\"'";
static const char letters[] = "neswud";
static const char *const lettered[] = {"north", "east", "south", "west", "up", "down"};

struct reading {
    const struct grid *grid;
    const char *names[PORT_LIMIT + 1];
    int letter_ports[COUNT_OF(lettered)];
    bool is_list_with_diagonals;
    struct moves *moves;
};

static int port_of_letter(const struct reading *reading, char letter) {
    const char *found = strchr(letters, letter | 0x20);
    return found ? reading->letter_ports[found - letters] : NO_DIRECTION;
}

static bool refuse_move(const struct reading *reading, const char *move, size_t size) {
    struct name_list names = {0};
    for (unsigned port = 0; port < reading->grid->port_count; port++)
        name_list_add(&names, reading->names[port]);
    return context_refuse(reading->grid->context, "moves",
                          "The move at index %zu, \"%.*s\", is no direction. This maze has %s%s.",
                          reading->moves->count, (int)MIN(size, LONGEST_NAME), move, names.text,
                          port_of_letter(reading, 'e') == NO_DIRECTION ? "" : "; or give the letters NESW");
}

static bool read_letters(const struct reading *reading, const char *word, size_t size) {
    struct moves *moves = reading->moves;
    if (reading->is_list_with_diagonals && size == 2 && strchr("NSns", word[0]) && strchr("EWew", word[1]))
        return context_refuse(
            reading->grid->context, "moves",
            "\"%.2s\" could be one move or two. Write it out, as in northeast or north,east.", word);
    /* Capitals or a long run are letters with a slip in them. Anything else is a misspelled name. */
    for (size_t i = 0; i < size; i++) {
        int port = port_of_letter(reading, word[i]);
        bool is_capital = word[i] >= 'A' && word[i] <= 'Z';
        if (port == NO_DIRECTION && (is_capital || size > LONGEST_NAME))
            return refuse_move(reading, word + i, is_capital ? 1 : size - i);
        if (port == NO_DIRECTION) {
            moves->count -= i;
            return refuse_move(reading, word, size);
        }
        moves->ports[moves->count++] = (uint8_t)port;
    }
    return true;
}

static bool read_word(const struct reading *reading, const char *word, size_t size) {
    char name[LONGEST_NAME + 1] = "";
    if (size <= LONGEST_NAME) memcpy(name, word, size);
    for (uint8_t port = 0; reading->names[port]; port++) {
        const char *known = reading->names[port];
        if ((*name | 0x20) != *known || (strcmp(name, known) != 0 && !keyword_equals(name, known))) continue;
        reading->moves->ports[reading->moves->count++] = port;
        return true;
    }
    return read_letters(reading, word, size);
}

bool moves_read(const struct grid *grid, const char *text, struct moves *moves) {
    struct reading reading = {.grid = grid, .moves = moves};
    for (unsigned port = 0; port <= grid_port_down(grid); port++)
        reading.names[port] = grid_port_name(grid, port);
    /* With no stairs, U and D are more likely meant as on a keypad. */
    for (size_t i = 0; i < COUNT_OF(lettered); i++) {
        int port = keyword_index(lettered[i], reading.names);
        reading.letter_ports[i] = port < (int)grid->port_count ? port : NO_DIRECTION;
    }
    const char *first = text + strspn(text, separators), *rest = first + strcspn(first, separators);
    bool is_list = rest[strspn(rest, separators)] || strchr(text, ',');
    reading.is_list_with_diagonals = is_list && keyword_index("northeast", reading.names) >= 0;

    size_t length = strlen(text);
    *moves = (struct moves){.ports = context_alloc(grid->context, length, 1)};
    if (!moves->ports) return false;
    for (size_t size; *(text += strspn(text, separators)); text += size) {
        size = strcspn(text, separators);
        if (!read_word(&reading, text, size) || !context_work(grid->context, size)) return false;
    }
    return true;
}
