/*
 * The curveball Markov chain. In a trade, two nodes of one side redistribute the neighbors that
 * they do not share. The pairs that trade depend only on quantities that the chain never changes,
 * so every trade preserves the stationary distribution.
 *
 * Without weights that distribution is uniform. With weights, an edge keeps its weight when it
 * moves, two edges to a shared neighbor can exchange theirs, and each exchange is a Metropolis step
 * under strength_penalty.h.
 */
#include <string.h>

#include "analysis/samplers.h"
#include "analysis/strength_penalty.h"
#include "base/compiler.h"
#include "base/counting_sort.h"
#include "base/radix_sort.h"

/*
 * The sides alternate in phases, since either may mix more slowly. A phase has between min_rounds
 * and max_rounds rounds: small graphs, where they cost little, have more.
 */
typedef struct chain_length {
    unsigned phase_count;
    uint64_t min_rounds, max_rounds;
    uint64_t edge_visits_per_phase;
} chain_length;

constexpr chain_length BINARY_LENGTH = {4, 5, 40, 1 << 15};
constexpr chain_length WEIGHTED_LENGTH = {8, 5, 9, 1 << 16};

/* The limit on the factor by which get_round_factor() lengthens a phase. */
constexpr uint64_t MAX_ROUND_FACTOR = 8;

/* Trades are queued, so that their adjacency lists can be prefetched together. */
constexpr size_t QUEUE_CAPACITY = 64;
/* The smallest window of ranks from which a local round draws a partner is 2^MIN_WINDOW_BITS. */
constexpr uint32_t MIN_WINDOW_BITS = 2;

typedef struct adjacency_list {
    uint64_t offset;
    uint32_t degree;
    uint32_t node;
} adjacency_list;

typedef struct chain_state {
    const bicomm_graph *graph;
    bci_random random;
    bci_progress *progress;
    /* As graph->arcs.target, but unsorted. It and penalty.values are current for one side. */
    uint32_t *target;
    bci_strength_penalty penalty; /* all nullptr without weights */
    adjacency_list *ranked[2];    /* each side's nodes with edges, by descending degree */
    uint32_t ranked_count[2];
    const adjacency_list *indexed; /* the list that `index_of` describes */
    uint32_t *index_of;            /* each neighbor's index in `indexed`; stale for other nodes */
    uint64_t *cursor;
    /* Binary trades so far: the edges of their minor nodes, and those that were not shared. */
    uint64_t visited_count, movable_count;
} chain_state;

/* In a trade, `major` has at least the degree of `minor`, and is the indexed list. */
typedef struct node_pair {
    const adjacency_list *major, *minor;
} node_pair;

static void set_major_neighbor(chain_state *chain, uint32_t *major, uint32_t index,
                               uint32_t neighbor)
{
    major[index] = neighbor;
    chain->index_of[neighbor] = index;
}

static void swap_values(bci_edge_value *first, bci_edge_value *second)
{
    bci_edge_value previous = *first;
    *first = *second;
    *second = previous;
}

/* Moves the shared neighbors to the front of both lists, in one order, and returns their count. */
BCI_ALWAYS_INLINE uint32_t partition_shared(chain_state *chain, node_pair pair, bool is_weighted)
{
    uint32_t *major = chain->target + pair.major->offset;
    uint32_t *minor = chain->target + pair.minor->offset;
    const uint32_t major_degree = pair.major->degree, minor_degree = pair.minor->degree;
    uint32_t shared_count = 0;
    for (uint32_t i = 0; i < minor_degree; i++) {
        uint32_t neighbor = minor[i];
        uint32_t index = chain->index_of[neighbor];
        if (index >= major_degree || major[index] != neighbor) continue;
        if (is_weighted) {
            bci_edge_value *major_values = chain->penalty.values + pair.major->offset;
            bci_edge_value *minor_values = chain->penalty.values + pair.minor->offset;
            swap_values(&major_values[index], &major_values[shared_count]);
            swap_values(&minor_values[i], &minor_values[shared_count]);
        }
        set_major_neighbor(chain, major, index, major[shared_count]);
        set_major_neighbor(chain, major, shared_count, neighbor);
        minor[i] = minor[shared_count];
        minor[shared_count++] = neighbor;
    }
    return shared_count;
}

/* A partial Fisher-Yates shuffle of the unshared neighbors, in O(degree of pair.minor). */
static void trade_binary(chain_state *chain, node_pair pair)
{
    uint32_t shared_count = partition_shared(chain, pair, false);
    uint32_t *major = chain->target + pair.major->offset;
    uint32_t *minor = chain->target + pair.minor->offset;
    const uint32_t minor_degree = pair.minor->degree;
    chain->visited_count += minor_degree;
    chain->movable_count += minor_degree - shared_count;
    const uint32_t pool_end = minor_degree + pair.major->degree - shared_count;
    for (uint32_t i = shared_count; i < minor_degree; i++) {
        uint32_t index = i + bci_random_below(&chain->random, pool_end - i);
        uint32_t neighbor = minor[i];
        if (index < minor_degree) {
            minor[i] = minor[index];
            minor[index] = neighbor;
        } else {
            minor[i] = major[index - minor_degree + shared_count];
            set_major_neighbor(chain, major, index - minor_degree + shared_count, neighbor);
        }
    }
}

/* Proposes one exchange per edge of pair.minor. The other side's statistics do not change. */
static void trade_weighted(chain_state *chain, node_pair pair)
{
    uint32_t shared_count = partition_shared(chain, pair, true);
    uint32_t *major = chain->target + pair.major->offset;
    uint32_t *minor = chain->target + pair.minor->offset;
    bci_edge_value *major_values = chain->penalty.values + pair.major->offset;
    bci_edge_value *minor_values = chain->penalty.values + pair.minor->offset;
    bci_node_penalty major_penalty = chain->penalty.nodes[pair.major->node];
    bci_node_penalty minor_penalty = chain->penalty.nodes[pair.minor->node];
    bci_random random = chain->random;
    for (uint32_t step = 0; step < shared_count; step++) {
        /* Two exchanges in one step can cancel, so that dissimilar weights move as well. */
        uint32_t i = bci_random_below(&random, shared_count);
        uint32_t j = bci_random_below(&random, shared_count);
        bci_edge_value transfer = {};
        bci_add_exchange(&transfer, minor_values[i], major_values[i]);
        if (j != i) bci_add_exchange(&transfer, minor_values[j], major_values[j]);
        if (!bci_try_transfer(&major_penalty, &minor_penalty, transfer, 0, &random)) continue;
        swap_values(&major_values[i], &minor_values[i]);
        if (j != i) swap_values(&major_values[j], &minor_values[j]);
    }
    const double *effect = chain->penalty.effect;
    const double effect_difference = effect[pair.major->node] - effect[pair.minor->node];
    double assortativity_deviation = chain->penalty.assortativity_deviation;
    const uint32_t major_count = pair.major->degree - shared_count;
    const uint32_t minor_count = pair.minor->degree - shared_count;
    for (uint32_t step = 0; step < minor_count; step++) {
        /* One outcome proposes nothing, which makes the chain aperiodic. */
        uint32_t i = shared_count + bci_random_below(&random, major_count + 1);
        uint32_t j = shared_count + bci_random_below(&random, minor_count);
        if (i == pair.major->degree) continue;
        bci_edge_value transfer = {};
        bci_add_exchange(&transfer, minor_values[j], major_values[i]);
        const double change = effect_difference * (effect[minor[j]] - effect[major[i]]);
        const double increase = change * (assortativity_deviation + change / 2);
        if (!bci_try_transfer(&major_penalty, &minor_penalty, transfer, increase, &random))
            continue;
        assortativity_deviation += change;
        swap_values(&major_values[i], &minor_values[j]);
        uint32_t neighbor = minor[j];
        minor[j] = major[i];
        set_major_neighbor(chain, major, i, neighbor);
    }
    chain->random = random;
    chain->penalty.assortativity_deviation = assortativity_deviation;
    chain->penalty.nodes[pair.major->node] = major_penalty;
    chain->penalty.nodes[pair.minor->node] = minor_penalty;
}

/* False if chain->progress stops. */
static bool run_trades(chain_state *chain, const node_pair *pairs, size_t count)
{
    uint64_t work = 0;
    for (size_t i = 0; i < count; i++) {
        BCI_PREFETCH(chain->target + pairs[i].minor->offset);
        if (!chain->penalty.values) continue;
        BCI_PREFETCH(chain->penalty.values + pairs[i].minor->offset);
        BCI_PREFETCH(chain->penalty.nodes + pairs[i].minor->node);
    }
    for (size_t i = 0; i < count; i++) {
        const adjacency_list *major = pairs[i].major;
        for (uint32_t index = 0; major != chain->indexed && index < major->degree; index++)
            chain->index_of[chain->target[major->offset + index]] = index;
        chain->indexed = major;
        if (chain->penalty.values)
            trade_weighted(chain, pairs[i]);
        else
            trade_binary(chain, pairs[i]);
        work += pairs[i].minor->degree;
    }
    return !bci_poll_after_work(chain->progress, work, 0);
}

/* Draws the size of a window of at most `max_size` ranks, on a log scale that favors small ones. */
static uint32_t draw_window_size(bci_random *random, uint32_t max_size)
{
    uint32_t max_bits = 32 - (uint32_t)__builtin_clz(max_size);
    if (max_bits <= MIN_WINDOW_BITS) return max_size;
    uint32_t first = bci_random_below(random, max_bits - MIN_WINDOW_BITS);
    uint32_t second = bci_random_below(random, max_bits - MIN_WINDOW_BITS);
    return 1U << (MIN_WINDOW_BITS + BCI_MIN(first, second));
}

/*
 * Each node trades with random nodes of later rank. A trade moves at most the partner's degree in
 * edges, so the node draws partners until their degrees sum to its own, on average.
 *
 * A local round draws from nearby ranks. Without those rounds, a few nodes that can trade would
 * rarely meet among many that cannot, such as the nodes whose only neighbor is a hub.
 */
static bool run_round(chain_state *chain, bicomm_side side, bool is_local)
{
    node_pair queue[QUEUE_CAPACITY];
    size_t queue_length = 0;
    chain->indexed = nullptr;
    uint64_t later_edge_count = chain->graph->edge_count;
    const adjacency_list *major = chain->ranked[side];
    for (uint32_t later_count = chain->ranked_count[side] - 1; later_count > 0;
         later_count--, major++) {
        later_edge_count -= major->degree;
        uint64_t trade_count =
            is_local
                ? 1
                : ((uint64_t)major->degree * later_count + later_edge_count - 1) / later_edge_count;
        uint32_t window = is_local ? draw_window_size(&chain->random, later_count) : later_count;
        for (; trade_count > 0; trade_count--) {
            queue[queue_length++] =
                (node_pair){major, major + 1 + bci_random_below(&chain->random, window)};
            if (queue_length < QUEUE_CAPACITY) continue;
            if (!run_trades(chain, queue, queue_length)) return false;
            queue_length = 0;
        }
    }
    return run_trades(chain, queue, queue_length);
}

/* Rebuilds the other side's lists, sorted, from those of `side`. False if chain->progress stops. */
static bool transpose_lists(chain_state *chain, bicomm_side side)
{
    const bicomm_graph *graph = chain->graph;
    const uint64_t *offset = graph->arcs.offset;
    bci_edge_value *values = chain->penalty.values;
    memcpy(chain->cursor, offset, graph->node_count * sizeof *offset);
    uint32_t end = bci_get_end_node(graph, side);
    for (uint32_t node = bci_first_node(graph, side); node < end; node++) {
        for (uint64_t arc = offset[node]; arc < offset[node + 1]; arc++) {
            uint64_t reverse_arc = chain->cursor[chain->target[arc]]++;
            chain->target[reverse_arc] = node;
            if (values) values[reverse_arc] = values[arc];
        }
        if (bci_poll_after_work(chain->progress, offset[node + 1] - offset[node], 0)) return false;
    }
    return true;
}

/*
 * Sorts a side by descending degree, then by mean log weight, since similar nodes accept the most
 * exchanges. Ties are shuffled, since the order of the input often follows its communities.
 */
static bool rank_nodes(chain_state *chain, bci_arena *arena, bicomm_side side)
{
    const bicomm_graph *graph = chain->graph;
    const uint32_t size = (uint32_t)bicomm_graph_side_size(graph, side);
    const uint32_t max_degree = graph->node_count - size;
    uint32_t *nodes = bci_arena_array(arena, size, sizeof *nodes);
    uint32_t *key = bci_arena_array(arena, size, sizeof *key);
    uint32_t *sorted = bci_arena_array(arena, size, sizeof *sorted);
    double *mean = bci_arena_array(arena, chain->penalty.values ? size : 0, sizeof *mean);
    chain->ranked[side] = bci_arena_array(arena, size, sizeof(adjacency_list));
    if (arena->failed) return false;
    for (uint32_t i = 0; i < size; i++)
        nodes[i] = bci_first_node(graph, side) + i;
    bci_shuffle(&chain->random, nodes, size);
    if (chain->penalty.values) {
        for (uint32_t i = 0; i < size; i++)
            mean[i] = chain->penalty.mean_log_weight[nodes[i]];
        uint32_t *order = bci_argsort_descending(arena, mean, size);
        if (!order) return false;
        for (uint32_t i = 0; i < size; i++)
            order[i] = nodes[order[i]];
        nodes = order;
    }
    for (uint32_t i = 0; i < size; i++)
        key[i] = max_degree - (uint32_t)bci_degree(&graph->arcs, nodes[i]);
    bci_thread_pool sequential = bci_make_pool(arena->context, 1);
    bci_sort_job by_degree = {.count = size,
                              .key_count = max_degree + 1,
                              .key = key,
                              .value = nodes,
                              .offset_out = chain->cursor,
                              .value_out = sorted};
    if (!bci_counting_sort(&sequential, &by_degree)) return false;
    chain->ranked_count[side] = (uint32_t)by_degree.offset_out[max_degree];
    for (uint32_t i = 0; i < chain->ranked_count[side]; i++)
        chain->ranked[side][i] =
            (adjacency_list){graph->arcs.offset[sorted[i]],
                             (uint32_t)bci_degree(&graph->arcs, sorted[i]), sorted[i]};
    return true;
}

/* If few of the visited edges can move, trades are inefficient and the chain needs more. */
static uint64_t get_round_factor(const chain_state *chain)
{
    return BCI_MIN(1 + chain->visited_count / (4 * chain->movable_count + 1), MAX_ROUND_FACTOR);
}

static bool run_chain(chain_state *chain, chain_length length)
{
    const bicomm_graph *graph = chain->graph;
    uint64_t round_count = BCI_MIN(
        length.min_rounds + length.edge_visits_per_phase / graph->edge_count, length.max_rounds);
    memcpy(chain->target, graph->arcs.target, graph->edge_count * sizeof *chain->target);
    for (unsigned phase = 0; phase < length.phase_count; phase++) {
        bicomm_side side = (bicomm_side)(phase % 2);
        if (phase == 2) round_count *= get_round_factor(chain); /* both sides have traded */
        for (uint64_t round = 0; round < round_count; round++) {
            if (!run_round(chain, side, round % 2 == 0)) return false;
        }
        if (!transpose_lists(chain, side)) return false;
    }
    return true;
}

static bool sample_graph(bci_builder *builder, const bicomm_graph *graph, bci_random *random,
                         bool is_weighted)
{
    bci_arena arena = {.context = builder->context};
    chain_state chain = {.graph = graph, .random = *random, .progress = builder->progress};
    chain.target = bci_arena_array(&arena, 2 * graph->edge_count, sizeof *chain.target);
    chain.index_of = bci_arena_zeroed(&arena, graph->node_count, sizeof *chain.index_of);
    chain.cursor = bci_arena_array(&arena, graph->node_count + 1, sizeof *chain.cursor);
    bool succeeded = (!is_weighted ||
                      bci_init_strength_penalty(&chain.penalty, &arena, graph, chain.progress)) &&
                     rank_nodes(&chain, &arena, BICOMM_ROWS) &&
                     !bci_poll_should_stop(chain.progress, 0) &&
                     rank_nodes(&chain, &arena, BICOMM_COLUMNS) &&
                     run_chain(&chain, is_weighted ? WEIGHTED_LENGTH : BINARY_LENGTH);
    const uint64_t *offset = graph->arcs.offset;
    for (uint32_t row = 0; row < graph->rows; row++)
        for (uint64_t arc = offset[row]; succeeded && arc < offset[row + 1]; arc++)
            succeeded = bci_builder_add(builder, row, chain.target[arc] - graph->rows,
                                        is_weighted ? chain.penalty.values[arc].term[BCI_WEIGHT]
                                                    : graph->max_weight);
    *random = chain.random;
    bci_arena_release(&arena);
    return succeeded;
}

bool bci_sample_curveball(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    return sample_graph(builder, graph, random, false);
}

bool bci_sample_degree_strength(bci_builder *builder, const bicomm_graph *graph, bci_random *random)
{
    return sample_graph(builder, graph, random, graph->min_weight < graph->max_weight);
}
