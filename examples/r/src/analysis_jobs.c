/* Measurements of a given partition. */
#include "input.h"
#include "jobs.h"
#include "output.h"

static void add_community_totals(job *self, const bicomm_partition *partition,
                                 const bicomm_objective *objective)
{
    int64_t count = bicomm_partition_community_count(partition);
    bicomm_community_table table = {
        .size = sizeof table,
        .rows = allocate_array(count, sizeof(int64_t)),
        .columns = allocate_array(count, sizeof(int64_t)),
        .internal_edges = allocate_array(count, sizeof(int64_t)),
        .internal_weight = add_doubles(self, DETAILS, "internal_weight", count),
        .row_strength = add_doubles(self, DETAILS, "row_strength", count),
        .column_strength = add_doubles(self, DETAILS, "column_strength", count),
        .density = add_doubles(self, DETAILS, "density", count),
        .term = add_doubles(self, DETAILS, "contribution", count),
    };
    check_status(self, bicomm_score_communities(&table, count, partition, objective, &self->error));
    add_counts(self, DETAILS, "rows", table.rows, count);
    add_counts(self, DETAILS, "columns", table.columns, count);
    add_counts(self, DETAILS, "internal_edges", table.internal_edges, count);
}

/* Builds the argument `partition`, and adds its summary and each node's label. */
static const bicomm_partition *describe_partition(job *self, const bicomm_objective *objective)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_labeling *labeling =
        build_labeling(self, graph, get_element(self->arguments, "partition"));
    const bicomm_partition *partition = build_partition(self, graph, labeling);
    double score = 0, normalized_modularity = 0;
    check_status(self, bicomm_score(&score, partition, objective, &self->error));
    check_status(self,
                 bicomm_normalized_modularity(&normalized_modularity, partition, &self->error));
    summarize_partition(self, partition, score);
    summarize_number(self, "normalized_modularity", normalized_modularity);
    add_labeling(self, labeling, graph);

    int64_t count = bicomm_partition_community_count(partition);
    int32_t *labels = add_integers(self, DETAILS, "community", count);
    check_status(self, bicomm_labeling_copy_community_labels(labels, count, labeling, partition,
                                                             &self->error));
    convert_to_one_based(labels, count);
    return partition;
}

void score_partition(job *self)
{
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_partition *partition = describe_partition(self, objective);
    add_node_scores(self, TABLE, partition, objective);
    add_community_totals(self, partition, objective);
}

/* Adds the inverse of the permutation that bicomm_node_order() gives each side. */
static void add_positions(job *self, const bicomm_partition *partition)
{
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    int64_t count = bicomm_graph_node_count(graph);
    int64_t row_count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int32_t *order = allocate_array(count, sizeof *order);
    int32_t *positions = add_integers(self, TABLE, "position", count);
    check_status(self, bicomm_node_order(order, count, partition, &self->error));
    for (int64_t i = 0; i < count; i++) {
        int64_t offset = i < row_count ? 0 : row_count;
        positions[offset + order[i]] = (int32_t)(i - offset + 1);
    }
}

void compute_roles(job *self)
{
    const bicomm_partition *partition = describe_partition(self, build_main_objective(self));
    int64_t count = bicomm_graph_node_count(bicomm_partition_graph(partition));
    add_positions(self, partition);
    for (int32_t weighted = 0; weighted <= 1; weighted++) {
        double *c = add_doubles(self, TABLE, weighted ? "weighted_c" : "c", count);
        double *z = add_doubles(self, TABLE, weighted ? "weighted_z" : "z", count);
        check_status(self, bicomm_node_roles(c, z, count, partition, weighted, &self->error));
    }
}

void compute_overlap(job *self)
{
    const bicomm_partition *partition = describe_partition(self, nullptr);
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    int64_t capacity = bicomm_graph_edge_count(graph), count = 0;
    int32_t *nodes = add_integers(self, DETAILS, "node", capacity);
    int32_t *labels = add_integers(self, DETAILS, "label", capacity);
    double *shares = add_doubles(self, DETAILS, "share", capacity);
    check_status(self, bicomm_node_shares(nodes, labels, shares, &count, capacity, partition,
                                          get_int32(self->arguments, "side"),
                                          get_double(self->arguments, "threshold"), &self->error));
    convert_to_one_based(nodes, count);
    convert_to_one_based(labels, count);
    add_counts(self, DETAILS, "entry_count", &count, 1);
    add_partition_labels(self, DETAILS, "canonical_labels", partition);
}

void compute_stability(job *self)
{
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_partition *partition = describe_partition(self, objective);
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    const bicomm_stability_options options = get_stability_options(self);
    int64_t count = bicomm_graph_node_count(graph);
    double *node_stability = add_doubles(self, TABLE, "stability", count);
    bicomm_stability result = {.size = sizeof result};
    bicomm_partition **consensus = &add_handles(self)->partition;
    check_status(self,
                 bicomm_partition_stability(&result, node_stability, count, consensus, partition,
                                            objective, optimizer, &options, &self->error));
    add_partition_labels(self, TABLE, "consensus", *consensus);
    summarize_number(self, "mean_stability", result.mean);
    summarize_number(self, "mean_ari", result.ari);
    summarize_count(self, "replicates", result.replicates);
    summarize_text(self, "resample", bicomm_resampling_name(options.resampling));
    summarize_number(self, "sample_fraction", result.fraction);
}

void compare_labels(job *self)
{
    SEXP a = get_element(self->arguments, "a"), b = get_element(self->arguments, "b");
    int64_t count = Rf_xlength(a);
    double *nmi = add_doubles(self, TABLE, "nmi", 1);
    double *ari = add_doubles(self, TABLE, "ari", 1);
    check_status(self, bicomm_compare_labels(nmi, ari, nullptr, INTEGER_RO(a),
                                             get_vector_data(b, count), count, &self->error));
}
