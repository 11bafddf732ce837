/* The routes, and the course of a call from its target to its reply. */
#include "api/call.h"

#include "api/negotiate.h"
#include "api/resource.h"
#include "base/percent.h"
#include "base/random.h"

enum {
    CHEAP_NS = 1000000,
    SLIGHT_NS = 100000,
    NS_PER_BYTE_READ = 30,
    CHEAP_BODY_BYTES = 1 << 13,
    CHEAP_BODY_CELLS = 1 << 13,
    LONGEST_TARGET = 1 << 16,
    LONGEST_PATH = 255,
};

struct api_settings api_default_settings(void) {
    return (struct api_settings){
        .max_batch = 1000, .max_body = 64 << 20, .max_memory = 1 << 30, .arena = true};
}

const char *api_route_path(size_t index) {
    FOR_EACH_ROUTE (route)
        if (route->run && index-- == 0) return route->path;
    return resource_path(index);
}

static const char *path_at(const void *unused, size_t index) {
    (void)unused;
    return api_route_path(index);
}

static void refuse_path(struct api_reply *reply, const char *path) {
    const char *nearest = keyword_nearest(path, path_at, NULL);
    if (nearest)
        api_reply_problem(reply, 404, "There is nothing at %.100s. Did you mean %s?", path, nearest);
    else
        api_reply_problem(reply, 404, "There is nothing at %.100s. /docs lists the routes.", path);
}

static bool can_write(const struct route *route, const struct format *format) {
    return !route->can_write || route->can_write(format);
}

/* An accepted format that cannot hold the maze is the last resort, and leads to an error that says so. */
static unsigned weigh_offer(const struct api_call *call, const struct format *format) {
    unsigned weight =
        can_write(call->route, format) ? accept_weight(call->request.accept, format->media_type) : 0;
    return call->recipe.outlook.traits & ~format->holds ? weight > 0 : 2 * weight;
}

static const struct format *negotiate_format(const struct api_call *call) {
    static const struct format *const offers[] = {&format_json, &format_png, &format_svg, &format_pdf,
                                                  &format_ascii};
    const struct format *best = call->route->format;
    unsigned best_weight = weigh_offer(call, best);
    for (size_t i = 0; i < COUNT_OF(offers) && best_weight < 2 * FULL_WEIGHT; i++) {
        const struct format *format = offers[i];
        unsigned weight = weigh_offer(call, format);
        if (weight <= best_weight) continue;
        best = format;
        best_weight = weight;
    }
    return best;
}

static bool choose_format(struct api_call *call) {
    const struct route *route = call->route;
    bool previews = call->options->preview;
    call->format = call->options->fmt ? call->options->fmt : previews ? &format_png : negotiate_format(call);
    if (previews ? call->format != &format_png : !can_write(route, call->format))
        return context_refuse(call->context, "fmt", "%s cannot write %s. It writes %s.", route->path,
                              call->format->name, route->formats);
    OPTION_SET(call->options, fmt, call->format);
    call->may_gzip = !call->format->is_compressed && accepts_gzip(call->request.accept_encoding);
    return true;
}

static bool is_post(const struct api_request *request) {
    return strcmp(request->method, "POST") == 0;
}

static bool plan(struct api_call *call) {
    call->is_planned = true;
    return arguments_settle(&call->arguments) && plan_recipe(call) && choose_format(call) &&
           call->route->plan(call);
}

static bool run(struct api_call *call) {
    call->phase_began_ns = clock_ns();
    if (!call->route->run(call)) return false;
    headers_add_timing(call);
    return true;
}

/* A few bytes can describe a huge maze, so the body is read under a low limit on cells, and with no
 * pixels allowed. If it meets a limit, all is put back for a worker to read it again. */
static bool take_body_if_cheap(struct api_call *call) {
    if (call->request.body_size > CHEAP_BODY_BYTES) return false;
    maze_context *context = call->context;
    struct api_call before = *call;
    uint32_t max_cells = context->options.max_cells, max_pixels = context->options.max_pixels;
    context->options.max_cells = MIN(max_cells, CHEAP_BODY_CELLS);
    context->options.max_pixels = 0;
    bool taken = body_take(call);
    context->options.max_cells = max_cells;
    context->options.max_pixels = max_pixels;
    if (context->error.status == MAZE_INPUT_TOO_LARGE || context->error.status == MAZE_OVER_LIMIT) {
        maze_context_clear_error(context);
        *call = before;
    }
    return taken;
}

static bool begin_post(struct api_call *call) {
    if (call->request.body_size > call->settings.max_body)
        return context_fail(call->context, MAZE_INPUT_TOO_LARGE, NULL,
                            "The body is over the limit of %zu bytes.", call->settings.max_body);
    return take_body_if_cheap(call) ? plan(call) : !context_failed(call->context);
}

static bool begin_get(struct api_call *call) {
    const struct option *for_body = options_first_given(call->options, FOR_READING | FOR_RECIPE_FILES, 0);
    if (for_body)
        return context_refuse(call->context, option_name(for_body),
                              "%s describes a body, so it needs a POST.", option_name(for_body));
    if (call->request.body_size)
        return context_refuse(call->context, NULL, "This %s has a body. Send it as a POST.",
                              call->request.method);
    if (!plan(call)) return false;
    if (!call->arguments.sent[OPTION_seed] || call->is_endless) return true;
    const char *all = options_query(call->options, call->route->tasks, call->route->path);
    if (!all) return false;
    /* The limit on pixels decides how far a cell shrinks. */
    uint64_t hash = random_mix(random_hash(all, strlen(all)) + call->context->options.max_pixels);
    headers_make_etag(call->etag, hash, call->may_gzip);
    context_release(call->context, all);
    return true;
}

/* True if work is left for api_finish. */
static bool begin(struct api_call *call, const char *query) {
    if (!arguments_read_query(&call->arguments, query) ||
        !(is_post(&call->request) ? begin_post(call) : begin_get(call)))
        return false;
    if (*call->etag && etag_is_listed(call->request.if_none_match, call->etag))
        headers_start(call, 304, NULL);
    else if (call->is_planned && call->cost.expected_ns <= (call->request.has_helper ? SLIGHT_NS : CHEAP_NS))
        run(call);
    else
        return true;
    return false;
}

static struct api_call *begin_route(maze_context *context, const struct api_settings *settings,
                                    const struct api_request *request, struct api_reply *reply,
                                    const struct route *route) {
    reply->route = route->path;
    if (api_reply_to_method(reply, request->method, route->methods)) return NULL;
    struct api_call *call = context_alloc(context, 1, sizeof *call);
    if (!call) return NULL;
    *call = (struct api_call){
        .context = context, .settings = *settings, .request = *request, .reply = reply, .route = route};
    arguments_init(&call->arguments, context, route);
    call->options = &call->arguments.options;
    const char *query = strchr(request->target, '?');
    return begin(call, query ? query + 1 : "") ? call : NULL;
}

static struct api_call *dispatch(maze_context *context, const struct api_settings *settings,
                                 const struct api_request *request, struct api_reply *reply) {
    if (strlen(request->target) > LONGEST_TARGET) {
        api_reply_problem(reply, 414, "The URL is over %d bytes long. Post the parameters as a body.",
                          LONGEST_TARGET);
        return NULL;
    }
    char path[LONGEST_PATH + 1];
    size_t size = MIN(strcspn(request->target, "?"), LONGEST_PATH);
    memcpy(path, request->target, size);
    size = percent_decode(path, size, false);
    if (strlen(path) != size) path[strlen(path)] = '?'; /* so that what precedes a NUL matches nothing */

    FOR_EACH_ROUTE (route)
        if (route->run && strcmp(path, route->path) == 0)
            return begin_route(context, settings, request, reply, route);
    if (!resource_answer(context, settings, request, path, reply)) refuse_path(reply, path);
    return NULL;
}

struct api_call *api_begin(maze_context *context, const struct api_settings *settings,
                           const struct api_request *request, struct api_reply *reply) {
    reply->route = "other";
    struct api_call *call = dispatch(context, settings, request, reply);
    if (!context_failed(context)) return call;
    api_reply_error(reply, &context->error);
    return NULL;
}

double api_expected_ns(const struct api_call *call) {
    return call->cost.expected_ns + (double)call->request.body_size * NS_PER_BYTE_READ;
}

bool api_prepare(struct api_call *call) {
    if (call->is_planned || (body_take(call) && plan(call))) return true;
    api_reply_error(call->reply, &call->context->error);
    return false;
}

void api_finish(struct api_call *call) {
    if (api_prepare(call) && !run(call)) api_reply_error(call->reply, &call->context->error);
}

void api_answer(maze_context *context, const struct api_settings *settings, const struct api_request *request,
                struct api_reply *reply) {
    struct api_call *call = api_begin(context, settings, request, reply);
    if (call) api_finish(call);
}
