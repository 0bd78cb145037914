/* The bicomm command. It uses only the library's public headers. */
#include <string.h>

#include "command.h"
#include "help.h"

static const command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "commands.def"
    nullptr,
};

static bool is_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static bool has_help_option(char **arguments)
{
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++)
        if (is_help(*arguments)) return true;
    return false;
}

static const command *find_command(const char *name)
{
    for (const command *const *candidate = commands; *candidate; candidate++)
        if (strcmp((*candidate)->name, name) == 0) return *candidate;
    if (*name == '-') fail_usage("a command must come before %s", name);
    fail_usage("there is no command '%s'", name);
}

static void run_command(const command *subcommand, int argc, char **argv)
{
    group_list groups;
    list_groups(&groups, subcommand);
    command_name = subcommand->name;
    parse_options(groups.items, argc, argv);
    subcommand->run();
    finish_run();
}

int main(int argc, char **argv)
{
    install_signal_handlers();
    if (argc < 2) {
        print_overview(stderr, commands);
        return 2;
    }
    bool help_first = is_help(argv[1]) || strcmp(argv[1], "help") == 0;
    if (strcmp(argv[1], "--version") == 0)
        printf("bicomm %s\n", bicomm_version());
    else if (strcmp(argv[1], "--manual") == 0)
        print_manual_page(commands);
    else if (help_first && argc == 2)
        print_overview(stdout, commands);
    else if (help_first || has_help_option(argv + 2))
        print_help(find_command(argv[help_first ? 2 : 1]));
    else
        run_command(find_command(argv[1]), argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) fail("cannot write to standard output");
    return 0;
}
