#include "support/support.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "partition/partition.h"

enum { MAX_NUMBERS = 1024 };

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%.15g is not within %g of %.15g\n", actual, tolerance, expected);
    _fail(file, line);
}

void check_refused(bicomm_status actual, bicomm_status expected, const bicomm_error *error,
                   const char *substring, const char *file, int line)
{
    if (actual == expected && strstr(error->message, substring)) return;
    print_error("got status %d, \"%s\"; expected %d, \"%s\"\n", actual,
                actual == BICOMM_OK ? "" : error->message, expected, substring);
    _fail(file, line);
}

static int64_t read_numbers(const char *text, double *numbers)
{
    int64_t count = 0;
    while (*(text += strspn(text, " ;")) != '\0') {
        char *end = nullptr;
        assert_true(count < MAX_NUMBERS);
        numbers[count++] = strtod(text, &end);
        assert_true(end > text);
        text = end;
    }
    return count;
}

bicomm_graph *graph_from_text(const char *matrix)
{
    double cells[MAX_NUMBERS];
    int64_t count = read_numbers(matrix, cells);
    int64_t rows = 1;
    for (const char *cursor = matrix; *cursor; cursor++)
        rows += *cursor == ';';
    assert_int_equal(count % rows, 0);
    bicomm_graph *graph = nullptr;
    assert_ok(
        bicomm_graph_from_dense(&graph, nullptr, rows, count / rows, cells, nullptr, nullptr));
    return graph;
}

bicomm_graph *southern_women(const bicomm_context *context)
{
    static const char attendance[] = "11111101100000"
                                     "11101111000000"
                                     "01111111100000"
                                     "10111111000000"
                                     "00111010000000"
                                     "00101101000000"
                                     "00001111000000"
                                     "00000101100000"
                                     "00001011100000"
                                     "00000011100100"
                                     "00000001110100"
                                     "00000001110111"
                                     "00000011110111"
                                     "00000110111111"
                                     "00000011011100"
                                     "00000001100000"
                                     "00000000101000"
                                     "00000000101000";
    double cells[18 * 14];
    for (size_t i = 0; i < BCI_LENGTH(cells); i++)
        cells[i] = attendance[i] == '1';
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_dense(&graph, context, 18, 14, cells, nullptr, nullptr));
    return graph;
}

bicomm_graph *random_graph(bci_random *random, uint32_t rows, uint32_t columns, uint32_t edges,
                           uint32_t blocks, bool weighted)
{
    uint32_t *row = test_calloc(edges, sizeof *row);
    uint32_t *column = test_calloc(edges, sizeof *column);
    double *weight = test_calloc(edges, sizeof *weight);
    for (uint32_t i = 0; i < edges; i++) {
        row[i] = bci_random_below(random, rows);
        column[i] = bci_random_below(random, columns);
        if (bci_random_unit(random) < 0.75)
            column[i] = (column[i] / blocks * blocks + row[i] % blocks) % columns;
        weight[i] = exp(4 * bci_random_unit(random) - 2);
    }
    bicomm_array_options options = {.size = sizeof options, .binary = !weighted};
    bicomm_graph *graph = nullptr;
    assert_ok(bicomm_graph_from_coo(&graph, nullptr, rows, columns, edges, row, column, weight,
                                    &options, nullptr));
    test_free(row);
    test_free(column);
    test_free(weight);
    return graph;
}

bicomm_partition *partition_from_text(const bicomm_graph *graph, const char *labels)
{
    double numbers[MAX_NUMBERS];
    int32_t label[MAX_NUMBERS];
    int64_t count = read_numbers(labels, numbers);
    for (int64_t i = 0; i < count; i++)
        label[i] = (int32_t)numbers[i];
    bicomm_partition *partition = nullptr;
    assert_ok(bicomm_partition_from_labels(&partition, graph, label, count, nullptr));
    return partition;
}

void assert_same_partition(const bicomm_partition *a, const bicomm_partition *b)
{
    assert_int_equal(a->graph->node_count, b->graph->node_count);
    assert_memory_equal(a->label, b->label, a->graph->node_count * sizeof *a->label);
}

typedef struct failing_heap {
    atomic_long requests, live_blocks;
    long failing_request;
    bool is_persistent;
} failing_heap;

static void *reallocate_or_fail(void *user, void *block, size_t bytes)
{
    failing_heap *heap = user;
    long request = atomic_fetch_add(&heap->requests, 1);
    if (request == heap->failing_request ||
        (heap->is_persistent && request > heap->failing_request))
        return nullptr;
    if (!block) atomic_fetch_add(&heap->live_blocks, 1);
    return realloc(block, bytes);
}

static void release_block(void *user, void *block)
{
    failing_heap *heap = user;
    atomic_fetch_sub(&heap->live_blocks, 1);
    free(block);
}

/* Returns whether the job got as far as the failing request. */
static bool run_with_fault(fallible_job *job, void *argument, int64_t threads, long request,
                           bool is_persistent)
{
    failing_heap heap = {.failing_request = request, .is_persistent = is_persistent};
    bicomm_context context = {.size = sizeof context,
                              .user = &heap,
                              .reallocate = reallocate_or_fail,
                              .release = release_block,
                              .threads = threads};
    bicomm_error error = {""};
    bicomm_status status = job(&context, argument, &error);
    bool reached_fault = atomic_load(&heap.requests) > request;
    if (!reached_fault) assert_ok(status);
    if (status != BICOMM_OK) assert_refused(status, BICOMM_ERR_MEMORY, error, "memory");
    assert_int_equal(atomic_load(&heap.live_blocks), 0);
    return reached_fault;
}

void assert_survives_allocation_failures(fallible_job *job, void *argument, int64_t threads)
{
    long request = 0;
    for (; run_with_fault(job, argument, threads, request, false); request++)
        run_with_fault(job, argument, threads, request, true);
    assert_true(request > 0);
}
