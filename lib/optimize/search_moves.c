/* The functions of bicomm_search that evaluate and apply moves and merges. */
#include <math.h>

#include "optimize/search_handle.h"

/* The extra candidates are selected again this many times per node_count queries. */
constexpr uint32_t SELECTIONS_PER_PASS = 4;

static bci_rating_map *reset_ratings(bicomm_search *search)
{
    bci_rating_map *ratings = &search->workspace.workers[0]->ratings;
    bci_prepare_rating_map(ratings, search->workspace.state.label_limit);
    ratings->count = 0;
    return ratings;
}

static void add_node_ratings(bci_rating_map *ratings, const bci_state *state, uint32_t node)
{
    bci_gather_ratings(ratings, &state->level->view, &state->incidences, state->label, node);
}

/* Returns the entry of `label`, and zeroes all the listed entries. */
static bci_arc_sum extract_rating(const bci_rating_map *ratings, uint32_t label)
{
    const bci_arc_sum arcs = label == BCI_NONE ? (bci_arc_sum){} : bci_take_rating(ratings, label);
    for (uint32_t i = 0; i < ratings->count; i++)
        bci_take_rating(ratings, ratings->community[i]);
    return arcs;
}

static bci_move make_move(bicomm_search *search, uint32_t node, uint32_t to)
{
    const bci_state *state = &search->workspace.state;
    if (!state->level->view.implicit) return bci_make_move_to(state, node, to);
    bci_rating_map *ratings = reset_ratings(search);
    add_node_ratings(ratings, state, node);
    const bci_arc_sum current = bci_take_rating(ratings, state->label[node]);
    return (bci_move){
        .node = node, .to = to, .current = current, .target = extract_rating(ratings, to)};
}

/* Returns BCI_NONE for a new singleton, and the node's label if the move would change nothing. */
static uint32_t resolve_target(const bicomm_search *search, int32_t node, int32_t target)
{
    if (bci_get_label_size(search, target) > 0) return (uint32_t)target;
    return search->workspace.state.size[search->label[node]] > 1 ? BCI_NONE : search->label[node];
}

static bool check_move(bicomm_search *search, int32_t node, int32_t target)
{
    return bci_check_search_index(search, "node", node, 0) &&
           bci_check_search_index(search, "target", target, BICOMM_NEW_COMMUNITY) &&
           !bci_has_search_failed(search);
}

static void apply_move(bicomm_search *search, const bci_move_rules *rules, uint32_t node,
                       uint32_t to)
{
    bci_state *state = &search->workspace.state;
    const uint32_t from = state->label[node];
    const bci_move move = make_move(search, node, to);
    double gain = 0;
    if (bci_apply_general_move(&gain, state, rules, &move, INFINITY))
        bci_move_member(&search->members, node, from, state->label[node]);
}

double bicomm_search_find_best_move(int32_t *target, bicomm_search *search, int32_t node)
{
    if (target) *target = 0;
    if (!bci_check_search_pointer(search, "target", target) ||
        !bci_check_search_index(search, "node", node, 0))
        return -INFINITY;
    bci_state *state = &search->workspace.state;
    *target = (int32_t)state->label[node];
    if (search->rules.extra_candidates &&
        search->query_count++ % (search->node_count / SELECTIONS_PER_PASS + 1) == 0)
        bci_select_extra_candidates(&search->extra_candidates, state, BCI_MAX_EXTRA_CANDIDATES);
    bci_move move;
    if (bci_is_pinned(state->level, (uint32_t)node) ||
        !bci_find_best_move(&move, state, &search->rules, (uint32_t)node, -INFINITY,
                            search->workspace.workers[0]) ||
        bci_has_search_failed(search))
        return -INFINITY;
    *target = move.to == BCI_NONE ? BICOMM_NEW_COMMUNITY : (int32_t)move.to;
    return bci_evaluate_general_move(state, &search->rules, &move);
}

double bicomm_search_evaluate_move(bicomm_search *search, int32_t node, int32_t target)
{
    if (!check_move(search, node, target)) return -INFINITY;
    const uint32_t to = resolve_target(search, node, target);
    if (to == search->label[node]) return 0;
    if (bci_is_pinned(&search->instance.finest, (uint32_t)node)) return -INFINITY;
    const bci_move move = make_move(search, (uint32_t)node, to);
    return bci_evaluate_general_move(&search->workspace.state, &search->rules, &move);
}

int32_t bicomm_search_apply_move(bicomm_search *search, int32_t node, int32_t target)
{
    if (!check_move(search, node, target)) return 0;
    const uint32_t to = resolve_target(search, node, target);
    if (to != search->label[node] && !bci_is_pinned(&search->instance.finest, (uint32_t)node))
        apply_move(search, &search->rules, (uint32_t)node, to);
    return (int32_t)search->label[node];
}

static bool is_merge_allowed(const bicomm_search *search, uint32_t a, uint32_t b)
{
    const bci_state *state = &search->workspace.state;
    const uint32_t limit = search->rules.max_communities;
    const bool adds_community = bci_count_members(bci_get_community_sums(state, a)) == 1 &&
                                bci_count_members(bci_get_community_sums(state, b)) == 1;
    return !(search->has_pinned_node[a] && search->has_pinned_node[b]) &&
           !(adds_community && limit > 0 && state->community_count >= limit);
}

/* The gain of merging `a` and `b`, which `arcs` connect. */
static double compute_merge_gain(bicomm_search *search, uint32_t a, uint32_t b, bci_arc_sum arcs)
{
    if (!is_merge_allowed(search, a, b)) return -INFINITY;
    bci_state *state = &search->workspace.state;
    double merged[BCI_MAX_TOTALS_WIDTH] = {[BCI_INTERNAL_WEIGHT] = arcs.weight,
                                           [BCI_INTERNAL_EDGES] = arcs.edges};
    bci_add_totals(merged, bci_get_community_sums(state, a), state->level->width);
    bci_add_totals(merged, bci_get_community_sums(state, b), state->level->width);
    const double term = bci_compute_term(state->bound, merged);
    state->has_invalid_term |= !isfinite(term);
    if (!isfinite(term)) return -INFINITY;
    const double gain = term - (state->term[a] + state->term[b]);
    const double magnitude = bci_compute_magnitude(state->bound, merged, term) +
                             fabs(state->term[a]) + fabs(state->term[b]);
    return fabs(gain) > BCI_RELATIVE_TOLERANCE * magnitude ? gain : 0;
}

/* Sums the arcs from the nodes of `label` to each other community. */
static const bci_rating_map *gather_community_ratings(bicomm_search *search, uint32_t label)
{
    bci_rating_map *ratings = reset_ratings(search);
    for (uint32_t node = search->members.first[label]; node != BCI_NONE;
         node = search->members.next[node])
        add_node_ratings(ratings, &search->workspace.state, node);
    bci_take_rating(ratings, label);
    return ratings;
}

double bicomm_search_find_best_merge(int32_t *target, bicomm_search *search, int32_t label)
{
    if (target) *target = label;
    if (!bci_check_search_pointer(search, "target", target) ||
        !bci_check_search_index(search, "label", label, 0) ||
        bci_get_label_size(search, label) == 0)
        return -INFINITY;
    const bci_rating_map *ratings = gather_community_ratings(search, (uint32_t)label);
    double best_gain = -INFINITY;
    for (uint32_t i = 0; i < ratings->count; i++) {
        const uint32_t other = ratings->community[i];
        const double gain =
            compute_merge_gain(search, (uint32_t)label, other, bci_take_rating(ratings, other));
        if (gain > best_gain) *target = (int32_t)other;
        best_gain = BCI_MAX(gain, best_gain);
    }
    return bci_has_search_failed(search) ? -INFINITY : best_gain;
}

static bool check_merge(bicomm_search *search, int32_t label, int32_t target)
{
    return bci_check_search_index(search, "label", label, 0) &&
           bci_check_search_index(search, "target", target, 0) && !bci_has_search_failed(search);
}

static bool are_distinct_communities(const bicomm_search *search, int32_t a, int32_t b)
{
    return a != b && bci_get_label_size(search, a) > 0 && bci_get_label_size(search, b) > 0;
}

double bicomm_search_evaluate_merge(bicomm_search *search, int32_t label, int32_t target)
{
    if (!check_merge(search, label, target)) return -INFINITY;
    if (!are_distinct_communities(search, label, target)) return 0;
    const bool is_smaller = bci_get_label_size(search, label) <= bci_get_label_size(search, target);
    const uint32_t smaller = (uint32_t)(is_smaller ? label : target);
    const uint32_t larger = (uint32_t)(is_smaller ? target : label);
    const bci_arc_sum arcs = extract_rating(gather_community_ratings(search, smaller), larger);
    return compute_merge_gain(search, smaller, larger, arcs);
}

int32_t bicomm_search_apply_merge(bicomm_search *search, int32_t label, int32_t target)
{
    if (!check_merge(search, label, target) || !are_distinct_communities(search, label, target) ||
        !is_merge_allowed(search, (uint32_t)label, (uint32_t)target))
        return label;
    /* The intermediate partitions may exceed max_communities. */
    while (search->members.first[label] != BCI_NONE && !bci_has_search_failed(search))
        apply_move(search, &BCI_DEFAULT_RULES, search->members.first[label], (uint32_t)target);
    search->has_pinned_node[target] |= search->has_pinned_node[label];
    search->has_pinned_node[label] = false;
    return target;
}
