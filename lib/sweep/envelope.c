#include "sweep/envelope.h"

#include <math.h>
#include <string.h>

/* A relative difference of scores above this needs no comparison of the differing terms. */
constexpr double DECISIVE_DIFFERENCE = 1e-6;
constexpr double SCORE_TOLERANCE = 1e-12;    /* relative to the magnitude, as in the search */
constexpr double ROOT_TOLERANCE = 1e-14;     /* relative to the terms that differ */
constexpr double PARAMETER_TOLERANCE = 1e-9; /* relative to min(segment length, 1) */

size_t bci_find_breakpoint(const bci_envelope *envelope, double parameter)
{
    size_t low = 0;
    for (size_t high = envelope->count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(envelope->points[middle].parameter <= parameter ? &low : &high) = middle;
    }
    return low;
}

bci_breakpoint *bci_add_breakpoint(bci_envelope *envelope, double parameter)
{
    bci_sweep_context *sweep = envelope->sweep;
    bci_breakpoint *points =
        bci_reallocate(sweep->context, envelope->points, envelope->count + 1, sizeof *points);
    if (points) envelope->points = points;
    if (!bci_check_allocation(&sweep->status, points)) return nullptr;
    size_t index = bci_find_breakpoint(envelope, parameter);
    if (envelope->count == 0 || points[index].parameter != parameter) {
        bci_candidate *best = envelope->count > 0 ? points[index].best : nullptr;
        index += envelope->count > 0 && points[index].parameter < parameter;
        memmove(&points[index + 1], &points[index], (envelope->count++ - index) * sizeof *points);
        points[index] = (bci_breakpoint){
            .parameter = parameter,
            .score = best ? bci_score_candidate(sweep, best, parameter) : 0,
            .best = bci_retain_candidate(best),
        };
    }
    points[index].is_permanent = true;
    return &points[index];
}

/* The merge of one candidate's curve into the envelope. */
typedef struct insertion {
    bci_sweep_context *sweep;
    bci_candidate *candidate;
    const bci_candidate *subtracted; /* `difference` caches candidate - subtracted */
    bci_totals_multiset difference;
    bci_envelope result;
} insertion;

static const bci_totals_multiset *get_difference(insertion *self, const bci_candidate *incumbent)
{
    if (self->subtracted != incumbent) {
        const bicomm_context *context = self->sweep->context;
        self->subtracted = incumbent;
        bci_release_multiset(&self->difference, context);
        bci_check_allocation(&self->sweep->status,
                             bci_subtract_multisets(&self->difference, context,
                                                    &self->candidate->totals, &incumbent->totals));
    }
    return &self->difference;
}

/* The sign of the candidate's `score` minus the incumbent's at `point`; 0 within rounding error. */
static int compare_scores(insertion *self, const bci_candidate *incumbent,
                          const bci_breakpoint *point, double score)
{
    if (!incumbent) return 1;
    double gain = score - point->score;
    if (fabs(gain) <= DECISIVE_DIFFERENCE * fabs(score) + SCORE_TOLERANCE) {
        const bci_totals_multiset *difference = get_difference(self, incumbent);
        gain = bci_evaluate_totals(self->sweep, difference, point->parameter).sum;
        double magnitude = bci_sum_magnitudes(difference, &self->sweep->problem.bound);
        if (fabs(gain) <= SCORE_TOLERANCE * magnitude) return 0;
    }
    return gain > 0 ? 1 : -1;
}

/* In [-1, 1], however fast the terms grow with `parameter`. */
static double compute_relative_gain(insertion *self, const bci_candidate *incumbent,
                                    double parameter)
{
    bci_term_sums terms =
        bci_evaluate_totals(self->sweep, get_difference(self, incumbent), parameter);
    return terms.absolute_sum > 0 ? terms.sum / terms.absolute_sum : 0;
}

/* False position (the Illinois variant), with a bisection every eighth step in case it stalls. */
static double find_intersection(insertion *self, const bci_candidate *incumbent, double from,
                                double to)
{
    double end[2] = {from, to};
    double gain[2] = {compute_relative_gain(self, incumbent, from),
                      compute_relative_gain(self, incumbent, to)};
    int previous_side = -1;
    for (unsigned step = 1;; step++) {
        double root = end[0] + (end[1] - end[0]) * (gain[0] / (gain[0] - gain[1]));
        if (step % 8 == 0 || !(root > end[0] && root < end[1]))
            root = end[0] + (end[1] - end[0]) / 2;
        double residual = compute_relative_gain(self, incumbent, root);
        if (fabs(residual) <= ROOT_TOLERANCE || root == end[0] || root == end[1]) return root;
        int side = signbit(residual) != signbit(gain[0]);
        if (side == previous_side) gain[!side] /= 2;
        end[side] = root;
        gain[side] = residual;
        previous_side = side;
    }
}

static void append_breakpoint(insertion *self, bci_breakpoint point)
{
    bci_envelope *result = &self->result;
    bool repeats_best = result->count > 0 && result->points[result->count - 1].best == point.best;
    if (repeats_best && !point.is_permanent) return;
    bci_retain_candidate(point.best);
    result->points[result->count++] = point;
}

/* Merges the segment from point[0] to point[1]. `score` has the candidate's at both. */
static void merge_segment(insertion *self, const bci_breakpoint *point, const double score[2])
{
    bci_candidate *incumbent = point->best;
    const double from = point[0].parameter, to = point[1].parameter;
    int sign_from = compare_scores(self, incumbent, &point[0], score[0]);
    int sign_to = compare_scores(self, incumbent, &point[1], score[1]);
    bool is_best_at_from = sign_from + sign_to > 0;
    double transition = NAN;
    if (sign_from * sign_to < 0) {
        double root = find_intersection(self, incumbent, from, to);
        double tolerance = PARAMETER_TOLERANCE * fmin(to - from, 1);
        bool is_at_from = root - from <= tolerance;
        is_best_at_from = (is_at_from ? sign_to : sign_from) > 0;
        if (!is_at_from && to - root > tolerance) transition = root;
    }
    bci_breakpoint first = *point;
    if (is_best_at_from) {
        first.best = self->candidate;
        first.score = score[0];
    }
    append_breakpoint(self, first);
    if (isnan(transition)) return;
    bci_candidate *next = is_best_at_from ? incumbent : self->candidate;
    append_breakpoint(self, (bci_breakpoint){
                                .parameter = transition,
                                .score = bci_score_candidate(self->sweep, next, transition),
                                .best = next,
                            });
}

void bci_insert_candidate(bci_envelope *envelope, bci_candidate *candidate)
{
    bci_sweep_context *sweep = envelope->sweep;
    if (sweep->status != BICOMM_OK) return;
    insertion self = {.sweep = sweep, .candidate = candidate, .result.sweep = sweep};
    self.result.points = bci_allocate(sweep->context, 2 * envelope->count, sizeof(bci_breakpoint));
    bci_check_allocation(&sweep->status, self.result.points);
    if (!self.result.points) return;
    double score[2] = {0, bci_score_candidate(sweep, candidate, envelope->points[0].parameter)};
    for (size_t i = 0; i + 1 < envelope->count; i++) {
        score[0] = score[1];
        score[1] = bci_score_candidate(sweep, candidate, envelope->points[i + 1].parameter);
        merge_segment(&self, &envelope->points[i], score);
    }
    /* The last breakpoint starts no segment, so it takes `best` from its predecessor. */
    bci_breakpoint last = envelope->points[envelope->count - 1];
    last.best = self.result.points[self.result.count - 1].best;
    if (last.best == candidate) last.score = score[1];
    append_breakpoint(&self, last);
    bci_release_multiset(&self.difference, sweep->context);
    bci_release_envelope(envelope);
    *envelope = self.result;
}

bci_level_list bci_list_levels(const bci_envelope *envelope, bci_arena *arena)
{
    bci_level_list levels = {.items =
                                 bci_arena_array(arena, envelope->count, sizeof *levels.items)};
    if (!bci_check_allocation(&envelope->sweep->status, levels.items)) return levels;
    for (size_t i = 0; i + 1 < envelope->count; i++) {
        const bci_breakpoint *point = &envelope->points[i];
        if (i == 0 || point[-1].best != point->best)
            levels.items[levels.count++] =
                (bci_sweep_level){.candidate = point->best, .from = point->parameter};
        levels.items[levels.count - 1].to = point[1].parameter;
    }
    return levels;
}

bci_level_list bci_get_levels_in_range(bci_level_list levels, const bci_sweep_range *range)
{
    while (levels.count > 1 && levels.items[levels.count - 1].from >= range->to)
        levels.count--;
    while (levels.count > 1 && levels.items[0].to <= range->from)
        levels = (bci_level_list){levels.items + 1, levels.count - 1};
    return levels;
}

void bci_release_envelope(bci_envelope *envelope)
{
    const bicomm_context *context = envelope->sweep->context;
    for (size_t i = 0; i < envelope->count; i++)
        bci_release_candidate(envelope->points[i].best, context);
    bci_release(context, envelope->points);
    *envelope = (bci_envelope){.sweep = envelope->sweep};
}
