/* Rows and columns that are no nodes: totals, subtotals, percentages, means, dates and counters. */
#ifndef BCI_IO_IMPORT_TOTALS_H
#define BCI_IO_IMPORT_TOTALS_H

#include "io/import/importer.h"

/* Fails if the builder has such a row or column. It needs the weights as the input has them. */
[[nodiscard]] bool bci_check_totals(bci_importer *importer);

#endif
