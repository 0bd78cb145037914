#include "blockmodel/presets.h"

/* Up to this size, a search can afford split rounds that fail. */
constexpr uint64_t MAX_SMALL_EDGE_COUNT = 30'000;

static const bci_block_search_config SMALL_DEFAULT = {
    .resolution_factor = 2,
    .max_resolution_count = 8,
    .initial_group_factor = 0.35,
    .on_clusters = {.max_passes = 1},
    .after_split = {.max_passes = 6, .min_relative_gain = 5e-3},
    .after_merge = {.max_passes = 3, .min_relative_gain = 5e-3},
    .annealing = {.max_passes = 6, .min_relative_gain = 2e-3, .annealing_passes = 12},
    .final = {.max_passes = 50},
    .kept_fraction = 0.7,
    .max_forced_merges = 1,
    .max_rounds = 8,
    .max_failures = 4,
    .min_round_gain = 3e-3,
    .max_weak_compression = 0.04,
    .restart_count = 1,
    .restart_annealing_passes = 12,
    .min_compression_ratio = 0.9,
};

static const bci_block_search_config LARGE_DEFAULT = {
    .resolution_factor = 4,
    .max_resolution_count = 6,
    .initial_group_factor = 0.35,
    .on_clusters = {.max_passes = 1},
    .after_split = {.max_passes = 4, .min_relative_gain = 5e-3, .annealing_passes = 2},
    .after_merge = {.max_passes = 3, .min_relative_gain = 5e-3},
    .final = {.max_passes = 20, .min_relative_gain = 2e-4},
    .kept_fraction = 0.7,
    .min_merge_gain = 5e-3,
    .max_rounds = 2,
    .max_failures = 2,
    .min_round_gain = 1e-2,
    .min_compression_ratio = 0.9,
};

bci_block_search_config bci_get_block_search_config(bicomm_effort effort, uint64_t edge_count)
{
    const bool is_small = edge_count <= MAX_SMALL_EDGE_COUNT;
    bci_block_search_config config =
        is_small || effort == BICOMM_EFFORT_BEST ? SMALL_DEFAULT : LARGE_DEFAULT;
    if (effort == BICOMM_EFFORT_FAST) {
        config.annealing = (bci_block_moving_config){};
        config.after_split.annealing_passes = 0;
        config.restart_count = 0;
        config.max_rounds = is_small ? 3 : 1;
    } else if (effort == BICOMM_EFFORT_BEST) {
        config.on_clusters.max_passes = 3;
        config.after_split.annealing_passes = is_small ? 12 : 6;
        config.annealing.annealing_passes = is_small ? 400 : 60;
        config.max_forced_merges = 2;
        config.min_merge_gain = is_small ? 0 : 1e-4;
        config.max_rounds = is_small ? 200 : 24;
        config.max_failures = is_small ? 24 : 4;
        config.min_round_gain = is_small ? 0 : 1e-3;
        config.max_weak_compression = 1;
        config.restart_count = is_small ? 16 : 1;
        config.min_compression_ratio = 0.5;
    }
    return config;
}
