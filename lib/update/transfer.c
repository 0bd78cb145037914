/*
 * Label transfer: giving a partition's groups the labels that their nodes had before. A group is a
 * community or an unattached node.
 */
#include "base/error.h"
#include "base/radix_sort.h"
#include "io/number.h"
#include "partition/contingency.h"
#include "partition/partition.h"
#include "update/labeling.h"

/* Below this Jaccard index, a group and an earlier label share only stray nodes. */
constexpr double MIN_JACCARD_INDEX = 0.1;

typedef struct label_transfer {
    const bicomm_partition *partition;
    bicomm_labeling *result;
    bci_arena arena;
    int32_t *label_of_group; /* BCI_NO_LABEL until the group has one */
    bool *is_label_used;     /* for each name that `result` takes from `previous` and `pins` */
} label_transfer;

static void match_group(label_transfer *transfer, uint32_t group, int32_t label)
{
    if (transfer->label_of_group[group] >= 0 || transfer->is_label_used[label]) return;
    transfer->label_of_group[group] = label;
    transfer->is_label_used[label] = true;
}

static bool match_pins(label_transfer *transfer, const bicomm_labeling *pins)
{
    const bicomm_partition *partition = transfer->partition;
    int32_t *label_of_pin = bci_arena_array(&transfer->arena, pins->names.count, sizeof(int32_t));
    if (!label_of_pin) return false;
    for (uint32_t pin = 0; pin < pins->names.count; pin++) {
        label_of_pin[pin] = bci_intern_label(transfer->result, bci_get_name(&pins->names, pin));
        if (label_of_pin[pin] < 0) return false;
    }
    for (uint32_t node = 0; node < partition->graph->node_count; node++) {
        if (pins->label[node] < 0) continue;
        int32_t label = label_of_pin[pins->label[node]];
        /* A node without edges is unattached under any label, so it can share its pin's. */
        if (bci_degree(&partition->graph->arcs, node) == 0)
            transfer->label_of_group[partition->label[node]] = label;
        else
            match_group(transfer, partition->label[node], label);
    }
    return true;
}

/* The contingency table of the groups and the labels, over the nodes that have a label. */
static bci_contingency count_shared_nodes(label_transfer *transfer, const bicomm_labeling *previous)
{
    const bicomm_partition *partition = transfer->partition;
    const uint32_t node_count = partition->graph->node_count;
    uint32_t *group = bci_arena_array(&transfer->arena, node_count, sizeof *group);
    uint32_t *label = bci_arena_array(&transfer->arena, node_count, sizeof *label);
    if (transfer->arena.failed) return (bci_contingency){};
    uint32_t labeled_count = 0;
    for (uint32_t node = 0; node < node_count; node++) {
        if (previous->label[node] < 0) continue;
        group[labeled_count] = partition->label[node];
        label[labeled_count++] = (uint32_t)previous->label[node];
    }
    return bci_count_contingency(nullptr, &transfer->arena,
                                 (bci_labeling){group, partition->label_count},
                                 (bci_labeling){label, previous->names.count}, labeled_count);
}

static bool match_previous(label_transfer *transfer, const bicomm_labeling *previous)
{
    const bicomm_partition *partition = transfer->partition;
    bci_arena *arena = &transfer->arena;
    const bci_contingency table = count_shared_nodes(transfer, previous);
    double *shared = bci_arena_array(arena, table.cell_count, sizeof *shared);
    double *group_size = bci_arena_zeroed(arena, partition->label_count, sizeof *group_size);
    double *label_size = bci_arena_zeroed(arena, previous->names.count, sizeof *label_size);
    if (arena->failed) return false;
    for (uint32_t i = 0; i < table.cell_count; i++) {
        shared[i] = table.cells[i].count;
        group_size[table.cells[i].first] += shared[i];
        label_size[table.cells[i].second] += shared[i];
    }
    const uint32_t *order = bci_argsort_descending(arena, shared, table.cell_count);
    if (!order) return false;
    for (uint32_t i = 0; i < table.cell_count; i++) {
        const bci_contingency_cell cell = table.cells[order[i]];
        double jaccard_index =
            cell.count / (group_size[cell.first] + label_size[cell.second] - cell.count);
        /* An unattached node keeps only a label that no other node had. */
        double threshold = cell.first < partition->community_count ? MIN_JACCARD_INDEX : 1;
        if (jaccard_index >= threshold) match_group(transfer, cell.first, (int32_t)cell.second);
    }
    return true;
}

/*
 * The integer part of a non-negative numeric name; otherwise -1. Data frames write "2.0" or "1e+05"
 * for an integer, and would read a new label "2" as the same value.
 */
static int64_t parse_label_number(bci_text name)
{
    double value = 0;
    const int64_t count = bci_parse_count(name);
    if (count >= 0 || !bci_parse_number(&value, name, '.')) return count;
    return value >= 0 && value < 0x1p53 ? (int64_t)value : -1;
}

static bool add_new_labels(label_transfer *transfer)
{
    const bci_names *names = &transfer->result->names;
    int64_t max_number = -1;
    for (uint32_t label = 0; label < names->count; label++) {
        int64_t number = parse_label_number(bci_make_text(bci_get_name(names, label)));
        max_number = BCI_MAX(max_number, number);
    }
    for (uint32_t group = 0; group < transfer->partition->label_count; group++) {
        /* This repeats only if the name exists and has too many digits for bci_parse_count(). */
        while (transfer->label_of_group[group] < 0) {
            const uint32_t name_count = names->count;
            int32_t label =
                bci_intern_label(transfer->result, bci_format_count((uint64_t)++max_number).text);
            if (label < 0) return false;
            if (names->count > name_count) transfer->label_of_group[group] = label;
        }
    }
    return true;
}

/* Returns false if out of memory. */
static bool transfer_labels(label_transfer *transfer, const bicomm_labeling *previous,
                            const bicomm_labeling *pins)
{
    const bicomm_partition *partition = transfer->partition;
    uint64_t max_name_count =
        (uint64_t)transfer->result->names.count + (pins ? pins->names.count : 0);
    transfer->label_of_group =
        bci_arena_array(&transfer->arena, partition->label_count, sizeof(int32_t));
    transfer->is_label_used = bci_arena_zeroed(&transfer->arena, max_name_count, sizeof(bool));
    if (transfer->arena.failed) return false;
    for (uint32_t group = 0; group < partition->label_count; group++)
        transfer->label_of_group[group] = BCI_NO_LABEL;
    if (pins && !match_pins(transfer, pins)) return false;
    if (previous && !match_previous(transfer, previous)) return false;
    if (!add_new_labels(transfer)) return false;
    for (uint32_t node = 0; node < partition->graph->node_count; node++)
        transfer->result->label[node] = transfer->label_of_group[partition->label[node]];
    return true;
}

bicomm_status bicomm_label_partition(bicomm_labeling **out, const bicomm_partition *partition,
                                     const bicomm_labeling *previous, const bicomm_labeling *pins,
                                     bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !partition) return BCI_FAIL_NULL_ARGUMENT(error, "out and partition");
    const bicomm_graph *graph = partition->graph;
    bicomm_status status = bci_check_labeling(previous, graph, "previous", error);
    if (status == BICOMM_OK) status = bci_check_labeling(pins, graph, "pins", error);
    if (status != BICOMM_OK) return status;
    label_transfer transfer = {.partition = partition,
                               .result = bci_create_labeling(graph, previous),
                               .arena = {.context = &graph->context}};
    if (!transfer.result || !transfer_labels(&transfer, previous, pins)) status = BICOMM_ERR_MEMORY;
    bci_arena_release(&transfer.arena);
    return bci_finish_labeling(out, transfer.result, status, error);
}
