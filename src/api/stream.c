/* /stream: rows that are made as the reader asks for them. */
#include "api/call.h"

#include "write/document/members.h"
#include "write/text/text.h"

enum {
    WIDEST = 1 << 16, /* rows are made on the server's I/O thread, so each must be quick */
    MOST_BYTES_PER_CELL = 48,
    SPARE_BYTES = 256,
};

struct api_stream {
    maze_rows *rows;
    bool is_ascii, has_begun;
    struct sink line; /* large enough for any row, so that reading never allocates */
    size_t sent;
};

bool stream_plan(struct api_call *call) {
    maze_options *options = call->options;
    if (options->w > WIDEST)
        return context_fail(call->context, MAZE_OVER_LIMIT, "w",
                            "A stream may be at most %d cells wide, not %d.", WIDEST, options->w);
    call->is_endless = !options->given.h;
    call->may_gzip = false;
    maze_rows *rows =
        options_pick_seed(options, call->request.entropy) ? maze_rows_begin_with(options) : NULL;
    call->stream = rows ? context_alloc(call->context, 1, sizeof *call->stream) : NULL;
    if (!call->stream) return false;
    *call->stream = (struct api_stream){
        .rows = rows, .is_ascii = call->format == &format_ascii, .line = sink_in_memory(call->context)};
    return true;
}

bool stream_run(struct api_call *call) {
    struct api_stream *stream = call->stream;
    if (!sink_reserve(&stream->line,
                      (size_t)maze_rows_width(stream->rows) * MOST_BYTES_PER_CELL + SPARE_BYTES) ||
        !headers_start(call, 200, stream->is_ascii ? call->format->media_type : "application/x-ndjson"))
        return false;
    call->reply->stream = stream;
    call_end_phase(call, PHASE_GEN); /* only the setting up: the rows come after the headers */
    return true;
}

static bool write_next_row(struct api_stream *stream) {
    const uint16_t *row = maze_rows_next(stream->rows);
    if (!row) return false;
    stream->line.size = stream->sent = 0;
    if (stream->is_ascii)
        ascii_write_row(&stream->line, row, maze_rows_width(stream->rows), !stream->has_begun);
    else
        document_write_row(&stream->line, row, maze_rows_width(stream->rows));
    stream->has_begun = true;
    return !stream->line.failed;
}

size_t api_stream_read(struct api_stream *stream, char *out, size_t size) {
    size_t used = 0;
    while (used < size && (stream->sent < stream->line.size || write_next_row(stream))) {
        size_t part = MIN(size - used, stream->line.size - stream->sent);
        memcpy(out + used, stream->line.data + stream->sent, part);
        stream->sent += part;
        used += part;
    }
    return used;
}
