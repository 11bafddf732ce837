/* Reading files. */
// clang-format off
OPTION(const struct reader *, in, NULL, NAME(reader_registry), IN("input", FOR_READING),
    .summary = "The format of the file. Without it, the content decides.")
OPTION(enum recipe_file, file_kind, RECIPE_FILE_UNKNOWN, NO_DEFAULT, .name = "in",
    KEYWORD(RECIPE_FILE_MASK, WORDS("mask", "params", "config", "route")), IN("input", FOR_RECIPE_FILES),
    .summary = "What the file holds. Without it, the content decides.")
OPTION(int32_t, origin, 0, NO_DEFAULT, INTEGER(0, 1), IN("input", FOR_READING | FOR_RECIPE_FILES),
    .summary = "What the positions in a 42 file count from.")
OPTION(const char *, legend, NULL, TEXT(LONGEST_WORDS), IN("input", FOR_READING),
    .summary = "What a tile map's symbols mean, in whole or in part, as in wall:0,floor:1,start:o,finish:*.")
