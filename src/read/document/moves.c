/* Reads the moves that a document may carry beside its maze. */
#include "read/document/document.h"
#include "read/read.h"

/* Undoing the escapes and the quotes only shortens the value, so `text` needs no more room than it has. */
static bool copy_moves(const struct source *source, const char *value, char *text, size_t size) {
    if (*value == '"') return scanner_text(source, value, text, size);
    if (!scanner_expect(source, value, '[', "moves, as a string or a list of them")) return false;
    char *end = text;
    for (const char *move = value + 1; scanner_more(&move); move = scanner_after(move)) {
        if (!scanner_expect(source, move, '"', "a direction in quotes") ||
            !scanner_text(source, move, end, size - (size_t)(end - text)))
            return false;
        end += strlen(end);
        *end++ = ',';
    }
    *end = '\0';
    return true;
}

static bool find_moves(struct source *source, char **moves) {
    const char *value = NULL;
    if (!scanner_check(source) || !scanner_members(source, source->root, WORDS("moves"), &value))
        return false;
    if (!value) return true;
    size_t size = (size_t)(scanner_after(value) - value);
    *moves = context_alloc(source->context, size, 1);
    return *moves && copy_moves(source, value, *moves, size);
}

bool read_moves(maze_context *context, const void *bytes, size_t size, char **moves) {
    struct text whole;
    *moves = NULL;
    if (!text_clean(context, bytes, size, &whole)) {
        /* A picture is no text, and has no moves. */
        if (context->error.status == MAZE_BAD_INPUT) maze_context_clear_error(context);
        return !context_failed(context);
    }
    struct text text = text_trim_start(text_skip_title(whole, NULL, NULL));
    struct source source = source_of(context, text);
    bool may_have_moves = text.size && *text.bytes == '{' && memmem(text.bytes, text.size, "\"moves\"", 7);
    bool is_read = !may_have_moves || find_moves(&source, moves);
    text_release(context, whole, bytes, size);
    return is_read || context_blame_input(context);
}
