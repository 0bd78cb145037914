/* bicomm compare: how alike two partitions of the same nodes are. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "command.h"

static const char *paths[2], *column_names[2];
static bool partial;

static const option options[] = {
    {nullptr, "A", "a table of side, node and community, as detect writes", .input = &paths[0]},
    {nullptr, "B", "another, in any order", .input = &paths[1]},
    {"column-a", "NAME", "the column of A that holds its communities", .text = &column_names[0]},
    {"column-b", "NAME", "the same for B", .text = &column_names[1]},
    {"partial", .help = "compare only the nodes that have a community in both", .flag = &partial},
    {0},
};

/* A range of nodes, and the agreement of the two tables on it. */
typedef struct node_range {
    const char *name, *nmi_key, *ari_key;
    int64_t first, count;
    double nmi, ari;
} node_range;

static void report_range(table *out, const node_range *range)
{
    summary_number(range->nmi_key, range->count ? range->nmi : NAN);
    summary_number(range->ari_key, range->count ? range->ari : NAN);
    if (range->count == 0) return;
    table_text(out, range->name);
    table_integer(out, range->count);
    table_number(out, range->nmi);
    table_number(out, range->ari);
}

/* Moves to the front the nodes that both tables label, and counts them on each side. */
static void keep_common_nodes(int64_t common_count[2], int32_t *labels[2], int64_t rows,
                              int64_t count)
{
    for (int64_t node = 0, kept = 0; node < count; node++) {
        if (labels[0][node] < 0 || labels[1][node] < 0) continue;
        labels[0][kept] = labels[0][node];
        labels[1][kept++] = labels[1][node];
        common_count[node >= rows]++;
    }
}

/* A table may omit a whole side. Omitting some nodes of a side is an error without --partial. */
static void match_tables(int64_t common_count[2], int32_t *labels[2], bicomm_membership *tables[2])
{
    int64_t sizes[2][2];
    for (int i = 0; i < 2; i++)
        for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS; side++)
            sizes[side][i] = bicomm_membership_side_size(tables[i], side);
    const int64_t *rows = sizes[BICOMM_ROWS], *columns = sizes[BICOMM_COLUMNS];
    bool same_sides = !rows[0] == !rows[1] && !columns[0] == !columns[1];
    int64_t count = rows[0] + columns[0];
    for (int i = 0; i < 2; i++) {
        labels[i] = allocate(count, sizeof(int32_t));
        bicomm_status status = bicomm_membership_match_table(labels[i], count, tables[i], tables[0],
                                                             partial || !same_sides, &last_error);
        if (status == BICOMM_ERR_DATA) fail("%s; --partial compares the rest", last_error.message);
        check_status(status);
    }
    keep_common_nodes(common_count, labels, rows[0], count);
    int64_t total = common_count[BICOMM_ROWS] + common_count[BICOMM_COLUMNS];
    if (total == 0) fail("no node has a community in both tables");
    for (bicomm_side side = BICOMM_ROWS; side <= BICOMM_COLUMNS && !partial; side++) {
        const int64_t *size = sizes[side];
        if (size[0] && size[1] && (common_count[side] < size[0] || common_count[side] < size[1]))
            fail("the tables list %" PRId64 " and %" PRId64 " %ss, but share %" PRId64
                 "; --partial compares those",
                 size[0], size[1], get_side_name(side), common_count[side]);
    }
    print_info("Comparing %" PRId64 " node%s, of %" PRId64 " in A and %" PRId64 " in B", total,
               get_plural_suffix(total), count, rows[1] + columns[1]);
}

static void run(void)
{
    enum { RANGE_COUNT = 3 };
    bicomm_membership *tables[2];
    for (int i = 0; i < 2; i++)
        tables[i] = load_membership(paths[i], column_names[i]);

    begin_computation("comparing");
    int32_t *labels[2];
    int64_t common_count[2] = {0, 0};
    match_tables(common_count, labels, tables);
    int64_t rows = common_count[BICOMM_ROWS], count = rows + common_count[BICOMM_COLUMNS];
    node_range ranges[RANGE_COUNT] = {
        {"both", "nmi", "ari", .count = count},
        {"row", "row_nmi", "row_ari", .count = rows},
        {"column", "column_nmi", "column_ari", rows, .count = count - rows}};
    for (node_range *range = ranges; range < ranges + RANGE_COUNT; range++)
        if (range->count > 0)
            check_status(bicomm_compare_labels(&range->nmi, &range->ari, get_context(),
                                               labels[0] + range->first, labels[1] + range->first,
                                               range->count, &last_error));
    end_computation(BICOMM_OK);

    summary_integer("rows", rows);
    summary_integer("columns", count - rows);
    table out = table_open(&result, (const char *[]){"side", "nodes", "nmi", "ari", nullptr});
    for (int i = 0; i < RANGE_COUNT; i++)
        report_range(&out, &ranges[i]);
    output_close(&result);
    print_info("NMI = %#.9g and ARI = %#.9g", ranges->nmi, ranges->ari);

    for (int i = 0; i < 2; i++) {
        free(labels[i]);
        bicomm_membership_free(tables[i]);
    }
}

const command compare_command = {
    .name = "compare",
    .brief = "measure how alike two partitions are, by NMI and ARI",
    .description = "Compare two partitions of the same nodes, over both sides and over each. The "
                   "normalised mutual information, 2 I / (H_A + H_B), runs from 0 to 1. The "
                   "adjusted Rand index is 0 on average by chance. Both are 1 for equal "
                   "partitions, whatever their labels.",
    .examples =
        "bicomm compare modules.tsv truth.tsv\n"
        "bicomm compare groups.tsv taxonomy.csv --column-a side_community --column-b family\n",
    .options = options,
    .groups = {&table_result_options, &membership_options},
    .run = run,
};
