/* The tuned values of the built-in algorithm, and the choice of its phases. */
#ifndef BCI_OPTIMIZE_PRESETS_H
#define BCI_OPTIMIZE_PRESETS_H

#include "graph/node_sample.h"
#include "memetic/heat_bath.h"
#include "memetic/population.h"
#include "optimize/request.h"

typedef enum : uint8_t {
    BCI_INITIALIZE_SINGLETONS,
    BCI_INITIALIZE_STARS,
    BCI_INITIALIZE_FROM_BARBER,
} bci_initializer;

constexpr size_t BCI_MAX_MULTILEVEL_RUNS = 3;
constexpr size_t BCI_MAX_CONTINUATION_STEPS = 4;

typedef struct bci_continuation_config {
    size_t step_count;                            /* 0 turns the phase off */
    double fractions[BCI_MAX_CONTINUATION_STEPS]; /* of the objective's parameter, from 0 to 1 */
} bci_continuation_config;

/* The phases run in the order of the fields. Those up to `merge_cycle` each give a candidate, and
 * partition crossover combines the candidates. */
typedef struct bci_search_config {
    bci_gain_kernel kernel;
    bool has_distant_targets; /* whether non-adjacent communities are candidates */
    bci_initializer initializer;
    uint64_t cycle_work;    /* the estimate for one V-cycle */
    uint64_t expected_work; /* of the whole search, for progress reports */

    /* If positive, a search without max_communities comes first. It is abandoned if its candidates
     * have more communities than this, and is final if its result satisfies the limit. */
    uint32_t max_relaxed_count;

    bci_sampling_config sampling; /* of the graph that gives sample_cycle its start */
    double sample_resolution;     /* Barber's gamma on the sample; 0 turns the phase off */
    bci_vcycle_config sample_cycle;
    size_t multilevel_run_count; /* of first_cycle, each with its initial_resolution_scale */
    double resolution_scales[BCI_MAX_MULTILEVEL_RUNS];
    bci_vcycle_config first_cycle;
    bci_continuation_config continuation;
    double barber_resolution; /* of the partition that starts barber_cycle; 0 turns the phase off */
    bci_vcycle_config barber_cycle;
    bci_heat_bath_config candidate_heat_bath; /* after each multilevel run and barber_cycle */
    bool improves_start;                      /* with one later_cycle */
    double merge_resolution_scale;            /* under weak structure; 0 turns merge_cycle off */
    bci_vcycle_config merge_cycle;

    bci_heat_bath_config heat_bath;
    unsigned later_cycle_count;
    bci_vcycle_config later_cycle;
    bci_memetic_config memetic;
    unsigned max_final_runs; /* of final_moving */
    bci_local_moving_config final_moving;
} bci_search_config;

/*
 * The only function that reads the effort, or turns properties of the problem into a choice of
 * phases. It has no side effects, and its result does not depend on the seed, the pool or the
 * labels of the start.
 */
bci_search_config bci_select_config(const bci_search_request *request);

#endif
