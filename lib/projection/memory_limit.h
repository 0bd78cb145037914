/* The limit on the memory of an export or a walktrap run. */
#ifndef BCI_PROJECTION_MEMORY_LIMIT_H
#define BCI_PROJECTION_MEMORY_LIMIT_H

#include <bicomm/projection.h>

/* Checks a caller's limit, and replaces 0 with the default. */
bicomm_status bci_read_memory_limit(int64_t *limit, bicomm_error *error);

typedef struct bci_size_text {
    char text[32];
} bci_size_text;

/* Bytes as a message should give them: "640 bytes" or "12.5 MB". */
bci_size_text bci_format_bytes(double bytes);

#endif
