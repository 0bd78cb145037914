#include "faults/operations.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "partition/partition.h"

static const operation *const TABLES[] = {
    IO_OPERATIONS,         GENERATE_OPERATIONS, SEARCH_OPERATIONS,     NAMED_ALGORITHM_OPERATIONS,
    SWEEP_OPERATIONS,      DUAL_OPERATIONS,     NULL_MODEL_OPERATIONS, DESCRIBE_OPERATIONS,
    BLOCK_MODEL_OPERATIONS};

const operation *get_operation(size_t index)
{
    for (size_t table = 0; table < BCI_LENGTH(TABLES); table++)
        for (const operation *job = TABLES[table]; job->run; job++)
            if (index-- == 0) return job;
    return nullptr;
}

size_t count_operations(void)
{
    size_t count = 0;
    while (get_operation(count))
        count++;
    return count;
}

void hash_values(test_run *self, const void *values, int64_t count, size_t size)
{
    self->digest = digest_bytes(self->digest, values, (size_t)count * size);
}

int32_t hash_text(void *self, const void *data, size_t length)
{
    hash_values(self, data, (int64_t)length, 1);
    return 0;
}

/* A call returns a handle unless it fails. */
bicomm_status check_handle(test_run *self, bicomm_status status, const void *handle)
{
    if ((status >= BICOMM_OK) != (handle != nullptr))
        self->defect = "the handle contradicts the status";
    return status;
}

void hash_graph(test_run *self, const bicomm_graph *graph)
{
    hash_values(self, graph->arcs.offset, graph->node_count + 1, sizeof *graph->arcs.offset);
    hash_values(self, graph->arcs.target, 2 * (int64_t)graph->edge_count,
                sizeof *graph->arcs.target);
    hash_values(self, graph->strength, graph->node_count, sizeof *graph->strength);
}

void hash_partition(test_run *self, const bicomm_partition *partition)
{
    hash_values(self, partition->label, partition->graph->node_count, sizeof *partition->label);
}

bicomm_status consume_graph(test_run *self, bicomm_status status, bicomm_graph **graph)
{
    if (*graph) hash_graph(self, *graph);
    check_handle(self, status, *graph);
    bicomm_graph_free(*graph);
    return status;
}

const bicomm_objective *select_objective(const test_run *self)
{
    return (const bicomm_objective *[]){nullptr, self->in->density,
                                        self->in->newman}[self->variant];
}

test_run run_operation(const operation *job, const inputs *in)
{
    test_run self = {.in = in, .variant = job->variant};
    self.scratch = calloc((size_t)(in->count + 2 * in->nodes), sizeof(double));
    if (!self.scratch) abort();
    self.status = job->run(&self);
    free(self.scratch);
    self.scratch = nullptr;
    return self;
}

void finish_test_run(test_run *self)
{
    if (!self->found) return;
    double actual = NAN;
    bicomm_score(&actual, self->found, self->objective, nullptr);
    if (!(fabs(actual - self->score) < 1e-10)) self->defect = "the score is not the partition's";
    hash_partition(self, self->found);
    bicomm_partition_free(self->found);
    self->found = nullptr;
}
