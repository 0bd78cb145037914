/*
 * Linear-time replacements for unique() and match() on one column of an edge table. Each returns a
 * list of `index`, the 1-based node of each edge, and the `names` that it indexes.
 */
#ifndef NODE_INDEX_H
#define NODE_INDEX_H

#define R_NO_REMAP
#include <Rinternals.h>

/* Names are in ascending order. Returns NULL unless `ids` are small non-negative integers. */
SEXP index_ids(SEXP ids);

/* Names are in order of first appearance. A name that occurs in two encodings is listed twice. */
SEXP index_strings(SEXP strings);

#endif
