/* What every generator does before and after adding its edges. */
#ifndef BCI_GENERATE_GENERATOR_H
#define BCI_GENERATE_GENERATOR_H

#include <bicomm/generate.h>

#include "graph/builder.h"

/* A graph under construction. It points into itself, so it must not be copied. */
typedef struct bci_generator {
    bicomm_graph **graph;
    bicomm_partition **planted; /* may be nullptr */
    uint32_t planted_count;
    bicomm_context context;
    bci_builder builder;
    uint32_t *label; /* for each planted partition in turn, a label per node, rows first */
} bci_generator;

/* Clears the outputs and reads the context. Whatever it returns, end with bci_finish_generator().
 */
bicomm_status bci_start_generator(bci_generator *generator, bicomm_graph **graph,
                                  bicomm_partition **planted, uint32_t planted_count,
                                  const bicomm_context *context, bicomm_error *error);

/* Checks the limits, and allocates the edges and labels. The sizes are doubles to avoid overflow.
 */
bicomm_status bci_reserve_generator(bci_generator *generator, double rows, double columns,
                                    double edges, bicomm_error *error);

/* Joins a row to `count` consecutive columns. False if out of memory. */
bool bci_add_edge_range(bci_generator *generator, uint32_t row, uint32_t first_column,
                        uint32_t count, double weight);

/* Fills the outputs if `status` is BICOMM_OK, and releases the generator either way. */
bicomm_status bci_finish_generator(bci_generator *generator, bicomm_status status,
                                   bicomm_error *error);

/* Refuses a value below `min_value`. */
bicomm_status bci_check_at_least(int64_t value, int64_t min_value, const char *name,
                                 bicomm_error *error);

#endif
