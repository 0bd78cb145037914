/*
 * Finds the communities of a network in a file.
 *
 *     cc minimal.c $(pkg-config --cflags --libs bicomm) -o minimal
 *     ./minimal data/southern_women.tsv
 */
#include <stdio.h>

#include <bicomm/bicomm.h>

int main(int argc, char **argv)
{
    bicomm_graph *graph = NULL;
    bicomm_partition *partition = NULL;
    bicomm_error error = {"usage: minimal FILE"};
    double score = 0;
    int found = argc == 2 && bicomm_graph_read_file(&graph, NULL, argv[1], &error) == BICOMM_OK &&
                bicomm_detect(&partition, &score, graph, NULL, NULL, &error) == BICOMM_OK;
    if (found)
        printf("Q_b = %.9f with %d communities\n", score,
               (int)bicomm_partition_community_count(partition));
    else
        fprintf(stderr, "%s\n", error.message);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
    return !found;
}
