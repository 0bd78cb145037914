/* The operations of DUAL_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

static bicomm_status project(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_projection_options options = {
        .size = sizeof options, .min_weight = 2, .progress = in->progress};
    bicomm_projection *pairs = nullptr;
    bicomm_status status = bicomm_project(&pairs, in->graph, BICOMM_ROWS, &options, &self->error);
    int64_t count = bicomm_projection_pair_count(pairs);
    TRY(check_handle(self, status, pairs));
    HASH_VALUE(self, count);
    count = BCI_MIN(count, in->count);
    TRY(bicomm_projection_copy_pairs(nullptr, nullptr, self->scratch, 0, count, pairs,
                                     &self->error));
    hash_values(self, self->scratch, count, sizeof(double));
done:
    bicomm_projection_free(pairs);
    return status;
}

static bicomm_status count_pairs(test_run *self)
{
    const bicomm_projection_options options = {.size = sizeof options,
                                               .progress = self->in->progress};
    int64_t count = 0;
    bicomm_status status = bicomm_projection_size(&count, nullptr, self->in->graph, BICOMM_ROWS,
                                                  &options, &self->error);
    HASH_VALUE(self, count);
    return status;
}

static bicomm_status walktrap(test_run *self)
{
    const inputs *in = self->in;
    bicomm_dendrogram *tree = nullptr;
    self->objective = select_objective(self);
    bicomm_status status =
        bicomm_walktrap(&tree, in->graph, self->objective, in->fast, nullptr, &self->error);
    int64_t merges = bicomm_dendrogram_merge_count(tree);
    TRY(check_handle(self, status, tree));
    TRY(bicomm_dendrogram_copy_merges(self->scratch, nullptr, nullptr, merges, tree, &self->error));
    hash_values(self, self->scratch, merges, sizeof(int64_t));
    TRY(bicomm_dendrogram_cut(&self->found, &self->score, tree, 0, &self->error));
done:
    bicomm_dendrogram_free(tree);
    return status;
}

static bicomm_status consume_dual(test_run *self, bicomm_status status, bicomm_dual **dual)
{
    const double joined_score = bicomm_dual_score(*dual);
    TRY(check_handle(self, status, *dual));
    TRY(bicomm_dual_copy_block_labels(self->scratch, self->in->nodes, *dual, &self->error));
    hash_values(self, self->scratch, self->in->nodes, sizeof(int32_t));
    hash_partition(self, bicomm_dual_joined_partition(*dual));
    HASH_VALUE(self, joined_score);
done:
    bicomm_dual_free(*dual);
    return status;
}

static bicomm_status dual_detect(test_run *self)
{
    const bicomm_dual_options options = {.size = sizeof options, .method = self->variant};
    bicomm_dual *dual = nullptr;
    return consume_dual(
        self, bicomm_dual_detect(&dual, self->in->graph, self->in->fast, &options, &self->error),
        &dual);
}

static bicomm_status dual_join(test_run *self)
{
    const inputs *in = self->in;
    bicomm_dual *dual = nullptr;
    return consume_dual(
        self, bicomm_dual_join(&dual, in->partition, in->partition, in->fast, &self->error), &dual);
}

static bicomm_status multipartite(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_layer layers[] = {{in->graph, {"a", "b"}}, {in->graph, {"a", "c"}}};
    bicomm_multipartite *result = nullptr;
    bicomm_status status =
        bicomm_multipartite_detect(&result, layers, 2, in->fast, nullptr, &self->error);
    TRY(check_handle(self, status, result));
    TRY(bicomm_multipartite_copy_joined_labels(self->scratch, in->rows, result, 0, &self->error));
    hash_values(self, self->scratch, in->rows, sizeof(int32_t));
done:
    bicomm_multipartite_free(result);
    return status;
}

const operation DUAL_OPERATIONS[] = {
    OPERATION(project, 0, LARGE, true),
    OPERATION(count_pairs, 0, LARGE, true),
    OPERATION(walktrap, BARBER, MEDIUM, true),
    OPERATION(walktrap, NEWMAN, MEDIUM, true),
    OPERATION(dual_detect, BICOMM_DUAL_MULTILEVEL, LARGE, true),
    OPERATION(dual_detect, BICOMM_DUAL_WALKTRAP, MEDIUM, true),
    OPERATION(dual_join, 0, LARGE, true),
    OPERATION(multipartite, 0, LARGE, true),
    {},
};
