/* The steps that end every import. */
#ifndef BCI_IO_IMPORT_FINISH_H
#define BCI_IO_IMPORT_FINISH_H

#include "io/import/importer.h"

/*
 * Removes and merges nodes, orients the edges, checks for totals, applies `binary` and then the
 * transform, builds the graph and finishes importer->report.
 */
[[nodiscard]] bool bci_finish_import(bicomm_graph **out, bci_importer *importer);

/* Transfers the finished report to `out`, unless that is nullptr. */
void bci_transfer_report(bicomm_import_report **out, bci_importer *importer);

#endif
