/* The command line. */
#include "server/commands.h"
#include "server/log.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

struct command_line {
    const char *command, *target, *body_file;
    struct settings settings;
};

static bool is(const char *word, const char *wanted) {
    return word && strcmp(word, wanted) == 0;
}

static bool print_if_asked(const char *word) {
    if (is(word, "--help") || is(word, "-h"))
        print_help();
    else if (is(word, "--man"))
        print_manual();
    else if (is(word, "--version"))
        printf("mazed %s\n", maze_version());
    else
        return false;
    return true;
}

static bool read_operand(struct command_line *line, const char *word) {
    if (!line->command && (is(word, "get") || is(word, "health")))
        line->command = word;
    else if (is(line->command, "get") && !line->target)
        line->target = word;
    else
        return complain("Unexpected \"%s\". mazed --help lists the commands and the flags.", word);
    return true;
}

static bool read_flag(struct command_line *line, const char *name, const char *value) {
    if (!is(name, "body")) return settings_set_flag(&line->settings, name, value);
    line->body_file = value;
    return value || complain("--body needs a file, or - for standard input.");
}

static bool read_words(struct command_line *line, char **words) {
    while (*words) {
        char *word = *words++;
        if (strncmp(word, "--", 2) != 0) {
            if (!read_operand(line, word)) return false;
            continue;
        }
        const char *equals = strchr(word, '='), *value = NULL;
        if (equals)
            value = equals + 1;
        else if (*words && strncmp(*words, "--", 2) != 0)
            value = *words++;
        char name[SETTING_TEXT_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
        if (!read_flag(line, name, value)) return false;
    }
    if (!is(line->command, "get")) return !line->body_file || complain("--body goes with mazed get.");
    return line->target || complain("mazed get needs a request, such as '/maze?fmt=ascii'.");
}

static int exit_status(bool succeeded) {
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (!written) complain("Cannot write the output: %s.", strerror(errno));
    return succeeded && written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        if (print_if_asked(argv[i])) return exit_status(true);

    struct command_line line = {.settings = settings_defaults()};
    if (!argc || !settings_read_environment(&line.settings) || !read_words(&line, argv + 1))
        return EXIT_USAGE;
    if (is(line.command, "get")) return exit_status(command_get(&line.settings, line.target, line.body_file));
    if (is(line.command, "health")) return exit_status(command_health(&line.settings));
    return exit_status(command_serve(&line.settings));
}
