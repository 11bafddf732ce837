/* What the operator can set. One table gives the flags, the MAZED_* variables, --help and the manual page. */
#ifndef SERVER_SETTINGS_H
#define SERVER_SETTINGS_H

#include "server/arena/arena.h"

enum log_level { LOG_ALL, LOG_ERRORS, LOG_NONE };

/* Every number is a uint64_t, so that one parser fills them all. Sizes are in bytes. */
struct settings {
    const char *listen;
    uint64_t log_level;
    uint64_t workers, io_threads;
    uint64_t max_cells, max_pixels, max_batch, max_body, max_url, max_memory, time_limit_ms;
    uint64_t max_queue, queue_timeout_ms, max_connections, max_streams;
    uint64_t header_timeout_ms, idle_timeout_ms, transfer_timeout_ms, min_rate, stream_timeout_ms;
    uint64_t drain_delay_ms, stop_timeout_ms;
    uint64_t arena;
    const char *arena_token;
    uint64_t arena_max_solvers, arena_max_runs, arena_max_steps, arena_max_message;
    uint64_t arena_reply_timeout_ms, arena_idle_timeout_ms, arena_race_timeout_ms;

    char listen_from_port[sizeof ":65535"]; /* where `listen` points when PORT gave it */
};

enum setting_kind { SETTING_TEXT, SETTING_CHOICE, SETTING_COUNT, SETTING_SIZE, SETTING_TIME };

struct setting {
    const char *name; /* "max-cells" is --max-cells and MAZED_MAX_CELLS */
    enum setting_kind kind;
    size_t offset;
    uint64_t least, most;
    const char *help;
    const char *usual;   /* the default in words, where no one value says it */
    const char *operand; /* for a text, its name in the help; for a choice, the choices: "off|on" */
};

/* Ends with an entry that has no name. */
extern const struct setting setting_table[];

enum { SETTING_TEXT_SIZE = 64 };

struct settings settings_defaults(void);
/* Each says on standard error what is wrong when it returns false. The texts must outlive the settings. */
bool settings_read_environment(struct settings *settings);
bool settings_set_flag(struct settings *settings, const char *name, const char *value);

const char *setting_variable(const struct setting *setting, char out[SETTING_TEXT_SIZE]);
const char *setting_default(const struct setting *setting, char out[SETTING_TEXT_SIZE]);

struct api_settings settings_for_api(const struct settings *settings);
maze_context_options settings_for_context(const struct settings *settings, maze_budget *budget);
struct arena_settings settings_for_arena(const struct settings *settings);

#endif
