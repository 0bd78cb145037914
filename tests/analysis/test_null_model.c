/* The null samplers: what they keep, and their distributions against exact ones. */
#include <math.h>
#include <string.h>

#include "analysis/null_model.h"
#include "analysis/variates.h"
#include "graph/builder.h"
#include "support/support.h"

enum { MAX_CELLS = 16, MAX_OUTCOMES = 512 };

/* Wilson and Hilferty's approximation puts the limit 4.5 standard deviations out. */
static void assert_chi_square_fits(const double *observed, const double *probability,
                                   size_t outcomes, double draws)
{
    double chi_square = 0;
    for (size_t i = 0; i < outcomes; i++)
        chi_square += pow(observed[i] - draws * probability[i], 2) / (draws * probability[i]);
    double degrees_of_freedom = (double)outcomes - 1;
    double variance = 2 / (9 * degrees_of_freedom);
    assert_true(degrees_of_freedom >= 1);
    assert_near(cbrt(chi_square / degrees_of_freedom), 1 - variance, 4.5 * sqrt(variance));
}

/* Every table with a graph's margins and no cell above `max_value`, with its probability. */
typedef struct table_enumeration {
    uint32_t rows, columns;
    int max_value;
    size_t count;
    double table[MAX_OUTCOMES][MAX_CELLS];
    double probability[MAX_OUTCOMES];
} table_enumeration;

/* A table arises in as many ways as 1 / (the product of its cells' factorials), up to a factor. */
static void enumerate_tables(table_enumeration *enumeration, double *cells, double *left,
                             uint32_t cell_index, double multiplicity)
{
    if (cell_index == enumeration->rows * enumeration->columns) {
        for (uint32_t node = 0; node < enumeration->rows + enumeration->columns; node++)
            if (left[node] != 0) return;
        if (enumeration->count >= MAX_OUTCOMES) return; /* the caller checks the count */
        memcpy(enumeration->table[enumeration->count], cells, sizeof enumeration->table[0]);
        enumeration->probability[enumeration->count++] = multiplicity;
        return;
    }
    double *row = &left[cell_index / enumeration->columns];
    double *column = &left[enumeration->rows + cell_index % enumeration->columns];
    for (int value = 0; value <= enumeration->max_value && value <= *row && value <= *column;
         value++) {
        cells[cell_index] = value;
        *row -= value;
        *column -= value;
        enumerate_tables(enumeration, cells, left, cell_index + 1, multiplicity);
        *row += value;
        *column += value;
        multiplicity /= value + 1;
    }
}

/* Returns the weight between two indices, or 0. */
static double get_weight(const bicomm_graph *graph, uint32_t row, uint32_t column)
{
    for (uint64_t arc = graph->arcs.offset[row]; arc < graph->arcs.offset[row + 1]; arc++)
        if (graph->arcs.target[arc] == graph->rows + column)
            return bci_arc_weight(&graph->arcs, arc);
    return 0;
}

static bicomm_graph *draw_null_graph(const bicomm_graph *graph, bicomm_null_model model,
                                     int64_t replicate)
{
    bicomm_graph *null_graph = nullptr;
    assert_ok(bicomm_null_graph(&null_graph, graph, model, 7, replicate, nullptr));
    return null_graph;
}

static size_t find_table(const table_enumeration *enumeration, const bicomm_graph *graph)
{
    double cells[MAX_CELLS] = {};
    for (uint32_t cell = 0; cell < graph->rows * graph->columns; cell++)
        cells[cell] = get_weight(graph, cell / graph->columns, cell % graph->columns);
    for (size_t i = 0; i < enumeration->count; i++) {
        size_t equal_count = 0;
        while (equal_count < MAX_CELLS && enumeration->table[i][equal_count] == cells[equal_count])
            equal_count++;
        if (equal_count == MAX_CELLS) return i;
    }
    fail_msg("a draw does not have the graph's margins");
    return 0;
}

static void assert_matches_enumeration(const char *matrix, bicomm_null_model model, size_t tables,
                                       int draws)
{
    bicomm_graph *graph = graph_from_text(matrix);
    table_enumeration *enumeration = test_calloc(1, sizeof *enumeration);
    enumeration->rows = graph->rows;
    enumeration->columns = graph->columns;
    enumeration->max_value = model == BICOMM_NULL_CURVEBALL ? 1 : INT32_MAX;
    double left[MAX_CELLS] = {0};
    memcpy(left, graph->strength, graph->node_count * sizeof *left);
    enumerate_tables(enumeration, (double[MAX_CELLS]){0}, left, 0, 1);
    assert_int_equal(enumeration->count, tables);
    double total = 0;
    for (size_t i = 0; i < tables; i++)
        total += enumeration->probability[i];
    for (size_t i = 0; i < tables; i++)
        enumeration->probability[i] /= total;
    double observed[MAX_OUTCOMES] = {0};
    for (int replicate = 0; replicate < draws; replicate++) {
        bicomm_graph *null_graph = draw_null_graph(graph, model, replicate);
        observed[find_table(enumeration, null_graph)]++;
        bicomm_graph_free(null_graph);
    }
    assert_chi_square_fits(observed, enumeration->probability, tables, draws);
    test_free(enumeration);
    bicomm_graph_free(graph);
}

static void curveball_is_uniform(void **)
{
    assert_matches_enumeration("1 1 0; 0 1 1", BICOMM_NULL_CURVEBALL, 2, 200);
    assert_matches_enumeration("1 1 0; 0 1 1; 0 1 0", BICOMM_NULL_CURVEBALL, 2, 200);
    /* Plain swaps that skip their rejections are biased on this one. */
    assert_matches_enumeration("0 1 0; 1 0 1; 0 1 0", BICOMM_NULL_CURVEBALL, 5, 3000);
    assert_matches_enumeration("1 1 0 0; 1 1 0 0; 0 0 1 1; 0 0 1 1", BICOMM_NULL_CURVEBALL, 90,
                               4000);
    assert_matches_enumeration("1 1 1 0; 1 1 0 0; 1 0 0 0; 0 0 0 1", BICOMM_NULL_CURVEBALL, 13,
                               3000);
}

static void patefield_follows_the_exact_distribution(void **)
{
    assert_matches_enumeration("3 1; 0 2", BICOMM_NULL_PATEFIELD, 3, 5000);
    assert_matches_enumeration("2 0 0; 0 2 0; 0 0 2", BICOMM_NULL_PATEFIELD, 21, 20000);
    assert_matches_enumeration("2 0 1 0; 0 0 0 0; 1 0 2 2", BICOMM_NULL_PATEFIELD, 9, 20000);
}

/*
 * Checks hypergeometric variates or, with replacement, binomial ones. The probabilities follow
 * from the ratio of consecutive ones, and the tails beyond 3 sd are pooled.
 */
static void assert_variates_fit(double draws, double successes, double total, bool with_replacement)
{
    constexpr int BINS = 12;
    constexpr int SAMPLE_SIZE = 40000;
    double p = successes / total;
    double mean = draws * p;
    double sd = sqrt(mean * (1 - p) * (with_replacement ? 1 : (total - draws) / (total - 1)));
    double min_value = with_replacement ? 0 : fmax(0, draws + successes - total);
    double max_value = with_replacement ? draws : fmin(draws, successes);
    double lowest = fmax(min_value, floor(mean - 8 * sd));
    double highest = fmin(max_value, ceil(mean + 8 * sd));
    double width = ceil(6 * sd / BINS);
    double first = fmax(lowest, ceil(mean - 3 * sd));
    double last_bin = floor((fmin(highest, mean + 3 * sd) - first) / width);
    double probability[BINS + 1] = {};
    double observed[BINS + 1] = {};
    double sum = 0;
    double mass = 1;
    for (int64_t count = (int64_t)lowest; count <= (int64_t)highest; count++) {
        double k = (double)count;
        probability[(int)fmin(fmax((k - first) / width, 0), last_bin)] += mass;
        sum += mass;
        mass *= (draws - k) / (k + 1) *
                (with_replacement ? p / (1 - p)
                                  : (successes - k) / (total - successes - draws + k + 1));
    }
    for (int bin = 0; bin <= BINS; bin++)
        probability[bin] /= sum;
    bci_random random = {11};
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        double k = with_replacement ? bci_draw_binomial(&random, draws, p)
                                    : bci_draw_hypergeometric(&random, draws, successes, total);
        observed[(int)fmin(fmax((k - first) / width, 0), last_bin)]++;
    }
    assert_chi_square_fits(observed, probability, (size_t)last_bin + 1, SAMPLE_SIZE);
}

static void variates_fit_their_distributions_at_every_scale(void **)
{
    const double cases[][3] = {{10, 30, 70},     {49, 49, 98},     {60, 70, 5000},
                               {900, 700, 1000}, {1e8, 3e8, 9e15}, {2e9, 4e15, 9e15}};
    for (size_t i = 0; i < 2 * BCI_LENGTH(cases); i++)
        assert_variates_fit(cases[i / 2][0], cases[i / 2][1], cases[i / 2][2], i % 2);
    assert_variates_fit(9e15 - 500, 6e15, 9e15, false);
}

/* Equal multisets of weights have equal sums of a hash, and different ones almost never do. */
static uint64_t hash_weights(const bicomm_graph *graph, uint32_t first_node, uint32_t end_node)
{
    uint64_t sum = 0;
    for (uint64_t arc = graph->arcs.offset[first_node]; arc < graph->arcs.offset[end_node]; arc++) {
        const double weight = bci_arc_weight(&graph->arcs, arc);
        uint64_t bits = 0;
        memcpy(&bits, &weight, sizeof bits);
        sum += bci_mix(bits);
    }
    return sum;
}

/* Checks what `model` preserves, and returns the fraction of the edges that are in the draw. */
static double check_draw(const bicomm_graph *graph, bicomm_null_model model)
{
    const bool keeps_strengths = model == BICOMM_NULL_PATEFIELD || model == BICOMM_NULL_SWAP_WEB;
    const bool keeps_weights = !keeps_strengths && model != BICOMM_NULL_VAZNULL;
    bicomm_graph *null_graph = draw_null_graph(graph, model, 0);
    assert_int_equal(null_graph->node_count, graph->node_count);
    assert_near(null_graph->total_weight, graph->total_weight, 1e-12 * graph->total_weight);
    if (model != BICOMM_NULL_PATEFIELD) assert_int_equal(null_graph->edge_count, graph->edge_count);
    if (keeps_weights)
        assert_int_equal(hash_weights(null_graph, 0, graph->rows),
                         hash_weights(graph, 0, graph->rows));
    double common_count = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const uint64_t degree = bci_degree(&graph->arcs, node);
        const uint64_t null_degree = bci_degree(&null_graph->arcs, node);
        if (keeps_strengths) assert_near(null_graph->strength[node], graph->strength[node], 0);
        if (degree == 0 || (keeps_weights && model < BICOMM_NULL_WITHIN_COLUMNS))
            assert_int_equal(null_degree, degree);
        if (model == BICOMM_NULL_VAZNULL) assert_int_equal(null_degree > 0, degree > 0);
        if (model == (node < graph->rows ? BICOMM_NULL_WITHIN_ROWS : BICOMM_NULL_WITHIN_COLUMNS))
            assert_int_equal(hash_weights(null_graph, node, node + 1),
                             hash_weights(graph, node, node + 1));
        for (uint64_t i = 0; node < graph->rows && i < degree; i++) {
            uint32_t column = graph->arcs.target[graph->arcs.offset[node] + i] - graph->rows;
            common_count += get_weight(null_graph, node, column) > 0;
        }
    }
    bicomm_graph_free(null_graph);
    return common_count / (double)graph->edge_count;
}

static void check_weighted_models(bicomm_graph *graph)
{
    for (bicomm_null_model model = BICOMM_NULL_PATEFIELD; bicomm_null_model_name(model); model++)
        check_draw(graph, model);
    bicomm_graph_free(graph);
}

static void each_model_preserves_its_invariants(void **)
{
    enum { MAX_ROWS = 23, MAX_COLUMNS = 37 };
    bci_random random = {3};
    for (uint32_t trial = 0; trial < 60; trial++) {
        const uint32_t rows = 1 + trial % MAX_ROWS, columns = 1 + trial % MAX_COLUMNS;
        bicomm_graph *binary = random_graph(&random, rows, columns, 1 + 3 * trial, 3, false);
        check_draw(binary, BICOMM_NULL_CURVEBALL);
        check_weighted_models(binary);
        double counts[MAX_ROWS * MAX_COLUMNS] = {1};
        for (uint32_t i = 0; i < 5 * trial; i++)
            counts[bci_random_below(&random, rows * columns)] +=
                1 + bci_random_below(&random, 1U << trial % 12);
        bicomm_graph *weighted = nullptr;
        assert_ok(
            bicomm_graph_from_dense(&weighted, nullptr, rows, columns, counts, nullptr, nullptr));
        check_weighted_models(weighted);
    }
    check_weighted_models(graph_from_text("4e15 1 0; 0 3e15 7; 1e12 0 1e15"));
    /* Only this table has these margins and so few edges. */
    check_weighted_models(graph_from_text("1009 0 0 0 0; 0 2003 0 0 0; 0 0 4001 0 0; 0 0 0 8009 0; "
                                          "0 0 0 0 16001"));
    bicomm_graph *extreme = graph_from_text("1e290 1e-290 0; 1e-300 3 7; 0 2e-320 1e15");
    check_draw(extreme, BICOMM_NULL_DEGREE_STRENGTH);
    bicomm_graph_free(extreme);
}

/* The probability of each empty cell when cells are drawn one at a time, by brute force. */
static void enumerate_vaznull(double *empty_probability, const double *rate, unsigned filled,
                              double probability)
{
    enum { CELLS = 6, EDGES = 5 };
    unsigned covered = 0; /* bits 0 and 1 are the rows, and bits 2 to 4 the columns */
    for (unsigned cell = 0; cell < CELLS; cell++)
        if (filled >> cell & 1) covered |= 1U << cell / 3 | 4U << cell % 3;
    double candidate_rate[CELLS] = {};
    double total_rate = 0;
    for (unsigned cell = 0; cell < CELLS; cell++) {
        bool covers_a_node = (1U << cell / 3 | 4U << cell % 3) & ~covered;
        if (!(filled >> cell & 1) && (covered == 31 || covers_a_node))
            total_rate += candidate_rate[cell] = rate[cell];
    }
    for (unsigned cell = 0; cell < CELLS; cell++) {
        if (candidate_rate[cell] == 0) continue;
        if (__builtin_popcount(filled) == EDGES)
            empty_probability[cell] += probability;
        else
            enumerate_vaznull(empty_probability, rate, filled | 1U << cell,
                              probability * candidate_rate[cell] / total_rate);
    }
}

static void vaznull_draws_cells_in_proportion_to_their_rates(void **)
{
    constexpr int DRAWS = 20000;
    bicomm_graph *graph = graph_from_text("30 20 10; 20 0 20");
    const double rate[] = {60 * 50, 60 * 20, 60 * 30, 40 * 50, 40 * 20, 40 * 30};
    double probability[6] = {};
    enumerate_vaznull(probability, rate, 0, 1);
    double observed[6] = {};
    double excess = 0;
    for (int replicate = 0; replicate < DRAWS; replicate++) {
        bicomm_graph *null_graph = draw_null_graph(graph, BICOMM_NULL_VAZNULL, replicate);
        for (uint32_t cell = 0; cell < 6; cell++) {
            if (get_weight(null_graph, cell / 3, cell % 3) > 0) continue;
            observed[cell]++;
            /* The 95 events beyond one per edge follow the rates of the other five cells. */
            if (cell > 0)
                excess += get_weight(null_graph, 0, 0) - 1 - 95 * rate[0] / (10000 - rate[cell]);
        }
        bicomm_graph_free(null_graph);
    }
    assert_chi_square_fits(observed, probability, 6, DRAWS);
    assert_near(excess / DRAWS, 0, 4.5 * sqrt(95 * 0.25 / DRAWS));
    bicomm_graph_free(graph);
}

static void degree_strength_preserves_strengths_approximately(void **)
{
    enum { SIZE = 30 };
    bci_random random = {8};
    double cells[SIZE][SIZE];
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            cells[row][column] = (bci_random_unit(&random) < 0.5) *
                                 exp(0.1 * (row + column) + 2 * bci_random_unit(&random));
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, nullptr, SIZE, SIZE, cells, nullptr, nullptr));
    /* Half the cells are edges, so by chance about half the edges stay. */
    assert_near(check_draw(graph, BICOMM_NULL_DEGREE_STRENGTH), 0.55, 0.07);
    bicomm_graph *null_graph = draw_null_graph(graph, BICOMM_NULL_DEGREE_STRENGTH, 0);
    for (uint32_t node = 0; node < graph->node_count; node++)
        assert_near(null_graph->strength[node] / graph->strength[node], 1, 0.08);
    bicomm_graph_free(null_graph);
    bicomm_graph_free(graph);
}

/* The edges are independent of the nodes' effects, and must stay so. */
static void degree_strength_does_not_join_nodes_of_similar_strength(void **)
{
    constexpr int SIZE = 200;
    constexpr int EDGES = 2000;
    static int32_t rows[EDGES], columns[EDGES];
    static double weights[EDGES];
    bci_random random = {9};
    for (int edge = 0; edge < EDGES; edge++) {
        rows[edge] = (int32_t)bci_random_below(&random, SIZE);
        columns[edge] = (int32_t)bci_random_below(&random, SIZE);
        weights[edge] = exp(0.02 * (rows[edge] + columns[edge]) + 2 * bci_random_unit(&random));
    }
    bicomm_graph *graphs[2] = {};
    assert_ok(bicomm_graph_from_coo(&graphs[0], nullptr, SIZE, SIZE, EDGES, rows, columns, weights,
                                    nullptr, nullptr));
    graphs[1] = draw_null_graph(graphs[0], BICOMM_NULL_DEGREE_STRENGTH, 0);
    double covariance[2] = {};
    for (int i = 0; i < 2; i++) {
        for (uint32_t row = 0; row < SIZE; row++)
            for (uint32_t column = 0; column < SIZE; column++)
                if (get_weight(graphs[i], row, column) > 0)
                    covariance[i] += (row - SIZE / 2.0) * (column - SIZE / 2.0) / EDGES;
        bicomm_graph_free(graphs[i]);
    }
    const double variance = SIZE * SIZE / 12.0;
    assert_near(covariance[1] / variance, covariance[0] / variance, 0.03);
}

/*
 * A core of four modules, and on each side a hub that is adjacent to the whole other side, which
 * also has many nodes of degree 1. Only the core's edges can move.
 */
static void chains_mix_a_core_among_many_fixed_edges(void **)
{
    constexpr int CORE = 200;
    constexpr int DEGREE = 10;
    constexpr int MODULES = 4;
    constexpr int SIZE = CORE + 10000;
    constexpr int HUB = SIZE - 1;
    enum { EDGES = CORE * DEGREE + 2 * SIZE - 1 };
    static int32_t rows[EDGES], columns[EDGES];
    static double weights[EDGES];
    bci_random random = {2};
    for (int32_t edge = 0; edge < EDGES; edge++) {
        const int32_t hub_edge = edge - CORE * DEGREE;
        if (hub_edge < 0) {
            rows[edge] = edge / DEGREE;
            columns[edge] = (rows[edge] + MODULES * (edge % DEGREE)) % CORE;
        } else {
            rows[edge] = hub_edge < SIZE ? hub_edge : HUB;
            columns[edge] = hub_edge < SIZE ? HUB : hub_edge - SIZE;
        }
        weights[edge] = 1 + bci_random_below(&random, 5);
    }
    for (int is_weighted = 0; is_weighted < 2; is_weighted++) {
        bicomm_graph *graph = nullptr;
        assert_ok(bicomm_graph_from_coo(&graph, nullptr, SIZE, SIZE, EDGES, rows, columns,
                                        is_weighted ? weights : nullptr, nullptr, nullptr));
        bicomm_graph *null_graph = draw_null_graph(graph, BICOMM_NULL_DEFAULT, 0);
        double internal_count = 0;
        for (uint32_t row = 0; row < CORE; row++)
            for (uint32_t column = row % MODULES; column < CORE; column += MODULES)
                internal_count += get_weight(null_graph, row, column) > 0;
        /* The standard deviation is 0.01. */
        assert_near(internal_count / (CORE * DEGREE), 1.0 / MODULES, is_weighted ? 0.1 : 0.04);
        bicomm_graph_free(null_graph);
        bicomm_graph_free(graph);
    }
}

/* Row 0 is adjacent to half the columns, and each other column has its own row. */
static void curveball_randomizes_the_neighbors_of_a_single_hub(void **)
{
    enum { HALF = 2000, EDGES = 2 * HALF };
    int32_t rows[EDGES];
    int32_t columns[EDGES];
    for (int32_t i = 0; i < EDGES; i++) {
        rows[i] = i < HALF ? 0 : 1 + i - HALF;
        columns[i] = i;
    }
    for (int transposed = 0; transposed < 2; transposed++) {
        bicomm_graph *graph = nullptr;
        assert_ok(bicomm_graph_from_coo(&graph, nullptr, EDGES, EDGES, EDGES,
                                        transposed ? columns : rows, transposed ? rows : columns,
                                        nullptr, nullptr, nullptr));
        /* By chance the hub keeps half of its half, with a standard deviation of 0.004. */
        assert_near(check_draw(graph, BICOMM_NULL_CURVEBALL), 0.25, 0.018);
        bicomm_graph_free(graph);
    }
}

static void assert_permutes_uniformly(const char *matrix, bicomm_null_model model)
{
    enum { DRAWS = 3000 };
    bicomm_graph *graph = graph_from_text(matrix);
    double observed[6] = {};
    for (int replicate = 0; replicate < DRAWS; replicate++) {
        bicomm_graph *null_graph = draw_null_graph(graph, model, replicate);
        const double *weight = null_graph->arcs.weight;
        assert_near(weight[0] * weight[1] * weight[2], 0.5 * 1.5 * 2.5, 0);
        observed[2 * (int)weight[0] + (weight[1] < weight[2])]++;
        bicomm_graph_free(null_graph);
    }
    const double sixth = 1.0 / 6;
    assert_chi_square_fits(observed, (double[]){sixth, sixth, sixth, sixth, sixth, sixth}, 6,
                           DRAWS);
    bicomm_graph_free(graph);
}

static void permutations_are_uniform(void **)
{
    assert_permutes_uniformly("0.5 1.5 2.5", BICOMM_NULL_SHUFFLE);
    assert_permutes_uniformly("0.5 1.5 2.5", BICOMM_NULL_WITHIN_ROWS);
    assert_permutes_uniformly("0.5; 1.5; 2.5", BICOMM_NULL_WITHIN_COLUMNS);
}

static void names_are_parsed_and_described(void **)
{
    bicomm_null_model parsed = -1;
    for (bicomm_null_model model = 0; bicomm_null_model_name(model); model++) {
        assert_ok(bicomm_null_model_from_name(&parsed, bicomm_null_model_name(model), nullptr));
        assert_int_equal(parsed, model);
        assert_non_null(strstr(bicomm_null_model_description(model), "keep"));
    }
    assert_int_equal(parsed, BICOMM_NULL_WITHIN_ROWS);
    assert_ok(bicomm_null_model_from_name(&parsed, "Swap.Web", nullptr));
    assert_int_equal(parsed, BICOMM_NULL_SWAP_WEB);
    bicomm_error error;
    assert_refused(bicomm_null_model_from_name(&parsed, "swap", &error), BICOMM_ERR_ARGUMENT, error,
                   "within-rows, not \"swap\"");
    assert_null(bicomm_null_model_description(-1));
}

static bicomm_graph *make_diagonal_graph(int32_t size, double weight)
{
    int32_t *index = test_calloc((size_t)size, sizeof *index);
    double *weights = test_calloc((size_t)size, sizeof *weights);
    for (int32_t i = 0; i < size; i++) {
        index[i] = i;
        weights[i] = weight;
    }
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, size, size, size, index, index, weights,
                                    nullptr, nullptr));
    test_free(index);
    test_free(weights);
    return graph;
}

static void count_models_need_no_dense_table(void **)
{
    bicomm_graph *graph = make_diagonal_graph(100000, 2);
    assert_true(check_draw(graph, BICOMM_NULL_PATEFIELD) < 0.001);
    assert_true(check_draw(graph, BICOMM_NULL_VAZNULL) < 0.001);
    bicomm_graph_free(graph);
}

static int32_t request_cancellation(void *, double)
{
    return 1;
}

static void a_long_draw_can_be_cancelled(void **)
{
    bicomm_graph *graph = make_diagonal_graph(2 * BCI_EDGES_PER_POLL, 1);
    for (bicomm_null_model model = 1; bicomm_null_model_name(model); model++) {
        bci_null_sampler sampler;
        bicomm_graph *null_graph = nullptr;
        bci_progress progress = bci_start_progress(request_cancellation, nullptr, 0);
        assert_ok(bci_init_null_sampler(&sampler, graph, model, nullptr));
        assert_ok(
            bci_draw_null_graph(&null_graph, &graph->context, &sampler, 1, 0, &progress, nullptr));
        assert_int_equal(progress.stopped, BICOMM_CANCELLED);
        assert_null(null_graph);
    }
    bicomm_graph_free(graph);
}

static void assert_model_refused(bicomm_graph *graph, bicomm_null_model model, bicomm_status status,
                                 const char *substring)
{
    bicomm_graph *null_graph = graph;
    bicomm_error error;
    assert_refused(bicomm_null_graph(&null_graph, graph, model, 1, 0, &error), status, error,
                   substring);
    assert_null(null_graph);
    bicomm_graph_free(graph);
}

static void invalid_models_are_refused(void **)
{
    assert_model_refused(graph_from_text("1 2"), BICOMM_NULL_CURVEBALL, BICOMM_ERR_DATA, "binary");
    assert_model_refused(graph_from_text("0 0.25; 0.5 0.25"), BICOMM_NULL_PATEFIELD,
                         BICOMM_ERR_DATA, "row 1 and column 2 is not an integer");
    assert_model_refused(graph_from_text("1e200 1"), BICOMM_NULL_PATEFIELD, BICOMM_ERR_LIMIT,
                         "2^53");
    assert_model_refused(make_diagonal_graph(10000, 1e9), BICOMM_NULL_PATEFIELD, BICOMM_ERR_LIMIT,
                         "100000000 edges");
    assert_model_refused(graph_from_text("1"), 9, BICOMM_ERR_ARGUMENT, "bicomm_null_model");
    assert_model_refused(nullptr, 0, BICOMM_ERR_ARGUMENT, "graph");
    bicomm_graph *graph = graph_from_text("1");
    bicomm_graph *null_graph = nullptr;
    assert_int_equal(bicomm_null_graph(nullptr, graph, 0, 1, 0, nullptr), BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_null_graph(&null_graph, graph, 0, 1, -1, nullptr), BICOMM_ERR_ARGUMENT);
    assert_null(bicomm_null_model_name(9));
    assert_null(bicomm_null_model_name(-1));
    bicomm_graph_free(graph);
}

static bicomm_status draw_from_named_graph(const bicomm_context *context, void *model,
                                           bicomm_error *error)
{
    bicomm_graph *graph = nullptr;
    bicomm_graph *null_graph = nullptr;
    bicomm_status status = bicomm_graph_from_named_edges(
        &graph, context, 3, (const char *[]){"a", "b", "b"}, (const char *[]){"x", "x", "y"},
        (double[]){3, 3, *(bicomm_null_model *)model == BICOMM_NULL_CURVEBALL ? 3 : 5}, nullptr,
        error);
    if (status == BICOMM_OK)
        status = bicomm_null_graph(&null_graph, graph, *(bicomm_null_model *)model, 1, 0, error);
    if (status == BICOMM_OK)
        assert_int_equal(bicomm_graph_find_node(null_graph, BICOMM_COLUMNS, "y"), 1);
    bicomm_graph_free(null_graph);
    bicomm_graph_free(graph);
    return status;
}

static void draws_keep_names_and_survive_allocation_failures(void **)
{
    for (bicomm_null_model model = 1; bicomm_null_model_name(model); model++)
        assert_survives_allocation_failures(draw_from_named_graph, &model, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curveball_is_uniform),
        cmocka_unit_test(patefield_follows_the_exact_distribution),
        cmocka_unit_test(variates_fit_their_distributions_at_every_scale),
        cmocka_unit_test(each_model_preserves_its_invariants),
        cmocka_unit_test(curveball_randomizes_the_neighbors_of_a_single_hub),
        cmocka_unit_test(permutations_are_uniform),
        cmocka_unit_test(vaznull_draws_cells_in_proportion_to_their_rates),
        cmocka_unit_test(degree_strength_preserves_strengths_approximately),
        cmocka_unit_test(degree_strength_does_not_join_nodes_of_similar_strength),
        cmocka_unit_test(chains_mix_a_core_among_many_fixed_edges),
        cmocka_unit_test(names_are_parsed_and_described),

        cmocka_unit_test(count_models_need_no_dense_table),
        cmocka_unit_test(a_long_draw_can_be_cancelled),
        cmocka_unit_test(invalid_models_are_refused),
        cmocka_unit_test(draws_keep_names_and_survive_allocation_failures),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
