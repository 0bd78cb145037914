/* Lines of "row column [weight]" with nodes numbered from 1, as in Matrix Market and KONECT. */
#ifndef BCI_IO_FORMATS_COORDINATES_H
#define BCI_IO_FORMATS_COORDINATES_H

#include "io/reader.h"

typedef enum bci_weight_kind {
    BCI_AMOUNTS, /* zero is no edge */
    BCI_RATINGS, /* every line is an edge, even with a value of zero or below */
    BCI_EVENTS   /* +1 adds an edge and -1 removes it */
} bci_weight_kind;

typedef struct bci_coordinates {
    int64_t last[2];         /* the highest number allowed on each side */
    size_t width;            /* fields on a line; any after the third are ignored */
    bool has_variable_width; /* lines may differ, and `width` follows the latest */
    bool is_weighted;        /* whether any line had a third field */
    bci_weight_kind weight_kind;
    uint64_t declared;      /* the most lines allowed */
    uint64_t count;         /* lines read */
    uint32_t max_number[2]; /* the highest number read on each side */
} bci_coordinates;

/* Reads the rest of the input into the builder. */
bool bci_read_coordinates(bci_reader *reader, bci_coordinates *list);

#endif
