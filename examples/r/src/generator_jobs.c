/* Benchmark graphs. Each adds the graph to the details, and its planted partitions to the table. */
#include "jobs.h"
#include "output.h"

static void add_benchmark(job *self, const handle_set *handles)
{
    add_graph(self, handles->graph);
    add_partition_labels(self, TABLE, "community", handles->partition);
}

void generate_ring(job *self)
{
    handle_set *handles = add_handles(self);
    check_status(self,
                 bicomm_generate_ring(&handles->graph, &handles->partition, &self->context,
                                      get_int64(self->arguments, "cliques"),
                                      get_int64(self->arguments, "clique_size"), &self->error));
    add_benchmark(self, handles);
}

void generate_two_cliques(job *self)
{
    SEXP arguments = self->arguments;
    const bicomm_two_cliques shape = {
        .size = sizeof shape,
        .rows = {get_int64(arguments, "rows_1"), get_int64(arguments, "rows_2")},
        .columns = {get_int64(arguments, "columns_1"), get_int64(arguments, "columns_2")},
        .links = {get_int64(arguments, "links"), get_int64(arguments, "back_links")},
        .rest_size = get_int64(arguments, "rest_size"),
    };
    handle_set *handles = add_handles(self);
    check_status(self,
                 bicomm_generate_two_cliques(&handles->graph, &handles->partition, &self->context,
                                             &shape, get_seed(arguments), &self->error));
    add_benchmark(self, handles);
}

void generate_hierarchy(job *self)
{
    SEXP arguments = self->arguments;
    int64_t depth = get_int64(arguments, "depth");
    bicomm_partition **levels = allocate_array(depth, sizeof *levels);
    handle_set **owners = allocate_array(depth, sizeof *owners);
    for (int64_t i = 0; i < depth; i++)
        owners[i] = add_handles(self);
    bicomm_graph **graph = &add_handles(self)->graph;
    check_status(self, bicomm_generate_hierarchy(graph, levels, &self->context, depth,
                                                 get_int64(arguments, "branching"),
                                                 get_int64(arguments, "clique_size"),
                                                 get_int32(arguments, "wiring"), &self->error));
    for (int64_t i = 0; i < depth; i++)
        owners[i]->partition = levels[i];
    add_graph(self, *graph);
    for (int64_t i = 0; i < depth; i++)
        add_partition_labels(self, TABLE, "level", levels[i]);
}

void generate_planted(job *self)
{
    SEXP arguments = self->arguments;
    const bicomm_planted_model model = {
        .size = sizeof model,
        .edges = get_int64(arguments, "edges"),
        .mixing = get_double(arguments, "mixing"),
        .communities = get_int64(arguments, "communities"),
        .rows = get_int64(arguments, "rows"),
        .columns = get_int64(arguments, "columns"),
    };
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_generate_planted(&handles->graph, &handles->partition, &self->context,
                                               &model, get_seed(arguments), &self->error));
    add_benchmark(self, handles);
}

void generate_melamed(job *self)
{
    SEXP arguments = self->arguments;
    const bicomm_melamed_model model = {
        .size = sizeof model,
        .design = get_int32(arguments, "design"),
        .rows = get_int64(arguments, "rows"),
        .columns = get_int64(arguments, "columns"),
        .degree = get_int64(arguments, "degree"),
        .inside = get_double(arguments, "inside"),
    };
    handle_set *handles = add_handles(self);
    check_status(self, bicomm_generate_melamed(&handles->graph, &handles->partition, &self->context,
                                               &model, get_seed(arguments), &self->error));
    add_benchmark(self, handles);
}
