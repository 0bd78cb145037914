/* The operations of SEARCH_OPERATIONS. */
#include <bicomm/algorithm.h>

#include "faults/operations.h"
#include "partition/partition.h"

static double compute_potts_term(void *, const bicomm_constants *graph,
                                 const bicomm_totals *community)
{
    return community->internal_weight -
           graph->parameter * (double)(community->rows * community->columns);
}

static bicomm_status score_partitions(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_context *context = &in->context;
    const bicomm_objective_vtable vtable = {.size = sizeof vtable, .term = compute_potts_term};
    double scores[2] = {0};
    const bicomm_community_table table = {.size = sizeof table, .term = &scores[1]};
    bicomm_objective *objectives[5] = {nullptr};
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_objective_qb(&objectives[0], context, 2, &self->error));
    TRY(bicomm_objective_qbg(&objectives[1], context, 2, &self->error));
    TRY(bicomm_objective_create(&objectives[2], context, &vtable, nullptr, 0.1, &self->error));
    TRY(bicomm_objective_newman(&objectives[3], context, BICOMM_ROW_PROJECTION,
                                BICOMM_WEIGHT_NEWMAN, 1, &self->error));
    TRY(bicomm_objective_guimera(&objectives[4], context, BICOMM_COLUMN_PROJECTION,
                                 BICOMM_WEIGHT_COUNT, 1, &self->error));
    for (size_t i = 0; i < (in->size == TINY ? BCI_LENGTH(objectives) : 1); i++) {
        TRY(bicomm_score(&scores[0], in->partition, objectives[i], &self->error));
        TRY(bicomm_score_communities(&table, 1, in->partition, objectives[i], &self->error));
        HASH_VALUE(self, scores);
    }
done:
    for (size_t i = 0; i < BCI_LENGTH(objectives); i++)
        bicomm_objective_free(objectives[i]);
    return status;
}

static bicomm_status detect_with(test_run *self, const bicomm_optimizer *optimizer)
{
    self->objective = select_objective(self);
    bicomm_status status = bicomm_detect(&self->found, &self->score, self->in->graph,
                                         self->objective, optimizer, &self->error);
    return check_handle(self, status, self->found);
}

static bicomm_status detect_fast(test_run *self)
{
    return detect_with(self, self->in->fast);
}

static bicomm_status detect_thoroughly(test_run *self)
{
    return detect_with(self, self->in->thorough);
}

static bicomm_status detect_constrained(test_run *self)
{
    const inputs *in = self->in;
    bicomm_optimizer *optimizer = nullptr;
    bicomm_error *error = &self->error;
    bicomm_status status = bicomm_optimizer_create(&optimizer, &in->context, error);
    TRY(check_handle(self, status, optimizer));
    TRY(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, error));
    TRY(bicomm_optimizer_set_seed(optimizer, 7, error));
    TRY(bicomm_optimizer_set_threads(optimizer, in->context.threads, error));
    TRY(bicomm_optimizer_set_time_limit(optimizer, 1e6, error));
    TRY(bicomm_optimizer_set_progress(optimizer, in->progress, nullptr, error));
    TRY(bicomm_optimizer_set_pins(optimizer, in->pins, in->nodes, error));
    if (self->variant == BARBER)
        TRY(bicomm_optimizer_set_max_communities(optimizer, 2, error));
    else
        TRY(bicomm_optimizer_set_start(optimizer, in->partition, error));
    TRY(detect_with(self, optimizer));
done:
    bicomm_optimizer_free(optimizer);
    return status;
}

/* Calls every function of the handle that allocates or returns a status. */
static bicomm_status run_all_phases(void *, bicomm_search *search, bicomm_error *)
{
    const int32_t node_count = bicomm_search_get_node_count(search);
    int32_t *labels = bicomm_search_allocate(search, (size_t)node_count, sizeof *labels);
    const int32_t *neighbors = nullptr;
    int32_t target = 0;
    bicomm_search_run_vcycle(search);
    bicomm_search_copy_labels(labels, search);
    if (bicomm_search_get_neighbors(&neighbors, nullptr, search, 0) > 0)
        bicomm_search_apply_move(search, 0, bicomm_search_get_label(search, neighbors[0]));
    bicomm_search_find_best_merge(&target, search, 0);
    bicomm_search_apply_merge(search, 0, target);
    bicomm_search_set_labels(search, labels);
    if (bicomm_search_poll_should_stop(search, 0.5)) return BICOMM_OK;
    return bicomm_search_run_local_moving(search);
}

static bicomm_status detect_with_algorithm(test_run *self)
{
    const bicomm_algorithm_vtable vtable = {.size = sizeof vtable, .run = run_all_phases};
    bicomm_optimizer *optimizer = nullptr;
    bicomm_status status = bicomm_optimizer_create(&optimizer, &self->in->context, &self->error);
    TRY(check_handle(self, status, optimizer));
    TRY(bicomm_optimizer_set_progress(optimizer, self->in->progress, nullptr, &self->error));
    TRY(bicomm_optimizer_set_algorithm(optimizer, &vtable, nullptr, &self->error));
    TRY(detect_with(self, optimizer));
done:
    bicomm_optimizer_free(optimizer);
    return status;
}

const operation SEARCH_OPERATIONS[] = {
    OPERATION(score_partitions, 0, LARGE, false),
    OPERATION(detect_fast, BARBER, LARGE, true),
    OPERATION(detect_fast, DENSITY, LARGE, true),
    OPERATION(detect_fast, NEWMAN, LARGE, true),
    OPERATION(detect_thoroughly, DENSITY, SMALL, true),
    OPERATION(detect_constrained, BARBER, LARGE, true),
    OPERATION(detect_constrained, DENSITY, LARGE, true),
    OPERATION(detect_with_algorithm, BARBER, LARGE, true),
    {},
};
