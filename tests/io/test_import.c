/* Importing arrays, the report of an import, and the helpers for bindings. */
#include <math.h>

#include "read_cases.h"

typedef struct array_case {
    bicomm_arrays arrays;
    bicomm_read_options options;
    const char *expected; /* as in read_case */
} array_case;

static bicomm_status import_case(bicomm_graph **graph, bicomm_import_report **report,
                                 const bicomm_context *context, array_case test_case,
                                 bicomm_error *error)
{
    test_case.arrays.size = sizeof test_case.arrays;
    test_case.options.size = sizeof test_case.options;
    return bicomm_graph_import_arrays(graph, report, context, &test_case.arrays, &test_case.options,
                                      error);
}

static bicomm_status import_and_free(const bicomm_context *context, void *test_case,
                                     bicomm_error *error)
{
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    bicomm_status status = import_case(&graph, &report, context, *(array_case *)test_case, error);
    bicomm_import_report_free(report);
    bicomm_graph_free(graph);
    return status;
}

static void assert_import(bicomm_arrays arrays, bicomm_read_options options, const char *expected)
{
    array_case test_case = {arrays, options, expected};
    bicomm_graph *graph = nullptr;
    bicomm_error error = {""};
    bicomm_status status = import_case(&graph, nullptr, nullptr, test_case, &error);
    if (expected[0] == '!') {
        assert_refused(status, BICOMM_ERR_DATA, error, expected + 1);
        return;
    }
    assert_string_equal(error.message, "");
    assert_string_equal(list_edges(graph).text, expected);
    bicomm_graph_free(graph);
    assert_survives_allocation_failures(import_and_free, &test_case, 1);
}

static const bicomm_read_options DEFAULTS = {};
static const bicomm_read_options SKIP_MISSING = {.missing = BICOMM_MISSING_SKIP};

static void margins_are_found_with_and_without_names(void **)
{
    bicomm_arrays matrix = {
        .rows = 3, .columns = 3, .weights = (double[]){2, 0, 2, 0, 1, 1, 2, 1, 3}};
    assert_import(matrix, DEFAULTS, "!exclude option to \"row:3\" and \"column:3\"");
    matrix.names[BICOMM_ROWS] = (const char *[]){"a", "b", "All"};
    matrix.names[BICOMM_COLUMNS] = (const char *[]){"x", "y", "All"};
    assert_import(matrix, DEFAULTS, "!exclude option to \"All\", or");
    assert_import(matrix,
                  (bicomm_read_options){.exclude = (const char *[]){"All"}, .exclude_count = 1},
                  "2x2 a>x=2 b>y=1");
}

static void names_and_weights_may_be_missing_or_repeated(void **)
{
    bicomm_arrays matrix = {.rows = 3,
                            .columns = 2,
                            .weights = (double[]){1, 0, 0, 2, 4, 0},
                            .names = {(const char *[]){"a", nullptr, ""}}};
    assert_import(matrix, DEFAULTS, "!the name of row 2 is missing");
    assert_import(matrix, SKIP_MISSING, "1x2 a>1=1");
    matrix.names[BICOMM_ROWS] = (const char *[]){"a", "b", "a"};
    assert_import(matrix, DEFAULTS, "!rows 1 and 3 are both named \"a\"");
    assert_import(matrix, (bicomm_read_options){.duplicate_names = BICOMM_DUPLICATES_SUM},
                  "2x2 a>1=5 b>2=2");
    matrix.names[BICOMM_ROWS] = (const char *[]){"a", "b", "c"};
    matrix.weights = (double[]){1, NAN, 0, 2, -4, 0};
    assert_import(matrix, DEFAULTS, "!the weight is missing (row \"a\", column \"2\")");
    assert_import(matrix, SKIP_MISSING, "!\"-4\" is negative (row \"c\", column \"1\")");
    assert_import(matrix,
                  (bicomm_read_options){.missing = BICOMM_MISSING_SKIP,
                                        .transform = BICOMM_TRANSFORM_COLUMN_MINMAX},
                  "3x2 a>1=1 b>1=0.8 b>2=1");
}

static void edge_lists_are_oriented_and_checked(void **)
{
    bicomm_arrays edges = {.layout = BICOMM_LAYOUT_EDGES,
                           .index_base = 1,
                           .rows = 2,
                           .columns = 2,
                           .count = 3,
                           .indices = {(int32_t[]){1, 2, 1}, (int32_t[]){1, 2, INT32_MIN}},
                           .names = {(const char *[]){"a", "x"}, (const char *[]){"x", "b"}}};
    assert_import(edges, DEFAULTS, "!the column name of edge 3 is missing");
    assert_import(edges, SKIP_MISSING, "!\"x\" is in both fields");
    array_case inferred = {
        edges, {.missing = BICOMM_MISSING_SKIP, .sides = BICOMM_SIDES_INFER}, ""};
    assert_import(edges, inferred.options, "2x1 a>x=1 b>x=1");
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    assert_ok(import_case(&graph, &report, nullptr, inferred, nullptr));
    assert_memory_equal(bicomm_import_report_origins(report), ((int32_t[]){0, 3, 1}),
                        3 * sizeof(int32_t));
    bicomm_import_report_free(report);
    bicomm_graph_free(graph);
    edges.layout = BICOMM_LAYOUT_COO;
    assert_import(edges, SKIP_MISSING, "!entry 3: column index");
}

static void sparse_matrices_keep_their_layout(void **)
{
    bicomm_arrays matrix = {.layout = BICOMM_LAYOUT_CSR,
                            .weight_type = BICOMM_UINT8,
                            .column_major = 1,
                            .rows = 3,
                            .columns = 2,
                            .count = 3,
                            .indices = {(int32_t[]){0, 2, 3}, (int32_t[]){2, 2, 0}},
                            .weights = (uint8_t[]){1, 1, 1}};
    assert_import(matrix, DEFAULTS, "3x2 1>2=1 3>1=2");
    assert_import(matrix, (bicomm_read_options){.binary = 1}, "3x2 1>2=1 3>1=1");
}

/* Returns whether a random count matrix, with or without one added total, is imported. */
static bool import_random_counts(bci_random *random, bool has_total)
{
    constexpr uint32_t MAX_SIZE = 16;
    uint32_t rows = 6 + bci_random_below(random, 10), columns = 6 + bci_random_below(random, 10);
    uint32_t total_row = bci_random_below(random, rows);
    double cells[MAX_SIZE * MAX_SIZE] = {};
    for (uint32_t cell = 0; cell < rows * columns; cell++) {
        if (has_total && cell / columns == total_row) continue;
        cells[cell] = floor(-3 * log(1 - bci_random_unit(random)));
        if (has_total) cells[total_row * columns + cell % columns] += cells[cell];
    }
    bool is_transposed = bci_random_below(random, 2);
    array_case test_case = {.arrays = {.column_major = is_transposed,
                                       .rows = is_transposed ? columns : rows,
                                       .columns = is_transposed ? rows : columns,
                                       .weights = cells}};
    return import_and_free(nullptr, &test_case, nullptr) == BICOMM_OK;
}

static void random_counts_are_refused_only_with_a_total(void **)
{
    bci_random random = bci_random_stream(13, 0);
    for (int trial = 0; trial < 2000; trial++)
        assert_int_equal(import_random_counts(&random, trial % 2), trial % 2 == 0);
}

static void assert_notes(const char *text, bicomm_read_options options, const char *expected)
{
    bicomm_source source = make_source(text);
    bicomm_graph *graph = nullptr;
    bicomm_import_report *report = nullptr;
    options.size = sizeof options;
    assert_ok(bicomm_graph_import(&graph, &report, nullptr, &source, &options, nullptr));
    text_buffer actual = {""};
    const bicomm_import_note *note = nullptr;
    for (int64_t i = 0; (note = bicomm_import_report_note(report, i)); i++) {
        size_t length = strlen(actual.text);
        (void)snprintf(actual.text + length, sizeof actual.text - length, "%s=%d%s%s;", note->key,
                       (int)note->count, note->is_warning ? "!" : "",
                       strchr(note->message, '(') ? strchr(note->message, '(') : "");
    }
    assert_string_equal(actual.text, expected);
    bicomm_import_report_free(report);
    bicomm_graph_free(graph);
}

static void the_report_lists_what_was_changed(void **)
{
    assert_notes("a,x\nb,y\nc,z\n", DEFAULTS, "");
    assert_notes("from,to,n,note\na,x,1,\na,x,5,\nb,NA,1,\nb,y,NA,\nb,b,2,\nc,z,2,\nd,z,9,\n",
                 (bicomm_read_options){.missing = BICOMM_MISSING_SKIP,
                                       .exclude = (const char *[]){"d"},
                                       .exclude_count = 1},
                 "excluded_rows=1(\"d\");ignored_fields=1(\"note\");missing_names=1;"
                 "missing_weights=1;repeated_edges=1;shared_names=1!(\"b\");"
                 "dominant_nodes=2(row \"a\" has 60%, column \"x\" has 60%);");
    assert_notes(",Number of flowers,x,x,y,z\na,9,1,0,0,0\nb,9,0,0,1,0\nc,9,0,0,0,1\n",
                 (bicomm_read_options){.duplicate_names = BICOMM_DUPLICATES_SUM},
                 "sampling_effort=1!(\"Number of flowers\");merged_names=1(\"x\");");
    assert_notes("1 2\n2 3\n3 4\n4 5\n5 6\n6 1\n", DEFAULTS,
                 "shared_ids=6(\"2\", \"3\", \"4\", \"5\", ...);");
}

static void assert_layout(const char *text, bicomm_format format, const int32_t fields[3])
{
    bicomm_source source = make_source(text);
    bicomm_read_options options = {.size = sizeof options, .header = BICOMM_YES};
    bicomm_text_layout layout = {.size = sizeof layout};
    assert_int_equal(bicomm_detect_text_layout(&layout, nullptr, &source, &options, nullptr),
                     format ? BICOMM_OK : BICOMM_ERR_DATA);
    assert_int_equal(layout.format, format);
    assert_memory_equal(layout.fields, fields, sizeof layout.fields);
}

static void the_layout_of_a_data_frame_is_detected(void **)
{
    assert_layout("user,item,rating\na,7,4\nb,9,5\n", BICOMM_FORMAT_EDGES, (int32_t[]){0, 1, 2});
    assert_layout("n,,to,from\n3,,x,a\n4,,y,b\n", BICOMM_FORMAT_EDGES, (int32_t[]){3, 2, 0});
    assert_layout(",s1,s2\nOTU.1,4,0\nOTU.2,0,5\n", BICOMM_FORMAT_TABLE, (int32_t[]){0, -1, -1});
    assert_layout("plant,bee,yr\na,x,2011\nb,y,2014\n", BICOMM_FORMAT_AUTO, (int32_t[3]){});
}

static void options_are_set_from_text(void **)
{
    bicomm_read_options options = {.size = sizeof options};
    bicomm_error error;
    assert_ok(bicomm_read_options_set(&options, "duplicate_names", "Number", nullptr));
    assert_ok(bicomm_read_options_set(&options, "transform", "row_proportions", nullptr));
    assert_ok(bicomm_read_options_set(&options, "separator", "tab", nullptr));
    assert_ok(bicomm_read_options_set(&options, "decimal", "comma", nullptr));
    assert_ok(bicomm_read_options_set(&options, "label-column", "tab", nullptr));
    assert_int_equal(options.duplicate_names, BICOMM_DUPLICATES_NUMBER);
    assert_int_equal(options.transform, BICOMM_TRANSFORM_ROW_PROPORTIONS);
    assert_string_equal(options.separator_text, "\t");
    assert_int_equal(options.decimal, ',');
    assert_string_equal(options.label_column, "tab");
    assert_refused(bicomm_read_options_set(&options, "sides", "both", &error), BICOMM_ERR_ARGUMENT,
                   error, "must be auto, fields or infer, not \"both\"");
    assert_refused(bicomm_read_options_set(&options, "decimal", ";", &error), BICOMM_ERR_ARGUMENT,
                   error, "point or comma");
    assert_refused(bicomm_read_options_set(&options, "separator", "\"", &error),
                   BICOMM_ERR_ARGUMENT, error, "without a quote");
    assert_refused(bicomm_read_options_set(&options, "color", "red", &error), BICOMM_ERR_ARGUMENT,
                   error, "\"color\" is not a read option");
    options.size = offsetof(bicomm_read_options, exclude);
    assert_refused(bicomm_read_options_set(&options, "sides", "infer", &error), BICOMM_ERR_ARGUMENT,
                   error, "size");
}

static void a_graph_is_transformed_with_its_names(void **)
{
    bicomm_graph *graph = nullptr, *transformed = nullptr;
    bicomm_error error;
    assert_ok(read_case_graph(&graph, nullptr, &(read_case){.text = "a,x,2\nb,x,8\nb,y,3\nc,x,4\n"},
                              nullptr));
    assert_ok(bicomm_graph_transform(&transformed, graph, BICOMM_TRANSFORM_COLUMN_MINMAX, nullptr));
    assert_string_equal(list_edges(transformed).text, "3x2 b>x=1 b>y=1 c>x=0.333333");
    bicomm_graph_free(transformed);
    assert_refused(bicomm_graph_transform(&transformed, graph, 99, &error), BICOMM_ERR_ARGUMENT,
                   error, "not 99");
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_are_found_with_and_without_names),
        cmocka_unit_test(names_and_weights_may_be_missing_or_repeated),
        cmocka_unit_test(edge_lists_are_oriented_and_checked),
        cmocka_unit_test(sparse_matrices_keep_their_layout),
        cmocka_unit_test(random_counts_are_refused_only_with_a_total),
        cmocka_unit_test(the_report_lists_what_was_changed),
        cmocka_unit_test(the_layout_of_a_data_frame_is_detected),
        cmocka_unit_test(options_are_set_from_text),
        cmocka_unit_test(a_graph_is_transformed_with_its_names),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
