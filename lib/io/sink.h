/* Buffered output to a callback. A failure is remembered, so a writer tests once, at its end. */
#ifndef BCI_IO_SINK_H
#define BCI_IO_SINK_H

#include <bicomm/write.h>

#include "io/text.h"

/* Start one as `bci_sink sink = {.write = write, .user = user}`. */
typedef struct bci_sink {
    bicomm_write_fn write;
    void *user;
    bool failed;
    size_t used;
    char buffer[1 << 14];
} bci_sink;

void bci_write_text(bci_sink *sink, bci_text text);

static inline void bci_write_bytes(bci_sink *sink, const char *string)
{
    bci_write_text(sink, bci_make_text(string));
}

/* Flushes the buffer, and reports any failure. */
bicomm_status bci_sink_finish(bci_sink *sink, bicomm_error *error);

#endif
