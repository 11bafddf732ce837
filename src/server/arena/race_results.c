/* What each entrant did, and the ranking. */
#include "server/arena/race.h"

#include <stdlib.h>

static void write_position(struct sink *json, const struct grid *grid, cell_t cell) {
    maze_position at = grid_position(grid, cell);
    const int32_t parts[] = {at.x, at.y, at.z};
    for (size_t i = 0; i < (grid->levels > 1 ? 3 : 2); i++) {
        sink_char(json, i ? ',' : '[');
        sink_integer(json, parts[i]);
    }
    sink_char(json, ']');
}

struct entrant *race_enter(struct race *race, const char *name) {
    maze_context *context = race->ticket.context;
    struct entrant *entrant = &race->entrants[race->count++];
    *entrant = (struct entrant){
        .race = race,
        .name = context_copy_text(context, name, strlen(name)),
        .at = race->maze->start,
        .locks = race->locks,
        .walk = sink_in_memory(context),
    };
    entrant->locks.held = context_zalloc(context, race->locks.ring_words, sizeof(keyring));
    if (!entrant->locks.held) return NULL;
    locks_visit(&entrant->locks, entrant->at);
    write_position(&entrant->walk, &race->maze->grid, entrant->at);
    return context_failed(context) ? NULL : entrant;
}

void entrant_move(struct entrant *entrant, cell_t to) {
    entrant->at = to;
    entrant->steps++;
    locks_visit(&entrant->locks, to);
    sink_char(&entrant->walk, ',');
    write_position(&entrant->walk, &entrant->race->maze->grid, to);
}

void entrant_end(struct entrant *entrant, const char *error) {
    entrant->has_ended = true;
    if (error) entrant->error = context_copy_text(entrant->race->ticket.context, error, strlen(error));
}

static uint64_t score(const struct entrant *entrant) {
    return entrant->error ? UINT64_MAX : entrant->steps;
}

/* Equals stay in the order that they were entered. */
static int compare_results(const void *first, const void *second) {
    const struct entrant *a = *(struct entrant *const *)first, *b = *(struct entrant *const *)second;
    return score(a) == score(b) ? (a > b) - (a < b) : score(a) < score(b) ? -1 : 1;
}

static void write_result(struct sink *json, const struct entrant *entrant) {
    sink_text(json, "{\"solver\":");
    sink_json_string(json, entrant->name);
    sink_format(json, ",\"solved\":%s,\"steps\":%u,\"error\":", entrant->error ? "false" : "true",
                entrant->steps);
    if (entrant->error)
        sink_json_string(json, entrant->error);
    else
        sink_text(json, "null");
    sink_text(json, ",\"walk\":[");
    sink_bytes(json, entrant->walk.data, entrant->walk.size);
    sink_text(json, "]}");
    context_release(json->context, entrant->walk.data);
}

void race_report(struct race *race) {
    if (context_failed(race->ticket.context)) {
        ticket_fail(&race->ticket);
        return;
    }
    struct entrant *ranking[MOST_ENTRANTS];
    for (size_t i = 0; i < race->count; i++) ranking[i] = &race->entrants[i];
    qsort(ranking, race->count, sizeof *ranking, compare_results);

    const maze_t *maze = race->maze;
    struct sink json = sink_in_memory(race->ticket.context);
    sink_text(&json, "{\"seed\":");
    sink_json_string(&json, maze->seed);
    sink_text(&json, ",\"start\":");
    write_position(&json, &maze->grid, maze->start);
    sink_text(&json, ",\"finish\":");
    write_position(&json, &maze->grid, maze->finish);
    sink_text(&json, ",\"shortest\":");
    if (race->shortest < 0)
        sink_text(&json, "null");
    else
        sink_integer(&json, race->shortest);
    sink_text(&json, ",\"results\":[");
    for (size_t i = 0; i < race->count; i++) {
        sink_text(&json, i ? ",\n" : "\n");
        write_result(&json, ranking[i]);
    }
    sink_text(&json, "]}");
    ticket_end_with(&race->ticket, &json);
}
