/* Reads and writes the settings' values. */
#include "server/settings.h"

#include "base/keyword.h"
#include "server/log.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct unit {
    const char *suffix;
    uint64_t worth;
};

/* Values are written in the first unit that fits. A time has no bare number: it could be either unit. */
static const struct unit *units_of(enum setting_kind kind) {
    static const struct unit counts[] = {{"", 1}, {0}};
    static const struct unit times[] = {{"h", 3600000}, {"m", 60000}, {"s", 1000}, {"ms", 1}, {0}};
    static const struct unit sizes[] = {
        {"GiB", 1 << 30},
        {"MiB", 1 << 20},
        {"KiB", 1 << 10},
        {"", 1},
        {"Gi", 1 << 30},
        {"Mi", 1 << 20},
        {"Ki", 1 << 10},
        {"G", 1 << 30},
        {"M", 1 << 20},
        {"K", 1 << 10},
        {0},
    };
    return kind == SETTING_TIME ? times : kind == SETTING_SIZE ? sizes : counts;
}

static const char *write_number(enum setting_kind kind, uint64_t value, char out[SETTING_TEXT_SIZE]) {
    const struct unit *unit = units_of(kind);
    while (value % unit->worth) unit++;
    const char *suffix = !value && kind == SETTING_TIME ? "s" : unit->suffix;
    snprintf(out, SETTING_TEXT_SIZE, "%" PRIu64 "%s", value / unit->worth, suffix);
    return out;
}

static bool read_number(enum setting_kind kind, const char *text, uint64_t *value) {
    if (!isdigit((unsigned char)*text)) return false;
    char *suffix;
    errno = 0;
    uint64_t number = strtoull(text, &suffix, 10);
    if (errno) return false;
    for (const struct unit *unit = units_of(kind); unit->suffix; unit++)
        if (strcasecmp(suffix, unit->suffix) == 0) return !__builtin_mul_overflow(number, unit->worth, value);
    *value = 0;
    return !number && !*suffix;
}

/* Choice number `index` of "a|b|c", or NULL past the last. */
static const char *write_choice(const char *choices, uint64_t index, char out[SETTING_TEXT_SIZE]) {
    for (; index; index--, choices++) {
        choices = strchr(choices, '|');
        if (!choices) return NULL;
    }
    snprintf(out, SETTING_TEXT_SIZE, "%.*s", (int)strcspn(choices, "|"), choices);
    return out;
}

static bool read_choice(const char *choices, const char *text, uint64_t *value) {
    char choice[SETTING_TEXT_SIZE];
    for (*value = 0; write_choice(choices, *value, choice); ++*value)
        if (keyword_equals(text, choice)) return true;
    return false;
}

/* `dashes` and `name` are the setting as the operator spelled it. */
static bool set(struct settings *settings, const struct setting *setting, const char *dashes,
                const char *name, const char *text) {
    void *field = (char *)settings + setting->offset;
    if (!text || !*text) return complain("%s%s needs a value.", dashes, name);
    if (setting->kind == SETTING_TEXT) {
        *(const char **)field = text;
        return true;
    }
    uint64_t *value = field;
    if (setting->kind == SETTING_CHOICE)
        return read_choice(setting->operand, text, value) ||
               complain("%s%s must be one of %s, not \"%s\".", dashes, name, setting->operand, text);
    if (read_number(setting->kind, text, value) && *value >= setting->least && *value <= setting->most)
        return true;

    const char *what = setting->kind == SETTING_TIME   ? "a whole number with a unit (ms, s, m or h)"
                       : setting->kind == SETTING_SIZE ? "a whole number of bytes, KiB, MiB or GiB"
                                                       : "a whole number";
    char least[SETTING_TEXT_SIZE], most[SETTING_TEXT_SIZE];
    return complain("%s%s must be %s from %s to %s, not \"%s\".", dashes, name, what,
                    write_number(setting->kind, setting->least, least),
                    write_number(setting->kind, setting->most, most), text);
}

const char *setting_variable(const struct setting *setting, char out[SETTING_TEXT_SIZE]) {
    snprintf(out, SETTING_TEXT_SIZE, "MAZED_%s", setting->name);
    for (char *letter = out; *letter; letter++) *letter = *letter == '-' ? '_' : (char)toupper(*letter);
    return out;
}

const char *setting_default(const struct setting *setting, char out[SETTING_TEXT_SIZE]) {
    if (setting->usual) return setting->usual;
    struct settings defaults = settings_defaults();
    const void *field = (char *)&defaults + setting->offset;
    if (setting->kind == SETTING_TEXT) return *(const char *const *)field;
    uint64_t value = *(const uint64_t *)field;
    return setting->kind == SETTING_CHOICE ? write_choice(setting->operand, value, out)
                                           : write_number(setting->kind, value, out);
}

static bool read_port_variable(struct settings *settings) {
    const char *text = getenv("PORT");
    uint64_t port;
    if (!text || !*text) return true;
    if (!read_number(SETTING_COUNT, text, &port) || port > UINT16_MAX)
        return complain("PORT must be a number from 0 to 65535, not \"%s\".", text);
    snprintf(settings->listen_from_port, sizeof settings->listen_from_port, ":%hu", (uint16_t)port);
    settings->listen = settings->listen_from_port;
    return true;
}

/* Other MAZED_* names are no error: Kubernetes sets several, MAZED_PORT among them, for a Service. */
bool settings_read_environment(struct settings *settings) {
    if (!read_port_variable(settings)) return false;
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        char variable[SETTING_TEXT_SIZE];
        const char *text = getenv(setting_variable(setting, variable));
        /* An empty token is refused, or a secret that failed to arrive would leave the arena open. */
        bool given = text && (*text || setting->offset == offsetof(struct settings, arena_token));
        if (given && !set(settings, setting, "", variable, text)) return false;
    }
    return true;
}

static const char *name_at(const void *table, size_t index) {
    return ((const struct setting *)table)[index].name;
}

bool settings_set_flag(struct settings *settings, const char *name, const char *value) {
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (strcmp(name, setting->name) == 0) return set(settings, setting, "--", name, value);
    const char *nearest = keyword_nearest(name, name_at, setting_table);
    if (nearest) return complain("There is no flag --%s. Did you mean --%s?", name, nearest);
    return complain("There is no flag --%s. mazed --help lists them.", name);
}
