#include "view/incidence_table.h"

#include <float.h>

#include "base/parallel_for.h"

bci_incidence_table bci_create_incidence_table(bci_arena *arena,
                                               const bci_implicit_projection *projection,
                                               bci_thread_pool *pool, bci_progress *progress)
{
    const bci_incidence_lists *intermediates = &projection->of_intermediate;
    bci_incidence_table table;
    table.entries =
        bci_arena_array(arena, intermediates->offset[intermediates->count], sizeof *table.entries);
    table.length = bci_arena_array(arena, intermediates->count, sizeof *table.length);
    table.position =
        bci_arena_zeroed(arena, projection->of_node.count, pool->size * sizeof *table.position);
    bci_prefault_pages(table.entries,
                       intermediates->offset[intermediates->count] * sizeof *table.entries, pool,
                       progress);
    return table;
}

static bci_incidence *get_entries(const bci_incidence_table *table,
                                  const bci_implicit_projection *projection, uint32_t intermediate)
{
    return table->entries + projection->of_intermediate.offset[intermediate];
}

typedef struct fill_job {
    const bci_incidence_table *table;
    const bci_implicit_projection *projection;
    const uint32_t *label;
} fill_job;

static void fill_intermediates(void *job, uint64_t first, uint64_t end, unsigned worker)
{
    const fill_job self = *(const fill_job *)job;
    uint32_t *position = self.table->position + (size_t)worker * self.projection->of_node.count;
    for (uint32_t intermediate = (uint32_t)first; intermediate < end; intermediate++)
        self.table->length[intermediate] =
            bci_merge_incidences(get_entries(self.table, self.projection, intermediate),
                                 self.projection, intermediate, self.label, position, nullptr, 0);
}

void bci_fill_incidence_table(const bci_incidence_table *table,
                              const bci_implicit_projection *projection, const uint32_t *label,
                              bci_thread_pool *pool)
{
    const bci_incidence_lists *intermediates = &projection->of_intermediate;
    fill_job job = {table, projection, label};
    bci_run_ranges(pool, intermediates->count, intermediates->offset[intermediates->count],
                   fill_intermediates, &job);
}

/* Prefetches the intermediate nodes of later incidences, which may be the next node's. */
BCI_ALWAYS_INLINE void prefetch_entries(const bci_incidence_table *table,
                                        const bci_implicit_projection *projection,
                                        uint64_t incidence)
{
    const bci_incidence_lists *nodes = &projection->of_node;
    if (incidence + 6 >= nodes->offset[nodes->count]) return;
    BCI_PREFETCH(&projection->of_intermediate.offset[nodes->incidences[incidence + 6].to]);
    BCI_PREFETCH(&table->length[nodes->incidences[incidence + 6].to]);
    BCI_PREFETCH(get_entries(table, projection, nodes->incidences[incidence + 3].to));
}

static uint32_t find_entry(const bci_incidence *entries, uint32_t length, uint32_t label)
{
    uint32_t index = 0;
    while (index < length && entries[index].to != label)
        index++;
    return index;
}

void bci_move_incidences(const bci_incidence_table *table,
                         const bci_implicit_projection *projection, uint32_t node, uint32_t from,
                         uint32_t to)
{
    for (uint64_t i = projection->of_node.offset[node]; i < projection->of_node.offset[node + 1];
         i++) {
        prefetch_entries(table, projection, i);
        const bci_incidence own = projection->of_node.incidences[i];
        bci_incidence *entries = get_entries(table, projection, own.to);
        uint32_t *length = &table->length[own.to];
        bci_incidence *source = &entries[find_entry(entries, *length, from)];
        source->weight_factor -= own.weight_factor;
        source->edges -= own.edges;
        if (source->edges == 0) *source = entries[--*length];
        uint32_t target_index = find_entry(entries, *length, to);
        if (target_index == *length) entries[(*length)++] = (bci_incidence){.to = to};
        entries[target_index].weight_factor += own.weight_factor;
        entries[target_index].edges += own.edges;
    }
}

/* Most entries repeat a few labels, so this accumulates without an intermediate list. */
BCI_ALWAYS_INLINE void follow_paths(bci_rating_map *ratings, const bci_incidence_table *table,
                                    const bci_implicit_projection *projection, uint32_t node,
                                    uint32_t current_label, bool counts_edges)
{
    bci_rating_map map = *ratings;
    for (uint64_t i = projection->of_node.offset[node]; i < projection->of_node.offset[node + 1];
         i++) {
        prefetch_entries(table, projection, i);
        const bci_incidence own = projection->of_node.incidences[i];
        const bci_incidence *entry = get_entries(table, projection, own.to);
        for (const bci_incidence *end = entry + table->length[own.to]; entry < end; entry++) {
            if (entry->to == current_label) {
                if (entry->edges > own.edges)
                    map.weight_to[current_label] +=
                        own.weight_factor * (entry->weight_factor - own.weight_factor);
                if (counts_edges)
                    map.edges_to[current_label] += (double)own.edges * (entry->edges - own.edges);
                continue;
            }
            map.community[map.count] = entry->to;
            map.count += !(map.weight_to[entry->to] > 0);
            /* A rating must be positive in spite of underflow and rounding. */
            map.weight_to[entry->to] += BCI_MAX(own.weight_factor * entry->weight_factor, DBL_MIN);
            if (counts_edges) map.edges_to[entry->to] += (double)own.edges * entry->edges;
        }
    }
    ratings->count = map.count;
}

void bci_gather_implicit_ratings(bci_rating_map *ratings, const bci_incidence_table *table,
                                 const bci_implicit_projection *projection, uint32_t node,
                                 uint32_t current_label)
{
    if (ratings->edges_to)
        follow_paths(ratings, table, projection, node, current_label, true);
    else
        follow_paths(ratings, table, projection, node, current_label, false);
}
