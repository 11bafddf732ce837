/* Bad options, limits, failures on the way, repeatable bytes, and books. */
#include "draw/draw.h"
#include "draw/frame.h"
#include "option/option.h"
#include "support/picture.h"

static const char *const formats[] = {"png", "svg", "pdf", "geometry"};

static bool fits(uint32_t width, uint32_t height, const char *query, struct cost *cost) {
    maze_options *options = maze_options_new(context);
    return maze_options_parse(options, query) &&
           picture_check(context, &(struct grid_size){&shape_square, width, height, 1, MAZE_WRAP_NONE},
                         options, cost);
}

static struct frame frame_of(uint32_t width, uint32_t height, const char *query) {
    struct frame frame;
    struct layout *layout =
        layout_new(context, &(struct grid_size){&shape_square, width, height, 1, MAZE_WRAP_NONE}, NULL);
    ASSERT_OK(frame_for_layout(&frame, context, layout, false, options_of(query), NULL));
    return frame;
}

#define ASSERT_REFUSED(field, value, status, mention)                                                        \
    do {                                                                                                     \
        maze_output output = maze_output_defaults();                                                         \
        output.format = strcmp(#field, "page") == 0 ? "pdf" : "png";                                         \
        output.field = value;                                                                                \
        ck_assert(!maze_write_file(wide, &output, stdout));                                                  \
        assert_error(status, #field, mention);                                                               \
    } while (0)

START_TEST(bad_options_are_named) {
    const maze_t *wide = maze_of("w=1000&h=10");
    char long_title[202] = "";
    memset(long_title, 'a', sizeof long_title - 1);
    ASSERT_REFUSED(cell, 1, MAZE_BAD_PARAMETER, "from 2 up");
    ASSERT_REFUSED(cell, 17, MAZE_OVER_LIMIT, "cell=16 would fit");
    ASSERT_REFUSED(cell, 32767, MAZE_OVER_LIMIT, "cell=16 would fit");
    ASSERT_REFUSED(cell, INT32_MAX, MAZE_OVER_LIMIT, "16384");
    ASSERT_REFUSED(wall, 0, MAZE_BAD_PARAMETER, "from 1 up");
    ASSERT_REFUSED(wall, 20, MAZE_BAD_PARAMETER, "under 20 px");
    ASSERT_REFUSED(wall, 16, MAZE_OVER_LIMIT, "shrink to 16 px");
    ASSERT_REFUSED(inset, 8, MAZE_OVER_LIMIT, "inset=8");
    ASSERT_REFUSED(inset, 10, MAZE_BAD_PARAMETER, "twice inset");
    ASSERT_REFUSED(margin, -2, MAZE_BAD_PARAMETER, "from 0 up");
    ASSERT_REFUSED(margin, INT32_MAX, MAZE_OVER_LIMIT, "16384");
    ASSERT_REFUSED(fg, "12345", MAZE_BAD_PARAMETER, "hex digits");
    ASSERT_REFUSED(bg, "crimsn", MAZE_BAD_PARAMETER, "Did you mean crimson?");
    ASSERT_REFUSED(path_color, "#red", MAZE_BAD_PARAMETER, "colour");
    ASSERT_REFUSED(title, long_title, MAZE_BAD_PARAMETER, "200 bytes");
    ASSERT_REFUSED(title, "two\nlines", MAZE_BAD_PARAMETER, "one line");
    ASSERT_REFUSED(title, "\xFF", MAZE_BAD_PARAMETER, "UTF-8");
    ASSERT_REFUSED(title, "\xEF\xBF\xBE", MAZE_BAD_PARAMETER, "UTF-8");
    ASSERT_REFUSED(style, 9, MAZE_BAD_PARAMETER, "centerline");
    ASSERT_REFUSED(page, 2, MAZE_BAD_PARAMETER, "letter");
}
END_TEST

START_TEST(cells_shrink_to_fit_the_limits) {
    struct cost small = {0}, large = {0};
    ASSERT_OK(fits(25, 8, "", &small) && fits(4096, 4096, "", &large));
    ck_assert(frame_of(25, 8, "").width == 520 && frame_of(25, 8, "").height == 180);
    ck_assert_uint_eq(frame_of(4096, 4096, "").width, 3 * 4096 + 20);
    ck_assert_double_gt(large.expected_ns, 1000 * small.expected_ns);
    ck_assert(!fits(1, 1000000, "", &large));
    assert_error(MAZE_OVER_LIMIT, "h", "16384");
    ck_assert_uint_eq(frame_of(500, 500, "show=distances").width, 11 * 500 + 20);
}
END_TEST

START_TEST(the_smallest_mazes_and_cells_can_be_drawn) {
    for (size_t i = 0; shape_at(i); i++)
        for (const char *const *style = option_table[OPTION_style].keywords; *style; style++)
            for (int size = 1; size <= 2; size++)
                fetch_blob(
                    NULL, "/maze?fmt=%s&shape=%s&%s=%d&style=%s&cell=%d&levels=%d&margin=0&show=solution%s",
                    formats[_i], shape_at(i)->name, shape_at(i)->is_round ? "rings" : "w", size, *style,
                    size + (shape_at(i)->clearance < 0.25 ? 4 : 2), size, size == 1 ? ",ends,distances" : "");
}
END_TEST

START_TEST(a_seed_gives_the_same_bytes_whatever_was_drawn_before) {
    const char *query =
        "seed=1&shape=hex&w=6&levels=2&keys=1&show=items,distances,solution&title=%3Cscript%3E";
    struct blob first = fetch_blob(NULL, "/maze?fmt=%s&%s", formats[_i], query);
    fetch_blob(NULL, "/maze?fmt=%s&title=another", formats[_i]);
    struct blob second = fetch_blob(NULL, "/maze?fmt=%s&%s", formats[_i], query);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert_mem_eq(first.data, second.data, first.size);
    if (strcmp(formats[_i], "svg") == 0) ck_assert_ptr_null(strstr(first.data, "script"));
}
END_TEST

static bool discard(void *user, const void *bytes, size_t size) {
    (void)bytes, (void)size;
    return !user;
}

static maze_t *make_maze(maze_context *owner, int32_t width, const char *seed) {
    maze_recipe recipe = maze_recipe_defaults();
    recipe.shape = "hex";
    recipe.width = width;
    recipe.seed = seed;
    return maze_generate(owner, &recipe);
}

/* Each budget runs out at another allocation. The sanitizers see that nothing of cairo's is left behind. */
START_TEST(running_out_of_memory_anywhere_is_an_error) {
    maze_output output = maze_output_defaults();
    output.format = formats[_i / 2];
    output.show = _i % 2 ? PICTURE_SHOWS : MAZE_SHOW_SOLUTION;
    int failures = 0;
    for (size_t bytes = 4000, written = 0; !written; bytes += bytes / 40) {
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new(bytes);
        maze_context *poor = maze_context_new(&options);
        maze_t *maze = make_maze(poor, 6, "1");
        size_t before = maze_budget_used(options.budget);
        written = maze && maze_write(maze, &output, discard, NULL);
        ck_assert_int_eq(maze_context_error(poor)->status, written ? MAZE_OK : MAZE_OVER_LIMIT);
        if (written) ck_assert_uint_eq(maze_budget_used(options.budget), before);
        failures += maze && !written;
        maze_context_free(poor);
        ck_assert_uint_eq(maze_budget_used(options.budget), 0);
        maze_budget_free(options.budget);
    }
    ck_assert_int_gt(failures, 20);
}
END_TEST

START_TEST(drawing_stops_at_the_deadline_or_when_the_output_does) {
    maze_t *maze = make_maze(context, 120, "1");
    maze_output output = maze_output_defaults();
    output.format = formats[_i];
    ck_assert(!maze_write(maze, &output, discard, &output));
    assert_error(MAZE_WRITE_FAILED, "", "could not be written");
    context->deadline_ns = 1;
    ck_assert(!maze_write(maze, &output, discard, NULL));
    assert_error(MAZE_TIMED_OUT, "", "time limit");
}
END_TEST

static size_t red_on_page(struct blob book, int page) {
    struct pixels pixels = decode_png(
        pipe_through(book, context_format(context, "pdftoppm -png -r 72 -f %d -l %d -", page, page)));
    size_t red = 0;
    for (uint32_t y = 0; y < pixels.height; y++) {
        for (uint32_t x = 0; x < pixels.width; x++) {
            uint32_t rgba = pixel_at(pixels, (struct point){x, y});
            bool in_margin = x < 40 || y < 40 || x >= pixels.width - 40 || y >= pixels.height - 40;
            if (in_margin && rgba != 0xFFFFFFFF) ck_abort_msg("ink in the margin at %u,%u", x, y);
            red += rgba == 0xE5383BFF;
        }
    }
    return red;
}

START_TEST(a_book_has_numbered_pages_and_answers_at_the_back) {
    struct blob book = fetch_blob(NULL, "/book?count=2&seed=1&shape=polar&title=Zo%%C3%%AB%%27s+(first%%5C");
    const char *info = pipe_through(book, "pdfinfo -").data, *text = pipe_through(book, "pdftotext - -").data;
    ck_assert_msg(strstr(info, "Pages:           4") && strstr(info, "(A4)") &&
                      strstr(info, "Zoë's (first\\"),
                  "%s", info);
    static const char *const words[] = {"Zoë's (first\\", "Maze 1", "\n1\n",    "Maze 2", "\n2\n",
                                        "Answer 1",       "\n3\n",  "Answer 2", "\n4\n"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert_msg((text = strstr(text, words[i])), "no %s", words[i]);
    const char *fonts = pipe_through(book, "pdffonts -").data;
    ck_assert_msg(strstr(fonts, "DejaVuSans") && !strstr(fonts, " no "), "%s", fonts);
    ck_assert_ptr_null(memmem(book.data, book.size, "/Subtype /Image", 15));
    ck_assert_uint_eq(red_on_page(book, 2), 0);
    ck_assert_uint_gt(red_on_page(book, 3), 100);

    info = pipe_through(fetch_blob(NULL, "/book?count=3&page=letter&answers=false"), "pdfinfo -").data;
    ck_assert_msg(strstr(info, "Pages:           3") && strstr(info, "(letter)"), "%s", info);
}
END_TEST

static bool keep(void *sink, const void *bytes, size_t size) {
    sink_bytes(sink, bytes, size);
    return true;
}

START_TEST(the_library_writes_books_of_one_context) {
    maze_context *other = maze_context_new(NULL);
    const maze_t *mazes[] = {make_maze(context, 5, "1"), make_maze(context, 9, "2"),
                             make_maze(other, 5, "3")};
    struct sink sink = sink_in_memory(context);
    ASSERT_OK(maze_book_write(mazes, 2, NULL, true, keep, &sink));
    ck_assert(
        strstr(pipe_through((struct blob){sink.data, sink.size}, "pdfinfo -").data, "Pages:           4"));
    ck_assert(!maze_book_write(mazes, 3, NULL, true, discard, NULL));
    assert_error(MAZE_BAD_PARAMETER, "mazes", "one context");
    maze_context_free(other);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, bad_options_are_named);
    tcase_add_test(tests, cells_shrink_to_fit_the_limits);
    tcase_add_loop_test(tests, the_smallest_mazes_and_cells_can_be_drawn, 0, COUNT_OF(formats));
    tcase_add_loop_test(tests, a_seed_gives_the_same_bytes_whatever_was_drawn_before, 0, COUNT_OF(formats));
    tcase_add_loop_test(tests, running_out_of_memory_anywhere_is_an_error, 0, 2 * COUNT_OF(formats));
    tcase_add_loop_test(tests, drawing_stops_at_the_deadline_or_when_the_output_does, 0, COUNT_OF(formats));
    tcase_add_test(tests, a_book_has_numbered_pages_and_answers_at_the_back);
    tcase_add_test(tests, the_library_writes_books_of_one_context);
}
