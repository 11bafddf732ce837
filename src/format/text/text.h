/* Text as people save it, made plain: UTF-8 with '\n' between lines. */
#ifndef FORMAT_TEXT_TEXT_H
#define FORMAT_TEXT_TEXT_H

#include "base/context.h"

/* No NUL follows the bytes. */
struct text {
    const char *bytes;
    size_t size;
    size_t lines_before; /* in the file, so that an error can name the place */
};

/* Drops a byte-order mark and converts UTF-16, UTF-32 and foreign line ends. Fails, saying what it seems to
 * be, on a file that is no text. The result is a part of `bytes`, or else a block of the context. Malformed
 * UTF-8 stays as it is, because in a comment or a title it does no harm. */
bool text_clean(maze_context *context, const void *bytes, size_t size, struct text *text);
/* Frees what text_clean made from `bytes`, if it made anything. */
void text_release(maze_context *context, struct text text, const void *bytes, size_t size);

/* Takes the first line, without its '\n', off `rest`. False at the end. */
bool text_next_line(struct text *rest, struct text *line);
/* Without the white space around it, blank lines included. */
struct text text_trim(struct text text);
bool text_starts_with(struct text text, const char *prefix);
/* Whether the word is anywhere in it, in either letter case. */
bool text_mentions(struct text text, const char *word);

/* Whether the line is words, where a maze has walls. */
bool text_is_prose(struct text line);
/* From the first line that is neither blank nor a title. */
struct text text_skip_title(struct text text);

/* Ends the message about a file that has come as a single line. */
#define FLATTENED_HINT "curl -d drops a file's line ends: send it with --data-binary @FILE."

#endif
