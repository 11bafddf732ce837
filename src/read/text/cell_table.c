/* Reads a line for each cell: its position, and a flag for each side. With a header that names the sides this
 * is pyamaze's CSV or the like, and with none it is a micromouse .num file. Also micromouse .maz, which is a
 * byte for each cell. */
#include "read/cells.h"
#include "read/tiles.h"

enum { SIDES = 4, X = SIDES, Y, FIELDS, MOST_WORDS = 16, MOST_TITLE_LINES = 20 };

struct columns {
    size_t places[FIELDS]; /* which word of a line gives each side, x and y */
    unsigned convention;
    bool has_header;
};

static bool is_in_word(char letter) {
    return ascii_is_letter(letter) || ascii_is_digit(letter) || strchr("_+-.", letter);
}

/* The first words, whatever parts them. Returns how many. */
static size_t split(struct text line, struct text words[MOST_WORDS]) {
    size_t count = 0;
    for (size_t at = 0; at < line.size && count < MOST_WORDS; at++) {
        size_t start = at;
        while (at < line.size && is_in_word(line.bytes[at])) at++;
        if (at > start) words[count++] = (struct text){line.bytes + start, at - start, 0};
    }
    return count;
}

static bool read_record(struct text line, const struct columns *columns, struct listed_cell *cell) {
    struct text words[MOST_WORDS];
    uint32_t values[FIELDS];
    size_t count = split(line, words);
    if (count != FIELDS && !columns->has_header) return false;
    *cell = (struct listed_cell){.stated = (1 << SIDES) - 1};
    for (size_t i = 0; i < FIELDS; i++) {
        if (columns->places[i] >= count) return false;
        struct text word = without_zero_decimals(words[columns->places[i]]);
        values[i] = text_skip(&word, "true");
        if (!values[i] && !text_skip(&word, "false") && !text_take_number(&word, &values[i])) return false;
        if (word.size || (i < SIDES && values[i] > 1)) return false;
        if (i < SIDES && values[i]) cell->set = (uint8_t)(cell->set | 1u << i);
    }
    cell->x = (int32_t)values[X], cell->y = (int32_t)values[Y];
    return true;
}

/* pyamaze has one column, "cell", for "(row, column)", and 1 for a way through. */
static void read_header(struct text line, struct columns *columns) {
    struct text words[MOST_WORDS];
    struct columns named = {{MOST_WORDS, MOST_WORDS, MOST_WORDS, MOST_WORDS, [X] = 0, [Y] = 1},
                            .has_header = true};
    unsigned sides = 0;
    for (size_t i = 0, place = 0, count = split(line, words); i < count; i++, place++) {
        struct text word = words[i];
        FOR_EACH_PORT (side, side_named(word)) named.places[side] = place, sides |= PORT_BIT(side);
        if (text_starts_with(word, "col") || text_starts_with(word, "x")) named.places[X] = place;
        if (text_starts_with(word, "row") || text_starts_with(word, "y")) named.places[Y] = place;
        if (!text_skip(&word, "cell") || word.size) continue;
        named.places[Y] = place++;
        named.places[X] = place;
        named.convention = TRUE_IS_OPEN;
    }
    /* A table that lacks a side is still one, and must be refused as one. */
    if (port_total((port_set)sides) >= SIDES - 1 && named.places[X] != named.places[Y] &&
        named.places[PORT_NORTH] != named.places[X] && named.places[PORT_NORTH] != named.places[Y])
        *columns = named;
}

/* The text from the first record on. */
static struct text find_records(struct text text, struct columns *columns) {
    *columns = (struct columns){{2, 3, 4, 5, [X] = 0, [Y] = 1}, Y_RUNS_NORTH, false};
    struct listed_cell cell;
    for (struct text rest = text, line; text.lines_before < MOST_TITLE_LINES && text_next_line(&rest, &line);
         text = rest) {
        line.size = MIN(line.size, 200);
        if (read_record(line, columns, &cell)) return text;
        bool had_header = columns->has_header;
        read_header(line, columns);
        /* What follows the header is a record, so a bad one there must be reported. */
        if (had_header && (text_count(line, '(') || text_take_number(&line, &(uint32_t){0}))) return text;
    }
    return (struct text){0};
}

/* A mouse starts in the south-west corner, and its goal is the middle cell, or the middle two or four. */
static maze_t *finish_for_a_mouse(struct cell_list *list) {
    maze_t *maze = cell_list_finish(list);
    if (!maze) return NULL;
    uint32_t width = maze->grid.width, height = maze->grid.height;
    struct marked marked = {.start = (height - 1) * width};
    for (uint32_t y = (height - 1) / 2; y <= height / 2; y++)
        for (uint32_t x = (width - 1) / 2; x <= width / 2; x++)
            if (!marked_add_goal(&marked, list->context, y * width + x)) return NULL;
    marked_give(&marked, maze);
    maze->reading = (struct reading){.as = "micromouse", .start = END_MIDDLE, .finish = END_MIDDLE};
    return maze;
}

static maze_t *read_table(struct input *input) {
    if (!input_clean(input)) return NULL;
    struct columns columns;
    struct text text = find_records(input->whole, &columns), words[MOST_WORDS];
    struct cell_list list = {input->context, .convention = columns.convention};
    if (!text.size) text = input->text;

    size_t size = text.size;
    if (!columns.has_header && text_cut_notes(&text))
        input->unread[1] = (struct text){text.bytes + text.size, size - text.size, 0};
    for (struct text line; text_next_line(&text, &line);) {
        struct listed_cell cell;
        if (!split(line, words)) continue;
        if (!read_record(line, &columns, &cell))
            return refuse_line(list.context, line, 1,
                               "A cell is its position, and then 0 or 1 for each of its four sides."),
                   NULL;
        if (!cell_list_add(&list, cell)) return NULL;
    }
    if (!columns.has_header) return finish_for_a_mouse(&list);
    maze_t *maze = cell_list_finish(&list);
    return maze && open_sides_make_ends(maze) ? maze : NULL;
}

/* A tile map six wide has such lines too, but its first two columns do not count up from a walled corner. */
static bool is_table(struct input *input) {
    enum { ENOUGH_TO_TELL = 4, CORNER = MAZE_SOUTH | MAZE_WEST };
    if (!input_clean(input)) return false;
    struct columns columns;
    struct text text = find_records(input->whole, &columns), line;
    if (columns.has_header) return text.size;
    struct listed_cell cell, last = {0};
    size_t count = 0;
    bool passes_one = false;
    for (; count <= ENOUGH_TO_TELL && text_next_line(&text, &line) && read_record(line, &columns, &cell);
         last = cell, count++) {
        bool is_next = (cell.x == last.x && cell.y == last.y + 1) ||
                       (cell.x == last.x + 1 && cell.y == last.y) || (cell.x == last.x + 1 && !cell.y) ||
                       (!cell.x && cell.y == last.y + 1);
        if (count ? !is_next : cell.x || cell.y || (cell.set & CORNER) != CORNER) return false;
        passes_one |= MAX(cell.x, cell.y) > 1;
    }
    return count >= ENOUGH_TO_TELL && (passes_one || !text_trim(text).size);
}

/* 0 unless the file is a .maz: 16 or 32 columns, each from the south, with N=1, E=2, S=4 and W=8. */
static uint32_t side_of_maz(const struct input *input) {
    const uint8_t *bytes = input->bytes;
    uint32_t side = input->size == (size_t)16 * 16 ? 16 : input->size == (size_t)32 * 32 ? 32 : 0;
    size_t small = 0, west_walls = 0;
    for (size_t i = 0; i < (size_t)side * side; i++) {
        small += bytes[i] < 1 << SIDES;
        west_walls += i < side && bytes[i] & MAZE_WEST;
    }
    return west_walls + 1 >= side && 4 * small > 3 * input->size ? side : 0;
}

static bool is_maz(struct input *input) {
    return side_of_maz(input);
}

static maze_t *read_micromouse(struct input *input) {
    uint32_t side = side_of_maz(input);
    if (!side) return read_table(input);
    struct cell_list list = {input->context, .convention = Y_RUNS_NORTH};
    const uint8_t *bytes = input->bytes, all = (1 << SIDES) - 1;
    for (uint32_t i = 0; i < side * side; i++)
        if (!cell_list_add(&list, (struct listed_cell){(int32_t)(i / side), (int32_t)(i % side), all,
                                                       .set = bytes[i] & all}))
            return NULL;
    return finish_for_a_mouse(&list);
}

const struct reader reader_micromouse = {.name = "micromouse", .recognise = is_maz, .read = read_micromouse};
const struct reader reader_cells = {.name = "cells", .recognise = is_table, .read = read_table};
