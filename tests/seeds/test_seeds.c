/* Holds every recipe in catalogue.txt to the maze written under it. */
#include "api/api.h"
#include "base/random.h"
#include "base/sink.h"
#include "generate/algorithm.h"
#include "option/option.h"
#include "support/suite.h"
#include "write/format.h"

#include <inttypes.h>
#include <jansson.h>
#include <pthread.h>
#include <stdlib.h>

enum { THREADS = 4, MOST_CELLS_DRAWN = 400, LONGEST_CATALOGUE = 1 << 20 };

static const char catalogue_path[] = "tests/seeds/catalogue.txt";

static void describe_place(struct sink *sink, const char *name, const maze_t *maze, cell_t cell) {
    if (cell == NO_CELL) return;
    maze_position at = grid_position(&maze->grid, cell);
    sink_format(sink, maze->grid.levels > 1 ? "  %s %d,%d,%d" : "  %s %d,%d", name, at.x, at.y, at.z);
}

/* Each cell is its open directions as bits, in hexadecimal; a hole is a dot, and a crossing has a sign. */
static void describe_cells(struct sink *sink, const struct grid *grid) {
    int digits = (int)(grid->port_count + 3) / 4;
    for (uint32_t row = 0; row < grid->height * grid->levels; row++) {
        cell_t first = grid_row_start(grid, row % grid->height, row / grid->height);
        for (cell_t cell = first; cell < first + grid_row_length(grid, row % grid->height); cell++) {
            port_set open = grid->open[cell];
            sink_char(sink, (char)(open & CELL_UNDER_NS ? '|' : open & CELL_UNDER_EW ? '-' : ' '));
            sink_format(sink, open & CELL_HOLE ? "%*.0x." : "%*x", digits - !!(open & CELL_HOLE),
                        open & CELL_SIDES);
        }
        sink_char(sink, '\n');
    }
}

static void describe_maze(struct sink *sink, const maze_t *maze) {
    const struct grid *grid = &maze->grid;
    describe_place(sink, "start", maze, maze->start);
    describe_place(sink, "finish", maze, maze->finish);
    describe_place(sink, "root", maze, maze->root);
    for (size_t i = 0; i < maze->item_count; i++)
        describe_place(sink, item_type_names[maze->items[i].type], maze, maze->items[i].cell);
    sink_char(sink, '\n');
    if (grid->count > MOST_CELLS_DRAWN) {
        uint64_t digest = 0;
        for (cell_t cell = 0; cell < grid->count; cell++) digest = random_mix(digest + 1 + grid->open[cell]);
        sink_format(sink, "  %u cells, digest %016" PRIx64 "\n", grid->count - grid->holes, digest);
    } else if (maze_traits(maze) || grid->holes) {
        describe_cells(sink, grid);
    } else {
        maze_options options = default_options;
        options.fmt = &format_ascii;
        format_write(sink, maze, &options, NULL);
    }
}

/* The line is a target, or else POST, a target and a body. */
static struct api_request request_of(maze_context *owner, const char *line) {
    if (*line == '/') return (struct api_request){.method = "GET", .target = line};
    const char *target = strchr(line, '/'), *body = strchr(target, ' ');
    return (struct api_request){.method = "POST",
                                .target = context_copy_text(owner, target, (size_t)(body - target)),
                                .body = body + 1,
                                .body_size = strlen(body + 1)};
}

static bool is_recipe(const char *line) {
    return *line == '/' || *line == 'P';
}

static void describe_reply(struct sink *sink, const char *line) {
    struct api_request request = request_of(sink->context, line);
    struct api_settings settings = api_default_settings();
    struct api_reply reply;
    api_answer(sink->context, &settings, &request, &reply);
    json_t *whole = json_loadb(reply.body, reply.body_size, 0, NULL),
           *batch = json_object_get(whole, "mazes");
    for (size_t i = 0; i < (batch ? json_array_size(batch) : 1); i++) {
        char *document = json_dumps(batch ? json_array_get(batch, i) : whole, JSON_COMPACT);
        const maze_t *maze = document ? maze_read(sink->context, document, strlen(document), NULL) : NULL;
        if (maze)
            describe_maze(sink, maze);
        else
            sink_format(sink, "FAILED %s\n", maze_context_error(sink->context)->detail);
        free(document);
    }
    json_decref(whole);
}

struct run {
    const char *stored;
    struct sink made;
};

/* Keeps the comments and recipes of the stored catalogue, and makes the rest afresh. */
static void *remake(void *argument) {
    struct run *run = argument;
    run->made = sink_in_memory(maze_context_new(NULL));
    for (const char *line = run->stored; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        const char *text = context_copy_text(run->made.context, line, strcspn(line, "\n"));
        if (*line == '#' || is_recipe(line))
            sink_format(&run->made, "%s%s\n", is_recipe(line) ? "\n" : "", text);
        if (is_recipe(line)) describe_reply(&run->made, text);
    }
    sink_char(&run->made, '\0');
    return NULL;
}

static const char *read_catalogue(void) {
    char *text = context_zalloc(context, LONGEST_CATALOGUE, 1);
    FILE *file = fopen(catalogue_path, "r");
    ck_assert_ptr_nonnull(file);
    ck_assert(fread(text, 1, LONGEST_CATALOGUE - 1, file) > 0 && feof(file));
    fclose(file);
    return text;
}

static void assert_unchanged(struct run *run) {
    size_t same = 0, recipe = 0;
    for (; run->stored[same] && run->stored[same] == run->made.data[same]; same++)
        if (run->stored[same] == '\n' && is_recipe(run->stored + same + 1)) recipe = same + 1;
    ck_assert_msg(run->stored[same] == run->made.data[same], "this maze has changed: %.*s",
                  (int)strcspn(run->stored + recipe, "\n"), run->stored + recipe);
    ck_assert_ptr_null(strstr(run->made.data, "FAILED"));
    maze_context_free(run->made.context);
}

START_TEST(every_recipe_gives_its_maze) {
    struct run run = {.stored = read_catalogue()};
    remake(&run);
    const char *copy = getenv("WRITE_CATALOGUE");
    FILE *file = copy ? fopen(copy, "w") : NULL;
    if (file) ck_assert(fputs(run.made.data, file) >= 0 && fclose(file) == 0);
    assert_unchanged(&run);
}
END_TEST

START_TEST(threads_side_by_side_give_the_same) {
    struct run runs[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        runs[i].stored = read_catalogue();
        ck_assert_int_eq(pthread_create(&threads[i], NULL, remake, &runs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++) assert_unchanged(&runs[i]);
}
END_TEST

START_TEST(every_algorithm_shape_and_option_is_in_the_catalogue) {
    const char *stored = read_catalogue();
    for (size_t a = 0; algorithm_at(a); a++) {
        const struct algorithm *algorithm = algorithm_at(a);
        for (size_t s = 0; shape_at(s); s++) {
            const char *wanted =
                context_format(context, "?algo=%s&shape=%s&", algorithm->name, shape_at(s)->name);
            ck_assert_msg(strstr(stored, wanted), "no recipe has %s", wanted);
        }
        for (const char *const *option = algorithm->takes; option && *option; option++) {
            const char *wanted = context_format(context, "?algo=%s&%s=", algorithm->name, *option);
            ck_assert_msg(strstr(stored, wanted), "no recipe has %s", wanted);
        }
    }
    FOR_EACH_OPTION (option) {
        const char *wanted =
            context_format(context, "%s%c", option_name(option), option->id == OPTION_invert ? '&' : '=');
        bool shapes_maze = option->tasks & FOR_RECIPES && option->type->parse && option->id != OPTION_trace;
        ck_assert_msg(!shapes_maze || strstr(stored, wanted), "no recipe has %s", wanted);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_recipe_gives_its_maze);
    tcase_add_test(tests, threads_side_by_side_give_the_same);
    tcase_add_test(tests, every_algorithm_shape_and_option_is_in_the_catalogue);
}
