/* What a POST brings: a maze, two mazes, a mask, a 42 config or parameters, bare or as a form upload. */
#include "api/call.h"

#include "api/multipart.h"
#include "read/polygons.h"
#include "read/read.h"

enum { LONGEST_PARAMETERS = 2 << 20 };

struct file {
    const char *bytes;
    size_t size;
};

/* One file, or two for /combine, which may name them `a` and `b`. */
struct upload {
    struct file a, b;
    bool are_named;
};

static bool check_parameters_size(maze_context *context, size_t size) {
    return size <= LONGEST_PARAMETERS ||
           context_fail(
               context, MAZE_INPUT_TOO_LARGE, NULL,
               "Parameters may take at most %d bytes. Post a large mask as the whole body, and a maze "
               "to /render or /solve.",
               LONGEST_PARAMETERS);
}

/* A maze that is pasted into a form's field has no filename. */
static bool holds_file(const struct part *part) {
    static const char *const usual_names[] = {"file", "maze", "a", "b", NULL};
    if (part->is_file || keyword_index(part->name, usual_names) >= 0) return true;
    bool has_lines = memchr(part->bytes, '\n', part->size);
    if (keyword_equals(part->name, "mask") || keyword_equals(part->name, "route")) return has_lines;
    return !is_parameter(part->name) && !arguments_is_ignored(part->name) &&
           (has_lines || (part->size && (*part->bytes == '{' || *part->bytes == '[')));
}

static bool take_part(struct api_call *call, const struct part *part, struct upload *upload) {
    maze_context *context = call->context;
    if (!holds_file(part)) {
        char *value = check_parameters_size(context, part->size)
                          ? context_copy_text(context, part->bytes, part->size)
                          : NULL;
        return value && arguments_add(&call->arguments, part->name, value, part->size);
    }
    if (!part->size) return true; /* a browser's file field, left empty */
    bool is_pair = call_is(call, ROUTE_COMBINE), is_b = is_pair && keyword_equals(part->name, "b");
    struct file *file = is_b ? &upload->b : &upload->a;
    if (file->size)
        return context_fail(context, MAZE_BAD_INPUT, NULL, "The form has a file too many, \"%s\". Send %s.",
                            part->name, is_pair ? "two, named a and b" : "one");
    *file = (struct file){part->bytes, part->size};
    upload->are_named |= is_b || (is_pair && keyword_equals(part->name, "a"));
    return true;
}

static bool unwrap(struct api_call *call, struct upload *upload) {
    const struct api_request *request = &call->request;
    struct multipart form;
    if (!multipart_begin(&form, call->context, request->content_type, request->body, request->body_size)) {
        upload->a = (struct file){request->body, request->body_size};
        return true;
    }
    for (struct part part; multipart_next(&form, &part);)
        if (!take_part(call, &part, upload)) return false;
    return !context_failed(call->context);
}

static bool take_recipe(struct api_call *call, struct file file) {
    maze_context *context = call->context;
    struct arguments *arguments = &call->arguments;
    enum recipe_file kind = call_is(call, ROUTE_BOOK) ? RECIPE_FILE_OPTIONS : call->options->file_kind;
    struct text text;
    if (!file.size) return true;
    if (!recipe_file_classify(context, file.bytes, file.size, &kind, &text)) return false;
    if (kind == RECIPE_FILE_CONFIG) return config_parse(call->options, text);
    if (kind == RECIPE_FILE_OPTIONS && text_is_json(text) && !polygons_take(call->options, &text))
        return false;
    if (kind == RECIPE_FILE_OPTIONS)
        return check_parameters_size(context, text.size) &&
               (text_is_json(text) ? arguments_read_json(arguments, text)
                                   : arguments_read_form(arguments, text.bytes, text.size));
    if (kind == RECIPE_FILE_UNKNOWN) return true;
    const maze_mask *mask = maze_mask_read(context, file.bytes, file.size);
    return mask && maze_options_set_mask(call->options, kind == RECIPE_FILE_ROUTE ? "route" : "mask", mask);
}

static maze_t *read_file(const struct api_call *call, struct file file) {
    return maze_read_with(call->options, file.bytes, file.size);
}

static bool pass_on_warnings(maze_t *combined, const char *name, const maze_t *part) {
    for (size_t i = 0; i < part->warning_count; i++)
        if (!maze_warn(combined, "In %s: %s", name, part->warnings[i])) return false;
    return true;
}

/* The reply tells how each file was understood. `b` may be NULL. */
static bool report_reading(const maze_options *options, maze_t *combined, const maze_t *a, const maze_t *b) {
    combined->reading = a->reading;
    if (options->given.start || options->given.ends) combined->reading.start = END_GIVEN;
    if (options->given.finish || options->given.ends) combined->reading.finish = END_GIVEN;
    if (!pass_on_warnings(combined, "a", a)) return false;
    if (!b) return true;
    struct reading *of_b = context_alloc(maze_context_of(a), 1, sizeof *of_b);
    if (!of_b) return false;
    *of_b = b->reading;
    combined->reading.b = of_b;
    return pass_on_warnings(combined, "b", b);
}

static maze_t *read_and_combine(const struct api_call *call, const struct upload *upload) {
    maze_context *context = call->context;
    maze_operation operation = call->options->op;
    maze_t *a = NULL, *b = NULL;
    if (!upload->are_named) {
        read_pair(call->options, upload->a.bytes, upload->a.size, &a, &b);
    } else {
        a = read_file(call, upload->a);
        if (a && upload->b.size) b = read_file(call, upload->b);
    }
    if (!context_failed(context) && !b && operation != MAZE_COMPLEMENT)
        context_fail(context, MAZE_BAD_INPUT, NULL, "op=%s needs two mazes, a and b, and b is missing.",
                     option_table[OPTION_op].keywords[operation]);
    if (context_failed(context)) return NULL;
    const maze_t *second = operation == MAZE_COMPLEMENT ? NULL : b;
    maze_t *combined = maze_combine(operation, a, second);
    if (!combined || !report_reading(call->options, combined, a, second)) return NULL;
    maze_free(a);
    maze_free(b);
    return combined;
}

/* Those of the query or the form come first. */
static bool take_moves(struct api_call *call, struct file file) {
    char *moves;
    if (call->options->moves) return true;
    return read_moves(call->context, file.bytes, file.size, &moves) &&
           (!moves || arguments_add(&call->arguments, "moves", moves, strlen(moves)));
}

static bool take_maze(struct api_call *call, const struct upload *upload) {
    maze_context *context = call->context;
    bool is_pair = call_is(call, ROUTE_COMBINE);
    if (is_pair && !call->options->given.op)
        return context_refuse(context, "op", "/combine needs op: join, meet, difference or complement.");
    if (!upload->a.size)
        return context_fail(context, MAZE_BAD_INPUT, NULL, "The body holds no maze. %s",
                            is_pair
                                ? "Send {\"a\": maze, \"b\": maze}."
                                : "Send one, as with curl --data-binary @FILE, or use GET to have one made.");
    const struct option *for_making = options_first_given(call->options, FOR_MAKING, FOR_CHANGING);
    if (for_making)
        return context_refuse(
            context, option_name(for_making),
            "%s is for making a maze, and this one is in the body. Leave it out, or use GET.",
            option_name(for_making));
    call->posted = is_pair ? read_and_combine(call, upload) : read_file(call, upload->a);
    return call->posted && (!call_is(call, ROUTE_VERIFY) || take_moves(call, upload->a));
}

/* The library speaks of a file. This adds what to do about it over HTTP. Returns false. */
static bool add_advice(maze_context *context) {
    static const char *const advice[][2] = {
        {SAYS_CONFIG, "Post it to /maze."},
        {SAYS_FLATTENED, "curl -d drops a file's line ends: send it with --data-binary @FILE."},
        {SAYS_FILE_NAME, "With curl, that is --data-binary @FILE."},
        {SAYS_READ_AS_CONFIG, "Parameters go on one line, joined by &."},
        {SAYS_READ_AS_MASK, "To solve or draw a maze, post it to /solve or /render."},
        {SAYS_ALGORITHM, "/catalog lists them all."},
    };
    for (size_t i = 0; i < COUNT_OF(advice); i++)
        if (strstr(context->error.detail, advice[i][0])) context_add_to_error(context, advice[i][1]);
    return false;
}

bool body_take(struct api_call *call) {
    struct upload upload = {0};
    call->phase_began_ns = clock_ns();
    if (!unwrap(call, &upload) ||
        !(call_is(call, ROUTE_MAZE) || call_is(call, ROUTE_BOOK) ? take_recipe(call, upload.a)
                                                                 : take_maze(call, &upload)))
        return add_advice(call->context);
    call_end_phase(call, PHASE_READ);
    return true;
}
