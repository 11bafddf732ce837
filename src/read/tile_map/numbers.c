/* The numbers above or below a tile map, which give its size or its ends. */
#include "read/tile_map/rows.h"

/* Adds the line's numbers to the list if it has nothing else. */
static bool take_numbers(struct rows *rows, struct text line) {
    size_t count = rows->number_count;
    for (line = filled_part(line); line.size; count++) {
        text_skip(&line, "(");
        if (count == MOST_NUMBERS || !text_take_number(&line, &rows->numbers[count])) return false;
        text_skip(&line, ")");
        if (!text_skip(&line, ",")) text_skip(&line, ";");
    }
    rows->number_count = count;
    return true;
}

/* Lines of numbers at the top or bottom are no rows if they are short, and one could not be a run of tiles.
 */
void set_numbers_aside(struct rows *rows, bool at_top) {
    struct text longest = {0};
    for (uint32_t y = 0; y < rows->count; y++)
        if (rows->lines[y].size > longest.size) longest = rows->lines[y];
    struct text middle = rows->lines[rows->count / 2];
    bool has_digits = count_byte(middle, '0') || count_byte(middle, '1') || count_byte(longest, '1');
    size_t before = rows->number_count;
    uint32_t taken = 0;
    for (; taken + 1 < rows->count; taken++) {
        struct text line = rows->lines[at_top ? taken : rows->count - 1 - taken];
        maze_position size;
        bool is_size = at_top && !taken && text_to_position(line, &size) && MIN(size.x, size.y) > 1 &&
                       ((uint32_t)size.x == rows->count - 1 || (uint32_t)size.y == rows->count - 1);
        if (!is_size && (has_digits ? 3 * filled_part(line).size > 2 * longest.size
                                    : filled_part(line).size == longest.size))
            break;
        bool is_bits = count_byte(line, '0') + count_byte(line, '1') == line.size;
        if ((line.size && is_bits && (taken || !at_top) && 2 * line.size > middle.size) ||
            !take_numbers(rows, line))
            break;
    }
    bool is_header = before > 0;
    for (size_t i = before; i < rows->number_count; i++) {
        is_header |= rows->numbers[i] > 1 && rows->numbers[i] == rows->count - taken;
        for (uint32_t digits = rows->numbers[i]; digits; digits /= 10) is_header |= digits % 10 > 1;
    }
    if (!is_header || rows->number_count == before) rows->number_count = before, taken = 0;
    while (taken && !rows->lines[at_top ? taken - 1 : rows->count - taken].size) taken--;
    rows->count -= taken;
    /* Those below were taken from the last line up. */
    if (!at_top) rows->number_count = before;
    for (uint32_t y = 0; !at_top && y < taken; y++) take_numbers(rows, rows->lines[rows->count + y]);
    if (at_top) memmove(rows->lines, rows->lines + taken, rows->count * sizeof *rows->lines);
}

static bool is_floor_at(const maze_t *maze, uint32_t x, uint32_t y, cell_t *cell) {
    *cell = grid_cell(&maze->grid, (maze_position){(int32_t)x, (int32_t)y, 0});
    return *cell != NO_CELL && !grid_is_hole(&maze->grid, *cell);
}

/* The numbers are the size, or the start and the finish, or both. A size tells whether x comes first. */
bool use_numbers(const struct rows *rows, maze_t *maze) {
    const uint32_t *size = rows->numbers, width = maze->grid.width, height = maze->grid.height;
    size_t count = rows->number_count;
    bool fits[] = {size[0] == width && (count == 1 || size[1] == height),
                   size[0] == height && (count == 1 || size[1] == width)};
    if (!count || (count <= 2 && (fits[0] || fits[1]))) return true;
    bool has_ends = count >= 4 && count <= 6 && maze->start == NO_CELL && maze->finish == NO_CELL;
    for (size_t swap = 0; swap < 2 && has_ends; swap++) {
        const uint32_t *ends = rows->numbers + count - 4;
        cell_t start, finish;
        if ((count == 6 ? !fits[swap] : count == 4 && (fits[0] || fits[1])) ||
            !is_floor_at(maze, ends[swap], ends[1 - swap], &start) ||
            !is_floor_at(maze, ends[2 + swap], ends[3 - swap], &finish))
            continue;
        maze->start = start, maze->finish = finish;
        maze->reading.start = maze->reading.finish = END_GIVEN;
        return maze_warn(
            maze,
            "The last four numbers beside the map were read as its start and finish, each as %s from 0.",
            swap ? "row, column" : "x, y");
    }
    return maze_warn(maze,
                     "The numbers beside the map were passed over, as they are not just its size, %u by %u.",
                     width, height);
}
