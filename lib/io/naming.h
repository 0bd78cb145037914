/* Giving nodes the names that a file has for them. */
#ifndef BCI_IO_NAMING_H
#define BCI_IO_NAMING_H

#include "io/reader.h"

/*
 * A field of the current record as a name. Tabs and line breaks in it become spaces, so that
 * every output can hold it. It rewrites the field, so call it only once.
 */
bci_text bci_extract_name(bci_records *records, size_t index, bicomm_choice trim);

/* Whether the name from field `index` is empty, or is a mark such as NA without quotes. */
bool bci_is_missing_name(const bci_reader *reader, size_t index, bci_text name);

bool bci_fail_missing_name(bci_reader *reader, bicomm_side side, size_t index, bci_text name);

/* bci_add_named_node(), with any failure recorded in the input. */
bool bci_name_next_node(bci_reader *reader, bicomm_side side, bci_text name);

/* Names the nodes of a side that the file declares but does not name, if it names any. */
bool bci_name_remaining_nodes(bci_reader *reader, bicomm_side side);

/* Takes a side's names from the source in the options, if there is one. */
bool bci_read_name_file(bci_reader *reader, bicomm_side side);

/* Makes " a " the same node as "a" where a side has both. Other names keep their padding. */
bool bci_join_padded_names(bci_reader *reader);

/* Rejects two names that differ only in their spacing, which is usually a typing error. */
bool bci_check_spacing(bci_reader *reader, bicomm_side side);

#endif
