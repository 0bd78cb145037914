/* Where text comes from: paths, streams, blocks, threads, limits and cancelling. */
#include <stdlib.h>

#include "read_cases.h"

static void a_path_is_read_and_reported(void **)
{
    bicomm_source source = {.size = sizeof source, .path = "examples/data/southern_women.tsv"};
    bicomm_graph *graph = nullptr;
    bicomm_read_report report;
    assert_ok(bicomm_graph_read(&graph, &report, nullptr, &source, nullptr, nullptr));
    assert_int_equal(bicomm_graph_side_size(graph, BICOMM_ROWS), 18);
    assert_int_equal(bicomm_graph_edge_count(graph), 89);
    assert_int_equal(report.format, BICOMM_FORMAT_EDGES);
    assert_non_null(strstr(report.description, "tab-separated, no header"));
    bicomm_graph_free(graph);
    bicomm_error error;
    assert_refused(bicomm_graph_read_file(&graph, nullptr, "no/such", &error), BICOMM_ERR_IO, error,
                   "no/such: cannot open");
    assert_refused(bicomm_graph_read_file(&graph, nullptr, "examples", &error), BICOMM_ERR_IO,
                   error, "examples: cannot");
}

static void wrong_arguments_are_refused(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    bicomm_format format = 0;
    assert_int_equal(bicomm_graph_read_file(nullptr, nullptr, "x", nullptr), BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_graph_read_file(&graph, nullptr, nullptr, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_graph_read(&graph, nullptr, nullptr, nullptr, nullptr, nullptr),
                     BICOMM_ERR_ARGUMENT);
    assert_int_equal(bicomm_format_from_name(&format, nullptr, nullptr), BICOMM_ERR_ARGUMENT);
    assert_refused(bicomm_format_from_name(&format, "gml", &error), BICOMM_ERR_ARGUMENT, error,
                   "konect");
    assert_ok(bicomm_format_from_name(&format, "Pajek", nullptr));
    assert_int_equal(format, BICOMM_FORMAT_PAJEK);
    static const read_case CASES[] = {
        {"a x\n", "!format option", {.format = 99}},
        {"a x\n", "!auto, yes or no", {.header = 3}},
        {"a x\n", "!option separator", {.separator = '\n'}},
        {"a x\n", "!option columns", {.columns = {"1"}}},
        {"a x\n", "!option max-line", {.max_line = -1}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void unsupported_formats_get_advice(void **)
{
    static const read_case CASES[] = {
        {"\x1F\x8B\x08", "!gzip -dc", {}},
        {"PK\3\4", "!save the sheet as CSV", {}},
        {"<?xml version='1.0'?>\n<graphml>", "!GraphML", {}},
        {"a x\r\nb \xE9t\xE9\n", "!line 2, column 3: byte 0xE9 is not UTF-8", {}},
        {"a \xC0\x80\n", "!not UTF-8", {}},
        {"a \xED\xA0\x80\n", "!not UTF-8", {}},
    };
    check_read_cases(CASES, BCI_LENGTH(CASES));
}

static void names_come_from_side_files(void **)
{
    const char *matrix = "%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 1\n2 2\n";
    bicomm_source genes = make_source("G1\tMS4A1\nG2\tCD79B\n");
    bicomm_source cells = make_source("AC\r\nAC\r\n");
    bicomm_source few = make_source("AC\n");
    const read_case cases[] = {
        {matrix, "2x2 G1>AC=1 G2>AC #2=1", {.names = {&genes, &cells}}},
        {matrix, "!1 names for 2 columns", {.names = {nullptr, &few}}},
        {matrix, "2x2 MS4A1>1=1 CD79B>2=1", {.format = BICOMM_FORMAT_10X, .names = {&genes}}},
        {matrix,
         "2x1 1>AC=1 2>AC=1",
         {.names = {nullptr, &cells}, .duplicate_names = BICOMM_DUPLICATES_SUM}},
        {"a x\n", "!names its own rows", {.names = {&few}}},
    };
    check_read_cases(cases, BCI_LENGTH(cases));
}

/* Repeats `text` for ever if `endless`. */
typedef struct stream {
    const char *text;
    size_t length, at, max_read_size;
    bool endless, fails;
} stream;

static int64_t read_stream_bytes(void *user, void *buffer, size_t capacity)
{
    stream *self = user;
    assert_true(capacity >= 4096);
    if (self->at == self->length && self->fails) return -1;
    if (self->at == self->length && self->endless) self->at = 0;
    size_t length = BCI_MIN(BCI_MIN(capacity, self->max_read_size), self->length - self->at);
    memcpy(buffer, self->text + self->at, length);
    self->at += length;
    return (int64_t)length;
}

static bicomm_status read_stream(bicomm_graph **graph, stream from, bicomm_read_options options,
                                 int64_t threads, bicomm_error *error)
{
    from.length = strlen(from.text);
    bicomm_source source = {.size = sizeof source, .read = read_stream_bytes, .user = &from};
    bicomm_context context = {.size = sizeof context, .threads = threads};
    options.size = sizeof options;
    return bicomm_graph_read(graph, nullptr, &context, &source, &options, error);
}

static void a_failing_stream_is_not_a_short_file(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    stream from = {.text = "a x\n", .max_read_size = 3, .fails = true};
    assert_refused(read_stream(&graph, from, (bicomm_read_options){}, 1, &error), BICOMM_ERR_IO,
                   error, "stream failed");
}

static void an_endless_line_is_refused(void **)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    stream from = {.text = "no end in sight, ", .max_read_size = SIZE_MAX, .endless = true};
    assert_refused(read_stream(&graph, from, (bicomm_read_options){.max_line = 100000}, 1, &error),
                   BICOMM_ERR_LIMIT, error, "line 1: the line is longer than 100000 bytes");
}

enum { ROWS = 500, COLUMNS = 300, LINES = ROWS * COLUMNS, MAX_LINE_LENGTH = 40 };

static int get_cell_weight(int row, int column)
{
    return (row * 7 + column * 3) % 5;
}

/* Every cell of a matrix, as a few blocks of Matrix Market or of CSV with quoted line breaks. */
static char *make_large_file(bool matrix_market)
{
    char *text = malloc((size_t)LINES * MAX_LINE_LENGTH);
    assert_non_null(text);
    char *at = text;
    if (matrix_market)
        at += snprintf(at, 100, "%%%%MatrixMarket matrix coordinate real general\n%d %d %d\n", ROWS,
                       COLUMNS, LINES);
    for (int line = 0; line < LINES; line++) {
        int row = line / COLUMNS, column = line % COLUMNS;
        if (line == LINES - 9000) at += snprintf(at, MAX_LINE_LENGTH, "%% a late comment\n");
        at += snprintf(at, MAX_LINE_LENGTH,
                       matrix_market ? "%d %d %d.0\r\n" : "\"é\r\n%d\",%d,%d\r\n", row + 1,
                       column + 1, get_cell_weight(row, column));
    }
    return text;
}

static void assert_holds_every_cell(const bicomm_graph *graph)
{
    enum { EDGES = LINES / 5 * 4 };
    static int32_t rows[EDGES], columns[EDGES];
    static double weights[EDGES];
    assert_ok(bicomm_graph_copy_edges(rows, columns, weights, EDGES, graph, nullptr));
    assert_int_equal(bicomm_graph_node_count(graph), ROWS + COLUMNS);
    for (int i = 0; i < EDGES; i++)
        assert_true(weights[i] == get_cell_weight(rows[i], columns[i]));
}

static void blocks_and_threads_change_nothing(void **)
{
    for (int matrix_market = 0; matrix_market < 2; matrix_market++) {
        char *text = make_large_file(matrix_market);
        for (int64_t threads = 1; threads <= 3; threads++) {
            bicomm_graph *graph = nullptr;
            stream from = {.text = text, .max_read_size = threads == 1 ? 7 : SIZE_MAX};
            bicomm_read_options options = {.max_line = threads == 1 ? 61 : 0};
            assert_ok(read_stream(&graph, from, options, threads, nullptr));
            assert_holds_every_cell(graph);
            bicomm_graph_free(graph);
        }
        free(text);
    }
}

static void a_late_error_has_its_line_number(void **)
{
    char *text = make_large_file(true);
    strstr(text, "\n400 1 ")[1] = '9';
    bicomm_graph *graph = nullptr;
    bicomm_error error;
    stream from = {.text = text, .max_read_size = SIZE_MAX};
    /* Two lines of header, and 399 rows of 300 lines, come before it. */
    assert_refused(read_stream(&graph, from, (bicomm_read_options){}, 3, &error), BICOMM_ERR_DATA,
                   error, "line 119703, column 1: the row is 900");
    free(text);
}

static int32_t cancel_after_countdown(void *user, double fraction)
{
    assert_true(fraction >= 0 && fraction <= 1);
    return (*(int *)user)-- == 0;
}

static void any_callback_can_cancel(void **)
{
    stream from = {.text = "a x 1\nb y 2\nc z 3\n", .max_read_size = 4};
    for (int calls = 0;; calls++) {
        int remaining = calls;
        bicomm_graph *graph = nullptr;
        bicomm_read_options options = {.progress = cancel_after_countdown,
                                       .progress_user = &remaining};
        bicomm_status status = read_stream(&graph, from, options, 1, nullptr);
        bicomm_graph_free(graph);
        assert_int_equal(status, remaining < 0 ? BICOMM_ERR_CANCELLED : BICOMM_OK);
        assert_int_equal(graph == nullptr, remaining < 0);
        if (remaining < 0) continue;
        assert_true(calls > 5);
        return;
    }
}

static void a_flag_can_cancel(void **)
{
    int32_t flag = 0;
    read_case test_case = {"a x\n", .options = {.progress = bicomm_cancel_if_set}};
    assert_ok(read_and_free(nullptr, &test_case, nullptr));
    test_case.options.progress_user = &flag;
    assert_ok(read_and_free(nullptr, &test_case, nullptr));
    flag = 256;
    assert_int_equal(read_and_free(nullptr, &test_case, nullptr), BICOMM_ERR_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_read_and_reported),
        cmocka_unit_test(wrong_arguments_are_refused),
        cmocka_unit_test(unsupported_formats_get_advice),
        cmocka_unit_test(names_come_from_side_files),
        cmocka_unit_test(a_failing_stream_is_not_a_short_file),
        cmocka_unit_test(an_endless_line_is_refused),
        cmocka_unit_test(blocks_and_threads_change_nothing),
        cmocka_unit_test(a_late_error_has_its_line_number),
        cmocka_unit_test(any_callback_can_cancel),
        cmocka_unit_test(a_flag_can_cancel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
