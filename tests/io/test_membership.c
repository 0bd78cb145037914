/* Reading membership tables, and matching them to a graph or to each other. */
#include "read_cases.h"

/* Gives the label names of rows 1 and 2 and columns 1 and 2, with "-" for none. */
static bicomm_status read_labels(text_buffer *out, const bicomm_context *context, const char *text,
                                 const char *column, bool partial, bicomm_error *error)
{
    bicomm_graph *graph = graph_from_text("1 0; 0 1");
    bicomm_source source = make_source(text);
    bicomm_membership *table = nullptr;
    int32_t labels[4] = {0};
    bicomm_status status = bicomm_membership_read(&table, context, &source, column, nullptr, error);
    if (status == BICOMM_OK)
        status = bicomm_membership_match_graph(labels, 4, table, graph, partial, error);
    out->text[0] = '\0';
    for (size_t i = 0; status == BICOMM_OK && i < 4; i++) {
        size_t used = strlen(out->text);
        (void)snprintf(out->text + used, sizeof out->text - used, "%s;",
                       labels[i] < 0 ? "-" : bicomm_membership_label_name(table, labels[i]));
    }
    bicomm_membership_free(table);
    bicomm_graph_free(graph);
    return status;
}

static void assert_labels(const char *text, const char *column, bool partial, const char *expected)
{
    text_buffer labels;
    assert_ok(read_labels(&labels, nullptr, text, column, partial, nullptr));
    assert_string_equal(labels.text, expected);
}

static void assert_membership_error(const char *text, const char *substring)
{
    text_buffer labels;
    bicomm_error error;
    assert_refused(read_labels(&labels, nullptr, text, nullptr, false, &error), BICOMM_ERR_DATA,
                   error, substring);
}

static const char LEVELS[] =
    "side\tnode\tlevel_0\tlevel_1\nrow\t1\t0\t0\nrow\t2\t0\t1\ncolumn\t1\t0\t0\ncolumn\t2\t0\t1\n";

static void labels_are_the_users_own(void **)
{
    assert_labels("Node;Guild;SIDE\n2;long tongue;Column\n1;007;row\n2;7;row\n1;007;column\n",
                  nullptr, false, "007;7;007;long tongue;");
    assert_labels("row 1 a\nrow 2 b\ncolumn 1 a\ncolumn 2 -1\n", nullptr, false, "a;b;a;-;");
    assert_labels(LEVELS, "level_1", false, "0;1;0;1;");
    assert_labels(",row,1,,'-a\n,row,2,,Nan\n,column,1,,Na\n,column,2,,b\n", nullptr, false,
                  "-a;Nan;Na;b;");
    assert_labels("side,node,side_community,confidence\nrow,1,0,1\nrow,2,,\ncolumn,1,1,1\n"
                  "column,2,1,1\n",
                  nullptr, false, "0;-;1;1;");
    assert_labels(LEVELS, "3", false, "0;0;0;0;");
}

static void pins_may_leave_nodes_free(void **)
{
    assert_labels("side,node,community\ncolumn,2,a\nrow,1,\nrow,2,NA\n", nullptr, true, "-;-;-;a;");
    assert_labels("side\tnode\tcommunity\ncolumn\t2\ta\nrow\t1\nrow\t2\t-1\n", nullptr, true,
                  "-;-;-;a;");
}

static void errors_name_the_node(void **)
{
    assert_membership_error("row 1 a\nrow 2 b\ncolumn 1 a\n", "column 2 is missing");
    assert_membership_error("row 1 a\nrow 3 b\n", "line 2: row \"3\" is not in the graph");
    assert_membership_error("row 1 a\nrow 1 a\n",
                            "line 2, column 2: row \"1\" is already listed on line 1");
    assert_membership_error("row 1 a\nrow 01 b\n", "line 2: row \"01\" is listed twice");
    assert_membership_error("row,1,a\nrow,2,\n", "line 2: row \"2\" has no community");
    assert_membership_error("row,1,a\nrow,2,#N/A\n", "line 2: row \"2\" has no community");
    assert_membership_error("row,1,a\nrow,2,#REF!\n", "line 2: row \"2\" has no community");
    assert_membership_error("row,1,a\nrow,2,NaN\n", "line 2: row \"2\" has no community");
    assert_membership_error("row 1 a\nplant 2 b\n", "line 2, column 1");
    assert_membership_error("node,community\n1,a\n", "side, node and community");
    assert_membership_error("side,node\nrow,1\n", "no column of communities");
    assert_membership_error(LEVELS, "\"level_0\" or \"level_1\"");
}

static bicomm_membership *read_table_text(const char *text)
{
    bicomm_source source = make_source(text);
    bicomm_membership *table = nullptr;
    assert_ok(bicomm_membership_read(&table, nullptr, &source, nullptr, nullptr, nullptr));
    return table;
}

static void tables_are_matched_without_a_graph(void **)
{
    bicomm_membership *one = read_table_text("column a p\nrow a q\nrow b p\n");
    bicomm_membership *other = read_table_text("row b r\nrow a s\ncolumn a t\n");
    bicomm_membership *fewer = read_table_text("row a r\nrow b r\n");
    assert_int_equal(bicomm_membership_side_size(one, BICOMM_ROWS), 2);
    assert_int_equal(bicomm_membership_label_count(other), 3);
    int32_t labels[3];
    bicomm_error error;
    assert_ok(bicomm_membership_match_table(labels, 3, other, one, 0, nullptr));
    assert_memory_equal(labels, ((int32_t[]){1, 0, 2}), sizeof labels);
    assert_refused(bicomm_membership_match_table(labels, 3, fewer, one, 0, &error), BICOMM_ERR_DATA,
                   error, "column \"a\" is missing");
    assert_refused(bicomm_membership_match_table(labels, 2, one, fewer, 0, &error), BICOMM_ERR_DATA,
                   error, "not in the other table");
    assert_int_equal(bicomm_membership_match_table(labels, 2, one, one, 0, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_membership_match_table(nullptr, 3, one, one, 0, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_membership_match_graph(labels, 3, one, nullptr, 0, nullptr),
                     BICOMM_ERR_ARGUMENT);
    bicomm_membership_free(one);
    bicomm_membership_free(other);
    bicomm_membership_free(fewer);
}

static bicomm_status read_levels(const bicomm_context *context, void *argument, bicomm_error *error)
{
    return read_labels(argument, context, LEVELS, "level_1", false, error);
}

static void allocation_failures_are_handled(void **)
{
    text_buffer labels;
    assert_survives_allocation_failures(read_levels, &labels, 1);
    bicomm_membership *table = nullptr;
    assert_int_equal(bicomm_membership_read(&table, nullptr, nullptr, nullptr, nullptr, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_null(bicomm_membership_label_name(nullptr, 0));
    assert_int_equal(bicomm_membership_side_size(nullptr, BICOMM_ROWS), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_the_users_own),
        cmocka_unit_test(pins_may_leave_nodes_free),
        cmocka_unit_test(errors_name_the_node),
        cmocka_unit_test(tables_are_matched_without_a_graph),
        cmocka_unit_test(allocation_failures_are_handled),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
