#include "sweep/budget.h"

#include "base/compiler.h"

constexpr uint64_t LOW_SEARCH_COUNT = 60;
constexpr uint64_t MINIMAL_SEARCH_COUNT = 16;

/* How many searches `work` pays for, limited to [min_count, max_count]. */
static uint64_t count_searches(uint64_t work, uint64_t graph_size, uint64_t min_count,
                               uint64_t max_count)
{
    return BCI_MAX(BCI_MIN(work / graph_size, max_count), min_count);
}

bci_sweep_budget bci_select_sweep_budget(uint64_t graph_size, bicomm_effort effort)
{
    /* A mid-sized graph gets a complete grid pass and some transitions, as long as that is cheap.
     */
    const uint64_t min_count = count_searches(9'000'000, graph_size, 7, 24);
    uint64_t fast_count = count_searches(800'000, graph_size, min_count, 600);
    uint64_t thorough_count = 0;
    if (effort == BICOMM_EFFORT_DEFAULT) {
        /* The first is for the level of rank 1, so it may cost more than all the others. */
        thorough_count =
            count_searches(200'000, graph_size, 0, 1) + count_searches(12'000, graph_size, 0, 39);
    } else if (effort == BICOMM_EFFORT_BEST) {
        fast_count = count_searches(24'000'000, graph_size, 60, 2400);
        thorough_count = 20 + count_searches(400'000, graph_size, 0, 320);
    }
    const uint64_t search_count = fast_count + thorough_count;
    return (bci_sweep_budget){.search_count = search_count,
                              .thorough_count = thorough_count,
                              .is_low = search_count < LOW_SEARCH_COUNT,
                              .is_minimal = search_count < MINIMAL_SEARCH_COUNT};
}
