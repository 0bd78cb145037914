#include "base/context.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "base/error.h"
#include "base/platform.h"

bicomm_status bci_check_threads(int64_t threads, bicomm_error *error)
{
    if (threads >= 1 && threads <= BICOMM_MAX_THREADS) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "threads must be from 1 to %d, not %" PRId64,
                    BICOMM_MAX_THREADS, threads);
}

bicomm_status bci_read_context(bicomm_context *out, const bicomm_context *given,
                               bicomm_error *error)
{
    bicomm_status status = bci_read_sized(out, sizeof *out, given, "bicomm_context", error);
    if (status != BICOMM_OK) return status;
    if (!out->reallocate != !out->release)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "a context needs both reallocate and release, or neither");
    if (out->threads == 0) out->threads = 1;
    return bci_check_threads(out->threads, error);
}

int64_t bicomm_available_threads(void)
{
    int64_t count = bci_count_processors();
    return count < 1 ? 1 : BCI_MIN(count, BICOMM_MAX_THREADS);
}

int32_t bicomm_record_progress(void *state, double fraction)
{
    if (!state) return 0;
    int32_t millionths = fraction > 0 ? (int32_t)(1e6 * BCI_MIN(fraction, 1.0)) : 0;
    atomic_store_explicit((_Atomic int32_t *)state + 1, millionths, memory_order_relaxed);
    return bicomm_cancel_if_set(state, fraction);
}

int32_t bicomm_cancel_if_set(void *flag, double)
{
    return flag && atomic_load_explicit((_Atomic int32_t *)flag, memory_order_relaxed) != 0;
}
