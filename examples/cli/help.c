#include "help.h"

#include <string.h>

enum { PAGE_WIDTH = 79, HELP_COLUMN = 26 };

/* Prints from column `indent`, where the cursor already is, breaking lines between words. */
static void print_wrapped(const char *text, int indent)
{
    int column = indent;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text == '\n') column = printf("\n%*s", indent, "") - 1;
        if (*text) text++;
    }
    putchar('\n');
}

void list_groups(group_list *list, const command *subcommand)
{
    *list = (group_list){{"Arguments", subcommand->options, subcommand->validate}, {&list->own}};
    size_t count = 1;
    for (size_t i = 0; i < MAX_GROUPS && subcommand->groups[i]; i++)
        list->items[count++] = subcommand->groups[i];
    list->items[count] = &general_options;
}

const char *get_placeholder(const option *spec)
{
    return spec->value ? spec->value : spec->choices;
}

static void print_option(const option *spec)
{
    int column = printf(" ");
    if (spec->letter) column += printf(" -%c,", spec->letter);
    if (spec->name) column += printf(" --%s", spec->name);
    if (get_placeholder(spec)) column += printf(" %s", get_placeholder(spec));
    if (column + 2 > HELP_COLUMN) column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(spec->help, HELP_COLUMN);
}

void print_help(const command *subcommand)
{
    printf("Usage: bicomm %s", subcommand->name);
    for (const option *spec = subcommand->options; spec->help; spec++)
        if (!spec->name) printf(" %s", spec->value);
    printf(" [OPTION...]\n\n");
    print_wrapped(subcommand->description, 0);

    const char *title = "";
    group_list list;
    list_groups(&list, subcommand);
    for (const option_group **groups = list.items; *groups; groups++) {
        if (strcmp(title, (*groups)->title) != 0) printf("\n%s:\n", (*groups)->title);
        title = (*groups)->title;
        for (const option *spec = (*groups)->options; spec->help; spec++)
            print_option(spec);
    }

    printf("\nExamples:\n");
    for (const char *line = subcommand->examples; *line; line += strcspn(line, "\n") + 1)
        printf("  %.*s\n", (int)strcspn(line, "\n"), line);
}

void print_overview(FILE *out, const command *const *commands)
{
    fputs("Usage: bicomm COMMAND [ARGUMENT...]\n\n"
          "Find communities in bipartite networks.\n\n"
          "Commands:\n",
          out);
    for (; *commands; commands++)
        fprintf(out, "  %-14s%s\n", (*commands)->name, (*commands)->brief);
    fputs("\nSee also 'bicomm COMMAND --help', 'bicomm --manual' and 'bicomm --version'.\n"
          "The exit status is 0 for success, 1 for bad input or a failure, 2 for bad usage.\n",
          out);
}
