/* What the writers print, and that users' names stay text in it. */
#include <math.h>

#include "read_cases.h"

static int32_t append_output(void *user, const void *data, size_t length)
{
    text_buffer *out = user;
    size_t used = strlen(out->text);
    if (used + length >= sizeof out->text) return 1;
    memcpy(out->text + used, data, length);
    out->text[used + length] = '\0';
    return 0;
}

static bicomm_graph *make_named_graph(const char *row_0, const char *row_1, const char *column_0,
                                      const char *column_1)
{
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_named_edges(&graph, nullptr, 2, (const char *[]){row_0, row_1},
                                            (const char *[]){column_0, column_1},
                                            (double[]){0.1, 2}, nullptr, nullptr));
    return graph;
}

static const int32_t LABELS[] = {0, 1, 0, 1};
static const bicomm_node_attribute COMMUNITY = {.name = "community", .labels = LABELS};

static void columns_of_each_kind_are_written(void **)
{
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    bicomm_partition *partition = partition_from_text(graph, "5 3 5 3");
    const bicomm_node_attribute columns[] = {{.name = "community", .partition = partition},
                                             {.name = "own", .labels = (int32_t[]){7, -1, 0, 0}},
                                             {.name = "z", .values = (double[]){-0.25, NAN, 0, 0}}};
    bicomm_write_options options = {.size = sizeof options, .omit[BICOMM_COLUMNS] = 1};
    text_buffer out = {""};
    assert_ok(bicomm_membership_write(append_output, &out, graph, columns, 3, &options, nullptr));
    assert_string_equal(out.text,
                        "side\tnode\tcommunity\town\tz\nrow\t1\t0\t7\t-0.25\nrow\t2\t1\t\t\n");
    bicomm_partition_free(partition);
    bicomm_graph_free(graph);
}

static void assert_table_reads_back(const bicomm_graph *graph, int32_t csv, const char *expected)
{
    bicomm_write_options options = {.size = sizeof options, .csv = csv};
    text_buffer out = {""};
    assert_ok(
        bicomm_membership_write(append_output, &out, graph, &COMMUNITY, 1, &options, nullptr));
    assert_string_equal(out.text, expected);
    bicomm_source source = make_source(out.text);
    bicomm_membership *table = nullptr;
    int32_t labels[4];
    assert_ok(bicomm_membership_read(&table, nullptr, &source, nullptr, nullptr, nullptr));
    assert_ok(bicomm_membership_match_graph(labels, 4, table, graph, 0, nullptr));
    assert_memory_equal(labels, LABELS, sizeof labels);
    bicomm_membership_free(table);
}

static void special_characters_are_escaped(void **)
{
    bicomm_graph *graph = make_named_graph("=1+1", "'=1+1", "\"<b>&\"", " 花;, ");
    assert_table_reads_back(graph, 0,
                            "side\tnode\tcommunity\nrow\t=1+1\t0\nrow\t'=1+1\t1\n"
                            "column\t\"<b>&\"\t0\ncolumn\t 花;, \t1\n");
    assert_table_reads_back(graph, 1,
                            "side,node,\"community\"\nrow,\"'=1+1\",0\nrow,\"''=1+1\",1\n"
                            "column,\"\"\"<b>&\"\"\",0\ncolumn,\" 花;, \",1\n");
    text_buffer out = {""};
    assert_ok(
        bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_EDGES, nullptr, 0, nullptr));
    assert_true(
        matches_expected(&(read_case){out.text, "2x2 =1+1>\"<b>&\"=0.1 '=1+1> 花;, =2", {}}));
    bicomm_graph_free(graph);
}

static void graphml_escapes_what_xml_cannot_hold(void **)
{
    bicomm_graph *graph = make_named_graph("<b>&\"", "a\x01\xFF\n", "花", "y");
    text_buffer out = {""};
    assert_ok(bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_GRAPHML, &COMMUNITY, 1,
                                 nullptr));
    static const char *const PARTS[] = {
        "<key id=\"c0\" for=\"node\" attr.name=\"community\" attr.type=\"int\"/>",
        ">&lt;b&gt;&amp;&quot;<",
        ">a\uFFFD\uFFFD&#10;<",
        ">花</data><data key=\"type\">true</data><data key=\"side\">",
        ">column</data><data key=\"c0\">0</data></node>",
        "<edge source=\"n0\" target=\"n2\"><data key=\"weight\">0.1</data></edge>"};
    for (size_t i = 0; i < BCI_LENGTH(PARTS); i++)
        assert_non_null(strstr(out.text, PARTS[i]));
    bicomm_graph_free(graph);
}

static void assert_matrix_market(const char *matrix, const char *expected)
{
    bicomm_graph *graph = graph_from_text(matrix);
    text_buffer out = {""};
    assert_ok(bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_MATRIX_MARKET, nullptr,
                                 0, nullptr));
    assert_string_equal(out.text, expected);
    bicomm_graph_free(graph);
}

static void matrix_market_keeps_sizes_and_weights(void **)
{
    assert_matrix_market("0 1 0; 0 0 0",
                         "%%MatrixMarket matrix coordinate pattern general\n2 3 1\n1 2\n");
    assert_matrix_market("0.1; 3",
                         "%%MatrixMarket matrix coordinate real general\n2 1 2\n1 1 0.1\n2 1 3\n");
}

static void invalid_arguments_are_reported(void **)
{
    bicomm_graph *graph = make_named_graph("a", "b", "x\ty", "z");
    text_buffer out = {""};
    bicomm_error error;
    assert_refused(
        bicomm_membership_write(append_output, &out, graph, &COMMUNITY, 1, nullptr, &error),
        BICOMM_ERR_DATA, error, "column \"x?y\" holds a tab");
    assert_refused(
        bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_EDGES, nullptr, 0, &error),
        BICOMM_ERR_DATA, error, "holds a tab");
    assert_refused(
        bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_DL, nullptr, 0, &error),
        BICOMM_ERR_ARGUMENT, error, "edges, mtx or graphml");
    assert_refused(bicomm_membership_write(append_output, &out, graph,
                                           &(bicomm_node_attribute){.name = "c"}, 1, nullptr,
                                           &error),
                   BICOMM_ERR_ARGUMENT, error, "attributes[0]");
    assert_refused(bicomm_graph_write(append_output, &out, graph, BICOMM_FORMAT_MATRIX_MARKET,
                                      &COMMUNITY, 1, &error),
                   BICOMM_ERR_ARGUMENT, error, "only graphml");
    bicomm_graph *other = graph_from_text("1");
    bicomm_partition *foreign = partition_from_text(other, "0 0");
    assert_refused(bicomm_membership_write(append_output, &out, graph,
                                           &(bicomm_node_attribute){"c", .partition = foreign}, 1,
                                           nullptr, &error),
                   BICOMM_ERR_ARGUMENT, error, "another graph");
    bicomm_partition_free(foreign);
    bicomm_graph_free(other);
    assert_int_equal(bicomm_membership_write(nullptr, nullptr, graph, nullptr, 0, nullptr, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(
        bicomm_graph_write(append_output, &out, nullptr, BICOMM_FORMAT_EDGES, nullptr, 0, nullptr),
        BICOMM_ERR_ARGUMENT);
    assert_string_equal(out.text, "");
    assert_refused(bicomm_graph_write(bicomm_write_to_stdio, nullptr, graph, BICOMM_FORMAT_GRAPHML,
                                      nullptr, 0, &error),
                   BICOMM_ERR_IO, error, "could not be written");
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_of_each_kind_are_written),
        cmocka_unit_test(special_characters_are_escaped),
        cmocka_unit_test(graphml_escapes_what_xml_cannot_hold),
        cmocka_unit_test(matrix_market_keeps_sizes_and_weights),
        cmocka_unit_test(invalid_arguments_are_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
