/* The operations of GENERATE_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

enum { RING, TWO_CLIQUES, HIERARCHY, PLANTED, MELAMED };

static bicomm_status generate(test_run *self)
{
    const bicomm_context *context = &self->in->context;
    bool large = self->in->size == LARGE;
    int64_t side = large ? 200 : 2;
    const bicomm_two_cliques shape = {sizeof shape, {side, side}, {side, side}, {1, 1}, 1};
    const bicomm_planted_model planted = {.size = sizeof planted, .edges = large ? 80000 : 100};
    const bicomm_melamed_model melamed = {.size = sizeof melamed, .rows = large ? 3000 : 20};
    bicomm_graph *graph = nullptr;
    bicomm_partition *truth[2] = {nullptr, nullptr};
    bicomm_error *error = &self->error;
    bicomm_status status = BICOMM_OK;
    if (self->variant == RING)
        status = bicomm_generate_ring(&graph, truth, context, 2, side, error);
    if (self->variant == TWO_CLIQUES)
        status = bicomm_generate_two_cliques(&graph, truth, context, &shape, 1, error);
    if (self->variant == HIERARCHY)
        status = bicomm_generate_hierarchy(&graph, truth, context, 2, 2, side / 2,
                                           BICOMM_WIRING_FULL, error);
    if (self->variant == PLANTED)
        status = bicomm_generate_planted(&graph, truth, context, &planted, 1, error);
    if (self->variant == MELAMED)
        status = bicomm_generate_melamed(&graph, truth, context, &melamed, 1, error);
    check_handle(self, status, truth[0]);
    for (int level = 0; level < 2; level++) {
        if (truth[level]) hash_partition(self, truth[level]);
        bicomm_partition_free(truth[level]);
    }
    return consume_graph(self, status, &graph);
}

const operation GENERATE_OPERATIONS[] = {
    OPERATION(generate, RING, LARGE, false),      OPERATION(generate, TWO_CLIQUES, LARGE, false),
    OPERATION(generate, HIERARCHY, LARGE, false), OPERATION(generate, PLANTED, LARGE, false),
    OPERATION(generate, MELAMED, LARGE, false),   {},
};
