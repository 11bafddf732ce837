/* A view asks the painter which holes are solid. The module has no painter, so none is. */
#include "draw/view.h"

bool view_find_solid_holes(struct view *view) {
    (void)view;
    return true;
}

port_set view_solid_sides(const struct view *view, cell_t cell) {
    (void)view, (void)cell;
    return 0;
}
