/*
 * A partition with the sums that give the exact gain of a move. A *group* is the nodes of one side
 * with one label; a community of the assortative model is the two groups with one label.
 *
 * The description length has a term -ln count! for each cell of the block matrix (general model
 * only) and of each group's degree histogram. So both are *features* in one table for each side.
 */
#ifndef BCI_BLOCKMODEL_STATE_H
#define BCI_BLOCKMODEL_STATE_H

#include "blockmodel/count_table.h"
#include "blockmodel/level.h"

/* A linear approximation of a group's ln q(total count, size), made at `total_count`. */
typedef struct bci_group_slopes {
    float *per_count, *per_node;
    uint32_t *total_count;
} bci_group_slopes;

typedef struct bci_block_side {
    uint32_t capacity; /* exceeds every label, and is a multiple of the vector width */
    uint32_t *size, *total_count;
    double *term; /* bci_compute_group_term() of those two */
    /* Features are the other side's groups, and from first_class_feature on the degree classes. */
    bci_count_table table;
    uint32_t first_class_feature;
    /* For screening all groups at once. These are nullptr unless the model is general and dense. */
    float *log_count;       /* ln(count + 1) for each cell of `table` */
    float *log_total_count; /* the same for `total_count` */
    bci_group_slopes slopes;
} bci_block_side;

typedef struct bci_feature {
    uint32_t key, count;
} bci_feature;

/* One node of a level, gathered for the evaluation of its moves. */
typedef struct bci_block_node {
    uint32_t index, label;
    bicomm_side side; /* whose table it uses; the assortative model has only the rows' */
    bci_side_totals totals;
    uint32_t inner_count;  /* between its own members, in the assortative model */
    bci_feature *features; /* its counts by adjacent group, and then by degree class */
    uint32_t neighbor_count, feature_count;
} bci_block_node;

typedef struct bci_block_scratch {
    alignas(BCI_CACHE_LINE) bci_feature *features;
    uint32_t *labels;  /* a list of distinct groups */
    double *weight_to; /* one per group; all zero between uses */
    float *score;      /* one per group */
} bci_block_scratch;

typedef struct bci_block_state {
    const bci_block_data *data;
    bicomm_block_structure model;
    bci_block_level *level; /* whose nodes move; any contraction of the partition will do */
    /* Of each side. In the assortative model both entries count communities. */
    uint32_t group_count[2];
    uint32_t min_group_count[2]; /* no move goes below these */
    bci_block_side side[2];

    /* Of the assortative model. */
    uint32_t *inner_count;
    bci_assortative_totals totals;
    double global_term;

    bci_block_scratch *scratch; /* one per worker */
} bci_block_state;

static inline bool bci_is_general(const bci_block_state *state)
{
    return state->model == BICOMM_BLOCK_STRUCTURE_GENERAL;
}

/* Whether the general model has dense tables with this many groups on each side. */
bool bci_fits_dense_tables(const bci_block_data *data, const uint32_t group_count[2]);

/*
 * Computes the sums of the finest `level`, in `arena`. The caller has set `data`, `model` and
 * `group_count`, which exceeds the labels and has no empty group. Returns false if out of memory.
 */
bool bci_load_block_state(bci_block_state *state, bci_arena *arena, bci_block_level *level,
                          unsigned worker_count);

/* The result borrows `scratch`. Its feature_count is 0 if it has no edges in the graph. */
bci_block_node bci_gather_block_node(const bci_block_state *state, uint32_t index,
                                     bci_block_scratch *scratch);

/* Whether `node` is all that has its label. */
bool bci_is_whole_group(const bci_block_state *state, const bci_block_node *node);

/*
 * Whether `node` may leave its group: that keeps min_group_count, and leaves no assortative
 * community with only one side.
 */
bool bci_may_leave_group(const bci_block_state *state, const bci_block_node *node);

bool bci_is_group_empty(const bci_block_state *state, bicomm_side side, uint32_t label);

/* The part of bci_compute_move_gain() that does not depend on the target. */
double bci_compute_removal_gain(const bci_block_state *state, const bci_block_node *node);

/* The decrease in description length if `node` moves to the other, non-empty group `target`. */
double bci_compute_move_gain(const bci_block_state *state, const bci_block_node *node,
                             double removal_gain, uint32_t target);

/* In the general model `target` may be empty, which can undo a move. */
void bci_apply_block_move(bci_block_state *state, const bci_block_node *node, uint32_t target);

/* The parts of a gain in the assortative model. */

static inline bci_community_counts bci_get_community_counts(const bci_block_state *state,
                                                            uint32_t label)
{
    return (bci_community_counts){
        {state->side[0].total_count[label], state->side[1].total_count[label]},
        state->inner_count[label]};
}

/* `counts` with `node` added (`sign` 1) or removed (-1), given its `arc_count` to the members. */
static inline bci_community_counts bci_change_community_counts(bci_community_counts counts,
                                                               const bci_block_node *node,
                                                               uint32_t arc_count, int32_t sign)
{
    const uint32_t factor = (uint32_t)sign; /* the arithmetic is modulo 2^32 */
    counts.total[0] += factor * node->totals.total_count[0];
    counts.total[1] += factor * node->totals.total_count[1];
    counts.inner += factor * (arc_count + node->inner_count);
    return counts;
}

/* The count between `node` and the other members of the adjacent group `label`, or 0. */
static inline uint32_t bci_find_arc_count(const bci_block_node *node, uint32_t label)
{
    for (uint32_t i = 0; i < node->neighbor_count; i++)
        if (node->features[i].key == label) return node->features[i].count;
    return 0;
}

#endif
