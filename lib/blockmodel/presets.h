/*
 * Every tuned value of the block model; those that depend on the effort are in presets.c. The
 * *compression* of a partition is the null description length minus its own.
 */
#ifndef BCI_BLOCKMODEL_PRESETS_H
#define BCI_BLOCKMODEL_PRESETS_H

#include <bicomm/optimizer.h>

/* Compressed weights: count = scale * (weight / unit)^exponent, where the unit is a quantile. */
constexpr double BCI_UNIT_QUANTILE = 0.25;
constexpr double BCI_MAX_WEIGHT_IN_UNITS = 1e6;
/* At scale 1: the first of these exponents whose counts have at most this dispersion. */
constexpr double BCI_UNSCALED_EXPONENTS[] = {0.4, 0.3, 0.2, 0.15, 0.1, 0.05, 0};
constexpr double BCI_MAX_DISPERSION = 1.2;
/* If the first of those has at most this dispersion, the first of these within the limits below. */
constexpr double BCI_MAX_DISPERSION_TO_SCALE = 0.5;
constexpr double BCI_SCALED_EXPONENTS[] = {1, 0.7, 0.4};
constexpr double BCI_MIN_COUNT_SCALE = 0.85;
constexpr double BCI_MAX_COUNT_SCALE = 64;
constexpr double BCI_MAX_DISPERSION_RATIO = 2.2; /* of the weighted estimate to Pearson's */

/* Nodes have their own units if dividing by them leaves this share of the variance of ln weight. */
constexpr double BCI_MAX_VARIANCE_SHARE_IN_NODE_UNITS = 0.5;
/* The test of the weights: the iterations that estimate node effects, and null graphs per side. */
constexpr unsigned BCI_EFFECT_ITERATION_COUNT = 4;
constexpr unsigned BCI_MIN_WEIGHT_REPLICATES = 3;
constexpr unsigned BCI_MAX_WEIGHT_REPLICATES = 19;
/* A fit's compression must exceed this multiple of each null graph's, whose search is shorter. */
constexpr double BCI_NULL_COMPRESSION_FACTOR = 1.25;
/* The test ends early if the excess is over these nats plus this multiple of the nulls' range. */
constexpr double BCI_DECISIVE_EXCESS = 50;
constexpr double BCI_DECISIVE_RANGE_COUNT = 10;

/* A count table is dense if it has no more cells than either of these allows. */
constexpr uint64_t BCI_MIN_DENSE_CELLS = 1 << 20;
constexpr uint64_t BCI_DENSE_CELLS_PER_EDGE = 4;

/* Screening passes this many targets to the exact gain, if they are within a margin, in nats. */
constexpr uint32_t BCI_EXACT_CANDIDATE_COUNT = 2;
constexpr double BCI_GENERAL_SCREENING_MARGIN = 0.05; /* times the square root of the degree */
constexpr double BCI_ASSORTATIVE_SCREENING_MARGIN = 3;
/* ln q is linearized only for a group with this many times the members that leave it. */
constexpr uint32_t BCI_MIN_LINEAR_SIZE_RATIO = 8;
constexpr uint32_t BCI_SAMPLED_TARGET_COUNT = 8;

/* The stopping rule of a pass is first tested after one in this many of its blocks. */
constexpr uint32_t BCI_BLOCKS_PER_SAMPLE = 8;

/* In nats. At 1, moves sample the posterior. */
constexpr double BCI_INITIAL_TEMPERATURE = 1;
constexpr double BCI_FINAL_TEMPERATURE = 0.3;

/* A cluster also moves together with an adjacent one that has this share of its count. */
constexpr double BCI_MIN_PARTNER_SHARE = 0.3;

/* A pass takes time in proportion to the groups, so the general model starts with no more. */
constexpr double BCI_MAX_INITIAL_GROUP_COUNT = 768;

/* The share of the groups that one round merges if every merge loses. */
constexpr double BCI_FORCED_MERGE_FRACTION = 0.05;

/* Confidence is exact up to this many groups. Beyond it, only the largest odds are. */
constexpr uint32_t BCI_EXACT_CONFIDENCE_LIMIT = 8;
constexpr uint32_t BCI_EXACT_ODDS_COUNT = 2;
constexpr double BCI_NEGLIGIBLE_LOG_ODDS = -12;
constexpr uint32_t BCI_CONFIDENCE_SAMPLE_COUNT = 32;

/* Moving ends after max_passes, or when a pass gains less than this share of the compression. */
typedef struct bci_block_moving_config {
    unsigned max_passes;
    double min_relative_gain;
    unsigned annealing_passes; /* these come first, at falling temperatures */
} bci_block_moving_config;

typedef struct bci_block_search_config {
    /* Modularity is searched at resolutions 1, factor, factor^2, ... */
    double resolution_factor;
    unsigned max_resolution_count;
    /* The general model starts with at most this times sqrt(edges) groups on each side. */
    double initial_group_factor;

    bci_block_moving_config after_split, annealing, after_merge, on_clusters, final;
    double kept_fraction;       /* of the groups, in one round of merges */
    unsigned max_forced_merges; /* rounds in a row that lose, before merging ends */

    double min_merge_gain; /* of a round, as a share of the compression */

    /* Splitting ends after max_rounds, or after max_failures rounds in a row gain too little. */
    unsigned max_rounds, max_failures;
    double min_round_gain; /* as a share of the compression */
    /* Structure is weak if the first descents compress less than this share of the null length.
     * Its local optima are many and shallow, so the search then restarts, with annealing. */
    double max_weak_compression;
    unsigned restart_count, restart_annealing_passes;
    /* The assortative model is split only if it has this share of the general compression. */
    double min_compression_ratio;
} bci_block_search_config;

bci_block_search_config bci_get_block_search_config(bicomm_effort effort, uint64_t edge_count);

#endif
