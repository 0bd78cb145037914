/* The reader of each format. It fills the builder, and returns false if the input has failed. */
#ifndef BCI_IO_FORMATS_FORMATS_H
#define BCI_IO_FORMATS_FORMATS_H

#include "io/sniff/layout.h"

bool bci_read_delimited(bci_reader *reader);
bool bci_read_matrix_market(bci_reader *reader);
bool bci_read_konect(bci_reader *reader);
bool bci_read_pajek(bci_reader *reader);
bool bci_read_dl(bci_reader *reader);

/* The two readings of delimited text. layout->sample is invalid once they have taken a record. */
bool bci_read_edge_list(bci_reader *reader, const bci_layout *layout);
bool bci_read_table(bci_reader *reader, const bci_layout *layout);

#endif
