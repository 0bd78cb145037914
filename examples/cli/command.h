/*
 * All that a command's file includes. To add a command, copy the structure of detect.c, and name it
 * in commands.def.
 */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <bicomm/bicomm.h>

#include "input/input.h"
#include "number.h"
#include "objective.h"
#include "options.h"
#include "output.h"
#include "plot.h"
#include "progress.h"
#include "result.h"
#include "run.h"
#include "search.h"
#include "stop.h"
#include "summary.h"
#include "table.h"

enum { MAX_GROUPS = 12 };

typedef struct command {
    const char *name;
    const char *brief;                      /* one line for the list of commands */
    const char *description;                /* the help wraps it; "\n\n" starts a paragraph */
    const char *examples;                   /* lines that each end in "\n" */
    const option *options;                  /* its operands and its own options; ends with {0} */
    void (*validate)(void);                 /* optional; as for an option_group */
    const option_group *groups[MAX_GROUPS]; /* the shared options that apply */
    void (*run)(void);                      /* returns only if it succeeded */
} command;

#define COMMAND(name) extern const command name##_command;
#include "commands.def"
#undef COMMAND

#endif
