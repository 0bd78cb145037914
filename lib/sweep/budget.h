/* How many searches a sweep makes. They are counted, never timed, so results are reproducible. */
#ifndef BCI_SWEEP_BUDGET_H
#define BCI_SWEEP_BUDGET_H

#include <bicomm/optimizer.h>

typedef struct bci_sweep_budget {
    uint64_t search_count;   /* at any effort; the grid pass always runs to its end */
    uint64_t thorough_count; /* how many of them are above the fast effort */
    bool is_low;             /* too few to try every start at every parameter */
    bool is_minimal;         /* too few to search every point of the grid */
} bci_sweep_budget;

/* `graph_size` is the number of nodes plus edges, to which the cost of a search is proportional. */
bci_sweep_budget bci_select_sweep_budget(uint64_t graph_size, bicomm_effort effort);

#endif
