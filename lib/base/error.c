#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* No struct of ours will come near this, so a larger size was never initialised. */
enum { MAX_STRUCT_SIZE = 4096 };

void bci_set_error(bicomm_error *error, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

bicomm_status bci_read_sized(void *out, size_t out_size, const void *given, const char *type_name,
                             bicomm_error *error)
{
    memset(out, 0, out_size);
    if (given) {
        size_t size = *(const size_t *)given;
        if (size < sizeof size || size > MAX_STRUCT_SIZE || size % sizeof size != 0)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "size is %zu: set it to sizeof(%s)", size,
                            type_name);
        for (size_t i = out_size; i < size; i++)
            if (((const unsigned char *)given)[i] != 0)
                return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                                "%s uses a field that libbicomm %s does not have", type_name,
                                bicomm_version());
        memcpy(out, given, BCI_MIN(size, out_size));
    }
    *(size_t *)out = out_size;
    return BICOMM_OK;
}

void bci_write_sized(void *out, const void *value, size_t value_size)
{
    size_t size = *(size_t *)out;
    memcpy(out, value, BCI_MIN(size, value_size));
    *(size_t *)out = size;
}

const char *bicomm_status_name(bicomm_status status)
{
    switch (status) {
    case BICOMM_OK:
        return "success";
    case BICOMM_CANCELLED:
    case BICOMM_ERR_CANCELLED:
        return "cancelled";
    case BICOMM_TIME_LIMIT:
        return "time limit reached";
    case BICOMM_ERR_ARGUMENT:
        return "invalid argument";
    case BICOMM_ERR_MEMORY:
        return "out of memory";
    case BICOMM_ERR_DATA:
        return "invalid data";
    case BICOMM_ERR_IO:
        return "input or output failed";
    case BICOMM_ERR_RANGE:
        return "number out of range";
    case BICOMM_ERR_LIMIT:
        return "size limit exceeded";
    case BICOMM_ERR_OBJECTIVE:
        return "objective failed";
    default:
        return "unknown status";
    }
}

#define QUOTED(text) #text
#define VERSION_TEXT(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *bicomm_version(void)
{
    return VERSION_TEXT(BICOMM_VERSION_MAJOR, BICOMM_VERSION_MINOR, BICOMM_VERSION_PATCH);
}
