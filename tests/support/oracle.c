#include "support/oracle.h"

#include <math.h>
#include <string.h>

enum { MAX_NODES = 128, MAX_EXHAUSTIVE_NODES = 12 };

typedef struct matrix {
    int rows, nodes;
    double weight[MAX_NODES][MAX_NODES]; /* symmetric, between any two nodes */
    double strength[MAX_NODES];
    double total, max_weight;
} matrix;

static void compute_strengths(matrix *b)
{
    b->total = b->max_weight = 0;
    for (int i = 0; i < b->nodes; i++) {
        b->strength[i] = 0;
        for (int j = 0; j < b->nodes; j++) {
            b->strength[i] += b->weight[i][j];
            b->max_weight = fmax(b->max_weight, b->weight[i][j]);
        }
        b->total += b->strength[i] / 2;
    }
}

static matrix *build_matrix(const bicomm_graph *graph)
{
    static int32_t row[MAX_NODES * MAX_NODES];
    static int32_t column[MAX_NODES * MAX_NODES];
    static double weight[MAX_NODES * MAX_NODES];
    static matrix b;
    b.rows = (int)bicomm_graph_side_size(graph, BICOMM_ROWS);
    b.nodes = (int)bicomm_graph_node_count(graph);
    assert_true(b.nodes <= MAX_NODES);
    for (int i = 0; i < b.nodes; i++)
        memset(b.weight[i], 0, (size_t)b.nodes * sizeof(double));
    assert_ok(bicomm_graph_copy_edges(row, column, weight, bicomm_graph_edge_count(graph), graph,
                                      nullptr));
    for (int64_t i = 0; i < bicomm_graph_edge_count(graph); i++)
        b.weight[row[i]][b.rows + column[i]] = b.weight[b.rows + column[i]][row[i]] = weight[i];
    compute_strengths(&b);
    return &b;
}

static void project_onto_rows(matrix *b)
{
    for (int i = 0; i < b->rows; i++)
        for (int k = 0; k < b->rows; k++)
            for (int j = b->rows; i != k && j < b->nodes; j++)
                b->weight[i][k] += b->weight[i][j] * b->weight[k][j];
    b->nodes = b->rows;
    compute_strengths(b);
}

static double get_budget_value(int64_t node)
{
    return 1 + (double)(node % 3);
}

static double compute_term(test_model model, const matrix *b, const bool *is_member)
{
    double m = 0;
    double value = 0;
    double strength[2] = {0, 0};
    double count[2] = {0, 0};
    for (int i = 0; i < b->nodes; i++) {
        if (!is_member[i] || b->strength[i] == 0) continue;
        strength[i >= b->rows] += b->strength[i];
        count[i >= b->rows]++;
        value += get_budget_value(i);
        for (int j = 0; j < i; j++)
            m += is_member[j] * b->weight[i][j];
    }
    double null = strength[0] / b->total * strength[1] / b->total;
    switch (model.formula) {
    case QB:
        return m / b->total - model.parameter * null;
    case POTTS:
        return m - model.parameter * count[0] * count[1];
    case BUDGET:
        return m / b->total - null - model.parameter * value * value;
    case ROW_NEWMAN:
        return b->total > 0 ? m / b->total - pow(strength[0] / (2 * b->total), 2) : 0;
    default:
        if (model.parameter != 0 && m == 0) return 0;
        return (m / b->total - null) *
               pow(m / (count[0] * count[1] * b->max_weight), model.parameter);
    }
}

double compute_oracle_score(test_model model, const bicomm_graph *graph, const uint32_t *label)
{
    matrix *b = build_matrix(graph);
    int labels = b->nodes;
    if (model.formula == ROW_NEWMAN) project_onto_rows(b);
    double score = 0;
    for (int community = 0; community < labels; community++) {
        bool is_member[MAX_NODES];
        for (int i = 0; i < b->nodes; i++)
            is_member[i] = label[i] == (uint32_t)community;
        score += compute_term(model, b, is_member);
    }
    return score;
}

/* Dynamic programming: after k rounds, best[set] is the maximum score of k communities in it. */
double find_oracle_optimum(const bicomm_graph *graph, double chi, int max_communities)
{
    const matrix *b = build_matrix(graph);
    assert_true(b->nodes <= MAX_EXHAUSTIVE_NODES);
    const unsigned all = (1U << b->nodes) - 1;
    double term[1 << MAX_EXHAUSTIVE_NODES];
    double best[1 << MAX_EXHAUSTIVE_NODES] = {};
    for (unsigned set = 1; set <= all; set++) {
        bool is_member[MAX_NODES] = {false};
        for (int i = 0; i < b->nodes; i++)
            is_member[i] = set >> i & 1;
        term[set] = compute_term((test_model){QBG, chi}, b, is_member);
    }
    for (int round = 0; round < max_communities && round < b->nodes / 2; round++)
        for (unsigned set = all; set > 0; set--)
            for (unsigned subset = set; subset > 0; subset = (subset - 1) & set)
                best[set] = BCI_MAX(best[set], term[subset] + best[set ^ subset]);
    return best[all];
}

static double compute_potts_term(void *, const bicomm_constants *graph, const bicomm_totals *c)
{
    return c->internal_weight - graph->parameter * (double)(c->rows * c->columns);
}

static double compute_budget_term(void *, const bicomm_constants *graph, const bicomm_totals *c)
{
    double f = graph->total_weight;
    return (c->internal_weight - c->row_strength * c->column_strength / f) / f -
           graph->parameter * c->values[1] * c->values[1];
}

/* The relevant value is the second, so that a wrong stride is detected. */
static bicomm_status write_budget_values(void *, const bicomm_graph *graph, double *values,
                                         bicomm_error *)
{
    for (int64_t node = 0; node < bicomm_graph_node_count(graph); node++) {
        values[2 * node] = -1000;
        values[2 * node + 1] = get_budget_value(node);
    }
    return BICOMM_OK;
}

static double compute_newman_term(void *, const bicomm_constants *graph, const bicomm_totals *c)
{
    double w = graph->total_weight;
    return w > 0 ? (c->internal_weight - c->row_strength * c->row_strength / (4 * w)) / w : 0;
}

bicomm_objective *create_test_objective(test_model model)
{
    const bicomm_objective_vtable vtables[] = {
        [POTTS] = {.size = sizeof *vtables, .term = compute_potts_term},
        [BUDGET] = {.size = sizeof *vtables,
                    .term = compute_budget_term,
                    .node_values = write_budget_values,
                    .value_count = 2},
        [ROW_NEWMAN] = {
            .size = sizeof *vtables, .term = compute_newman_term, .domain = BICOMM_ROW_PROJECTION}};
    bicomm_objective *objective = nullptr;
    if (model.formula == QB)
        assert_ok(bicomm_objective_qb(&objective, nullptr, model.parameter, nullptr));
    else if (model.formula == QBG)
        assert_ok(bicomm_objective_qbg(&objective, nullptr, model.parameter, nullptr));
    else
        assert_ok(bicomm_objective_create(&objective, nullptr, &vtables[model.formula], nullptr,
                                          model.parameter, nullptr));
    return objective;
}
