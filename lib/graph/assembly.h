/* Turns the edges of a builder into a graph. */
#ifndef BCI_GRAPH_ASSEMBLY_H
#define BCI_GRAPH_ASSEMBLY_H

#include "graph/builder.h"

/* Sorts the edges, sums the duplicates and hands the names to the new graph. */
bicomm_status bci_builder_finish(bicomm_graph **out, bci_builder *builder, bicomm_error *error);

/* Finishes a builder that is `complete`, or else says why adding failed; and then releases it. */
bicomm_status bci_builder_finish_and_release(bicomm_graph **out, bci_builder *builder,
                                             bool complete, bicomm_error *error);

#endif
