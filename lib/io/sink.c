#include "io/sink.h"

#include <stdio.h>

#include "base/error.h"

int32_t bicomm_write_to_stdio(void *file, const void *data, size_t length)
{
    return !file || !data || fwrite(data, 1, length, file) != length;
}

static void flush_buffer(bci_sink *sink)
{
    if (sink->used > 0 && !sink->failed)
        sink->failed = sink->write(sink->user, sink->buffer, sink->used) != 0;
    sink->used = 0;
}

void bci_write_text(bci_sink *sink, bci_text text)
{
    while (text.length > 0) {
        size_t length = BCI_MIN(text.length, sizeof sink->buffer - sink->used);
        memcpy(sink->buffer + sink->used, text.data, length);
        sink->used += length;
        text = bci_skip_bytes(text, length);
        if (sink->used == sizeof sink->buffer) flush_buffer(sink);
    }
}

bicomm_status bci_sink_finish(bci_sink *sink, bicomm_error *error)
{
    flush_buffer(sink);
    return sink->failed ? BCI_FAIL(error, BICOMM_ERR_IO, "the output could not be written")
                        : BICOMM_OK;
}
