/* What the operations work on: one graph in every form, and handles made from it. */
#ifndef TESTS_INPUTS_H
#define TESTS_INPUTS_H

#include "support/support.h"

/* The tiny inputs take few allocations; the others are large enough for threads to start. */
typedef enum { TINY, SMALL, MEDIUM, LARGE, SIZES } input_size;

typedef struct text {
    char *data;
    size_t length;
} text;

typedef struct inputs {
    input_size size;
    bicomm_context context;
    bicomm_progress_fn progress;
    int64_t rows, columns, nodes, count;
    int32_t *row, *column; /* in no order, and with repeats */
    int32_t *offsets;      /* they cut the entries into equal rows */
    double *weight;
    const char **names, **row_name, **column_name; /* of each node, and of each entry's ends */
    char (*name_text)[12];
    int32_t *labels, *pins;
    text edge_list, matrix_market, membership;
    bicomm_graph *graph;
    bicomm_partition *partition;
    bicomm_objective *density, *newman;
    bicomm_optimizer *fast, *thorough;
    bicomm_sweep *sweep; /* only of the tiny graph */
} inputs;

void inputs_create(inputs *in, input_size size, bicomm_context context,
                   bicomm_progress_fn progress);
void inputs_release(inputs *in);

/* Changes if any array, any handle or any count of references does. */
uint64_t inputs_digest(const inputs *in);

uint64_t digest_bytes(uint64_t digest, const void *data, size_t length);

#endif
