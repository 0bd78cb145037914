/* Making an initial partition satisfy the pins. */
#ifndef BCI_MULTILEVEL_PIN_ASSIGNMENT_H
#define BCI_MULTILEVEL_PIN_ASSIGNMENT_H

#include "problem/instance.h"

/*
 * Moves each pinned node of the compact `label` to its group. A node in `centers` takes its whole
 * community with it, so these must have distinct labels. Returns false if out of memory.
 */
[[nodiscard]] bool bci_apply_pins(uint32_t *label, const bci_instance *instance,
                                  bci_interval centers, bci_thread_pool *pool);

#endif
