#include "analysis/replicate.h"

#include <string.h>

#include "base/error.h"
#include "graph/assembly.h"

void bci_count_active_nodes(double active_count[2], const bicomm_graph *graph)
{
    active_count[BICOMM_ROWS] = active_count[BICOMM_COLUMNS] = 0;
    for (uint32_t node = 0; node < graph->node_count; node++)
        active_count[bci_get_side(graph, node)] += bci_degree(&graph->arcs, node) > 0;
}

bci_builder bci_start_replicate_graph(const bicomm_graph *observed, const bicomm_context *context,
                                      bci_progress *progress)
{
    return (bci_builder){
        .context = context, .progress = progress, .side_size = {observed->rows, observed->columns}};
}

/* A plugged-in objective may look up its node values by name. */
static bool copy_names(bci_builder *builder, const bicomm_graph *observed)
{
    constexpr uint64_t WORK_PER_NAME = 16;
    for (int side = 0; side < 2; side++) {
        for (uint32_t index = 0; index < observed->names[side].count; index++) {
            const char *name = bci_get_name(&observed->names[side], index);
            if (bci_poll_after_work(builder->progress, WORK_PER_NAME, 0) ||
                bci_names_intern(&builder->names[side], builder->context, name, strlen(name)) < 0)
                return false;
        }
    }
    return true;
}

bicomm_status bci_finish_replicate_graph(bicomm_graph **out, bci_builder *builder,
                                         const bicomm_graph *observed, bool is_complete,
                                         bicomm_error *error)
{
    bicomm_status status = BICOMM_OK;
    if (is_complete && copy_names(builder, observed))
        status = bci_builder_finish(out, builder, error);
    else if (builder->progress->stopped == BICOMM_OK)
        status = BCI_FAIL_MEMORY(error, "the graph of a replicate");
    bci_builder_release(builder);
    return status;
}
