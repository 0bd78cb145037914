/* Copies the library's handles into a job's output. Indices and labels count from 1. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "job.h"

void add_partition_labels(job *self, output_section section, const char *name,
                          const bicomm_partition *partition);

/* Adds the table column `community`, as indices into the detail `label_names`. */
void add_labeling(job *self, const bicomm_labeling *labeling, const bicomm_graph *graph);

/* Adds `score`, `communities` and `unattached` to the summary. They are NA without `partition`. */
void summarize_partition(job *self, const bicomm_partition *partition, double score);

/* Adds the columns `unattached` and `contribution`. */
void add_node_scores(job *self, output_section section, const bicomm_partition *partition,
                     const bicomm_objective *objective);

/* Adds one side's names or, if it has none, its 1-based indices. */
void add_node_names(job *self, output_section section, const char *name, const bicomm_graph *graph,
                    bicomm_side side);

/* Adds the details `rows`, `columns`, `first`, `second` and `weights`, for R's decode_graph(). */
void add_graph(job *self, const bicomm_graph *graph);

/* A bicomm_write_fn that appends to a `byte_buffer`. */
int32_t append_bytes(void *buffer, const void *data, size_t length);

/* Adds the detail `bytes`, as a raw vector. */
void add_bytes(job *self, const byte_buffer *buffer);

#endif
