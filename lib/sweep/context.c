#include "sweep/context.h"

#include <math.h>

#include "base/random.h"
#include "optimize/batch.h"
#include "partition/partition.h"

static bool set_parameter(bci_sweep_context *sweep, bci_problem *problem, double parameter)
{
    return sweep->status == BICOMM_OK &&
           bci_record_status(&sweep->status,
                             bci_set_bound_parameter(&problem->bound, parameter, sweep->error));
}

bci_term_sums bci_evaluate_totals(bci_sweep_context *sweep, const bci_totals_multiset *totals,
                                  double parameter)
{
    constexpr uint64_t WORK_PER_TERM = 8;
    if (!set_parameter(sweep, &sweep->problem, parameter)) return (bci_term_sums){};
    bci_poll_after_work(&sweep->progress, WORK_PER_TERM * totals->count, 0);
    bci_term_sums sums = bci_sum_terms(totals, &sweep->problem.bound);
    if (isfinite(sums.absolute_sum)) return sums;
    bci_record_status(&sweep->status, bci_set_status_message(BICOMM_ERR_OBJECTIVE, sweep->error));
    return (bci_term_sums){};
}

typedef struct request_batch {
    bci_sweep_request *requests;
    bci_problem problems[BCI_MAX_SWEEP_REQUESTS]; /* each bound at its request's parameter */
    uint64_t first_search_index;
} request_batch;

static bicomm_status run_request(void *job, size_t index, const bicomm_optimizer *shared_settings,
                                 bci_progress *progress, bicomm_error *error)
{
    const request_batch *self = job;
    bci_sweep_request *request = &self->requests[index];
    bicomm_optimizer settings = *shared_settings;
    settings.effort = request->effort;
    settings.start = request->start;
    settings.seed = bci_random_stream(settings.seed, self->first_search_index + index).state;
    double score = 0;
    return bci_detect(&request->result, &score, &self->problems[index], &settings, progress, error);
}

void bci_run_sweep_requests(bci_sweep_context *sweep, const bci_problem *problem,
                            bci_sweep_request *requests, size_t count, bci_progress *progress)
{
    BCI_ASSERT(count > 0 && count <= (sweep->search_count > 0 ? BCI_MAX_SWEEP_REQUESTS : 1));
    request_batch job = {.requests = requests, .first_search_index = sweep->search_count};
    bci_search_batch batch = {.step = run_request,
                              .job = &job,
                              .count = count,
                              .graph_size = problem->graph->node_count + problem->graph->edge_count,
                              .thread_safe = true};
    sweep->search_count += count;
    for (size_t i = 0; i < count; i++) {
        job.problems[i] = *problem;
        if (!set_parameter(sweep, &job.problems[i], requests[i].parameter)) return;
        batch.thread_safe &= bci_can_search_concurrently(&job.problems[i]);
    }
    bci_record_status(&sweep->status,
                      job.first_search_index == 0
                          ? run_request(&job, 0, &sweep->settings, progress, sweep->error)
                          : bci_run_search_batch(&batch, &sweep->settings, progress, sweep->error));
}

static bool compute_totals(bci_sweep_context *sweep, bci_candidate *candidate)
{
    const bci_problem *problem = &sweep->problem;
    const bicomm_partition *partition = candidate->partition;
    bci_arena arena = {.context = sweep->context};
    bci_thread_pool pool = bci_make_pool(sweep->context, sweep->context->threads);
    bci_community_totals totals;
    bicomm_status status = bci_compute_community_totals(&totals, &arena, problem,
                                                        partition->label + problem->first_node,
                                                        partition->label_count, &pool);
    if (bci_record_status(&sweep->status, bci_set_status_message(status, sweep->error)))
        bci_check_allocation(&sweep->status,
                             bci_create_multiset(&candidate->totals, sweep->context, totals.sums,
                                                 totals.count, problem->bound.width));
    bci_stop_pool(&pool);
    bci_arena_release(&arena);
    return sweep->status == BICOMM_OK;
}

bci_candidate *bci_create_candidate(bci_sweep_context *sweep, bicomm_partition *partition)
{
    if (!partition) return nullptr;
    bci_candidate *candidate = bci_allocate(sweep->context, 1, sizeof *candidate);
    if (candidate)
        *candidate = (bci_candidate){
            .references = 1, .partition = partition, .evidence = NAN, .modularity = NAN};
    else
        bicomm_partition_free(partition);
    if (bci_check_allocation(&sweep->status, candidate) && compute_totals(sweep, candidate))
        return candidate;
    bci_release_candidate(candidate, sweep->context);
    return nullptr;
}

void bci_release_candidate(bci_candidate *candidate, const bicomm_context *context)
{
    if (!candidate || --candidate->references > 0) return;
    bicomm_partition_free(candidate->partition);
    bci_release_multiset(&candidate->totals, context);
    bci_release(context, candidate);
}
