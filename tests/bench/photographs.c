#include "bench/photographs.h"

#include "api/api.h"
#include "bench/timing.h"
#include "read/picture/decode.h"
#include "support/photo.h"

#include <stdio.h>
#include <stdlib.h>

static struct api_reply answer(maze_context *context, const char *target, const struct sink *body) {
    struct api_settings settings = api_default_settings();
    struct api_request request = {.method = body ? "POST" : "GET", .target = target};
    if (body) request.body = body->data, request.body_size = body->size;
    struct api_reply reply;
    api_answer(context, &settings, &request, &reply);
    return reply;
}

static void run_solve(maze_context *context, const char *seed, const void *file) {
    (void)seed;
    if (answer(context, "/solve", file).status != 200) abort();
}

static void run_decode(maze_context *context, const char *seed, const void *subject) {
    const struct sink *file = subject;
    (void)seed;
    picture_decode(context, file->data, file->size, UINT64_MAX, &(struct bitmap){0});
}

/* The least budget that is enough, to within 10 MB. */
static size_t megabytes_needed(const struct sink *file) {
    for (size_t megabytes = 10;; megabytes += 10) {
        maze_context_options options = maze_context_defaults();
        options.budget = maze_budget_new(megabytes * 1000000);
        maze_context *context = maze_context_new(&options);
        bool is_enough = answer(context, "/solve", file).status == 200;
        maze_context_free(context);
        maze_budget_free(options.budget);
        if (is_enough) return megabytes;
    }
}

void bench_photographs(void) {
    static const char *const recipes[] = {"w=40&h=30", "shape=hex&w=36&h=30", "w=120&h=90"};
    puts("| Photograph | Megapixels | ms | Times its decoding | MB |\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < 2 * COUNT_OF(recipes); i++) {
        maze_context *context = maze_context_new(NULL);
        struct api_reply png = answer(
            context, context_format(context, "/maze?%s&cell=40&wall=5&seed=1&fmt=png", recipes[i / 2]), NULL);
        struct bitmap clean;
        if (!picture_decode(context, png.body, png.body_size, UINT64_MAX, &clean)) abort();
        double megapixels = i % 2 ? 12 : 3;
        struct camera camera = {.scale = sqrt(megapixels * 1e6 / clean.width / clean.height) / 1.125,
                                .tilt = 0.04,
                                .slant = {0.05, -0.03},
                                .shade = 0.4,
                                .noise = 4,
                                .quality = 85};
        struct photo photo = photograph(context, &clean, &camera, 1);
        struct timing timing =
            time_against((struct job){run_solve, &photo.file}, (struct job){run_decode, &photo.file});
        printf("| `%s` | %.0f | %.0f | %.1f | %zu |\n", recipes[i / 2], megapixels, timing.ns / 1e6,
               timing.ratio, megabytes_needed(&photo.file));
        maze_context_free(context);
    }
}
