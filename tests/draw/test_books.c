/* Pages and books, read back with qpdf and poppler. */
#include "support/ask.h"
#include "support/picture.h"

#define SECTIONS                                                                                             \
    "\"sections\": [{\"title\": \"Warming up\", \"count\": 5, \"w\": \"4..8\", \"per_page\": 2},"            \
    "{\"title\": \"Round ones\", \"count\": 3, \"shape\": \"polar\", \"rings\": 3}]"

static const char paperback[] =
    "{\"title\": \"Rainy day\", \"page\": \"6x9in\", \"gutter\": \"10mm\", \"h\": 6,"
    "\"footer\": \"page\", \"answers_per_page\": 6, \"seed\": \"secret\"," SECTIONS "}";

static struct blob post_book(const char *query, const char *body) {
    return fetch_blob(&(struct blob){body, strlen(body)}, "/book?%s", query);
}

static const char *text_of_page(struct blob pdf, int page) {
    return pipe_through(
               pdf, context_format(context,
                                   "pdftotext -layout -f %d -l %d - - | tr -s ' \\n\\f' ' ' | sed 's/^ //'",
                                   page, page))
        .data;
}

static struct pixels pixels_of_page(struct blob pdf, int page) {
    return decode_png(
        pipe_through(pdf, context_format(context, "pdftoppm -png -r 254 -f %d -l %d", page, page)));
}

/* The box round a page's ink, in millimetres. */
struct ink {
    double left, right, top, bottom;
};

static struct ink ink_of_page(struct blob pdf, int page) {
    struct pixels pixels = pixels_of_page(pdf, page);
    struct ink ink = {INFINITY, 0, INFINITY, 0};
    for (uint32_t y = 0; y < pixels.height; y++)
        for (uint32_t x = 0; x < pixels.width; x++)
            if (pixels.rgba[4 * ((size_t)y * pixels.width + x) + 1] < 128)
                ink = (struct ink){MIN(ink.left, x / 10.0), MAX(ink.right, (x + 1) / 10.0),
                                   MIN(ink.top, y / 10.0), (y + 1) / 10.0};
    return ink;
}

START_TEST(a_paperback_has_every_part_in_its_place) {
    struct blob pdf = post_book("", paperback);
    const char *const pages[] = {
        "Rainy day 8 mazes, with answers ",
        "Contents Warming up 3 Round ones 6 Answers 9 2 ",
        "Warming up Maze 1 Maze 2 3 ",
        "Rainy day Maze 3 Maze 4 4 ",
        "Warming up Maze 5 5 ",
        "Round ones Maze 6 Finish 6 ",
        "Round ones Maze 7 Finish 7 ",
        "Rainy day Maze 8 Finish 8 ",
        "Answers Answer 1 Answer 2 Answer 3 Answer 4 Answer 5 Answer 6 9 ",
        "Rainy day Answer 7 Answer 8 10 ",
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) ck_assert_str_eq(text_of_page(pdf, i + 1), pages[i]);
    const char *info = pipe_through(pdf, "pdfinfo -").data;
    ck_assert_msg(strstr(info, "432 x 648") && strstr(info, " 10\n"), "%s", info);
    ck_assert_str_eq(header_of(ASK("/book", .body = paperback), "Maze-Pages"), "10");
}

START_TEST(other_readers_find_no_fault) {
    struct blob pdf =
        post_book("start_label=%D7%A9%D7%A8%D7%94+(%5C&finish_label=%E8%BF%B7%E8%B7%AF", paperback);
    const char *report =
        pipe_through(pdf, "f=$(mktemp); cat >$f; qpdf --check $f && qpdf --json $f; s=$?; rm $f; exit $s")
            .data;
    ck_assert_ptr_nonnull(strstr(report, "No syntax or stream encoding errors"));
    ck_assert_ptr_nonnull(strstr(report, "\"title\": \"Round ones\"")); /* a bookmark */
    const char *embedded = pipe_through(pdf, "pdffonts - | awk 'NR > 2 {print $(NF - 4)}' | sort -u").data;
    ck_assert_str_eq(embedded, "yes\n");
}

START_TEST(a_seed_gives_the_same_book_and_its_sections_differ) {
    assert_same_body(ASK("/book", .body = paperback), ASK("/book", .body = paperback));
    const char *twins = "{\"seed\": 1, \"count\": 1, \"w\": 5, \"sections\": [{}, {}]}";
    struct blob pdf = post_book("", twins), plain = fetch_blob(NULL, "/book?seed=1&count=1&w=5");
    ck_assert_str_eq(text_of_page(pdf, 1), text_of_page(plain, 1));
    ck_assert(strncmp(strstr(text_of_page(pdf, 1), "seed"), strstr(text_of_page(pdf, 2), "seed"), 12) != 0);
}

START_TEST(the_gutter_lies_at_the_binding) {
    struct blob pdf =
        fetch_blob(NULL, "/book?count=2&w=9&seed=1&page=100x160mm&page_margin=1cm&gutter=15mm&margin=0");
    struct ink odd = ink_of_page(pdf, 1), even = ink_of_page(pdf, 2);
    ck_assert_double_eq_tol(odd.left, 25, 0.6);
    ck_assert_double_eq_tol(odd.right, 90, 0.6);
    ck_assert_double_eq_tol(even.left, 10, 0.6);
    ck_assert_double_eq_tol(even.right, 75, 0.6);
}

static const char *const fillers[] = {"w=2", "w=120", "w=9&shape=hex&h=6", "shape=polar&rings=2",
                                      "w=3&wall=2mm"};

START_TEST(a_maze_fills_its_page) {
    struct ink ink = ink_of_page(fetch_blob(NULL, "/maze?fmt=pdf&page=a5&seed=1&%s", fillers[_i]), 1);
    ck_assert_msg(ink.left >= 14.9 && ink.left < 17 && ink.right > 131 && ink.right <= 133.1, "%g to %g mm",
                  ink.left, ink.right);
}

START_TEST(a_page_keeps_a_true_size) {
    struct ink ink =
        ink_of_page(fetch_blob(NULL, "/maze?fmt=pdf&page=a5&footer=none&w=10&h=4&cell=8mm&wall=1mm"), 1);
    ck_assert_double_eq_tol(ink.right - ink.left, 81, 0.25);
    ck_assert_double_eq_tol(ink.bottom - ink.top, 33, 0.25);
}

static const char *const sizes[][2] = {
    {"page=a3", "841.89 x 1190.55"},           {"page=A5&landscape", "595.276 x 419.528"},
    {"page=6in+x+9+in", "432 x 648"},          {"page=6%C3%979in", "432 x 648"},
    {"page=254mmx7in&landscape", "504 x 720"},
};

START_TEST(paper_has_a_name_or_a_size) {
    const char *info = pipe_through(fetch_blob(NULL, "/maze?fmt=pdf&w=3&%s", sizes[_i][0]), "pdfinfo -").data;
    ck_assert_msg(strstr(info, sizes[_i][1]), "%s", info);
}

START_TEST(the_footer_says_only_what_it_is_told_to) {
    ck_assert_str_eq(text_of_page(fetch_blob(NULL, "/maze?fmt=pdf&w=3&seed=k"), 1), "seed k 1 ");
    ck_assert_str_eq(text_of_page(fetch_blob(NULL, "/maze?fmt=pdf&w=3&seed=k&footer=page"), 1), "1 ");
    ck_assert_str_eq(text_of_page(fetch_blob(NULL, "/maze?fmt=pdf&w=3&seed=k&footer=none"), 1), "");
}

START_TEST(a_note_stands_under_its_own_title) {
    struct blob pdf = post_book("footer=none&count=2&w=3&title=Book&note=By+me",
                                "{\"sections\": [{\"title\": \"Part\", \"note\": \"The rules\"}]}");
    ck_assert_str_eq(text_of_page(pdf, 1), "Book By me ");
    ck_assert_str_eq(text_of_page(pdf, 3), "Part The rules Maze 1 ");
    ck_assert_str_eq(text_of_page(pdf, 4), "Book Maze 2 ");
    ck_assert_str_eq(text_of_page(fetch_blob(NULL, "/maze?fmt=pdf&footer=none&title=Sheet&note=Name"), 1),
                     "Sheet Name ");
}

START_TEST(long_contents_run_on_and_puzzles_begin_on_the_right) {
    struct sink body = sink_in_memory(context);
    sink_text(&body, "{\"title\": \"T\", \"count\": 1, \"w\": 2, \"answers\": false, \"footer\": \"none\", "
                     "\"sections\": [");
    for (int i = 1; i <= 30; i++) sink_format(&body, "{\"title\": \"Part%d\"}%s", i, i < 30 ? "," : "]}");
    struct blob pdf = fetch_blob(&(struct blob){body.data, body.size}, "/book");
    ck_assert_ptr_nonnull(strstr(text_of_page(pdf, 2), "Contents Part1 5 Part2 6 "));
    ck_assert_ptr_nonnull(strstr(text_of_page(pdf, 3), "Part30 34 "));
    ck_assert_str_eq(text_of_page(pdf, 4), "");
    ck_assert_str_eq(text_of_page(pdf, 5), "Part1 Maze 1 ");
}

START_TEST(a_preview_is_that_page_of_the_book) {
    struct pixels preview = decode_png(post_book("preview=9&dpi=254", paperback));
    struct blob pdf = post_book("", paperback);
    ck_assert_uint_lt(count_differences(preview, pixels_of_page(pdf, 9), 200), 2000);
    ck_assert_uint_gt(count_differences(preview, pixels_of_page(pdf, 10), 200), 50000);
}

START_TEST(a_hundred_puzzles_take_under_two_megabytes) {
    ck_assert_uint_lt(fetch_blob(NULL, "/book?count=100&w=20&h=28&seed=1").size, 2000000);
}

static const struct {
    const char *target, *body, *param, *mention;
} refusals[] = {
    {"/maze?fmt=pdf&page=3x4in&page_margin=1.4in", NULL, "page_margin", "too small"},
    {"/book?page=a5&gutter=20cm", NULL, "gutter", "too small"},
    {"/book?page=3x3in&per_page=9", NULL, "per_page", "Put fewer"},
    {"/book?answers_per_page=3", NULL, "answers_per_page", "1, 2, 4, 6 or 9"},
    {"/book?page=6x9", NULL, "page", "6x9in"},
    {"/book?page=1x1mm", NULL, "page", "from 25mm"},
    {"/book?page_margin=12", NULL, "page_margin", "mm, cm, in or pt"},
    {"/book?count=2&preview=5", NULL, "preview", "from 1 to 4"},
    {"/book?preview=1&dpi=4800", NULL, "dpi", "limit"},
    {"/book?preview=1&fmt=pdf", NULL, "fmt", "PNG"},
    {"/book?title_page", NULL, "title_page", "needs a title"},
    {"/maze?fmt=pdf&margin=20cm", NULL, "margin", "no room"},
    {"/book", "{\"sections\": [{}, {\"title\": \"Odd\", \"shape\": \"hax\"}]}", "shape",
     "Section 2 (\"Odd\"): "},
    {"/book", "{\"sections\": [{\"shape\": \"hax\", \"title\": \"Odd\"}]}", "shape", "Section 1"},
    {"/book", "{\"sections\": [{\"wdth\": 4}]}", "wdth", "Section 1: There is no parameter"},
    {"/book", "{\"sections\": [{}, {\"shape\": \"polar\", \"w\": 4}]}", "w", "Section 2: "},
    {"/book", "{\"sections\": [{}, {\"w\": 1, \"h\": 2, \"count\": 3}]}", "count", "Section 2: "},
    {"/book", "{\"sections\": [{}, {\"cell\": \"5cm\"}]}", "cell", "Section 2: At its true size"},
    {"/book", "{\"sections\": [{\"gutter\": \"1cm\"}]}", "gutter", "whole book"},
    {"/book", "{\"sections\": [{\"title\": \"a\\nb\"}]}", "title", "one line"},
    {"/book", "{\"sections\": [{\"sections\": [{}]}]}", "sections", "of its own"},
    {"/book", "{\"sections\": [3]}", "sections", "must be an object"},
    {"/book", "{\"sections\": {}}", "sections", "a list"},
    {"/book", "{\"sections\": []}", "sections", "at least one"},
    {"/book", "{\"sections\": [{}], \"sections\": [{}]}", "sections", "twice"},
    {"/book", "{\"rings\": 4, \"sections\": [{}]}", "rings", "No section"},
    {"/book", "{\"count\": 600, \"sections\": [{}, {}]}", "sections", "at most 1000"},
    {"/book", "{\"w\": 3000, \"count\": 1, \"sections\": [{}, {}, {}]}", "sections", "cells in all"},
};

START_TEST(a_bad_book_is_refused) {
    assert_problem(ASK(refusals[_i].target, .body = refusals[_i].body), 400, refusals[_i].param,
                   refusals[_i].mention);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_paperback_has_every_part_in_its_place);
    tcase_add_test(tests, other_readers_find_no_fault);
    tcase_add_test(tests, a_seed_gives_the_same_book_and_its_sections_differ);
    tcase_add_test(tests, the_gutter_lies_at_the_binding);
    tcase_add_loop_test(tests, a_maze_fills_its_page, 0, COUNT_OF(fillers));
    tcase_add_test(tests, a_page_keeps_a_true_size);
    tcase_add_loop_test(tests, paper_has_a_name_or_a_size, 0, COUNT_OF(sizes));
    tcase_add_test(tests, the_footer_says_only_what_it_is_told_to);
    tcase_add_test(tests, a_note_stands_under_its_own_title);
    tcase_add_test(tests, long_contents_run_on_and_puzzles_begin_on_the_right);
    tcase_add_test(tests, a_preview_is_that_page_of_the_book);
    tcase_add_test(tests, a_hundred_puzzles_take_under_two_megabytes);
    tcase_add_loop_test(tests, a_bad_book_is_refused, 0, COUNT_OF(refusals));
}
