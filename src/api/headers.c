/* The headers of a reply that holds a maze. */
#include "api/call.h"

#include "api/resource.h"
#include "base/percent.h"
#include "base/random.h"
#include "recipe/config.h"

#include <cairo.h>
#include <pango/pango.h>
#include <png.h>

enum { LONGEST_WARNINGS = 1000 };

void headers_make_etag(char etag[ETAG_SIZE], uint64_t hash, bool gzip) {
    /* These libraries may be upgraded under the same binary, and each has a say in the bytes. */
    hash = random_mix(hash ^ build_id) + (uint64_t)cairo_version();
    hash = random_mix(hash) + (uint64_t)pango_version();
    hash = random_mix(hash) + png_access_version_number();
    hash = random_mix(hash) ^ random_hash(zlibVersion(), strlen(zlibVersion()));
    *etag++ = '"';
    for (int shift = 60; shift >= 0; shift -= 4) *etag++ = "0123456789abcdef"[hash >> shift & 15];
    stpcpy(etag, gzip ? "-gzip\"" : "\"");
}

static bool add_encoded(struct api_call *call, const char *name, const char *text, const char *kept) {
    char *value = context_alloc(call->context, 3 * strlen(text) + 1, 1);
    if (!value) return false;
    *percent_encode(value, text, kept) = '\0';
    api_reply_header(call->reply, name, value);
    return true;
}

static bool add_download_name(struct api_call *call, const char *name) {
    const char *value = context_format(call->context, "attachment; filename=\"%s\"", name);
    if (value) api_reply_header(call->reply, "Content-Disposition", value);
    return value;
}

bool headers_start(struct api_call *call, unsigned status, const char *media_type) {
    struct api_reply *reply = call->reply;
    api_reply_start(reply, status, media_type);
    api_reply_header(reply, "Vary", "Accept, Accept-Encoding");
    /* A seed's maze never changes, but a later release may draw it better. */
    api_reply_header(reply, "Cache-Control", *call->etag ? "public, max-age=86400" : "no-store");
    if (*call->etag) api_reply_header(reply, "ETag", call->etag);
    const struct config *config = call->options->config;
    if (config && config->download_name && !add_download_name(call, config->download_name)) return false;
    const char *seed = call->options->seed;
    return !seed || add_encoded(call, "Maze-Seed", seed, "");
}

/* Pictures and most texts have no other place for them. */
bool headers_add_warnings(struct api_call *call, const maze_t *maze) {
    if (!maze->warning_count) return true;
    char all[LONGEST_WARNINGS + 1] = "";
    for (size_t i = 0, used = 0;
         i < maze->warning_count && used + strlen(maze->warnings[i]) < LONGEST_WARNINGS; i++)
        used = (size_t)(stpcpy(stpcpy(all + used, i ? " " : ""), maze->warnings[i]) - all);
    return add_encoded(call, "Maze-Warning", all, " !\"#$&'()*+,/:;<=>?@[]^`{|}");
}

void headers_add_timing(struct api_call *call) {
    static const char *const names[PHASE_TOTAL] = {"read", "gen", "solve", "write"};
    char *out = call->timing;
    for (size_t phase = 0; phase < PHASE_TOTAL; phase++) {
        if (!call->phase_ns[phase]) continue;
        uint64_t microseconds = MIN((call->phase_ns[phase] + 500) / 1000, UINT32_MAX);
        out = stpcpy(stpcpy(stpcpy(out, out > call->timing ? ", " : ""), names[phase]), ";dur=");
        out = put_decimal(out, microseconds / 1000);
        *out++ = '.';
        for (unsigned place = 100; place; place /= 10) *out++ = (char)('0' + microseconds / place % 10);
    }
    *out = '\0';
    api_reply_header(call->reply, "Server-Timing", call->timing);
}
