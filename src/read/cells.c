#include "read/cells.h"

#include "read/tiles.h"

enum { SIDES = 4, ALL_SIDES = (1 << SIDES) - 1 };

uint8_t side_named(struct text name) {
    static const char *const names[] = {"north", "east", "south", "west", "top",  "right", "bottom",
                                        "left",  "up",   "right", "down", "left", "n",     "e",
                                        "s",     "w",    "t",     "r",    "b",    "l",     NULL};
    char word[SYMBOL_SIZE] = "";
    size_t size = 0;
    text_skip(&name, "has");
    while (name.size && size + 1 < sizeof word) {
        if (text_skip(&name, "wall")) continue;
        if (ascii_is_letter(*name.bytes)) word[size++] = *name.bytes;
        name.bytes++, name.size--;
    }
    int index = keyword_index(word, names);
    return (uint8_t)(index < 0 ? 0 : 1u << index % SIDES);
}

bool cell_list_add(struct cell_list *list, struct listed_cell cell) {
    list->cells = context_grow(list->context, list->cells, list->count, &list->capacity, sizeof cell);
    if (list->cells) list->cells[list->count++] = cell;
    return list->cells && context_work(list->context, 16);
}

struct table {
    uint32_t width, height; /* in the list's own x and y */
    const struct listed_cell **cells;
};

/* What lies across a side of the cell; NULL beyond the rim. */
static const struct listed_cell *across(const struct cell_list *list, const struct table *table,
                                        const struct listed_cell *cell, unsigned side, unsigned convention) {
    int east = (side == PORT_EAST) - (side == PORT_WEST), south = (side == PORT_SOUTH) - (side == PORT_NORTH);
    if (convention & Y_RUNS_NORTH) south = -south;
    uint32_t x = (uint32_t)(cell->x - list->left + (convention & AXES_SWAPPED ? south : east));
    uint32_t y = (uint32_t)(cell->y - list->top + (convention & AXES_SWAPPED ? east : south));
    return x < table->width && y < table->height ? table->cells[(size_t)y * table->width + x] : NULL;
}

static unsigned walls_of(const struct listed_cell *cell, unsigned convention) {
    return cell->stated & (convention & TRUE_IS_OPEN ? ~cell->set : cell->set);
}

struct faults {
    size_t disputes, gaps;
};

static struct faults count_faults(const struct cell_list *list, const struct table *table,
                                  unsigned convention) {
    struct faults faults = {0};
    for (const struct listed_cell *cell = list->cells; cell < list->cells + list->count; cell++) {
        FOR_EACH_PORT (side, cell->stated & ~walls_of(cell, convention)) {
            const struct listed_cell *other = across(list, table, cell, side, convention);
            faults.gaps += !other;
            faults.disputes += other && walls_of(other, convention) & PORT_BIT(side ^ 2);
        }
    }
    return faults;
}

/* A missing cell means a file that is cut short, or positions that are not a grid's. */
static bool tabulate(struct cell_list *list, struct table *table) {
    int32_t right = 0, bottom = 0;
    list->left = list->top = INT32_MAX;
    for (const struct listed_cell *cell = list->cells; cell < list->cells + list->count; cell++) {
        list->left = MIN(list->left, cell->x), right = MAX(right, cell->x);
        list->top = MIN(list->top, cell->y), bottom = MAX(bottom, cell->y);
    }
    *table = (struct table){(uint32_t)(right - list->left) + 1, (uint32_t)(bottom - list->top) + 1, NULL};
    if (list->count != (uint64_t)table->width * table->height)
        return refuse_file(list->context,
                           "%zu cells are listed, but their positions span %u by %u. List each once.",
                           list->count, table->width, table->height),
               false;
    table->cells = context_zalloc(list->context, list->count, sizeof(const struct listed_cell *));
    for (const struct listed_cell *cell = list->cells; table->cells && cell < list->cells + list->count;
         cell++) {
        const struct listed_cell **place =
            &table->cells[(size_t)(cell->y - list->top) * table->width + (size_t)(cell->x - list->left)];
        if (*place)
            return refuse_file(list->context, "The cell %d, %d is listed twice.", cell->x, cell->y), false;
        *place = cell;
    }
    return table->cells;
}

cell_t cell_list_find(const struct cell_list *list, const struct grid *grid, int32_t x, int32_t y) {
    maze_position at = {x - list->left, y - list->top, 0};
    if (list->convention & AXES_SWAPPED) at = (maze_position){at.y, at.x, 0};
    if (list->convention & Y_RUNS_NORTH && at.y >= 0) at.y = (int32_t)grid->height - 1 - at.y;
    return grid_cell(grid, at);
}

static bool open_passages(const struct cell_list *list, const struct table *table, maze_t *maze) {
    struct marked marked = NOTHING_MARKED;
    for (const struct listed_cell *cell = list->cells; cell < list->cells + list->count; cell++) {
        cell_t index = cell_list_find(list, &maze->grid, cell->x, cell->y);
        FOR_EACH_PORT (side, ALL_SIDES & ~walls_of(cell, list->convention)) {
            const struct listed_cell *other = across(list, table, cell, side, list->convention);
            if (other ? !(walls_of(other, list->convention) & PORT_BIT(side ^ 2))
                      : cell->stated & PORT_BIT(side))
                maze->grid.open[index] |= PORT_BIT(side);
        }
        if (cell->is_end[0] && marked.start != NO_CELL)
            return refuse_file(list->context, "The cell %d, %d is a second start. A maze has one.", cell->x,
                               cell->y);
        if (cell->is_end[0]) marked.start = index;
        if (cell->is_end[1] && !marked_add_goal(&marked, list->context, index)) return false;
    }
    marked_give(&marked, maze);
    return true;
}

maze_t *cell_list_finish(struct cell_list *list) {
    struct table table;
    if (!list->count) return refuse_file(list->context, "No cell is listed."), NULL;
    if (!tabulate(list, &table)) return NULL;
    unsigned usual = list->convention;
    struct faults least = count_faults(list, &table, usual);
    /* Two gaps are ways in and out. Beyond that, another convention must do much better. */
    for (unsigned change = 1; change < CONVENTIONS && (least.disputes || least.gaps > 2); change++) {
        struct faults faults = count_faults(list, &table, usual ^ change);
        if (!context_work(list->context, SIDES * list->count)) return NULL;
        if (2 * (faults.disputes + faults.gaps) < least.disputes + least.gaps)
            least = faults, list->convention = usual ^ change;
    }
    bool is_swapped = list->convention & AXES_SWAPPED;
    maze_t *maze = flat_maze_new(list->context, is_swapped ? table.height : table.width,
                                 is_swapped ? table.width : table.height);
    if (!maze || !open_passages(list, &table, maze)) return NULL;
    if ((list->convention ^ usual) & TRUE_IS_OPEN)
        maze_warn(maze, "True, or 1, was read as %s, since only that closes the outer wall.",
                  usual & TRUE_IS_OPEN ? "a wall" : "a way through");
    if (least.disputes)
        maze_warn(maze, "Neighbours disagree about %zu of their walls, which were read as closed.",
                  least.disputes);
    context_release(list->context, table.cells);
    context_release(list->context, list->cells);
    return context_failed(list->context) ? NULL : maze;
}
