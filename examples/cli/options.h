/* Options, declared as tables beside the code that uses them. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <float.h>
#include <stdint.h>

#include "output.h"

/* An option::min that excludes zero. */
#define ABOVE_ZERO DBL_MIN

/* The values of an option that may be repeated, in order. */
typedef struct text_list {
    const char **items;
    size_t count;
} text_list;

/*
 * An option or, without a name, a required operand. Set one destination, which says how the value
 * is parsed. It is written only if the option is given, so its initial value is the default.
 */
typedef struct {       /* <getopt.h> owns the tag `option` */
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls the value; by default the choices */
    const char *help;
    char letter;

    bool *flag;
    const char **text;
    text_list *texts;   /* any other option is refused if it is given two different values */
    const char **input; /* a file to read, or "-": no output may replace it */
    output *output;     /* a file to write: checked before the command runs */
    uint64_t *seed;
    int64_t *integer;
    double *number;  /* always finite */
    int32_t *choice; /* an index into `choices` */

    const char *choices; /* such as "default|fast|best" */
    double min, max;     /* for `integer` and `number`, unless both are 0; either may be infinite */
} option;

typedef struct option_group {
    const char *title;      /* neighbouring groups with one title share a heading in the help */
    const option *options;  /* ends with {0} */
    void (*validate)(void); /* optional; runs after parsing, to refuse invalid combinations */
} option_group;

/* Fills every destination and validates each group, or fails. `groups` ends with nullptr, and
 * argv[0] is the subcommand. */
void parse_options(const option_group *const *groups, int argc, char **argv);

/* Whether the option `name` was on the command line. */
bool is_option_given(const char *name);

/* The index of `word` among choices such as "a|b|c", in any letter case, or -1. */
int32_t find_choice(const char *choices, const char *word);

#endif
