/* Holes. */
// clang-format off
#define ANY_MASK IDS(OPTION_mask, OPTION_text, OPTION_route, OPTION_mask_file, OPTION_route_file)
#define OFF_THE_PATH OPTION_ends, OPTION_start, OPTION_finish, OPTION_braid, OPTION_weave, OPTION_crossings, \
    OPTION_rooms, OPTION_center, OPTION_symmetry, OPTION_erode, OPTION_room_size, OPTION_corridor, OPTION_config
#define ROUTE_CONFLICTS(other) CONFLICTS("The route's picture alone decides the cells, the ends and the solution.", \
    other, OPTION_mask, OPTION_mask_file, OPTION_unicursal, OPTION_wrap, OPTION_keys, OFF_THE_PATH)
OPTION(const char *, mask, NULL, TEXT(1 << 20), IN("mask", FOR_MAKING), .offers = mask_silhouette_name,
    .separators = "/", OR_FILE(mask_file), CONFLICTS("There can be only one mask.", OPTION_mask_file),
    .summary = "An outline's name, or rows joined by / in which . is a cell and x a hole.")
OPTION(const maze_mask *, mask_file, NULL, FROM_FILE("a mask from a file"))
OPTION(const struct config *, config, NULL, FROM_FILE("a 42 config"))
OPTION(const char *, text, NULL, TEXT(LONGEST_WORDS), IN("mask", FOR_MAKING),
    .summary = "Letters to cut out of the maze.")
OPTION(bool, invert, false, BOOLEAN, IN("mask", FOR_MAKING),
    .needs = ANY_MASK,
    .summary = "Swaps the cells and the holes of the mask or text.")
OPTION(bool, connect, false, BOOLEAN, IN("mask", FOR_MAKING), .needs = ANY_MASK,
    .summary = "Joins the mask's separate regions into one, by the shortest bridges.")
OPTION(bool, aspect, false, BOOLEAN, IN("mask", FOR_MAKING), .needs = ANY_MASK,
    .summary = "Keeps a mask's proportions as drawn, whatever the shape of the cells.")
OPTION(const char *, route, NULL, TEXT(1 << 20), IN("mask", FOR_MAKING), .offers = mask_silhouette_name,
    .separators = "/", OR_FILE(route_file), ROUTE_CONFLICTS(OPTION_route_file),
    .summary = "A picture for the solution to draw: any value of mask, or text for the letters of text.")
OPTION(const maze_mask *, route_file, NULL, FROM_FILE("a route from a file"), ROUTE_CONFLICTS(OPTION_route))
OPTION(bool, unicursal, false, BOOLEAN, IN("mask", FOR_MAKING),
    CONFLICTS("A labyrinth is one path through every cell, with ends of its own.", OPTION_difficulty, OFF_THE_PATH),
    .summary = "A labyrinth: one path through every cell, with no choice. w and h are even.")
#undef ANY_MASK
#undef OFF_THE_PATH
#undef ROUTE_CONFLICTS
