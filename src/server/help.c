/* --help and the manual page, both from the table of settings. */
#include "server/commands.h"

#include <stdio.h>

static const char summary[] = "make, solve and draw mazes over HTTP";
static const char example[] = "curl \"localhost:8080/maze?algo=eller&w=25&h=8&fmt=png\" -o maze.png";
static const char about_variables[] =
    "Each flag has a variable: MAZED_MAX_CELLS for --max-cells. The flag wins.\n"
    "PORT=N serves port N on every interface, unless --listen or MAZED_LISTEN is given.\n"
    "A SIZE is in bytes, KiB, MiB or GiB (64MiB). A TIME is in ms, s, m or h (10s).";

static const struct {
    const char *usage, *help;
} commands[] = {
    {"mazed [FLAG...]",
     "Serves until SIGTERM or SIGINT. The gallery is at / and the API reference at /docs."},
    {"mazed get TARGET [--body FILE|-] [FLAG...]",
     "Answers one request, such as '/maze?fmt=ascii', on standard output with no server."},
    {"mazed health [FLAG...]", "Succeeds if the server at the --listen address answers."},
    {"mazed --help | --man | --version", "Prints this text, the manual page or the version."},
};

static const char *operand_of(const struct setting *setting) {
    if (setting->operand) return setting->operand;
    return setting->kind == SETTING_SIZE ? "SIZE" : setting->kind == SETTING_TIME ? "TIME" : "N";
}

void print_help(void) {
    printf("mazed: %s\n\n", summary);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %s\n      %s\n", commands[i].usage, commands[i].help);
    printf("\nFlags, with their defaults:\n");
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        char text[SETTING_TEXT_SIZE];
        printf("  --%s %s  (%s)\n      %s\n", setting->name, operand_of(setting),
               setting_default(setting, text), setting->help);
    }
    printf("\n%s\n\nTry: %s\n", about_variables, example);
}

/* Unescaped, roff sets hyphens and apostrophes as characters that a shell does not know. */
static void print_roff(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    for (; *text; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\'' ? "\\(aq"
                             : *text == '\n' ? "\n.PP\n"
                                             : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            putchar(*text);
    }
    fputs(after, stdout);
}

void print_manual(void) {
    printf(".TH MAZED 1 \"\" \"mazed %s\"\n.SH NAME\nmazed \\- %s\n.SH SYNOPSIS\n", maze_version(), summary);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        print_roff(".TP\n\\fB", commands[i].usage, "\\fR\n");
        print_roff("", commands[i].help, "\n");
    }
    print_roff(".SH DESCRIPTION\nOne request makes, solves, braids or draws a maze:\n.PP\n.EX\n", example,
               "\n.EE\n.SH OPTIONS\n");
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        char text[SETTING_TEXT_SIZE];
        print_roff(".TP\n\\fB\\-\\-", setting->name, "\\fR ");
        print_roff("\\fI", operand_of(setting), "\\fR, ");
        print_roff("\\fB", setting_variable(setting, text), "\\fR\n");
        print_roff("", setting->help, "\n");
        print_roff("Default: ", setting_default(setting, text), ".\n");
    }
    print_roff(".SH ENVIRONMENT\n", about_variables, "\n");
    printf(".SH EXIT STATUS\n0 on success, 1 on failure, 2 for a bad command or setting.\n");
}
