/* What a reader of the picture should be told. */
#include "draw/draw.h"

#include "draw/text.h"
#include "option/options.h"

static bool warn_of_text(maze_t *maze, const char *param, const char *text) {
    uint32_t missing = text && text_is_printable(text) ? text_missing_character(text) : 0;
    return !missing ||
           maze_warn(maze, "No installed font has the character U+%04X of %s, so it is drawn as a box.",
                     missing, param);
}

bool picture_warn(maze_t *maze, const maze_options *options) {
    return warn_of_text(maze, "title", options->title) && warn_of_text(maze, "note", options->note) &&
           warn_of_text(maze, "start_label", options->start_label) &&
           warn_of_text(maze, "finish_label", options->finish_label);
}
