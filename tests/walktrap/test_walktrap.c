/* Walktrap, against dense arithmetic and against igraph. */
#include <math.h>
#include <string.h>

#include "dual/common.h"
#include "walktrap/random_walks.h"

static bicomm_dendrogram *run_walktrap(const bicomm_graph *graph, bicomm_domain domain,
                                       const bicomm_walktrap_options *options,
                                       const bicomm_optimizer *optimizer)
{
    bicomm_objective *objective = create_newman_objective(domain);
    bicomm_dendrogram *dendrogram = nullptr;
    assert_ok(bicomm_walktrap(&dendrogram, graph, objective, optimizer, options, nullptr));
    bicomm_objective_free(objective);
    return dendrogram;
}

static double compute_best_score(const bicomm_dendrogram *dendrogram)
{
    bicomm_partition *cut = nullptr;
    double score = NAN;
    assert_ok(bicomm_dendrogram_cut(&cut, &score, dendrogram, 0, nullptr));
    bicomm_partition_free(cut);
    return score;
}

static void agrees_with_igraph_on_southern_women(void **)
{
    /* From python-igraph 1.0's community_walktrap(), by domain. */
    static const double expected[] = {0.31530109834617, 0.14723583195093, 0.12939994759368};
    bicomm_graph *graph = southern_women(nullptr);
    for (bicomm_domain domain = 0; domain < 3; domain++) {
        bicomm_dendrogram *dendrogram = run_walktrap(graph, domain, nullptr, nullptr);
        assert_near(compute_best_score(dendrogram), expected[domain], 1e-12);
        bicomm_dendrogram_free(dendrogram);
    }
    bicomm_graph_free(graph);
}

typedef struct dense_clusters {
    uint32_t nodes;
    double size[2 * MAX_NODES];
    double vector[2 * MAX_NODES][MAX_NODES];
    bool linked[2 * MAX_NODES][2 * MAX_NODES];
} dense_clusters;

static void walk_densely(dense_clusters *out, dense_pairs pairs, int64_t steps)
{
    *out = (dense_clusters){.nodes = pairs.nodes};
    for (uint32_t i = 0; i < pairs.nodes; i++) {
        int partners = 0;
        for (uint32_t j = 0; j < pairs.nodes; j++)
            partners += out->linked[i][j] = pairs.weight[i][j] > 0;
        pairs.weight[i][i] = partners ? pairs.strength[i] / partners : 1;
        pairs.strength[i] += pairs.weight[i][i];
        out->size[i] = out->vector[i][i] = 1;
    }
    for (uint32_t start = 0; start < pairs.nodes; start++) {
        double *now = out->vector[start];
        for (int64_t step = 0; step < steps; step++) {
            double next[MAX_NODES] = {0};
            for (uint32_t i = 0; i < pairs.nodes; i++)
                for (uint32_t j = 0; j < pairs.nodes; j++)
                    next[j] += now[i] * pairs.weight[i][j] / pairs.strength[i];
            memcpy(now, next, sizeof next);
        }
        for (uint32_t i = 0; i < pairs.nodes; i++)
            now[i] /= sqrt(pairs.strength[i]);
    }
}

static double compute_merge_cost(const dense_clusters *all, int64_t a, int64_t b)
{
    double squared_norm = 0;
    for (uint32_t i = 0; i < all->nodes; i++)
        squared_norm += pow(all->vector[a][i] - all->vector[b][i], 2);
    return squared_norm * all->size[a] * all->size[b] / (all->size[a] + all->size[b]);
}

/* Merges two neighbors, and says whether no other merge was cheaper. */
static bool merge_densely(dense_clusters *all, int64_t a, int64_t b, int64_t merged)
{
    assert_true(a < b && all->linked[a][b]);
    double lowest = INFINITY;
    for (int64_t i = 0; i < merged; i++)
        for (int64_t j = 0; j < i; j++)
            if (all->linked[i][j]) lowest = fmin(lowest, compute_merge_cost(all, i, j));
    all->size[merged] = all->size[a] + all->size[b];
    for (uint32_t i = 0; i < all->nodes; i++)
        all->vector[merged][i] =
            (all->size[a] * all->vector[a][i] + all->size[b] * all->vector[b][i]) /
            all->size[merged];
    for (int64_t i = 0; i < merged; i++) {
        all->linked[i][merged] = all->linked[merged][i] =
            i != a && i != b && (all->linked[i][a] || all->linked[i][b]);
        all->linked[i][a] = all->linked[a][i] = all->linked[i][b] = all->linked[b][i] = false;
    }
    return compute_merge_cost(all, a, b) <= lowest * (1 + 1e-4) + 1e-14;
}

/*
 * Where all nodes are paired no cost is estimated, so every merge is the cheapest. Elsewhere
 * an estimate is sometimes too high.
 */
static void merges_the_cheapest_neighbors(void **)
{
    static dense_clusters all;
    bci_random random = {1};
    int64_t merges = 0;
    int64_t suboptimal_count = 0;
    for (int iteration = 0; iteration < 24; iteration++) {
        bool complete = iteration % 2;
        bicomm_walktrap_options options = {.size = sizeof options, .steps = 1 + iteration / 2 % 4};
        bicomm_graph *graph = complete ? random_graph(&random, 20, 6, 300, 2, true)
                                       : random_graph(&random, 60, 70, 120, 4, true);
        bicomm_dendrogram *dendrogram =
            run_walktrap(graph, BICOMM_ROW_PROJECTION, &options, nullptr);
        walk_densely(&all, compute_dense_pairs(graph, BICOMM_ROWS, 0), options.steps);
        int64_t count = bicomm_dendrogram_merge_count(dendrogram);
        int64_t first[MAX_NODES];
        int64_t second[MAX_NODES];
        assert_ok(
            bicomm_dendrogram_copy_merges(first, second, nullptr, count, dendrogram, nullptr));
        for (int64_t i = 0; i < count; i++, merges++) {
            bool cheapest = merge_densely(&all, first[i], second[i], all.nodes + i);
            assert_true(cheapest || !complete);
            suboptimal_count += !cheapest;
        }
        assert_null(memchr(all.linked, true, sizeof all.linked));
        bicomm_dendrogram_free(dendrogram);
        bicomm_graph_free(graph);
    }
    assert_true(100 * suboptimal_count < merges);
}

static void assert_levels_are_scored(const bicomm_graph *graph, const bicomm_objective *objective,
                                     int64_t mergeable_count)
{
    bicomm_dendrogram *dendrogram = nullptr;
    assert_ok(bicomm_walktrap(&dendrogram, graph, objective, nullptr, nullptr, nullptr));
    int64_t count = bicomm_dendrogram_merge_count(dendrogram);
    double scores[MAX_NODES];
    double best = -INFINITY;
    assert_ok(bicomm_dendrogram_copy_merges(nullptr, nullptr, scores, count, dendrogram, nullptr));
    for (int64_t level = 0; level <= count; level++) {
        bicomm_partition *cut = nullptr;
        double reported = NAN;
        double scored = NAN;
        assert_ok(
            bicomm_dendrogram_cut(&cut, &reported, dendrogram, mergeable_count - level, nullptr));
        assert_int_equal(bicomm_partition_community_count(cut) +
                             bicomm_partition_unattached_count(cut),
                         graph->node_count - level);
        assert_ok(bicomm_score(&scored, cut, objective, nullptr));
        assert_near(reported, scored, 1e-12);
        if (level > 0) assert_near(scores[level - 1], scored, 1e-12);
        best = fmax(best, scored);
        bicomm_partition_free(cut);
    }
    assert_near(compute_best_score(dendrogram), best, 1e-12);
    bicomm_dendrogram_free(dendrogram);
}

static void any_objective_scores_the_levels(void **)
{
    /* The last row has no edges, and the one before it no pair. */
    bicomm_graph *graph = graph_from_text("3 1 0 0 0 0; 1 2 1 0 0 0; 0 0 1 5 0 0; 0 0 2 1 0 0;"
                                          "0 0 0 0 1 1; 0 0 0 0 0 0");
    bicomm_objective *objective = nullptr;
    assert_levels_are_scored(graph, nullptr, 11);
    assert_ok(bicomm_objective_qbg(&objective, nullptr, 1, nullptr));
    assert_levels_are_scored(graph, objective, 11);
    bicomm_objective_free(objective);
    for (bicomm_side side = 0; side < 2; side++) {
        assert_ok(bicomm_objective_guimera(&objective, nullptr, get_domain(side), 2 * side, 1.5,
                                           nullptr));
        assert_levels_are_scored(graph, objective, side == BICOMM_ROWS ? 4 : 6);
        bicomm_objective_free(objective);
    }
    bicomm_graph_free(graph);
}

static void handles_extreme_scales_and_unpaired_nodes(void **)
{
    static const struct {
        const char *matrix;
        bicomm_domain domain;
        double score;
    } cases[] = {{"1 0; 0 1", BICOMM_ROW_PROJECTION, 0},
                 {"1e200 0; 1e200 0; 0 1e200; 0 1e200", BICOMM_ROW_PROJECTION, 0.5},
                 {"1e-200 0; 1e-200 0; 0 1e-200; 0 1e-200", BICOMM_ROW_PROJECTION, 0.5},
                 {"1e-299 0; 0 1e-299", BICOMM_BIPARTITE, 0.5},
                 {"1e299 0 0; 0 1e299 1e-300; 0 0 1e-300", BICOMM_BIPARTITE, 0.5}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i].matrix);
        bicomm_dendrogram *dendrogram = run_walktrap(graph, cases[i].domain, nullptr, nullptr);
        assert_near(compute_best_score(dendrogram), cases[i].score, 1e-12);
        bicomm_dendrogram_free(dendrogram);
        bicomm_graph_free(graph);
    }
}

static void threads_do_not_change_the_merges(void **)
{
    enum { ROWS = 900 };
    static int64_t merged[2][2][ROWS];
    bci_random random = {3};
    bicomm_graph *graph = random_graph(&random, ROWS, 900, 2000, 9, false);
    for (int run = 0; run < 2; run++) {
        bicomm_optimizer *optimizer = create_optimizer(1 + 2 * run);
        bicomm_dendrogram *dendrogram =
            run_walktrap(graph, BICOMM_ROW_PROJECTION, nullptr, optimizer);
        assert_ok(bicomm_dendrogram_copy_merges(merged[run][0], merged[run][1], nullptr,
                                                bicomm_dendrogram_merge_count(dendrogram),
                                                dendrogram, nullptr));
        bicomm_dendrogram_free(dendrogram);
        bicomm_optimizer_free(optimizer);
    }
    assert_true(merged[0][1][ROWS / 2] > 0);
    assert_memory_equal(merged[0], merged[1], sizeof *merged);
    bicomm_graph_free(graph);
}

static void rejects_runs_over_the_memory_limit(void **)
{
    /* The women take 18 * 18 * 4 bytes of walks, and 72 for each of 139 pairs. */
    bicomm_graph *graph = southern_women(nullptr);
    bicomm_objective *objective = create_newman_objective(BICOMM_ROW_PROJECTION);
    bicomm_walktrap_options options = {.size = sizeof options, .memory_limit = 11304};
    bicomm_dendrogram *out = run_walktrap(graph, BICOMM_ROW_PROJECTION, &options, nullptr);
    bicomm_error error;
    bicomm_dendrogram_free(out);
    options.memory_limit--;
    assert_refused(bicomm_walktrap(&out, graph, objective, nullptr, &options, &error),
                   BICOMM_ERR_LIMIT, error, "row projection needs about 11.3 kB");
    options.memory_limit = 100;
    assert_refused(bicomm_walktrap(&out, graph, nullptr, nullptr, &options, &error),
                   BICOMM_ERR_LIMIT, error,
                   "limit of 100 bytes: raise the limit, or use the multilevel method");
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

/* The sample can underestimate, so the walks count their own bytes as well. */
static void walks_enforce_the_memory_limit(void **)
{
    bicomm_graph *graph = southern_women(nullptr);
    const bci_view view = bci_make_graph_view(graph);
    for (uint64_t lacking = 0; lacking < 2; lacking++) {
        bci_arena arena = {.context = &graph->context};
        bci_thread_pool alone = bci_make_pool(arena.context, 1);
        bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
        bci_parallel_for loop = {.pool = &alone, .progress = &progress};
        bci_walks walks = {.view = &view, .steps = 4};
        assert_int_equal(bci_run_walks(&walks, &arena, sizeof(float[32][32]) - lacking, &loop),
                         lacking ? BICOMM_ERR_LIMIT : BICOMM_OK);
        bci_release_walks(&walks, arena.context);
        bci_arena_release(&arena);
    }
    bicomm_graph_free(graph);
}

static void rejects_invalid_arguments(void **)
{
    const bicomm_status invalid_argument = BICOMM_ERR_ARGUMENT;
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    bicomm_optimizer *limited = create_optimizer(1);
    bicomm_walktrap_options endless = {.size = sizeof endless, .steps = BICOMM_MAX_WALK_STEPS + 1};
    bicomm_dendrogram *out = nullptr;
    bicomm_partition *cut = nullptr;
    bicomm_error error;
    assert_ok(bicomm_optimizer_set_max_communities(limited, 2, nullptr));
    assert_refused(bicomm_walktrap(nullptr, graph, nullptr, nullptr, nullptr, &error),
                   invalid_argument, error, "out");
    assert_refused(bicomm_walktrap(&out, nullptr, nullptr, nullptr, nullptr, &error),
                   invalid_argument, error, "graph");
    assert_refused(bicomm_walktrap(&out, graph, nullptr, nullptr, &endless, &error),
                   invalid_argument, error, "step");
    assert_refused(bicomm_walktrap(&out, graph, nullptr, limited, nullptr, &error),
                   invalid_argument, error, "max_communities");
    out = run_walktrap(graph, BICOMM_BIPARTITE, nullptr, nullptr);
    bicomm_graph_free(graph);
    assert_refused(bicomm_dendrogram_cut(&cut, nullptr, out, 1, &error), invalid_argument, error,
                   "from 2 to 4");
    assert_refused(bicomm_dendrogram_cut(&cut, nullptr, out, 5, &error), invalid_argument, error,
                   "from 2 to 4");
    assert_int_equal(bicomm_dendrogram_cut(nullptr, nullptr, out, 0, nullptr), invalid_argument);
    assert_int_equal(bicomm_dendrogram_cut(&cut, nullptr, nullptr, 0, nullptr), invalid_argument);
    assert_int_equal(bicomm_dendrogram_copy_merges(nullptr, nullptr, nullptr, 3, out, nullptr),
                     invalid_argument);
    assert_int_equal(bicomm_dendrogram_copy_merges(nullptr, nullptr, nullptr, 0, nullptr, nullptr),
                     invalid_argument);
    assert_int_equal(bicomm_dendrogram_merge_count(nullptr), 0);
    bicomm_dendrogram_free(out);
    bicomm_optimizer_free(limited);
}

/* 6,000 rows that share one column have 18 million pairs, and every walk reads them all. */
static void rejects_a_long_run_without_a_time_limit(void **)
{
    constexpr int ROW_COUNT = 6000;
    static double cells[ROW_COUNT];
    for (int row = 0; row < ROW_COUNT; row++)
        cells[row] = 1;
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, ROW_COUNT, 1, cells, nullptr, nullptr));
    bicomm_objective *objective = create_newman_objective(BICOMM_ROW_PROJECTION);
    bicomm_optimizer *optimizer = create_optimizer(1);
    bicomm_dendrogram *dendrogram = nullptr;
    bicomm_error error;
    assert_refused(bicomm_walktrap(&dendrogram, graph, objective, optimizer, nullptr, &error),
                   BICOMM_ERR_LIMIT, error, "864 billion operations");
    assert_ok(bicomm_optimizer_set_time_limit(optimizer, 1e-6, nullptr));
    assert_int_equal(bicomm_walktrap(&dendrogram, graph, objective, optimizer, nullptr, &error),
                     BICOMM_TIME_LIMIT);
    bicomm_dendrogram_free(dendrogram);
    bicomm_optimizer_free(optimizer);
    bicomm_objective_free(objective);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_igraph_on_southern_women),
        cmocka_unit_test(merges_the_cheapest_neighbors),
        cmocka_unit_test(any_objective_scores_the_levels),
        cmocka_unit_test(handles_extreme_scales_and_unpaired_nodes),
        cmocka_unit_test(threads_do_not_change_the_merges),
        cmocka_unit_test(rejects_runs_over_the_memory_limit),
        cmocka_unit_test(walks_enforce_the_memory_limit),
        cmocka_unit_test(rejects_invalid_arguments),
        cmocka_unit_test(rejects_a_long_run_without_a_time_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
