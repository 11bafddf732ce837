#include "recipe/recipe.h"

#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Only a guard against hanging: no test passes or fails by its speed. */
enum { SECONDS_BEFORE_GIVING_UP = 300 };

maze_context *context;

void assert_error(maze_status status, const char *param, const char *mention) {
    const maze_error *error = maze_context_error(context);
    ck_assert_msg(error->status == status && strcmp(error->param, param) == 0 &&
                      strstr(error->detail, mention),
                  "wanted status %d on \"%s\" with \"%s\", got %d on \"%s\": %s", status, param, mention,
                  error->status, error->param, error->detail);
    maze_context_clear_error(context);
}

maze_options *options_of(const char *query) {
    maze_options *options = maze_options_new(context);
    if (!options || !maze_options_parse(options, query))
        ck_abort_msg("%s: %s", query, maze_context_error(context)->detail);
    return options;
}

maze_t *maze_of(const char *query) {
    maze_t *maze = maze_make(options_of(query));
    if (!maze) ck_abort_msg("%s: %s", query, maze_context_error(context)->detail);
    return maze;
}

static void make_context(void) {
    context = maze_context_new(NULL);
    ck_assert_ptr_nonnull(context);
}

static void free_context(void) {
    maze_context_free(context);
}

int main(int argc, char **argv) {
    const char *name = argc > 0 && strrchr(argv[0], '/') ? strrchr(argv[0], '/') + 1 : "tests";
    stages_are_validated = true;
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, SECONDS_BEFORE_GIVING_UP);
    tcase_add_checked_fixture(tests, make_context, free_context);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
