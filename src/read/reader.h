/* A reader, the input that it is given, and the dispatcher that brings the two together. */
#ifndef READ_READER_H
#define READ_READER_H

#include "base/registry.h"
#include "option/options.h"
#include "read/sheet.h"

struct input {
    maze_context *context;
    const maze_options *options; /* `in` is NULL unless the caller named the format */
    const void *bytes;
    size_t size;
    const void *const *readers;       /* all that may be asked */
    const void *const *later_readers; /* those after the one that is reading */
    /* Each has its pointers NULL until input_text or input_sheet has made it. */
    struct text whole, text, drawing;
    struct text unread[2]; /* the words or code before and after the maze */
    struct sheet sheet;
    bool has_notes;
};

struct reader {
    ENTRY_FIELDS;
    /* Whether the input is of this format. Recording a failure ends the search. NULL: read only
     * when named. */
    bool (*recognise)(struct input *input);
    /* It may leave the ends unchosen. */
    maze_t *(*read)(struct input *input);
    /* Other readers' names, under which this one still gets what it recognises. */
    const char *const *stands_in_for;
    /* Whether the format begins here, for one whose first line would otherwise be skipped as a title. */
    bool (*begins)(struct text text);
};

#define READER(name) extern const struct reader reader_##name;
#include "read/readers.h"

/* Makes `whole`, and `text`, which may be empty. */
bool input_clean(struct input *input);
/* The clean text after its title. NULL, with a failure, if there is none. */
const struct text *input_text(struct input *input);
/* That text as rows of glyphs, without the notes below it. NULL on failure. */
const struct sheet *input_sheet(struct input *input);
/* Fails because the input could be a tile map or `other`, which in=`name` reads. */
bool input_refuse_guess(const struct input *input, const char *other, const char *name);

/* Has the file read by the named reader, or else by the first of `readers` that recognises it. The list ends
 * with NULL. The maze has its ends. */
maze_t *readers_ask(const void *const *readers, const maze_options *options, const void *bytes, size_t size);

#endif
