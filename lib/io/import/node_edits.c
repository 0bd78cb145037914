#include "io/import/node_edits.h"

#include <inttypes.h>

#include "base/memory.h"

bool bci_add_node_edit(bci_importer *importer, bci_node_edit edit)
{
    if (importer->edit_count == importer->edit_capacity) {
        size_t capacity = 2 * importer->edit_capacity + 16;
        bci_node_edit *edits =
            bci_reallocate(&importer->context, importer->edits, capacity, sizeof *edits);
        if (!edits) return BCI_FAIL_IMPORT_MEMORY(importer);
        importer->edits = edits;
        importer->edit_capacity = capacity;
    }
    importer->edits[importer->edit_count++] = edit;
    return true;
}

/* Tries "name #7", where 7 is the node's number, then "name #7#" and so on. */
static bool add_name_with_suffix(bci_importer *importer, bci_names *names, bci_text name)
{
    uint32_t index = names->count;
    bci_number_text number = bci_format_count((uint64_t)index + 1);
    size_t digit_count = strlen(number.text);
    for (size_t length = name.length + 2 + digit_count; names->count == index; length++) {
        char *text = bci_allocate(&importer->context, length, 1);
        if (!text) return BCI_FAIL_IMPORT_MEMORY(importer);
        memset(text, '#', length);
        memcpy(text, name.data, name.length);
        text[name.length] = ' ';
        memcpy(text + name.length + 2, number.text, digit_count);
        int64_t found = bci_names_intern(names, &importer->context, text, length);
        bci_release(&importer->context, text);
        if (found < 0) return BCI_FAIL_IMPORT_MEMORY(importer);
    }
    return true;
}

/* The node has a unique name until it is merged, so that indices equal positions in the input. */
static bool add_duplicate(bci_importer *importer, bicomm_side side, bci_text name, uint32_t first)
{
    bci_names *names = &importer->builder.names[side];
    bci_node_edit edit = {side, names->count, first};
    bool is_excluded = bci_is_excluded(importer, side, name);
    int32_t policy = importer->options.duplicate_names;
    if (policy == BICOMM_DUPLICATES_AUTO && importer->shape != BCI_SHAPE_DECLARED && !is_excluded)
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                               "%ss %" PRIu32 " and %" PRIu32 " are both named %s: set the "
                               "duplicate-names option to sum to merge them, or to number to keep "
                               "both",
                               bci_get_side_name(side), first + 1, edit.index + 1,
                               bci_quote_text(name).text);
    if (!add_name_with_suffix(importer, names, name)) return false;
    bci_note_kind kind =
        policy == BICOMM_DUPLICATES_SUM ? BCI_NOTE_MERGED_NAMES : BCI_NOTE_NUMBERED_NAMES;
    if (is_excluded) kind = (bci_note_kind)(BCI_NOTE_EXCLUDED_ROWS + side);
    bci_add_note(importer->report, kind, 1, bci_quote_text(name).text);
    return kind == BCI_NOTE_NUMBERED_NAMES || bci_add_node_edit(importer, edit);
}

static bool add_unnamed_node(bci_importer *importer, bicomm_side side)
{
    bci_names *names = &importer->builder.names[side];
    bci_node_edit removal = {side, names->count, BCI_NO_NODE};
    if (importer->options.missing != BICOMM_MISSING_SKIP)
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                               "the name of %s %" PRIu32 " is missing or empty: give it a name, or "
                               "set the missing option to skip to leave it out",
                               bci_get_side_name(side), removal.index + 1);
    bci_add_note(importer->report, BCI_NOTE_MISSING_NAMES, 1, nullptr);
    return add_name_with_suffix(importer, names, bci_make_text("")) &&
           bci_add_node_edit(importer, removal);
}

bool bci_add_named_node(bci_importer *importer, bicomm_side side, bci_text name)
{
    bci_names *names = &importer->builder.names[side];
    uint32_t index = names->count;
    bci_number_text number;
    bool is_unnamed = name.length == 0;
    if (is_unnamed && importer->shape != BCI_SHAPE_DECLARED)
        return add_unnamed_node(importer, side);
    if (is_unnamed) name = bci_get_node_label(&importer->builder, side, index, &number);
    int64_t found = bci_names_intern(names, &importer->context, name.data, name.length);
    if (found < 0) return BCI_FAIL_IMPORT_MEMORY(importer);
    if (found == index) return true;
    return is_unnamed ? add_name_with_suffix(importer, names, name)
                      : add_duplicate(importer, side, name, (uint32_t)found);
}

/* Returns the index of the node with this name or, on a side without names, number; or -1. */
static int64_t find_node(const bci_builder *builder, bicomm_side side, bci_text label)
{
    if (builder->names[side].count > 0)
        return bci_names_find(&builder->names[side], label.data, label.length);
    int64_t number = bci_parse_count(label);
    return number >= 1 && number <= builder->side_size[side] ? number - 1 : -1;
}

static bool check_exclusion(bci_importer *importer, const char *entry)
{
    int match_count = 0;
    for (bicomm_side side = 0; side < 2; side++)
        match_count += find_node(&importer->builder, side, bci_get_excluded_name(entry, side)) >= 0;
    if (match_count == 0)
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                               "the exclude option names %s, but there is no such row or column",
                               bci_quote_text(bci_make_text(entry)).text);
    return match_count == 1 || bci_parse_count(bci_make_text(entry)) < 0 ||
           BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                           "%s is both a row and a column: set the exclude option to row:%s or "
                           "column:%s",
                           entry, entry, entry);
}

static bool remove_node(bci_importer *importer, bicomm_side side, int64_t index, bci_text name,
                        bci_note_kind kind)
{
    bci_add_note(importer->report, kind, 1, bci_quote_text(name).text);
    return bci_add_node_edit(importer, (bci_node_edit){side, (uint32_t)index, BCI_NO_NODE});
}

static bool exclude_from_side(bci_importer *importer, bicomm_side side)
{
    const bci_names *excluded = &importer->excluded_names[side];
    for (uint32_t i = 0; i < excluded->count; i++) {
        bci_text name = bci_get_name_text(excluded, i);
        int64_t index = find_node(&importer->builder, side, name);
        if (index >= 0 && !remove_node(importer, side, index, name,
                                       (bci_note_kind)(BCI_NOTE_EXCLUDED_ROWS + side)))
            return false;
    }
    const bci_names *names = &importer->builder.names[side];
    for (uint32_t i = 0; importer->shape == BCI_SHAPE_MATRIX && i < names->count; i++) {
        bci_text name = bci_get_name_text(names, i);
        if (bci_is_sampling_effort(importer, name) && !bci_is_excluded(importer, side, name) &&
            !remove_node(importer, side, i, name, BCI_NOTE_SAMPLING_EFFORT))
            return false;
    }
    return true;
}

bool bci_exclude_nodes(bci_importer *importer)
{
    for (int64_t i = 0; i < importer->options.exclude_count; i++)
        if (!check_exclusion(importer, importer->options.exclude[i])) return false;
    return exclude_from_side(importer, BICOMM_ROWS) && exclude_from_side(importer, BICOMM_COLUMNS);
}

bool bci_apply_node_edits(bci_importer *importer)
{
    if (importer->edit_count == 0) return true;
    const int64_t *side_size = importer->builder.side_size;
    uint32_t row_count = (uint32_t)side_size[BICOMM_ROWS];
    uint32_t node_count = row_count + (uint32_t)side_size[BICOMM_COLUMNS];
    uint32_t *target = bci_allocate(&importer->context, node_count, sizeof *target);
    if (!target) return BCI_FAIL_IMPORT_MEMORY(importer);
    for (uint32_t node = 0; node < node_count; node++)
        target[node] = node;
    for (size_t i = 0; i < importer->edit_count; i++) {
        bci_node_edit edit = importer->edits[i];
        uint32_t first = edit.side == BICOMM_ROWS ? 0 : row_count;
        target[first + edit.index] = edit.target == BCI_NO_NODE ? BCI_NO_NODE : first + edit.target;
    }
    /* A node that merges into a removed node is removed too. */
    for (uint32_t node = 0; node < node_count; node++)
        while (target[node] != BCI_NO_NODE && target[target[node]] != target[node])
            target[node] = target[target[node]];
    importer->edit_count = 0;
    bool succeeded = bci_renumber_nodes(importer, target, nullptr);
    bci_release(&importer->context, target);
    return succeeded;
}

/* The nodes after a renumbering. */
typedef struct node_list {
    uint32_t *index_of; /* by old node: the new index among the rows and then the columns */
    int32_t *origins;
    bci_names names[2];
    uint32_t side_size[2];
} node_list;

static bool list_side(node_list *list, const bci_importer *importer, bicomm_side side,
                      const uint32_t *target, const uint8_t *new_side)
{
    const bci_builder *builder = &importer->builder;
    const int32_t *old_origins = importer->report->origins;
    uint32_t row_count = (uint32_t)builder->side_size[BICOMM_ROWS];
    uint32_t node_count = row_count + (uint32_t)builder->side_size[BICOMM_COLUMNS];
    uint32_t first = side == BICOMM_ROWS ? 0 : list->side_size[BICOMM_ROWS];
    /* On a side without names, the remaining nodes keep their numbers as names. */
    bool needs_names = builder->names[side].count > 0 || new_side;
    for (uint32_t node = 0; node < node_count; node++)
        needs_names |= (node >= row_count) == side && target[node] != node;
    for (uint32_t node = 0; node < node_count; node++) {
        bicomm_side old_side = node >= row_count;
        if (target[node] != node || (new_side ? new_side[node] : old_side) != side) continue;
        list->index_of[node] = first + list->side_size[side]++;
        list->origins[list->index_of[node]] = old_origins ? old_origins[node] : (int32_t)node;
        if (!needs_names) continue;
        bci_number_text number;
        bci_text name =
            bci_get_node_label(builder, old_side, old_side ? node - row_count : node, &number);
        if (bci_names_intern(&list->names[side], builder->context, name.data, name.length) < 0)
            return false;
    }
    return true;
}

/* Returns the number of edges whose ends changed sides. */
static int64_t renumber_edges(bci_builder *builder, const uint32_t *new_index,
                              uint32_t new_row_count)
{
    const uint32_t *new_column_index = new_index + builder->side_size[BICOMM_ROWS];
    uint64_t kept_count = 0;
    int64_t reversed_count = 0;
    for (uint64_t i = 0; i < builder->count; i++) {
        uint32_t first = new_index[builder->end[BICOMM_ROWS][i]];
        uint32_t second = new_column_index[builder->end[BICOMM_COLUMNS][i]];
        if (first == BCI_NO_NODE || second == BCI_NO_NODE) continue;
        reversed_count += first > second;
        builder->end[BICOMM_ROWS][kept_count] = BCI_MIN(first, second);
        builder->end[BICOMM_COLUMNS][kept_count] = BCI_MAX(first, second) - new_row_count;
        if (builder->weight) builder->weight[kept_count] = builder->weight[i];
        kept_count++;
    }
    builder->count = kept_count;
    return reversed_count;
}

bool bci_renumber_nodes(bci_importer *importer, uint32_t *target, const uint8_t *new_side)
{
    bci_builder *builder = &importer->builder;
    const bicomm_context *context = &importer->context;
    uint64_t node_count = (uint64_t)(builder->side_size[0] + builder->side_size[1]);
    node_list list = {.index_of = bci_allocate(context, node_count, sizeof *list.index_of),
                      .origins = bci_allocate(context, node_count, sizeof *list.origins)};
    bool succeeded = list.index_of && list.origins &&
                     list_side(&list, importer, BICOMM_ROWS, target, new_side) &&
                     list_side(&list, importer, BICOMM_COLUMNS, target, new_side);
    if (succeeded) {
        for (uint64_t node = 0; node < node_count; node++)
            if (target[node] != BCI_NO_NODE) target[node] = list.index_of[target[node]];
        bci_add_note(importer->report, BCI_NOTE_REVERSED_EDGES,
                     renumber_edges(builder, target, list.side_size[BICOMM_ROWS]), nullptr);
    }
    /* After a failure the builder is only released, so it can take over the partial lists. */
    for (int side = 0; side < 2; side++) {
        bci_names_release(&builder->names[side], context);
        builder->names[side] = list.names[side];
        builder->side_size[side] = list.side_size[side];
    }
    bci_release(context, importer->report->origins);
    importer->report->origins = list.origins;
    bci_release(context, list.index_of);
    return succeeded || BCI_FAIL_IMPORT_MEMORY(importer);
}
