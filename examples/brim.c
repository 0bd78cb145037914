/*
 * Plugs in an algorithm: Barber's BRIM with a fixed number of modules. The columns start in random
 * modules; then the rows and the columns in turn take their best modules, until neither changes.
 * The same optimizer then drives a significance test.
 *
 *     cc brim.c $(pkg-config --cflags --libs bicomm) -o brim
 *     ./brim data/southern_women.tsv 4
 */
#include <stdio.h>
#include <stdlib.h>

#include <bicomm/bicomm.h>

constexpr int RESTART_COUNT = 200;

/* Moves the nodes from `first` up to `end` to their best modules. Returns whether any moved. */
static bool induce_side(bicomm_search *search, int32_t first, int32_t end)
{
    bool has_moved = false;
    for (int32_t node = first; node < end; node++) {
        int32_t target = 0;
        if (bicomm_search_find_best_move(&target, search, node) <= 0) continue;
        bicomm_search_apply_move(search, node, target);
        has_moved = true;
    }
    return has_moved;
}

/* Called for each search. It only reads `state`, so the calls may overlap. */
static bicomm_status run_brim(void *state, bicomm_search *search, bicomm_error *error)
{
    if (bicomm_search_get_domain(search) != BICOMM_BIPARTITE) {
        snprintf(error->message, sizeof error->message, "BRIM needs both sides of the graph");
        return BICOMM_ERR_ARGUMENT;
    }
    int32_t node_count = bicomm_search_get_node_count(search);
    int32_t row_count =
        (int32_t)bicomm_graph_side_size(bicomm_search_get_graph(search), BICOMM_ROWS);
    long module_count = *(const long *)state;
    if (module_count > node_count - row_count) module_count = node_count - row_count;
    int32_t *labels = bicomm_search_allocate(search, (size_t)node_count, sizeof *labels);
    int32_t *best_labels = bicomm_search_allocate(search, (size_t)node_count, sizeof *labels);
    if (!labels || !best_labels) return BICOMM_OK; /* the search has recorded the failure */

    double best_score = bicomm_search_get_score(search);
    bicomm_search_copy_labels(best_labels, search);
    for (int restart = 0; restart < RESTART_COUNT; restart++) {
        if (bicomm_search_poll_should_stop(search, (double)restart / RESTART_COUNT)) break;
        /* The rows are singletons, and the modules' labels start at row_count. */
        for (int32_t node = 0; node < node_count; node++) {
            int32_t module = (int32_t)(bicomm_search_draw_uniform(search) * (double)module_count);
            labels[node] = node < row_count ? node : row_count + module;
        }
        bicomm_search_set_labels(search, labels);
        while (induce_side(search, 0, row_count) && induce_side(search, row_count, node_count))
            continue;
        double score = bicomm_search_get_score(search);
        if (score > best_score) {
            best_score = score;
            bicomm_search_copy_labels(best_labels, search);
        }
    }
    return bicomm_search_set_labels(search, best_labels);
}

int main(int argc, char **argv)
{
    long module_count = argc == 3 ? strtol(argv[2], nullptr, 10) : 0;
    const bicomm_algorithm_vtable brim = {
        .size = sizeof brim, .run = run_brim, .is_thread_safe = 1};
    double null_scores[19];
    bicomm_significance test = {.size = sizeof test};
    bicomm_graph *graph = nullptr;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *partition = nullptr;
    bicomm_error error = {"usage: brim FILE MODULE_COUNT"};
    double score = 0;
    bool succeeded =
        module_count >= 1 &&
        bicomm_graph_read_file(&graph, nullptr, argv[1], &error) == BICOMM_OK &&
        bicomm_optimizer_create(&optimizer, nullptr, &error) == BICOMM_OK &&
        bicomm_optimizer_set_algorithm(optimizer, &brim, &module_count, &error) == BICOMM_OK &&
        bicomm_detect(&partition, &score, graph, nullptr, optimizer, &error) == BICOMM_OK &&
        bicomm_significance_test(&test, null_scores, 19, graph, nullptr, optimizer, nullptr,
                                 &error) == BICOMM_OK;
    if (succeeded)
        printf("Q_b = %.9f with %d communities, p = %.2f\n", score,
               (int)bicomm_partition_community_count(partition), test.p);
    else
        fprintf(stderr, "%s\n", error.message);
    bicomm_partition_free(partition);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
    return !succeeded;
}
