/* Running sweeps, and checking what must hold for all of them. */
#ifndef TESTS_SWEEP_SUPPORT_H
#define TESTS_SWEEP_SUPPORT_H

#include <math.h>

#include "partition/partition.h"
#include "support/support.h"

#define RANGE(low, high) .from = (low), .to = (high), .has_from = 1, .has_to = 1

typedef bicomm_status objective_factory(bicomm_objective **out, const bicomm_context *context,
                                        double parameter, bicomm_error *error);

/* Scores from the edges, independently of the sweep. */
static inline double compute_score(const bicomm_partition *partition,
                                   objective_factory *create_objective, double parameter)
{
    bicomm_objective *objective = nullptr;
    double score = NAN;
    assert_ok(create_objective(&objective, nullptr, parameter, nullptr));
    assert_ok(bicomm_score(&score, partition, objective, nullptr));
    bicomm_objective_free(objective);
    return score;
}

static inline const bicomm_level *find_level(const bicomm_sweep *sweep, double parameter)
{
    int64_t index = 0;
    while (bicomm_sweep_level(sweep, index)->to < parameter)
        index++;
    return bicomm_sweep_level(sweep, index);
}

static inline const bicomm_level *get_last_level(const bicomm_sweep *sweep)
{
    return bicomm_sweep_level(sweep, bicomm_sweep_level_count(sweep) - 1);
}

/* The intervals tile the range, consecutive levels tie where they meet, and each plateau has a
 * representative. */
static inline void assert_valid_sweep(const bicomm_sweep *sweep,
                                      objective_factory *create_objective)
{
    assert_true(bicomm_sweep_level_count(sweep) > 0);
    const bicomm_level *best = bicomm_sweep_level(sweep, bicomm_sweep_best_level(sweep));
    assert_true(best->rank == 1 && best->leader == bicomm_sweep_best_level(sweep));
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, i);
        const bicomm_level *next = bicomm_sweep_level(sweep, i + 1);
        const bicomm_level *leader = bicomm_sweep_level(sweep, level->leader);
        double tolerance = 1e-9 * fabs(level->score_from) + 1e-14;
        assert_true(level->from < level->to);
        assert_near(level->score_from,
                    compute_score(level->partition, create_objective, level->from), tolerance);
        assert_near(level->score_to, compute_score(level->partition, create_objective, level->to),
                    tolerance);
        assert_true(leader->leader == level->leader && leader->rank == level->rank);
        assert_in_range(level->rank, 1, bicomm_sweep_level_count(sweep));
        assert_true(level->parameter >= level->from && level->parameter <= level->to);
        if (!next) break;
        assert_near(level->to, next->from, 0);
        assert_near(level->score_to, next->score_from, 10 * tolerance);
    }
}

static inline void assert_refines(const bicomm_partition *finer, const bicomm_partition *coarser)
{
    for (uint32_t a = 0; a < finer->graph->node_count; a++)
        for (uint32_t b = 0; b < a; b++)
            assert_true(finer->label[a] != finer->label[b] ||
                        coarser->label[a] == coarser->label[b]);
}

static inline bicomm_sweep *run_sweep(const bicomm_graph *graph,
                                      objective_factory *create_objective,
                                      const bicomm_optimizer *optimizer,
                                      bicomm_sweep_options options)
{
    bicomm_objective *objective = nullptr;
    bicomm_sweep *sweep = nullptr;
    options.size = sizeof options;
    assert_ok(create_objective(&objective, nullptr, 1, nullptr));
    assert_ok(bicomm_sweep_run(&sweep, graph, objective, optimizer, &options, nullptr));
    bicomm_objective_free(objective);
    assert_valid_sweep(sweep, create_objective);
    return sweep;
}

/* Returns every level. */
static inline bicomm_sweep *run_chi_sweep(const bicomm_graph *graph, double from, double to)
{
    return run_sweep(graph, bicomm_objective_qbg, nullptr,
                     (bicomm_sweep_options){RANGE(from, to), .max_levels = BICOMM_ALL_LEVELS});
}

static inline bicomm_status create_row_modularity(bicomm_objective **out,
                                                  const bicomm_context *context, double parameter,
                                                  bicomm_error *error)
{
    return bicomm_objective_newman(out, context, BICOMM_ROW_PROJECTION, BICOMM_WEIGHT_PRODUCT,
                                   parameter, error);
}

static inline bicomm_optimizer *create_fast_optimizer(void)
{
    bicomm_optimizer *optimizer = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(optimizer, BICOMM_EFFORT_FAST, nullptr));
    return optimizer;
}

#endif
