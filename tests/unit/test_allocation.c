/* Fails each allocation of a request in turn, those in libpng, zlib and jansson included. cairo's own are
 * failed only for a plain PNG: elsewhere cairo 1.16 itself crashes, leaks or writes a wrong file.
 *
 * This program replaces malloc and its kin for the whole process, and passes them on to the sanitizer's
 * allocator if there is one, and else to the C library's. */
#include "support/ask.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define REPLACES __attribute__((visibility("default"), no_sanitize("address", "thread", "undefined")))
#define DECLARE(type, name, parameters)                                                                      \
    type libc_##name parameters __asm__("__libc_" #name);                                                    \
    __attribute__((weak, visibility("default")))                                                             \
    type sanitizer_##name parameters __asm__("__interceptor_" #name)
#define CALLER __builtin_return_address(0)
#define REAL(name) (sanitizer_##name ? sanitizer_##name : libc_##name)

DECLARE(void *, malloc, (size_t));
DECLARE(void *, calloc, (size_t, size_t));
DECLARE(void *, realloc, (void *, size_t));
DECLARE(void, free, (void *));

static struct trial {
    bool armed, spares_cairo;
    bool sets_errno; /* although it succeeds */
    size_t countdown;
    const char *victim; /* the file of the code that was refused, once one has been */
    void *live[1 << 12];
    size_t live_count;
} trial;

static const char *file_of(const void *code) {
    Dl_info place;
    return dladdr(code, &place) ? place.dli_fname : "";
}

/* These keep caches, so what they leave is for the leak sanitizer to judge. */
static bool is_cairo(const char *file) {
    return strstr(file, "libcairo") || strstr(file, "libpixman") || strstr(file, "libfontconfig");
}

/* cairo allocates through zlib and the C library too. */
static bool is_spared(const char *file) {
    return trial.spares_cairo && strstr(file, ".so") && !strstr(file, "libpng");
}

static bool is_refused(const void *caller) {
    const char *file = file_of(caller);
    if (trial.victim || is_spared(file) || trial.countdown--) return false;
    trial.victim = file;
    errno = ENOMEM;
    return true;
}

static void *remember(void *block, const void *caller) {
    if (trial.live_count == COUNT_OF(trial.live)) abort();
    const char *file = file_of(caller);
    if (trial.sets_errno) errno = ENOMEM;
    if (block && !is_cairo(file) && !is_spared(file)) trial.live[trial.live_count++] = block;
    return block;
}

static void forget(const void *block) {
    for (size_t i = trial.live_count; i--;)
        if (trial.live[i] == block) trial.live[i] = trial.live[--trial.live_count];
}

REPLACES void *malloc(size_t size) {
    if (!trial.armed) return REAL(malloc)(size);
    return is_refused(CALLER) ? NULL : remember(REAL(malloc)(size), CALLER);
}

REPLACES void *calloc(size_t nmemb, size_t size) {
    if (!trial.armed) return REAL(calloc)(nmemb, size);
    return is_refused(CALLER) ? NULL : remember(REAL(calloc)(nmemb, size), CALLER);
}

REPLACES void *realloc(void *ptr, size_t size) {
    if (!trial.armed) return REAL(realloc)(ptr, size);
    if (is_refused(CALLER)) return NULL;
    forget(ptr);
    return remember(REAL(realloc)(ptr, size), CALLER);
}

REPLACES void free(void *ptr) {
    if (trial.armed) forget(ptr);
    REAL(free)(ptr);
}

#define SMALL "&w=6&h=5&seed=1"
#define GRID "[[[\"east\",\"south\"],[\"west\"]],[[\"north\",\"east\"],[\"west\"]]]"

/* `source` is a request whose reply is the body. */
static const struct sample {
    const char *target, *body, *source, *encoding;
    bool spares_cairo;
} samples[] = {
    {.target = "/maze?algo=backtracker&weave=0.5&braid=0.5" SMALL},
    {.target = "/maze?algo=binary-tree&shape=hex&fmt=forest" SMALL},
    {.target = "/maze?algo=sidewinder&mask=circle&fmt=rooms" SMALL},
    {.target = "/maze?algo=aldous-broder&wrap=x&trace" SMALL},
    {.target = "/maze?algo=wilson&shape=polar&rings=3&seed=1&ends=longest"},
    {.target = "/maze?algo=hunt-and-kill&levels=2&fmt=tmj" SMALL},
    {.target = "/maze?algo=kruskal&keys=1&treasures=1&fmt=tmx" SMALL},
    {.target = "/maze?algo=prim&directed=two-pass&show=solution,distances" SMALL},
    {.target = "/maze?algo=growing-tree&pick=cheapest,oldest&oneway=0.5" SMALL},
    {.target = "/maze?algo=eller&difficulty=hard&fmt=ascii&show=solution" SMALL},
    {.target = "/maze?algo=division&shape=triangle" SMALL},
    {.target = "/maze?text=A&w=20&seed=1&fmt=unicode", .encoding = "gzip"},
    {.target = "/maze?w=30&seed=1", .encoding = "gzip"},
    {.target = "/cull?fmt=tiles" SMALL},
    {.target = "/maze", .body = "{\"algo\": \"eller\", \"w\": 4, \"seed\": 1}"},
    {.target = "/maze?seed=1", .body = "..x.\n....\n"},
    {.target = "/maze?fmt=hex42", .body = "WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nPERFECT=False\nSEED=1\n"},
    {.target = "/maze?seed=1", .source = "/render?cell=4&w=2&seed=1"},
    {.target = "/solve?solver=astar" SMALL},
    {.target = "/solve?solver=dead-end-fill" SMALL},
    {.target = "/solve?solver=tremaux" SMALL},
    {.target = "/solve?solver=wall-follower" SMALL},
    {.target = "/solve?solver=random-walk" SMALL},
    {.target = "/analyze?braid=1" SMALL},
    {.target = "/solve", .source = "/maze?keys=1" SMALL},
    {.target = "/solve", .source = "/maze?fmt=forest" SMALL},
    {.target = "/solve", .source = "/maze?fmt=rooms" SMALL},
    {.target = "/solve", .source = "/maze?fmt=tiles" SMALL},
    {.target = "/solve", .source = "/maze?fmt=blocks&openings" SMALL},
    {.target = "/solve", .source = "/maze?fmt=hex42" SMALL},
    {.target = "/braid?seed=1", .source = "/maze?fmt=ascii" SMALL},
    {.target = "/solve?fmt=png", .source = "/maze?fmt=png" SMALL},
    {.target = "/combine?op=join", .body = "{\"a\": {\"grid\": " GRID "}, \"b\": {\"grid\": " GRID "}}"},
    {.target = "/chunk?cx=1&cy=-1" SMALL},
    {.target = "/batch?count=3" SMALL},
    {.target = "/stream?algo=eller" SMALL},
    {.target = "/catalog"},
    {.target = "/openapi.json"},
    {.target = "/tiles.png"},
    {.target = "/render?fmt=png" SMALL},
    {.target = "/render?shape=hex&show=solution,distances" SMALL, .spares_cairo = true},
    {.target = "/render?fmt=svg&weave=0.5&show=ends" SMALL, .spares_cairo = true},
    {.target = "/render?fmt=pdf" SMALL, .spares_cairo = true},
    {.target = "/render?title=A" SMALL, .spares_cairo = true},
    {.target = "/render?title=A&fmt=svg" SMALL, .spares_cairo = true},
    {.target = "/book?count=1" SMALL, .spares_cairo = true},
};

static struct api_reply answer(maze_context *own, const struct api_request *request) {
    struct api_settings settings = api_default_settings();
    struct api_reply reply = {0};
    api_answer(own, &settings, request, &reply);
    return reply;
}

static struct api_request request_for(const struct sample *sample) {
    struct api_request request = {.method = sample->body || sample->source ? "POST" : "GET",
                                  .target = sample->target,
                                  .accept_encoding = sample->encoding,
                                  .body = sample->body,
                                  .body_size = sample->body ? strlen(sample->body) : 0};
    if (!sample->source) return request;
    struct api_reply source =
        answer(context, &(struct api_request){.method = "GET", .target = sample->source});
    ck_assert_uint_eq(source.status, 200);
    request.body = source.body;
    request.body_size = source.body_size;
    return request;
}

/* False if the request made too few allocations for that one to fail. */
static bool try_failing(size_t doomed, const struct sample *sample, const struct api_request *request,
                        const struct api_reply *wanted) {
    maze_budget *budget = maze_budget_new(1 << 30);
    maze_context_options options = maze_context_defaults();
    options.budget = budget;
    maze_context *own = maze_context_new(&options);
    own->pocket_used = POCKET_SIZE; /* so that even the smallest block can fail */

    trial = (struct trial){.armed = true, .spares_cairo = sample->spares_cairo, .countdown = doomed};
    struct api_reply reply = answer(own, request);
    bool unharmed = reply.status == 200 && reply.body_size == wanted->body_size &&
                    memcmp(reply.body, wanted->body, reply.body_size) == 0;
    maze_context_free(own);
    trial.armed = false;

    size_t held = maze_budget_used(budget);
    maze_budget_free(budget);
    bool refused = trial.victim && reply.status == 503;
    ck_assert_msg((unharmed || refused) && !trial.live_count && !held,
                  "%s, failing allocation %zu in %s: status %u, %zu blocks and %zu bytes of budget left",
                  request->target, doomed, trial.victim ? trial.victim : "nothing", reply.status,
                  trial.live_count, held);
    return trial.victim;
}

START_TEST(a_failed_allocation_gives_a_503_or_does_no_harm) {
    struct api_request request = request_for(&samples[_i]);
    struct api_reply wanted = answer(context, &request);
    ck_assert_msg(wanted.status == 200, "%s: %s", request.target, wanted.body);
    size_t doomed = 0;
    while (try_failing(doomed, &samples[_i], &request, &wanted)) doomed++;
    ck_assert_uint_gt(doomed, 0);
}
END_TEST

/* As glibc does in a thread that is refused the address space for a heap of its own. */
START_TEST(an_allocation_that_succeeds_may_set_errno) {
    struct api_request request = request_for(&samples[_i]);
    struct api_reply wanted = answer(context, &request);
    trial = (struct trial){.armed = true, .sets_errno = true, .countdown = SIZE_MAX};
    struct api_reply reply = answer(context, &request);
    trial.armed = false;
    assert_same_body(&reply, &wanted);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_failed_allocation_gives_a_503_or_does_no_harm, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, an_allocation_that_succeeds_may_set_errno, 0, COUNT_OF(samples));
}
