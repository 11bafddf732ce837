/* Prints Markdown tables of CPU time. Each figure is the best of several tries, and is set against a plain
 * version or a sibling from the same run, because only ratios carry from one machine to another. */
#include "api/api.h"
#include "bench/plain.h"
#include "format/format.h"
#include "generate/algorithm.h"
#include "server/machine.h"
#include "solve/solver.h"

#include <maze/read.h>

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 1000, CELLS = SIDE * SIDE, TRIES = 9, SHORTEST_TRY_NS = 40 * 1000 * 1000 };

/* The job gets a fresh context and a seed that differs from try to try. */
typedef void job(maze_context *context, const char *seed, const void *subject);

static double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static double best_ns(job *run, const void *subject) {
    double best = INFINITY, began = cpu_ns();
    for (int attempt = 0; attempt < TRIES && (attempt < 2 || cpu_ns() - began < 2e9); attempt++) {
        double start = cpu_ns(), runs = 0;
        do {
            char seed[24];
            snprintf(seed, sizeof seed, "%d.%d", attempt, (int)runs++);
            maze_context *context = maze_context_new(NULL);
            if (!context) abort();
            run(context, seed, subject);
            if (context_failed(context)) {
                fprintf(stderr, "%s\n", context->error.detail);
                exit(EXIT_FAILURE);
            }
            maze_context_free(context);
        } while (cpu_ns() - start < SHORTEST_TRY_NS);
        best = fmin(best, (cpu_ns() - start) / runs);
    }
    return best;
}

static void run_yardstick(maze_context *context, const char *seed, const void *subject) {
    (void)context, (void)seed, (void)subject;
    if (!plain_generate(SIDE, SIDE)) abort();
}

static double yardstick(void) {
    return best_ns(run_yardstick, NULL) / CELLS;
}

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

static double ns_per_cell(maze_recipe recipe) {
    maze_context *context = maze_context_new(NULL);
    maze_recipe quick = recipe;
    quick.algo = "binary-tree";
    const maze_t *maze = maze_generate(context, &quick);
    if (!maze) abort();
    double cells = maze->grid.count - maze->grid.holes;
    maze_context_free(context);
    return best_ns(run_recipe, &recipe) / cells;
}

static void bench_generators(void) {
    puts("| Algorithm, 1000×1000 | ns a cell | Yardsticks |\n|---|--:|--:|");
    printf("| *plain backtracker* | %.1f | 1.00 |\n", yardstick());
    for (size_t i = 0; algorithm_at(i); i++) {
        double ns = ns_per_cell(square(algorithm_at(i)->name, SIDE, SIDE));
        printf("| %s | %.1f | %.2f |\n", algorithm_at(i)->name, ns, ns / yardstick());
    }
}

static void bench_shapes(void) {
    printf("| Time a cell against the square's |");
    for (size_t s = 1; shape_at(s); s++) printf(" %s |", shape_at(s)->name);
    puts(" heart mask |\n|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; algorithm_at(i); i++) {
        const char *algo = algorithm_at(i)->name;
        double plain = ns_per_cell(square(algo, SIDE, SIDE));
        printf("| %s |", algo);
        for (size_t s = 1; shape_at(s); s++) {
            bool rings = shape_at(s)->ring_length;
            maze_recipe recipe = square(algo, rings ? MAZE_UNSET : SIDE, MAZE_UNSET);
            recipe.shape = shape_at(s)->name;
            if (rings) recipe.rings = (int)(SIDE / sqrt(M_PI));
            printf(" %.1f |", ns_per_cell(recipe) / plain);
        }
        maze_recipe masked = square(algo, SIDE * 6 / 5, MAZE_UNSET);
        masked.mask = "heart";
        printf(" %.1f |\n", ns_per_cell(masked) / plain);
    }
}

static void bench_growth(void) {
    puts("| Time against 1000×1000 | 3162×3162 | 1×1,000,000 | 1,000,000×1 |\n|---|--:|--:|--:|");
    for (size_t i = 0; algorithm_at(i); i++) {
        const char *algo = algorithm_at(i)->name;
        maze_recipe usual = square(algo, SIDE, SIDE), large = square(algo, 3162, 3162);
        maze_recipe tall = square(algo, 1, CELLS), wide = square(algo, CELLS, 1);
        double unit = best_ns(run_recipe, &usual);
        printf("| %s | %.1f |", algo, best_ns(run_recipe, &large) / unit);
        if (algorithm_at(i)->walks_at_random)
            puts(" | |");
        else
            printf(" %.1f | %.1f |\n", best_ns(run_recipe, &tall) / unit, best_ns(run_recipe, &wide) / unit);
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
    maze_output output = maze_output_defaults();
    output.format = task->name;
    struct sink sink = sink_in_memory(context);
    format_write(&sink, &borrowed, &output);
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
        double ns = best_ns(run_solver, &task) / CELLS;
        printf("| %s | %.1f | %.2f |\n", task.name, ns, ns / yardstick());
    }
    maze_context_free(context);
}

static void bench_formats(void) {
    static const char *const names[] = {"json",    "forest", "tiles", "ascii",
                                        "unicode", "digits", "hex42", "png"};
    maze_context *context = maze_context_new(NULL);
    maze_recipe recipe = square("kruskal", SIDE / 4, SIDE / 4);
    struct task task = {.maze = maze_generate(context, &recipe)};
    double unit = yardstick() * task.maze->grid.count;
    puts("| Format, 250×250, in yardsticks | Write | Read |\n|---|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        task.name = names[i];
        task.written = write_maze(context, &task);
        printf("| %s | %.2f |", task.name, best_ns(run_writer, &task) / unit);
        printf(" %.1f |\n", best_ns(run_reader, &task) / unit);
    }
    maze_context_free(context);
}

struct request {
    const char *query, *format;
    int width, height; /* 0 where the plain version cannot make it */
};

static void run_request(maze_context *context, const char *seed, const void *subject) {
    const struct request *request = subject;
    const char *target =
        context_format(context, "/maze?%s&fmt=%s&seed=%s", request->query, request->format, seed);
    struct api_settings settings = api_default_settings();
    struct api_reply reply;
    api_answer(context, &settings, &(struct api_request){.method = "GET", .target = target}, &reply);
    if (reply.status != 200) abort();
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
        {"algo=eller&w=100", "png", 100, 100},  {"shape=polar&rings=20", "png", 0, 0},
        {"shape=hex&w=30", "png", 0, 0},        {"w=25&keys=3", "tmj", 0, 0},
    };
    puts("| Request, without HTTP | µs | The plain way takes |\n|---|--:|--:|");
    for (const struct request *request = requests; request < requests + COUNT_OF(requests); request++) {
        double ns = best_ns(run_request, request);
        printf("| `%s&fmt=%s` | %.0f |", request->query, request->format, ns / 1000);
        if (request->width) printf(" %.1f×", best_ns(run_plain_request, request) / ns);
        puts(" |");
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } tables[] = {{"generators", bench_generators}, {"shapes", bench_shapes},   {"growth", bench_growth},
                  {"solvers", bench_solvers},       {"formats", bench_formats}, {"requests", bench_requests}};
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
