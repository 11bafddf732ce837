/* How a PNG's pixels are stored: the palette, and the two ways of compressing them. */
#include "base/sink.h"
#include "draw/deflater.h"
#include "support/ask.h"
#include "support/picture.h"

#include <png.h>
#include <zlib.h>

static void keep(void *sink, const uint8_t *bytes, size_t size) {
    sink_bytes(sink, bytes, size);
}

static struct sink deflated(enum deflate_method method, uint8_t *bytes, size_t size) {
    enum { BATCH = 100000 };
    struct sink sink = sink_in_memory(context);
    struct deflater *deflater = deflater_new(context, method, keep, &sink);
    for (size_t at = 0; at < size; at += BATCH)
        ck_assert(deflater_add(deflater, bytes + at, MIN(BATCH, size - at), at + BATCH >= size));
    deflater_release(deflater);
    return sink;
}

/* Noise does not shrink, so the larger sizes fill the deflater's output many times. */
START_TEST(zlib_reads_back_what_was_deflated) {
    static const size_t sizes[] = {1, 8, 9, 16384, 100000, 100001, 350000};
    size_t size = sizes[_i / 2];
    uint8_t *bytes = context_alloc(context, size, 1), *back = context_alloc(context, size, 1);
    for (uint32_t i = 0, noise = 1; i < size; i++) {
        noise = noise * 1664525 + 1013904223;
        bytes[i] = i / 50000 % 3 == 2 ? 0 : (uint8_t)(noise >> 24);
    }
    struct sink stream = deflated(_i % 2 ? DEFLATE_RUNS : DEFLATE_MATCHES, bytes, size);
    uLongf length = size;
    ck_assert_int_eq(uncompress(back, &length, (const Bytef *)stream.data, stream.size), Z_OK);
    ck_assert_uint_eq(length, size);
    ck_assert(memcmp(back, bytes, size) == 0);
}
END_TEST

static int color_type(struct blob png) {
    enum { PLACE_IN_HEADER = 25 };
    return ((const uint8_t *)png.data)[PLACE_IN_HEADER];
}

START_TEST(overlays_keep_a_palette_until_it_overflows) {
    static const struct {
        const char *query;
        int type;
    } pictures[] = {
        {"w=30&show=distances,solution", PNG_COLOR_TYPE_PALETTE},
        {"w=30&keys=3&treasures=2&show=items,ends", PNG_COLOR_TYPE_PALETTE},
        {"w=50&show=ends&bg=ffffff80", PNG_COLOR_TYPE_PALETTE},
        {"w=20&shape=hex&show=dead-ends", PNG_COLOR_TYPE_PALETTE},
        {"w=30&keys=8&treasures=20&show=items,distances", PNG_COLOR_TYPE_RGB},
        {"w=30&keys=8&treasures=20&show=items,distances&bg=ffffff80", PNG_COLOR_TYPE_RGB_ALPHA},
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const char *query = pictures[i].query;
        struct blob png = fetch_blob(NULL, "/maze?fmt=png&seed=1&%s", query);
        ck_assert_msg(color_type(png) == pictures[i].type, "%s has type %d", query, color_type(png));
        struct pixels svg =
            decode_png(pipe_through(fetch_blob(NULL, "/maze?fmt=svg&seed=1&%s", query), "rsvg-convert"));
        /* A PNG sets its digits on whole pixels, so each badge may differ in a few. */
        size_t differences = count_differences(decode_png(png), svg, 150),
               allowed = strstr(query, "keys") ? 150 : 5;
        ck_assert_msg(differences < allowed, "%s: %zu pixels differ", query, differences);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, zlib_reads_back_what_was_deflated, 0, 14);
    tcase_add_test(tests, overlays_keep_a_palette_until_it_overflows);
}
