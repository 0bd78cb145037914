/* Projections, and the methods that work on them. */
#include "input.h"
#include "jobs.h"
#include "output.h"

static bicomm_walktrap_options get_walktrap_options(const job *self)
{
    return (bicomm_walktrap_options){
        .size = sizeof(bicomm_walktrap_options),
        .steps = get_int64(self->arguments, "steps"),
        .memory_limit = get_int64(self->arguments, "memory_limit"),
    };
}

static bicomm_dual_options build_dual_options(job *self)
{
    SEXP arguments = self->arguments;
    bicomm_walktrap_options *walktrap = allocate_array(1, sizeof *walktrap);
    *walktrap = get_walktrap_options(self);
    return (bicomm_dual_options){
        .size = sizeof(bicomm_dual_options),
        .objective = {build_objective(self, get_element(arguments, "row_objective")),
                      build_objective(self, get_element(arguments, "column_objective"))},
        .walktrap = walktrap,
        .clusters = {get_int64(arguments, "row_clusters"), get_int64(arguments, "column_clusters")},
        .omit = {get_int32(arguments, "omit_rows"), get_int32(arguments, "omit_columns")},
        .method = get_int32(arguments, "method"),
    };
}

static void add_block_labels(job *self, const char *name, const bicomm_dual *dual, int64_t count)
{
    int32_t *labels = add_integers(self, TABLE, name, count);
    check_status(self, bicomm_dual_copy_block_labels(labels, count, dual, &self->error));
    convert_to_one_based(labels, count);
}

static void add_dual(job *self, const bicomm_dual *dual, const bicomm_graph *graph)
{
    const bicomm_partition *joined = bicomm_dual_joined_partition(dual);
    summarize_partition(self, joined, bicomm_dual_score(dual));
    summarize_flag(self, "exact_join", bicomm_dual_is_exact(dual));
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        const bicomm_partition *partition = bicomm_dual_side_partition(dual, side);
        summarize_number(self, side == BICOMM_ROWS ? "row_modularity" : "column_modularity",
                         bicomm_dual_side_score(dual, side));
        summarize_number(self, side == BICOMM_ROWS ? "row_communities" : "column_communities",
                         partition ? (double)bicomm_partition_community_count(partition) : NA_REAL);
    }
    int64_t count = bicomm_graph_node_count(graph);
    if (joined)
        add_partition_labels(self, TABLE, "community", joined);
    else
        add_block_labels(self, "community", dual, count);
    add_block_labels(self, "side_community", dual, count);
    if (!joined) return;
    add_node_scores(self, TABLE, joined, nullptr);
    add_graph(self, bicomm_dual_block_graph(dual));
}

void detect_dual(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_dual_options options = build_dual_options(self);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    bicomm_dual **dual = &add_handles(self)->dual;
    check_status(self, bicomm_dual_detect(dual, graph, optimizer, &options, &self->error));
    add_dual(self, *dual, graph);
}

void join_partitions(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_partition *partitions[2];
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        SEXP arrays = get_element(self->arguments,
                                  side == BICOMM_ROWS ? "row_partition" : "column_partition");
        partitions[side] = build_partition(self, graph, build_labeling(self, graph, arrays));
    }
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    bicomm_dual **dual = &add_handles(self)->dual;
    check_status(self, bicomm_dual_join(dual, partitions[BICOMM_ROWS], partitions[BICOMM_COLUMNS],
                                        optimizer, &self->error));
    add_dual(self, *dual, graph);
}

/* Each mode adds its columns to the table, under names that repeat for every mode. */
static void add_mode(job *self, const bicomm_multipartite *result, int64_t mode)
{
    const bicomm_partition *partition = bicomm_multipartite_mode_partition(result, mode);
    const bicomm_graph *graph = bicomm_partition_graph(partition);
    int64_t count = bicomm_graph_side_size(graph, BICOMM_ROWS);
    add_node_names(self, TABLE, "node", graph, BICOMM_ROWS);
    int32_t *joined = add_integers(self, TABLE, "community", count);
    check_status(self,
                 bicomm_multipartite_copy_joined_labels(joined, count, result, mode, &self->error));
    convert_to_one_based(joined, count);
    int32_t *labels = add_integers(self, TABLE, "mode_community", count);
    for (int64_t i = 0; i < count; i++)
        labels[i] = bicomm_partition_label(partition, BICOMM_ROWS, i) + 1;

    const char *name = bicomm_multipartite_mode_name(result, mode);
    int64_t community_count = bicomm_partition_community_count(partition);
    add_strings(self, DETAILS, "mode", &name, 1);
    add_counts(self, DETAILS, "nodes", &count, 1);
    add_counts(self, DETAILS, "communities", &community_count, 1);
    *add_doubles(self, DETAILS, "modularity", 1) = bicomm_multipartite_mode_score(result, mode);
}

void detect_multipartite(job *self)
{
    SEXP graphs = get_element(self->arguments, "layers");
    int64_t count = Rf_xlength(graphs);
    bicomm_layer *layers = allocate_array(count, sizeof *layers);
    for (int64_t i = 0; i < count; i++) {
        SEXP arrays = VECTOR_ELT(graphs, i);
        layers[i] = (bicomm_layer){
            .graph = build_graph(self, arrays),
            .modes = {get_string(arrays, "row_mode"), get_string(arrays, "column_mode")},
        };
    }
    const bicomm_dual_options options = build_dual_options(self);
    const bicomm_optimizer *optimizer = build_search(self, layers[0].graph).optimizer;
    bicomm_multipartite **result = &add_handles(self)->multipartite;
    check_status(
        self, bicomm_multipartite_detect(result, layers, count, optimizer, &options, &self->error));
    summarize_number(self, "score", bicomm_multipartite_score(*result));
    for (int64_t mode = 0; mode < bicomm_multipartite_mode_count(*result); mode++)
        add_mode(self, *result, mode);
}

static void add_merges(job *self, const bicomm_dendrogram *dendrogram)
{
    int64_t count = bicomm_dendrogram_merge_count(dendrogram);
    int64_t *first = allocate_array(count, sizeof *first);
    int64_t *second = allocate_array(count, sizeof *second);
    double *scores = add_doubles(self, DETAILS, "score", count);
    check_status(self, bicomm_dendrogram_copy_merges(first, second, scores, count, dendrogram,
                                                     &self->error));
    add_counts(self, DETAILS, "first", first, count);
    add_counts(self, DETAILS, "second", second, count);
}

void run_walktrap(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    const bicomm_walktrap_options options = get_walktrap_options(self);
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_walktrap(&handles->dendrogram, graph, objective, optimizer, &options,
                                       &self->error));
    double score = 0;
    check_status(self, bicomm_dendrogram_cut(&handles->partition, &score, handles->dendrogram,
                                             get_int64(self->arguments, "clusters"), &self->error));
    summarize_number(self, "score", score);
    summarize_count(self, "communities", bicomm_partition_community_count(handles->partition));
    add_partition_labels(self, TABLE, "community", handles->partition);
    add_merges(self, handles->dendrogram);
}

static bicomm_projection_options get_projection_options(job *self)
{
    return (bicomm_projection_options){
        .size = sizeof(bicomm_projection_options),
        .weighting = get_int32(self->arguments, "weighting"),
        .min_weight = get_double(self->arguments, "min_weight"),
        .memory_limit = get_int64(self->arguments, "memory_limit"),
        .progress = report_progress,
        .progress_user = self,
    };
}

void project_graph(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_projection_options options = get_projection_options(self);
    bicomm_projection **projection = &add_handles(self)->projection;
    check_status(self, bicomm_project(projection, graph, get_int32(self->arguments, "side"),
                                      &options, &self->error));
    int64_t count = bicomm_projection_pair_count(*projection);
    int32_t *sources = add_integers(self, TABLE, "source", count);
    int32_t *targets = add_integers(self, TABLE, "target", count);
    double *weights = add_doubles(self, TABLE, "weight", count);
    check_status(self, bicomm_projection_copy_pairs(sources, targets, weights, 0, count,
                                                    *projection, &self->error));
    convert_to_one_based(sources, count);
    convert_to_one_based(targets, count);
}

void count_pairs(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_projection_options options = get_projection_options(self);
    int64_t pair_count = 0, byte_count = 0;
    check_status(self, bicomm_projection_size(&pair_count, &byte_count, graph,
                                              get_int32(self->arguments, "side"), &options,
                                              &self->error));
    summarize_count(self, "pairs", pair_count);
    summarize_count(self, "bytes", byte_count);
}
