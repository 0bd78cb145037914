/* Every public function that returns a status, in tables of operations. */
#ifndef TESTS_OPERATIONS_H
#define TESTS_OPERATIONS_H

#include "faults/inputs.h"

/* One run of an operation. It asserts nothing itself, so any thread or process may make it. */
typedef struct test_run {
    const inputs *in;
    int variant;
    void *scratch; /* a buffer for any one call's output */
    bicomm_status status;
    bicomm_error error;
    uint64_t digest;    /* of all the results */
    const char *defect; /* what was wrong with them, if anything */
    /* A search leaves these, to be checked once nothing is made to fail any more. */
    bicomm_partition *found;
    const bicomm_objective *objective;
    double score;
} test_run;

typedef struct operation {
    const char *name;
    bicomm_status (*run)(test_run *self);
    int variant;
    input_size threaded; /* on which threads start; TINY if the operation has none */
    bool reports;        /* to a progress callback */
} operation;

#define OPERATION(run, variant, threaded, reports)                                                 \
    {#run " " #variant, run, variant, threaded, reports}

/* Each table is defined in a file of operations/, and ends with {}. */
extern const operation IO_OPERATIONS[];
extern const operation GENERATE_OPERATIONS[];
extern const operation SEARCH_OPERATIONS[];
extern const operation NAMED_ALGORITHM_OPERATIONS[];
extern const operation SWEEP_OPERATIONS[];
extern const operation DUAL_OPERATIONS[];
extern const operation NULL_MODEL_OPERATIONS[];
extern const operation DESCRIBE_OPERATIONS[];
extern const operation BLOCK_MODEL_OPERATIONS[];

/* Indexes the concatenated tables. Returns nullptr past their end. */
const operation *get_operation(size_t index);
size_t count_operations(void);

/* Leaves the operation at the first failure, by way of its label `done`. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        bicomm_status call_status = (call);                                                        \
        if (call_status != BICOMM_OK) status = call_status;                                        \
        if (call_status < BICOMM_OK) goto done;                                                    \
    } while (0)

#define HASH_VALUE(self, value) hash_values(self, &(value), 1, sizeof(value))

/* These add a result to self->digest. hash_text() is a bicomm_write_fn. */
void hash_values(test_run *self, const void *values, int64_t count, size_t size);
int32_t hash_text(void *self, const void *data, size_t length);
void hash_graph(test_run *self, const bicomm_graph *graph);
void hash_partition(test_run *self, const bicomm_partition *partition);

/* Records a defect unless `handle` is null exactly when `status` is a failure. Returns `status`. */
bicomm_status check_handle(test_run *self, bicomm_status status, const void *handle);
/* Checks, hashes and frees `*graph`. Returns `status`. */
bicomm_status consume_graph(test_run *self, bicomm_status status, bicomm_graph **graph);

/* The values of `variant` that select_objective() accepts. */
enum { BARBER, DENSITY, NEWMAN };
const bicomm_objective *select_objective(const test_run *self);

test_run run_operation(const operation *job, const inputs *in);

/* Checks and releases what the run left. */
void finish_test_run(test_run *self);

#endif
