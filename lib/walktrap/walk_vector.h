/*
 * A cluster's *walk vector* says where a random walk from one of its nodes ends: each node's
 * probability, over the square root of its strength. Walktrap's distance is Euclidean.
 */
#ifndef BCI_WALKTRAP_WALK_VECTOR_H
#define BCI_WALKTRAP_WALK_VECTOR_H

#include "base/memory.h"

typedef struct bci_walk_vector {
    uint32_t count;      /* of values; all the nodes' if `node` is nullptr */
    uint32_t *node;      /* the node of each value, unsorted; in the same block as `value` */
    float *value;        /* never negative */
    double squared_norm; /* the sum of the squared values */
} bci_walk_vector;

/* The bytes of a vector with `reached` non-zero values. From nodes / 2 values on it is dense. */
static inline uint64_t bci_get_vector_bytes(uint64_t reached, uint32_t nodes)
{
    return (2 * reached < nodes ? 2 * reached : nodes) * sizeof(float);
}

/* Allocates an empty vector with capacity for `reached` values. False if out of memory. */
bool bci_create_vector(bci_walk_vector *vector, const bicomm_context *context, uint64_t reached,
                       uint32_t nodes);

/* A zero is not kept, but needs capacity: that saves an unpredictable branch. */
static inline void bci_append_to_vector(bci_walk_vector *vector, uint32_t node, float value)
{
    if (vector->node) {
        vector->node[vector->count] = node;
        vector->value[vector->count] = value;
        vector->count += value > 0;
    } else {
        vector->value[node] = value;
    }
}

/* Call it after the last value is appended. */
void bci_update_squared_norm(bci_walk_vector *vector);

void bci_release_vector(bci_walk_vector *vector, const bicomm_context *context);

/* A dense copy of one sparse vector, which serves any number of distance computations. */
typedef struct bci_scatter_buffer {
    uint32_t nodes;
    float *value;                     /* zero wherever `scattered` has no value */
    const bci_walk_vector *scattered; /* may be nullptr */
} bci_scatter_buffer;

/* The squared distance. It is quickest when `a` is the same as in the last call. */
double bci_compute_squared_distance(bci_scatter_buffer *buffer, const bci_walk_vector *a,
                                    const bci_walk_vector *b);

/* Replaces `a` with the weighted mean of `a` and `b`, and releases `b`. False if out of memory. */
bool bci_average_vectors(bci_scatter_buffer *buffer, const bicomm_context *context,
                         bci_walk_vector *a, bci_walk_vector *b, double share_of_a);

#endif
