#include "generate/generator.h"

#include <inttypes.h>

#include "base/context.h"
#include "base/error.h"
#include "base/memory.h"
#include "graph/assembly.h"
#include "partition/partition.h"

bicomm_status bci_check_at_least(int64_t value, int64_t min_value, const char *name,
                                 bicomm_error *error)
{
    if (value >= min_value) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s must be at least %" PRId64 ", not %" PRId64,
                    name, min_value, value);
}

bicomm_status bci_start_generator(bci_generator *generator, bicomm_graph **graph,
                                  bicomm_partition **planted, uint32_t planted_count,
                                  const bicomm_context *context, bicomm_error *error)
{
    *generator = (bci_generator){.graph = graph,
                                 .planted = planted,
                                 .planted_count = planted_count,
                                 .builder.context = &generator->context};
    for (uint32_t i = 0; planted && i < planted_count; i++)
        planted[i] = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    *graph = nullptr;
    return bci_read_context(&generator->context, context, error);
}

bicomm_status bci_reserve_generator(bci_generator *generator, double rows, double columns,
                                    double edges, bicomm_error *error)
{
    if (edges > (double)BICOMM_MAX_GENERATED_EDGES)
        return BCI_FAIL(error, BICOMM_ERR_LIMIT, "the graph would exceed the limit of %d edges",
                        BICOMM_MAX_GENERATED_EDGES);
    if (rows + columns > (double)BICOMM_MAX_NODES)
        return BCI_FAIL(error, BICOMM_ERR_LIMIT, "the graph would exceed the limit of %d nodes",
                        BICOMM_MAX_NODES);
    generator->builder.side_size[BICOMM_ROWS] = (int64_t)rows;
    generator->builder.side_size[BICOMM_COLUMNS] = (int64_t)columns;
    generator->label = bci_allocate(&generator->context, (uint64_t)(rows + columns),
                                    generator->planted_count * sizeof *generator->label);
    if (generator->label && bci_builder_reserve(&generator->builder, (uint64_t)edges))
        return BICOMM_OK;
    return BCI_FAIL_MEMORY(error, "the graph");
}

bool bci_add_edge_range(bci_generator *generator, uint32_t row, uint32_t first_column,
                        uint32_t count, double weight)
{
    for (uint32_t i = 0; i < count; i++)
        if (!bci_builder_add(&generator->builder, row, first_column + i, weight)) return false;
    return true;
}

static bicomm_status create_planted_partitions(const bci_generator *generator, bicomm_error *error)
{
    const bicomm_graph *graph = *generator->graph;
    bool planted = true;
    for (uint32_t i = 0; planted && i < generator->planted_count; i++) {
        generator->planted[i] =
            bci_create_partition(graph, generator->label + (size_t)i * graph->node_count);
        planted = generator->planted[i];
    }
    if (planted) return BICOMM_OK;
    for (uint32_t i = 0; i < generator->planted_count; i++) {
        bicomm_partition_free(generator->planted[i]);
        generator->planted[i] = nullptr;
    }
    bicomm_graph_free(*generator->graph);
    *generator->graph = nullptr;
    return BCI_FAIL_MEMORY(error, "the planted partition");
}

bicomm_status bci_finish_generator(bci_generator *generator, bicomm_status status,
                                   bicomm_error *error)
{
    if (status == BICOMM_OK)
        status = bci_builder_finish(generator->graph, &generator->builder, error);
    bci_builder_release(&generator->builder);
    if (status == BICOMM_OK && generator->planted)
        status = create_planted_partitions(generator, error);
    bci_release(&generator->context, generator->label);
    return status;
}
