/* Test cases: small files, each with its expected graph or error. */
#ifndef TESTS_IO_READ_CASES_H
#define TESTS_IO_READ_CASES_H

#include <stdio.h>
#include <string.h>

#include "../support/support.h"

typedef struct read_case {
    const char *text;
    /* "ROWSxCOLUMNS" and then each edge as " row>column=weight"; or "!" and words of the message */
    const char *expected;
    bicomm_read_options options;
} read_case;

static inline bicomm_source make_source(const char *text)
{
    return (bicomm_source){.size = sizeof(bicomm_source), .data = text, .length = strlen(text)};
}

typedef struct text_buffer {
    char text[2048];
} text_buffer;

static inline text_buffer get_node_label(const bicomm_graph *graph, bicomm_side side, int32_t index)
{
    text_buffer out;
    const char *name = bicomm_graph_node_name(graph, side, index);
    if (name)
        (void)snprintf(out.text, sizeof out.text, "%s", name);
    else
        (void)snprintf(out.text, sizeof out.text, "%d", index + 1);
    return out;
}

static inline text_buffer list_edges(const bicomm_graph *graph)
{
    enum { MAX_EDGES = 64 };
    int32_t rows[MAX_EDGES], columns[MAX_EDGES];
    double weights[MAX_EDGES];
    int64_t count = bicomm_graph_edge_count(graph);
    assert_in_range(count, 1, MAX_EDGES);
    assert_ok(bicomm_graph_copy_edges(rows, columns, weights, count, graph, nullptr));
    text_buffer out;
    (void)snprintf(out.text, sizeof out.text, "%dx%d",
                   (int)bicomm_graph_side_size(graph, BICOMM_ROWS),
                   (int)bicomm_graph_side_size(graph, BICOMM_COLUMNS));
    for (int64_t i = 0; i < count; i++) {
        size_t used = strlen(out.text);
        (void)snprintf(out.text + used, sizeof out.text - used, " %.40s>%.40s=%g",
                       get_node_label(graph, BICOMM_ROWS, rows[i]).text,
                       get_node_label(graph, BICOMM_COLUMNS, columns[i]).text, weights[i]);
    }
    return out;
}

static inline bicomm_status read_case_graph(bicomm_graph **graph, const bicomm_context *context,
                                            const read_case *test_case, bicomm_error *error)
{
    bicomm_source source = make_source(test_case->text);
    bicomm_read_options options = test_case->options;
    options.size = sizeof options;
    return bicomm_graph_read(graph, nullptr, context, &source, &options, error);
}

static inline bicomm_status read_and_free(const bicomm_context *context, void *test_case,
                                          bicomm_error *error)
{
    bicomm_graph *graph = nullptr;
    bicomm_status status = read_case_graph(&graph, context, test_case, error);
    bicomm_graph_free(graph);
    return status;
}

static inline bool matches_expected(const read_case *test_case)
{
    bicomm_graph *graph = nullptr;
    bicomm_error error = {""};
    bicomm_status status = read_case_graph(&graph, nullptr, test_case, &error);
    text_buffer edges = graph ? list_edges(graph) : (text_buffer){""};
    bicomm_graph_free(graph);
    bool is_match = test_case->expected[0] == '!'
                        ? status < 0 && !graph && strstr(error.message, test_case->expected + 1)
                        : strcmp(edges.text, test_case->expected) == 0;
    if (!is_match)
        print_error("%s\n  expected %s\n  but got  %s%s\n", test_case->text, test_case->expected,
                    edges.text, error.message);
    if (is_match && graph) assert_survives_allocation_failures(read_and_free, (void *)test_case, 1);
    return is_match;
}

static inline void check_read_cases(const read_case *cases, size_t count)
{
    size_t failure_count = 0;
    for (size_t i = 0; i < count; i++)
        failure_count += !matches_expected(&cases[i]);
    assert_int_equal(failure_count, 0);
}

#endif
