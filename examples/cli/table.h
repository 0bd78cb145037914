/* Tables that are not about nodes, as TSV or CSV. Give the cells in order; a line ends after
 * `width` cells. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <bicomm/bicomm.h>

#include "output.h"

typedef struct table {
    output *file;
    bool csv;
    size_t width;  /* cells in a line */
    size_t filled; /* cells in the current line */
} table;

/* Writes the header. `headings` ends with nullptr. Finish with output_close(file). */
table table_open(output *file, const char *const *headings);

/* The text holds no tab or line break. In CSV it cannot run as a formula. */
void table_text(table *out, const char *text);
void table_integer(table *out, int64_t value);
/* Left empty unless it is finite. */
void table_number(table *out, double value);

/* "row" or "column". */
const char *get_side_name(bicomm_side side);

/* A cell with the node's name, or else its number from 1. */
void table_node(table *out, const bicomm_graph *graph, bicomm_side side, int64_t index);

/* Two indices and a value for each edge of a graph. */
typedef struct edge_arrays {
    int64_t count;
    int32_t *first, *second;
    double *value;
} edge_arrays;

edge_arrays allocate_edge_arrays(const bicomm_graph *graph);
void free_edge_arrays(const edge_arrays *arrays);

/* Writes and closes the table of the weights between row and column communities. */
void write_block_table(output *file, const bicomm_graph *blocks);

#endif
