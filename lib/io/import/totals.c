/*
 * The nodes' strengths select a few candidates, and one pass over the edges compares each with
 * the other nodes of its side, cell by cell. Small or binary matrices have rows that are sums by
 * coincidence, so a match counts only with enough evidence, measured in bits.
 */
#include "io/import/totals.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"

constexpr double MIN_BITS_NAMED_TOTAL = 4.5;
constexpr double MIN_BITS_UNNAMED_TOTAL = 8;
constexpr double MIN_BITS_SUBTOTAL = 16;
constexpr double BITS_PER_MISMATCH = 3;
/* A total has half of the weight, or a third if the cell of the grand total is empty. */
constexpr double MIN_TOTAL_SHARE = 0.3;
constexpr double MIN_SUBTOTAL_SHARE = 0.02;
/* The number of nodes at either end of a matrix among which summaries are expected. */
constexpr uint32_t END_LENGTH = 3;
/* Fractional weights may have been rounded. */
constexpr double CELL_TOLERANCE = 0.02;
constexpr double STRENGTH_TOLERANCE = 0.002;

typedef struct finding {
    const char *role; /* completes "the row ... is", or nullptr if nothing was found */
    uint32_t node;
    bool is_certain; /* false for an exact sum that needs a total on the other side as evidence */
} finding;

typedef struct side_checker {
    const bci_builder *builder;
    bicomm_side side;
    bool is_matrix;
    uint32_t node_count, cell_count;
    const double *strength, *other_strength; /* of this side, and of the other */
    double total_weight;
    double *cells; /* a candidate's weights, then the sums of the nodes that it is compared with */
    double unit;   /* the greatest common divisor of the gathered weights */
    bool has_fractions;
    uint64_t remaining_passes; /* bounds the search for subtotals */
    bool is_out_of_memory;
} side_checker;

static bool clear_cells(side_checker *self)
{
    uint64_t count = 2 * (uint64_t)self->cell_count;
    if (!self->cells) self->cells = bci_allocate(self->builder->context, count, sizeof(double));
    self->is_out_of_memory |= !self->cells;
    if (self->cells) memset(self->cells, 0, count * sizeof *self->cells);
    return self->cells != nullptr;
}

/* Fills self->cells for `node` and all the other nodes, at a fraction of the cost of the next. */
static bool gather_own_cells(side_checker *self, uint32_t node)
{
    const bci_builder *builder = self->builder;
    const uint32_t *owner = builder->end[self->side];
    if (!clear_cells(self)) return false;
    for (uint64_t i = 0, count = builder->count; i < count; i++)
        if (owner[i] == node)
            self->cells[builder->end[!self->side][i]] +=
                fmax(bci_get_builder_weight(builder, i), 0);
    for (uint32_t i = 0; i < self->cell_count; i++)
        self->cells[self->cell_count + i] = self->other_strength[i] - self->cells[i];
    return true;
}

/* Euclid's algorithm, with a tolerance for rounding errors. `divisor` may be 0. */
static double compute_common_divisor(double divisor, double value)
{
    double tolerance = 1e-9 * value;
    while (divisor > tolerance) {
        double rest = fabs(remainder(value, divisor));
        value = divisor;
        divisor = rest;
    }
    return value;
}

/* Fills self->cells for `node` and the range from `first` up to `end`, and sets self->unit. */
static bool gather_cells(side_checker *self, uint32_t node, uint32_t first, uint32_t end)
{
    const bci_builder *builder = self->builder;
    if (!clear_cells(self)) return false;
    uint64_t remaining_samples = 1 << 10; /* for self->unit, which soon stops decreasing */
    self->unit = 0;
    self->has_fractions = false;
    for (uint64_t i = 0; i < builder->count; i++) {
        uint32_t owner = builder->end[self->side][i];
        double weight = bci_get_builder_weight(builder, i);
        if ((owner != node && (owner < first || owner >= end)) || !(weight > 0)) continue;
        self->cells[builder->end[!self->side][i] + (owner == node ? 0 : self->cell_count)] +=
            weight;
        if (remaining_samples > 0 || weight < self->unit) {
            self->unit = compute_common_divisor(self->unit, weight);
            remaining_samples -= remaining_samples > 0;
        }
        self->has_fractions = self->has_fractions || weight != floor(weight);
    }
    return true;
}

static uint32_t count_nonempty_nodes(const side_checker *self, uint32_t first, uint32_t end)
{
    uint32_t count = 0;
    for (uint32_t node = first; node < end; node++)
        count += self->strength[node] > 0;
    return count;
}

typedef struct sum_evidence {
    uint32_t match_count, mismatch_count;
    uint32_t own_count; /* the candidate's nonzero cells */
    double bits;
} sum_evidence;

/* A matching cell is as surprising as it is large; one that equals self->unit proves nothing. */
static sum_evidence compare_with_sums(const side_checker *self)
{
    sum_evidence evidence = {};
    double tolerance = self->has_fractions ? CELL_TOLERANCE : 0;
    double max_ratio = self->has_fractions ? 1 / (2 * CELL_TOLERANCE) : INFINITY;
    for (uint32_t i = 0; i < self->cell_count; i++) {
        double own = self->cells[i], sum = self->cells[self->cell_count + i];
        evidence.own_count += own > 0;
        if (fabs(own - sum) > tolerance * own) {
            evidence.mismatch_count++;
            evidence.bits -= BITS_PER_MISMATCH;
        } else if (own > 0) {
            evidence.match_count++;
            if (own > 1.5 * self->unit)
                evidence.bits += log2(1 + fmin(own / self->unit, max_ratio));
        }
    }
    return evidence;
}

/* In a matrix of rank one, rows are sums of each other whenever their strengths are. */
static bool has_rank_one(const side_checker *self)
{
    const bci_builder *builder = self->builder;
    for (uint64_t i = 0; i < builder->count; i++) {
        double weight = bci_get_builder_weight(builder, i);
        double expected = self->strength[builder->end[self->side][i]] / self->total_weight *
                          self->other_strength[builder->end[!self->side][i]];
        if (weight != 0 && fabs(weight - expected) > 1e-9 * weight) return false;
    }
    return true;
}

/* Whether no cell of `node` is below the sum of the others, as after some of those were deleted. */
static bool is_upper_bound(side_checker *self, uint32_t node)
{
    if (!gather_own_cells(self, node)) return false;
    for (uint32_t i = 0; i < self->cell_count; i++)
        if (self->cells[i] < (1 - CELL_TOLERANCE) * self->cells[self->cell_count + i]) return false;
    return true;
}

static bool has_total_label(side_checker *self, uint32_t node)
{
    const bci_names *names = &self->builder->names[self->side];
    if (node >= names->count) return false;
    bci_text name = bci_trim(bci_get_name_text(names, node));
    /* "All" is the margin of pandas, but also a frequent term and the name of a leukemia. */
    if (bci_is_word(name, "all")) return is_upper_bound(self, node);
    return bci_is_one_of(name, "total totals total: sum sums") || bci_is_word(name, "grand total");
}

static finding check_whole_total(side_checker *self, uint32_t node)
{
    finding total = {"the sum of the others", node, true};
    double excess = fabs(2 * self->strength[node] / self->total_weight - 1);
    bool is_labeled = has_total_label(self, node);
    if (is_labeled && excess <= 0.01) return total;
    if (is_labeled && self->is_matrix) return (finding){"labeled as a total", node, true};
    if (excess > 1 - 2 * MIN_TOTAL_SHARE || has_rank_one(self) ||
        count_nonempty_nodes(self, 0, self->node_count) < 3 ||
        !gather_cells(self, node, 0, self->node_count))
        return (finding){};
    sum_evidence evidence = compare_with_sums(self);
    /* An edge list's line of totals is one edge that weighs as much as all the others. */
    if (evidence.own_count == 1 && !self->is_matrix && excess < 1e-12 && self->builder->count > 4 &&
        self->strength[node] >= 16 * self->unit)
        return total;
    if (evidence.match_count < 2 || evidence.match_count < 3 * evidence.mismatch_count)
        return (finding){};
    bool is_named = self->builder->names[self->side].count > 0;
    total.is_certain = evidence.bits >= (is_named ? MIN_BITS_NAMED_TOTAL : MIN_BITS_UNNAMED_TOTAL);
    return total.is_certain || evidence.mismatch_count == 0 ? total : (finding){};
}

/*
 * Whether `node` is the sum of `min_count` or more consecutive nodes, the nearest of which is at
 * `offset` from it.
 */
static bool is_subtotal(side_checker *self, uint32_t node, int offset, uint32_t min_count)
{
    double own = self->strength[node];
    double sum = 0;
    int step = offset > 0 ? 1 : -1;
    int64_t nearest = (int64_t)node + offset;
    if (nearest < 0 || nearest >= self->node_count) return false;
    int64_t last = nearest;
    double best_error = INFINITY;
    for (int64_t next = nearest; next >= 0 && next < self->node_count; next += step) {
        sum += self->strength[next];
        if (fabs(sum - own) > best_error) break;
        best_error = fabs(sum - own);
        last = next;
    }
    uint32_t first = (uint32_t)BCI_MIN(last, nearest), end = (uint32_t)BCI_MAX(last, nearest) + 1;
    double tolerance =
        own == floor(own) && best_error == floor(best_error) ? 0 : STRENGTH_TOLERANCE;
    if (best_error > tolerance * own || self->remaining_passes == 0 || end - first < min_count ||
        count_nonempty_nodes(self, first, end) < 2)
        return false;
    self->remaining_passes--;
    if (!gather_cells(self, node, first, end)) return false;
    sum_evidence evidence = compare_with_sums(self);
    return evidence.mismatch_count == 0 && evidence.bits >= MIN_BITS_SUBTOTAL;
}

/* Whether `node` is the sum of most nodes, with up to END_LENGTH others, such as a depth, between.
 */
static bool is_total_of_majority(side_checker *self, uint32_t node)
{
    for (int distance = 1; distance <= (int)END_LENGTH + 1; distance++)
        if (is_subtotal(self, node, -distance, self->node_count / 2) ||
            is_subtotal(self, node, distance, self->node_count / 2))
            return true;
    return false;
}

/* Whether each cell of `node` is the number of the other nodes' nonzero cells: a richness. */
static bool holds_degrees(side_checker *self, uint32_t node)
{
    constexpr double MIN_BITS = 10;
    const bci_builder *builder = self->builder;
    if (!gather_own_cells(self, node)) return false;
    double *degrees = self->cells + self->cell_count;
    memset(degrees, 0, self->cell_count * sizeof *degrees);
    for (uint64_t i = 0; i < builder->count; i++)
        degrees[builder->end[!self->side][i]] +=
            builder->end[self->side][i] != node && bci_get_builder_weight(builder, i) > 0;
    double bits = 0;
    bool is_constant = true;
    for (uint32_t i = 0; i < self->cell_count; i++) {
        if (self->cells[i] != degrees[i]) return false;
        if (degrees[i] > 1) bits += log2(1 + degrees[i]);
        is_constant &= degrees[i] == degrees[0];
    }
    return bits >= MIN_BITS && !is_constant;
}

/* The largest power of ten, down to 1e-6, of which all of the candidate's cells are multiples. */
static double find_rounding_unit(const side_checker *self)
{
    double scale = 1;
    for (uint32_t i = 0; i < self->cell_count; i++)
        while (scale < 1e6 && fabs(self->cells[i] * scale - round(self->cells[i] * scale)) > 1e-6)
            scale *= 10;
    return 1 / scale;
}

/* Whether the gathered cells vary, and are `factor` times the sums, to within their rounding. */
static bool is_proportional(const side_checker *self, double factor)
{
    constexpr double MIN_BITS = 10;
    double unit = find_rounding_unit(self);
    double bits = 0, min = INFINITY, max = 0;
    for (uint32_t i = 0; i < self->cell_count; i++) {
        double own = self->cells[i];
        double tolerance = 0.51 * unit + STRENGTH_TOLERANCE * own;
        if (fabs(own - factor * self->cells[self->cell_count + i]) > tolerance) return false;
        bits += log2(1 + own / (2 * tolerance));
        min = BCI_MIN(min, own);
        max = BCI_MAX(max, own);
    }
    return bits >= MIN_BITS && max >= 1.5 * min;
}

/* The tolerance allows for the rounding of many small cells. */
static bool is_near(double value, double expected)
{
    return fabs(value - expected) <= 0.15 * expected;
}

/* A year, or a date written as 20150612. */
static bool is_in_date_range(double value)
{
    return bci_is_year(value) || (value >= 18000101 && value <= 21001231);
}

static bool holds_dates(const side_checker *self)
{
    for (uint32_t i = 0; i < self->cell_count; i++)
        if (!is_in_date_range(self->cells[i]) || self->cells[i] != floor(self->cells[i]))
            return false;
    return true;
}

/* A matrix of consecutive numbers has no counter: there the sums have a constant step too. */
static bool holds_counter(const side_checker *self)
{
    const double *sums = self->cells + self->cell_count;
    bool has_constant_step = sums[1] != sums[0];
    for (uint32_t i = 1; i < self->cell_count; i++) {
        if (self->cells[i] != self->cells[i - 1] + 1) return false;
        has_constant_step &= sums[i] - sums[i - 1] == sums[1] - sums[0];
    }
    return !has_constant_step;
}

/* Returns the role of a node that is near either end of a matrix or dominates it, or nullptr. */
static const char *find_descriptor_role(side_checker *self, uint32_t node)
{
    constexpr uint32_t MIN_COUNTER_LENGTH = 6;
    double own = self->strength[node];
    double rest = self->total_weight - own;
    double other_count = self->node_count - 1;
    double length = self->cell_count;
    bool is_named = self->builder->names[self->side].count > 0;
    bool may_be_derived = is_named && other_count >= 2;
    double share_total = own < 10 ? 1 : 100;
    bool may_be_share = may_be_derived && is_near(own, share_total);
    bool may_be_mean =
        may_be_derived && node + 2 >= self->node_count && is_near(own, rest / other_count);
    bool may_be_dates = (self->cell_count > 2 || own > 10 * rest) &&
                        is_in_date_range(own / length) &&
                        !is_in_date_range(rest / other_count / length);
    bool may_be_counter = is_named && self->cell_count >= MIN_COUNTER_LENGTH &&
                          fabs(2 * own - length * length) == length;
    double own_entry_count = (double)self->builder->count - own;
    if (may_be_derived && own_entry_count > 0 && own_entry_count <= length &&
        holds_degrees(self, node))
        return "a count of the others' nonzero cells";
    if (rest <= 0 || !(may_be_share || may_be_mean || may_be_dates || may_be_counter) ||
        !gather_own_cells(self, node))
        return nullptr;
    if (may_be_dates && holds_dates(self)) return "a list of years or dates";
    if (may_be_counter && holds_counter(self)) return "a sequence of consecutive numbers";
    if (may_be_share && is_proportional(self, share_total / rest))
        return "a percentage of the sum of the others";
    return may_be_mean && find_rounding_unit(self) < 1 && is_proportional(self, 1 / other_count)
               ? "the mean of the others"
               : nullptr;
}

static finding find_derived_node(side_checker *self)
{
    for (uint32_t node = 0; node < self->node_count; node++) {
        double share = self->strength[node] / self->total_weight;
        if (share >= MIN_SUBTOTAL_SHARE &&
            (is_subtotal(self, node, -1, 2) || is_subtotal(self, node, 1, 2)))
            return (finding){"the sum of the ones next to it", node, true};
        bool is_near_end = node < END_LENGTH || node + END_LENGTH >= self->node_count;
        if (!is_near_end && share < MIN_TOTAL_SHARE) continue;
        if (is_total_of_majority(self, node))
            return (finding){"the sum of most of the others", node, true};
        const char *role = find_descriptor_role(self, node);
        if (role) return (finding){role, node, true};
    }
    return (finding){};
}

static finding check_side(side_checker *self)
{
    for (uint32_t node = 0; node < self->node_count; node++)
        self->total_weight += self->strength[node];
    if (self->node_count < 2 || !(self->total_weight > 0) || isinf(self->total_weight))
        return (finding){};
    finding total = {};
    for (uint32_t node = 0; node < self->node_count && !total.is_certain; node++) {
        if (self->strength[node] < MIN_TOTAL_SHARE * self->total_weight) continue;
        finding next = check_whole_total(self, node);
        if (next.role) total = next;
    }
    finding derived = self->is_matrix && !total.is_certain && !has_rank_one(self)
                          ? find_derived_node(self)
                          : (finding){};
    return derived.role ? derived : total;
}

typedef struct finding_text {
    char statement[160], exclusion[80];
} finding_text;

static finding_text describe_finding(const bci_builder *builder, bicomm_side side, finding found)
{
    finding_text text;
    bci_number_text number;
    bci_quoted_text label = bci_quote_text(bci_get_node_label(builder, side, found.node, &number));
    bool is_number = bci_parse_count(bci_get_node_label(builder, side, found.node, &number)) >= 0;
    (void)snprintf(text.statement, sizeof text.statement, "the %s %s is %s",
                   bci_get_side_name(side), label.text, found.role);
    (void)snprintf(text.exclusion, sizeof text.exclusion, "\"%s%s%s",
                   is_number ? bci_get_side_name(side) : "", is_number ? ":" : "", label.text + 1);
    return text;
}

static bool fail_with_findings(bci_importer *importer, const finding found[2])
{
    finding_text texts[2] = {};
    size_t count = 0;
    for (bicomm_side side = 0; side < 2; side++)
        if (found[side].role)
            texts[count++] = describe_finding(&importer->builder, side, found[side]);
    if (strcmp(texts[0].exclusion, texts[1].exclusion) == 0) texts[1].exclusion[0] = '\0';
    return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                           "%s%s%s: set the exclude option to %s%s%s, or the totals option to keep "
                           "if every row and column is a node",
                           texts[0].statement, count > 1 ? ", and " : "", texts[1].statement,
                           texts[0].exclusion, *texts[1].exclusion ? " and " : "",
                           texts[1].exclusion);
}

bool bci_check_totals(bci_importer *importer)
{
    constexpr uint64_t MIN_PASSES = 4;
    constexpr uint64_t EDGE_VISIT_BUDGET = 1 << 22;
    constexpr uint64_t MAX_SMALL_EDGE_COUNT = 1 << 14;
    const bci_builder *builder = &importer->builder;
    /* A total of a large graph has a cell above 1, so one without weights needs no check. */
    if (importer->shape == BCI_SHAPE_DECLARED || importer->options.totals == BICOMM_TOTALS_KEEP ||
        (!builder->weight && builder->count > MAX_SMALL_EDGE_COUNT))
        return true;
    double *strength[2] = {bci_sum_builder_strengths(builder, BICOMM_ROWS),
                           bci_sum_builder_strengths(builder, BICOMM_COLUMNS)};
    bool is_out_of_memory = !strength[BICOMM_ROWS] || !strength[BICOMM_COLUMNS];
    finding found[2] = {};
    for (bicomm_side side = 0; side < 2 && !is_out_of_memory; side++) {
        side_checker checker = {.builder = builder,
                                .side = side,
                                .is_matrix = importer->shape == BCI_SHAPE_MATRIX,
                                .node_count = (uint32_t)builder->side_size[side],
                                .cell_count = (uint32_t)builder->side_size[!side],
                                .strength = strength[side],
                                .other_strength = strength[!side],
                                .remaining_passes =
                                    MIN_PASSES + EDGE_VISIT_BUDGET / builder->count};
        found[side] = check_side(&checker);
        is_out_of_memory = checker.is_out_of_memory;
        bci_release(builder->context, checker.cells);
    }
    for (int side = 0; side < 2; side++)
        bci_release(builder->context, strength[side]);
    if (is_out_of_memory) return BCI_FAIL_IMPORT_MEMORY(importer);
    bool has_both = found[BICOMM_ROWS].role && found[BICOMM_COLUMNS].role;
    return !(has_both || found[BICOMM_ROWS].is_certain || found[BICOMM_COLUMNS].is_certain) ||
           fail_with_findings(importer, found);
}
