/* The operations of NULL_MODEL_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

static bicomm_status draw_null(test_run *self)
{
    bicomm_null_model model = 0;
    bicomm_status status =
        bicomm_null_model_from_name(&model, bicomm_null_model_name(self->variant), &self->error);
    if (status != BICOMM_OK) return status;
    bicomm_graph *graph = nullptr;
    status = bicomm_null_graph(&graph, self->in->graph, model, 1, 0, &self->error);
    return consume_graph(self, status, &graph);
}

static bicomm_status test_significance(test_run *self)
{
    const inputs *in = self->in;
    bicomm_significance result = {.size = sizeof result};
    double scores[3];
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_significance_test(&result, scores, BCI_LENGTH(scores), in->graph, nullptr, in->fast,
                                 nullptr, &self->error));
    TRY(bicomm_significance_from_scores(&result, result.score, scores, result.replicates,
                                        &self->error));
    hash_values(self, scores, result.replicates, sizeof *scores);
    if (status == BICOMM_OK)
        TRY(bicomm_plot_significance(hash_text, self, &result, scores, &self->error));
done:
    return status;
}

static bicomm_status measure_seed_stability(test_run *self)
{
    const inputs *in = self->in;
    bicomm_status status = bicomm_node_stability(self->scratch, in->nodes, in->partition, 3,
                                                 nullptr, in->fast, &self->error);
    hash_values(self, self->scratch, in->nodes, sizeof(double));
    return status;
}

static bicomm_status test_against_graphs(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_graph *const null_graphs[] = {in->graph, in->graph};
    bicomm_significance result = {.size = sizeof result};
    double scores[BCI_LENGTH(null_graphs)];
    bicomm_status status =
        bicomm_significance_from_graphs(&result, scores, null_graphs, BCI_LENGTH(scores), in->graph,
                                        nullptr, in->fast, &self->error);
    hash_values(self, scores, result.replicates, sizeof *scores);
    return status;
}

static bicomm_status measure_stability(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_stability_options options = {
        .size = sizeof options, .replicates = 2, .resampling = self->variant};
    bicomm_stability result = {.size = sizeof result};
    bicomm_partition *consensus = nullptr;
    bicomm_status status =
        bicomm_partition_stability(&result, self->scratch, in->nodes, &consensus, in->partition,
                                   nullptr, in->fast, &options, &self->error);
    check_handle(self, status, consensus);
    if (consensus) {
        hash_values(self, self->scratch, in->nodes, sizeof(double));
        hash_partition(self, consensus);
    }
    bicomm_partition_free(consensus);
    return status;
}

static bicomm_status measure_sweep_stability(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_stability_options options = {.size = sizeof options, .replicates = 1};
    const int64_t count = bicomm_sweep_level_count(in->sweep);
    double mean[BICOMM_DEFAULT_LEVELS] = {};
    bicomm_status status = bicomm_sweep_stability(mean, nullptr, count, in->sweep, in->density,
                                                  in->fast, &options, &self->error);
    hash_values(self, mean, count, sizeof *mean);
    return status;
}

const operation NULL_MODEL_OPERATIONS[] = {
    OPERATION(draw_null, BICOMM_NULL_PATEFIELD, LARGE, false),
    OPERATION(draw_null, BICOMM_NULL_SHUFFLE, LARGE, false),
    OPERATION(draw_null, BICOMM_NULL_DEGREE_STRENGTH, TINY, false),
    OPERATION(draw_null, BICOMM_NULL_SWAP_WEB, TINY, false),
    OPERATION(draw_null, BICOMM_NULL_VAZNULL, TINY, false),
    OPERATION(draw_null, BICOMM_NULL_WITHIN_COLUMNS, TINY, false),
    OPERATION(test_significance, 0, MEDIUM, true),
    OPERATION(test_against_graphs, 0, TINY, true),
    OPERATION(measure_seed_stability, 0, TINY, true),
    OPERATION(measure_stability, BICOMM_RESAMPLE_EDGES, MEDIUM, true),
    OPERATION(measure_sweep_stability, 0, TINY, true),
    {},
};
