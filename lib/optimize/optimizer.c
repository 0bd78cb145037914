#include "optimize/optimizer.h"

#include <inttypes.h>
#include <string.h>

#include "base/context.h"
#include "base/error.h"
#include "base/memory.h"
#include "partition/partition.h"

static bicomm_optimizer make_default_optimizer(const bicomm_context *context)
{
    return (bicomm_optimizer){.context = *context, .effort = BICOMM_EFFORT_DEFAULT, .seed = 1};
}

bicomm_optimizer bci_resolve_optimizer(const bicomm_optimizer *given, const bicomm_graph *graph)
{
    return given ? *given : make_default_optimizer(&graph->context);
}

bicomm_status bicomm_optimizer_create(bicomm_optimizer **out, const bicomm_context *context,
                                      bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    bicomm_context context_copy;
    bicomm_status status = bci_read_context(&context_copy, context, error);
    if (status != BICOMM_OK) return status;
    *out = bci_allocate(&context_copy, 1, sizeof **out);
    if (!*out) return BCI_FAIL_MEMORY(error, "the optimizer");
    **out = make_default_optimizer(&context_copy);
    return BICOMM_OK;
}

static void destroy_algorithm(const bci_algorithm *algorithm)
{
    if (algorithm->vtable.destroy) algorithm->vtable.destroy(algorithm->state);
}

void bicomm_optimizer_free(bicomm_optimizer *optimizer)
{
    if (!optimizer) return;
    bicomm_context context = optimizer->context;
    destroy_algorithm(&optimizer->algorithm);
    bicomm_partition_free(optimizer->start);
    bci_release(&context, optimizer->pins);
    bci_release(&context, optimizer);
}

bicomm_status bicomm_optimizer_set_algorithm(bicomm_optimizer *optimizer,
                                             const bicomm_algorithm_vtable *vtable, void *state,
                                             bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    bci_algorithm algorithm = {.state = state};
    const bicomm_status status = bci_read_sized(&algorithm.vtable, sizeof algorithm.vtable, vtable,
                                                "bicomm_algorithm_vtable", error);
    if (status != BICOMM_OK) return status;
    if (vtable && !algorithm.vtable.run) return BCI_FAIL_NULL_ARGUMENT(error, "vtable->run");
    destroy_algorithm(&optimizer->algorithm);
    optimizer->algorithm = algorithm;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_effort(bicomm_optimizer *optimizer, bicomm_effort effort,
                                          bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    if (effort < 0 || effort > BICOMM_EFFORT_BEST)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "effort %d is not a bicomm_effort", effort);
    optimizer->effort = effort;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_seed(bicomm_optimizer *optimizer, uint64_t seed,
                                        bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    optimizer->seed = seed;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_threads(bicomm_optimizer *optimizer, int64_t threads,
                                           bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    bicomm_status status = bci_check_threads(threads, error);
    if (status == BICOMM_OK) optimizer->context.threads = threads;
    return status;
}

bicomm_status bicomm_optimizer_set_start(bicomm_optimizer *optimizer, const bicomm_partition *start,
                                         bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    bicomm_partition *previous = optimizer->start;
    optimizer->start = start ? bci_partition_retain(start) : nullptr;
    bicomm_partition_free(previous);
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_pins(bicomm_optimizer *optimizer, const int32_t *pins,
                                        int64_t count, bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    if (pins ? count < 1 || count > BICOMM_MAX_NODES : count != 0)
        return BCI_FAIL(
            error, BICOMM_ERR_ARGUMENT,
            "pins must have one value per node, or be NULL with count 0; count is %" PRId64, count);
    int32_t *copy =
        pins ? bci_allocate(&optimizer->context, (uint64_t)count, sizeof *copy) : nullptr;
    if (pins && !copy) return BCI_FAIL_MEMORY(error, "the pins");
    if (pins) memcpy(copy, pins, (size_t)count * sizeof *copy);
    bci_release(&optimizer->context, optimizer->pins);
    optimizer->pins = copy;
    optimizer->pin_count = count;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_max_communities(bicomm_optimizer *optimizer,
                                                   int64_t max_communities, bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    if (max_communities < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "max_communities must not be negative, but is %" PRId64, max_communities);
    optimizer->max_communities = max_communities;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_time_limit(bicomm_optimizer *optimizer, double seconds,
                                              bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    if (!(seconds >= 0))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "the time limit must be 0 or more seconds, not %g", seconds);
    optimizer->time_limit = seconds;
    return BICOMM_OK;
}

bicomm_status bicomm_optimizer_set_progress(bicomm_optimizer *optimizer,
                                            bicomm_progress_fn callback, void *user,
                                            bicomm_error *error)
{
    if (!optimizer) return BCI_FAIL_NULL_ARGUMENT(error, "optimizer");
    optimizer->progress = callback;
    optimizer->progress_user = user;
    return BICOMM_OK;
}
