/* Holes. */
// clang-format off
OPTION(const char *, mask, NULL, TEXT(1 << 20), IN("mask", FOR_MAKING), .offers = mask_silhouette_name,
    .separators = "/", CONFLICTS("There can be only one mask.", OPTION_mask_file),
    .summary = "An outline's name, or rows joined by / in which . is a cell and x a hole.")
OPTION(const maze_mask *, mask_file, NULL, FROM_FILE("a mask from a file"))
OPTION(const struct config *, config, NULL, FROM_FILE("a 42 config"))
OPTION(const char *, text, NULL, TEXT(LONGEST_WORDS), IN("mask", FOR_MAKING),
    .summary = "Letters to cut out of the maze.")
OPTION(bool, invert, false, BOOLEAN, IN("mask", FOR_MAKING),
    .needs = IDS(OPTION_mask, OPTION_text, OPTION_mask_file),
    .summary = "Swaps the cells and the holes of the mask or text.")
