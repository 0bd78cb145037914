/* Naming, merging and removing the nodes of an import. */
#ifndef BCI_IO_IMPORT_NODE_EDITS_H
#define BCI_IO_IMPORT_NODE_EDITS_H

#include "io/import/importer.h"

/*
 * Adds the next node of a side. Applies options.duplicate_names if the name is taken, and
 * options.missing if it is empty; in a declared format, a node without a name gets its number.
 */
[[nodiscard]] bool bci_add_named_node(bci_importer *importer, bicomm_side side, bci_text name);

/* Queues an edit for bci_apply_node_edits(). */
[[nodiscard]] bool bci_add_node_edit(bci_importer *importer, bci_node_edit edit);

/* Queues the removal of the nodes that options.exclude names, and of any for sampling effort. */
[[nodiscard]] bool bci_exclude_nodes(bci_importer *importer);

/* Applies the queued edits to the builder's nodes and edges. */
[[nodiscard]] bool bci_apply_node_edits(bci_importer *importer);

/*
 * Renumbers the builder's nodes, of which both arrays list the rows and then the columns. Node v
 * merges into target[v], whose own target is itself, or is removed if that is BCI_NO_NODE. It
 * moves to new_side[v], unless `new_side` is nullptr. Overwrites `target`.
 */
[[nodiscard]] bool bci_renumber_nodes(bci_importer *importer, uint32_t *target,
                                      const uint8_t *new_side);

#endif
