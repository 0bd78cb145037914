/* The named algorithms, as vtables. */
#include <bicomm/named_algorithm.h>

#include <string.h>

#include "algorithms/solver.h"
#include "base/error.h"

typedef struct named_algorithm {
    const char *name;
    void (*run)(bci_solver *solver); /* nullptr for the built-in search */
} named_algorithm;

static const named_algorithm ALGORITHMS[] = {
    {"multilevel", nullptr},
    {"brim", bci_run_brim},
    {"lpawb+", bci_run_lpawb},
    {"annealing", bci_run_simulated_annealing},
};

static bicomm_status run_algorithm(void *state, bicomm_search *search, bicomm_error *)
{
    const named_algorithm *algorithm = state;
    bci_solver solver;
    if (bci_init_solver(&solver, search)) {
        algorithm->run(&solver);
        bicomm_search_set_labels(search, solver.best_labels);
    }
    return BICOMM_OK; /* the search reports its own first failure */
}

const char *bicomm_algorithm_name(int32_t index)
{
    return index >= 0 && (size_t)index < BCI_LENGTH(ALGORITHMS) ? ALGORITHMS[index].name : nullptr;
}

bicomm_status bicomm_optimizer_set_named_algorithm(bicomm_optimizer *optimizer, const char *name,
                                                   bicomm_error *error)
{
    static const bicomm_algorithm_vtable vtable = {
        .size = sizeof vtable, .run = run_algorithm, .is_thread_safe = 1};
    if (!name) return BCI_FAIL_NULL_ARGUMENT(error, "name");
    for (size_t i = 0; i < BCI_LENGTH(ALGORITHMS); i++)
        if (strcmp(name, ALGORITHMS[i].name) == 0)
            return bicomm_optimizer_set_algorithm(optimizer, ALGORITHMS[i].run ? &vtable : nullptr,
                                                  (void *)&ALGORITHMS[i], error);
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "algorithm must be multilevel, brim, lpawb+ or annealing, not \"%.64s\"", name);
}
