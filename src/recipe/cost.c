#include "recipe/cost.h"

#include "generate/cost.h"
#include "recipe/stages.h"
#include "solve/cost.h"

/* In nanoseconds, for each cell. */
enum { PER_PASS = 50 };

/* In passes over the whole grid: a cell is taken once, and only the dead ends that are spared come up again.
 */
static size_t cull_sweeps(const maze_changes *changes) {
    double spared = 0;
    for (size_t i = 0; i < changes->cull_passes; i++) spared += 1 - changes->cull[i];
    return MIN(changes->cull_passes, 4 + (size_t)spared);
}

void changes_cost(const maze_changes *changes, const struct algorithm *algorithm, struct outlook *outlook,
                  struct cost *cost) {
    if (changes->ends == MAZE_ENDS_LONGEST) longest_path_cost(outlook, cost);
    if (changes->directed == MAZE_TWO_PASS) {
        const struct algorithm *second = changes->algo2 ? algorithm_find(changes->algo2) : NULL;
        algorithm_cost(second ? second : algorithm, second ? "algo2" : "algo", outlook, cost);
    }
    int passes = (int)cull_sweeps(changes) + (changes->braid > 0) + (changes->oneway > 0) +
                 2 * ((changes->keys > 0) + (changes->treasures > 0) + (changes->directed > 0));
    cost->expected_ns += outlook->cells * passes * PER_PASS;

    bool has_arrows = changes->directed || changes->oneway > 0;
    if (has_arrows || changes->braid > 0) outlook->is_tree = false;
    if (has_arrows) outlook->least_exits /= 2;
    if (changes->cull_passes) {
        outlook->least_cells = outlook->least_exits = 0;
        outlook->is_whole = false;
    }
}

void recipe_cost(const maze_recipe *recipe, const struct recipe_plan *plan, struct outlook *outlook,
                 struct cost *cost) {
    *outlook = outlook_of_size(&plan->size, plan->cells, recipe->mask || recipe->mask_image || recipe->text);
    outlook->is_tree = recipe->room_size <= 0 && recipe->corridor <= 1;
    algorithm_cost(plan->algorithm, "algo", outlook, cost);
    if (recipe->difficulty) {
        struct cost candidate = {.expected_ns = outlook->cells * 2 * PER_PASS};
        algorithm_cost(plan->algorithm, "algo", outlook, &candidate);
        cost_add(cost, &candidate, DIFFICULTY_CANDIDATES);
    }
    if (recipe->trace) cost->expected_ns += outlook->cells * 2 * PER_PASS;
    changes_cost(&recipe->changes, plan->algorithm, outlook, cost);
}
