#include "moves/move_log.h"

#include <math.h>

bci_move_log bci_create_move_log(bci_arena *arena, bci_workspace *workspace,
                                 const bci_move_rules *rules, const bci_move_log_config *config)
{
    bci_state *state = &workspace->state;
    BCI_ASSERT(!state->level->view.implicit);
    const uint32_t node_count = state->level->view.node_count;
    bci_move_log log = {.workspace = workspace, .state = state, .rules = *rules, .config = *config};
    log.status = bci_arena_zeroed(arena, node_count, sizeof *log.status);
    log.queue = bci_arena_array(arena, node_count, sizeof *log.queue);
    log.members = bci_create_member_lists(arena, node_count);
    log.inverse_moves = bci_arena_array(arena, config->max_moves, sizeof *log.inverse_moves);
    if (!arena->failed) bci_fill_member_lists(&log.members, state->label, node_count);
    return log;
}

void bci_enqueue_node(bci_move_log *log, uint32_t node)
{
    const bci_level *level = log->state->level;
    if (log->status[node] != BCI_IDLE || bci_is_pinned(level, node)) return;
    const uint32_t back = log->queue_front + log->queue_length++;
    log->queue[back < level->view.node_count ? back : back - level->view.node_count] = node;
    log->status[node] = BCI_QUEUED;
}

static uint32_t dequeue_node(bci_move_log *log)
{
    const uint32_t node = log->queue[log->queue_front++];
    if (log->queue_front == log->state->level->view.node_count) log->queue_front = 0;
    log->queue_length--;
    log->status[node] = BCI_IDLE;
    return node;
}

static bool apply_move(bci_move_log *log, const bci_move *move, double max_loss)
{
    const uint32_t from = log->state->label[move->node];
    if (!bci_apply_move(&log->gain, log->state, &log->rules, move, max_loss)) return false;
    bci_move_member(&log->members, move->node, from, log->state->label[move->node]);
    return true;
}

static void enqueue_members_if_disrupted(bci_move_log *log, uint32_t label, double weight)
{
    const bci_state *state = log->state;
    if (bci_has_null_factors(state->level) ||
        weight < log->config.min_disruptive_fraction *
                     bci_get_community_sums(state, label)[BCI_INTERNAL_WEIGHT])
        return;
    for (uint32_t node = log->members.first[label]; node != BCI_NONE;
         node = log->members.next[node])
        bci_enqueue_node(log, node);
    log->workspace->work += state->size[label];
}

static bool should_activate(bci_move_log *log, uint32_t node)
{
    const uint64_t degree = bci_estimate_view_cost(&log->state->level->view, node);
    const uint64_t uniform_16_bits = bci_random_next(&log->workspace->random) >> 48;
    return uniform_16_bits * degree < (uint64_t)log->config.hub_degree << 16;
}

static void apply_and_log_move(bci_move_log *log, const bci_move *move, double max_loss)
{
    const bci_state *state = log->state;
    const bci_view *view = &state->level->view;
    const uint32_t node = move->node, from = state->label[node];
    if (log->move_count == log->config.max_moves || !apply_move(log, move, max_loss)) return;
    /* free_labels is a stack, so a rollback gives an emptied community its old label. */
    log->inverse_moves[log->move_count++] =
        (bci_move){.node = node,
                   .to = state->size[from] > 0 ? from : BCI_NONE,
                   .current = move->target,
                   .target = move->current};
    enqueue_members_if_disrupted(log, from, move->current.weight);
    enqueue_members_if_disrupted(log, state->label[node], move->target.weight);
    const uint32_t *neighbors = bci_get_neighbors(view, node);
    for (uint64_t i = 0, degree = bci_estimate_view_cost(view, node); i < degree; i++)
        if (state->label[neighbors[i]] != state->label[node] &&
            (max_loss > 0 || should_activate(log, neighbors[i])))
            bci_enqueue_node(log, neighbors[i]);
    log->workspace->work += bci_estimate_visit_cost(state->level, &log->rules, node);
}

void bci_force_move(bci_move_log *log, uint32_t node, uint32_t to)
{
    if (log->state->label[node] == to) return;
    const bci_move move = bci_make_move_to(log->state, node, to);
    apply_and_log_move(log, &move, INFINITY);
}

void bci_process_queue(bci_move_log *log)
{
    while (log->queue_length > 0) {
        const uint32_t node = dequeue_node(log);
        bci_move move;
        log->workspace->work += bci_estimate_visit_cost(log->state->level, &log->rules, node);
        if (bci_find_best_move(&move, log->state, &log->rules, node, 0, log->workspace->workers[0]))
            apply_and_log_move(log, &move, 0);
    }
}

void bci_end_transaction(bci_move_log *log, bool commits)
{
    /* Each earlier state satisfied max_communities, so only an invalid term fails a step. */
    while (!commits && log->move_count > 0 &&
           apply_move(log, &log->inverse_moves[log->move_count - 1], INFINITY))
        log->move_count--;
    log->move_count = 0;
    log->gain = 0;
}
