/* The built-in algorithm: runs the phases that bci_select_config() chooses. */
#ifndef BCI_OPTIMIZE_BUILTIN_ALGORITHM_H
#define BCI_OPTIMIZE_BUILTIN_ALGORITHM_H

#include "optimize/request.h"

bci_search_fn bci_run_builtin_algorithm;

#endif
