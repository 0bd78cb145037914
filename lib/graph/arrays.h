/* Copying a caller's arrays into a builder, for the builders of graph.h and for imports. */
#ifndef BCI_GRAPH_ARRAYS_H
#define BCI_GRAPH_ARRAYS_H

#include <bicomm/import.h>

#include "graph/builder.h"

/* The irregular entries, which an import validates itself. */
typedef struct bci_irregular_entries {
    bool has_irregular_weights;  /* the builder holds weights that are negative, infinite or NaN */
    int64_t missing_index_count; /* entries of an edge list that were skipped */
    int64_t first_missing_entry; /* the first of those, counting from index_base */
    bicomm_side first_missing_side;
} bci_irregular_entries;

/* Checks the types, sizes and pointers. */
bicomm_status bci_check_arrays(const bicomm_arrays *arrays, bicomm_error *error);

/*
 * Sets the sizes and the edges of an empty builder from checked arrays, but not the names. If
 * `irregular` is nullptr, an irregular entry is an error.
 */
bicomm_status bci_copy_arrays(bci_builder *builder, bci_irregular_entries *irregular,
                              const bicomm_arrays *arrays, bicomm_error *error);

#endif
