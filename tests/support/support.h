/* What every suite needs: cmocka, small graphs, and an allocator that fails on request. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <bicomm/bicomm.h>

#include "base/compiler.h"
#include "base/random.h"

#define assert_ok(call) assert_int_equal((call), BICOMM_OK)
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)
/* The call fails with this status, and the message in `error` contains `substring`. */
#define assert_refused(call, status, error, substring)                                             \
    check_refused(call, status, &(error), substring, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_refused(bicomm_status actual, bicomm_status expected, const bicomm_error *error,
                   const char *substring, const char *file, int line);

/* A graph from a matrix written as "1 0; 0 1". */
bicomm_graph *graph_from_text(const char *matrix);

/* Davis, Gardner and Gardner's 18 women and 14 events, with 89 edges and no names. */
bicomm_graph *southern_women(const bicomm_context *context);

/* Up to `edges` edges, most of them within `blocks` planted groups. Nodes may be left isolated. */
bicomm_graph *random_graph(bci_random *random, uint32_t rows, uint32_t columns, uint32_t edges,
                           uint32_t blocks, bool weighted);

/* A partition from labels written as "0 0 1 1", rows first. */
bicomm_partition *partition_from_text(const bicomm_graph *graph, const char *labels);

void assert_same_partition(const bicomm_partition *a, const bicomm_partition *b);

/* Does a job with this context, frees what it made, and returns the first status that is not OK. */
typedef bicomm_status fallible_job(const bicomm_context *context, void *argument,
                                   bicomm_error *error);

/*
 * Fails each of the job's allocations in turn, once and then persistently. Each run must succeed or
 * report that memory ran out, and leak nothing.
 */
void assert_survives_allocation_failures(fallible_job *job, void *argument, int64_t threads);

#endif
