#include "projection/memory_limit.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"

bicomm_status bci_read_memory_limit(int64_t *limit, bicomm_error *error)
{
    if (*limit < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "memory_limit must not be negative, but is %" PRId64, *limit);
    if (*limit == 0) *limit = BICOMM_DEFAULT_MEMORY_LIMIT;
    return BICOMM_OK;
}

bci_size_text bci_format_bytes(double bytes)
{
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB", "PB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < BCI_LENGTH(units); unit++)
        bytes /= 1000;
    /* In whole tenths, since printf's decimal point would follow the locale. */
    uint64_t tenths = (uint64_t)(10 * bytes);
    char fraction[] = {tenths % 10 ? '.' : '\0', (char)('0' + tenths % 10), '\0'};
    bci_size_text size;
    (void)snprintf(size.text, sizeof size.text, "%" PRIu64 "%s %s", tenths / 10, fraction,
                   units[unit]);
    return size;
}
