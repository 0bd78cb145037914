/* A command's main result: where it goes, and in which format. */
#ifndef CLI_RESULT_H
#define CLI_RESULT_H

#include <bicomm/bicomm.h>

#include "options.h"

/* Standard output, or the file of -o. The functions below also take a command's other outputs. */
extern output result;

/* -o and --output-format. A command lists the one that fits its result. */
extern const option_group node_result_options;  /* for write_nodes() */
extern const option_group table_result_options; /* for table_open() */
extern const option_group graph_result_options; /* for write_graph() */

typedef enum { AS_TSV, AS_CSV, AS_MTX, AS_GRAPHML } file_format;

/* From --output-format for the main result, or else from the extension; TSV by default. */
file_format get_output_format(const output *file);

#define TABLE_FORMATS "tsv|csv"
#define NODE_FORMATS "tsv|csv|graphml"

/* Refuses a file that is requested in any other format. `writer` is the command or the option. */
void require_format(const output *file, const char *writer, const char *formats);

/* A line for each node of the sides that `omit` (which may be nullptr) leaves in, or GraphML. */
void write_nodes(output *file, const bicomm_graph *graph, const bicomm_node_attribute *columns,
                 int64_t count, const bool omit[2]);

/* The arrays of the columns `unattached` and `contribution`. `objective` may be nullptr. */
bicomm_node_table score_nodes(const bicomm_partition *partition, const bicomm_objective *objective);
void free_node_scores(const bicomm_node_table *scores);

/* Writes `community` and those two columns. `labeling` names the communities, and may be nullptr.
 */
void write_membership(output *file, const bicomm_partition *partition,
                      const bicomm_objective *objective, const bicomm_labeling *labeling);

/* An edge list, Matrix Market or GraphML. Only GraphML holds the columns, which may be nullptr. */
void write_graph(output *file, const bicomm_graph *graph, const bicomm_node_attribute *columns,
                 int64_t count);

#endif
