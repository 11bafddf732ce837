/* The registry of shapes. */
#include "base/keyword.h"
#include "grid/shape.h"

static const struct shape *const shapes[] = {&shape_square, &shape_hex, &shape_triangle, &shape_upsilon,
                                             &shape_polar};

const struct shape *shape_at(size_t index) {
    return index < COUNT_OF(shapes) ? shapes[index] : NULL;
}

const struct shape *shape_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (keyword_equals(name, shapes[i]->name) || keyword_index(name, shapes[i]->aliases) >= 0)
            return shapes[i];
    return NULL;
}

static const char *name_at(const void *unused, size_t index) {
    (void)unused;
    return shape_at(index) ? shape_at(index)->name : NULL;
}

const struct shape *shape_require(maze_context *context, const char *name) {
    const struct shape *shape = name ? shape_find(name) : &shape_square;
    if (!shape) keyword_refuse(context, "shape", name, name_at, NULL);
    return shape;
}
