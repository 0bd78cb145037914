/*
 * The upper envelope of the candidates' score curves. It holds only the candidates that are best
 * somewhere: the envelope never decreases, so the others cannot become best again.
 */
#ifndef BCI_SWEEP_ENVELOPE_H
#define BCI_SWEEP_ENVELOPE_H

#include "sweep/context.h"

/* Curves are compared at every breakpoint, and are assumed to intersect at most once between two.
 */
typedef struct bci_breakpoint {
    double parameter;
    double score;        /* of `best`, at `parameter` */
    bci_candidate *best; /* up to the next breakpoint; nullptr before the first candidate */
    bool is_permanent;   /* otherwise it exists only while `best` changes at it */
    bool is_searched;
} bci_breakpoint;

/* Initialize as `{.sweep = sweep}`, and add two breakpoints or more before the first candidate. */
typedef struct bci_envelope {
    bci_sweep_context *sweep;
    bci_breakpoint *points; /* in increasing order of the parameter */
    size_t count;
} bci_envelope;

/* Returns the permanent breakpoint at `parameter`, valid until the next change; or nullptr. */
bci_breakpoint *bci_add_breakpoint(bci_envelope *envelope, double parameter);

/* The index of the last breakpoint at or below `parameter`. */
size_t bci_find_breakpoint(const bci_envelope *envelope, double parameter);

/* Assigns `candidate` every interval in which it beats the envelope by more than rounding error. */
void bci_insert_candidate(bci_envelope *envelope, bci_candidate *candidate);

/* The intervals of the best candidates, in `arena`. The list is empty after a failure. */
bci_level_list bci_list_levels(const bci_envelope *envelope, bci_arena *arena);

/* The levels that intersect the sweep's range; the first and last may extend past it. */
bci_level_list bci_get_levels_in_range(bci_level_list levels, const bci_sweep_range *range);

void bci_release_envelope(bci_envelope *envelope);

#endif
