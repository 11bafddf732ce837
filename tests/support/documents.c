#include "support/documents.h"
#include "shape/patch/patch.h"

maze_output output_as(const char *format) {
    maze_output output = maze_output_defaults();
    output.format = format;
    return output;
}

static bool append(void *sink, const void *bytes, size_t size) {
    sink_bytes(sink, bytes, size);
    return true;
}

char *written_with(const maze_t *maze, maze_output output) {
    struct sink sink = sink_in_memory(context);
    ASSERT_OK(maze_write(maze, &output, append, &sink));
    sink_char(&sink, '\0');
    return sink.data;
}

char *written_as(const maze_t *maze, const char *format) {
    return written_with(maze, output_as(format));
}

char *quoted(const char *text) {
    char *copy = context_copy_text(context, text, strlen(text));
    for (char *mark = copy; (mark = strchr(mark, '\''));) *mark = '"';
    return copy;
}

maze_t *try_document(const char *text, const char *format) {
    size_t size = strlen(text);
    char *bare = context_alloc(context, size, 1);
    for (size_t i = 0; i < size; i++) bare[i] = text[i];
    maze_t *maze = maze_read(context, bare, size, &(maze_read_options){format, MAZE_UNSET});
    context_release(context, bare);
    return maze;
}

maze_t *read_document(const char *text) {
    maze_t *maze = try_document(text, NULL);
    ck_assert_msg(maze, "%s: %.600s", maze_context_error(context)->detail, text);
    return maze;
}

void assert_same_document(const maze_t *a, const maze_t *b, const char *what) {
    ck_assert_msg(!a->grid.shape->is_patch || patch_equals(a->grid.layout->data, b->grid.layout->data),
                  "%s: other polygons", what);
    const struct grid *p = &a->grid, *q = &b->grid;
    ck_assert_msg(p->shape == q->shape && p->width == q->width && p->height == q->height &&
                      p->levels == q->levels && p->wrap == q->wrap && p->directed == q->directed &&
                      p->holes == q->holes,
                  "%s: another grid", what);
    for (cell_t cell = 0; cell < p->count; cell++)
        if (p->open[cell] != q->open[cell] || p->ports[cell] != q->ports[cell])
            ck_abort_msg("%s: cell %u is open by %#x or by %#x", what, cell, p->open[cell], q->open[cell]);
    ck_assert_msg(a->start == b->start && a->finish == b->finish && a->root == b->root, "%s: other ends",
                  what);
    ck_assert_msg(a->is_chunk == b->is_chunk && a->chunk_x == b->chunk_x && a->chunk_y == b->chunk_y,
                  "%s: another chunk", what);
    ck_assert_msg(a->item_count == b->item_count &&
                      (!a->item_count || memcmp(a->items, b->items, a->item_count * sizeof *a->items) == 0),
                  "%s: other items", what);
}
