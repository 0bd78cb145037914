/* Localized search with rollback: a log of moves, and a queue of the nodes that they affect. */
#ifndef BCI_MOVES_MOVE_LOG_H
#define BCI_MOVES_MOVE_LOG_H

#include "moves/member_lists.h"
#include "moves/workspace.h"

typedef struct bci_move_log_config {
    uint32_t max_moves; /* between two calls of bci_end_transaction() */
    /* An improving move enqueues a neighbor with probability min(1, hub_degree / its degree): a
     * visit costs O(degree), and one neighbor rarely changes a hub's best move. */
    uint32_t hub_degree;
    /* General kernel: a move that changes a community's internal weight by this fraction enqueues
     * all its members, because a term such as density also affects non-adjacent ones. */
    double min_disruptive_fraction;
} bci_move_log_config;

typedef enum : uint8_t { BCI_IDLE, BCI_QUEUED, BCI_LOCKED } bci_queue_status;

typedef struct bci_move_log {
    bci_workspace *workspace;
    bci_state *state;
    bci_move_rules rules;
    bci_move_log_config config;
    double gain; /* of the current transaction */

    bci_queue_status *status; /* locked nodes are never enqueued */
    uint32_t *queue;          /* a ring buffer with capacity for every node */
    uint32_t queue_front, queue_length;
    bci_member_lists members;
    bci_move *inverse_moves;
    uint32_t move_count;
} bci_move_log;

/* For workspace->state, whose view must not be implicit. Test arena->failed afterwards. */
bci_move_log bci_create_move_log(bci_arena *arena, bci_workspace *workspace,
                                 const bci_move_rules *rules, const bci_move_log_config *config);

void bci_enqueue_node(bci_move_log *log, uint32_t node);

/* Moves `node` whatever the gain, if max_communities allows it. */
void bci_force_move(bci_move_log *log, uint32_t node, uint32_t to);

/* Applies the best improving move of each queued node, until the queue is empty. */
void bci_process_queue(bci_move_log *log);

/* Commits or rolls back the logged moves, and starts the next transaction. */
void bci_end_transaction(bci_move_log *log, bool commits);

#endif
