/* The caller's legend, as in "wall:0,floor:1,start:o,finish:*". */
#include "base/utf8.h"
#include "read/tile_map/rule.h"

/* Takes "role:symbol," off the legend. The symbol may be a comma, and is a blank if it is left out. */
static int next_pair(const char **legend, struct text *name) {
    char role[SYMBOL_SIZE] = "";
    const char *at = *legend + strspn(*legend, " "), *colon = strchr(at, ':');
    if (!colon || colon - at >= SYMBOL_SIZE) return -1;
    memcpy(role, at, (size_t)(colon - at));
    at = colon + 1;
    size_t size = *at == ',' && (!at[1] || at[1] == ',') ? 1 : strcspn(at, ",");
    *name = text_trim((struct text){at, size, 0});
    *legend = at + size + (at[size] == ',');
    return name->size < SYMBOL_SIZE && utf8_is_valid(at, size) ? keyword_index(role, tile_role_names) : -1;
}

bool legend_check(maze_context *context, const char *legend) {
    for (struct text name; legend && *legend;)
        if (next_pair(&legend, &name) < 0)
            return context_refuse(context, "legend",
                                  "legend gives symbols for wall, floor, start and finish, as in "
                                  "wall:0,floor:1,start:o,finish:*. In a URL, # is %%23 and + is %%2B.");
    return true;
}

/* Words match in any letter case. An emoji may come with a variation selector, which rows are
 * read without. */
static struct symbol *find_symbol(struct tile_map *map, struct text name) {
    const char *selector = memmem(name.bytes, name.size, "\uFE0F", strlen("\uFE0F"));
    int index = tile_map_symbol(map, name.bytes, selector ? (size_t)(selector - name.bytes) : name.size);
    if (index == NO_SYMBOL) return NULL;
    struct symbol *symbol = &map->symbols[index];
    FOR_EACH_SYMBOL (each, map)
        if (!symbol->count && name.size > 1 && keyword_equals(symbol->name, each->name)) return each;
    return symbol;
}

bool obey_legend(struct tile_map *map) {
    struct text name = {"", 0, 0};
    for (const char *legend = map->legend; legend && *legend;) {
        int role = next_pair(&legend, &name);
        struct symbol *symbol = find_symbol(map, name);
        if (!symbol) return false;
        if (!symbol->count || (symbol->is_settled && symbol->role != role))
            return context_fail(map->context, MAZE_BAD_INPUT, "legend", "The legend has %s:%s, but %s.%s",
                                tile_role_names[role], symbol->name,
                                symbol->count ? "gives that symbol another role too"
                                              : "the map has no such tile",
                                name.size ? "" : " In a URL, # is %23 and + is %2B.");
        settle(map, symbol, (enum tile_role)role);
    }
    return true;
}
