/* Reads the growing tree's `pick`. */
#include "base/keyword.h"
#include "generate/carver.h"

#include <stdio.h>
#include <string.h>

enum { HEAVIEST = 1000000, WEIGHT_DECIMALS = 3, WEIGHT_UNIT = 1000 };

const char *const pick_names[] = {"newest", "oldest", "middle", "random", "cheapest", NULL};

/* In thousandths, read by hand so that neither the locale nor rounding has a say. */
static bool parse_weight(const char *text, uint32_t *weight) {
    uint64_t whole = 0, fraction = 0, place = WEIGHT_UNIT;
    bool has_digits = false;
    for (text += strspn(text, " "); *text >= '0' && *text <= '9' && whole <= HEAVIEST; has_digits = true)
        whole = whole * 10 + (uint64_t)(*text++ - '0');
    if (*text == '.')
        for (text++; *text >= '0' && *text <= '9' && place > 1; has_digits = true)
            fraction += (place /= 10) * (uint64_t)(*text++ - '0');
    *weight = (uint32_t)(whole * WEIGHT_UNIT + fraction);
    return has_digits && !*text && whole * WEIGHT_UNIT + fraction <= (uint64_t)HEAVIEST * WEIGHT_UNIT;
}

static void trim_end(char *text) {
    for (size_t size = strlen(text); size > 0 && text[size - 1] == ' ';) text[--size] = '\0';
}

static bool parse_entry(maze_context *context, char *entry, uint32_t weights[PICK_KINDS], unsigned *seen) {
    trim_end(entry);
    char *weight = strchr(entry, ':');
    if (weight) *weight++ = '\0';
    trim_end(entry);
    entry += strspn(entry, " ");
    int kind = keyword_index(entry, pick_names);
    if (kind < 0) return keyword_refuse(context, "pick", entry, keyword_from_array, pick_names);
    if (*seen >> kind & 1) return context_refuse(context, "pick", "pick names %s twice.", pick_names[kind]);
    *seen |= 1u << kind;
    if (parse_weight(weight ? weight : "1", &weights[kind])) return true;
    return context_refuse(context, "pick",
                          "A weight in pick is a number from 0 to %d with up to %d decimals, as in "
                          "newest:3,random:1; not \"%s\".",
                          HEAVIEST, WEIGHT_DECIMALS, weight ? weight : "");
}

bool pick_parse(maze_context *context, const char *text, uint32_t weights[PICK_KINDS]) {
    unsigned seen = 0;
    memset(weights, 0, PICK_KINDS * sizeof *weights);
    for (;; text++) {
        char entry[64];
        size_t size = strcspn(text, ",");
        if (size >= sizeof entry)
            return context_refuse(context, "pick", "pick is a list such as newest:3,random:1.");
        snprintf(entry, sizeof entry, "%.*s", (int)size, text);
        if (!parse_entry(context, entry, weights, &seen)) return false;
        text += size;
        if (!*text) break;
    }
    for (int kind = 0; kind < PICK_KINDS; kind++)
        if (weights[kind]) return true;
    return context_refuse(context, "pick", "At least one weight in pick must be above 0.");
}
