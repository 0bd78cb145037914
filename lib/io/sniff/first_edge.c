/* Some first lines are known not to be edges only after the rest has been read. */
#include "io/sniff/layout.h"

constexpr uint32_t COMPARED_COUNT = 20;

/* Returns the set, as a bit mask, of the first edges that share neither end with another edge. */
static uint32_t find_isolated_edges(const bci_builder *builder)
{
    uint64_t degree[2][COMPARED_COUNT] = {};
    for (int side = 0; side < 2; side++) {
        for (uint64_t i = 0; i < builder->count; i++) {
            uint32_t node = builder->end[side][i];
            if (node >= COMPARED_COUNT) continue;
            if (++degree[side][node] > 1 && node == 0) return 0; /* only the first edge matters */
        }
    }
    uint32_t mask = 0;
    for (uint32_t i = 0; i < BCI_MIN(builder->count, COMPARED_COUNT); i++) {
        uint32_t row = builder->end[BICOMM_ROWS][i], column = builder->end[BICOMM_COLUMNS][i];
        if (BCI_MAX(row, column) < COMPARED_COUNT && degree[0][row] + degree[1][column] == 2)
            mask |= UINT32_C(1) << i;
    }
    return mask;
}

enum { STARTS_UPPERCASE = 1, HAS_LOWERCASE = 2, HAS_DIGIT = 4, HAS_SPACE = 8, ALL_FEATURES = 15 };

static unsigned get_name_features(bci_text name)
{
    unsigned features = 0;
    for (size_t i = 0; i < name.length; i++) {
        char byte = name.data[i];
        if (i == 0 && bci_to_lower(byte) != byte) features |= STARTS_UPPERCASE;
        if (byte >= 'a' && byte <= 'z') features |= HAS_LOWERCASE;
        if (bci_is_digit(byte)) features |= HAS_DIGIT;
        if (byte == ' ') features |= HAS_SPACE;
    }
    return features;
}

/* Whether the first name differs in a feature from all of the next names. */
static bool has_unusual_first_name(const bci_names *names)
{
    if (names->count < 3) return false;
    unsigned first = get_name_features(bci_get_name_text(names, 0));
    unsigned differences = ALL_FEATURES;
    for (uint32_t i = 1; i < BCI_MIN(names->count, BCI_SAMPLE_LINES); i++)
        differences &= first ^ get_name_features(bci_get_name_text(names, i));
    return differences != 0;
}

static bool resembles_header(const bci_builder *builder)
{
    constexpr uint64_t MIN_EDGE_COUNT = 4;
    constexpr uint64_t MIN_CONNECTED_COUNT = 5;
    uint32_t isolated_edges = builder->count < MIN_EDGE_COUNT ? 0 : find_isolated_edges(builder);
    if (!(isolated_edges & 1)) return false;
    const bci_names *names = builder->names;
    if (has_unusual_first_name(&names[BICOMM_ROWS]) ||
        has_unusual_first_name(&names[BICOMM_COLUMNS]))
        return true;
    bci_text row = bci_get_name_text(&names[BICOMM_ROWS], 0);
    bci_text column = bci_get_name_text(&names[BICOMM_COLUMNS], 0);
    bool are_words = row.length > 1 && column.length > 1 &&
                     !((get_name_features(row) | get_name_features(column)) & HAS_DIGIT);
    /* Where over a third of the edges are isolated, one more is no evidence. */
    uint64_t other_count = (uint64_t)__builtin_popcount(isolated_edges) - 1;
    return are_words && builder->count >= MIN_CONNECTED_COUNT &&
           3 * other_count < BCI_MIN(builder->count, COMPARED_COUNT);
}

/* The sizes "ROWS COLUMNS ENTRIES" of a Matrix Market file that has lost its banner. */
static bool resembles_size_line(const bci_builder *builder)
{
    constexpr uint64_t MIN_EDGE_COUNT = 4;
    if (builder->count < MIN_EDGE_COUNT || !builder->weight ||
        builder->weight[0] != (double)(builder->count - 1))
        return false;
    for (int side = 0; side < 2; side++) {
        const bci_names *names = &builder->names[side];
        int64_t size = bci_parse_count(bci_get_name_text(names, 0));
        for (uint32_t i = 0; i < names->count; i++) {
            int64_t number = bci_parse_count(bci_get_name_text(names, i));
            if (number < 1 || number > size) return false;
        }
    }
    return true;
}

/* The lines "INDEX ROW COLUMN" of a data frame that was saved without its header. */
static bool resembles_indexed_pairs(const bci_builder *builder, const bci_sample *sample)
{
    constexpr size_t MIN_LINE_COUNT = 8;
    return sample->width == BCI_MAX_BARE_EDGE_WIDTH && sample->count >= MIN_LINE_COUNT &&
           builder->names[BICOMM_ROWS].count >= builder->count &&
           bci_get_column_stats(sample, 0).is_consecutive && bci_has_repeats(sample, 1) &&
           bci_get_column_stats(sample, 2).integers == sample->count &&
           bci_get_column_stats(sample, 2).ones < sample->count;
}

bool bci_check_first_edge(bci_reader *reader, const bci_layout *layout)
{
    const bci_builder *builder = &reader->importer.builder;
    bci_input *input = &reader->records.input;
    input->line = layout->sample.lines[0].line;
    if (!reader->importer.options.columns[0] && resembles_indexed_pairs(builder, &layout->sample))
        return BCI_FAIL_DATA(input, 1,
                             "field 1 may number the lines or name the rows" BCI_ASK_FOR_COLUMNS);
    if (resembles_size_line(builder))
        return BCI_FAIL_DATA(
            input, 3,
            "this counts the lines below it, so it may be a line of sizes: set the "
            "header option to yes to ignore it, or to no to keep it as an edge");
    return layout->fields[BCI_WEIGHT_FIELD] != BCI_NO_FIELD || !resembles_header(builder) ||
           BCI_FAIL_DATA(
               input, 1,
               "%s and %s are on no other line, so they may be a header: set the header "
               "option to yes or no",
               bci_quote_text(bci_get_name_text(&builder->names[BICOMM_ROWS], 0)).text,
               bci_quote_text(bci_get_name_text(&builder->names[BICOMM_COLUMNS], 0)).text);
}
