/*
 * Plugs in an objective of its own, the bipartite constant Potts model: a community earns its
 * internal weight, and pays gamma for each pair of a row and a column that it holds.
 *
 *     cc potts.c $(pkg-config --cflags --libs bicomm) -o potts
 *     ./potts data/southern_women.tsv 0.5
 */
#include <stdio.h>
#include <stdlib.h>

#include <bicomm/bicomm.h>

static double potts_term(void *state, const bicomm_constants *graph, const bicomm_totals *community)
{
    (void)state;
    double pairs = (double)community->rows * (double)community->columns;
    return community->internal_weight - graph->parameter * pairs;
}

int main(int argc, char **argv)
{
    const bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = potts_term};
    bicomm_objective *potts = NULL;
    bicomm_graph *graph = NULL;
    bicomm_partition *partition = NULL;
    bicomm_error error = {"usage: potts FILE GAMMA"};
    char *end = NULL;
    double score = 0, gamma = argc == 3 ? strtod(argv[2], &end) : 0;
    int found = end && !*end &&
                bicomm_objective_create(&potts, NULL, &vtable, NULL, gamma, &error) == BICOMM_OK &&
                bicomm_graph_read_file(&graph, NULL, argv[1], &error) == BICOMM_OK &&
                bicomm_detect(&partition, &score, graph, potts, NULL, &error) == BICOMM_OK;
    if (found)
        printf("Potts score = %.9f with %d communities\n", score,
               (int)bicomm_partition_community_count(partition));
    else
        fprintf(stderr, "%s\n", error.message);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
    bicomm_objective_free(potts);
    return !found;
}
