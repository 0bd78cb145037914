/**
 * @file
 * Everything in libbicomm.
 *
 * These hold throughout:
 * - Outputs come first. A handle returned through one is yours to free, and is NULL on failure.
 * - Inputs end with those of `objective, optimizer, options, error` that the call takes, in that
 *   order. Each may be NULL, as may a context.
 * - Input arrays are copied. Pointers that a function returns are borrowed from the handle.
 * - Handles may be freed in any order, and every free function accepts NULL.
 * - Set a struct's `size` to its `sizeof`; zero in any other field is the default.
 * - An array with one value per node lists the rows first, then the columns.
 * - A call that searches takes its threads, seed, time limit and progress callback from its
 *   optimizer. Without one, a call on a graph uses the context that the graph was built with.
 * - Calls may share any handle between threads, as long as they take it as `const`. They then
 *   share its callbacks too.
 */
#ifndef BICOMM_BICOMM_H
#define BICOMM_BICOMM_H

#include <bicomm/algorithm.h>
#include <bicomm/blockmodel.h>
#include <bicomm/compare.h>
#include <bicomm/context.h>
#include <bicomm/describe.h>
#include <bicomm/dual.h>
#include <bicomm/generate.h>
#include <bicomm/graph.h>
#include <bicomm/import.h>
#include <bicomm/membership.h>
#include <bicomm/multipartite.h>
#include <bicomm/named_algorithm.h>
#include <bicomm/objective.h>
#include <bicomm/optimizer.h>
#include <bicomm/partition.h>
#include <bicomm/plot.h>
#include <bicomm/projection.h>
#include <bicomm/read.h>
#include <bicomm/resolution.h>
#include <bicomm/significance.h>
#include <bicomm/stability.h>
#include <bicomm/status.h>
#include <bicomm/sweep.h>
#include <bicomm/update.h>
#include <bicomm/walktrap.h>
#include <bicomm/write.h>

#endif
