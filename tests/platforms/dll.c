/* Uses the installed Windows library: its threads, and a file name outside the code page. */
#include <stdio.h>

#include <bicomm/bicomm.h>

int main(void)
{
    const bicomm_context context = {.size = sizeof context, .threads = 3};
    bicomm_graph *graph = NULL;
    bicomm_partition *partition = NULL;
    bicomm_error error = {""};
    double score = 0;
    if (bicomm_graph_read_file(&graph, &context, "Δ.tsv", &error) == BICOMM_OK)
        bicomm_detect(&partition, &score, graph, NULL, NULL, &error);
    printf("Q_b = %.6f %s\n", score, error.message);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
    return 0;
}
