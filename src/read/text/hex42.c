/* Reads the 42 school's A-Maze-ing file: a hex digit a cell, then the entry, the exit and a path. */
#include "read/reader.h"
#include "read/tiles.h"

static const char move_letters[] = "NESW"; /* by port */

/* Takes the next row of cells off the text. They end at a blank line or at the entry. */
static bool next_row(struct text *rest, struct text *row, size_t *indent) {
    struct text after = *rest, line;
    maze_position entry;
    if (!text_next_line(&after, &line)) return false;
    *row = text_trim(line);
    *indent = (size_t)(row->bytes - line.bytes);
    if (!row->size || text_to_position(*row, &entry)) return false;
    *rest = after;
    return true;
}

static struct text next_filled_line(struct text *rest) {
    struct text line = *rest = text_trim_start(*rest);
    text_next_line(rest, &line);
    return text_trim(line);
}

static bool recognise(struct input *input) {
    enum { ENOUGH_TO_TELL = 4096 };
    if (!input_text(input) || text_is_one_line(input->text)) return false;
    struct text text = input->text;
    size_t glyphs = 0, digits = 0, high_digits = 0, indent;
    for (struct text row; next_row(&text, &row, &indent);) {
        for (size_t i = 0; i < MIN(row.size, ENOUGH_TO_TELL); i++, glyphs++) {
            digits += ascii_hex_value(row.bytes[i]) >= 0;
            high_digits += ascii_hex_value(row.bytes[i]) > 3;
        }
        if (glyphs >= ENOUGH_TO_TELL) break;
    }
    maze_position entry;
    if (!glyphs || 3 * digits < 2 * glyphs) return false;
    return 3 * high_digits >= glyphs ||
           (high_digits && digits == glyphs && text_to_position(next_filled_line(&text), &entry));
}

static bool refuse_wall(maze_context *context, struct text row, size_t column, const char *side,
                        const char *place) {
    return context_fail_at(context, row.lines_before + 1, column,
                           "Line %zu, column %zu: This cell and the one %s disagree about the wall on its %s "
                           "side. A digit adds N=1, E=2, S=4 and W=8 for the closed sides.",
                           row.lines_before + 1, column, place, side);
}

static bool read_row(struct grid *grid, struct text row, size_t indent, uint32_t y) {
    size_t line = row.lines_before + 1;
    port_set *open = grid->open + y * grid->width;
    for (size_t x = 0; x < MIN(row.size, grid->width); x++) {
        int closed = ascii_hex_value(row.bytes[x]);
        if (closed < 0)
            return context_fail_at(
                grid->context, line, indent + x + 1,
                "Line %zu, column %zu: '%c' is no hex digit. A 42 file has 0 to F for each cell.", line,
                indent + x + 1, row.bytes[x]);
        open[x] = (port_set)(closed ^ (MAZE_NORTH | MAZE_EAST | MAZE_SOUTH | MAZE_WEST));
    }
    if (row.size != grid->width)
        return context_fail_at(grid->context, line, indent + MIN(row.size, grid->width) + 1,
                               "Line %zu has %zu cells, and the first row has %u.", line, row.size,
                               grid->width);
    for (size_t x = 0; x < grid->width; x++) {
        if (x && !(open[x] & MAZE_WEST) != !(open[x - 1] & MAZE_EAST))
            return refuse_wall(grid->context, row, indent + x + 1, "west", "before it");
        if (y && !(open[x] & MAZE_NORTH) != !((open - grid->width)[x] & MAZE_SOUTH))
            return refuse_wall(grid->context, row, indent + x + 1, "north", "above it");
    }
    return context_work(grid->context, grid->width);
}

/* The three lines under the cells. */
struct footer {
    struct text lines[2], path;
    maze_position ends[2];
};

static cell_t end_cell(const struct grid *grid, maze_position at, int32_t origin) {
    return grid_cell(grid, (maze_position){at.x - origin, at.y - origin, 0});
}

static bool fits_size(const struct grid *grid, const struct footer *footer, int32_t origin) {
    return end_cell(grid, footer->ends[0], origin) != NO_CELL &&
           end_cell(grid, footer->ends[1], origin) != NO_CELL;
}

static bool fits_path(const struct grid *grid, const struct footer *footer, int32_t origin) {
    if (!fits_size(grid, footer, origin)) return false;
    cell_t cell = end_cell(grid, footer->ends[0], origin);
    for (size_t i = 0; i < footer->path.size; i++) {
        char letter = footer->path.bytes[i];
        if (letter == ' ' || letter == ',') continue;
        const char *move = memchr(move_letters, letter & ~' ', sizeof move_letters - 1);
        if (!move || !(grid_exits(grid, cell) & PORT_BIT(move - move_letters))) return false;
        cell = grid_neighbour(grid, cell, (unsigned)(move - move_letters));
    }
    return cell == end_cell(grid, footer->ends[1], origin);
}

static bool place_ends(maze_t *maze, const struct footer *footer, int32_t origin) {
    const struct grid *grid = &maze->grid;
    if (origin == MAZE_UNSET) {
        origin = fits_size(grid, footer, 0) ? !fits_path(grid, footer, 0) && fits_path(grid, footer, 1)
                                            : fits_size(grid, footer, 1);
        if (origin &&
            !maze_warn(maze, "The entry and the exit fit only when counted from 1, so they were read "
                             "that way, as origin=1 would. Positions in the reply count from 0."))
            return false;
    }
    maze->reading.start = maze->reading.finish = END_GIVEN;
    cell_t *ends[] = {&maze->start, &maze->finish};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        *ends[i] = end_cell(grid, footer->ends[i], origin);
        if (*ends[i] == NO_CELL)
            return refuse_line(grid->context, footer->lines[i], 1,
                               "The %s %d,%d is outside the maze, whose x,y run from %d,%d to %u,%u.",
                               i ? "exit" : "entry", footer->ends[i].x, footer->ends[i].y, origin, origin,
                               grid->width - 1 + (uint32_t)origin, grid->height - 1 + (uint32_t)origin);
    }
    return !footer->path.size || fits_path(grid, footer, origin) ||
           maze_warn(maze, "The path on line %zu does not lead from the entry to the exit.",
                     footer->path.lines_before + 1);
}

static bool read_footer(maze_t *maze, struct text rest, int32_t origin) {
    if (!text_trim_start(rest).size) return open_sides_make_ends(maze);
    struct footer footer;
    for (size_t i = 0; i < COUNT_OF(footer.ends); i++) {
        struct text line = footer.lines[i] = next_filled_line(&rest);
        if (!text_to_position(line, &footer.ends[i]))
            return refuse_line(maze_context_of(maze), line, 1, "The %s is wanted here, as x,y.",
                               i ? "exit" : "entry");
    }
    footer.path = next_filled_line(&rest);
    return place_ends(maze, &footer, origin);
}

static maze_t *read_hex42(struct input *input) {
    if (!input_text(input)) return NULL;
    struct text text = input->text, rest = text, row;
    size_t width = 0, height = 0, indent;
    while (next_row(&rest, &row, &indent))
        if (height++ == 0) width = row.size;
    /* A long first row over short ones must not claim a huge grid. Reading fails at the first short row,
     * which lies within this height. */
    if (width) height = MIN(height, text.size / width + 1);
    maze_t *maze =
        flat_maze_new(input->context, (uint32_t)MIN(width, UINT32_MAX), (uint32_t)MIN(height, UINT32_MAX));
    if (!maze) return NULL;
    struct grid *grid = &maze->grid;
    for (uint32_t y = 0; next_row(&text, &row, &indent); y++)
        if (!read_row(grid, row, indent, y)) return NULL;
    if (!read_footer(maze, rest, input->options->given.origin ? input->options->origin : MAZE_UNSET))
        return NULL;
    for (cell_t cell = 0; cell < grid->count && grid->count > 1; cell++)
        if (!grid->open[cell] && cell != maze->start && cell != maze->finish) grid_remove_cell(grid, cell);
    return maze;
}

const struct reader reader_hex42 = {.name = "hex42", .recognise = recognise, .read = read_hex42};
