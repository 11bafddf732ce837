/* The numbers above or below a tile map, which give its size or its ends. */
#include "read/tile_map/rows.h"

/* Adds the line's numbers to the list if it has nothing else. */
static bool take_numbers(struct numbers *numbers, struct text line) {
    size_t count = numbers->count;
    for (line = filled_part(line); line.size; count++) {
        text_skip(&line, "(");
        if (count == MOST_NUMBERS || !text_take_number(&line, &numbers->list[count])) return false;
        text_skip(&line, ")");
        if (!text_skip(&line, ",")) text_skip(&line, ";");
    }
    numbers->count = count;
    return true;
}

/* Where the tiles are numbers too, only a line that is much shorter than the longest stands out. */
static bool stands_out(const struct rows *rows, struct text line, size_t longest) {
    struct text middle = rows->lines[rows->count / 2];
    size_t size = filled_part(line).size;
    return text_count(middle, '0') || text_count(middle, '1') ? 3 * size <= 2 * longest : size != longest;
}

/* As in programming contests: the width and the height, in either order. */
static bool is_size(struct text line, uint32_t height) {
    maze_position size;
    return text_to_position(line, &size) && MIN(size.x, size.y) > 1 &&
           ((uint32_t)size.x == height || (uint32_t)size.y == height);
}

/* A short row of 0 and 1 reads as numbers too, unless one of them is the height. */
static bool is_more_than_bits(const struct numbers *numbers, uint32_t height) {
    for (const uint32_t *number = numbers->list; number < numbers->list + numbers->count; number++) {
        if (*number > 1 && *number == height) return true;
        for (uint32_t digits = *number; digits; digits /= 10)
            if (digits % 10 > 1) return true;
    }
    return false;
}

void set_numbers_aside(struct rows *rows) {
    struct numbers numbers = {0};
    size_t longest = 0;
    for (uint32_t y = 0; y < rows->count; y++) longest = MAX(longest, rows->lines[y].size);
    uint32_t top = 0, bottom = rows->count;
    for (uint32_t y = 0; y + 1 < bottom; y++) {
        struct text line = rows->lines[y];
        if (!(stands_out(rows, line, longest) || (!y && is_size(line, bottom - 1))) ||
            !take_numbers(&numbers, line))
            break;
        if (line.size) top = y + 1;
    }
    if (!is_more_than_bits(&numbers, bottom - top)) top = 0, numbers.count = 0;
    rows->numbers = numbers;

    for (uint32_t y = bottom - 1;
         y > top && stands_out(rows, rows->lines[y], longest) && take_numbers(&numbers, rows->lines[y]); y--)
        if (rows->lines[y].size) bottom = y;
    if (numbers.count == rows->numbers.count || !(top || is_more_than_bits(&numbers, bottom)))
        bottom = rows->count;
    /* Again, in the order in which they are written. */
    for (uint32_t y = bottom; y < rows->count; y++) take_numbers(&rows->numbers, rows->lines[y]);
    rows->count = bottom - top;
    memmove(rows->lines, rows->lines + top, rows->count * sizeof *rows->lines);
}

static bool is_floor_at(const maze_t *maze, uint32_t x, uint32_t y, cell_t *cell) {
    *cell = grid_cell(&maze->grid, (maze_position){(int32_t)x, (int32_t)y, 0});
    return *cell != NO_CELL && !grid_is_hole(&maze->grid, *cell);
}

/* The numbers are the size, or the start and the finish, or both. A size tells whether x comes first. */
bool use_numbers(const struct rows *rows, maze_t *maze) {
    const uint32_t *size = rows->numbers.list, width = maze->grid.width, height = maze->grid.height;
    size_t count = rows->numbers.count;
    bool fits[] = {size[0] == width && (count == 1 || size[1] == height),
                   size[0] == height && (count == 1 || size[1] == width)};
    if (!count || (count <= 2 && (fits[0] || fits[1]))) return true;
    bool has_ends = count >= 4 && count <= 6 && maze->start == NO_CELL && maze->finish == NO_CELL;
    for (size_t swap = 0; swap < 2 && has_ends; swap++) {
        const uint32_t *ends = rows->numbers.list + count - 4;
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
