/* A doubly linked list of the nodes of each label. */
#ifndef BCI_MOVES_MEMBER_LISTS_H
#define BCI_MOVES_MEMBER_LISTS_H

#include <string.h>

#include "base/memory.h"
#include "partition/labels.h"

/* BCI_NONE ends a list. */
typedef struct bci_member_lists {
    uint32_t *first;           /* indexed by label */
    uint32_t *next, *previous; /* indexed by node */
} bci_member_lists;

/* Test arena->failed afterwards. */
static inline bci_member_lists bci_create_member_lists(bci_arena *arena, uint32_t node_count)
{
    bci_member_lists lists;
    lists.first = bci_arena_array(arena, node_count, sizeof *lists.first);
    lists.next = bci_arena_array(arena, node_count, sizeof *lists.next);
    lists.previous = bci_arena_array(arena, node_count, sizeof *lists.previous);
    return lists;
}

static inline void bci_insert_member(const bci_member_lists *lists, uint32_t node, uint32_t label)
{
    uint32_t *first = &lists->first[label];
    lists->previous[node] = BCI_NONE;
    lists->next[node] = *first;
    if (*first != BCI_NONE) lists->previous[*first] = node;
    *first = node;
}

static inline void bci_move_member(const bci_member_lists *lists, uint32_t node, uint32_t from,
                                   uint32_t to)
{
    const uint32_t previous = lists->previous[node], next = lists->next[node];
    *(previous == BCI_NONE ? &lists->first[from] : &lists->next[previous]) = next;
    if (next != BCI_NONE) lists->previous[next] = previous;
    bci_insert_member(lists, node, to);
}

static inline void bci_fill_member_lists(const bci_member_lists *lists, const uint32_t *label,
                                         uint32_t node_count)
{
    memset(lists->first, 0xff, node_count * sizeof *lists->first);
    for (uint32_t node = 0; node < node_count; node++)
        bci_insert_member(lists, node, label[node]);
}

#endif
