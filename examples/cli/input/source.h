/* Opens a path, or "-", as a bicomm_source that decompresses .gz and converts the encoding. */
#ifndef CLI_INPUT_SOURCE_H
#define CLI_INPUT_SOURCE_H

#include <bicomm/bicomm.h>

/* Fails for an encoding that iconv does not know. Here and below, nullptr means UTF-8. */
void check_encoding(const char *encoding);

/* Returns nullptr if `path` is nullptr. */
bicomm_source *open_source(const char *path, const char *encoding);
void close_source(bicomm_source *source);

/* The name of this input in messages. */
const char *get_source_name(const char *path);

#endif
