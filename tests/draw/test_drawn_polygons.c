/* The caller's own polygons in pictures, however concave, thin or uneven. */
#include "geometry/polygon.h"
#include "support/ask.h"
#include "support/picture.h"
#include "support/polygons.h"

/* Us round bars, a Z between two Ls, a chevron, and a fan of triangles that are a tenth as wide as
 * the rest. */
static const char awkward[] =
    "{\"polygons\": [[[0,0],[1,0],[1,3],[2,3],[2,0],[3,0],[3,4],[0,4]], [[1,0],[2,0],[2,3],[1,3]],"
    "[[0,4],[3,4],[3,8],[2,8],[2,5],[1,5],[1,8],[0,8]], [[1,5],[2,5],[2,8],[1,8]],"
    "[[3,0],[7,0],[7,1],[4,1],[4,3],[5,3],[5,4],[3,4]], [[4,1],[7,1],[7,4],[6,4],[6,2],[5,2],[5,3],[4,3]],"
    "[[5,2],[6,2],[6,4],[7,4],[7,5],[5,5],[5,4],[5,3]], [[3,4],[5,4],[5,5],[4,6.5],[5,8],[3,8]],"
    "[[5,5],[7,5],[5.5,6.5],[7,8],[5,8],[4,6.5]], [[7,5],[7,6],[5.5,6.5]], [[7,6],[7,6.4],[5.5,6.5]],"
    "[[7,6.4],[7,6.8],[5.5,6.5]], [[7,6.8],[7,8],[5.5,6.5]]]}";

static struct blob draw(const char *query, const char *more) {
    return fetch_blob(&(struct blob){awkward, sizeof awkward - 1}, "/maze?cell=120&openings=false&%s&%s",
                      query, more);
}

static const char *const styles[] = {"style=bore", "style=bore&wall=6", "style=inset", "style=inset&inset=9"};

/* Water poured in at the start reaches every centre and all of the solution, and touches no wall. */
START_TEST(a_floor_joins_its_cells_and_keeps_inside_them) {
    const char *style = styles[_i % COUNT_OF(styles)],
               *maze = context_format(context, "seed=%d&braid=0.3", _i);
    const char *query = context_format(context, "%s&%s", maze, style);
    json_t *geometry = json_loads(draw(query, "fmt=geometry").data, 0, NULL), *cell;
    struct pixels walls = decode_png(draw(maze, "fmt=png&wall=2")),
                  way = decode_png(draw(query, "fmt=png&show=solution&fg=transparent&path_color=black"));
    const struct pixels pictures[] = {decode_png(draw(query, "fmt=png")),
                                      decode_png(pipe_through(draw(query, "fmt=svg"), "rsvg-convert"))};
    for (size_t k = 0; k < COUNT_OF(pictures); k++) {
        const uint8_t *wet = flood(
            pictures[k], point_in(geometry_cell(geometry, json_object_get(geometry, "start")), "center"));
        size_t i, inked = 0, dry = 0;
        json_array_foreach(json_object_get(geometry, "cells"), i, cell) {
            struct point center = point_in(cell, "center");
            ck_assert_msg(wet[(size_t)center.y * walls.width + (size_t)center.x], "%s: cell %zu", query, i);
        }
        for (i = 0; i < (size_t)walls.width * walls.height; i++) {
            if (wet[i] && walls.rgba[4 * i] < 30)
                ck_abort_msg("%s: the floor crosses a wall at pixel %zu", query, i);
            inked += way.rgba[4 * i] < 30;
            dry += way.rgba[4 * i] < 30 && !wet[i];
        }
        /* The line has one width, so walls hide its edges in the tightest places. */
        ck_assert_msg(dry < inked / 10, "%s: %zu of the solution's %zu pixels", query, dry, inked);
    }
    json_decref(geometry);
}
END_TEST

static double area_of(const struct outline *outline) {
    double area = 0;
    for (unsigned i = 0; i < outline->count; i++)
        area += point_cross(outline->sides[i].edge.from, outline->sides[i].edge.to) / 2;
    return area;
}

/* Parts that add up to the whole, and each see all their sides from within, can hold no wall. */
START_TEST(any_polygon_is_cut_into_parts_that_lead_to_every_side) {
    struct random random = {1};
    unsigned most_parts = 0;
    for (int tries = 0; tries < 3000; tries++) {
        struct polygon polygon = random_polygon(&random, MOST_SIDES, tries % 2 ? 5 : 1000);
        struct point corners[MOST_SIDES];
        for (unsigned i = 0; i < polygon.count; i++) corners[i] = polygon_side(&polygon, i).from;
        struct outline outline;
        struct parts parts;
        outline_any_polygon(&outline, corners, polygon.count);
        outline_parts(&outline, &parts);
        double area = 0;
        for (const struct part *part = parts.list; part < parts.list + parts.count; part++) {
            ck_assert(part->outline.radius > 0 && polygon_holds(&polygon, part->outline.center));
            area += area_of(&part->outline);
        }
        ck_assert_double_eq_tol(area, area_of(&outline), 1e-6);
        for (unsigned port = 0; port < polygon.count; port++) {
            struct point end = outline.center;
            for (const struct part *part = parts.list; part;) {
                unsigned side = 0;
                while (!part_is_crossed(part, side, 1u << port | CENTER_BIT) ||
                       part->beyond[side] & CENTER_BIT)
                    side++;
                end = edge_middle(&part->outline.sides[side].edge);
                part = part_across(&parts, part, &side);
            }
            ck_assert(point_touches(end, edge_middle(&outline.sides[port].edge)));
        }
        most_parts = MAX(most_parts, parts.count);
    }
    ck_assert_uint_eq(most_parts, MOST_SIDES - 2);
}
END_TEST

/* The two share a side of a fiftieth of a cell. */
START_TEST(a_passage_that_walls_would_close_gives_a_warning) {
    const char *body = "{\"polygons\": [[[0,0],[1,0],[1,0.02],[1,1],[0,1]], [[1,0],[2,0],[2,1],[1,0.02]]]}";
    ck_assert_ptr_nonnull(strstr(body_of(ASK("/maze?fmt=geometry", .body = body)),
                                 "1 passage is too narrow to show between the walls, the first at [0, 0]"));
    ck_assert_ptr_null(strstr(body_of(ASK("/maze?fmt=geometry&cell=200", .body = body)), "warnings"));
    ck_assert_ptr_null(strstr(body_of(ASK("/maze", .body = body)), "warnings"));
    /* A solid's walls grow with its cells. */
    ck_assert_ptr_nonnull(header_of(ASK("/maze?fmt=stl&cell=200", .body = body), "Maze-Warning"));
}
END_TEST

/* The small square's only sides without a neighbour lie along the longer sides of others. */
START_TEST(no_opening_leads_into_another_cell) {
    const char *body =
        "{\"polygons\": [[[0,0],[3,0],[3,1],[0,1]], [[0,1],[1,1],[1,2],[0,2]], [[1,1],[2,1],[2,2],[1,2]],"
        "[[2,1],[3,1],[3,2],[2,2]], [[0,2],[3,2],[3,3],[0,3]]]}";
    const char *document = body_of(ASK("/maze?openings&start=1,1&finish=2,1", .body = body));
    ck_assert_msg(strstr(document, "[[\"side-1\"],[\"side-1\",\"side-3\"],[\"side-1\",\"side-3\"]]"), "%s",
                  document);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_opening_leads_into_another_cell);
    tcase_add_loop_test(tests, a_floor_joins_its_cells_and_keeps_inside_them, 0, 3 * COUNT_OF(styles));
    tcase_add_test(tests, any_polygon_is_cut_into_parts_that_lead_to_every_side);
    tcase_add_test(tests, a_passage_that_walls_would_close_gives_a_warning);
}
