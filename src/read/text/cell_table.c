/* Reads a line for each cell: its position, and a flag for each side. With a header that names the sides this
 * is pyamaze's CSV or the like, and with none it is a micromouse .num file. Also micromouse .maz, which is a
 * byte for each cell. */
#include "read/cells.h"
#include "read/tiles.h"

enum { SIDES = 4, FIELDS = 2 + SIDES, MOST_TITLE_LINES = 20 };

struct columns {
    uint8_t sides[SIDES];
    unsigned convention;
    bool has_header;
};

static bool is_in_word(char letter) {
    return ascii_is_letter(letter) || ascii_is_digit(letter) || letter == '_' || letter == '-' ||
           letter == '.';
}

/* The first FIELDS words, whatever parts them. Returns how many there are, up to one more. */
static size_t split(struct text line, struct text words[FIELDS]) {
    size_t count = 0;
    for (size_t at = 0; at < line.size && count <= FIELDS; at++) {
        size_t start = at;
        while (at < line.size && is_in_word(line.bytes[at])) at++;
        if (at > start && count++ < FIELDS)
            words[count - 1] = (struct text){line.bytes + start, at - start, 0};
    }
    return count;
}

static bool read_record(struct text line, const struct columns *columns, struct listed_cell *cell) {
    struct text words[FIELDS];
    uint32_t values[FIELDS];
    if (split(line, words) != FIELDS) return false;
    *cell = (struct listed_cell){0};
    for (size_t i = 0; i < FIELDS; i++) {
        values[i] = text_skip(&words[i], "true");
        if (!values[i] && !text_skip(&words[i], "false") && !text_take_number(&words[i], &values[i]))
            return false;
        text_skip(&words[i], ".0");
        if (words[i].size || (i >= 2 && values[i] > 1)) return false;
        if (i < 2) continue;
        cell->stated |= columns->sides[i - 2];
        if (values[i]) cell->set |= columns->sides[i - 2];
    }
    cell->x = (int32_t)values[0], cell->y = (int32_t)values[1];
    return true;
}

/* pyamaze has one column for "(row, column)", and 1 for a way through. */
static void read_header(struct text line, struct columns *columns) {
    struct text words[FIELDS];
    size_t count = split(line, words);
    if (count <= SIDES || count > FIELDS) return;
    struct columns named = {.has_header = true};
    unsigned all = 0;
    for (size_t i = 0; i < SIDES; i++) all |= named.sides[i] = side_named(words[count - SIDES + i]);
    if (count < FIELDS) named.convention = AXES_SWAPPED | TRUE_IS_OPEN;
    if (text_starts_with(words[0], "r") || text_starts_with(words[0], "y")) named.convention |= AXES_SWAPPED;
    if (all == (1 << SIDES) - 1) *columns = named;
}

/* The text from the first record on. */
static struct text find_records(struct text text, struct columns *columns) {
    *columns = (struct columns){{MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST}, Y_RUNS_NORTH, false};
    struct listed_cell cell;
    for (struct text rest = text, line; text.lines_before < MOST_TITLE_LINES && text_next_line(&rest, &line);
         text = rest) {
        line.size = MIN(line.size, 200);
        if (read_record(line, columns, &cell)) return text;
        read_header(line, columns);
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
    struct text text = find_records(input->whole, &columns), words[FIELDS];
    struct cell_list list = {input->context, .convention = columns.convention};
    if (!text.size) text = input->text;
    text.size = MIN(text.size, (size_t)(input->text.bytes + input->text.size - text.bytes));
    size_t size = text.size;
    if (text_cut_notes(&text)) input->unread[1] = (struct text){text.bytes + text.size, size - text.size, 0};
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
