#include "walktrap/walk_vector.h"

#include <string.h>

#include "base/compiler.h"

/* Sums are kept in several lanes, which run in parallel and fix the order of the additions. */
enum { LANES = 4, DENSE_LANES = 16 };

bool bci_create_vector(bci_walk_vector *vector, const bicomm_context *context, uint64_t reached,
                       uint32_t nodes)
{
    *vector =
        (bci_walk_vector){.value = bci_allocate(context, bci_get_vector_bytes(reached, nodes), 1)};
    if (!vector->value) return false;
    if (2 * reached < nodes) {
        vector->node = (uint32_t *)(vector->value + reached);
    } else {
        vector->count = nodes;
        memset(vector->value, 0, nodes * sizeof *vector->value);
    }
    return true;
}

void bci_release_vector(bci_walk_vector *vector, const bicomm_context *context)
{
    bci_release(context, vector->value);
    *vector = (bci_walk_vector){0};
}

/* `vector` is sparse, or nullptr to clear the buffer. */
static void scatter(bci_scatter_buffer *buffer, const bci_walk_vector *vector)
{
    const bci_walk_vector *old = buffer->scattered;
    if (old == vector) return;
    for (uint32_t i = 0; old && i < old->count; i++)
        buffer->value[old->node[i]] = 0;
    for (uint32_t i = 0; vector && i < vector->count; i++)
        buffer->value[vector->node[i]] = vector->value[i];
    buffer->scattered = vector;
}

/* The product of a dense array with another or, if there are `nodes`, with a sparse one. */
BCI_ALWAYS_INLINE double compute_dot_product(const float *dense, const float *value,
                                             const uint32_t *node, size_t count)
{
    double sum[LANES] = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            sum[lane] += (double)value[i + lane] * dense[node ? node[i + lane] : i + lane];
    for (; i < count; i++)
        sum[0] += (double)value[i] * dense[node ? node[i] : i];
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
}

void bci_update_squared_norm(bci_walk_vector *vector)
{
    vector->squared_norm =
        compute_dot_product(vector->value, vector->value, nullptr, vector->count);
}

/* Nothing cancels in a sum of squares, so single precision will do. */
static double compute_dense_distance(const float *a, const float *b, size_t count)
{
    float lanes[DENSE_LANES] = {0};
    size_t i = 0;
    for (; i + DENSE_LANES <= count; i += DENSE_LANES)
        for (size_t lane = 0; lane < DENSE_LANES; lane++)
            lanes[lane] += (a[i + lane] - b[i + lane]) * (a[i + lane] - b[i + lane]);
    double sum = 0;
    for (; i < count; i++)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    for (size_t lane = 0; lane < DENSE_LANES; lane++)
        sum += lanes[lane];
    return sum;
}

double bci_compute_squared_distance(bci_scatter_buffer *buffer, const bci_walk_vector *a,
                                    const bci_walk_vector *b)
{
    if (!a->node && !b->node) return compute_dense_distance(a->value, b->value, a->count);
    if (!b->node) return bci_compute_squared_distance(buffer, b, a);
    if (a->node) scatter(buffer, a);
    double product =
        compute_dot_product(a->node ? buffer->value : a->value, b->value, b->node, b->count);
    return BCI_MAX(a->squared_norm + b->squared_norm - 2 * product, 0);
}

static void add_to_dense(float *dense, const bci_walk_vector *vector, float share)
{
    const bci_walk_vector source = *vector;
    for (size_t i = 0; source.node && i < source.count; i++)
        dense[source.node[i]] += share * source.value[i];
    for (size_t i = 0; !source.node && i < source.count; i++)
        dense[i] += share * source.value[i];
}

/* Moves the sums at a sparse vector's nodes from `buffer` into `mean`, each node once. */
static void gather_sums(bci_walk_vector *mean, bci_scatter_buffer *buffer,
                        const bci_walk_vector *vector)
{
    for (uint32_t i = 0; i < vector->count; i++) {
        float *sum = &buffer->value[vector->node[i]];
        bci_append_to_vector(mean, vector->node[i], *sum);
        *sum = 0;
    }
}

bool bci_average_vectors(bci_scatter_buffer *buffer, const bicomm_context *context,
                         bci_walk_vector *a, bci_walk_vector *b, double share_of_a)
{
    bci_walk_vector mean;
    if (!bci_create_vector(&mean, context, (uint64_t)a->count + b->count, buffer->nodes))
        return false;
    scatter(buffer, nullptr);
    float *sums = mean.node ? buffer->value : mean.value;
    add_to_dense(sums, a, (float)share_of_a);
    add_to_dense(sums, b, (float)(1 - share_of_a));
    if (mean.node) {
        gather_sums(&mean, buffer, a);
        gather_sums(&mean, buffer, b);
    }
    bci_update_squared_norm(&mean);
    bci_release_vector(a, context);
    bci_release_vector(b, context);
    *a = mean;
    return true;
}
