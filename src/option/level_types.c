/* The types of the options for levels that are a number, a list or a word, whichever was typed. */
#include "base/keyword.h"
#include "option/option.h"
#include "option/scan.h"

static const char *const place_names[] = {"top", "bottom", "left", "right", "center", NULL};

static bool parse_place(maze_context *context, const struct option *option, char *text, void *value) {
    int name = keyword_equals(text, "centre") ? PLACE_CENTER : keyword_index(text, place_names);
    if (name >= 0) {
        *(maze_position *)value = (maze_position){NAMED_PLACE, name, 0};
        return true;
    }
    if (type_position.parse(context, option, text, value)) return true;
    context_add_to_error(context, "It may also be top, bottom, left, right or center.");
    return false;
}

static void spell_place(struct sink *sink, const struct option *option, const void *value) {
    const maze_position *at = value;
    if (at->x == NAMED_PLACE && at->y >= 0 && at->y <= PLACE_CENTER)
        sink_text(sink, place_names[at->y]);
    else
        type_position.spell(sink, option, value);
}

const struct option_type type_place = {"position", sizeof(maze_position), parse_place, spell_place,
                                       .separators = ","};

static bool parse_box(maze_context *context, const struct option *option, char *text, void *value) {
    int32_t parts[5] = {0};
    if (scan_tuple(text, parts, COUNT_OF(parts)) < 4 || parts[2] < 1 || parts[3] < 1)
        return context_refuse(context, option_name(option),
                              "%s must be a count, or boxes parted by \";\", each x,y,w,h or x,y,w,h,z with "
                              "sides from 1 up; not \"%.60s\".",
                              option_name(option), text);
    *(struct cell_box *)value = (struct cell_box){parts[0], parts[1], parts[2], parts[3], parts[4]};
    return true;
}

static void spell_box(struct sink *sink, const struct option *option, const void *value) {
    const struct cell_box *box = value;
    (void)option;
    sink_format(sink, box->z ? "%d,%d,%d,%d,%d" : "%d,%d,%d,%d", box->x, box->y, box->width, box->height,
                box->z);
}

static const struct option_type type_box = {"box", sizeof(struct cell_box), parse_box, .spell = spell_box};

/* A count is stored as a list of that length with no items. */
static bool parse_rooms(maze_context *context, const struct option *option, char *text, void *value) {
    const char *end = text;
    int64_t number;
    if (!scan_integer(&end, &number) || *end) return parse_list(context, option, text, value);
    int32_t count = 0;
    bool is_sound = type_integer.parse(context, option, text, &count);
    *(struct list *)value = (struct list){NULL, (size_t)count};
    return is_sound;
}

static void spell_rooms(struct sink *sink, const struct option *option, const void *value) {
    const struct list *rooms = value;
    if (rooms->items)
        spell_list(sink, option, value);
    else
        sink_integer(sink, (int64_t)rooms->count);
}

const struct option_type type_rooms = {"boxes",           sizeof(struct list), parse_rooms,
                                       spell_rooms,       .separators = ";,",  .item = &type_box,
                                       .owns_block = true};

static bool parse_sides(maze_context *context, const struct option *option, char *text, void *value) {
    struct sides *sides = value;
    char *first = text, *last = text;
    if (strstr(text, "..")) split_range(text, &first, &last);
    return type_integer.parse(context, option, first, &sides->least) &&
           type_integer.parse(context, option, last, &sides->most) &&
           (sides->least <= sides->most ||
            context_refuse(context, option_name(option), "A range has its smaller end first: %d..%d.",
                           sides->most, sides->least));
}

static void spell_sides(struct sink *sink, const struct option *option, const void *value) {
    const struct sides *sides = value;
    (void)option;
    sink_integer(sink, sides->least);
    if (sides->most != sides->least) sink_format(sink, "..%d", sides->most);
}

const struct option_type type_sides = {"range", sizeof(struct sides), parse_sides, .spell = spell_sides};

static bool parse_passes(maze_context *context, const struct option *option, char *text, void *value) {
    *(struct list *)value = (struct list){NULL, ALL_PASSES};
    if (keyword_equals(text, "all") || parse_list(context, option, text, value)) return true;
    context_add_to_error(context, "It may also be all.");
    return false;
}

static void spell_passes(struct sink *sink, const struct option *option, const void *value) {
    if (((const struct list *)value)->count == ALL_PASSES)
        sink_text(sink, "all");
    else
        spell_list(sink, option, value);
}

const struct option_type type_passes = {"numbers",         sizeof(struct list), parse_passes,
                                        spell_passes,      .separators = ",",   .item = &type_chance,
                                        .owns_block = true};
