/* Colours, overlays, marks, originals and the geometry that describes them. */
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t white = 0xFFFFFFFF, path_red = 0xE5383BFF;

static struct point center_of(const json_t *geometry, const json_t *position) {
    return point_in(geometry_cell(geometry, position), "center");
}

static int count_near(struct pixels pixels, struct point center, int reach, uint32_t color) {
    int count = 0;
    for (int y = -reach; y < reach; y++)
        for (int x = -reach; x < reach; x++)
            count += pixel_at(pixels, (struct point){center.x + x, center.y + y}) == color;
    return count;
}

START_TEST(colours_come_out_as_written) {
    static const struct {
        const char *text;
        uint32_t rgba;
    } colors[] = {{"1d3557", 0x1D3557FF},    {"%231D3557", 0x1D3557FF},   {"f80", 0xFF8800FF},
                  {"00f8", 0x0000FF88},      {"%2300ff0080", 0x00FF0080}, {"RebeccaPurple", 0x663399FF},
                  {"aliceblue", 0xF0F8FFFF}, {"yellowgreen", 0x9ACD32FF}};
    static const char *const kinds[] = {"", "&style=bore", "&show=ends"}; /* crisp, smooth, full colour */
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        const char *query = context_format(context, "w=3%s", kinds[_i]), *text = colors[i].text;
        struct pixels ground = fetch_pixels(context_format(context, "%s&bg=%s", query, text));
        struct pixels ink = fetch_pixels(context_format(context, "%s&bg=transparent&fg=%s", query, text));
        ck_assert_uint_eq(pixel_at(ground, (struct point){0, 0}), colors[i].rgba);
        ck_assert_uint_eq(pixel_at(ink, (struct point){9, 40}), colors[i].rgba);
        ck_assert_uint_eq(pixel_at(ink, (struct point){0, 0}) & 255, 0);
    }
}
END_TEST

START_TEST(the_heat_map_darkens_with_distance_and_dead_ends_stand_out) {
    json_t *geometry = fetch_drawing_json("shape=hex&w=6&show=distances", "geometry");
    struct pixels heat = fetch_pixels("shape=hex&w=6&show=distances"),
                  ends = fetch_pixels("shape=hex&w=6&show=dead-ends");
    int brightness[36] = {0};
    size_t i;
    json_t *cell;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        uint32_t rgba = pixel_at(heat, point_in(cell, "center"));
        brightness[json_integer_value(json_object_get(cell, "distance"))] =
            (int)(3 * (rgba >> 24) + 6 * (rgba >> 16 & 255) + (rgba >> 8 & 255));
        ck_assert((pixel_at(ends, point_in(cell, "center")) != white) ==
                  (json_array_size(json_object_get(cell, "exits")) == 1));
    }
    ck_assert_int_gt(brightness[5], 0);
    for (i = 1; i < COUNT_OF(brightness) && brightness[i]; i++)
        ck_assert_int_lt(brightness[i], brightness[i - 1]);
    json_decref(geometry);
}
END_TEST

START_TEST(a_key_and_its_door_share_a_colour_of_their_own) {
    const char *query = "w=12&keys=3&treasures=2&cell=40&show=items";
    json_t *geometry = fetch_drawing_json(query, "geometry"), *item;
    struct pixels pixels = fetch_pixels(query);
    uint32_t colors[3] = {0};
    size_t i;
    ck_assert_uint_eq(json_array_size(json_object_get(geometry, "items")), 8);
    json_array_foreach(json_object_get(geometry, "items"), i, item) {
        uint32_t color = strtoul(json_string_value(json_object_get(item, "color")) + 1, NULL, 16) << 8 | 255;
        ck_assert_int_gt(count_near(pixels, center_of(geometry, json_object_get(item, "at")), 19, color),
                         150);
        if (strcmp(json_string_value(json_object_get(item, "type")), "treasure") == 0) continue;
        uint32_t *shared = &colors[json_integer_value(json_object_get(item, "id"))];
        ck_assert(*shared == 0 || *shared == color);
        *shared = color;
    }
    ck_assert(colors[0] != colors[1] && colors[1] != colors[2] && colors[0] != colors[2]);
    json_decref(geometry);
}
END_TEST

START_TEST(ends_are_opened_on_the_rim_and_marked_elsewhere) {
    struct pixels plain = fetch_pixels("w=5&start=2,2"), shut = fetch_pixels("w=5&start=2,2&openings=false");
    struct point start = {60, 60}, finish = {100, 100}, gap = {100, 110};
    ck_assert(is_dark(plain, start) && !is_dark(plain, finish) && !is_dark(plain, gap));
    ck_assert(!is_dark(shut, start) && is_dark(shut, gap));
    struct pixels shown = fetch_pixels("w=5&start=2,2&show=ends,root&directed=to-root&root=0,0&cell=20");
    ck_assert_uint_eq(pixel_at(shown, start), 0x12A150FF);
    ck_assert_uint_eq(pixel_at(shown, finish), 0xD61F3AFF);
    ck_assert_int_gt(count_near(shown, (struct point){20, 20}, 9, 0x8A2BE2FF), 20);
}
END_TEST

/* An arrow or a stair mark is broader at its tail, so the ink within reach lies behind its centre. */
static double ink_ahead(struct pixels pixels, struct point center, struct point way, int reach) {
    double moment = 0;
    for (int y = -reach; y < reach; y++) {
        for (int x = -reach; x < reach; x++) {
            struct point offset = {x + 0.5, y + 0.5};
            if (is_dark(pixels, point_step(center, offset, 1))) moment += point_dot(offset, way);
        }
    }
    return moment;
}

START_TEST(every_one_way_passage_has_an_arrow_that_points_along_it) {
    static const char *const queries[] = {"w=6", "w=6&wrap=both", "w=8&weave=1&algo=kruskal&style=lines"};
    const char *query = context_format(context, "%s&directed=from-root&cell=60&openings=false", queries[_i]);
    json_t *geometry = fetch_drawing_json(query, "geometry"), *cell, *side, *way_out;
    struct pixels pixels = fetch_pixels(query);
    size_t i, j, k, vanishing = 0;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        json_array_foreach(json_object_get(cell, "exits"), j, way_out) {
            bool vanishes = json_object_get(way_out, "tunnel") || json_object_get(way_out, "seam");
            vanishing += vanishes;
            json_array_foreach(json_object_get(cell, "sides"), k, side) {
                if (!json_equal(json_object_get(side, "direction"), json_object_get(way_out, "direction")))
                    continue;
                struct point middle = point_in(side, "middle");
                struct point way = point_unit(point_minus(middle, point_in(cell, "center")));
                ck_assert_double_lt(ink_ahead(pixels, point_step(middle, way, vanishes ? -11 : 0), way, 11),
                                    -50);
            }
        }
    }
    ck_assert((vanishing > 0) == (_i > 0));
    json_decref(geometry);
}
END_TEST

START_TEST(stairs_are_marked_on_both_levels_side_by_side) {
    const char *query = "w=5&levels=2&cell=40&stairs=0.5";
    json_t *geometry = fetch_drawing_json(query, "geometry"), *cell, *way_out;
    struct pixels pixels = fetch_pixels(query);
    size_t i, k, stairs = 0;
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        struct point center = point_in(cell, "center"), way = {0, i < 25 ? -1 : 1};
        bool has_stairs = false;
        json_array_foreach(json_object_get(cell, "exits"), k, way_out) {
            if (!json_object_get(way_out, "stairs")) continue;
            struct point landing = center_of(geometry, json_object_get(way_out, "to"));
            ck_assert(landing.y == center.y && fabs(landing.x - center.x) > 5 * 40);
            ck_assert_double_lt(ink_ahead(pixels, center, way, 15), 0);
            has_stairs = true;
        }
        ck_assert(is_dark(pixels, center) == has_stairs);
        stairs += has_stairs;
    }
    ck_assert_uint_gt(stairs, 0);
    json_decref(geometry);
}
END_TEST

START_TEST(a_title_adds_a_caption_and_moves_nothing) {
    struct pixels plain = fetch_pixels("w=8"),
                  titled = fetch_pixels("w=8&title=A+title+far+too+long+for+a+maze+so+small");
    struct pixels top = {titled.width, plain.height - 5, titled.rgba};
    ck_assert_uint_gt(titled.height, plain.height);
    plain.height = top.height;
    ck_assert_uint_eq(count_differences(plain, top, 0), 0);
    int ink = 0;
    for (uint32_t y = top.height; y < titled.height; y++) {
        for (uint32_t x = 0; x < titled.width; x++) ink += pixel_at(titled, (struct point){x, y}) != white;
        ck_assert(pixel_at(titled, (struct point){1, y}) == white &&
                  pixel_at(titled, (struct point){titled.width - 2, y}) == white);
    }
    ck_assert_int_gt(ink, 200);
}
END_TEST

START_TEST(the_solution_is_drawn_on_a_posted_picture) {
    static const char *const originals[] = {"cell=20&fg=123&bg=ffe", "cell=2&wall=1&margin=1"};
    struct blob file = fetch_blob(NULL, "/maze?fmt=png&w=40&h=30&seed=1&%s", originals[_i]);
    struct pixels original = decode_png(file), solved = decode_png(fetch_blob(&file, "/solve?fmt=png"));
    struct pixels own = fetch_pixels(context_format(context, "w=40&h=30&show=solution&%s", originals[_i]));
    ck_assert_uint_eq(count_differences(original, decode_png(fetch_blob(&file, "/render")), 0), 0);
    ck_assert_uint_gt(count_differences(original, solved, 0), 100);
    size_t strays = 0, on_path = 0;
    for (uint32_t y = 0; y < original.height; y++) {
        for (uint32_t x = 0; x < original.width; x++) {
            struct point at = {x, y};
            if (pixel_at(solved, at) == pixel_at(original, at)) continue;
            if (pixel_at(solved, at) != path_red || is_dark(original, at)) ck_abort_msg("at %u,%u", x, y);
            *(pixel_at(own, at) == path_red ? &on_path : &strays) += 1;
        }
    }
    ck_assert_uint_lt(strays * 20, on_path);
    struct blob svg = fetch_blob(&file, "/solve?fmt=svg");
    ck_assert_str_eq(svg.data, fetch_blob(&file, "/solve?fmt=svg").data);
    ck_assert_uint_lt(count_differences(solved, decode_png(pipe_through(svg, "rsvg-convert")), 110),
                      on_path / 20);
}
END_TEST

static struct point last_point(const char *path) {
    const char *at = path + strlen(path);
    for (int gaps = 0; gaps < 2;) gaps += !strchr("0123456789.", *--at);
    char *rest;
    double x = strtod(at + 1, &rest);
    return (struct point){x, strtod(rest, NULL)};
}

START_TEST(geometry_lists_the_moves_of_rooms_with_paths_from_centre_to_centre) {
    static const char *const queries[] = {
        "shape=polar&rings=5&oneway=0.5", "w=7&weave=1&wrap=both&algo=kruskal",
        "shape=upsilon&w=4&levels=3&wrap=x", "shape=triangle&w=12&h=7&mask=circle"};
    json_t *geometry = fetch_drawing_json(queries[_i], "geometry"),
           *document = fetch_drawing_json(queries[_i], "rooms");
    json_t *cell, *way_out, *rooms = json_object_get(document, "rooms");
    size_t i, k;
    ck_assert_uint_eq(json_array_size(json_object_get(geometry, "cells")), json_array_size(rooms));
    json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
        json_t *exits = json_object_get(cell, "exits");
        ck_assert_uint_eq(json_array_size(exits),
                          json_array_size(json_object_get(json_array_get(rooms, i), "exits")));
        json_array_foreach(exits, k, way_out) {
            const char *path = json_string_value(json_object_get(way_out, "path"));
            ck_assert(point_touches(last_point(path), center_of(geometry, json_object_get(way_out, "to"))));
            ck_assert_double_eq(strtod(path + 1, NULL), point_in(cell, "center").x);
            bool jumps = json_object_get(way_out, "seam") || json_object_get(way_out, "stairs");
            ck_assert(jumps == (strchr(path + 1, 'M') != NULL));
        }
    }
    json_decref(geometry);
    json_decref(document);
}
END_TEST

START_TEST(the_tileset_is_a_dark_wall_and_a_light_floor) {
    struct pixels tiles = decode_png(fetch_blob(NULL, "/tiles.png"));
    ck_assert(tiles.width == 32 && tiles.height == 16);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 32; x++) ck_assert(is_dark(tiles, (struct point){x, y}) == (x < 16));
}
END_TEST

/* Otherwise the red star would be lost on the red line. */
START_TEST(a_white_edge_parts_the_star_from_the_solution) {
    struct pixels pixels = fetch_pixels("w=2&h=1&cell=90&show=ends,solution&path_color=black");
    int x = 100;
    while (pixel_at(pixels, (struct point){x, 55}) == 0x000000FF) x++;
    ck_assert_int_gt(x, 100);
    ck_assert_uint_eq(pixel_at(pixels, (struct point){x + 2, 55}), 0xFFFFFFFF);
}
END_TEST

START_TEST(a_room_is_dark_only_under_light_walls) {
    const struct point in_the_room = {60, 60};
    ck_assert(!is_dark(fetch_pixels("w=6&rooms=1,1,3,3&ends=corners"), in_the_room));
    ck_assert(is_dark(fetch_pixels("w=6&rooms=1,1,3,3&ends=corners&fg=white&bg=gray"), in_the_room));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_room_is_dark_only_under_light_walls);
    tcase_add_test(tests, a_white_edge_parts_the_star_from_the_solution);
    tcase_add_loop_test(tests, colours_come_out_as_written, 0, 3);
    tcase_add_test(tests, the_heat_map_darkens_with_distance_and_dead_ends_stand_out);
    tcase_add_test(tests, a_key_and_its_door_share_a_colour_of_their_own);
    tcase_add_test(tests, ends_are_opened_on_the_rim_and_marked_elsewhere);
    tcase_add_loop_test(tests, every_one_way_passage_has_an_arrow_that_points_along_it, 0, 3);
    tcase_add_test(tests, stairs_are_marked_on_both_levels_side_by_side);
    tcase_add_test(tests, a_title_adds_a_caption_and_moves_nothing);
    tcase_add_loop_test(tests, the_solution_is_drawn_on_a_posted_picture, 0, 2);
    tcase_add_loop_test(tests, geometry_lists_the_moves_of_rooms_with_paths_from_centre_to_centre, 0, 4);
    tcase_add_test(tests, the_tileset_is_a_dark_wall_and_a_light_floor);
}
