/* The help and the manual page, made from the tables that drive the parsing. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

/* `commands` ends with nullptr. */
void print_overview(FILE *out, const command *const *commands);
void print_help(const command *subcommand);
/* Prints bicomm(1) as roff. */
void print_manual_page(const command *const *commands);

/* All the option groups of a subcommand: its own, the shared ones and the general ones. */
typedef struct group_list {
    option_group own;
    const option_group *items[MAX_GROUPS + 3]; /* ends with nullptr */
} group_list;

void list_groups(group_list *list, const command *subcommand);

/* The placeholder of an option's value, such as "FILE" or "yes|no"; nullptr for a flag. */
const char *get_placeholder(const option *spec);

#endif
