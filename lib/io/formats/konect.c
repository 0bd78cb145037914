/* KONECT's out.* files: "% bip KIND", perhaps "% EDGES ROWS COLUMNS", then the edges. */
#include <inttypes.h>

#include "graph/sort.h"
#include "io/formats/coordinates.h"
#include "io/formats/formats.h"

/* Reads the next line if it starts with a %, leaving its other words as the record. */
static bool read_header_line(bci_records *records)
{
    bci_input *input = &records->input;
    if (input->at == input->end && !bci_input_refill(input)) return false;
    return bci_starts_with(bci_get_unread_text(input), "%") && bci_read_record(records);
}

/* The header may count an edge as often as its weight says that it is repeated. */
static uint64_t sum_multiplicities(const bci_builder *builder)
{
    double total = 0;
    for (uint64_t i = 0; builder->weight && i < builder->count; i++)
        total += builder->weight[i];
    return total > 0 ? (uint64_t)BCI_MIN(total, 1e18) : 0;
}

/* Replaces the events of each pair by their sum, which is 1 if the edge exists at the end. */
static bool apply_events(bci_reader *reader)
{
    bci_builder *builder = &reader->importer.builder;
    if (!bci_merge_repeated_edges(builder)) return BCI_FAIL_INPUT_MEMORY(&reader->records.input);
    for (uint64_t i = 0; i < builder->count; i++) {
        double sum = bci_get_builder_weight(builder, i);
        if (sum != 0 && sum != 1)
            return BCI_FAIL_DATA(
                &reader->records.input, 0,
                "the network is dynamic, but the additions and removals of the edge "
                "from row %" PRIu32 " to column %" PRIu32 " do not alternate",
                builder->end[BICOMM_ROWS][i] + 1, builder->end[BICOMM_COLUMNS][i] + 1);
    }
    bci_remove_nonpositive_edges(builder);
    bci_append_description(reader->importer.report, "; dynamic, so read in its final state");
    return true;
}

/* Ratings are on an interval scale, so the sum of two has no meaning. */
static bool check_single_ratings(bci_reader *reader)
{
    bci_builder *builder = &reader->importer.builder;
    uint64_t rating_count = builder->count;
    if (builder->binary) return true;
    if (!bci_merge_repeated_edges(builder)) return BCI_FAIL_INPUT_MEMORY(&reader->records.input);
    return builder->count == rating_count ||
           BCI_FAIL_DATA(
               &reader->records.input, 0,
               "the network is multiweighted or multisigned, and %" PRIu64 " of its ratings "
               "repeat a pair; ratings do not add up: set the binary option to count each "
               "pair once",
               rating_count - builder->count);
}

/* Reads the optional line of sizes. `edge_count` is -1 without it. */
static bool read_sizes(bci_reader *reader, bci_coordinates *list, int64_t *edge_count)
{
    bci_records *records = &reader->records;
    *edge_count = -1;
    if (!read_header_line(records) || records->fields.count != 3 ||
        bci_parse_count(bci_get_record_text(records, 0)) < 0)
        return true;
    return bci_read_count(reader, 0, "the number of edges", edge_count) &&
           bci_read_count(reader, 1, "the number of rows", &list->last[BICOMM_ROWS]) &&
           bci_read_count(reader, 2, "the number of columns", &list->last[BICOMM_COLUMNS]) &&
           bci_declare_sides(reader, list->last[BICOMM_ROWS], list->last[BICOMM_COLUMNS]);
}

static bool check_sizes(bci_reader *reader, const bci_coordinates *list, int64_t edge_count)
{
    if (edge_count < 0)
        return bci_declare_sides(reader, list->max_number[BICOMM_ROWS],
                                 list->max_number[BICOMM_COLUMNS]);
    return (edge_count > 0 &&
            sum_multiplicities(&reader->importer.builder) == (uint64_t)edge_count) ||
           bci_check_complete(reader, list->count, (uint64_t)edge_count);
}

bool bci_read_konect(bci_reader *reader)
{
    bci_records *records = &reader->records;
    records->dialect = bci_make_dialect(" ", BCI_NO_COMMENTS);
    records->dialect.quotes = false;
    bci_dialect_add_blank(&records->dialect, '%');
    if (!bci_read_record(records) || !bci_is_word(bci_get_record_text(records, 0), "bip"))
        return BCI_FAIL_DATA(
            &records->input, 0,
            "a bipartite KONECT file starts with \"%% bip\"; to read the two ends of "
            "each edge as two sides anyway, set the format option to edges");
    bci_coordinates list = {.last = {BICOMM_MAX_NODES, BICOMM_MAX_NODES},
                            .has_variable_width = true,
                            .declared = UINT64_MAX};
    bci_text kind = bci_get_record_text(records, 1);
    bool has_multiple_ratings = bci_is_one_of(kind, "multiweighted multisigned");
    if (has_multiple_ratings || bci_is_one_of(kind, "weighted signed"))
        list.weight_kind = BCI_RATINGS;
    if (bci_is_word(kind, "dynamic")) list.weight_kind = BCI_EVENTS;
    /* Events and multiplicities are needed even for a binary graph. */
    if (list.weight_kind == BCI_EVENTS || bci_is_word(kind, "positive"))
        reader->importer.builder.binary = false;
    int64_t edge_count = 0;
    if (!read_sizes(reader, &list, &edge_count)) return false;
    records->dialect = bci_make_dialect(" ", BCI_PERCENT_COMMENTS);
    if (!bci_read_coordinates(reader, &list)) return false;
    bci_append_description(reader->importer.report, "KONECT, %s%s",
                           list.is_weighted ? "weights from column 3" : "no weights",
                           list.width > 3 ? ", times ignored" : "");
    records->input.line = 0;
    return check_sizes(reader, &list, edge_count) &&
           (list.weight_kind != BCI_EVENTS || apply_events(reader)) &&
           (!has_multiple_ratings || check_single_ratings(reader));
}
