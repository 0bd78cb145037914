/* The figures' sizes and failures. tests/cli/test_plots.py reads their content as XML. */
#include <math.h>
#include <string.h>

#include "support/comma.h"
#include "support/support.h"

enum { MAX_FIGURE_BYTES = 2000000 };

typedef struct text_buffer {
    size_t length, capacity;
    char text[MAX_FIGURE_BYTES];
} text_buffer;

static int32_t append_text(void *user, const void *data, size_t length)
{
    text_buffer *out = user;
    if (out->length + length >= out->capacity) return 1;
    memcpy(out->text + out->length, data, length);
    out->length += length;
    out->text[out->length] = '\0';
    return 0;
}

static text_buffer *clear_buffer(text_buffer *out)
{
    out->length = 0;
    out->capacity = MAX_FIGURE_BYTES;
    return out;
}

static int set_up(void **state)
{
    *state = test_malloc(sizeof(text_buffer));
    return 0;
}

static int tear_down(void **state)
{
    test_free(*state);
    return 0;
}

static void assert_complete(const text_buffer *out, const char *expected)
{
    assert_string_equal(out->text + out->length - 7, "</svg>\n");
    assert_non_null(strstr(out->text, expected));
    /* A coordinate that is not finite would come out as a bare point. */
    bool in_tag = false;
    for (const char *at = strstr(out->text, "viewBox"); *at; at++) {
        if (*at == '<' || *at == '>') in_tag = *at == '<';
        if (in_tag && *at == '.') assert_in_range(at[-1], '0', '9');
    }
}

/* Every cell is full and few have the style of a neighbor, so there are no runs to shorten it. */
static void the_largest_matrix_is_within_the_size_limit(void **state)
{
    enum { SIDE = 360, CELLS = SIDE * SIDE, NODES = 2 * SIDE };
    bci_random random = {1};
    double *cells = test_calloc(CELLS, sizeof *cells);
    int32_t labels[NODES];
    for (int i = 0; i < CELLS; i++)
        cells[i] = exp(20 * bci_random_unit(&random));
    for (int i = 0; i < NODES; i++)
        labels[i] = i % (SIDE / 2);
    bicomm_graph *graph = nullptr;
    bicomm_partition *partition = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, SIDE, SIDE, cells, nullptr, nullptr));
    assert_ok(bicomm_partition_from_labels(&partition, graph, labels, NODES, nullptr));
    const bicomm_label_arrays arrays = {.size = sizeof arrays,
                                        .node_count = {SIDE, SIDE},
                                        .labels = {labels, labels},
                                        .label_count = SIDE};
    bicomm_labeling *labeling = nullptr;
    assert_ok(bicomm_labeling_from_arrays(&labeling, graph, &arrays, nullptr));
    const bicomm_plot_options options = {
        .size = sizeof options, .community_labels = labeling, .track = labeling};
    assert_ok(
        bicomm_plot_communities(append_text, clear_buffer(*state), partition, &options, nullptr));
    assert_complete(*state, "180 communities");
    bicomm_labeling_free(labeling);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
    test_free(cells);
}

static void many_communities_are_binned(void **state)
{
    enum { SIDE = 100000, NODES = 2 * SIDE };
    bci_random random = {1};
    bicomm_graph *graph = random_graph(&random, SIDE, SIDE, 3 * SIDE, 1, true);
    int32_t *labels = test_calloc(NODES, sizeof *labels);
    for (int i = 0; i < NODES; i++)
        labels[i] = i % SIDE;
    bicomm_partition *partition = nullptr;
    assert_ok(bicomm_partition_from_labels(&partition, graph, labels, NODES, nullptr));
    assert_ok(bicomm_plot_matrix(append_text, clear_buffer(*state), partition, nullptr));
    assert_complete(*state, "100000 rows, 278 to a cell");
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
    test_free(labels);
}

static void degenerate_matrices_are_drawn(void **state)
{
    const char *const cases[][3] = {{"1", "0 0", "1 community<"},
                                    {"1 0; 0 0", "0 1 2 3", "0 communities and 4 unattached"},
                                    {"1 1; 1 1", "0 0 1 1", "2 communities"},
                                    {"1 1; 1 1", "-1 -1 0 0", "Only the columns are divided"},
                                    {"1e-300 0; 0 1e299", "0 1 0 1", ">1e+299<"}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i][0]);
        bicomm_partition *partition = partition_from_text(graph, cases[i][1]);
        assert_ok(bicomm_plot_matrix(append_text, clear_buffer(*state), partition, nullptr));
        assert_complete(*state, cases[i][2]);
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

/* Column group 1 belongs with row group 0, so it is drawn first, and the diagonal is filled. */
static void blocks_are_aligned_with_the_diagonal(void **state)
{
    const text_buffer *out = *state;
    bicomm_graph *graph = graph_from_text("0 0 1; 0 0 1; 1 1 0");
    const int32_t labels[] = {0, 0, 1, 0, 2, 1};
    const bicomm_plot_options options = {
        .size = sizeof options, .score_name = "length", .score = 123456.78, .index_base = 1};
    assert_ok(
        bicomm_plot_blocks(append_text, clear_buffer(*state), graph, labels, 6, &options, nullptr));
    assert_complete(out, "2 row groups and 3 column groups; length = 123456.8<");
    assert_non_null(strstr(out->text, "d='M0 0h1M0 1h1M1 2h2'"));
    assert_null(strstr(out->text, ">0<"));

    const int32_t no_groups[] = {-1, -1, -1, -1, -1, -1};
    assert_ok(bicomm_plot_blocks(append_text, clear_buffer(*state), graph, no_groups, 6, nullptr,
                                 nullptr));
    assert_complete(out, "0 row groups");
    assert_ok(bicomm_plot_dual(append_text, clear_buffer(*state), graph, no_groups, 6, nullptr,
                               nullptr, nullptr));
    assert_complete(out, "0 communities");
    bicomm_error error;
    assert_refused(bicomm_plot_blocks(append_text, *state, graph, (int32_t[]){0, 0, 3, 0, 0, 0}, 6,
                                      nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "labels[2] is 3, but the graph has 3 rows");
    assert_refused(bicomm_plot_blocks(append_text, *state, graph, labels, 6,
                                      &(bicomm_plot_options){sizeof options, .index_base = 2},
                                      &error),
                   BICOMM_ERR_ARGUMENT, error, "index_base");
    bicomm_graph_free(graph);
}

static void degenerate_histograms_are_drawn(void **state)
{
    const struct {
        double observed, scores[3];
        int64_t count;
        const char *expected;
    } cases[] = {{0, {0, 0, 0}, 3, "p = 1<"},
                 {0.5, {0.25}, 1, "0 of 1<"},
                 {-9, {1, 2, 3}, 3, "z = -11<"},
                 {0.3, {0.3, 0.1 + 0.2, 0.3}, 3, "3 of 3<"},
                 {4e-250, {1e-250, 2e-250, 3e-250}, 3, "observed 4e-250"},
                 {1e250, {1e-5, 2e-5, 3e-5}, 3, "observed 1e+250"},
                 {1e299, {1e-8, 2e-8, 3e-8}, 3, "z = 1e+307"}};
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_significance test = {.size = sizeof test};
        assert_ok(bicomm_significance_from_scores(&test, cases[i].observed, cases[i].scores,
                                                  cases[i].count, nullptr));
        assert_ok(bicomm_plot_significance(append_text, clear_buffer(*state), &test,
                                           cases[i].scores, nullptr));
        assert_complete(*state, cases[i].expected);
    }
}

static void a_decimal_comma_locale_changes_nothing(void **state)
{
    const double scores[] = {0.21, 0.25, 0.33};
    bicomm_significance test = {.size = sizeof test, .score = 0.375, .replicates = 3};
    if (!use_decimal_comma()) skip();
    bicomm_status status =
        bicomm_plot_significance(append_text, clear_buffer(*state), &test, scores, nullptr);
    use_decimal_point();
    assert_ok(status);
    text_buffer *plain = test_malloc(sizeof *plain);
    assert_ok(bicomm_plot_significance(append_text, clear_buffer(plain), &test, scores, nullptr));
    assert_string_equal(((text_buffer *)*state)->text, plain->text);
    test_free(plain);
}

static void assert_sweep_drawn(text_buffer *out, bicomm_graph *graph,
                               const bicomm_objective *objective, double from, double to,
                               const char *expected)
{
    bicomm_optimizer *optimizer = nullptr;
    bicomm_sweep *sweep = nullptr;
    bicomm_sweep_options options = {sizeof options, from, to,
                                    true,           true, .max_levels = BICOMM_ALL_LEVELS};
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    assert_ok(bicomm_sweep_run(&sweep, graph, objective, optimizer, &options, nullptr));
    assert_ok(bicomm_plot_sweep(append_text, clear_buffer(out), sweep, objective, "<x>", nullptr));
    assert_complete(out, expected);
    assert_non_null(strstr(out->text, "from &lt;x&gt;"));
    assert_ok(bicomm_plot_levels_html(append_text, clear_buffer(out), sweep, objective, nullptr,
                                      nullptr));
    assert_string_equal(out->text + out->length - 8, "</html>\n");
    out->capacity = 1;
    assert_int_equal(bicomm_plot_levels_html(append_text, out, sweep, objective, nullptr, nullptr),
                     BICOMM_ERR_IO);
    assert_int_equal(bicomm_plot_sweep(append_text, out, sweep, objective, "", nullptr),
                     BICOMM_ERR_IO);
    assert_int_equal(bicomm_plot_sweep(nullptr, out, sweep, objective, "", nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_plot_sweep(append_text, out, nullptr, objective, "", nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_plot_sweep(append_text, out, sweep, objective, nullptr, nullptr),
                     BICOMM_ERR_ARGUMENT);
    bicomm_sweep_free(sweep);
    bicomm_optimizer_free(optimizer);
    bicomm_graph_free(graph);
}

static void sweeps_of_any_shape_are_drawn(void **state)
{
    bci_random random = {1};
    bicomm_objective *density = nullptr;
    assert_ok(bicomm_objective_qbg(&density, nullptr, 1, nullptr));
    assert_sweep_drawn(*state, graph_from_text("1"), density, -1, 10, "1 level;");
    assert_sweep_drawn(*state, graph_from_text("1 0; 0 1"), density, 0, 1e-320, "1 level;");
    assert_sweep_drawn(*state, graph_from_text("9 1 0; 1 2 0; 0 1 3"), density, -100, 100,
                       " levels;");
    assert_sweep_drawn(*state, graph_from_text("1 0; 0 1"), nullptr, 0, 1e100, " levels;");
    assert_sweep_drawn(*state, random_graph(&random, 60, 60, 400, 3, true), nullptr, 0, 30,
                       "of which 20 are shown");
    bicomm_objective_free(density);
}

static void failures_are_reported(void **state)
{
    text_buffer *out = clear_buffer(*state);
    bicomm_graph *graph = graph_from_text("1");
    bicomm_partition *partition = partition_from_text(graph, "0 0");
    bicomm_significance test = {.size = sizeof test};
    bicomm_error error;
    const double scores[] = {1, NAN};
    assert_refused(bicomm_plot_matrix(nullptr, out, partition, &error), BICOMM_ERR_ARGUMENT, error,
                   "write");
    assert_refused(bicomm_plot_matrix(append_text, out, nullptr, &error), BICOMM_ERR_ARGUMENT,
                   error, "partition");
    assert_refused(bicomm_plot_significance(nullptr, out, &test, scores, &error),
                   BICOMM_ERR_ARGUMENT, error, "write");
    assert_refused(bicomm_plot_significance(append_text, out, nullptr, scores, &error),
                   BICOMM_ERR_ARGUMENT, error, "result");
    assert_refused(bicomm_plot_significance(append_text, out, &test, scores, &error),
                   BICOMM_ERR_ARGUMENT, error, "no replicates");
    test.replicates = 2;
    assert_refused(bicomm_plot_significance(append_text, out, &test, nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "scores");
    assert_refused(bicomm_plot_significance(append_text, out, &test, scores, &error),
                   BICOMM_ERR_ARGUMENT, error, "scores[1]");
    assert_refused(
        bicomm_plot_significance(append_text, out, &test, (double[]){-1e308, 1e308}, &error),
        BICOMM_ERR_ARGUMENT, error, "beyond 1e300");
    assert_int_equal(out->length, 0);
    test.replicates = 1;
    out->capacity = 1;
    assert_int_equal(bicomm_plot_matrix(append_text, out, partition, nullptr), BICOMM_ERR_IO);
    assert_int_equal(bicomm_plot_significance(append_text, out, &test, scores, nullptr),
                     BICOMM_ERR_IO);
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_matrix_is_within_the_size_limit),
        cmocka_unit_test(many_communities_are_binned),
        cmocka_unit_test(degenerate_matrices_are_drawn),
        cmocka_unit_test(blocks_are_aligned_with_the_diagonal),
        cmocka_unit_test(degenerate_histograms_are_drawn),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(sweeps_of_any_shape_are_drawn),
        cmocka_unit_test(failures_are_reported),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
