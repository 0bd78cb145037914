/*
 * A grid pass goes outward from zero and back. Later searches are at transitions: a partition that
 * lies between two levels gains most where their scores intersect, and if none is found there, the
 * intersection is the true transition.
 *
 * A small graph gets many searches, in batches that threads share. The batches do not depend on
 * the thread count. A large graph gets few searches, so each uses the result of the previous one.
 */
#include "sweep/sampling.h"

#include <math.h>
#include <string.h>

#include "partition/partition.h"
#include "sweep/budget.h"
#include "sweep/plateau.h"
#include "sweep/ranking.h"

constexpr unsigned GRID_STEPS = BCI_MAX_SWEEP_REQUESTS - 1;
constexpr unsigned BREAKPOINT_STEPS = 4 * GRID_STEPS;

/* Each end of the range may be followed for the budget divided by this. */
constexpr uint64_t EXTENDED_RANGE_DIVISOR = 16;

/* Thresholds for the relative gain of a search over the envelope. */
constexpr double MIN_GAIN_FROM_SCRATCH = -0.01; /* to try that start again */
constexpr double MIN_GRID_GAIN = 0.2;           /* to search the next grid point */
constexpr double SUFFICIENT_GAIN = 0.003;       /* to skip a second start */

/* The factor on the estimated gain at the two ends of the level of rank 1. */
constexpr double BEST_LEVEL_PRIORITY = 8;

typedef struct sampler {
    bci_sweep_context *sweep;
    bci_envelope *envelope;
    bci_progress *progress;
    bci_sweep_budget budget; /* its `thorough_count` counts down */
    bci_sweep_request batch[BCI_MAX_SWEEP_REQUESTS];
    size_t batch_size;
} sampler;

static bool are_partitions_equal(const bicomm_partition *a, const bicomm_partition *b)
{
    return a && b && a->graph == b->graph &&
           memcmp(a->label, b->label, a->graph->node_count * sizeof *a->label) == 0;
}

static const bci_breakpoint *get_breakpoint(const sampler *self, double parameter)
{
    return &self->envelope->points[bci_find_breakpoint(self->envelope, parameter)];
}

/* The best partition just above `parameter`. It is valid until the envelope changes. */
static bicomm_partition *get_best_partition(const sampler *self, double parameter)
{
    const bci_candidate *best = get_breakpoint(self, parameter)->best;
    return best ? best->partition : nullptr;
}

/* Returns the result's gain over the envelope at its own parameter, relative to the score. */
static double insert_result(const sampler *self, const bci_sweep_request *request)
{
    bci_sweep_context *sweep = self->sweep;
    const bicomm_partition *best = get_best_partition(self, request->parameter);
    if (best &&
        (bci_poll_cancelled(&sweep->progress) || are_partitions_equal(request->result, best))) {
        bicomm_partition_free(request->result);
        return 0;
    }
    bci_candidate *candidate = bci_create_candidate(sweep, request->result);
    if (!candidate) return 0;
    double score = get_breakpoint(self, request->parameter)->score;
    double gain = bci_score_candidate(sweep, candidate, request->parameter) - score;
    bci_insert_candidate(self->envelope, candidate);
    bci_release_candidate(candidate, sweep->context);
    return score != 0 ? gain / fabs(score) : 0;
}

/* Runs the queued searches. Returns the relative gain of the last. */
static double run_batch(sampler *self)
{
    bci_sweep_context *sweep = self->sweep;
    const size_t count = self->batch_size;
    self->batch_size = 0;
    if (count == 0 || sweep->status != BICOMM_OK) return 0;
    const double step = 1 / (double)self->budget.search_count;
    const double from = fmin(step * (double)sweep->search_count, 1);
    bci_progress progress =
        bci_progress_subrange(self->progress, from, fmin(from + step * (double)count, 1));
    bci_run_sweep_requests(sweep, &sweep->problem, self->batch, count, &progress);
    double gain = 0;
    for (size_t i = 0; i < count; i++)
        gain = insert_result(self, &self->batch[i]);
    return gain;
}

/* `start` must remain valid until the batch runs, as it does while the envelope is unchanged. */
static void queue_search(sampler *self, double parameter, bicomm_effort effort,
                         bicomm_partition *start)
{
    BCI_ASSERT(self->batch_size < BCI_MAX_SWEEP_REQUESTS);
    self->batch[self->batch_size++] = (bci_sweep_request){parameter, effort, .start = start};
}

static double run_fast_search(sampler *self, double parameter, bicomm_partition *start)
{
    queue_search(self, parameter, BICOMM_EFFORT_FAST, start);
    return run_batch(self);
}

/* Returns false after a failure. */
static bool mark_searched(sampler *self, double parameter)
{
    bci_breakpoint *point = bci_add_breakpoint(self->envelope, parameter);
    if (point) point->is_searched = true;
    return point;
}

static void run_thorough_searches(sampler *self, const double *parameters, size_t count,
                                  bicomm_effort effort)
{
    for (size_t i = 0; i < count && self->budget.thorough_count > 0;
         i++, self->budget.thorough_count--) {
        queue_search(self, parameters[i], effort, get_best_partition(self, parameters[i]));
        if (self->budget.is_low) run_batch(self);
    }
    run_batch(self);
}

/*
 * Searches from the best partition so far if `from_best`, and without a start if `from_scratch`.
 * Returns the relative gain of the last of those two searches.
 */
static double search_grid_point(sampler *self, double parameter, bool from_best, bool from_scratch)
{
    bicomm_partition *user_start = self->sweep->settings.start;
    if (!mark_searched(self, parameter)) return 0;
    bicomm_partition *best = get_best_partition(self, parameter);
    const double gain = best && from_best ? run_fast_search(self, parameter, best) : 0;
    if (user_start) run_fast_search(self, parameter, user_start);
    return from_scratch ? run_fast_search(self, parameter, nullptr) : gain;
}

static void search_upward(sampler *self, const double *grid, unsigned origin)
{
    bool from_scratch = true;
    for (unsigned i = origin; i <= GRID_STEPS; i++) {
        const double gain = search_grid_point(self, grid[i], true, from_scratch);
        /* Once a search from scratch scores lower, it rarely recovers further out. */
        if (self->budget.is_low && gain <= MIN_GAIN_FROM_SCRATCH) from_scratch = false;
    }
}

/*
 * For a minimal budget. On a large graph a search from scratch costs half as much as one from a
 * start, and scores about 1% less. A level between the skipped points is found at its transition.
 */
static void search_upward_sparsely(sampler *self, const double *grid, unsigned origin)
{
    search_grid_point(self, grid[origin], false, true);
    if (origin == GRID_STEPS) return;
    for (unsigned i = origin + 1; i < GRID_STEPS; i++)
        if (search_grid_point(self, grid[i], false, true) < MIN_GRID_GAIN) break;
    if (search_grid_point(self, grid[GRID_STEPS], true, false) < SUFFICIENT_GAIN)
        run_fast_search(self, grid[GRID_STEPS], nullptr);
}

static void search_inward(sampler *self, double parameter, double outer_parameter)
{
    bicomm_partition *outer = get_best_partition(self, outer_parameter);
    if (!self->budget.is_low && outer != get_best_partition(self, parameter))
        run_fast_search(self, parameter, outer);
}

/* The level that would have rank 1 now, clipped to the range. No `candidate` after a failure. */
static bci_sweep_level find_best_level(const sampler *self)
{
    bci_sweep_context *sweep = self->sweep;
    bci_arena arena = {.context = sweep->context};
    const bci_level_list levels =
        bci_get_levels_in_range(bci_list_levels(self->envelope, &arena), &sweep->range);
    bci_sweep_level best = {};
    if (levels.count > 0) best = levels.items[bci_find_best_level(sweep, levels)];
    best.from = fmax(best.from, sweep->range.from);
    best.to = fmin(best.to, sweep->range.to);
    bci_arena_release(&arena);
    return best;
}

static void search_grid(sampler *self)
{
    const bci_sweep_range *range = &self->sweep->range;
    double grid[GRID_STEPS + 1];
    unsigned origin = 0;
    for (unsigned i = 0; i <= GRID_STEPS; i++) {
        grid[i] = bci_interpolate_parameter(range->from, range->to, (double)i / GRID_STEPS);
        if (fabs(grid[i]) < fabs(grid[origin])) origin = i;
    }
    /* At zero Q_bg is Q_b, which is the quickest and easiest to optimize. */
    if (origin > 0 && origin < GRID_STEPS) grid[origin] = 0;
    (self->budget.is_minimal ? search_upward_sparsely : search_upward)(self, grid, origin);
    for (unsigned i = origin; i > 0; i--)
        search_grid_point(self, grid[i - 1], true, !self->budget.is_low);
    for (unsigned i = GRID_STEPS; i > origin; i--)
        search_inward(self, grid[i - 1], grid[i]);
    for (unsigned i = 0; i < origin; i++)
        search_inward(self, grid[i + 1], grid[i]);
    const bci_sweep_level best = find_best_level(self);
    if (!best.candidate) return;
    const double center = bci_choose_central_parameter(best.from, best.to);
    run_thorough_searches(self, &center, 1, self->sweep->settings.effort);
    /* Every prefix of this order is spread over the range, in case the budget ends. */
    const double spread[] = {grid[5], grid[0], grid[3], grid[7],
                             grid[1], grid[4], grid[2], grid[6]};
    static_assert(BCI_LENGTH(spread) == BCI_LENGTH(grid));
    run_thorough_searches(self, spread, BCI_LENGTH(spread), self->sweep->settings.effort);
}

/*
 * Searches from the best partition on each side of each parameter, which is marked as searched. The
 * inner one, nearer zero, is usually the better start, so a low budget may skip the outer one.
 */
static void search_breakpoints(sampler *self, const double *parameters, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const double parameter = parameters[i];
        const bci_breakpoint *point = get_breakpoint(self, parameter);
        bci_candidate *sides[] = {point == self->envelope->points ? point->best : point[-1].best,
                                  point->best};
        bci_candidate *outer =
            sides[0] != sides[1] ? bci_retain_candidate(sides[parameter > 0]) : nullptr;
        queue_search(self, parameter, BICOMM_EFFORT_FAST, sides[parameter <= 0]->partition);
        bool has_gained = self->budget.is_low && run_batch(self) >= SUFFICIENT_GAIN;
        if (outer && !has_gained)
            queue_search(self, parameter, BICOMM_EFFORT_FAST, outer->partition);
        if (self->budget.is_low) run_batch(self);
        bci_release_candidate(outer, self->sweep->context);
    }
    run_batch(self);
    run_thorough_searches(self, parameters, count, BICOMM_EFFORT_DEFAULT);
}

/* The logarithm of the envelope's score at `point` over the candidate's; 1 if that is undefined. */
static double compute_log_deficit(const sampler *self, const bci_candidate *candidate,
                                  const bci_breakpoint *point)
{
    double score = bci_score_candidate(self->sweep, candidate, point->parameter);
    if (score > 0 && point->score > score) return log(point->score) - log(score);
    return point->score > score ? 1 : 0;
}

/*
 * The optimum is convex in the parameter, so at `transition` it lies in the triangle between the
 * two levels' curves and the chord through the nearest searched breakpoints.
 */
static double estimate_max_gain(const sampler *self, const bci_breakpoint *transition)
{
    const bci_breakpoint *before = transition, *after = transition;
    while (!before->is_searched)
        before--;
    while (!after->is_searched)
        after++;
    double left = compute_log_deficit(self, transition->best, before);
    double right = compute_log_deficit(self, transition[-1].best, after);
    double height = left > 0 && right > 0 ? left * right / (left + right) : 0;
    /* Below zero the curves are steep and the searches inexact, so the realized gain is lower. */
    return transition->parameter < 0 ? height / 2 : height;
}

/* The unsearched transition in the range with the highest estimated gain; nullptr if none. */
static const bci_breakpoint *find_next_transition(const sampler *self, const bci_candidate *best)
{
    const bci_sweep_range *range = &self->sweep->range;
    const bci_breakpoint *next = nullptr;
    double max_gain = -1;
    for (const bci_breakpoint *point = get_breakpoint(self, range->from) + 1;
         point->parameter < range->to; point++) {
        if (point->is_searched || point->best == point[-1].best) continue;
        double gain = estimate_max_gain(self, point);
        if (point->best == best || point[-1].best == best) gain *= BEST_LEVEL_PRIORITY;
        if (gain <= max_gain) continue;
        max_gain = gain;
        next = point;
    }
    return next;
}

/* Searches one batch of transitions. Returns false if there are none. */
static bool search_transitions(sampler *self)
{
    double parameters[BCI_MAX_SWEEP_REQUESTS / 2];
    const bci_candidate *best = find_best_level(self).candidate;
    size_t count = 0;
    while (count < (self->budget.is_low ? 1 : BCI_LENGTH(parameters))) {
        const bci_breakpoint *transition = find_next_transition(self, best);
        if (!transition) break;
        parameters[count] = transition->parameter;
        if (!mark_searched(self, parameters[count++])) return false;
    }
    search_breakpoints(self, parameters, count);
    return count > 0;
}

/* Where the levels similar to the one at an end of the range end, going in `direction`. */
static double find_plateau_limit(const sampler *self, int direction)
{
    const bci_sweep_range *range = &self->sweep->range;
    bci_arena arena = {.context = self->sweep->context};
    bci_level_list levels = bci_list_levels(self->envelope, &arena);
    double limit = direction > 0 ? range->to : range->from;
    if (levels.count > 0) {
        size_t index = 0;
        while (direction > 0 ? levels.items[index].to < limit : levels.items[index].to <= limit)
            index++;
        index = bci_find_last_similar(self->sweep, levels, index, direction);
        limit = direction > 0 ? levels.items[index].to : levels.items[index].from;
    }
    bci_arena_release(&arena);
    return limit;
}

/* Follows that plateau past the end of the range, so that its persistence does not depend on it. */
static void search_extended_range(sampler *self, int direction)
{
    double parameter = direction > 0 ? self->sweep->range.to : self->sweep->range.from;
    for (uint64_t remaining = self->budget.search_count / EXTENDED_RANGE_DIVISOR; remaining > 0;
         remaining--) {
        if (bci_is_sweep_stopped(self->sweep)) return;
        double limit = find_plateau_limit(self, direction);
        if (get_breakpoint(self, limit)->is_searched) return;
        double stride = (1 + 2 * fabs(parameter)) / 4;
        parameter =
            direction > 0 ? fmin(limit, parameter + stride) : fmax(limit, parameter - stride);
        if (mark_searched(self, parameter)) search_breakpoints(self, &parameter, 1);
    }
}

void bci_sample_envelope(bci_envelope *envelope, bci_progress *progress)
{
    bci_sweep_context *sweep = envelope->sweep;
    const bci_sweep_range *range = &sweep->range;
    sampler self = {.sweep = sweep, .envelope = envelope, .progress = progress};
    const bicomm_graph *graph = sweep->problem.graph;
    self.budget =
        bci_select_sweep_budget(graph->node_count + graph->edge_count, sweep->settings.effort);
    for (unsigned i = 0; i <= BREAKPOINT_STEPS; i++)
        bci_add_breakpoint(envelope, bci_interpolate_parameter(range->from, range->to,
                                                               (double)i / BREAKPOINT_STEPS));
    bci_add_breakpoint(envelope, range->extended_from);
    bci_add_breakpoint(envelope, range->extended_to);
    if (sweep->status != BICOMM_OK) return;
    search_grid(&self);
    while (sweep->search_count < self.budget.search_count && !bci_is_sweep_stopped(sweep))
        if (!search_transitions(&self)) break;
    search_extended_range(&self, -1);
    search_extended_range(&self, 1);
}
