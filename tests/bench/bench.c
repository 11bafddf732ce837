/* Prints Markdown tables of CPU time. Each figure is set against a plain version or a sibling, because only
 * ratios carry from one machine to another. */
#include "api/api.h"
#include "bench/photographs.h"
#include "bench/plain.h"
#include "bench/timing.h"
#include "generate/algorithm.h"
#include "option/options.h"
#include "server/machine.h"
#include "solve/solver.h"
#include "write/format.h"

#include <maze/read.h>

#include <math.h>
#include <stdlib.h>

enum { SIDE = 1000, CELLS = SIDE * SIDE };

static void run_yardstick(maze_context *context, const char *seed, const void *subject) {
    (void)context, (void)seed, (void)subject;
    if (!plain_generate(SIDE, SIDE)) abort();
}

static const struct job yardstick = {run_yardstick, NULL};

static void run_recipe(maze_context *context, const char *seed, const void *subject) {
    maze_recipe recipe = *(const maze_recipe *)subject;
    recipe.seed = seed;
    maze_generate(context, &recipe);
}

static maze_recipe square(const char *algo, int width, int height) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.algo = algo;
    recipe.seed = "1";
    recipe.width = width;
    recipe.height = height;
    return recipe;
}

static double cells_of(maze_recipe recipe) {
    maze_context *context = maze_context_new(NULL);
    recipe.algo = "binary-tree";
    const maze_t *maze = maze_generate(context, &recipe);
    if (!maze) abort();
    double cells = maze->grid.count - maze->grid.holes;
    maze_context_free(context);
    return cells;
}

static double against_usual_square(maze_recipe recipe) {
    maze_recipe usual = square(recipe.algo, SIDE, SIDE);
    return time_against((struct job){run_recipe, &recipe}, (struct job){run_recipe, &usual}).ratio;
}

static void print_in_yardsticks(const char *name, struct job job) {
    struct timing timing = time_against(job, yardstick);
    printf("| %s | %.1f | %.2f |\n", name, timing.ns / CELLS, timing.ratio);
}

static void bench_generators(void) {
    puts("| Algorithm, 1000×1000 | ns a cell | Yardsticks |\n|---|--:|--:|");
    print_in_yardsticks("*plain backtracker*", yardstick);
    for (size_t i = 0; algorithm_at(i); i++) {
        maze_recipe recipe = square(algorithm_at(i)->name, SIDE, SIDE);
        print_in_yardsticks(recipe.algo, (struct job){run_recipe, &recipe});
    }
}

static void bench_shapes(void) {
    printf("| Time a cell against the square's |");
    for (size_t s = 1; shape_at(s); s++)
        if (!shape_at(s)->is_patch) printf(" %s |", shape_at(s)->name);
    puts(" heart mask |\n|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; algorithm_at(i); i++) {
        const char *algo = algorithm_at(i)->name;
        printf("| %s |", algo);
        for (size_t s = 1; shape_at(s); s++) {
            if (shape_at(s)->is_patch) continue;
            bool rings = shape_at(s)->is_round;
            maze_recipe recipe = square(algo, rings ? MAZE_UNSET : SIDE, MAZE_UNSET);
            recipe.shape = shape_at(s)->name;
            if (rings) recipe.rings = (int)(SIDE / sqrt(M_PI));
            printf(" %.1f |", against_usual_square(recipe) * CELLS / cells_of(recipe));
        }
        maze_recipe masked = square(algo, SIDE * 6 / 5, MAZE_UNSET);
        masked.mask = "heart";
        printf(" %.1f |\n", against_usual_square(masked) * CELLS / cells_of(masked));
    }
}

static void bench_growth(void) {
    puts("| Time against 1000×1000 | 3162×3162 | 1×1,000,000 | 1,000,000×1 |\n|---|--:|--:|--:|");
    for (size_t i = 0; algorithm_at(i); i++) {
        const char *algo = algorithm_at(i)->name;
        printf("| %s | %.1f |", algo, against_usual_square(square(algo, 3162, 3162)));
        if (algorithm_at(i)->walks_at_random)
            puts(" | |");
        else
            printf(" %.1f | %.1f |\n", against_usual_square(square(algo, 1, CELLS)),
                   against_usual_square(square(algo, CELLS, 1)));
    }
}

/* The least budget, in bytes a cell, with which the recipe can be made. */
static int bytes_a_cell(maze_recipe recipe) {
    int too_few = 0, enough = 1024;
    while (enough - too_few > 1) {
        int bytes = (too_few + enough) / 2;
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new((size_t)bytes * CELLS);
        maze_context *context = maze_context_new(&options);
        *(maze_generate(context, &recipe) ? &enough : &too_few) = bytes;
        maze_context_free(context);
        maze_budget_free(options.budget);
    }
    return enough;
}

static void bench_tilings(void) {
    puts("| Tiling, 1000×1000, layout included | Yardsticks | Bytes a cell | Time against 316×316 "
         "|\n|---|--:|--:|--:|");
    for (size_t s = 0; shape_at(s); s++) {
        if (!shape_at(s)->is_patch) continue;
        maze_recipe large = square("backtracker", SIDE, SIDE), small = square("backtracker", 316, 316);
        large.shape = small.shape = shape_at(s)->name;
        struct job job = {run_recipe, &large};
        printf("| %s | %.1f | %d | %.1f |\n", large.shape, time_against(job, yardstick).ratio,
               bytes_a_cell(large), time_against(job, (struct job){run_recipe, &small}).ratio);
    }
}

/* A job on a maze that is made beforehand. */
struct task {
    const maze_t *maze;
    const char *name;
    struct sink written; /* the maze in the named format */
};

static void run_solver(maze_context *context, const char *seed, const void *subject) {
    const struct task *task = subject;
    maze_t borrowed = *task->maze;
    borrowed.grid.context = context;
    maze_solve_options options = maze_solve_defaults();
    options.solver = task->name;
    (void)seed;
    maze_solve(&borrowed, &options);
}

static struct sink write_maze(maze_context *context, const struct task *task) {
    maze_t borrowed = *task->maze;
    borrowed.grid.context = context;
    maze_options options = default_options;
    options.fmt = registry_find(&format_registry, task->name);
    struct sink sink = sink_in_memory(context);
    format_write(&sink, &borrowed, &options, NULL);
    return sink;
}

static void run_writer(maze_context *context, const char *seed, const void *subject) {
    (void)seed;
    write_maze(context, subject);
}

static void run_reader(maze_context *context, const char *seed, const void *subject) {
    const struct task *task = subject;
    maze_read_options options = maze_read_defaults();
    options.format = task->name;
    (void)seed;
    maze_read(context, task->written.data, task->written.size, &options);
}

static void bench_solvers(void) {
    maze_context *context = maze_context_new(NULL);
    maze_recipe recipe = square("kruskal", SIDE, SIDE);
    struct task task = {.maze = maze_generate(context, &recipe)};
    puts("| Solver, 1000×1000 kruskal | ns a cell | Yardsticks |\n|---|--:|--:|");
    for (size_t i = 0; solver_at(i); i++) {
        if (solver_at(i)->walks) continue;
        task.name = solver_at(i)->name;
        print_in_yardsticks(task.name, (struct job){run_solver, &task});
    }
    maze_context_free(context);
}

static void bench_formats(void) {
    static const char *const names[] = {"json",    "forest", "tiles", "ascii",
                                        "unicode", "digits", "hex42", "png"};
    maze_context *context = maze_context_new(NULL);
    maze_recipe recipe = square("kruskal", SIDE / 4, SIDE / 4);
    struct task task = {.maze = maze_generate(context, &recipe)};
    double scale = (double)CELLS / task.maze->grid.count;
    puts("| Format, 250×250, in yardsticks | Write | Read |\n|---|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        task.name = names[i];
        task.written = write_maze(context, &task);
        printf("| %s | %.2f |", task.name,
               time_against((struct job){run_writer, &task}, yardstick).ratio * scale);
        printf(" %.1f |\n", time_against((struct job){run_reader, &task}, yardstick).ratio * scale);
    }
    maze_context_free(context);
}

struct request {
    const char *query, *format;
    int width, height; /* 0 where the plain version cannot make it */
};

static size_t answer(maze_context *context, const char *target) {
    struct api_settings settings = api_default_settings();
    struct api_reply reply;
    api_answer(context, &settings, &(struct api_request){.method = "GET", .target = target}, &reply);
    if (reply.status != 200) abort();
    return reply.body_size;
}

static void run_request(maze_context *context, const char *seed, const void *subject) {
    const struct request *request = subject;
    answer(context,
           context_format(context, "/maze?%s&fmt=%s&seed=%s", request->query, request->format, seed));
}

static void run_plain_request(maze_context *context, const char *seed, const void *subject) {
    const struct request *request = subject;
    (void)context, (void)seed;
    if (!plain_request(request->width, request->height, request->format)) abort();
}

static void bench_requests(void) {
    static const struct request requests[] = {
        {"algo=eller&w=25&h=8", "json", 25, 8}, {"algo=eller&w=25&h=8", "png", 25, 8},
        {"algo=eller&w=25&h=8", "svg", 25, 8},  {"algo=eller&w=100", "json", 100, 100},
        {"algo=eller&w=100", "png", 100, 100},  {"w=25&keys=3", "tmj", 0, 0},
    };
    puts("| Request, without HTTP | µs | The plain way takes |\n|---|--:|--:|");
    for (const struct request *request = requests; request < requests + COUNT_OF(requests); request++) {
        struct job plain = request->width ? (struct job){run_plain_request, request} : yardstick;
        struct timing timing = time_against((struct job){run_request, request}, plain);
        printf("| `%s&fmt=%s` | %.0f |", request->query, request->format, timing.ns / 1000);
        if (request->width) printf(" %.1f×", 1 / timing.ratio);
        puts(" |");
    }
}

static void bench_pictures(void) {
    static const struct request plain = {"w=30", "png", 0, 0},
                                requests[] = {
                                    {"w=30&show=distances", "png", 0, 0},
                                    {"w=30&keys=3&show=items", "png", 0, 0},
                                    {"w=30&style=bore", "png", 0, 0},
                                    {"w=30&style=bore", "svg", 0, 0},
                                    {"w=30&directed=two-pass", "png", 0, 0},
                                    {"shape=hex&w=30", "png", 0, 0},
                                    {"shape=voronoi&w=30", "png", 0, 0},
                                    {"shape=polar&rings=17", "png", 0, 0},
                                    {"shape=polar&rings=17&show=distances", "png", 0, 0},
                                    {"w=100", "png", 0, 0},
                                    {"w=100&show=solution", "png", 0, 0},
                                };
    puts("| Picture | µs | Against `w=30&fmt=png` |\n|---|--:|--:|");
    for (const struct request *request = requests; request < requests + COUNT_OF(requests); request++) {
        struct timing timing =
            time_against((struct job){run_request, request}, (struct job){run_request, &plain});
        printf("| `%s&fmt=%s` | %.0f | %.1f× |\n", request->query, request->format, timing.ns / 1000,
               timing.ratio);
    }
}

static void bench_dungeons(void) {
    static const struct request pairs[][2] = {
        {{"w=40&h=30&keys=2&rooms=8", "tmj", 0, 0}, {"w=40&h=30&keys=2", "tmj", 0, 0}},
        {{"w=1000&rooms=6000&cull=all", "tiles", 0, 0}, {"w=316&rooms=600&cull=all", "tiles", 0, 0}},
        {{"w=1000&mask=cave&symmetry=x", "tiles", 0, 0}, {"w=316&mask=cave&symmetry=x", "tiles", 0, 0}},
    };
    puts("| Request | Against | Times as long |\n|---|---|--:|");
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        printf("| `%s&fmt=%s` | `%s` | %.1f |\n", pairs[i][0].query, pairs[i][0].format, pairs[i][1].query,
               time_against((struct job){run_request, &pairs[i][0]}, (struct job){run_request, &pairs[i][1]})
                   .ratio);
}

static const char *book_target(maze_context *context, const char *query, const char *seed) {
    return context_format(context, "/book?count=100&%s&seed=%s", query, seed);
}

static void run_book(maze_context *context, const char *seed, const void *query) {
    answer(context, book_target(context, query, seed));
}

static void bench_books(void) {
    puts("| 100 puzzles with answers | ms | kB |\n|---|--:|--:|");
    for (const char *const *query =
             WORDS("w=20&h=28", "w=10..30&shape=square,hex,triangle,polar&answers_per_page=4");
         *query; query++) {
        maze_context *context = maze_context_new(NULL);
        size_t size = answer(context, book_target(context, *query, "1"));
        maze_context_free(context);
        printf("| `%s` | %.0f | %zu |\n", *query,
               time_against((struct job){run_book, *query}, yardstick).ns / 1e6, size / 1000);
    }
}

/* A target that has its own seed. */
static void run_target(maze_context *context, const char *seed, const void *target) {
    (void)seed;
    answer(context, target);
}

static void bench_play(void) {
    static const char *const queries[] = {"w=20&par=40",         "w=20&par=100",
                                          "w=20&par=240",        "w=20&par=240&algo=binary-tree",
                                          "w=20&par=200&keys=3", "w=20&difficulty=50"};
    const struct request plain = {.query = "w=20", .format = "json"};
    puts("| Request, without HTTP | Against | Ratio |\n|---|---|--:|");
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        struct request request = {.query = queries[i], .format = "json"};
        printf("| `/maze?%s` | `/maze?w=20` | %.0f× |\n", queries[i],
               time_against((struct job){run_request, &request}, (struct job){run_request, &plain}).ratio);
    }

    maze_context *context = maze_context_new(NULL);
    const char *solve = "/solve?w=100&seed=1";
    maze_options *options = maze_options_new(context);
    maze_options_parse(options, strchr(solve, '?') + 1);
    const maze_t *maze = maze_make(options);
    struct path path = maze_solve(maze, NULL)->path;
    struct sink verify = sink_in_memory(context);
    sink_text(&verify, "/verify?w=100&seed=1&moves=");
    for (size_t i = 1; i < path.count; i++) {
        int port = grid_port_toward(&maze->grid, path.cells[i - 1], path.cells[i]);
        sink_format(&verify, "%s,", grid_port_name(&maze->grid, (unsigned)port));
    }
    sink_char(&verify, '\0');
    printf("| `/verify?w=100`, its solution by name | `/solve?w=100` | %.1f× |\n",
           time_against((struct job){run_target, verify.data}, (struct job){run_target, solve}).ratio);
    maze_context_free(context);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } tables[] = {{"generators", bench_generators},
                  {"shapes", bench_shapes},
                  {"growth", bench_growth},
                  {"tilings", bench_tilings},
                  {"solvers", bench_solvers},
                  {"formats", bench_formats},
                  {"photographs", bench_photographs},
                  {"requests", bench_requests},
                  {"pictures", bench_pictures},
                  {"play", bench_play},
                  {"books", bench_books},
                  {"dungeons", bench_dungeons}};
    int printed = 0;
    heap_tune();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (argc > 1 && strcmp(argv[1], tables[i].name) != 0) continue;
        tables[i].print();
        puts("");
        printed++;
    }
    if (!printed) fprintf(stderr, "There is no table named %s.\n", argv[1]);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
