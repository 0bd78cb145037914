/* The headings of a table with several partitions: level_0, level_1 and so on. */
#ifndef CLI_LEVELS_H
#define CLI_LEVELS_H

#include <bicomm/bicomm.h>

/* Columns with only their names set. Release them, names and all, with one free(). */
bicomm_node_attribute *make_level_columns(int64_t count);

#endif
