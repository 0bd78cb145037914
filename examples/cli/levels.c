#include "levels.h"

#include <inttypes.h>
#include <stdio.h>

#include "stop.h"

enum { NAME_SIZE = 32 };

bicomm_node_attribute *make_level_columns(int64_t count)
{
    bicomm_node_attribute *columns = allocate(count, sizeof *columns + NAME_SIZE);
    char *name = (char *)(columns + count);
    for (int64_t i = 0; i < count; i++, name += NAME_SIZE) {
        snprintf(name, NAME_SIZE, "level_%" PRId64, i);
        columns[i].name = name;
    }
    return columns;
}
