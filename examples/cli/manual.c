/* The manual page: the template bicomm.1.in, with its @NAME@ fields filled from the tables. */
#include <string.h>

#include "help.h"

constexpr int LINE_WIDTH = 64;

static const char TEMPLATE[] = {
#embed "bicomm.1.in" suffix(, 0)
};

/* Escapes hyphens and quotes too, so that the rendered text can be pasted into a shell. */
static void print_escaped(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\\')
            fputs("\\e", stdout);
        else if (text[i] == '-')
            fputs("\\-", stdout);
        else if (text[i] == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(text[i]);
    }
}

static void print_in_font(const char *prefix, char font, const char *text)
{
    printf("\\f%c%s", font, prefix);
    print_escaped(text, strlen(text));
    fputs("\\fR", stdout);
}

/* Wraps `text` into source lines. An empty line in it starts a paragraph. */
static void print_paragraphs(const char *text)
{
    for (size_t column = 0; *text;) {
        size_t length = strcspn(text, " \n");
        if (column == 0 && *text == '.') fputs("\\&", stdout); /* or it would be a request */
        print_escaped(text, length);
        text += length;
        column += length + 1;
        bool ends_paragraph = strncmp(text, "\n\n", 2) == 0;
        text += strspn(text, " \n");
        if (ends_paragraph || !*text || column + strcspn(text, " \n") > LINE_WIDTH) column = 0;
        putchar(column == 0 ? '\n' : ' ');
        if (ends_paragraph) puts(".PP");
    }
}

static void print_usage(const command *subcommand)
{
    print_in_font("bicomm ", 'B', subcommand->name);
    for (const option *spec = subcommand->options; spec->help; spec++)
        if (!spec->name) print_in_font(" ", 'I', spec->value);
    puts(" [\\fIOPTION\\fR...]");
}

static void print_option(const option *spec)
{
    puts(".TP");
    if (spec->letter) printf("\\fB\\-%c\\fR, ", spec->letter);
    if (spec->name) print_in_font("\\-\\-", 'B', spec->name);
    if (get_placeholder(spec)) print_in_font(spec->name ? " " : "", 'I', get_placeholder(spec));
    putchar('\n');
    print_paragraphs(spec->help);
}

/* The first of `commands` that has `group`, or nullptr if it is a subcommand's own. */
static const command *find_first_user(const command *const *commands, const option_group *group)
{
    for (; *commands; commands++) {
        group_list list;
        list_groups(&list, *commands);
        for (const option_group **item = list.items + 1; *item; item++)
            if (*item == group) return *commands;
    }
    return nullptr;
}

/* A shared group is described under the first subcommand that has it, and only named later. */
static void print_group(const option_group *group, const command *subcommand,
                        const command *first_user)
{
    if (!first_user || first_user == subcommand) {
        for (const option *spec = group->options; spec->help; spec++)
            print_option(spec);
        return;
    }
    printf(".PP\nAs for \\fB%s\\fR:\n", first_user->name);
    for (const option *spec = group->options; spec->help; spec++) {
        print_in_font("\\-\\-", 'B', spec->name);
        puts(spec[1].help ? "," : ".");
    }
}

static void print_section(const command *subcommand, const command *const *commands)
{
    printf(".SS %s\n", subcommand->name);
    print_usage(subcommand);
    puts(".PP");
    print_paragraphs(subcommand->description);
    group_list list;
    list_groups(&list, subcommand);
    for (const option_group **group = list.items; *group; group++) {
        if (group == list.items || strcmp(group[-1]->title, (*group)->title) != 0)
            printf(".PP\n%s:\n", (*group)->title);
        puts(".RS 2");
        print_group(*group, subcommand, find_first_user(commands, *group));
        puts(".RE");
    }
    puts(".PP\nExamples:\n.RS 2\n.nf");
    print_escaped(subcommand->examples, strlen(subcommand->examples));
    puts(".fi\n.RE");
}

/* Returns whether `*text` starts with `field`, and if so advances past it. */
static bool consume_field(const char **text, const char *field)
{
    bool matches = strncmp(*text, field, strlen(field)) == 0;
    if (matches) *text += strlen(field);
    return matches;
}

void print_manual_page(const command *const *commands)
{
    for (const char *text = TEMPLATE; *text;) {
        if (consume_field(&text, "@VERSION@")) {
            fputs(bicomm_version(), stdout);
        } else if (consume_field(&text, "@SYNOPSIS@\n")) {
            for (size_t i = 0; commands[i]; i++)
                print_usage(commands[i]);
        } else if (consume_field(&text, "@COMMANDS@\n")) {
            for (size_t i = 0; commands[i]; i++)
                print_section(commands[i], commands);
        } else {
            putchar(*text++);
        }
    }
}
