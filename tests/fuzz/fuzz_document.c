/* JSON documents and Tiled maps. What is read is then changed, solved, measured, written and read again,
 * because the rest of the program trusts the reader. */
#include "base/random.h"
#include "change/ends.h"
#include "fuzz/harness.h"
#include "read/read.h"
#include "write/document/members.h"

/* fontconfig keeps what it has loaded until the process ends. */
const char *__lsan_default_suppressions(void);  /* NOLINT: the sanitizer's own name */
const char *__lsan_default_suppressions(void) { /* NOLINT */
    return "leak:libfontconfig";
}

static bool change(maze_t *maze, uint64_t choice) {
    static const double rates[] = {0.7, 1};
    maze_changes changes = maze_changes_defaults();
    if (choice & 1) changes.braid = 0.8;
    if (choice & 2) {
        changes.cull = rates;
        changes.cull_passes = COUNT_OF(rates);
    }
    if (choice & 4) changes.ends = MAZE_ENDS_LONGEST;
    if ((choice & 24) == 8) changes.keys = changes.treasures = 1;
    if ((choice & 24) == 16) changes.oneway = 0.5;
    if ((choice & 24) == 24) changes.directed = (maze_directed)(choice >> 5 & 3);
    return maze_change(maze, &changes, "fuzz");
}

static bool solve_and_measure(const maze_t *maze, uint64_t choice) {
    size_t count = 1;
    while (solver_at(count)) count++;
    const struct solver *solver = solver_at(choice % count);
    maze_solve_options options = maze_solve_defaults();
    options.solver = solver->name;
    if (solver->walks) options.max_steps = 2000;
    if (solver->uses_seed) options.seed = "fuzz";
    struct sink sink = sink_in_memory(maze_context_of(maze));
    const maze_solution *solution = maze_solve(maze, &options);
    if (!solution || !document_write_solution(&sink, solution, MAZE_SHOW_DISTANCES)) return false;
    const maze_analysis *analysis = maze->grid.count < 500 ? maze_analyze(maze) : NULL;
    return analysis ? document_write_analysis(&sink, analysis, 0) : !context_failed(sink.context);
}

/* A text or a picture is only written; a document must also be read, and json must be the same maze. */
static bool write_and_read(const maze_t *maze, const char *format) {
    maze_context *context = maze_context_of(maze);
    struct sink text = sink_in_memory(context);
    maze_options output = default_options;
    output.fmt = registry_find(&format_registry, format);
    output.show = ~0u;
    if (!format_write(&text, maze, &output, NULL)) return false;
    if (strcmp(format, "svg") == 0 || strcmp(format, "ascii") == 0) return true;
    const maze_t *again = maze_read(context, text.data, text.size, NULL);
    REQUIRE(again || context->error.status != MAZE_BAD_INPUT);
    if (again && strcmp(format, "json") == 0)
        REQUIRE(again->grid.count == maze->grid.count && again->item_count == maze->item_count &&
                memcmp(again->grid.open, maze->grid.open, maze->grid.count * sizeof(port_set)) == 0);
    return again;
}

static bool exercise(maze_t *maze, uint64_t choice) {
    static const char *const formats[] = {"forest", "rooms", "tiles", "tmj", "tmx", "svg", "ascii"};
    if (!ends_complete(maze)) return false;
    require_sound(maze);
    maze->goal_count = 0; /* they have served to choose the finish, and a cull may take the others */
    if (!write_and_read(maze, "json") || !change(maze, choice)) return false;
    require_sound(maze);
    return write_and_read(maze, "json") && solve_and_measure(maze, choice >> 8) &&
           write_and_read(maze, formats[(choice >> 16) % COUNT_OF(formats)]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    maze_context *context = fuzz_begin();
    const char *text = (const char *)data;
    uint64_t choice = random_hash(data, size);
    maze_t *maze = NULL, *other = NULL;
    if (size > 4 && memcmp(text, "{\"a\"", 4) == 0) {
        bool paired = read_pair(maze_options_new(context), text, size, &maze, &other);
        maze =
            paired ? maze_combine(other ? (maze_operation)(choice % 3) : MAZE_COMPLEMENT, maze, other) : NULL;
    } else {
        maze = maze_read(context, text, size, NULL);
    }
    fuzz_end(context, maze && exercise(maze, choice));
    return 0;
}
