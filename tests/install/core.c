/* Linked to libmaze-core.a alone. Prints a solution, for comparing with the server's. */
#include <maze/maze.h>

int main(void) {
    maze_context *context = maze_context_new(NULL);
    maze_options *options = context ? maze_options_new(context) : NULL;
    if (!options || !maze_options_parse(options, "shape=hex&mask=heart&w=30&keys=1&seed=42")) return 1;
    maze_t *maze = maze_make(options);
    maze_solution *solution = maze ? maze_solve_with(maze, options) : NULL;
    maze_walls *walls = solution ? maze_walls_new(maze, 0) : NULL;
    size_t points;
    if (!walls || !maze_walls_polyline(walls, 0, &points)) return 2;
    maze_position at;
    for (size_t i = 0; maze_solution_position(solution, i, &at); i++)
        printf("%s[%d,%d]", i ? "," : "", at.x, at.y);
    /* The core has no formats, so it lists none and takes none. */
    if (maze_option_choice("fmt", 0) || maze_options_set(options, "fmt", "png")) return 3;
    maze_context_free(context);
    return 0;
}
