#include "io/membership.h"

#include <inttypes.h>

#include "base/context.h"
#include "base/error.h"
#include "base/memory.h"
#include "io/formula_escape.h"
#include "io/naming.h"
#include "io/options.h"
#include "io/sniff/preamble.h"
#include "partition/partition.h"

enum { NO_LABEL = -1, UNLISTED = -2 };

/* The heading of a block model's labels, which are empty for a node without edges. */
static const char SIDE_COMMUNITY[] = "side_community";

typedef struct entry {
    uint64_t line;
    int32_t label;
} entry;

struct bicomm_membership {
    bicomm_context context;
    char name[BCI_SOURCE_NAME_SIZE];
    bci_names nodes[2], labels;
    entry *entries[2];
    size_t capacity[2];
    bool allows_missing_labels;
};

typedef struct field_layout {
    size_t side, node, label, width;
} field_layout;

static bicomm_side parse_side(bci_text text)
{
    if (bci_is_one_of(text, "row rows")) return BICOMM_ROWS;
    return bci_is_one_of(text, "column columns col") ? BICOMM_COLUMNS : -1;
}

static bool choose_label_column(field_layout *table, bci_input *input, const bci_sample *sample)
{
    table->label = bci_find_heading(sample, "community");
    if (table->label == BCI_NO_FIELD) table->label = bci_find_heading(sample, SIDE_COMMUNITY);
    if (table->label != BCI_NO_FIELD) return true;
    for (size_t column = 0; column < sample->width; column++) {
        bool index = sample->header && bci_get_heading(sample, column).length == 0;
        if (column == table->side || column == table->node || index) continue;
        if (table->label == BCI_NO_FIELD)
            table->label = column;
        else if (sample->header)
            return BCI_FAIL_DATA(
                input, column + 1,
                "there is no column called community: say which to read, such as %s "
                "or %s",
                bci_quote_text(bci_get_heading(sample, table->label)).text,
                bci_quote_text(bci_get_heading(sample, column)).text);
    }
    return table->label != BCI_NO_FIELD ||
           BCI_FAIL_DATA(input, 0, "there is no column of communities");
}

static bool choose_layout(field_layout *table, bci_input *input, bci_sample *sample,
                          const char *column)
{
    if (!column) bci_sample_drop_empty_columns(sample, input);
    *table = (field_layout){.side = 0, .node = 1, .width = sample->width};
    sample->header = parse_side(bci_get_sample_text(sample, 0, 0)) < 0;
    if (sample->header) {
        sample->shift = bci_has_short_header(sample);
        table->side = bci_find_heading(sample, "side");
        table->node = bci_find_heading(sample, "node");
    }
    if (table->side == BCI_NO_FIELD || table->node == BCI_NO_FIELD)
        return BCI_FAIL_DATA(input, 0,
                             "expected a header with the columns side, node and community, but the "
                             "line starts with %s",
                             bci_quote_text(bci_get_sample_text(sample, 0, 0)).text);
    if (!column) return choose_label_column(table, input, sample);
    return bci_find_column(&table->label, sample, input, column) &&
           ((table->label != table->side && table->label != table->node) ||
            BCI_FAIL_INPUT(input, BICOMM_ERR_ARGUMENT, table->label + 1,
                           "this column holds no communities"));
}

static bool add_entry(bicomm_membership *self, bicomm_side side, size_t index, entry added)
{
    if (index == self->capacity[side]) {
        size_t capacity = 2 * index + 64;
        entry *grown = bci_reallocate(&self->context, self->entries[side], capacity, sizeof *grown);
        if (!grown) return false;
        self->entries[side] = grown;
        self->capacity[side] = capacity;
    }
    self->entries[side][index] = added;
    return true;
}

/* NumPy and some spreadsheets write these marks in lower case. */
static bool is_missing_label(bci_text label)
{
    return bci_is_missing_mark(label) || bci_is_same_text(label, bci_make_text("nan")) ||
           bci_is_same_text(label, bci_make_text("n/a"));
}

static bool read_entry(bicomm_membership *self, bci_records *records, const field_layout *table)
{
    bci_input *input = &records->input;
    /* Editors strip the tab before an empty last field. */
    bool stripped = records->fields.count == table->label && table->label == table->width - 1;
    if (!stripped && !bci_check_width(records, table->width)) return false;
    bicomm_side side = parse_side(bci_get_record_text(records, table->side));
    if (side < 0)
        return BCI_FAIL_DATA(input, table->side + 1, "the side must be row or column, not %s",
                             bci_quote_text(bci_get_record_text(records, table->side)).text);
    bci_text node = bci_extract_name(records, table->node, BICOMM_AUTO);
    if (records->dialect.separator != '\t') node = bci_remove_formula_escape(node);
    uint32_t next = self->nodes[side].count;
    int64_t index = bci_names_intern(&self->nodes[side], &self->context, node.data, node.length);
    if (index < 0) return BCI_FAIL_INPUT_MEMORY(input);
    if (index < next)
        return BCI_FAIL_DATA(input, table->node + 1, "%s %s is already listed on line %" PRIu64,
                             bci_get_side_name(side), bci_quote_text(node).text,
                             self->entries[side][index].line);
    bci_text text =
        stripped ? bci_make_text("") : bci_extract_name(records, table->label, BICOMM_YES);
    if (records->dialect.separator != '\t') text = bci_remove_formula_escape(text);
    int64_t label = NO_LABEL;
    if (!is_missing_label(text)) {
        label = bci_names_intern(&self->labels, &self->context, text.data, text.length);
        if (label < 0) return BCI_FAIL_INPUT_MEMORY(input);
    }
    return add_entry(self, side, next, (entry){input->line, (int32_t)label}) ||
           BCI_FAIL_INPUT_MEMORY(input);
}

static int64_t count_nodes(const bicomm_membership *self)
{
    return (int64_t)self->nodes[BICOMM_ROWS].count + self->nodes[BICOMM_COLUMNS].count;
}

static void read_table(bicomm_membership *self, bci_records *records, const char *column,
                       const bicomm_read_options *options)
{
    bci_input *input = &records->input;
    bci_sample sample;
    field_layout table;
    bool succeeded =
        bci_read_sample(&sample, records, options) && choose_layout(&table, input, &sample, column);
    self->allows_missing_labels =
        succeeded && bci_is_word(bci_get_heading(&sample, table.label), SIDE_COMMUNITY);
    succeeded = succeeded && (!sample.header || bci_read_record(records));
    bci_sample_release(&sample, &self->context);
    while (succeeded && bci_read_record(records))
        succeeded = read_entry(self, records, &table) &&
                    bci_check_node_limit(input, options, count_nodes(self));
    if (count_nodes(self) == 0)
        bci_input_fail(input, BICOMM_ERR_DATA, 0, "the table lists no nodes");
    memcpy(self->name, input->name, sizeof self->name);
}

bicomm_status bicomm_membership_read(bicomm_membership **out, const bicomm_context *context,
                                     const bicomm_source *source, const char *column,
                                     const bicomm_read_options *options, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (!out || !source) return BCI_FAIL_NULL_ARGUMENT(error, "out and source");
    bicomm_context own;
    bicomm_read_options checked_options;
    bicomm_status status = bci_read_context(&own, context, error);
    if (status == BICOMM_OK) status = bci_read_options(&checked_options, options, error);
    if (status != BICOMM_OK) return status;
    bicomm_membership *self = bci_allocate_zeroed(&own, 1, sizeof *self);
    if (!self) return BCI_FAIL_MEMORY(error, "the membership table");
    self->context = own;
    bci_records records = {};
    if (bci_input_open(&records.input, &own, source, &checked_options, error))
        read_table(self, &records, column, &checked_options);
    bci_records_close(&records);
    status = bci_input_finish(&records.input);
    if (status == BICOMM_OK)
        *out = self;
    else
        bicomm_membership_free(self);
    return status;
}

void bicomm_membership_free(bicomm_membership *membership)
{
    if (!membership) return;
    bicomm_context context = membership->context;
    for (int side = 0; side < 2; side++) {
        bci_names_release(&membership->nodes[side], &context);
        bci_release(&context, membership->entries[side]);
    }
    bci_names_release(&membership->labels, &context);
    bci_release(&context, membership);
}

int64_t bicomm_membership_side_size(const bicomm_membership *membership, bicomm_side side)
{
    bool known = membership && (side == BICOMM_ROWS || side == BICOMM_COLUMNS);
    return known ? membership->nodes[side].count : 0;
}

int64_t bicomm_membership_label_count(const bicomm_membership *membership)
{
    return membership ? membership->labels.count : 0;
}

const char *bicomm_membership_label_name(const bicomm_membership *membership, int32_t label)
{
    if (label < 0 || label >= bicomm_membership_label_count(membership)) return nullptr;
    return bci_get_name(&membership->labels, (uint32_t)label);
}

static bicomm_status fail_entry(const bicomm_membership *self, bicomm_side side, uint32_t index,
                                const char *problem, bicomm_error *error)
{
    return BCI_FAIL(
        error, BICOMM_ERR_DATA, "%s%sline %" PRIu64 ": %s %s %s", self->name,
        *self->name ? ": " : "", self->entries[side][index].line, bci_get_side_name(side),
        bci_quote_text(bci_make_text(bci_get_name(&self->nodes[side], index))).text, problem);
}

void bci_clear_unassigned_labels(int32_t *labels, uint32_t count,
                                 const bicomm_membership *membership)
{
    /* scikit-learn marks an unassigned node with -1, which is -1.0 in a floating-point column. */
    const int64_t unassigned[] = {bci_names_find(&membership->labels, "-1", strlen("-1")),
                                  bci_names_find(&membership->labels, "-1.0", strlen("-1.0"))};
    for (uint32_t node = 0; node < count; node++)
        if (labels[node] == unassigned[0] || labels[node] == unassigned[1]) labels[node] = NO_LABEL;
}

static bicomm_status resolve_unlisted(int32_t *labels, const bicomm_membership *self,
                                      const bicomm_graph *nodes, bool partial, bicomm_error *error)
{
    for (uint32_t node = 0; node < nodes->node_count; node++) {
        if (labels[node] == UNLISTED && !partial)
            return BCI_FAIL(error, BICOMM_ERR_DATA, "%s%s%s is missing from the table", self->name,
                            *self->name ? ": " : "", bci_describe_node(nodes, node).text);
        if (labels[node] == UNLISTED) labels[node] = NO_LABEL;
    }
    return BICOMM_OK;
}

/*
 * Only the sizes and names of `nodes` are read. An entry for another node is counted in
 * `missing_count` or, if that is nullptr, refused with the message `unknown_message`.
 */
static bicomm_status match_labels(int32_t *labels, int64_t *missing_count,
                                  const bicomm_membership *self, const bicomm_graph *nodes,
                                  bool partial, const char *unknown_message, bicomm_error *error)
{
    for (uint32_t node = 0; node < nodes->node_count; node++)
        labels[node] = UNLISTED;
    for (bicomm_side side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < self->nodes[side].count; i++) {
            int64_t index =
                bicomm_graph_find_node(nodes, side, bci_get_name(&self->nodes[side], i));
            if (index < 0 && !missing_count)
                return fail_entry(self, side, i, unknown_message, error);
            if (index < 0) {
                missing_count[side]++;
                continue;
            }
            int32_t *label = &labels[bci_first_node(nodes, side) + index];
            if (*label != UNLISTED) return fail_entry(self, side, i, "is listed twice", error);
            *label = self->entries[side][i].label;
            if (*label == NO_LABEL && !partial && !self->allows_missing_labels)
                return fail_entry(self, side, i, "has no community", error);
        }
    }
    return resolve_unlisted(labels, self, nodes, partial, error);
}

bicomm_status bci_match_known_nodes(int32_t *labels, int64_t missing_count[2],
                                    const bicomm_membership *membership, const bicomm_graph *graph,
                                    bicomm_error *error)
{
    return match_labels(labels, missing_count, membership, graph, true, nullptr, error);
}

bicomm_status bicomm_membership_match_graph(int32_t *labels, int64_t count,
                                            const bicomm_membership *membership,
                                            const bicomm_graph *graph, int32_t partial,
                                            bicomm_error *error)
{
    if (!membership || !graph) return BCI_FAIL_NULL_ARGUMENT(error, "membership and graph");
    bicomm_status status = bci_check_node_array(graph, labels, count, "labels", error);
    if (status != BICOMM_OK) return status;
    status = match_labels(labels, nullptr, membership, graph, partial != 0, "is not in the graph",
                          error);
    if (status == BICOMM_OK) bci_clear_unassigned_labels(labels, graph->node_count, membership);
    return status;
}

bicomm_status bicomm_membership_match_table(int32_t *labels, int64_t count,
                                            const bicomm_membership *membership,
                                            const bicomm_membership *order, int32_t partial,
                                            bicomm_error *error)
{
    if (!membership || !order) return BCI_FAIL_NULL_ARGUMENT(error, "membership and order");
    bicomm_graph nodes = {.rows = order->nodes[BICOMM_ROWS].count,
                          .columns = order->nodes[BICOMM_COLUMNS].count,
                          .node_count = (uint32_t)count_nodes(order),
                          .names = {order->nodes[BICOMM_ROWS], order->nodes[BICOMM_COLUMNS]}};
    bicomm_status status = bci_check_node_array(&nodes, labels, count, "labels", error);
    if (status != BICOMM_OK) return status;
    status = match_labels(labels, partial ? (int64_t[2]){} : nullptr, membership, &nodes,
                          partial != 0, "is not in the other table", error);
    if (status == BICOMM_OK) bci_clear_unassigned_labels(labels, nodes.node_count, membership);
    return status;
}
