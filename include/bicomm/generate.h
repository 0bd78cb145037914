/**
 * @file
 * Benchmark graphs, with the partitions planted in them.
 *
 * Every generator follows the same rules. `graph` is yours to release with bicomm_graph_free().
 * `planted` may be NULL; otherwise it is yours to release with bicomm_partition_free(). Nodes have
 * no names. The same arguments give the same graph on every platform and at any number of
 * threads. Time and memory are linear in the edges. They fail with:
 * - ::BICOMM_ERR_ARGUMENT for a missing pointer or a value out of range;
 * - ::BICOMM_ERR_LIMIT for more than ::BICOMM_MAX_GENERATED_EDGES edges or ::BICOMM_MAX_NODES
 *   nodes;
 * - ::BICOMM_ERR_MEMORY.
 */
#ifndef BICOMM_GENERATE_H
#define BICOMM_GENERATE_H

#include <bicomm/partition.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The limit on a generated graph. */
enum { BICOMM_MAX_GENERATED_EDGES = 2000000000 /**< Larger requests are an error. */ };

/**
 * Generate a ring of cliques, in which one edge joins a row of each clique to a column of the
 * next. See generate.h for the rules and errors.
 * @param[out] graph   The graph.
 * @param[out] planted One community for each clique.
 * @param context      May be NULL.
 * @param cliques      How many, from 2.
 * @param clique_size  The rows of each, and its columns; from 1.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_generate_ring(bicomm_graph **graph, bicomm_partition **planted,
                                              const bicomm_context *context, int64_t cliques,
                                              int64_t clique_size, bicomm_error *error);

/** Two linked cliques beside a third, which stands for the rest of a network. */
typedef struct bicomm_two_cliques {
    size_t size;        /**< `sizeof(bicomm_two_cliques)`. */
    int64_t rows[2];    /**< The rows of each clique, from 1. */
    int64_t columns[2]; /**< The columns of each clique, from 1. */
    int64_t links[2];   /**< The edges from each clique's rows to the other's columns. */
    int64_t rest_size;  /**< The rows, and the columns, of the separate third clique; 0 for none. */
} bicomm_two_cliques;

/**
 * Generate Ghosh and Bassler's benchmark for the resolution limit (see resolution.h). Every pair
 * that could be linked counts as an edge for the time and the limit. See generate.h for the rules
 * and errors.
 * @param[out] graph   The graph.
 * @param[out] planted One community for each clique.
 * @param context      May be NULL.
 * @param shape        The sizes.
 * @param seed         Chooses which pairs are linked.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_generate_two_cliques(bicomm_graph **graph,
                                                     bicomm_partition **planted,
                                                     const bicomm_context *context,
                                                     const bicomm_two_cliques *shape, uint64_t seed,
                                                     bicomm_error *error);

/** Which cliques of a hierarchical network are joined. */
typedef int32_t bicomm_wiring;

/** The values of ::bicomm_wiring. */
enum {
    BICOMM_WIRING_FULL = 0,   /**< Every pair, as the paper's text has it. */
    BICOMM_WIRING_MATCHED = 1 /**< Those at the same place in sibling blocks, nearer its figures. */
};

/**
 * Generate Ghosh and Bassler's hierarchical network: blocks of blocks of cliques. Edges in a
 * clique weigh `depth` + 1, and one less for each step up to the block that holds both ends.
 * Theirs has depth 3, branching 6 and cliques of size 3. See generate.h for the rules and errors.
 * @param[out] graph   The graph.
 * @param[out] planted Capacity for `depth` partitions, from the largest blocks down to the cliques.
 *                     It is left untouched if `depth` is out of range.
 * @param context      May be NULL.
 * @param depth        How many times blocks divide, from 1 to 30.
 * @param branching    Into how many, from 2.
 * @param clique_size  The rows of each clique, and its columns; from 1.
 * @param wiring       Two cliques that are joined have every possible edge between them.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_generate_hierarchy(bicomm_graph **graph, bicomm_partition **planted,
                                                   const bicomm_context *context, int64_t depth,
                                                   int64_t branching, int64_t clique_size,
                                                   bicomm_wiring wiring, bicomm_error *error);

/** A random graph whose degrees and community sizes have heavy tails. */
typedef struct bicomm_planted_model {
    size_t size;   /**< `sizeof(bicomm_planted_model)`. */
    int64_t edges; /**< The exact number of edges, from 100. */
    /** The chance, from 0 to 1, that a row draws a column from all and not from its community. */
    double mixing;
    int64_t communities; /**< 0 means sqrt(edges) / 8, and at least 4. */
    int64_t rows;        /**< 0 means edges / 10, or more in a small graph. */
    /** 0 means edges / 25, or more in a small graph. Those that draw no edge are left out. */
    int64_t columns;
} bicomm_planted_model;

/**
 * Generate a binary graph with planted communities, on the context's threads. Nodes are numbered
 * at random, so their order gives nothing away. A row has at most half as many edges as its
 * community has columns. See generate.h for the rules and errors.
 * @param[out] graph   The graph.
 * @param[out] planted The communities.
 * @param context      May be NULL.
 * @param model        The sizes.
 * @param seed         Any value.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_generate_planted(bicomm_graph **graph, bicomm_partition **planted,
                                                 const bicomm_context *context,
                                                 const bicomm_planted_model *model, uint64_t seed,
                                                 bicomm_error *error);

/** How sections of rows aim at the columns in Melamed's benchmarks; see docs/dual.md. */
typedef int32_t bicomm_melamed_design;

/** The values of ::bicomm_melamed_design, named by their row and column communities. */
enum {
    BICOMM_MELAMED_3_3 = 0,  /**< Each third of the rows aims at a third of the columns. */
    BICOMM_MELAMED_3_2 = 1,  /**< They aim at the first half, the middle third, the second half. */
    BICOMM_MELAMED_2_10 = 2, /**< Twenty sections aim at tenths, or bridge two of them. */
    /** Another reading of that design, in which each bridge reaches all five tenths of its half. */
    BICOMM_MELAMED_2_10_WIDE = 3
};

/** A random binary graph in which every row has the same degree. NULL means all defaults. */
typedef struct bicomm_melamed_model {
    size_t size;                  /**< `sizeof(bicomm_melamed_model)`. */
    bicomm_melamed_design design; /**< Which benchmark. */
    int32_t reserved;             /**< Must be 0. */
    int64_t rows;                 /**< From 20; 0 means 60. Melamed's large graphs have 600. */
    int64_t columns;              /**< From 30; 0 means twice the rows. */
    /** At most half the columns. 0 means 15 or, as in his large graphs, 30 from 1200 columns on. */
    int64_t degree;
    double inside; /**< The chance, up to 1, that an edge goes to its row's target; 0 means 0.9. */
} bicomm_melamed_model;

/**
 * Generate one of Melamed's benchmarks for dual projection, whose sides may have different numbers
 * of communities. See generate.h for the rules and errors.
 * @param[out] graph   The graph.
 * @param[out] planted Each side's communities. Only in the 3-3 design do they span both sides.
 * @param context      May be NULL.
 * @param model        May be NULL.
 * @param seed         Any value.
 * @param[out] error   May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_generate_melamed(bicomm_graph **graph, bicomm_partition **planted,
                                                 const bicomm_context *context,
                                                 const bicomm_melamed_model *model, uint64_t seed,
                                                 bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
