/* Every job. The R function of the same name builds its arguments and documents its output. */
#ifndef JOBS_H
#define JOBS_H

#include "job.h"

/* clang-format off */
#define FOR_EACH_JOB(X)                                                                            \
    /* search_jobs.c */                                                                            \
    X(detect_communities) X(assign_unlabeled_nodes) X(assign_new_nodes)                            \
    /* sweep_jobs.c */                                                                             \
    X(run_sweep) X(compute_level_stability) X(score_level)                                         \
    X(compute_critical_density) X(compute_resolving_chi)                                           \
    /* block_model_jobs.c */                                                                       \
    X(fit_block_model) X(evaluate_block_model)                                                     \
    /* dual_jobs.c */                                                                              \
    X(detect_dual) X(join_partitions) X(detect_multipartite) X(run_walktrap)                       \
    X(project_graph) X(count_pairs)                                                                \
    /* analysis_jobs.c */                                                                          \
    X(score_partition) X(compute_roles) X(compute_overlap) X(compute_stability) X(compare_labels)  \
    /* significance_jobs.c */                                                                      \
    X(test_significance) X(combine_significance) X(generate_null_graph)                            \
    /* generator_jobs.c */                                                                         \
    X(generate_ring) X(generate_two_cliques) X(generate_hierarchy) X(generate_planted)             \
    X(generate_melamed)                                                                            \
    /* file_jobs.c */                                                                              \
    X(import_arrays) X(detect_layout) X(read_graph) X(find_10x_files) X(list_edges)                \
    X(read_membership) X(write_graph) X(write_membership)                                          \
    /* plot_jobs.c */                                                                              \
    X(plot_communities) X(plot_blocks) X(plot_dual) X(plot_null_scores) X(plot_levels)
/* clang-format on */

#define DECLARE_JOB(name) void name(job *self);
FOR_EACH_JOB(DECLARE_JOB)

#endif
