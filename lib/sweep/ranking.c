#include "sweep/ranking.h"

#include <math.h>

#include "partition/partition.h"
#include "sweep/evidence.h"
#include "sweep/structure_test.h"

/*
 * A level with positive evidence may describe only a small part of the graph, such as one
 * connected component. A general level attaches most nodes, and has a share of the highest Q_b.
 */
constexpr double MIN_ATTACHED_SHARE = 0.75;
constexpr double MIN_MODULARITY_SHARE = 0.2;

static bool is_general(bci_sweep_context *sweep, bci_candidate *candidate, double max_modularity)
{
    return bci_compute_modularity(sweep, candidate) >= MIN_MODULARITY_SHARE * max_modularity &&
           bci_compute_attached_share(&sweep->problem, candidate->partition) >= MIN_ATTACHED_SHARE;
}

/*
 * The supported level in [first, end) with the lowest cost; SIZE_MAX if there is none. Unless
 * `max_modularity` is NaN, only general levels count.
 */
static size_t find_min_cost(bci_sweep_context *sweep, bci_level_list levels, size_t first,
                            size_t end, double max_modularity)
{
    size_t best = SIZE_MAX;
    for (size_t i = first; i < end; i++) {
        bci_candidate *candidate = levels.items[i].candidate;
        if (!bci_is_supported(sweep, candidate) ||
            (best != SIZE_MAX && candidate->cost >= levels.items[best].candidate->cost))
            continue;
        if (isnan(max_modularity) || is_general(sweep, candidate, max_modularity)) best = i;
    }
    return best;
}

/* Levels with fewer than two communities count only if there are no others. */
static size_t find_max_modularity(bci_sweep_context *sweep, bci_level_list levels)
{
    size_t best = 0;
    double max_modularity = -INFINITY;
    for (size_t i = 0; i < levels.count; i++) {
        bci_candidate *candidate = levels.items[i].candidate;
        if (candidate->partition->community_count < 2) continue;
        const double modularity = bci_compute_modularity(sweep, candidate);
        if (!(modularity > max_modularity)) continue;
        max_modularity = modularity;
        best = i;
    }
    return best;
}

size_t bci_find_best_level(bci_sweep_context *sweep, bci_level_list levels)
{
    const size_t most_modular = find_max_modularity(sweep, levels);
    const double modularity = bci_compute_modularity(sweep, levels.items[most_modular].candidate);
    const size_t best = find_min_cost(sweep, levels, 0, levels.count, modularity);
    return best != SIZE_MAX ? best : most_modular;
}

/* The index after the last level of the plateau of levels.items[index]. */
static size_t find_plateau_end(bci_level_list levels, size_t index)
{
    size_t end = index;
    while (end < levels.count && levels.items[end].plateau == levels.items[index].plateau)
        end++;
    return end;
}

static void set_representative(bci_level_list levels, size_t index)
{
    for (size_t i = 0; i < levels.count; i++)
        if (levels.items[i].plateau == levels.items[index].plateau)
            levels.items[i].is_representative = i == index;
}

/*
 * The description length and Q_b both have a resolution limit: they merge the cliques of a long
 * ring. Returns the most persistent representative that has more communities than
 * levels.items[best] and whose communities are strong; or `best` if none is more persistent than
 * that.
 */
static size_t correct_resolution_limit(bci_sweep_context *sweep, bci_level_list levels, size_t best)
{
    const uint32_t community_count = levels.items[best].candidate->partition->community_count;
    for (size_t i = 0; i < levels.count; i++) {
        const bci_sweep_level *level = &levels.items[i];
        if (level->is_representative && level->persistence > levels.items[best].persistence &&
            level->candidate->partition->community_count > community_count &&
            bci_has_strong_communities(sweep, level->candidate))
            best = i;
    }
    return best;
}

/* A strict order of representatives, in which `best` is first. */
static bool precedes(bci_sweep_context *sweep, const bci_sweep_level *a, const bci_sweep_level *b,
                     const bci_sweep_level *best)
{
    if (a == best || b == best) return b != best;
    const bool is_a_supported = bci_is_supported(sweep, a->candidate);
    if (is_a_supported != bci_is_supported(sweep, b->candidate)) return is_a_supported;
    return a->persistence != b->persistence ? a->persistence > b->persistence : a < b;
}

static void assign_ranks(bci_sweep_context *sweep, bci_level_list levels, size_t best)
{
    for (size_t first = 0; first < levels.count; first = find_plateau_end(levels, first)) {
        size_t member = find_min_cost(sweep, levels, first, find_plateau_end(levels, first), NAN);
        if (member != SIZE_MAX) set_representative(levels, member);
    }
    set_representative(levels, best);
    best = correct_resolution_limit(sweep, levels, best);

    const bci_sweep_level *end = levels.items + levels.count;
    for (const bci_sweep_level *level = levels.items; level < end; level++) {
        if (!level->is_representative) continue;
        size_t rank = 1;
        for (const bci_sweep_level *other = levels.items; other < end; other++)
            rank += other->is_representative && precedes(sweep, other, level, &levels.items[best]);
        for (size_t i = 0; i < levels.count; i++)
            if (levels.items[i].plateau == level->plateau) levels.items[i].rank = rank;
    }
}

/*
 * Whether the candidate shows structure without the null-model test. Outlying weights can give a
 * random graph a little evidence. In a dense graph, columns of different spread can give it much.
 * Neither affects the unweighted evidence, which detects modules that each have their own level of
 * weight: the null model preserves those.
 */
static bool is_conclusive(bci_sweep_context *sweep, bci_candidate *candidate)
{
    constexpr double MIN_WEIGHTED_EVIDENCE = 100;
    const bicomm_graph *graph = sweep->problem.graph;
    const uint32_t *side_size = sweep->block_data.side_size;
    if (!bci_is_supported(sweep, candidate)) return false;
    if (graph->min_weight == graph->max_weight) return true;
    const bool is_dense = 2 * graph->edge_count > (uint64_t)side_size[0] * side_size[1];
    return (!is_dense && candidate->evidence >= MIN_WEIGHTED_EVIDENCE) ||
           bci_compute_unweighted_evidence(sweep, candidate) > 0;
}

bool bci_rank_levels(bci_sweep_context *sweep, bci_level_list levels, bci_progress *progress)
{
    if (levels.count == 0) return false;
    size_t best = bci_find_best_level(sweep, levels);
    bool structure_detected = is_conclusive(sweep, levels.items[best].candidate) ||
                              bci_is_modularity_significant(sweep, progress);
    if (!structure_detected) {
        /* A level that is not general may be the only structure that the graph has. */
        const size_t other = find_min_cost(sweep, levels, 0, levels.count, NAN);
        structure_detected =
            other != SIZE_MAX && is_conclusive(sweep, levels.items[other].candidate);
        if (structure_detected) best = other;
    }
    assign_ranks(sweep, levels, best);
    return structure_detected;
}

size_t bci_find_first_rank(bci_level_list levels)
{
    size_t index = 0;
    while (levels.items[index].rank != 1 || !levels.items[index].is_representative)
        index++;
    return index;
}
