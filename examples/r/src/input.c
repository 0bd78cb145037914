#include "input.h"

#include <string.h>

#include "custom_objective.h"

/* The library trusts the lengths that it is given, and R code can modify any list. */
static void check_length(SEXP vector, int64_t length)
{
    if (Rf_xlength(vector) != length)
        Rf_errorcall(R_NilValue, "the object is corrupt: a vector has length %.0f instead of %.0f",
                     (double)Rf_xlength(vector), (double)length);
}

const void *get_vector_data(SEXP vector, int64_t length)
{
    check_length(vector, length);
    return Rf_isReal(vector) ? (const void *)REAL_RO(vector) : INTEGER_RO(vector);
}

static const char *const *get_node_names(SEXP list, bicomm_side side, int64_t count)
{
    SEXP names = get_element(list, side == BICOMM_ROWS ? "row_names" : "column_names");
    if (!Rf_isNull(names)) check_length(names, count);
    return get_strings(names);
}

bicomm_arrays get_arrays(SEXP list)
{
    SEXP first = get_element(list, "first"), second = get_element(list, "second");
    SEXP weights = get_element(list, "weights");
    bicomm_arrays arrays = {
        .size = sizeof arrays,
        .layout = get_int32(list, "layout"),
        .index_type = BICOMM_INT32,
        .weight_type = Rf_isReal(weights) ? BICOMM_FLOAT64 : BICOMM_INT32,
        .index_base = 1,
        .rows = Rf_xlength(get_element(list, "rows")),
        .columns = Rf_xlength(get_element(list, "columns")),
        .count = Rf_xlength(second),
    };
    bool is_compressed = arrays.layout == BICOMM_LAYOUT_CSR;
    if (arrays.layout == BICOMM_LAYOUT_DENSE) {
        arrays.count = arrays.rows * arrays.columns;
    } else {
        check_length(first, is_compressed ? arrays.columns + 1 : arrays.count);
        arrays.indices[0] = INTEGER_RO(first);
        arrays.indices[1] = INTEGER_RO(second);
    }
    arrays.column_major = is_compressed || arrays.layout == BICOMM_LAYOUT_DENSE;
    if (!Rf_isNull(weights)) arrays.weights = get_vector_data(weights, arrays.count);
    arrays.names[BICOMM_ROWS] = get_node_names(list, BICOMM_ROWS, arrays.rows);
    arrays.names[BICOMM_COLUMNS] = get_node_names(list, BICOMM_COLUMNS, arrays.columns);
    return arrays;
}

void release_pending_graph(SEXP pointer)
{
    if (TYPEOF(pointer) != EXTPTRSXP) return;
    bicomm_graph_free(R_ExternalPtrAddr(pointer));
    R_ClearExternalPtr(pointer);
}

void add_pending_graph(job *self, bicomm_graph **graph)
{
    SEXP pointer = add_output(self, DETAILS, "pending_graph",
                              R_MakeExternalPtr(nullptr, R_NilValue, R_NilValue));
    R_RegisterCFinalizer(pointer, release_pending_graph);
    R_SetExternalPtrAddr(pointer, *graph);
    *graph = nullptr;
}

static bicomm_status create_graph(bicomm_graph **out, job *self, SEXP list)
{
    const bicomm_arrays arrays = get_arrays(list);
    const bicomm_array_options options = {
        .size = sizeof options,
        .index_type = arrays.index_type,
        .weight_type = arrays.weight_type,
        .index_base = arrays.index_base,
        .column_major = arrays.column_major,
        .binary = get_int32(list, "binary"),
        .names = {arrays.names[BICOMM_ROWS], arrays.names[BICOMM_COLUMNS]},
    };
    if (arrays.layout == BICOMM_LAYOUT_DENSE)
        return bicomm_graph_from_dense(out, &self->context, arrays.rows, arrays.columns,
                                       arrays.weights, &options, &self->error);
    return (arrays.layout == BICOMM_LAYOUT_CSR ? bicomm_graph_from_csr : bicomm_graph_from_coo)(
        out, &self->context, arrays.rows, arrays.columns, arrays.count, arrays.indices[0],
        arrays.indices[1], arrays.weights, &options, &self->error);
}

const bicomm_graph *build_graph(job *self, SEXP list)
{
    bicomm_graph **graph = &add_handles(self)->graph;
    SEXP pointer = get_element(list, "pending_graph");
    if (TYPEOF(pointer) == EXTPTRSXP) {
        if (has_element(list, "row_names")) release_pending_graph(pointer); /* it may lack them */
        *graph = R_ExternalPtrAddr(pointer);
        R_ClearExternalPtr(pointer);
    }
    if (!*graph) check_status(self, create_graph(graph, self, list));
    return *graph;
}

const bicomm_graph *build_main_graph(job *self)
{
    return build_graph(self, get_element(self->arguments, "graph"));
}

const bicomm_labeling *build_labeling(job *self, const bicomm_graph *graph, SEXP arrays)
{
    if (Rf_isNull(arrays)) return nullptr;
    SEXP label_names = get_element(arrays, "label_names");
    bicomm_label_arrays lists = {
        .size = sizeof lists,
        .label_count = Rf_xlength(label_names),
        .label_names = get_strings(label_names),
    };
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        SEXP labels = get_element(arrays, side == BICOMM_ROWS ? "row_labels" : "column_labels");
        lists.node_count[side] = Rf_xlength(labels);
        lists.node_names[side] = get_node_names(arrays, side, Rf_xlength(labels));
        lists.labels[side] = INTEGER_RO(labels);
    }
    bicomm_labeling **labeling = &add_handles(self)->labeling;
    check_status(self, bicomm_labeling_from_arrays(labeling, graph, &lists, &self->error));
    return *labeling;
}

const bicomm_partition *build_partition(job *self, const bicomm_graph *graph,
                                        const bicomm_labeling *labeling)
{
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    bicomm_partition **partition = &add_handles(self)->partition;
    check_status(self, bicomm_partition_from_labels(partition, graph, data->labels,
                                                    bicomm_graph_node_count(graph), &self->error));
    return *partition;
}

const bicomm_objective *build_objective(job *self, SEXP settings)
{
    const char *name = CHAR(Rf_asChar(get_element(settings, "name")));
    double parameter = get_double(settings, "parameter");
    bicomm_objective **objective = &add_handles(self)->objective;
    bicomm_error *error = &self->error;
    if (strcmp(name, "qb") == 0)
        check_status(self, bicomm_objective_qb(objective, nullptr, parameter, error));
    else if (strcmp(name, "qbg") == 0)
        check_status(self, bicomm_objective_qbg(objective, nullptr, parameter, error));
    else if (strcmp(name, "custom") == 0)
        check_status(self, create_custom_objective(objective, self, settings));
    else
        check_status(self, (strcmp(name, "guimera") == 0 ? bicomm_objective_guimera
                                                         : bicomm_objective_newman)(
                               objective, nullptr, get_int32(settings, "domain"),
                               get_int32(settings, "weighting"), parameter, error));
    return *objective;
}

const bicomm_objective *build_main_objective(job *self)
{
    return build_objective(self, get_element(self->arguments, "objective"));
}

search_settings build_search(job *self, const bicomm_graph *graph)
{
    SEXP arguments = self->arguments;
    bicomm_error *error = &self->error;
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_optimizer_create(&handles->optimizer, &self->context, error));
    bicomm_optimizer *optimizer = handles->optimizer;
    const search_settings search = {
        .optimizer = optimizer,
        .start = build_labeling(self, graph, get_element(arguments, "start")),
        .pins = build_labeling(self, graph, get_element(arguments, "pins")),
    };
    double time_limit = get_double(arguments, "time_limit");
    int64_t max_communities = get_int64(arguments, "max_communities");
    check_status(self,
                 bicomm_optimizer_set_effort(optimizer, get_int32(arguments, "effort"), error));
    check_status(self, bicomm_optimizer_set_seed(optimizer, get_seed(arguments), error));
    check_status(self, bicomm_optimizer_set_time_limit(optimizer, time_limit, error));
    check_status(self, bicomm_optimizer_set_max_communities(optimizer, max_communities, error));
    check_status(self, bicomm_optimizer_set_progress(optimizer, report_progress, self, error));
    check_status(self, bicomm_optimizer_set_labelings(optimizer, search.start, search.pins, error));
    const char *algorithm = get_string(arguments, "algorithm");
    if (algorithm)
        check_status(self, bicomm_optimizer_set_named_algorithm(optimizer, algorithm, error));
    if (search.pins) {
        const int64_t *missing_count = bicomm_labeling_get_data(search.pins)->missing_count;
        int64_t total = missing_count[BICOMM_ROWS] + missing_count[BICOMM_COLUMNS];
        add_counts(self, DETAILS, "missing_pin_count", &total, 1);
    }
    return search;
}

bicomm_stability_options get_stability_options(const job *self)
{
    return (bicomm_stability_options){
        .size = sizeof(bicomm_stability_options),
        .replicates = get_int64(self->arguments, "replicates"),
        .fraction = get_double(self->arguments, "sample_fraction"),
        .resampling = get_int32(self->arguments, "resample"),
    };
}

const bicomm_sweep *build_sweep(job *self, const bicomm_graph *graph,
                                const bicomm_objective *objective)
{
    SEXP records = get_element(self->arguments, "levels");
    int64_t count = Rf_xlength(records);
    bicomm_level *levels = allocate_array(count, sizeof *levels);
    const bicomm_level **pointers = allocate_array(count, sizeof *pointers);
    for (int64_t i = 0; i < count; i++) {
        SEXP record = VECTOR_ELT(records, i);
        const bicomm_labeling *labeling =
            build_labeling(self, graph, get_element(record, "partition"));
        levels[i] = (bicomm_level){
            .size = sizeof *levels,
            .partition = build_partition(self, graph, labeling),
            .from = get_double(record, "from"),
            .to = get_double(record, "to"),
            .score_from = get_double(record, "score"),
            .score_to = get_double(record, "score_to"),
            .persistence = get_double(record, "persistence"),
            .rank = get_int64(record, "rank"),
            .leader = get_int64(record, "leader") - 1,
            .score_given_up = get_double(record, "score_given_up"),
            .share_given_up = get_double(record, "share_given_up"),
            .evidence = get_double(record, "evidence"),
            .attached_share = get_double(record, "attached_share"),
            .parameter = get_double(record, "parameter"),
        };
        pointers[i] = &levels[i];
    }
    bicomm_sweep **sweep = &add_handles(self)->sweep;
    check_status(self, bicomm_sweep_from_levels(sweep, pointers, count, objective,
                                                get_int64(self->arguments, "levels_found"),
                                                get_int32(self->arguments, "structure_detected"),
                                                &self->error));
    return *sweep;
}

bicomm_significance build_significance(job *self)
{
    SEXP scores = get_element(self->arguments, "scores");
    bicomm_significance test = {.size = sizeof test};
    check_status(self, bicomm_significance_from_scores(&test, get_double(self->arguments, "score"),
                                                       REAL_RO(scores), Rf_xlength(scores),
                                                       &self->error));
    const char *null_name = get_string(self->arguments, "null");
    if (strcmp(null_name, "custom") != 0)
        check_status(self, bicomm_null_model_from_name(&test.null_model, null_name, &self->error));
    test.normalized_modularity = get_double(self->arguments, "normalized_modularity");
    return test;
}
