/* Pages and books. */
// clang-format off
OPTION(struct paper, page, PAPER_A4, .type = &type_paper, .keywords = paper_names, PAGES, .guesses = WORDS("paper"),
    .summary = "The paper of a PDF: a name, or a size such as 6x9in or 210x297mm.")
OPTION(bool, landscape, false, BOOLEAN, PAGES, .guesses = WORDS("orientation"), .summary = "Turns the paper.")
OPTION(struct length, page_margin, MILLIMETRES(15), LENGTH_OR_ZERO, PAGES,
    .summary = "The blank edge of a page, as a length.")
OPTION(struct length, gutter, MILLIMETRES(0), LENGTH_OR_ZERO, PAGES,
    .summary = "A length that is added to the margin at the binding: left on odd pages, right on even ones.")
OPTION(enum page_footer, footer, FOOTER_SEED, KEYWORD(FOOTER_SEED, WORDS("seed", "page", "none")), PAGES,
    .summary = "What the foot of a page bears: the seed and the page's number, the number alone, or nothing.")
OPTION(const char *, note, NULL, TEXT(LONGEST_TITLE), PAGES, .guesses = WORDS("subtitle", "instructions"),
    .summary = "A line under the title of a page, a book or a section, such as the rules.")
OPTION(int32_t, per_page, 1, INTEGER(1, 9), IN("route", FOR_BOOKS), .summary = "The mazes on a page: 1, 2, 4, 6 or 9.")
OPTION(int32_t, answers_per_page, 0, NO_DEFAULT, INTEGER(1, 9), IN("route", FOR_BOOKS),
    .summary = "The answers on a page: 1, 2, 4, 6 or 9. Unless given, as many as per_page.")
OPTION(bool, title_page, false, NO_DEFAULT, BOOLEAN, IN("route", FOR_BOOKS),
    .summary = "Gives the title a page of its own, and then the contents. A book with sections does unless told not to.")
OPTION(int32_t, preview, 0, NO_DEFAULT, INTEGER(1, INT32_MAX), IN("route", FOR_BOOKS),
    .summary = "Gives this one page of the book, as a PNG at dpi.")
