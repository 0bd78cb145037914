/* Null models, and the tests against them. */
#include "input.h"
#include "jobs.h"
#include "output.h"

static bicomm_null_model parse_null_model(job *self)
{
    bicomm_null_model model = BICOMM_NULL_DEFAULT;
    check_status(self, bicomm_null_model_from_name(&model, get_string(self->arguments, "null"),
                                                   &self->error));
    return model;
}

static void add_test(job *self, const bicomm_significance *test)
{
    const char *null_name = test->null_model ? bicomm_null_model_name(test->null_model) : "custom";
    *add_doubles(self, TABLE, "score", 1) = test->score;
    *add_doubles(self, TABLE, "null_mean", 1) = test->null_mean;
    *add_doubles(self, TABLE, "null_sd", 1) = test->null_sd;
    *add_doubles(self, TABLE, "z", 1) = test->z;
    *add_doubles(self, TABLE, "p", 1) = test->p;
    add_counts(self, TABLE, "replicates", &test->replicates, 1);
    add_strings(self, TABLE, "null", &null_name, 1);
    add_counts(self, TABLE, "at_or_above", &test->at_or_above, 1);
    *add_doubles(self, TABLE, "relative_excess", 1) = test->relative_excess;
    *add_doubles(self, TABLE, "normalized_modularity", 1) = test->normalized_modularity;
    if (test->null_model)
        summarize_text(self, "null_description", bicomm_null_model_description(test->null_model));
}

void test_significance(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    SEXP null_arrays = get_element(self->arguments, "null_graphs");
    int64_t count =
        Rf_isNull(null_arrays) ? get_int64(self->arguments, "replicates") : Rf_xlength(null_arrays);
    double *scores = add_doubles(self, DETAILS, "scores", count);
    bicomm_significance test = {.size = sizeof test};
    if (Rf_isNull(null_arrays)) {
        const bicomm_significance_options options = {
            .size = sizeof options,
            .first_replicate = get_int64(self->arguments, "first_replicate"),
            .null_model = parse_null_model(self),
            .adaptive_effort = get_int64(self->arguments, "adaptive_effort"),
        };
        check_status(self, bicomm_significance_test(&test, scores, count, graph, objective,
                                                    optimizer, &options, &self->error));
    } else {
        const bicomm_graph **null_graphs = allocate_array(count, sizeof *null_graphs);
        for (int64_t i = 0; i < count; i++)
            null_graphs[i] = build_graph(self, VECTOR_ELT(null_arrays, i));
        check_status(self, bicomm_significance_from_graphs(&test, scores, null_graphs, count, graph,
                                                           objective, optimizer, &self->error));
    }
    add_test(self, &test);
    summarize_flag(self, "effort_reduced", test.effort != get_int32(self->arguments, "effort"));
}

void combine_significance(job *self)
{
    const bicomm_significance test = build_significance(self);
    add_test(self, &test);
}

void generate_null_graph(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    bicomm_null_model model = parse_null_model(self);
    bicomm_graph **null_graph = &add_handles(self)->graph;
    check_status(self, bicomm_null_graph(null_graph, graph, model, get_seed(self->arguments),
                                         get_int64(self->arguments, "replicate"), &self->error));
    add_graph(self, *null_graph);
}
