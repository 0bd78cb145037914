/* The operations of DESCRIBE_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

static bicomm_status describe_partition(test_run *self)
{
    const inputs *in = self->in;
    double *values = self->scratch;
    int64_t shares = 0;
    bicomm_error *error = &self->error;
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_normalized_modularity(&values[0], in->partition, error));
    TRY(bicomm_compare_labels(&values[1], &values[2], &in->context, in->labels, in->pins, in->nodes,
                              error));
    hash_values(self, values, 3, sizeof *values);
    TRY(bicomm_node_roles(values, values + in->nodes, in->nodes, in->partition, 1, error));
    hash_values(self, values, 2 * in->nodes, sizeof *values);
    TRY(bicomm_node_shares(nullptr, nullptr, values, &shares, in->count, in->partition, BICOMM_ROWS,
                           0, error));
    hash_values(self, values, shares, sizeof *values);
    const bicomm_node_table table = {.size = sizeof table, .contribution = values};
    TRY(bicomm_score_nodes(&table, in->nodes, in->partition, in->density, error));
    hash_values(self, values, in->nodes, sizeof *values);
    TRY(bicomm_node_order(self->scratch, in->nodes, in->partition, error));
    hash_values(self, self->scratch, in->nodes, sizeof(int32_t));
    TRY(bicomm_plot_matrix(hash_text, self, in->partition, error));
done:
    return status;
}

/* Labels every node but the last quarter of the rows. */
static bicomm_status create_labeling(bicomm_labeling **out, test_run *self)
{
    const inputs *in = self->in;
    const bicomm_label_arrays arrays = {
        .size = sizeof arrays,
        .node_count = {in->rows - in->rows / 4, in->columns},
        .labels = {(const int32_t *)in->partition->label,
                   (const int32_t *)in->partition->label + in->rows},
        .label_count = in->partition->label_count,
    };
    bicomm_status status = bicomm_labeling_from_arrays(out, in->graph, &arrays, &self->error);
    return check_handle(self, status, *out);
}

static void hash_labeling(test_run *self, const bicomm_labeling *labeling)
{
    hash_values(self, bicomm_labeling_get_data(labeling)->labels, self->in->nodes, sizeof(int32_t));
}

static bicomm_status assign_nodes(test_run *self)
{
    const inputs *in = self->in;
    bicomm_labeling *fixed = nullptr, *assigned = nullptr;
    bicomm_status status = BICOMM_OK;
    TRY(create_labeling(&fixed, self));
    TRY(bicomm_assign_unlabeled_nodes(&assigned, fixed, in->density, &self->error));
    hash_labeling(self, assigned);
    TRY(bicomm_assign_new_nodes(self->scratch, in->rows, in->graph, BICOMM_ROWS, fixed, nullptr,
                                &self->error));
    hash_values(self, self->scratch, in->rows, sizeof(int32_t));
done:
    bicomm_labeling_free(assigned);
    bicomm_labeling_free(fixed);
    return status;
}

static bicomm_status transfer_labels(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_source source = {
        .size = sizeof source, .data = in->membership.data, .length = in->membership.length};
    const int64_t community_count = in->partition->community_count;
    bicomm_membership *table = nullptr;
    bicomm_labeling *start = nullptr, *pins = nullptr, *result = nullptr;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_error *error = &self->error;
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_membership_read(&table, &in->context, &source, nullptr, nullptr, error));
    TRY(bicomm_labeling_from_membership(&start, in->graph, table, error));
    TRY(create_labeling(&pins, self));
    TRY(bicomm_optimizer_create(&optimizer, &in->context, error));
    TRY(bicomm_optimizer_set_labelings(optimizer, start, pins, error));
    TRY(bicomm_label_partition(&result, in->partition, start, pins, error));
    TRY(bicomm_labeling_copy_community_labels(self->scratch, community_count, result, in->partition,
                                              error));
    hash_values(self, self->scratch, community_count, sizeof(int32_t));
    const bicomm_labeling_data *data = bicomm_labeling_get_data(result);
    const bicomm_node_attribute community = {"community", .labels = data->labels};
    const bicomm_write_options options = {.size = sizeof options,
                                          .label_names = &data->label_names};
    TRY(bicomm_graph_write_graphml(hash_text, self, in->graph, &community, 1, &options, error));
done:
    bicomm_labeling_free(result);
    bicomm_optimizer_free(optimizer);
    bicomm_labeling_free(pins);
    bicomm_labeling_free(start);
    bicomm_membership_free(table);
    return status;
}

static bicomm_status plot_annotated(test_run *self)
{
    const inputs *in = self->in;
    const double scores[] = {0.1, 0.2};
    const bicomm_significance test = {.size = sizeof test, .replicates = 2};
    int32_t *blocks = self->scratch;
    for (int32_t node = 0; node < in->nodes; node++)
        blocks[node] = node % 2;
    bicomm_labeling *labeling = nullptr;
    bicomm_error *error = &self->error;
    bicomm_status status = BICOMM_OK;
    TRY(create_labeling(&labeling, self));
    const bicomm_plot_options options = {
        .size = sizeof options, .title = "title", .community_labels = labeling, .track = labeling};
    TRY(bicomm_plot_communities(hash_text, self, in->partition, &options, error));
    TRY(bicomm_plot_blocks(hash_text, self, in->graph, blocks, in->nodes, &options, error));
    TRY(bicomm_plot_dual(hash_text, self, in->graph, blocks, in->nodes, in->partition, &options,
                         error));
    TRY(bicomm_plot_null_scores(hash_text, self, &test, scores, &options, error));
    TRY(bicomm_plot_levels(hash_text, self, in->sweep, in->density, &options, error));
done:
    bicomm_labeling_free(labeling);
    return status;
}

static bicomm_status plot_page(test_run *self)
{
    return bicomm_plot_levels_html(hash_text, self, self->in->sweep, self->in->density, nullptr,
                                   &self->error);
}

const operation DESCRIBE_OPERATIONS[] = {
    OPERATION(describe_partition, 0, LARGE, false), OPERATION(assign_nodes, 0, LARGE, false),
    OPERATION(transfer_labels, 0, TINY, false),     OPERATION(plot_annotated, 0, TINY, false),
    OPERATION(plot_page, 0, TINY, false),           {},
};
