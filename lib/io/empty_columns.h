/* Columns that a spreadsheet's author left empty. Readers never see them, but messages count them.
 */
#ifndef BCI_IO_EMPTY_COLUMNS_H
#define BCI_IO_EMPTY_COLUMNS_H

#include <stddef.h>

constexpr size_t BCI_MAX_EMPTY_COLUMNS = 64;

typedef struct bci_empty_columns {
    size_t count;
    size_t index[BCI_MAX_EMPTY_COLUMNS]; /* among all the fields of a line, rising */
} bci_empty_columns;

/* Which column of the file a reader's column is. Both count from 1. */
static inline size_t bci_get_file_column(const bci_empty_columns *empty_columns, size_t column)
{
    for (size_t i = 0; i < empty_columns->count; i++)
        column += empty_columns->index[i] < column;
    return column;
}

#endif
