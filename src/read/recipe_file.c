/* Tells apart the files that say what maze to make: options, a 42 config and a mask. */
#include "read/picture/decode.h"
#include "read/read.h"

static bool has(struct text text, char letter) {
    return memchr(text.bytes, letter, text.size) != NULL;
}

/* "w=5" has no word in it, but "seed=5" would pass for a title. */
static bool is_query(struct text text, const void *unused) {
    (void)unused;
    return text_is_one_line(text) && has(text, '=');
}

static bool refuse_flattened(maze_context *context, const char *what, const char *otherwise) {
    return refuse_file(context, "The file seems to be %s, all on one line, and " SAYS_FLATTENED ".%s", what,
                       otherwise);
}

static bool classify_text(maze_context *context, enum recipe_file *kind, struct text *whole) {
    struct text text = text_trim(text_skip_title(*whole, is_query, NULL));
    bool is_json = text_is_json(text), is_line = text_is_one_line(text),
         is_named = *kind != RECIPE_FILE_UNKNOWN;
    bool is_config = !is_json && config_is_likely(*whole) && !(is_line && has(text, '&'));
    if (!is_named)
        *kind = is_config                         ? RECIPE_FILE_CONFIG
                : is_json || is_query(text, NULL) ? RECIPE_FILE_OPTIONS
                : has(text.size ? text : *whole, '=') ? RECIPE_FILE_CONFIG
                                                      : RECIPE_FILE_MASK;
    if (*kind == RECIPE_FILE_CONFIG)
        return !is_config || !text_is_one_line(*whole) || refuse_flattened(context, "a 42 config", "");
    if (*kind == RECIPE_FILE_OPTIONS) {
        *whole = text.size ? text : text_trim(*whole);
        return is_json || text_is_one_line(*whole) ||
               refuse_file(context, "Parameters are a JSON object, or one line such as w=20&h=10.");
    }
    /* One row of cells and holes makes no maze worth having. */
    bool is_flat =
        is_line && has(text, '.') && (text_mentions(text, "x") || has(text, '#')) && !has(text, '/');
    return is_named || !is_flat ||
           refuse_flattened(context, "a mask", " For a mask of one row, say in=mask.");
}

bool recipe_file_classify(maze_context *context, const void *bytes, size_t size, enum recipe_file *kind,
                          struct text *text) {
    if (codec_of(bytes, size) && *kind != RECIPE_FILE_OPTIONS && *kind != RECIPE_FILE_CONFIG) {
        if (!*kind) *kind = RECIPE_FILE_MASK;
        return true;
    }
    if (!text_clean(context, bytes, size, text)) return context_blame_input(context);
    if (text_trim(*text).size || (*kind && *kind != RECIPE_FILE_OPTIONS))
        return classify_text(context, kind, text);
    *kind = RECIPE_FILE_UNKNOWN;
    return true;
}
