/* The operations of BLOCK_MODEL_OPERATIONS. */
#include "faults/operations.h"

static bicomm_status consume_model(test_run *self, bicomm_status status, bicomm_block_model **model)
{
    const int64_t node_count = self->in->nodes;
    bicomm_block_model_summary summary = {.size = sizeof summary};
    TRY(check_handle(self, status, *model));
    TRY(bicomm_block_model_get_summary(&summary, *model, &self->error));
    HASH_VALUE(self, summary);
    TRY(bicomm_block_model_copy_labels(self->scratch, node_count, *model, &self->error));
    hash_values(self, self->scratch, node_count, sizeof(int32_t));
    TRY(bicomm_block_model_copy_confidence(self->scratch, node_count, *model, &self->error));
    hash_values(self, self->scratch, node_count, sizeof(double));
    hash_graph(self, bicomm_block_model_get_block_graph(*model));
done:
    bicomm_block_model_free(*model);
    return status;
}

static bicomm_status fit_block_model(test_run *self)
{
    const bicomm_block_model_options options = {.size = sizeof options, .model = self->variant};
    bicomm_block_model *model = nullptr;
    const bicomm_status status =
        bicomm_block_model_fit(&model, self->in->graph, self->in->fast, &options, &self->error);
    return consume_model(self, status, &model);
}

/* Noise with one outlier and one unit per row, whose fit the test of the weights rejects. */
static bicomm_status fit_weighted_noise(test_run *self)
{
    constexpr int64_t ROW_COUNT = 8;
    constexpr int64_t COLUMN_COUNT = 8;
    double cells[ROW_COUNT * COLUMN_COUNT];
    bci_random random = {3};
    for (int64_t cell = 0; cell < ROW_COUNT * COLUMN_COUNT; cell++)
        cells[cell] = (cell == 1 ? 9999 : 1 + bci_random_below(&random, 3)) *
                      (cell / COLUMN_COUNT % 2 ? 3000.0 : 1.0);
    bicomm_graph *graph = nullptr;
    bicomm_block_model *model = nullptr;
    bicomm_status status = bicomm_graph_from_dense(&graph, &self->in->context, ROW_COUNT,
                                                   COLUMN_COUNT, cells, nullptr, &self->error);
    TRY(status);
    status = bicomm_block_model_fit(&model, graph, self->in->fast, nullptr, &self->error);
    TRY(check_handle(self, status, model));
    hash_graph(self, bicomm_block_model_get_block_graph(model));
done:
    bicomm_block_model_free(model);
    bicomm_graph_free(graph);
    return status;
}

static bicomm_status evaluate_block_model(test_run *self)
{
    const inputs *in = self->in;
    bicomm_block_model *model = nullptr;
    const bicomm_status status = bicomm_block_model_from_labels(&model, in->graph, in->labels,
                                                                in->nodes, nullptr, &self->error);
    return consume_model(self, status, &model);
}

const operation BLOCK_MODEL_OPERATIONS[] = {
    OPERATION(fit_block_model, BICOMM_BLOCK_STRUCTURE_AUTO, LARGE, true),
    OPERATION(fit_weighted_noise, 0, TINY, true),
    OPERATION(evaluate_block_model, 0, LARGE, false),
    {},
};
