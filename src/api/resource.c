#include "api/resource.h"

#include "api/call.h"
#include "api/negotiate.h"
#include "base/random.h"
#include "draw/tileset.h"

static const char methods[] = "GET, HEAD, OPTIONS";

static const char content_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const char *resource_path(size_t index) {
    static const char *const paths[] = {"/catalog", "/tiles.png", "/openapi.json", "/docs", "/"};
    return index < COUNT_OF(paths) ? paths[index] : NULL;
}

static const char *media_type_of(const char *path) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".ico", "image/vnd.microsoft.icon"},
        {".woff2", "font/woff2"},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0) return types[i][1];
    /* The rest are example programs and notes, which a browser should show. */
    return "text/plain; charset=utf-8";
}

static const struct asset *asset_at(const char *path) {
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0) return asset;
    return NULL;
}

static const struct asset *find_asset(const char *path) {
    const struct asset *asset = asset_at(path);
    if (asset || *path != '/' || strchr(path + 1, '/')) return asset;
    char page[300];
    snprintf(page, sizeof page, "/static/%s.html", path[1] ? path + 1 : "index");
    return asset_at(page);
}

/* True if the caller should go on to give the body. No URL here names its version, so a cache must ask each
 * time, and is told 304. */
static bool start_reply(maze_context *context, const struct api_request *request, struct api_reply *reply,
                        const char *media_type, uint64_t hash, bool gzip) {
    if (api_reply_to_method(reply, request->method, methods)) return false;
    char *etag = context_alloc(context, ETAG_SIZE, 1);
    if (!etag) return false;
    headers_make_etag(etag, hash, gzip);
    bool is_known = etag_is_listed(request->if_none_match, etag);
    api_reply_start(reply, is_known ? 304 : 200, is_known ? NULL : media_type);
    api_reply_header(reply, "ETag", etag);
    api_reply_header(reply, "Cache-Control", "public, no-cache");
    api_reply_header(reply, "Vary", "Accept-Encoding");
    return !is_known;
}

static void answer_asset(maze_context *context, const struct api_request *request, const struct asset *asset,
                         struct api_reply *reply) {
    bool gzip = asset->gzipped && accepts_gzip(request->accept_encoding);
    const char *media_type = media_type_of(asset->path);
    if (!start_reply(context, request, reply, media_type, (uint64_t)asset->size << 32 | asset->checksum,
                     gzip))
        return;
    if (strstr(media_type, "html") || strstr(media_type, "svg"))
        api_reply_header(reply, "Content-Security-Policy", content_policy);
    if (gzip) api_reply_header(reply, "Content-Encoding", "gzip");
    reply->body = (const char *)(gzip ? asset->gzipped : asset->bytes);
    reply->body_size = gzip ? asset->gzipped_size : asset->size;
}

static void answer_catalog(maze_context *context, const struct api_settings *settings,
                           const struct api_request *request, struct api_reply *reply) {
    const maze_context_options *limits = &context->options;
    const uint64_t varying[] = {limits->max_cells,   limits->max_pixels, limits->time_limit_ms,
                                settings->max_batch, settings->max_body, settings->max_memory,
                                settings->arena};
    bool gzip = accepts_gzip(request->accept_encoding);
    if (!start_reply(context, request, reply, "application/json", random_hash(varying, sizeof varying), gzip))
        return;
    struct payload payload;
    payload_begin(&payload, context, gzip);
    if (catalog_write(&payload.sink, settings)) payload_finish(&payload, reply);
}

struct tileset_query {
    maze_options options;
    bool seen[OPTION_COUNT];
};

/* Like any file here it passes over other parameters, so a map's own query will do. */
static bool take_tileset_option(void *user, const char *name, char *value, size_t size) {
    struct tileset_query *query = user;
    const struct option *option = option_find(name, FOR_WRITING);
    return !option || (option->id != OPTION_autotile && option->id != OPTION_tile_size) ||
           option_add(&query->options, option, value, size, query->seen);
}

static void answer_tileset(maze_context *context, const struct api_request *request,
                           struct api_reply *reply) {
    struct tileset_query query = {.options = default_options};
    query.options.context = context;
    const char *text = strchr(request->target, '?');
    if (text && !query_read(context, text + 1, strlen(text + 1), take_tileset_option, &query)) return;
    uint64_t hash = 2 * (uint64_t)query.options.tile_size + query.options.autotile;
    if (!start_reply(context, request, reply, "image/png", hash, false)) return;
    struct payload payload;
    payload_begin(&payload, context, false);
    if (tileset_write_png(&payload.sink, &query.options)) payload_finish(&payload, reply);
}

bool resource_answer(maze_context *context, const struct api_settings *settings,
                     const struct api_request *request, const char *path, struct api_reply *reply) {
    const struct asset *asset = find_asset(path);
    if (asset)
        answer_asset(context, request, asset, reply);
    else if (strcmp(path, "/catalog") == 0)
        answer_catalog(context, settings, request, reply);
    else if (strcmp(path, "/tiles.png") == 0)
        answer_tileset(context, request, reply);
    else
        return false;
    reply->route = "/static";
    for (size_t i = 0; resource_path(i); i++)
        if (strcmp(path, resource_path(i)) == 0) reply->route = resource_path(i);
    return true;
}
