/* Grouping consecutive similar levels into plateaus, and measuring their persistence. */
#ifndef BCI_SWEEP_PLATEAU_H
#define BCI_SWEEP_PLATEAU_H

#include "sweep/context.h"

/* The index of the last of the levels similar to `start`, going in `direction` (1 or -1). */
size_t bci_find_last_similar(bci_sweep_context *sweep, bci_level_list levels, size_t start,
                             int direction);

/*
 * `levels` covers the extended range. Returns those within the range, clipped to it, with their
 * `parameter` and their plateaus. Each plateau's representative is its member with the longest
 * interval.
 */
bci_level_list bci_find_plateaus(bci_sweep_context *sweep, bci_level_list levels, bci_arena *arena);

#endif
