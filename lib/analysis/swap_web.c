/*
 * Random tables with fixed margins and a fixed number of non-zero cells (Dormann et al. 2009).
 * A table from Patefield's distribution is changed by swaps until it has the observed edge count.
 * A swap moves weight from one diagonal of a 2 x 2 submatrix to the other, and so keeps the
 * margins.
 */
#include <stdlib.h>

#include "analysis/samplers.h"
#include "analysis/sparse_table.h"
#include "base/compiler.h"

constexpr uint64_t WORK_PER_SWAP = 8;
/* The limit on proposals is the sum of a constant and a multiple of the cells. */
constexpr uint64_t BASE_PROPOSAL_COUNT = 1 << 16;
constexpr uint64_t PROPOSALS_PER_CELL = 128;
/* After this many proposals without progress, swaps that keep the cell count are accepted too. */
constexpr uint64_t MAX_FAILURE_COUNT = 64;

/*
 * Proposes a swap between two random cells, and applies it if that brings table->cell_count closer
 * to `edge_count` or, with `allows_neutral`, does not change it.
 */
static void try_swap(bci_sparse_table *table, uint64_t edge_count, bool allows_neutral,
                     bci_random *random)
{
    const bci_cell first = table->cells[bci_draw_index(random, table->cell_count)];
    const bci_cell second = table->cells[bci_draw_index(random, table->cell_count)];
    if (first.row == second.row || first.column == second.column) return;
    int64_t excess = (int64_t)table->cell_count - (int64_t)edge_count;
    double amount = excess < 0 ? 1 : BCI_MIN(first.value, second.value);
    int change = (bci_get_cell(table, first.row, second.column) == 0) +
                 (bci_get_cell(table, second.row, first.column) == 0) - (first.value == amount) -
                 (second.value == amount);
    if (change == 0 ? !allows_neutral : llabs(excess + change) >= llabs(excess)) return;
    bci_add_to_cell(table, first.row, first.column, -amount);
    bci_add_to_cell(table, second.row, second.column, -amount);
    bci_add_to_cell(table, first.row, second.column, amount);
    bci_add_to_cell(table, second.row, first.column, amount);
}

static uint64_t get_proposal_limit(const bci_sparse_table *table)
{
    return BASE_PROPOSAL_COUNT + PROPOSALS_PER_CELL * table->cell_count;
}

/* Returns whether `table` reached `edge_count` cells within the limit on proposals. */
static bool adjust_cell_count(bci_sparse_table *table, uint64_t edge_count, bci_random *random,
                              bci_progress *progress)
{
    uint64_t failure_count = 0;
    for (uint64_t remaining = get_proposal_limit(table); table->cell_count != edge_count;
         remaining--) {
        if (remaining == 0 || bci_poll_after_work(progress, WORK_PER_SWAP, 0)) return false;
        uint64_t previous_count = table->cell_count;
        try_swap(table, edge_count, failure_count >= MAX_FAILURE_COUNT, random);
        failure_count = table->cell_count == previous_count ? failure_count + 1 : 0;
    }
    return true;
}

/*
 * Few tables may have so few cells, and finding one is a subset-sum problem. The observed table is
 * one, so the fallback is a random walk from it over swaps that keep the cell count.
 */
static void randomize_observed(bci_sparse_table *table, const bicomm_graph *graph,
                               bci_random *random, bci_progress *progress)
{
    while (table->cell_count > 0) {
        const bci_cell last = table->cells[table->cell_count - 1];
        bci_add_to_cell(table, last.row, last.column, -last.value);
    }
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++)
            bci_add_to_cell(table, row, arcs->target[arc] - graph->rows, bci_arc_weight(arcs, arc));
    for (uint64_t remaining = get_proposal_limit(table);
         remaining > 0 && !bci_poll_after_work(progress, WORK_PER_SWAP, 0); remaining--)
        try_swap(table, graph->edge_count, true, random);
}

bool bci_sample_swap_web(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    if (!bci_sample_patefield(builder, graph, random)) return false;
    bci_progress *progress = builder->progress;
    bci_arena arena = {.context = builder->context};
    bci_sparse_table table =
        bci_make_sparse_table(&arena, BCI_MAX(builder->count, graph->edge_count));
    bool succeeded = !arena.failed;
    for (uint64_t edge = 0; succeeded && edge < builder->count; edge++) {
        bci_add_to_cell(&table, builder->end[BICOMM_ROWS][edge], builder->end[BICOMM_COLUMNS][edge],
                        builder->weight ? builder->weight[edge] : 1);
        succeeded = !bci_poll_after_work(progress, WORK_PER_SWAP, 0);
    }
    builder->count = 0;
    if (succeeded && !adjust_cell_count(&table, graph->edge_count, random, progress) &&
        progress->stopped == BICOMM_OK)
        randomize_observed(&table, graph, random, progress);
    succeeded = succeeded && progress->stopped == BICOMM_OK && bci_export_cells(builder, &table);
    bci_arena_release(&arena);
    return succeeded;
}
