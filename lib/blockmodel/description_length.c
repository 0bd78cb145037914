#include "blockmodel/description_length.h"

#include <math.h>

#include "base/counting_sort.h"
#include "base/error.h"
#include "base/random.h"
#include "partition/labels.h"

/* The nodes of one side that have one label. */
typedef struct group_totals {
    uint32_t size, total_count;
} group_totals;

/* Counts by key, with a list of the keys in use, so that clearing is proportional to them. */
typedef struct histogram {
    uint32_t *count; /* indexed by key */
    uint32_t *keys;  /* in order of first occurrence */
    uint32_t key_count;
} histogram;

static histogram create_histogram(bci_arena *arena, uint32_t key_limit)
{
    histogram self = {.count = bci_arena_zeroed(arena, key_limit, sizeof(uint32_t))};
    self.keys = bci_arena_array(arena, (uint64_t)key_limit + 1, sizeof *self.keys);
    return self;
}

/* `count` is positive. */
static inline void add_to_histogram(histogram *self, uint32_t key, uint32_t count)
{
    self->keys[self->key_count] = key;
    self->key_count += self->count[key] == 0;
    self->count[key] += count;
}

typedef struct evaluation {
    const bci_block_data *data;
    const uint32_t *label;
    histogram classes, neighbor_labels;
    bci_description_length length; /* the terms that both models have */
} evaluation;

/* Returns the sum of ln count! over the keys, and clears them. */
static double drain_histogram(histogram *self, const bci_combinatorics *tables)
{
    double sum = 0;
    for (uint32_t i = 0; i < self->key_count; i++) {
        sum += bci_log_factorial(tables, self->count[self->keys[i]]);
        self->count[self->keys[i]] = 0;
    }
    self->key_count = 0;
    return sum;
}

/* Adds the terms of one group that both models have, and returns its size and total count. */
static group_totals add_group_terms(evaluation *self, const uint32_t *nodes, uint64_t node_count)
{
    const bci_block_data *data = self->data;
    group_totals group = {};
    for (uint64_t i = 0; i < node_count; i++) {
        const uint32_t total_count = bci_get_total_count(data, nodes[i]);
        if (total_count == 0) continue;
        group.size++;
        group.total_count += total_count;
        add_to_histogram(&self->classes, data->degree_class[nodes[i]], 1);
    }
    const double log_orderings = bci_log_factorial(&data->tables, group.size);
    self->length.adjacency += bci_log_factorial(&data->tables, group.total_count);
    self->length.partition -= log_orderings;
    self->length.degrees +=
        bci_log_integer_partitions(&data->tables, group.total_count, group.size) + log_orderings -
        drain_histogram(&self->classes, &data->tables);
    return group;
}

/* Fills self->neighbor_labels with one row of the block matrix. */
static void count_neighbor_labels(evaluation *self, const uint32_t *nodes, uint64_t node_count)
{
    const bci_arcs arcs = self->data->graph->arcs;
    histogram cells = self->neighbor_labels;
    for (uint64_t i = 0; i < node_count; i++)
        for (uint64_t arc = arcs.offset[nodes[i]]; arc < arcs.offset[nodes[i] + 1]; arc++)
            add_to_histogram(&cells, self->label[arcs.target[arc]],
                             (uint32_t)bci_arc_weight(&arcs, arc));
    self->neighbor_labels = cells;
}

static double compute_general_partition_prior(const bci_block_data *data,
                                              const uint32_t group_count[2])
{
    double sum = 0;
    for (int side = 0; side < 2; side++)
        sum += bci_log_interleavings(&data->tables, group_count[side] - 1,
                                     data->side_size[side] - group_count[side]);
    return sum;
}

static double compute_general_edge_prior(const bci_block_data *data, const uint32_t group_count[2])
{
    return bci_log_multiset(&data->tables, (uint64_t)group_count[0] * group_count[1],
                            data->total_count);
}

double bci_compute_general_prior(const bci_block_data *data, const uint32_t group_count[2])
{
    return compute_general_partition_prior(data, group_count) +
           compute_general_edge_prior(data, group_count);
}

/* The K! numberings of the communities are one partition. */
static double compute_assortative_partition_prior(const bci_block_data *data,
                                                  uint32_t community_count)
{
    return bci_log_multiset(&data->tables, community_count, data->side_size[0]) +
           bci_log_multiset(&data->tables, community_count, data->side_size[1]) -
           bci_log_factorial(&data->tables, community_count);
}

static double compute_assortative_edge_prior(const bci_block_data *data,
                                             bci_assortative_totals totals)
{
    if (totals.community_count == 1) return 0;
    return log(data->total_count + 1.0) +
           bci_log_multiset(&data->tables, totals.community_count,
                            data->total_count - totals.outer_count) +
           2 * bci_log_multiset(&data->tables, totals.community_count, totals.outer_count);
}

/* ln of the number of pairings of the outer edges' ends that put no edge inside a community. */
static double compute_log_outer_pairings(const bci_block_data *data, bci_assortative_totals totals)
{
    if (totals.outer_count == 0) return 0;
    const double count = totals.outer_count;
    const uint64_t allowed_pairs =
        (uint64_t)totals.outer_count * totals.outer_count - totals.excluded_pairs;
    return bci_log_factorial(&data->tables, totals.outer_count) +
           count * log((double)allowed_pairs / (count * count));
}

double bci_compute_assortative_global_term(const bci_block_data *data,
                                           bci_assortative_totals totals)
{
    return compute_log_outer_pairings(data, totals) +
           compute_assortative_partition_prior(data, totals.community_count) +
           compute_assortative_edge_prior(data, totals);
}

static bci_description_length complete_length(bci_description_length length, double adjacency,
                                              double partition, double edge_counts)
{
    length.adjacency += adjacency;
    length.partition += partition;
    length.edge_counts = edge_counts;
    length.total = length.adjacency + length.partition + length.degrees + length.edge_counts;
    return length;
}

/* `members` has each side's nodes by label. */
static bci_description_lengths sum_terms(evaluation *self, const bci_buckets members[2],
                                         uint32_t label_limit)
{
    const bci_block_data *data = self->data;
    bci_assortative_totals totals = {.outer_count = data->total_count};
    double cell_terms = 0, community_terms = 0;
    for (uint32_t label = 0; label < label_limit; label++) {
        group_totals group[2];
        for (int side = 0; side < 2; side++) {
            const uint64_t *first = members[side].first + label;
            group[side] =
                add_group_terms(self, members[side].values + first[0], first[1] - first[0]);
            self->length.group_count[side] += group[side].size > 0;
        }
        const uint64_t *first = members[BICOMM_ROWS].first + label;
        count_neighbor_labels(self, members[BICOMM_ROWS].values + first[0], first[1] - first[0]);
        const bci_community_counts counts = {{group[0].total_count, group[1].total_count},
                                             self->neighbor_labels.count[label]};
        cell_terms -= drain_histogram(&self->neighbor_labels, &data->tables);
        community_terms += bci_compute_community_term(data, counts);
        totals.community_count += group[0].size + group[1].size > 0;
        totals.outer_count -= counts.inner;
        totals.excluded_pairs += bci_count_excluded_pairs(counts);
    }
    const uint32_t *group_count = self->length.group_count;
    return (bci_description_lengths){
        .general = complete_length(self->length, cell_terms,
                                   compute_general_partition_prior(data, group_count),
                                   compute_general_edge_prior(data, group_count)),
        .assortative = complete_length(
            self->length, community_terms + compute_log_outer_pairings(data, totals),
            compute_assortative_partition_prior(data, totals.community_count),
            compute_assortative_edge_prior(data, totals))};
}

bool bci_compute_description_lengths(bci_description_lengths *lengths, const bci_block_data *data,
                                     const uint32_t *label, const bicomm_context *context)
{
    const bicomm_graph *graph = data->graph;
    const uint32_t label_limit = bci_labels_limit(label, graph->node_count);
    bci_arena arena = {.context = context};
    bci_thread_pool pool = bci_make_pool(context, 1);
    evaluation self = {.data = data, .label = label, .length.adjacency = data->adjacency_constant};
    self.classes = create_histogram(&arena, data->class_count);
    self.neighbor_labels = create_histogram(&arena, label_limit);
    bci_buckets members[2];
    for (bicomm_side side = 0; side < 2; side++) {
        const uint32_t first = bci_first_node(graph, side), size = data->side_size[side];
        const bci_sort_job job = {.count = side == BICOMM_ROWS ? graph->rows : graph->columns,
                                  .key_count = label_limit,
                                  .key = label + first,
                                  .value_shift = first};
        members[side] = bci_sort_into_buckets(&arena, job, &pool);
        self.length.partition += log(size) + bci_log_factorial(&data->tables, size);
    }
    const bool succeeded = !arena.failed;
    *lengths = succeeded ? sum_terms(&self, members, label_limit) : (bci_description_lengths){};
    bci_arena_release(&arena);
    return succeeded;
}

double bci_get_length_tolerance(const bci_block_data *data)
{
    /* ln E! is the largest of the terms that cancel. */
    return 1e-9 + 1e-13 * bci_log_factorial(&data->tables, data->total_count);
}

/* Numbers the classes by first occurrence, with a linear-probing hash table. */
static void assign_degree_classes(bci_block_data *data, bci_arena *arena)
{
    typedef struct slot {
        uint32_t key, class_index; /* key 0 marks an empty slot */
    } slot;
    /* d distinct degrees sum to at least d^2 / 2, and each side's to the total count. */
    const uint32_t slot_count = 6 * (uint32_t)sqrt(data->total_count) + 6;
    slot *slots = bci_arena_zeroed(arena, slot_count, sizeof *slots);
    data->degree_class = bci_arena_zeroed(arena, data->graph->node_count, sizeof(uint32_t));
    for (uint32_t node = 0; !arena->failed && node < data->graph->node_count; node++) {
        const uint32_t degree = bci_get_total_count(data, node);
        if (degree == 0) continue;
        const uint32_t key = 2 * degree + (node >= data->graph->rows);
        uint32_t index = (uint32_t)bci_mix(key) % slot_count;
        while (slots[index].key != key && slots[index].key != 0)
            index = (index + 1) % slot_count;
        if (slots[index].key == 0) slots[index] = (slot){key, data->class_count++};
        data->degree_class[node] = slots[index].class_index;
    }
}

static void add_node_constants(bci_block_data *data)
{
    const bicomm_graph *graph = data->graph;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const uint32_t degree = bci_get_total_count(data, node);
        data->side_size[bci_get_side(graph, node)] += degree > 0;
        data->adjacency_constant -= bci_log_factorial(&data->tables, degree);
    }
    for (uint64_t arc = 0; graph->arcs.weight && arc < graph->edge_count; arc++)
        data->adjacency_constant +=
            bci_log_factorial(&data->tables, (uint64_t)graph->arcs.weight[arc]);
}

bicomm_status bci_create_block_data(bci_block_data *data, bci_arena *arena,
                                    const bicomm_graph *graph, bicomm_block_weights rule,
                                    bci_progress *progress, bicomm_error *error)
{
    *data = (bci_block_data){};
    const bicomm_status status =
        bci_convert_to_counts(&data->graph, arena, graph, rule, progress, error);
    if (status != BICOMM_OK) return status;
    data->total_count = (uint32_t)data->graph->total_weight;
    data->tables = bci_create_combinatorics(arena, data->total_count);
    assign_degree_classes(data, arena);
    uint32_t *zeros = bci_allocate_zeroed(arena->context, graph->node_count, sizeof *zeros);
    bci_description_length null = {};
    bool succeeded = zeros && !arena->failed;
    if (succeeded) {
        add_node_constants(data);
        succeeded = bci_compute_description_length(&null, data, BICOMM_BLOCK_STRUCTURE_GENERAL,
                                                   zeros, arena->context);
    }
    data->null_length = null.total;
    bci_release(arena->context, zeros);
    return succeeded ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the description length");
}
