#include "view/implicit_projection.h"

#include <math.h>

#include "base/parallel_for.h"
#include "base/union_find.h"
#include "partition/labels.h"
#include "view/projector.h"

/* Cost estimates assume at most this many communities per intermediate node. */
constexpr uint32_t TYPICAL_CONNECTIVITY = 32;

static bci_implicit_projection *allocate_projection(bci_arena *arena, uint32_t nodes,
                                                    uint32_t max_intermediates,
                                                    uint64_t max_incidences)
{
    bci_implicit_projection fields = {.of_node.count = nodes};
    fields.of_intermediate.offset =
        bci_arena_zeroed(arena, (uint64_t)max_intermediates + 1, sizeof(uint64_t));
    fields.of_intermediate.incidences =
        bci_arena_array(arena, max_incidences, sizeof(bci_incidence));
    fields.of_node.offset = bci_arena_zeroed(arena, (uint64_t)nodes + 2, sizeof(uint64_t));
    fields.cost_offset = bci_arena_zeroed(arena, (uint64_t)nodes + 1, sizeof(uint64_t));
    bci_implicit_projection *projection = bci_arena_array(arena, 1, sizeof *projection);
    if (projection) *projection = fields;
    return projection;
}

static bci_incidence *get_next_incidences(const bci_implicit_projection *projection)
{
    return projection->of_intermediate.incidences +
           projection->of_intermediate.offset[projection->of_intermediate.count];
}

/* Appends the `length` incidences at get_next_incidences(), if they form a path. */
static void append_intermediate(bci_implicit_projection *projection, uint32_t length)
{
    if (length < 2) return;
    const bci_incidence *incidences = get_next_incidences(projection);
    for (uint32_t i = 0; i < length; i++) {
        projection->of_node.offset[(size_t)incidences[i].to + 2]++;
        projection->cost_offset[(size_t)incidences[i].to + 1] +=
            BCI_MIN(length, TYPICAL_CONNECTIVITY);
    }
    bci_incidence_lists *intermediates = &projection->of_intermediate;
    intermediates->offset[intermediates->count + 1] =
        intermediates->offset[intermediates->count] + length;
    intermediates->count++;
    projection->path_count += (double)length * (length - 1);
}

/*
 * Builds of_node by transposition. A node's count is at offset[node + 2], so that offset[node
 * + 1] can serve as its write cursor.
 */
static const bci_implicit_projection *transpose_incidences(bci_implicit_projection *projection,
                                                           bci_arena *arena, bci_progress *progress)
{
    const bci_incidence_lists intermediates = projection->of_intermediate;
    bci_incidence_lists *nodes = &projection->of_node;
    nodes->incidences = bci_arena_array(arena, intermediates.offset[intermediates.count],
                                        sizeof *nodes->incidences);
    if (!nodes->incidences) return nullptr;
    bci_thread_pool sequential_pool = bci_make_pool(arena->context, 1);
    bci_prefault_pages(nodes->incidences,
                       intermediates.offset[intermediates.count] * sizeof *nodes->incidences,
                       &sequential_pool, progress);
    for (size_t node = 0; node < nodes->count; node++) {
        nodes->offset[node + 2] += nodes->offset[node + 1];
        projection->cost_offset[node + 1] += projection->cost_offset[node];
    }
    for (uint32_t intermediate = 0; intermediate < intermediates.count; intermediate++) {
        if (bci_poll_after_intermediate(progress, projection, intermediate)) return nullptr;
        for (uint64_t i = intermediates.offset[intermediate];
             i < intermediates.offset[intermediate + 1]; i++) {
            bci_incidence incidence = intermediates.incidences[i];
            nodes->incidences[nodes->offset[(size_t)incidence.to + 1]++] =
                (bci_incidence){intermediate, incidence.edges, incidence.weight_factor};
        }
    }
    return projection;
}

const bci_implicit_projection *
bci_create_implicit_projection(bci_arena *arena, const bicomm_graph *graph, bicomm_side side,
                               bicomm_weighting weighting, bci_progress *progress)
{
    const bci_arcs *arcs = &graph->arcs;
    uint32_t intermediates = (uint32_t)bicomm_graph_side_size(graph, !side);
    bci_implicit_projection *projection = allocate_projection(
        arena, graph->node_count - intermediates, intermediates, graph->edge_count);
    if (!projection) return nullptr;
    double scale = bci_compute_projection_scale(graph, side);
    for (uint32_t index = 0; index < intermediates; index++) {
        uint32_t intermediate = bci_first_node(graph, !side) + index;
        uint32_t degree = (uint32_t)bci_degree(arcs, intermediate);
        double weight_factor =
            weighting == BICOMM_WEIGHT_NEWMAN && degree > 1 ? 1 / sqrt(degree - 1) : 1;
        bci_incidence *incidence = get_next_incidences(projection);
        for (uint64_t arc = arcs->offset[intermediate]; arc < arcs->offset[intermediate + 1];
             arc++) {
            if (weighting == BICOMM_WEIGHT_PRODUCT)
                weight_factor = bci_arc_weight(arcs, arc) * scale;
            *incidence++ =
                (bci_incidence){arcs->target[arc] - bci_first_node(graph, side), 1, weight_factor};
        }
        append_intermediate(projection, degree);
        if (degree > 1 && bci_poll_after_intermediate(progress, projection,
                                                      projection->of_intermediate.count - 1))
            return nullptr;
    }
    return transpose_incidences(projection, arena, progress);
}

uint32_t bci_merge_incidences(bci_incidence *merged, const bci_implicit_projection *projection,
                              uint32_t intermediate, const uint32_t *label, uint32_t *position,
                              double *sums, size_t width)
{
    const bci_incidence_lists intermediates = projection->of_intermediate;
    uint32_t count = 0;
    for (uint64_t i = intermediates.offset[intermediate];
         i < intermediates.offset[intermediate + 1]; i++) {
        bci_incidence incidence = intermediates.incidences[i];
        incidence.to = label[incidence.to];
        if (position[incidence.to] >= count || merged[position[incidence.to]].to != incidence.to) {
            merged[position[incidence.to] = count++] = incidence;
            continue;
        }
        /*
         * Pairing each incidence with its predecessors avoids a subtraction, and so cancellation.
         */
        bci_incidence *earlier = &merged[position[incidence.to]];
        if (sums) sums[incidence.to * width] += earlier->weight_factor * incidence.weight_factor;
        if (sums) sums[incidence.to * width + 1] += (double)earlier->edges * incidence.edges;
        earlier->weight_factor += incidence.weight_factor;
        earlier->edges += incidence.edges;
    }
    return count;
}

const bci_implicit_projection *
bci_contract_implicit_projection(bci_arena *arena, const bci_implicit_projection *fine,
                                 const uint32_t *cluster, uint32_t count, bci_progress *progress)
{
    uint32_t intermediates = fine->of_intermediate.count;
    uint32_t *position = bci_arena_zeroed(arena, count, sizeof *position);
    bci_implicit_projection *coarse = allocate_projection(
        arena, count, intermediates, fine->of_intermediate.offset[intermediates]);
    if (!coarse) return nullptr;

    for (uint32_t intermediate = 0; intermediate < intermediates; intermediate++) {
        if (bci_poll_after_intermediate(progress, fine, intermediate)) return nullptr;
        append_intermediate(coarse,
                            bci_merge_incidences(get_next_incidences(coarse), fine, intermediate,
                                                 cluster, position, nullptr, 0));
    }
    return transpose_incidences(coarse, arena, progress);
}

bool bci_add_implicit_internal_sums(double *sums, size_t width,
                                    const bci_implicit_projection *projection,
                                    const uint32_t *label, const bicomm_context *context)
{
    bci_arena arena = {.context = context};
    uint32_t *position = bci_arena_zeroed(
        &arena, bci_labels_limit(label, projection->of_node.count), sizeof *position);
    bci_incidence *merged = bci_arena_array(&arena, projection->of_node.count, sizeof *merged);
    for (uint32_t intermediate = 0; merged && intermediate < projection->of_intermediate.count;
         intermediate++)
        bci_merge_incidences(merged, projection, intermediate, label, position, sums, width);
    bci_arena_release(&arena);
    return merged != nullptr;
}

void bci_add_implicit_strengths(double *strength, const bci_implicit_projection *projection)
{
    const bci_incidence_lists intermediates = projection->of_intermediate;
    for (uint32_t intermediate = 0; intermediate < intermediates.count; intermediate++) {
        /* Prefix and suffix sums avoid a subtraction, and so cancellation. */
        const bci_incidence *forward =
            intermediates.incidences + intermediates.offset[intermediate];
        uint64_t length =
            intermediates.offset[intermediate + 1] - intermediates.offset[intermediate];
        double before = 0;
        double after = 0;
        for (uint64_t i = 0; i < length; i++) {
            const bci_incidence *backward = &forward[length - 1 - i];
            strength[forward[i].to] += forward[i].weight_factor * before;
            strength[backward->to] += backward->weight_factor * after;
            before += forward[i].weight_factor;
            after += backward->weight_factor;
        }
    }
}

bool bci_find_implicit_components(uint32_t *component, const bci_implicit_projection *projection,
                                  const uint32_t *label, const bicomm_context *context)
{
    const bci_incidence_lists intermediates = projection->of_intermediate;
    uint32_t *position = bci_allocate_zeroed(context, projection->of_node.count, sizeof *position);
    if (!position) return false;
    bci_labels_set_singletons(component, projection->of_node.count);
    for (uint32_t intermediate = 0; intermediate < intermediates.count; intermediate++) {
        const bci_incidence *incidences =
            intermediates.incidences + intermediates.offset[intermediate];
        for (uint32_t i = 0;
             i < intermediates.offset[intermediate + 1] - intermediates.offset[intermediate]; i++) {
            uint32_t *first = &position[label[incidences[i].to]];
            if (*first < i && label[incidences[*first].to] == label[incidences[i].to])
                bci_unite_sets(component, incidences[*first].to, incidences[i].to);
            else
                *first = i;
        }
    }
    bci_flatten_sets(component, projection->of_node.count);
    bci_release(context, position);
    return true;
}
