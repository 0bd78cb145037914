/* The hierarchical network: cliques in blocks, in larger blocks, with ever lighter edges. */
#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "generate/generator.h"

enum { MAX_DEPTH = 30 };

typedef struct hierarchy {
    uint32_t depth, branching, clique_size, rows;
    bicomm_wiring wiring;
} hierarchy;

/* Joins a row to the columns of a block that it is outside of. Both blocks have `block_size` rows.
 */
static bool add_sibling_edges(bci_generator *generator, const hierarchy *shape, uint32_t row,
                              uint32_t sibling, uint32_t block_size, double weight)
{
    if (shape->wiring == BICOMM_WIRING_FULL)
        return bci_add_edge_range(generator, row, sibling * block_size, block_size, weight);
    uint32_t clique_offset = row % block_size - row % shape->clique_size;
    return bci_add_edge_range(generator, row, sibling * block_size + clique_offset,
                              shape->clique_size, weight);
}

static bool add_row_edges(bci_generator *generator, const hierarchy *shape, uint32_t row)
{
    uint32_t block_size = shape->rows;
    for (uint32_t level = 0; level < shape->depth; level++) {
        block_size /= shape->branching;
        uint32_t own = row / block_size;
        uint32_t first_sibling = own - own % shape->branching;
        uint32_t *label = generator->label + (size_t)level * 2 * shape->rows;
        label[row] = label[shape->rows + row] = own;
        for (uint32_t sibling = first_sibling; sibling < first_sibling + shape->branching;
             sibling++)
            if (sibling != own &&
                !add_sibling_edges(generator, shape, row, sibling, block_size, level + 1))
                return false;
    }
    return bci_add_edge_range(generator, row, row - row % block_size, block_size, shape->depth + 1);
}

static bicomm_status generate_hierarchy(bci_generator *generator, int64_t branching,
                                        int64_t clique_size, bicomm_wiring wiring,
                                        bicomm_error *error)
{
    uint32_t depth = generator->planted_count;
    double rows = (double)clique_size * pow((double)branching, depth);
    double matched_degree = (double)clique_size * (1 + depth * (double)(branching - 1));
    double edges = rows * (wiring == BICOMM_WIRING_FULL ? rows : matched_degree);
    bicomm_status status = bci_reserve_generator(generator, round(rows), round(rows), edges, error);
    if (status != BICOMM_OK) return status;
    hierarchy shape = {depth, (uint32_t)branching, (uint32_t)clique_size, (uint32_t)round(rows),
                       wiring};
    for (uint32_t row = 0; row < shape.rows; row++)
        if (!add_row_edges(generator, &shape, row)) return BCI_FAIL_MEMORY(error, "the graph");
    return BICOMM_OK;
}

bicomm_status bicomm_generate_hierarchy(bicomm_graph **graph, bicomm_partition **planted,
                                        const bicomm_context *context, int64_t depth,
                                        int64_t branching, int64_t clique_size,
                                        bicomm_wiring wiring, bicomm_error *error)
{
    bci_generator generator;
    uint32_t level_count = depth >= 1 && depth <= MAX_DEPTH ? (uint32_t)depth : 0;
    bicomm_status status =
        bci_start_generator(&generator, graph, planted, level_count, context, error);
    if (status == BICOMM_OK && level_count == 0)
        status = BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "depth must be from 1 to %d, not %" PRId64,
                          MAX_DEPTH, depth);
    if (status == BICOMM_OK && wiring != BICOMM_WIRING_FULL && wiring != BICOMM_WIRING_MATCHED)
        status = BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "wiring %d is not a bicomm_wiring", wiring);
    if (status == BICOMM_OK) status = bci_check_at_least(branching, 2, "branching", error);
    if (status == BICOMM_OK) status = bci_check_at_least(clique_size, 1, "clique_size", error);
    if (status == BICOMM_OK)
        status = generate_hierarchy(&generator, branching, clique_size, wiring, error);
    return bci_finish_generator(&generator, status, error);
}
