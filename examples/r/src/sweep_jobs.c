/* Parameter sweeps, queries on their levels, and the resolution limit. */
#include "input.h"
#include "jobs.h"
#include "output.h"

/* Each level adds its record to the details, under names that repeat for every level. */
static void add_level(job *self, const bicomm_level *level)
{
    const struct {
        const char *name;
        double value;
    } fields[] = {
        {"from", level->from},
        {"to", level->to},
        {"communities", (double)bicomm_partition_community_count(level->partition)},
        {"score", level->score_from},
        {"persistence", level->persistence},
        {"rank", (double)level->rank},
        {"leader", (double)level->leader + 1},
        {"score_given_up", level->score_given_up},
        {"share_given_up", level->share_given_up},
        {"evidence", level->evidence},
        {"attached_share", level->attached_share},
        {"unattached", (double)bicomm_partition_unattached_count(level->partition)},
        {"parameter", level->parameter},
        {"score_to", level->score_to},
        {"similarity_to_next", level->overlap_count > 0 ? level->similarity : NA_REAL},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *add_doubles(self, DETAILS, fields[i].name, 1) = fields[i].value;
    add_partition_labels(self, TABLE, "level", level->partition);
}

void run_sweep(job *self)
{
    SEXP arguments = self->arguments;
    const bicomm_sweep_options options = {
        .size = sizeof options,
        .from = get_double(arguments, "from"),
        .to = get_double(arguments, "to"),
        .has_from = has_element(arguments, "from"),
        .has_to = has_element(arguments, "to"),
        .max_levels = has_element(arguments, "max_levels") ? get_int32(arguments, "max_levels")
                                                           : BICOMM_ALL_LEVELS,
        .nested = get_int32(arguments, "nested"),
    };
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    bicomm_sweep **sweep = &add_handles(self)->sweep;
    check_status(self,
                 bicomm_sweep_run(sweep, graph, objective, optimizer, &options, &self->error));
    summarize_flag(self, "structure_detected", bicomm_sweep_structure_detected(*sweep));
    summarize_count(self, "best_level", bicomm_sweep_best_level(*sweep) + 1);
    summarize_count(self, "levels_found", bicomm_sweep_found_count(*sweep));
    for (int64_t i = 0; i < bicomm_sweep_level_count(*sweep); i++)
        add_level(self, bicomm_sweep_level(*sweep, i));
}

void compute_level_stability(job *self)
{
    const bicomm_graph *graph = build_main_graph(self);
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_sweep *sweep = build_sweep(self, graph, objective);
    const bicomm_optimizer *optimizer = build_search(self, graph).optimizer;
    const bicomm_stability_options options = get_stability_options(self);
    int64_t count = bicomm_sweep_level_count(sweep);
    double *mean = add_doubles(self, TABLE, "stability", count);
    double *ari = add_doubles(self, TABLE, "stability_ari", count);
    check_status(self, bicomm_sweep_stability(mean, ari, count, sweep, objective, optimizer,
                                              &options, &self->error));
}

void score_level(job *self)
{
    const bicomm_objective *objective = build_main_objective(self);
    const bicomm_sweep *sweep = build_sweep(self, build_main_graph(self), objective);
    SEXP parameters = get_element(self->arguments, "parameters");
    int64_t count = Rf_xlength(parameters);
    double *scores = add_doubles(self, TABLE, "score", count);
    check_status(self, bicomm_sweep_score_level(scores, REAL_RO(parameters), count, sweep,
                                                get_int64(self->arguments, "level") - 1, objective,
                                                &self->error));
}

typedef bicomm_status (*limit_solver)(double *solution, double value, double size_ratio,
                                      double influence, bicomm_error *error);

static void solve_resolution_limit(job *self, limit_solver solve)
{
    double solution = 0;
    check_status(self, solve(&solution, get_double(self->arguments, "value"),
                             get_double(self->arguments, "size_ratio"),
                             get_double(self->arguments, "influence"), &self->error));
    summarize_number(self, "solution", solution);
}

void compute_critical_density(job *self)
{
    solve_resolution_limit(self, bicomm_critical_density);
}

void compute_resolving_chi(job *self)
{
    solve_resolution_limit(self, bicomm_resolving_chi);
}
