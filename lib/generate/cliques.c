/* The two benchmarks for the resolution limit: a ring of cliques, and two linked cliques. */
#include <inttypes.h>

#include "base/error.h"
#include "base/random.h"
#include "generate/generator.h"

static bicomm_status generate_ring(bci_generator *generator, uint32_t cliques, uint32_t size,
                                   bicomm_error *error)
{
    uint32_t rows = cliques * size;
    for (uint32_t row = 0; row < rows; row++) {
        uint32_t clique = row / size;
        bool is_last = row % size == size - 1;
        generator->label[row] = generator->label[rows + row] = clique;
        if (!bci_add_edge_range(generator, row, clique * size, size, 1) ||
            !bci_add_edge_range(generator, row, (row + 1) % rows, is_last, 1))
            return BCI_FAIL_MEMORY(error, "the graph");
    }
    return BICOMM_OK;
}

bicomm_status bicomm_generate_ring(bicomm_graph **graph, bicomm_partition **planted,
                                   const bicomm_context *context, int64_t cliques,
                                   int64_t clique_size, bicomm_error *error)
{
    bci_generator generator;
    double rows = (double)cliques * (double)clique_size;
    double edges = rows * (double)clique_size + (double)cliques;
    bicomm_status status = bci_start_generator(&generator, graph, planted, 1, context, error);
    if (status == BICOMM_OK) status = bci_check_at_least(cliques, 2, "cliques", error);
    if (status == BICOMM_OK) status = bci_check_at_least(clique_size, 1, "the clique size", error);
    if (status == BICOMM_OK) status = bci_reserve_generator(&generator, rows, rows, edges, error);
    if (status == BICOMM_OK)
        status = generate_ring(&generator, (uint32_t)cliques, (uint32_t)clique_size, error);
    return bci_finish_generator(&generator, status, error);
}

/* How many pairs there are of this clique's rows and that one's columns. */
static double count_cells(const bicomm_two_cliques *shape, int of_rows, int of_columns)
{
    return (double)shape->rows[of_rows] * (double)shape->columns[of_columns];
}

static bicomm_status check_clique(const bicomm_two_cliques *shape, int clique, bicomm_error *error)
{
    bicomm_status status = bci_check_at_least(shape->rows[clique], 1, "a clique's rows", error);
    if (status == BICOMM_OK)
        status = bci_check_at_least(shape->columns[!clique], 1, "a clique's columns", error);
    if (status == BICOMM_OK) status = bci_check_at_least(shape->links[clique], 0, "links", error);
    if (status != BICOMM_OK || (double)shape->links[clique] <= count_cells(shape, clique, !clique))
        return status;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "%" PRId64 " links do not fit between %" PRId64 " rows and %" PRId64 " columns",
                    shape->links[clique], shape->rows[clique], shape->columns[!clique]);
}

static bicomm_status reserve_two_cliques(bci_generator *generator, const bicomm_two_cliques *shape,
                                         bicomm_error *error)
{
    bicomm_status status = bci_check_at_least(shape->rest_size, 0, "rest_size", error);
    for (int clique = 0; status == BICOMM_OK && clique < 2; clique++)
        status = check_clique(shape, clique, error);
    if (status != BICOMM_OK) return status;
    double rest = (double)shape->rest_size;
    double rows = (double)shape->rows[0] + (double)shape->rows[1];
    double columns = (double)shape->columns[0] + (double)shape->columns[1];
    return bci_reserve_generator(generator, rows + rest, columns + rest,
                                 rows * columns + rest * rest, error);
}

typedef struct block {
    uint32_t first_row, rows, first_column, columns;
} block;

/* Adds `count` of a block's possible edges, each choice being equally likely. */
static bool add_sampled_edges(bci_generator *generator, block cells, uint32_t count,
                              bci_random *random)
{
    uint32_t total = cells.rows * cells.columns;
    for (uint32_t cell = 0; count > 0; cell++) {
        if (bci_random_below(random, total - cell) >= count) continue;
        count--;
        if (!bci_add_edge_range(generator, cells.first_row + cell / cells.columns,
                                cells.first_column + cell % cells.columns, 1, 1))
            return false;
    }
    return true;
}

static bool add_clique(bci_generator *generator, block clique, uint32_t label)
{
    uint32_t *column_label = generator->label + generator->builder.side_size[BICOMM_ROWS];
    for (uint32_t i = 0; i < clique.columns; i++)
        column_label[clique.first_column + i] = label;
    for (uint32_t row = clique.first_row; row < clique.first_row + clique.rows; row++) {
        generator->label[row] = label;
        if (!bci_add_edge_range(generator, row, clique.first_column, clique.columns, 1))
            return false;
    }
    return true;
}

static bool generate_two_cliques(bci_generator *generator, const bicomm_two_cliques *shape,
                                 uint64_t seed)
{
    uint32_t rest = (uint32_t)shape->rest_size;
    block a = {0, (uint32_t)shape->rows[0], 0, (uint32_t)shape->columns[0]};
    block b = {a.rows, (uint32_t)shape->rows[1], a.columns, (uint32_t)shape->columns[1]};
    block a_to_b = {a.first_row, a.rows, b.first_column, b.columns};
    block b_to_a = {b.first_row, b.rows, a.first_column, a.columns};
    bci_random random = bci_random_stream(seed, 0);
    return add_clique(generator, a, 0) && add_clique(generator, b, 1) &&
           add_clique(generator, (block){a.rows + b.rows, rest, a.columns + b.columns, rest}, 2) &&
           add_sampled_edges(generator, a_to_b, (uint32_t)shape->links[0], &random) &&
           add_sampled_edges(generator, b_to_a, (uint32_t)shape->links[1], &random);
}

bicomm_status bicomm_generate_two_cliques(bicomm_graph **graph, bicomm_partition **planted,
                                          const bicomm_context *context,
                                          const bicomm_two_cliques *shape, uint64_t seed,
                                          bicomm_error *error)
{
    bci_generator generator;
    bicomm_two_cliques own;
    bicomm_status status = bci_start_generator(&generator, graph, planted, 1, context, error);
    if (status == BICOMM_OK && !shape) status = BCI_FAIL_NULL_ARGUMENT(error, "shape");
    if (status == BICOMM_OK)
        status = bci_read_sized(&own, sizeof own, shape, "bicomm_two_cliques", error);
    if (status == BICOMM_OK) status = reserve_two_cliques(&generator, &own, error);
    if (status == BICOMM_OK && !generate_two_cliques(&generator, &own, seed))
        status = BCI_FAIL_MEMORY(error, "the graph");
    return bci_finish_generator(&generator, status, error);
}
