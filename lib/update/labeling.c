/* The user's own labels, matched to the nodes of a graph. */
#include "update/labeling.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "io/membership.h"
#include "io/number.h"
#include "partition/partition.h"

int32_t bci_intern_label(bicomm_labeling *labeling, const char *name)
{
    if (labeling->names.count == INT32_MAX) return -1;
    return (int32_t)bci_names_intern(&labeling->names, &labeling->graph->context, name,
                                     strlen(name));
}

bicomm_labeling *bci_create_labeling(const bicomm_graph *graph, const bicomm_labeling *source)
{
    uint64_t bytes = sizeof(bicomm_labeling) + (uint64_t)graph->node_count * sizeof(int32_t);
    bicomm_labeling *labeling = bci_allocate(&graph->context, bytes, 1);
    if (!labeling) return nullptr;
    *labeling = (bicomm_labeling){.graph = bci_graph_retain(graph),
                                  .data = {.size = sizeof(bicomm_labeling_data)}};
    for (uint32_t node = 0; node < graph->node_count; node++)
        labeling->label[node] = BCI_NO_LABEL;
    for (uint32_t label = 0; source && label < source->names.count; label++) {
        if (bci_intern_label(labeling, bci_get_name(&source->names, label)) >= 0) continue;
        bicomm_labeling_free(labeling);
        return nullptr;
    }
    return labeling;
}

static bool fill_data(bicomm_labeling *labeling)
{
    const bicomm_graph *graph = labeling->graph;
    const char **names = bci_allocate(&graph->context, labeling->names.count, sizeof *names);
    if (!names) return false;
    for (uint32_t label = 0; label < labeling->names.count; label++)
        names[label] = bci_get_name(&labeling->names, label);
    labeling->data.labels = labeling->label;
    labeling->data.label_names = names;
    labeling->data.label_count = labeling->names.count;
    for (uint32_t node = 0; node < graph->node_count; node++)
        labeling->data.labeled_count[bci_get_side(graph, node)] += labeling->label[node] >= 0;
    return true;
}

bicomm_status bci_finish_labeling(bicomm_labeling **out, bicomm_labeling *labeling,
                                  bicomm_status status, bicomm_error *error)
{
    if (status == BICOMM_OK && bci_check_allocation(&status, fill_data(labeling))) {
        *out = labeling;
        return BICOMM_OK;
    }
    bicomm_labeling_free(labeling);
    return status == BICOMM_ERR_MEMORY ? BCI_FAIL_MEMORY(error, "the labels") : status;
}

bicomm_status bci_check_labeling(const bicomm_labeling *labeling, const bicomm_graph *graph,
                                 const char *name, bicomm_error *error)
{
    if (!labeling || labeling->graph == graph) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%s is a labeling of another graph", name);
}

/* A list that shares no node with the graph is the wrong list, or has its sides exchanged. */
static bicomm_status check_any_node_matched(const bicomm_labeling *labeling, int64_t listed_count,
                                            bicomm_error *error)
{
    const int64_t *missing = labeling->data.missing_count;
    if (listed_count == 0 || missing[BICOMM_ROWS] + missing[BICOMM_COLUMNS] < listed_count)
        return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_DATA,
                    "none of the %" PRId64 " listed nodes is in the graph: check the names, and "
                    "that the rows and the columns are not exchanged",
                    listed_count);
}

static bicomm_status load_label_names(bicomm_labeling *labeling, const bicomm_label_arrays *arrays,
                                      bicomm_error *error)
{
    if (arrays->label_count < 0 || arrays->label_count > INT32_MAX)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "label_count must be from 0 to 2147483647, not %" PRId64,
                        arrays->label_count);
    for (int32_t label = 0; label < arrays->label_count; label++) {
        bci_number_text number = bci_format_count((uint64_t)label);
        const char *name = arrays->label_names ? arrays->label_names[label] : number.text;
        if (!name) return BCI_FAIL_NULL_ARGUMENT(error, "an entry of label_names");
        int32_t index = bci_intern_label(labeling, name);
        if (index < 0) return BICOMM_ERR_MEMORY;
        if (index != label)
            return BCI_FAIL(error, BICOMM_ERR_DATA, "label_names has %s twice",
                            bci_quote_text(bci_make_text(name)).text);
    }
    return BICOMM_OK;
}

static bicomm_status load_side(bicomm_labeling *labeling, const bicomm_label_arrays *arrays,
                               bicomm_side side, bool *is_listed, bicomm_error *error)
{
    const bicomm_graph *graph = labeling->graph;
    const char *const *names = arrays->node_names[side];
    const int32_t *labels = arrays->labels[side];
    if (arrays->node_count[side] < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "node_count[%d] must not be negative, but is %" PRId64, (int)side,
                        arrays->node_count[side]);
    if (arrays->node_count[side] > 0 && !labels) return BCI_FAIL_NULL_ARGUMENT(error, "labels");
    for (int64_t i = 0; i < arrays->node_count[side]; i++) {
        if (labels[i] >= arrays->label_count)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "labels[%d][%" PRId64 "] is %" PRId32 ", but label_count is %" PRId64,
                            (int)side, i, labels[i], arrays->label_count);
        if (names && !names[i]) return BCI_FAIL_NULL_ARGUMENT(error, "an entry of node_names");
        int64_t node =
            bci_find_node(graph, side, names ? bicomm_graph_find_node(graph, side, names[i]) : i);
        if (node < 0) {
            labeling->data.missing_count[side]++;
            continue;
        }
        if (is_listed[node])
            return BCI_FAIL(error, BICOMM_ERR_DATA, "%s is listed twice",
                            bci_describe_node(graph, (uint32_t)node).text);
        is_listed[node] = true;
        labeling->label[node] = BCI_MAX(labels[i], BCI_NO_LABEL);
    }
    return BICOMM_OK;
}

bicomm_status bicomm_labeling_from_arrays(bicomm_labeling **out, const bicomm_graph *graph,
                                          const bicomm_label_arrays *arrays, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !graph || !arrays) return BCI_FAIL_NULL_ARGUMENT(error, "out, graph and arrays");
    bicomm_label_arrays lists;
    bicomm_status status =
        bci_read_sized(&lists, sizeof lists, arrays, "bicomm_label_arrays", error);
    if (status != BICOMM_OK) return status;
    bicomm_labeling *labeling = bci_create_labeling(graph, nullptr);
    bool *is_listed = bci_allocate_zeroed(&graph->context, graph->node_count, sizeof *is_listed);
    status = labeling && is_listed ? load_label_names(labeling, &lists, error) : BICOMM_ERR_MEMORY;
    for (bicomm_side side = BICOMM_ROWS; status == BICOMM_OK && side <= BICOMM_COLUMNS; side++)
        status = load_side(labeling, &lists, side, is_listed, error);
    if (status == BICOMM_OK)
        status = check_any_node_matched(labeling, lists.node_count[0] + lists.node_count[1], error);
    bci_release(&graph->context, is_listed);
    return bci_finish_labeling(out, labeling, status, error);
}

static bicomm_status load_membership(bicomm_labeling *labeling, const bicomm_membership *membership,
                                     bicomm_error *error)
{
    for (int32_t label = 0; label < bicomm_membership_label_count(membership); label++)
        if (bci_intern_label(labeling, bicomm_membership_label_name(membership, label)) < 0)
            return BICOMM_ERR_MEMORY;
    const bicomm_graph *graph = labeling->graph;
    labeling->attribute_label = bci_allocate(&graph->context, graph->node_count, sizeof(int32_t));
    if (!labeling->attribute_label) return BICOMM_ERR_MEMORY;
    bicomm_status status = bci_match_known_nodes(
        labeling->attribute_label, labeling->data.missing_count, membership, graph, error);
    if (status != BICOMM_OK) return status;
    memcpy(labeling->label, labeling->attribute_label, graph->node_count * sizeof(int32_t));
    bci_clear_unassigned_labels(labeling->label, graph->node_count, membership);
    int64_t listed_count = bicomm_membership_side_size(membership, BICOMM_ROWS) +
                           bicomm_membership_side_size(membership, BICOMM_COLUMNS);
    return check_any_node_matched(labeling, listed_count, error);
}

bicomm_status bicomm_labeling_from_membership(bicomm_labeling **out, const bicomm_graph *graph,
                                              const bicomm_membership *membership,
                                              bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !graph || !membership)
        return BCI_FAIL_NULL_ARGUMENT(error, "out, graph and membership");
    bicomm_labeling *labeling = bci_create_labeling(graph, nullptr);
    bicomm_status status =
        labeling ? load_membership(labeling, membership, error) : BICOMM_ERR_MEMORY;
    return bci_finish_labeling(out, labeling, status, error);
}

void bicomm_labeling_free(bicomm_labeling *labeling)
{
    if (!labeling) return;
    bicomm_graph *graph = labeling->graph;
    bci_release(&graph->context, (void *)labeling->data.label_names);
    bci_release(&graph->context, labeling->attribute_label);
    bci_names_release(&labeling->names, &graph->context);
    bci_release(&graph->context, labeling);
    bicomm_graph_free(graph);
}

const bicomm_labeling_data *bicomm_labeling_get_data(const bicomm_labeling *labeling)
{
    return labeling ? &labeling->data : nullptr;
}

bicomm_status bicomm_labeling_copy_community_labels(int32_t *labels, int64_t count,
                                                    const bicomm_labeling *labeling,
                                                    const bicomm_partition *partition,
                                                    bicomm_error *error)
{
    if (!labeling || !partition) return BCI_FAIL_NULL_ARGUMENT(error, "labeling and partition");
    if (count != partition->community_count)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "count is %" PRId64 ", but the partition has %" PRIu32 " communities",
                        count, partition->community_count);
    if (count > 0 && !labels) return BCI_FAIL_NULL_ARGUMENT(error, "labels");
    bicomm_status status = bci_check_labeling(labeling, partition->graph, "labeling", error);
    /* In reverse, so that each community's first node is written last. */
    for (uint32_t node = partition->graph->node_count; status == BICOMM_OK && node-- > 0;)
        if (partition->label[node] < count) labels[partition->label[node]] = labeling->label[node];
    return status;
}
