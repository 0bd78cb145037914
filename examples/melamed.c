/*
 * Repeats the simulations of Melamed's "Community structures in bipartite networks: a
 * dual-projection approach". Each figure is the NMI between the planted and the found communities,
 * averaged over the two sides before any join, and then over the graphs.
 *
 *     cc melamed.c $(pkg-config --cflags --libs bicomm) -o melamed
 *     ./melamed 1000    # the paper's 1000 small graphs of each design, and a tenth as many large
 */
#include <stdio.h>
#include <stdlib.h>

#include <bicomm/bicomm.h>

enum { MOST_NODES = 600 + 1200 };
enum { WALKTRAP_DUAL, WALKTRAP_COMBINED, MULTILEVEL_DUAL, MULTILEVEL_COMBINED, METHODS };

static const struct experiment {
    const char *name;
    bicomm_melamed_design design;
    int rows;
    double paper_dual, paper_combined;
} experiments[] = {
    {"3-3", BICOMM_MELAMED_3_3, 60, 0.99, 0.99},
    {"3-3", BICOMM_MELAMED_3_3, 600, 0.99, 0.99},
    {"3-2", BICOMM_MELAMED_3_2, 60, 0.81, 0.57},
    {"3-2", BICOMM_MELAMED_3_2, 600, 0.97, 0.22},
    {"2-10", BICOMM_MELAMED_2_10, 60, 0.69, 0.61},
    {"2-10", BICOMM_MELAMED_2_10, 600, 0.85, 0.45},
    {"2-10-wide", BICOMM_MELAMED_2_10_WIDE, 60, 0.69, 0.61},
    {"2-10-wide", BICOMM_MELAMED_2_10_WIDE, 600, 0.85, 0.45},
};

static bicomm_error error;

static void check(bicomm_status status)
{
    if (status == BICOMM_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void label_by_dual(int32_t *labels, const bicomm_graph *graph, bicomm_dual_method method)
{
    const bicomm_dual_options options = {.size = sizeof options, .method = method};
    bicomm_dual *dual = NULL;
    check(bicomm_dual_detect(&dual, graph, NULL, &options, &error));
    check(bicomm_dual_copy_block_labels(labels, bicomm_graph_node_count(graph), dual, &error));
    bicomm_dual_free(dual);
}

/* The paper's baseline treats the rows and the columns as the nodes of one ordinary graph. */
static void label_combined(int32_t *labels, const bicomm_graph *graph, bicomm_dual_method method)
{
    bicomm_objective *newman = NULL;
    bicomm_dendrogram *dendrogram = NULL;
    bicomm_partition *partition = NULL;
    check(bicomm_objective_newman(&newman, NULL, BICOMM_BIPARTITE, 0, 1, &error));
    if (method == BICOMM_DUAL_WALKTRAP) {
        check(bicomm_walktrap(&dendrogram, graph, newman, NULL, NULL, &error));
        check(bicomm_dendrogram_cut(&partition, NULL, dendrogram, 0, &error));
    } else {
        check(bicomm_detect(&partition, NULL, graph, newman, NULL, &error));
    }
    check(bicomm_partition_copy_labels(labels, bicomm_graph_node_count(graph), partition, &error));
    bicomm_partition_free(partition);
    bicomm_dendrogram_free(dendrogram);
    bicomm_objective_free(newman);
}

static void add_one_graph(double *nmi_sum, const struct experiment *experiment, uint64_t seed)
{
    int rows = experiment->rows, columns = 2 * rows;
    const bicomm_melamed_model model = {sizeof model, experiment->design, .rows = rows};
    bicomm_graph *graph = NULL;
    bicomm_partition *planted = NULL;
    int32_t truth[MOST_NODES], found[MOST_NODES];
    check(bicomm_generate_melamed(&graph, &planted, NULL, &model, seed, &error));
    check(bicomm_partition_copy_labels(truth, rows + columns, planted, &error));
    for (int i = 0; i < METHODS; i++) {
        (i == WALKTRAP_DUAL || i == MULTILEVEL_DUAL ? label_by_dual : label_combined)(
            found, graph, i < MULTILEVEL_DUAL ? BICOMM_DUAL_WALKTRAP : BICOMM_DUAL_MULTILEVEL);
        double of_rows = 0, of_columns = 0;
        check(bicomm_compare_labels(&of_rows, NULL, NULL, truth, found, rows, &error));
        check(bicomm_compare_labels(&of_columns, NULL, NULL, truth + rows, found + rows, columns,
                                    &error));
        nmi_sum[i] += (of_rows + of_columns) / 2;
    }
    bicomm_partition_free(planted);
    bicomm_graph_free(graph);
}

int main(int argc, char **argv)
{
    char *end = NULL;
    long small_graphs = argc == 2 ? strtol(argv[1], &end, 10) : 100;
    if (argc > 2 || (end && *end) || small_graphs < 1) {
        fprintf(stderr, "usage: melamed [GRAPHS]\n");
        return 2;
    }
    printf("%24s%-16s%-16s%s\n", "", "paper", "walktrap", "multilevel");
    printf("design     rows graphs  dual  combined  dual  combined  dual  combined\n");
    for (size_t i = 0; i < sizeof experiments / sizeof *experiments; i++) {
        const struct experiment *experiment = &experiments[i];
        long graphs = experiment->rows == 60 ? small_graphs : small_graphs / 10;
        if (graphs == 0) continue;
        double nmi_sum[METHODS] = {0};
        for (long seed = 1; seed <= graphs; seed++)
            add_one_graph(nmi_sum, experiment, (uint64_t)seed);
        printf("%-10s %4d %6ld  %.2f  %.2f ", experiment->name, experiment->rows, graphs,
               experiment->paper_dual, experiment->paper_combined);
        for (int method = 0; method < METHODS; method += 2)
            printf("     %.3f %.3f", nmi_sum[method] / (double)graphs,
                   nmi_sum[method + 1] / (double)graphs);
        printf("\n");
    }
    return 0;
}
