/* A*: always goes on from the cell with the least sum of moves made and moves estimated.
 *
 * A move adds 0, 1 or 2 to that sum, so three stacks used in turn are the whole priority queue. A stack also
 * breaks ties toward the newest cell, which is what sends the search straight across open ground. */
#include "solve/estimate.h"
#include "solve/solver.h"

enum { STACKS = 3 };

struct arrival {
    cell_t cell;
    uint8_t way_back; /* as in a search */
};

struct stack {
    struct arrival *items;
    size_t count, capacity;
};

struct astar {
    struct search search; /* holds the cells whose shortest way is known */
    struct estimate estimate;
    struct stack stacks[STACKS];
    unsigned least; /* the stack with the least sum */
};

static bool push(struct astar *astar, int32_t rise, struct arrival arrival) {
    struct stack *stack = &astar->stacks[(astar->least + (unsigned)rise) % STACKS];
    if (stack->count == stack->capacity) {
        struct arrival *items = context_grow(astar->search.grid->context, stack->items, stack->count,
                                             &stack->capacity, sizeof *items);
        if (!items) return false;
        stack->items = items;
    }
    stack->items[stack->count++] = arrival;
    return true;
}

/* Settles the most promising cell. NO_CELL when none is left. */
static cell_t settle_next(struct astar *astar) {
    for (unsigned turn = 0; turn < STACKS; turn++, astar->least = (astar->least + 1) % STACKS) {
        for (struct stack *stack = &astar->stacks[astar->least]; stack->count > 0;) {
            struct arrival next = stack->items[--stack->count];
            if (search_has_reached(&astar->search, next.cell)) continue;
            astar->search.way_back[next.cell] = next.way_back;
            astar->search.reached++;
            return next.cell;
        }
    }
    return NO_CELL;
}

static bool offer_exits(struct astar *astar, cell_t cell) {
    const struct grid *grid = astar->search.grid;
    int32_t here = estimate_moves(&astar->estimate, cell);
    unsigned way_back = astar->search.way_back[cell];
    FOR_EACH_PORT (port,
                   grid_exits(grid, cell) & (way_back == SEARCH_ORIGIN ? ~0u : ~(1u << (way_back - 1)))) {
        struct arrival next = {grid_move(grid, cell, port), (uint8_t)(1 + grid_back(grid, cell, port))};
        if (!search_has_reached(&astar->search, next.cell) &&
            !push(astar, 1 + estimate_moves(&astar->estimate, next.cell) - here, next))
            return false;
    }
    return context_work(grid->context, 4);
}

static bool solve(const maze_t *maze, const maze_options *options, struct locks *locks,
                  maze_solution *solution) {
    (void)options;
    (void)locks;
    struct astar astar = {0};
    if (!search_init(&astar.search, &maze->grid) ||
        !estimate_init(&astar.estimate, &maze->grid, maze->finish) ||
        !push(&astar, 0, (struct arrival){maze->start, SEARCH_ORIGIN}))
        return false;
    for (cell_t cell; (cell = settle_next(&astar)) != NO_CELL;) {
        note_searched(solution, cell);
        if (cell == maze->finish) break;
        if (!offer_exits(&astar, cell)) return false;
    }
    if (!search_path(&astar.search, maze->finish, &solution->path)) return false;

    solution->visited = astar.search.reached;
    for (unsigned i = 0; i < STACKS; i++) context_release(maze_context_of(maze), astar.stacks[i].items);
    search_release(&astar.search);
    return true;
}

const struct solver solver_astar = {
    .name = "astar",
    .summary = "Heads for the finish, and finds a shortest path from fewer cells where the maze is open.",
    .aliases = WORDS("a*", "a-star"),
    .solve = solve,
};
