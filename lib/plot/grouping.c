#include "plot/grouping.h"

#include "analysis/order.h"
#include "base/counting_sort.h"
#include "partition/labels.h"

typedef struct group_counts {
    uint32_t groups[2], ungrouped_nodes[2];
} group_counts;

static bool sort_nodes(bci_grouping *grouping, bci_arena *arena, const bci_labeling *keys,
                       size_t key_count)
{
    grouping->order = bci_arena_array(arena, grouping->graph->node_count, sizeof(int32_t));
    return grouping->order &&
           bci_order_nodes(grouping->order, arena, grouping->graph, keys, key_count);
}

/* Sets grouping->groups to the groups of `labels` that have at least `min_size` nodes. */
static group_counts import_groups(bci_grouping *grouping, bci_arena *arena, const int32_t *labels,
                                  uint32_t min_size)
{
    const bicomm_graph *graph = grouping->graph;
    const uint32_t label_limit = graph->node_count;
    uint32_t *group = bci_arena_array(arena, graph->node_count, sizeof *group);
    uint32_t *size = bci_arena_zeroed(arena, label_limit, 2 * sizeof *size);
    group_counts counts = {};
    if (arena->failed) return counts;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const bicomm_side side = bci_get_side(graph, node);
        if (labels[node] >= 0)
            counts.groups[side] += ++size[2 * (size_t)labels[node] + (size_t)side] == min_size;
    }
    for (uint32_t node = 0; node < graph->node_count; node++) {
        const bicomm_side side = bci_get_side(graph, node);
        bool is_grouped =
            labels[node] >= 0 && size[2 * (size_t)labels[node] + (size_t)side] >= min_size;
        group[node] = is_grouped ? (uint32_t)labels[node] : BCI_NONE;
        counts.ungrouped_nodes[side] += !is_grouped;
        if (is_grouped)
            grouping->groups.label_count = BCI_MAX(grouping->groups.label_count, group[node] + 1);
    }
    grouping->groups.label = group;
    for (int side = 0; side < 2; side++)
        grouping->has_groups[side] = counts.groups[side] > 0;
    return counts;
}

static void describe_communities(bci_sentence *summary, uint32_t community_count,
                                 uint32_t unattached_count)
{
    bci_append_count(summary, community_count, "community");
    if (unattached_count == 0) return;
    bci_append(summary, " and ");
    bci_append_count(summary, unattached_count, "unattached node");
}

/* For communities that cover only one side, as after a search on one projection. */
static bool group_one_side(bci_grouping *grouping, bci_arena *arena, const int32_t *labels)
{
    const group_counts counts = import_groups(grouping, arena, labels, 2);
    const bicomm_side side = grouping->has_groups[BICOMM_COLUMNS];
    describe_communities(&grouping->summary,
                         counts.groups[BICOMM_ROWS] + counts.groups[BICOMM_COLUMNS],
                         counts.ungrouped_nodes[side]);
    if (grouping->has_groups[side] && !grouping->has_groups[!side])
        bci_append(&grouping->note, "Only the %ss are divided.", bci_get_side_name(side));
    return !arena->failed && sort_nodes(grouping, arena, &grouping->groups, 1);
}

bool bci_group_by_partition(bci_grouping *grouping, bci_arena *arena,
                            const bicomm_partition *partition)
{
    const bicomm_graph *graph = partition->graph;
    *grouping = (bci_grouping){.graph = graph};
    bool is_divided[2] = {};
    for (uint32_t node = 0; node < graph->node_count; node++)
        is_divided[bci_get_side(graph, node)] |=
            partition->label[node] < partition->community_count;
    if (is_divided[BICOMM_ROWS] != is_divided[BICOMM_COLUMNS])
        return group_one_side(grouping, arena, (const int32_t *)partition->label);
    grouping->communities = (bci_labeling){partition->label, partition->community_count};
    describe_communities(&grouping->summary, partition->community_count,
                         partition->label_count - partition->community_count);
    bci_append(&grouping->note, "Communities are ordered by size. Edges between them are gray.");
    return sort_nodes(grouping, arena, &grouping->communities, 1);
}

bool bci_group_by_dual(bci_grouping *grouping, bci_arena *arena, const bicomm_graph *graph,
                       const int32_t *labels, const bicomm_partition *joined)
{
    *grouping = (bci_grouping){.graph = graph};
    if (!joined) return group_one_side(grouping, arena, labels);
    const group_counts counts = import_groups(grouping, arena, labels, 2);
    grouping->communities = (bci_labeling){joined->label, joined->community_count};
    bci_append_count(&grouping->summary, counts.groups[BICOMM_ROWS], "row community");
    bci_append(&grouping->summary, " and ");
    bci_append_count(&grouping->summary, counts.groups[BICOMM_COLUMNS], "column community");
    bci_append(&grouping->summary, ", joined into %s",
               bci_format_count(joined->community_count).text);
    bci_append(&grouping->note,
               "Gray bars mark each side's own communities, and colored bars the joined ones.");
    const bci_labeling keys[] = {grouping->communities, grouping->groups};
    return !arena->failed && sort_nodes(grouping, arena, keys, BCI_LENGTH(keys));
}

/*
 * Finds the row group that sends the largest share of its strength to `columns`, or BCI_NONE.
 * `weight_from` is indexed by row group, and is all 0 before and after.
 */
static uint32_t find_dominant_row_group(const bci_grouping *grouping, const uint32_t *columns,
                                        uint64_t column_count, const double *group_strength,
                                        double *weight_from)
{
    const bci_arcs *arcs = &grouping->graph->arcs;
    uint32_t best_group = BCI_NONE;
    double best_share = 0;
    for (int is_clearing = 0; is_clearing < 2; is_clearing++) {
        for (uint64_t i = 0; i < column_count; i++) {
            const uint32_t node = grouping->graph->rows + columns[i];
            for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++) {
                const uint32_t group = grouping->groups.label[arcs->target[arc]];
                if (group == BCI_NONE) continue;
                weight_from[group] =
                    is_clearing ? 0 : weight_from[group] + bci_arc_weight(arcs, arc);
                if (weight_from[group] / group_strength[group] <= best_share) continue;
                best_share = weight_from[group] / group_strength[group];
                best_group = group;
            }
        }
    }
    return best_group;
}

/* A sort key that moves each column group under its dominant row group, near the diagonal. */
static bci_labeling align_column_groups(const bci_grouping *grouping, bci_arena *arena)
{
    const bicomm_graph *graph = grouping->graph;
    const uint32_t group_count = grouping->groups.label_count;
    uint32_t *key = bci_arena_array(arena, graph->node_count, sizeof *key);
    double *group_strength = bci_arena_zeroed(arena, group_count + 1, sizeof *group_strength);
    double *weight_from = bci_arena_zeroed(arena, group_count, sizeof *weight_from);
    if (arena->failed) return (bci_labeling){};
    for (uint32_t node = 0; node < graph->node_count; node++)
        key[node] = BCI_MIN(grouping->groups.label[node], group_count);
    for (uint32_t row = 0; row < graph->rows; row++)
        group_strength[key[row]] += graph->strength[row];
    const bci_buckets members =
        bci_bucket_by_key(arena, graph->columns, key + graph->rows, group_count + 1, nullptr);
    for (uint32_t group = 0; !arena->failed && group < group_count; group++) {
        const uint32_t *columns = members.values + members.first[group];
        const uint64_t column_count = members.first[group + 1] - members.first[group];
        const uint32_t row_group =
            find_dominant_row_group(grouping, columns, column_count, group_strength, weight_from);
        for (uint64_t i = 0; i < column_count; i++)
            key[graph->rows + columns[i]] = row_group;
    }
    return (bci_labeling){key, group_count};
}

bool bci_group_by_blocks(bci_grouping *grouping, bci_arena *arena, const bicomm_graph *graph,
                         const int32_t *labels)
{
    *grouping = (bci_grouping){.graph = graph};
    const group_counts counts = import_groups(grouping, arena, labels, 1);
    if (arena->failed) return false;
    bci_append_count(&grouping->summary, counts.groups[BICOMM_ROWS], "row group");
    bci_append(&grouping->summary, " and ");
    bci_append_count(&grouping->summary, counts.groups[BICOMM_COLUMNS], "column group");
    bci_append(&grouping->note, "Each side has its own groups. Lines separate the blocks.");
    const bci_labeling keys[] = {align_column_groups(grouping, arena), grouping->groups};
    return !arena->failed && sort_nodes(grouping, arena, keys, BCI_LENGTH(keys));
}
