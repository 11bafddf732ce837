#include "grid/stage.h"

#include <assert.h>

struct random chunk_random(const char *seed, enum stream stream, int64_t x, int64_t y) {
    return random_fork(random_fork(random_stream(seed, stream), (uint64_t)x), (uint64_t)y);
}

struct random build_random(const struct build *build, enum stream stream) {
    const maze_options *options = build->options;
    if (build->plan->tasks & FOR_CHUNKS) return chunk_random(options->seed, stream, options->cx, options->cy);
    struct random random = random_stream(options->seed, stream);
    /* Stages fork with small labels, so the drafts count down from the top. */
    return build->draft ? random_fork(random, UINT64_MAX - build->draft) : random;
}

/* The two trade contents, so that the caller of maze_change keeps its pointer. */
void build_replace_maze(struct build *build, maze_t *fresh) {
    maze_t *maze = build->maze, old = *maze;
    assert(!fresh->seed && !fresh->algo && !fresh->warnings);
    *maze = *fresh;
    maze->seed = old.seed;
    maze->algo = old.algo;
    maze->reading = old.reading;
    maze->warnings = old.warnings;
    maze->warning_count = old.warning_count;
    maze->warning_capacity = old.warning_capacity;
    old.seed = old.algo = NULL;
    old.warnings = NULL;
    old.warning_count = 0;
    *fresh = old;
    maze_free(fresh);
}
