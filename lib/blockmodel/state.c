#include "blockmodel/state.h"

#include "blockmodel/fast_log.h"
#include "blockmodel/presets.h"
#include "partition/labels.h"

constexpr uint32_t VECTOR_WIDTH = 8;
/* Makes an empty group lose every comparison of scores. */
constexpr float EMPTY_GROUP_SLOPE = 1e20F;

static uint32_t round_up_capacity(uint32_t group_count)
{
    return (group_count + VECTOR_WIDTH - 1) / VECTOR_WIDTH * VECTOR_WIDTH;
}

static bool fits_dense_table(const bci_block_data *data, uint64_t feature_count, uint32_t capacity)
{
    return feature_count * capacity <=
           BCI_MAX(BCI_MIN_DENSE_CELLS, BCI_DENSE_CELLS_PER_EDGE * data->graph->edge_count);
}

bool bci_fits_dense_tables(const bci_block_data *data, const uint32_t group_count[2])
{
    const uint32_t rows = round_up_capacity(group_count[0]);
    const uint32_t columns = round_up_capacity(group_count[1]);
    return fits_dense_table(data, (uint64_t)BCI_MIN(rows, columns) + data->class_count,
                            BCI_MAX(rows, columns));
}

static void allocate_side(bci_block_state *state, bci_arena *arena, bicomm_side side_index)
{
    const bci_block_data *data = state->data;
    bci_block_side *side = &state->side[side_index];
    const uint32_t capacity = round_up_capacity(state->group_count[side_index]);
    *side = (bci_block_side){.capacity = capacity};
    side->size = bci_arena_zeroed(arena, capacity, sizeof *side->size);
    side->total_count = bci_arena_zeroed(arena, capacity, sizeof *side->total_count);
    side->term = bci_arena_array(arena, capacity, sizeof *side->term);
    bci_table_shape shape = {.feature_count = data->class_count,
                             .group_capacity = capacity,
                             .is_dense = fits_dense_table(data, data->class_count, capacity),
                             .max_nonzero_count = data->graph->node_count};
    if (bci_is_general(state)) {
        side->first_class_feature = round_up_capacity(state->group_count[!side_index]);
        shape.feature_count += side->first_class_feature;
        shape.is_dense = bci_fits_dense_tables(data, state->group_count);
        shape.max_nonzero_count += data->graph->edge_count;
    } else if (side_index == BICOMM_COLUMNS) {
        return;
    }
    side->table = bci_create_count_table(arena, shape);
    if (!bci_is_general(state) || !shape.is_dense) return;
    side->log_count =
        bci_arena_array(arena, (uint64_t)shape.feature_count * capacity, sizeof(float));
    side->log_total_count = bci_arena_array(arena, capacity, sizeof(float));
    side->slopes.per_count = bci_arena_array(arena, capacity, sizeof(float));
    side->slopes.per_node = bci_arena_array(arena, capacity, sizeof(float));
    side->slopes.total_count = bci_arena_zeroed(arena, capacity, sizeof(uint32_t));
}

static void allocate_scratch(bci_block_state *state, bci_arena *arena, unsigned worker_count)
{
    const uint32_t capacity = BCI_MAX(state->side[0].capacity, state->side[1].capacity);
    state->scratch = bci_arena_array(arena, worker_count, sizeof *state->scratch);
    for (unsigned worker = 0; state->scratch && worker < worker_count; worker++) {
        bci_block_scratch *scratch = &state->scratch[worker];
        scratch->labels = bci_arena_array(arena, (uint64_t)capacity + 1, sizeof *scratch->labels);
        scratch->weight_to = bci_arena_zeroed(arena, capacity, sizeof *scratch->weight_to);
        scratch->features = bci_arena_array(arena, (uint64_t)capacity + state->data->class_count,
                                            sizeof *scratch->features);
        scratch->score = bci_arena_array(arena, capacity, sizeof *scratch->score);
    }
}

/* Recomputes `term`, and the slopes if the group has changed much since they were computed. */
static void update_group_term(bci_block_side *side, const bci_block_data *data, uint32_t label)
{
    const uint32_t total = side->total_count[label], size = side->size[label];
    side->term[label] = bci_compute_group_term(data, total, size);
    if (!side->log_count) return;
    side->log_total_count[label] = bci_fast_log((float)total + 1);
    const bci_group_slopes slopes = side->slopes;
    const uint32_t previous = slopes.total_count[label];
    if (size > 0 && BCI_MAX(total, previous) - BCI_MIN(total, previous) <= previous / 16) return;
    slopes.total_count[label] = total;
    slopes.per_count[label] = 0;
    slopes.per_node[label] = EMPTY_GROUP_SLOPE;
    if (size == 0) return;
    const uint32_t step = 1 + total / 16;
    const double with_node = bci_log_integer_partitions(&data->tables, total, size + 1);
    slopes.per_count[label] =
        (float)((with_node - bci_log_integer_partitions(&data->tables, total - step, size + 1)) /
                step);
    slopes.per_node[label] =
        (float)(with_node - side->term[label] + bci_log_factorial(&data->tables, total));
}

static void count_nodes(bci_block_state *state)
{
    const bci_block_data *data = state->data;
    for (uint32_t node = 0; node < data->graph->node_count; node++) {
        const uint32_t label = state->level->label[node];
        const uint32_t total_count = bci_get_total_count(data, node);
        if (total_count == 0) continue;
        bci_block_side *side = &state->side[bci_get_side(data->graph, node)];
        side->size[label]++;
        side->total_count[label] += total_count;
        bci_add_count(bci_is_general(state) ? &side->table : &state->side[0].table,
                      side->first_class_feature + data->degree_class[node], label, 1);
    }
}

static void count_blocks(bci_block_state *state)
{
    const bicomm_graph *graph = state->data->graph;
    const bci_arcs arcs = graph->arcs;
    const uint32_t *label = state->level->label;
    bci_count_table by_row = state->side[BICOMM_COLUMNS].table;
    bci_count_table by_column = state->side[BICOMM_ROWS].table;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = arcs.offset[row]; arc < arcs.offset[row + 1]; arc++) {
            const int32_t count = (int32_t)bci_arc_weight(&arcs, arc);
            bci_add_count(&by_row, label[row], label[arcs.target[arc]], count);
            if (!by_row.dense)
                bci_add_count(&by_column, label[arcs.target[arc]], label[row], count);
        }
    if (!by_row.dense) return;
    for (uint32_t row = 0; row < state->group_count[BICOMM_ROWS]; row++)
        for (uint32_t column = 0; column < state->group_count[BICOMM_COLUMNS]; column++)
            by_column.dense[bci_get_cell_index(&by_column, column, row)] =
                by_row.dense[bci_get_cell_index(&by_row, row, column)];
    for (const bci_block_side *side = state->side; side < state->side + 2; side++) {
        const size_t cell_count = bci_get_cell_index(
            &side->table, side->first_class_feature + state->data->class_count, 0);
        for (size_t cell = 0; cell < cell_count; cell++)
            side->log_count[cell] = bci_fast_log((float)side->table.dense[cell] + 1);
    }
}

static void count_inner_edges(bci_block_state *state)
{
    const bicomm_graph *graph = state->data->graph;
    const bci_arcs arcs = graph->arcs;
    const uint32_t *label = state->level->label;
    for (uint32_t row = 0; row < graph->rows; row++) {
        uint32_t count = 0;
        for (uint64_t arc = arcs.offset[row]; arc < arcs.offset[row + 1]; arc++)
            count += (label[arcs.target[arc]] == label[row]) * (uint32_t)bci_arc_weight(&arcs, arc);
        state->inner_count[label[row]] += count;
    }
    state->totals = (bci_assortative_totals){.community_count = state->group_count[0],
                                             .outer_count = state->data->total_count};
    for (uint32_t community = 0; community < state->group_count[0]; community++) {
        state->totals.outer_count -= state->inner_count[community];
        state->totals.excluded_pairs +=
            bci_count_excluded_pairs(bci_get_community_counts(state, community));
    }
    state->global_term = bci_compute_assortative_global_term(state->data, state->totals);
}

bool bci_load_block_state(bci_block_state *state, bci_arena *arena, bci_block_level *level,
                          unsigned worker_count)
{
    state->level = level;
    allocate_side(state, arena, BICOMM_ROWS);
    allocate_side(state, arena, BICOMM_COLUMNS);
    allocate_scratch(state, arena, worker_count);
    state->inner_count = bci_arena_zeroed(arena, state->side[0].capacity, sizeof(uint32_t));
    if (arena->failed) return false;
    count_nodes(state);
    if (bci_is_general(state))
        count_blocks(state);
    else
        count_inner_edges(state);
    for (bci_block_side *side = state->side; side < state->side + 2; side++)
        for (uint32_t label = 0; label < side->capacity; label++)
            update_group_term(side, state->data, label);
    return true;
}

/* Sets the neighbor features of `node`, and returns the sum of their counts. */
static uint32_t gather_neighbors(bci_block_node *node, const bci_block_level *level,
                                 bci_rating_map ratings)
{
    const bci_view *view = &level->view;
    const uint64_t end = view->end[node->index];
    for (uint64_t arc = view->begin[node->index]; arc < end; arc += BCI_MAX_ARC_LIST_LENGTH) {
        const bci_arc_list arcs = {.count = (uint32_t)BCI_MIN(end - arc, BCI_MAX_ARC_LIST_LENGTH),
                                   .target = view->target + arc,
                                   .label = level->label,
                                   .weight = view->weight ? view->weight + arc : nullptr};
        bci_add_ratings(&ratings, arcs, BCI_NONE);
    }
    uint32_t sum = 0;
    for (uint32_t i = 0; i < ratings.count; i++) {
        const uint32_t label = ratings.community[i];
        node->features[i] = (bci_feature){label, (uint32_t)bci_take_rating(&ratings, label).weight};
        sum += node->features[i].count;
    }
    node->neighbor_count = node->feature_count = ratings.count;
    return sum;
}

bci_block_node bci_gather_block_node(const bci_block_state *state, uint32_t index,
                                     bci_block_scratch *scratch)
{
    const bci_block_level *level = state->level;
    bci_block_node node = {
        .index = index, .label = level->label[index], .features = scratch->features};
    const uint32_t arc_count = gather_neighbors(
        &node, level,
        (bci_rating_map){.community = scratch->labels, .weight_to = scratch->weight_to});
    if (level->totals) {
        node.totals = level->totals[index];
        node.inner_count =
            (node.totals.total_count[0] + node.totals.total_count[1] - arc_count) / 2;
    } else {
        const bool is_column = index >= level->view.second_side, has_edges = arc_count > 0;
        node.totals = (bci_side_totals){{has_edges && !is_column, has_edges && is_column},
                                        {is_column ? 0 : arc_count, is_column ? arc_count : 0}};
    }
    if (node.totals.size[0] + node.totals.size[1] == 0) return node;
    node.side = bci_is_general(state) && node.totals.size[BICOMM_COLUMNS] > 0;
    const uint32_t first = state->side[node.side].first_class_feature;
    if (!level->totals) {
        node.features[node.feature_count++] =
            (bci_feature){first + state->data->degree_class[index], 1};
        return node;
    }
    for (uint32_t i = level->first_class_cell[index]; i < level->first_class_cell[index + 1]; i++)
        node.features[node.feature_count++] =
            (bci_feature){first + level->class_cells[i].second, level->class_cells[i].count};
    return node;
}

static bool takes_whole_side(const bci_block_state *state, const bci_block_node *node,
                             bicomm_side side)
{
    return state->side[side].size[node->label] == node->totals.size[side];
}

bool bci_is_whole_group(const bci_block_state *state, const bci_block_node *node)
{
    return takes_whole_side(state, node, node->side) &&
           (bci_is_general(state) || takes_whole_side(state, node, BICOMM_COLUMNS));
}

bool bci_may_leave_group(const bci_block_state *state, const bci_block_node *node)
{
    if (bci_is_whole_group(state, node))
        return state->group_count[node->side] > state->min_group_count[node->side];
    for (bicomm_side side = 0; side < 2; side++)
        if (node->totals.size[side] > 0 && takes_whole_side(state, node, side)) return false;
    return true;
}

bool bci_is_group_empty(const bci_block_state *state, bicomm_side side, uint32_t label)
{
    return state->side[side].size[label] == 0 &&
           (bci_is_general(state) || state->side[!side].size[label] == 0);
}

/* The assortative model has no block matrix, so its table has only the degree classes. */
static uint32_t get_first_table_feature(const bci_block_state *state, const bci_block_node *node)
{
    return bci_is_general(state) ? 0 : node->neighbor_count;
}

/* The gain in the group terms and the table's terms from adding (`sign` 1) or removing (-1). */
BCI_ALWAYS_INLINE double compute_group_gain(const bci_block_state *state,
                                            const bci_block_node *node, uint32_t label,
                                            int32_t sign)
{
    const bci_combinatorics *tables = &state->data->tables;
    const bci_count_table *table = &state->side[node->side].table;
    const uint32_t factor = (uint32_t)sign; /* the arithmetic is modulo 2^32 */
    double gain = 0;
    for (uint32_t i = get_first_table_feature(state, node); i < node->feature_count; i++) {
        const uint32_t count = bci_get_count(table, node->features[i].key, label);
        gain += bci_log_factorial(tables, count + factor * node->features[i].count) -
                bci_log_factorial(tables, count);
    }
    for (int i = 0; i < 2; i++) {
        const bci_block_side *side = &state->side[i];
        if (node->totals.size[i] == 0) continue;
        gain += side->term[label] -
                bci_compute_group_term(
                    state->data, side->total_count[label] + factor * node->totals.total_count[i],
                    side->size[label] + factor * node->totals.size[i]);
    }
    return gain;
}

double bci_compute_removal_gain(const bci_block_state *state, const bci_block_node *node)
{
    double gain = compute_group_gain(state, node, node->label, -1);
    if (bci_is_general(state) && bci_is_whole_group(state, node)) {
        uint32_t group_count[2] = {state->group_count[0], state->group_count[1]};
        group_count[node->side]--;
        gain += bci_compute_general_prior(state->data, state->group_count) -
                bci_compute_general_prior(state->data, group_count);
    }
    return gain;
}

/* What a move does in the assortative model. Index 0 is the source, and 1 the target. */
typedef struct community_change {
    bci_community_counts before[2], after[2];
    bci_assortative_totals totals;
} community_change;

static community_change predict_community_change(const bci_block_state *state,
                                                 const bci_block_node *node, uint32_t target)
{
    community_change change = {.totals = state->totals};
    change.totals.community_count -= bci_is_whole_group(state, node);
    for (int i = 0; i < 2; i++) {
        const uint32_t label = i == 0 ? node->label : target;
        change.before[i] = bci_get_community_counts(state, label);
        change.after[i] = bci_change_community_counts(change.before[i], node,
                                                      bci_find_arc_count(node, label), 2 * i - 1);
        change.totals.outer_count += change.before[i].inner - change.after[i].inner;
        change.totals.excluded_pairs +=
            bci_count_excluded_pairs(change.after[i]) - bci_count_excluded_pairs(change.before[i]);
    }
    return change;
}

double bci_compute_move_gain(const bci_block_state *state, const bci_block_node *node,
                             double removal_gain, uint32_t target)
{
    double gain = removal_gain + compute_group_gain(state, node, target, 1);
    if (bci_is_general(state)) return gain;
    const community_change change = predict_community_change(state, node, target);
    for (int i = 0; i < 2; i++)
        gain += bci_compute_community_term(state->data, change.before[i]) -
                bci_compute_community_term(state->data, change.after[i]);
    return gain +
           (state->global_term - bci_compute_assortative_global_term(state->data, change.totals));
}

static inline void add_to_cell(bci_block_side *side, uint32_t feature, uint32_t label,
                               int32_t change)
{
    bci_add_count(&side->table, feature, label, change);
    if (!side->log_count) return;
    const size_t cell = bci_get_cell_index(&side->table, feature, label);
    side->log_count[cell] = bci_fast_log((float)side->table.dense[cell] + 1);
}

/* Adds `node` to the group `label` (`sign` 1), or removes it (-1). */
static void change_group(bci_block_state *state, const bci_block_node *node, uint32_t label,
                         int32_t sign)
{
    for (uint32_t i = get_first_table_feature(state, node); i < node->feature_count; i++) {
        const bci_feature feature = node->features[i];
        const int32_t change = sign * (int32_t)feature.count;
        add_to_cell(&state->side[node->side], feature.key, label, change);
        if (i < node->neighbor_count)
            add_to_cell(&state->side[!node->side], label, feature.key, change);
    }
    for (int i = 0; i < 2; i++) {
        if (node->totals.size[i] == 0) continue;
        state->side[i].size[label] += (uint32_t)sign * node->totals.size[i];
        state->side[i].total_count[label] += (uint32_t)sign * node->totals.total_count[i];
        update_group_term(&state->side[i], state->data, label);
    }
}

void bci_apply_block_move(bci_block_state *state, const bci_block_node *node, uint32_t target)
{
    BCI_ASSERT(target != node->label);
    if (bci_is_general(state)) {
        state->group_count[node->side] += bci_is_group_empty(state, node->side, target);
        state->group_count[node->side] -= bci_is_whole_group(state, node);
    } else {
        const community_change change = predict_community_change(state, node, target);
        state->inner_count[node->label] = change.after[0].inner;
        state->inner_count[target] = change.after[1].inner;
        state->totals = change.totals;
        state->global_term = bci_compute_assortative_global_term(state->data, change.totals);
        state->group_count[0] = state->group_count[1] = change.totals.community_count;
    }
    change_group(state, node, node->label, -1);
    change_group(state, node, target, 1);
    state->level->label[node->index] = target;
}
