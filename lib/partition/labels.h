/* Bare label arrays: one number per node, each below the node count. */
#ifndef BCI_PARTITION_LABELS_H
#define BCI_PARTITION_LABELS_H

#include "base/compiler.h"
#include "base/thread_pool.h"

/* Gives every node a label of its own. */
void bci_labels_set_singletons(uint32_t *label, uint32_t count);

/* Sets each `out[node]` to `table[label[node]]`. `out` may be `label`. */
void bci_labels_map(uint32_t *out, const uint32_t *label, const uint32_t *table, uint32_t count,
                    bci_thread_pool *pool);

/* One more than the highest label. */
uint32_t bci_labels_limit(const uint32_t *label, uint32_t count);

/* Renumbers from 0 in order of first appearance, and counts. `scratch` holds `count` values. */
uint32_t bci_labels_compact(uint32_t *label, uint32_t count, uint32_t *scratch);

/*
 * Splits each group wherever `other` does, and renumbers from 0. Returns the number of groups, or
 * 0 if out of memory.
 */
uint32_t bci_labels_intersect(uint32_t *label, const uint32_t *other, uint32_t count,
                              const bicomm_context *context);

/*
 * Converts a caller's labels: each group takes the number of its first node, and a node
 * with a negative label takes its own. False if out of memory.
 */
bool bci_labels_import(uint32_t *label, const int32_t *given, uint32_t count,
                       const bicomm_context *context);

#endif
