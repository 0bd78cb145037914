/*
 * The null model of Vazquez et al. (2007). A cell's rate is the product of its row's and its
 * column's strength. Cells are drawn in proportion to their rates, first until every node has an
 * edge and then until there are as many edges as observed. Each edge has one event, and the other
 * events are distributed over the edges in proportion to their rates.
 */
#include <math.h>

#include "analysis/samplers.h"
#include "analysis/sparse_table.h"
#include "analysis/sum_tree.h"
#include "analysis/variates.h"
#include "base/compiler.h"
#include "base/radix_sort.h"

constexpr uint64_t WORK_PER_CELL = 16;

typedef struct web_sampler {
    const bicomm_graph *graph;
    const double *strength[2]; /* by side and index */
    bci_sparse_table table;
    bci_random *random;
    bci_progress *progress;
} web_sampler;

/* One side's strengths, split by whether the node has an edge yet. */
typedef struct coverage {
    bci_sum_tree covered, uncovered;
    uint64_t uncovered_count;
} coverage;

/* Draws a node of one of the two kinds, and marks it as covered. */
static uint32_t draw_and_cover(coverage *side, bool is_uncovered, bci_random *random)
{
    const bci_sum_tree *tree = is_uncovered ? &side->uncovered : &side->covered;
    uint32_t index = bci_draw_leaf(tree, BCI_SUM_TREE_ROOT, 0, random);
    if (!is_uncovered) return index;
    double strength = tree->sum[tree->leaf_count + index];
    bci_add_to_leaf(&side->uncovered, index, -strength);
    bci_add_to_leaf(&side->covered, index, strength);
    side->uncovered_count--;
    return index;
}

/* Draws cells with an uncovered row or column, until there are none. */
static bool cover_nodes(web_sampler *sampler, bci_arena *arena)
{
    const bicomm_graph *graph = sampler->graph;
    coverage sides[2] = {};
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++) {
        uint32_t size = (uint32_t)bicomm_graph_side_size(graph, side);
        sides[side].uncovered = bci_make_sum_tree(arena, sampler->strength[side], size);
        sides[side].covered = bci_make_sum_tree(arena, nullptr, size);
        for (uint32_t index = 0; index < size; index++)
            sides[side].uncovered_count += sampler->strength[side][index] > 0;
    }
    if (arena->failed) return false;
    while (sides[BICOMM_ROWS].uncovered_count + sides[BICOMM_COLUMNS].uncovered_count > 0) {
        /* A side must gain a node if it has as many uncovered nodes as there are edges left. */
        uint64_t remaining_count = graph->edge_count - sampler->table.cell_count;
        double uncovered[2], covered[2];
        for (int side = 0; side < 2; side++) {
            uncovered[side] = sides[side].uncovered.sum[BCI_SUM_TREE_ROOT];
            covered[side] = sides[side].uncovered_count < remaining_count
                                ? sides[side].covered.sum[BCI_SUM_TREE_ROOT]
                                : 0;
        }
        double both_rate = uncovered[BICOMM_ROWS] * uncovered[BICOMM_COLUMNS];
        double row_rate = both_rate + uncovered[BICOMM_ROWS] * covered[BICOMM_COLUMNS];
        double total_rate = row_rate + covered[BICOMM_ROWS] * uncovered[BICOMM_COLUMNS];
        double position = bci_random_unit(sampler->random) * total_rate;
        uint32_t row = draw_and_cover(&sides[BICOMM_ROWS], position < row_rate, sampler->random);
        uint32_t column = draw_and_cover(
            &sides[BICOMM_COLUMNS], position < both_rate || position >= row_rate, sampler->random);
        bci_add_to_cell(&sampler->table, row, column, 1);
        if (bci_poll_after_work(sampler->progress, WORK_PER_CELL, 0)) return false;
    }
    return true;
}

static double draw_exponential(bci_random *random)
{
    return -log1p(-bci_random_unit(random));
}

/* The `capacity` cells with the earliest arrival times so far, in a max-heap by bci_cell::value. */
typedef struct arrival_heap {
    bci_cell *cells;
    uint64_t count, capacity;
} arrival_heap;

static void offer_arrival(arrival_heap *heap, bci_cell arrival)
{
    bci_cell *cells = heap->cells;
    uint64_t index = 0;
    if (heap->count < heap->capacity) {
        for (index = heap->count++; index > 0 && cells[(index - 1) / 2].value < arrival.value;
             index = (index - 1) / 2)
            cells[index] = cells[(index - 1) / 2];
    } else {
        if (arrival.value >= cells[0].value) return;
        for (uint64_t child = 1; child < heap->count; index = child, child = 2 * child + 1) {
            child += child + 1 < heap->count && cells[child + 1].value > cells[child].value;
            if (cells[child].value <= arrival.value) break;
            cells[index] = cells[child];
        }
    }
    cells[index] = arrival;
}

/*
 * Offers each empty cell of `row` whose exponential arrival time is below `duration`. `columns`
 * is sorted by descending strength, so one cell's rate bounds those of the later cells, and
 * geometric skips pass over most of them (Miller and Hagberg 2011). Returns the cells visited.
 */
static uint64_t collect_arrivals(arrival_heap *heap, const web_sampler *sampler, uint32_t row,
                                 const uint32_t *columns, double duration)
{
    const uint32_t column_count = sampler->graph->columns;
    const double *column_strength = sampler->strength[BICOMM_COLUMNS];
    const double row_factor = duration * sampler->strength[BICOMM_ROWS][row];
    double max_rate = row_factor * column_strength[columns[0]];
    uint64_t visit_count = 0;
    for (uint32_t index = 0; max_rate > 0; index++, visit_count++) {
        double skip = floor(draw_exponential(sampler->random) / max_rate);
        if (skip >= column_count - index) break;
        index += (uint32_t)skip;
        double rate = row_factor * column_strength[columns[index]];
        /* An exponential variate of rate 1, conditioned to be below max_rate. */
        double variate = -log1p(bci_random_unit(sampler->random) * expm1(-max_rate));
        if (variate < rate && bci_get_cell(&sampler->table, row, columns[index]) == 0)
            offer_arrival(heap, (bci_cell){row, columns[index], variate / rate});
        max_rate = rate;
    }
    return visit_count;
}

/*
 * Drawing cells without replacement is taking the earliest of their exponential arrival times.
 * These are generated in intervals of doubling duration, so skewed strengths cost only a logarithm.
 */
static bool add_remaining_edges(web_sampler *sampler, bci_arena *arena)
{
    const bicomm_graph *graph = sampler->graph;
    bci_sparse_table *table = &sampler->table;
    const uint64_t missing_count = graph->edge_count - table->cell_count;
    const uint32_t *columns =
        bci_argsort_descending(arena, sampler->strength[BICOMM_COLUMNS], graph->columns);
    bci_cell *arrivals = bci_arena_array(arena, missing_count, sizeof *arrivals);
    if (!columns || arena->failed) return false;
    double duration = (double)missing_count / graph->total_weight / graph->total_weight / 2;
    while (table->cell_count < graph->edge_count) {
        arrival_heap heap = {arrivals, .capacity = graph->edge_count - table->cell_count};
        for (uint32_t row = 0; row < graph->rows; row++) {
            uint64_t visit_count = collect_arrivals(&heap, sampler, row, columns, duration);
            if (bci_poll_after_work(sampler->progress, WORK_PER_CELL * (1 + visit_count), 0))
                return false;
        }
        for (uint64_t i = 0; i < heap.count; i++)
            bci_add_to_cell(table, arrivals[i].row, arrivals[i].column, 1);
        duration *= 2;
    }
    return true;
}

static double get_rate(const web_sampler *sampler, const bci_cell *cell)
{
    return sampler->strength[BICOMM_ROWS][cell->row] *
           sampler->strength[BICOMM_COLUMNS][cell->column];
}

/* A multinomial draw, as a sequence of conditional binomial draws. */
static bool add_remaining_events(web_sampler *sampler, bci_arena *arena)
{
    const uint64_t edge_count = sampler->table.cell_count;
    bci_cell *cells = sampler->table.cells;
    double *cumulative_rate = bci_arena_array(arena, edge_count, sizeof *cumulative_rate);
    if (!cumulative_rate) return false;
    for (uint64_t edge = 0; edge < edge_count; edge++)
        cumulative_rate[edge] =
            get_rate(sampler, &cells[edge]) + (edge ? cumulative_rate[edge - 1] : 0);
    double event_count = sampler->graph->total_weight - (double)edge_count;
    for (uint64_t edge = edge_count; event_count > 0 && edge-- > 0;) {
        double count = bci_draw_binomial(sampler->random, event_count,
                                         get_rate(sampler, &cells[edge]) / cumulative_rate[edge]);
        cells[edge].value += count;
        event_count -= count;
        if (bci_poll_after_work(sampler->progress, WORK_PER_CELL, 0)) return false;
    }
    return true;
}

bool bci_sample_vaznull(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    bci_arena arena = {.context = builder->context};
    web_sampler sampler = {.graph = graph,
                           .strength = {graph->strength, graph->strength + graph->rows},
                           .table = bci_make_sparse_table(&arena, graph->edge_count),
                           .random = random,
                           .progress = builder->progress};
    bool succeeded = cover_nodes(&sampler, &arena) && add_remaining_edges(&sampler, &arena) &&
                     add_remaining_events(&sampler, &arena) &&
                     bci_export_cells(builder, &sampler.table);
    bci_arena_release(&arena);
    return succeeded;
}
