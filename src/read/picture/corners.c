/* The sides are the long straight stretches of the walls' convex hull, so a gap or a rounded corner does no
 * harm. */
#include "read/picture/corners.h"

struct hull {
    struct point *points; /* clockwise, with the first again at the end */
    size_t count;
};

static void hull_add(struct hull *hull, size_t fixed, struct point at) {
    for (; hull->count >= fixed + 2; hull->count--) {
        struct point last = hull->points[hull->count - 1];
        if (point_cross(point_minus(last, hull->points[hull->count - 2]), point_minus(at, last)) > 0) break;
    }
    hull->points[hull->count++] = at;
}

/* Down the right ends of the rows, and up their left ends. */
static void find_hull(const struct survey *survey, struct hull *hull) {
    struct box box = survey->box;
    for (size_t is_left = 0, fixed = 0; is_left < 2; is_left++, fixed = hull->count) {
        for (uint32_t i = 0; i < box.bottom - box.top; i++) {
            uint32_t y = is_left ? box.bottom - 1 - i : box.top + i, from = box.left, to = box.right;
            const uint8_t *row = plane_row(&survey->flags, y);
            while (from < to && !(row[is_left ? from : to - 1] & WALL)) is_left ? from++ : to--;
            for (size_t j = 0; from < to && j < 2; j++)
                hull_add(hull, fixed, (struct point){is_left ? from : to, y + (double)(j ^ is_left)});
        }
    }
    hull->points[hull->count] = hull->points[0];
}

static struct point stretch_of(const struct hull *hull, size_t index) {
    return point_minus(hull->points[index + 1], hull->points[index]);
}

static bool runs_along(struct point stretch, struct point heading, double degrees) {
    return point_dot(stretch, heading) > point_length(stretch) * cos(degrees * M_PI / 180);
}

static struct point longest_stretch(const struct hull *hull, struct point heading, double degrees) {
    struct point longest = {0, 0};
    for (size_t i = 0; i < hull->count; i++)
        if (runs_along(stretch_of(hull, i), heading, degrees) &&
            point_length(stretch_of(hull, i)) > point_length(longest))
            longest = stretch_of(hull, i);
    return longest;
}

/* The line that best fits the stretches which run nearly as the longest one in this direction does. */
static bool find_side(const struct hull *hull, struct point heading, double shortest, struct edge *side) {
    struct point longest = longest_stretch(hull, heading, 30), way = {0, 0}, middle = {0, 0};
    double length = 0;
    for (size_t i = 0; i < hull->count && point_length(longest) > 0; i++) {
        struct point stretch = stretch_of(hull, i);
        if (!runs_along(stretch, point_unit(longest), 4)) continue;
        way = point_step(way, stretch, 1);
        middle = point_step(middle, point_step(hull->points[i], stretch, 0.5), point_length(stretch));
        length += point_length(stretch);
    }
    if (length < shortest) return false;
    middle = (struct point){middle.x / length, middle.y / length};
    *side = edge_line(middle, point_step(middle, point_unit(way), 1));
    return true;
}

static struct point crossing_of(struct edge a, struct edge b) {
    struct point along = point_minus(a.to, a.from), other = point_minus(b.to, b.from);
    return point_step(a.from, along,
                      point_cross(point_minus(b.from, a.from), other) / point_cross(along, other));
}

/* Clockwise from the top left. */
static bool find_corners(const struct survey *survey, const struct hull *hull, struct point corners[4]) {
    struct point heading = longest_stretch(hull, (struct point){1, 0}, 180), level = {1, 0};
    if (point_length(heading) == 0) heading = level;
    while (heading.x < fabs(heading.y)) heading = point_right(heading);
    struct edge sides[4];
    for (size_t i = 0; i < 4; i++, heading = point_right(heading))
        if (!find_side(hull, point_unit(heading), survey->passage, &sides[i])) return false;
    for (size_t i = 0; i < 4; i++) {
        corners[i] = crossing_of(sides[(i + 3) % 4], sides[i]);
        struct point off = point_minus(corners[i], box_middle(survey->box));
        if (!(fmax(fabs(off.x), fabs(off.y)) < 0.6 * box_extent(survey->box))) return false;
    }
    return true;
}

/* From the unit square (Heckbert's solution), and then scaled to the view and shifted by its margin. */
static struct projection projection_onto(const struct point to[4], double width, double height,
                                         double margin) {
    struct point right = point_minus(to[1], to[2]), bottom = point_minus(to[3], to[2]),
                 skew = point_minus(point_minus(to[0], to[1]), bottom);
    double g = point_cross(skew, bottom) / point_cross(right, bottom),
           h = point_cross(right, skew) / point_cross(right, bottom);
    struct point across = point_step(point_minus(to[1], to[0]), to[1], g),
                 down = point_step(point_minus(to[3], to[0]), to[3], h),
                 origin = point_step(point_step(to[0], across, -margin / width), down, -margin / height);
    double scale = 1 - margin * (g / width + h / height);
    width *= scale, height *= scale;
    return (struct projection){across.x / width, down.x / height,  origin.x / scale, across.y / width,
                               down.y / height,  origin.y / scale, g / width,        h / height};
}

bool find_sheet(const struct survey *survey, struct sheet_view *view) {
    maze_context *context = survey->flags.context;
    struct hull hull = {
        context_alloc(context, 4 * (size_t)(survey->box.bottom - survey->box.top) + 1, sizeof(struct point)),
        0};
    if (!hull.points) return false;
    struct point corners[4];
    find_hull(survey, &hull);
    bool has_corners = find_corners(survey, &hull, corners);
    context_release(context, hull.points);
    if (!has_corners) return false;
    double sides[4], margin = ceil(survey->passage / 4) + 1;
    for (size_t i = 0; i < 4; i++) sides[i] = distance_between(corners[i], corners[(i + 1) % 4]);
    double width = round(fmax(sides[0], sides[2])), height = round(fmax(sides[1], sides[3]));
    if (fmin(sides[0], sides[2]) <= width / 2 || fmin(sides[1], sides[3]) <= height / 2 ||
        fmin(width, height) < 3)
        return false;
    *view = (struct sheet_view){(uint32_t)(width + 2 * margin), (uint32_t)(height + 2 * margin),
                                projection_onto(corners, width, height, margin)};
    return true;
}

struct projection projection_inverse(const struct projection *of) {
    double a = of->a, b = of->b, c = of->c, d = of->d, e = of->e, f = of->f, g = of->g, h = of->h,
           scale = a * e - b * d;
    return (struct projection){(e - f * h) / scale,     (c * h - b) / scale,    (b * f - c * e) / scale,
                               (f * g - d) / scale,     (a - c * g) / scale,    (c * d - a * f) / scale,
                               (d * h - e * g) / scale, (b * g - a * h) / scale};
}
