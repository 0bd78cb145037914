/* The settings of a search. */
#ifndef BCI_OPTIMIZE_OPTIMIZER_H
#define BCI_OPTIMIZE_OPTIMIZER_H

#include <bicomm/algorithm.h>

typedef struct bci_algorithm {
    bicomm_algorithm_vtable vtable; /* without `run` for the built-in algorithm */
    void *state;
} bci_algorithm;

/* Code that runs searches may copy this by value, and change the copy. A copy owns nothing. */
struct bicomm_optimizer {
    bicomm_context context; /* its `threads` is the search's */
    bci_algorithm algorithm;
    bicomm_effort effort;
    uint64_t seed;
    bicomm_partition *start;
    int32_t *pins;
    int64_t pin_count;
    int64_t max_communities;
    double time_limit;
    /* Private; see bci_search_request. */
    uint64_t max_default_work;
    bool may_extend_budget;
    bicomm_progress_fn progress;
    void *progress_user;
};

/* A borrowed copy of `given` or, for NULL, the defaults with the graph's context. */
bicomm_optimizer bci_resolve_optimizer(const bicomm_optimizer *given, const bicomm_graph *graph);

#endif
