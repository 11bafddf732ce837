/* Parses a 42 config: a KEY=VALUE on each line, and comments after '#'. */
#include "read/read.h"

#include "base/keyword.h"
#include "base/utf8.h"
#include "generate/algorithm.h"
#include "recipe/config.h"

#include <stdio.h>

enum key {
    WIDTH,
    HEIGHT,
    ENTRY,
    EXIT,
    PERFECT,
    SEED,
    ALGORITHM,
    FT_LOGO,
    FT_LOGO_SCALE,
    OUTPUT_FILE,
    KEY_COUNT
};

static const char *const key_names[] = {"WIDTH",         "HEIGHT",      "ENTRY",     "EXIT",
                                        "PERFECT",       "SEED",        "ALGORITHM", "FT_LOGO",
                                        "FT_LOGO_SCALE", "OUTPUT_FILE", NULL};

enum { LONGEST_WORD = 40, LONGEST_NAME = 100 };

struct parser {
    maze_context *context;
    struct config *config;
    struct text values[KEY_COUNT]; /* empty where absent */
    size_t columns[KEY_COUNT];
};

/* Empty if it is too long to be a keyword. */
static const char *as_word(struct text text, char word[LONGEST_WORD + 1]) {
    snprintf(word, LONGEST_WORD + 1, "%.*s", text.size > LONGEST_WORD ? 0 : (int)text.size, text.bytes);
    return word;
}

static bool begins_setting(struct text text, const char *key) {
    return text_skip(&text, key) && text_starts_with(text_trim_start(text), "=");
}

/* At the start of a line, or anywhere if the line ends have been lost. */
static bool has_setting(struct text text, const char *key) {
    if (text_is_one_line(text)) {
        for (; text.size; text.bytes++, text.size--)
            if (ascii_lower(*text.bytes) == *key && begins_setting(text, key)) return true;
    }
    for (struct text line; text_next_line(&text, &line);)
        if (begins_setting(text_trim_start(line), key)) return true;
    return false;
}

bool config_is_likely(struct text text) {
    return memchr(text.bytes, '=', text.size) && has_setting(text, "width") && has_setting(text, "height");
}

static bool refuse(const struct parser *parser, enum key key, const char *wanted) {
    struct text value = parser->values[key];
    return refuse_line(parser->context, value, parser->columns[key], "%s must be %s, not \"%.*s\".",
                       key_names[key], wanted, (int)MIN(value.size, LONGEST_WORD), value.bytes);
}

/* Without its quotes, or the comment after it. A '#' within a word, as in a colour, begins none. */
static struct text bare_value(struct text value) {
    for (size_t i = 1; i < value.size; i++)
        if (value.bytes[i] == '#' && (value.bytes[i - 1] == ' ' || value.bytes[i - 1] == '\t'))
            value.size = i;
    value = text_trim(value);
    if (value.size >= 2 && (*value.bytes == '"' || *value.bytes == '\'') &&
        value.bytes[value.size - 1] == *value.bytes)
        return (struct text){value.bytes + 1, value.size - 2, value.lines_before};
    return value;
}

static void note_unknown(struct config *config, struct text key) {
    static const char more[] = ", ...";
    char *keys = config->unknown_keys;
    size_t used = strlen(keys), room = sizeof config->unknown_keys - used, size = MIN(key.size, LONGEST_WORD);
    if (strstr(keys, more)) return;
    if (size + 2 + sizeof more > room)
        snprintf(keys + used, room, "%s", more);
    else
        snprintf(keys + used, room, "%s%.*s", used ? ", " : "", (int)size, key.bytes);
}

static bool take_setting(struct parser *parser, struct text line, const char *equals) {
    size_t key_size = (size_t)(equals - line.bytes);
    struct text name = text_trim((struct text){line.bytes, key_size, 0});
    struct text value = bare_value((struct text){equals + 1, line.size - key_size - 1, line.lines_before});
    char word[LONGEST_WORD + 1];
    int key = keyword_index(as_word(name, word), key_names);
    if (key < 0) {
        if (name.size) note_unknown(parser->config, name);
        return true;
    }
    struct text before = parser->values[key];
    size_t column = (size_t)(value.bytes - line.bytes) + 1;
    if (before.size && (before.size != value.size || memcmp(before.bytes, value.bytes, value.size) != 0))
        return refuse_line(parser->context, line, column,
                           "%s has another value on line %zu. Keep one of them.", key_names[key],
                           before.lines_before + 1);
    parser->values[key] = value;
    parser->columns[key] = column;
    return true;
}

static bool names_key(struct text line) {
    for (size_t key = 0; key < KEY_COUNT; key++) {
        struct text rest = line;
        uint32_t number;
        if (text_skip(&rest, key_names[key]) &&
            (text_starts_with(rest, ":") || text_take_number(&rest, &number)))
            return true;
    }
    return false;
}

static bool take_lines(struct parser *parser, struct text text) {
    bool has_begun = false;
    for (struct text line; text_next_line(&text, &line) && context_work(parser->context, line.size + 1);) {
        struct text content = text_trim(line);
        if (!content.size || strchr("#;[`", *content.bytes)) continue;
        const char *equals = memchr(line.bytes, '=', line.size);
        if (equals && !take_setting(parser, line, equals)) return false;
        /* Before the first setting it is a title. */
        if (!equals && (has_begun || names_key(content)))
            return refuse_line(parser->context, line, (size_t)(content.bytes - line.bytes) + 1,
                               "Each line of a 42 config is KEY=VALUE, or a comment that begins with #.");
        has_begun |= equals != NULL && equals != content.bytes;
    }
    return !context_failed(parser->context);
}

static bool to_number(struct text text, int32_t *number) {
    uint32_t value;
    if (!text_take_number(&text, &value) || text.size) return false;
    *number = (int32_t)value;
    return true;
}

/* 0, 1, or -1 for neither. */
static int to_boolean(struct text text) {
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on", NULL};
    char word[LONGEST_WORD + 1];
    int index = keyword_index(as_word(text, word), words);
    return index < 0 ? -1 : index % 2;
}

static bool read_side(const struct parser *parser, enum key key, int32_t *side) {
    if (!parser->values[key].size)
        return refuse_file(parser->context, "The file " SAYS_READ_AS_CONFIG ", and gives no %s.",
                           key_names[key]);
    return (to_number(parser->values[key], side) && *side >= 1) ||
           refuse(parser, key, "a whole number from 1 to 2147483647");
}

static bool read_flag(const struct parser *parser, enum key key, bool *flag) {
    int value = parser->values[key].size ? to_boolean(parser->values[key]) : 1;
    *flag = value == 1;
    return value >= 0 || refuse(parser, key, "True or False");
}

static bool read_logo(const struct parser *parser) {
    struct text text = parser->values[FT_LOGO_SCALE];
    int32_t scale = 1;
    bool is_wanted;
    if (!read_flag(parser, FT_LOGO, &is_wanted)) return false;
    if (text.size && !to_number(text, &scale)) {
        int grows = to_boolean(text);
        if (grows < 0) return refuse(parser, FT_LOGO_SCALE, "True, False or a whole number");
        scale = grows ? CONFIG_LOGO_TO_FIT : 1;
    }
    parser->config->logo_scale = !is_wanted ? 0 : scale ? scale : 1;
    return true;
}

static bool is_inside(const maze_options *said, maze_position at, int32_t origin) {
    return at.x >= origin && at.y >= origin && at.x - origin < said->w && at.y - origin < said->h;
}

static bool read_ends(const struct parser *parser, int32_t origin, maze_options *said) {
    maze_position ends[KEY_COUNT];
    bool fits[2] = {true, true};
    for (enum key key = ENTRY; key <= EXIT; key++) {
        if (!parser->values[key].size) continue;
        if (!text_to_position(parser->values[key], &ends[key]))
            return refuse(parser, key, "x,y, such as 0,0");
        for (int32_t from = 0; from <= 1; from++) fits[from] &= is_inside(said, ends[key], from);
    }
    if (origin == MAZE_UNSET) origin = parser->config->counts_from_one = !fits[0] && fits[1];
    for (enum key key = ENTRY; key <= EXIT; key++) {
        if (!parser->values[key].size) continue;
        if (!is_inside(said, ends[key], origin)) {
            char wanted[80];
            snprintf(wanted, sizeof wanted, "in the maze, from %d,%d to %d,%d", origin, origin,
                     said->w - 1 + origin, said->h - 1 + origin);
            return refuse(parser, key, wanted);
        }
        said->is_given[key == ENTRY ? OPTION_start : OPTION_finish] = true;
        *(key == ENTRY ? &said->start : &said->finish) =
            (maze_position){ends[key].x - origin, ends[key].y - origin, 0};
    }
    return true;
}

static bool read_seed(const struct parser *parser, maze_options *said) {
    struct text seed = parser->values[SEED];
    if (!seed.size) return true;
    if (seed.size > MAZE_LONGEST_SEED || !utf8_is_valid(seed.bytes, seed.size))
        return refuse(parser, SEED, "at most 128 bytes of UTF-8");
    said->seed = context_copy_text(parser->context, seed.bytes, seed.size);
    return said->seed != NULL;
}

/* Students coin their own names, such as "Backtracking" or "HUNT_KILL", so a telling part of one will do. */
static const struct algorithm *algorithm_within(struct text name) {
    static const char *const parts[][2] = {
        {"backtrack", "backtracker"},
        {"dfs", "backtracker"},
        {"depth", "backtracker"},
        {"hunt", "hunt-and-kill"},
        {"prim", "prim"},
        {"kruskal", "kruskal"},
        {"wilson", "wilson"},
        {"aldous", "aldous-broder"},
        {"eller", "eller"},
        {"sidewinder", "sidewinder"},
        {"binary", "binary-tree"},
        {"growing", "growing-tree"},
        {"division", "division"},
    };
    const struct algorithm *found = NULL;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!text_mentions(name, parts[i][0])) continue;
        if (found && found != registry_find(&algorithm_registry, parts[i][1])) return NULL;
        found = registry_find(&algorithm_registry, parts[i][1]);
    }
    return found;
}

static bool read_algorithm(const struct parser *parser, maze_options *said) {
    struct text name = parser->values[ALGORITHM];
    char word[LONGEST_WORD + 1];
    if (!name.size) return true;
    const struct algorithm *algorithm = registry_find(&algorithm_registry, as_word(name, word));
    if (!algorithm && name.size <= LONGEST_WORD) algorithm = algorithm_within(name);
    if (!algorithm) return refuse(parser, ALGORITHM, SAYS_ALGORITHM ", such as backtracker, prim or kruskal");
    said->algo = algorithm;
    return true;
}

/* The last part of the path, in characters that are safe in a header and on any file system. */
static bool read_download_name(const struct parser *parser) {
    struct text path = parser->values[OUTPUT_FILE];
    size_t start = path.size;
    while (start && path.bytes[start - 1] != '/' && path.bytes[start - 1] != '\\') start--;
    while (start < path.size && (path.bytes[start] == '.' || path.bytes[start] == '-')) start++;
    if (start == path.size) return true;
    char *name = context_copy_text(parser->context, path.bytes + start, MIN(path.size - start, LONGEST_NAME));
    for (char *letter = name; name && *letter; letter++)
        if (!ascii_is_letter(*letter) && !ascii_is_digit(*letter) && *letter != '.' && *letter != '-')
            *letter = '_';
    parser->config->download_name = name;
    return name != NULL;
}

bool config_parse(maze_options *options, struct text text) {
    struct config *config = context_zalloc(options->context, 1, sizeof *config);
    struct parser parser = {.context = options->context, .config = config};
    maze_options said = default_options;
    if (!config || !take_lines(&parser, text) || !read_side(&parser, WIDTH, &said.w) ||
        !read_side(&parser, HEIGHT, &said.h) ||
        !read_ends(&parser, options->given.origin ? options->origin : MAZE_UNSET, &said) ||
        !read_flag(&parser, PERFECT, &config->perfect) || !read_seed(&parser, &said) ||
        !read_algorithm(&parser, &said) || !read_logo(&parser) || !read_download_name(&parser))
        return false;

    OPTION_SET(options, config, config);
    if (!options->given.w) OPTION_SET(options, w, said.w);
    if (!options->given.h) OPTION_SET(options, h, said.h);
    if (!options->given.algo) options->algo = said.algo;
    if (!options->given.seed && said.seed) OPTION_SET(options, seed, said.seed);
    if (options->given.ends) return true;
    if (!options->given.start && said.given.start) OPTION_SET(options, start, said.start);
    if (!options->given.finish && said.given.finish) OPTION_SET(options, finish, said.finish);
    return true;
}
