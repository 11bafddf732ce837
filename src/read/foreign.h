/* Names the files that people send by mistake. */
#ifndef READ_FOREIGN_H
#define READ_FOREIGN_H

#include "read/text.h"

/* Each fails, saying what the file is and what to send instead, if it is of a known kind. */
bool foreign_binary_check(maze_context *context, const void *bytes, size_t size);
bool foreign_text_check(maze_context *context, struct text text);

/* The one kind of XML that can be read: a Tiled map. */
bool text_is_tmx(struct text text);

#endif
