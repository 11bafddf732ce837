#include "base/cost.h"

static void add_need(struct need *need, const struct need *part, double times) {
    need_add(need, part->largest_share * times, part->blame);
    need->total += (part->total - part->largest_share) * times;
}

void cost_add(struct cost *cost, const struct cost *part, double times) {
    cost->expected_ns += part->expected_ns * times;
    add_need(&cost->ns, &part->ns, times);
    add_need(&cost->bytes, &part->bytes, times);
}

void cost_repeat(struct cost *cost, double times, struct blame blame) {
    struct cost once = *cost;
    *cost = (struct cost){.expected_ns = once.expected_ns * times};
    need_add(&cost->ns, once.ns.total * times, blame);
    need_add(&cost->bytes, once.bytes.total * times, blame);
}

bool cost_check(maze_context *context, const struct cost *cost) {
    const struct need *bytes = &cost->bytes, *ns = &cost->ns;
    size_t most_bytes = context_memory_limit(context);
    if (bytes->total - POCKET_SIZE > (double)most_bytes)
        return context_fail(context, MAZE_OVER_LIMIT, bytes->blame.param,
                            "This needs at least %.0f bytes, and the memory limit is %zu. %s", bytes->total,
                            most_bytes, bytes->blame.advice);
    uint32_t most_ms = context->options.time_limit_ms;
    double ms = ns->total / 1e6;
    if (most_ms && ms > most_ms)
        return context_fail(context, MAZE_TIMED_OUT, ns->blame.param,
                            "This needs at least %.0f ms, and the time limit is %u ms. %s", ms, most_ms,
                            ns->blame.advice);
    return true;
}
