/*
 * The weight factor of each community at each intermediate node of an implicit projection, updated
 * by every move. It corresponds to the pin counts per block in hypergraph partitioning.
 */
#ifndef BCI_VIEW_INCIDENCE_TABLE_H
#define BCI_VIEW_INCIDENCE_TABLE_H

#include "base/thread_pool.h"
#include "view/implicit_projection.h"

/* An intermediate node's entries have the offset of its incidences, and are at most as many. */
typedef struct bci_incidence_table {
    bci_incidence *entries;
    uint32_t *length;
    uint32_t *position; /* scratch: one value per label, for each worker */
} bci_incidence_table;

/* Allocates for `projection` and any contraction of it. */
bci_incidence_table bci_create_incidence_table(bci_arena *arena,
                                               const bci_implicit_projection *projection,
                                               bci_thread_pool *pool, bci_progress *progress);

void bci_fill_incidence_table(const bci_incidence_table *table,
                              const bci_implicit_projection *projection, const uint32_t *label,
                              bci_thread_pool *pool);
void bci_move_incidences(const bci_incidence_table *table,
                         const bci_implicit_projection *projection, uint32_t node, uint32_t from,
                         uint32_t to);

/* The implicit case of bci_gather_ratings(). */
void bci_gather_implicit_ratings(bci_rating_map *ratings, const bci_incidence_table *table,
                                 const bci_implicit_projection *projection, uint32_t node,
                                 uint32_t current_label);

#endif
