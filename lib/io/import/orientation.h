/* Names that are on both sides, and edge lists whose fields are not sides. */
#ifndef BCI_IO_IMPORT_ORIENTATION_H
#define BCI_IO_IMPORT_ORIENTATION_H

#include "io/import/importer.h"

/* Applies options.sides to an edge list, and reports the names that remain on both sides. */
[[nodiscard]] bool bci_orient_edges(bci_importer *importer);

#endif
