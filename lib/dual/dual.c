/* Dual projection: both sides' searches, and the join. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "dual/blocks.h"
#include "dual/exact_join.h"
#include "dual/side.h"
#include "optimize/batch.h"
#include "partition/labels.h"

/* The share of the progress, and of a time limit, that the sides take before the join. */
constexpr double SIDES_SHARE = 0.9;

/* The sides of a large graph get two V-cycles each, and its join must not take longer than they. */
constexpr uint64_t JOIN_WORK_PER_EDGE = 4;

struct bicomm_dual {
    bicomm_graph *graph; /* retained; its context owns the memory */
    bci_arena arena;
    bicomm_partition *side[2];
    double side_score[2];
    bci_blocks blocks[2];
    bicomm_graph *block_graph;
    bicomm_partition *joined;
    double score;
    bool exact;
};

static bicomm_dual *create_dual(const bicomm_graph *graph)
{
    bicomm_dual *dual = bci_allocate(&graph->context, 1, sizeof *dual);
    if (dual)
        *dual = (bicomm_dual){.graph = bci_graph_retain(graph),
                              .arena = {.context = &graph->context},
                              .side_score = {NAN, NAN},
                              .score = NAN};
    return dual;
}

void bicomm_dual_free(bicomm_dual *dual)
{
    if (!dual) return;
    bicomm_graph *graph = dual->graph;
    bicomm_partition_free(dual->side[BICOMM_ROWS]);
    bicomm_partition_free(dual->side[BICOMM_COLUMNS]);
    bicomm_partition_free(dual->joined);
    bicomm_graph_free(dual->block_graph);
    bci_arena_release(&dual->arena);
    bci_release(&graph->context, dual);
    bicomm_graph_free(graph);
}

/* The block graph's number for the block that holds a node. */
static uint32_t get_block(const bicomm_dual *dual, uint32_t node)
{
    uint32_t rows = dual->graph->rows;
    if (node < rows) return dual->blocks[BICOMM_ROWS].block_of_node[node];
    return dual->blocks[BICOMM_ROWS].count +
           dual->blocks[BICOMM_COLUMNS].block_of_node[node - rows];
}

/* Turns the pins in `settings` from the graph's into the block graph's. */
static bicomm_status pin_blocks(bicomm_optimizer *settings, bci_arena *arena,
                                const bicomm_dual *dual, bicomm_error *error)
{
    bicomm_status status =
        bci_check_node_array(dual->graph, settings->pins, settings->pin_count, "pins", error);
    if (status != BICOMM_OK) return status;
    uint32_t blocks = dual->block_graph->node_count;
    int32_t *pins = bci_arena_array(arena, blocks, sizeof *pins);
    if (!pins) return BCI_FAIL_MEMORY(error, "the pins");
    memset(pins, 0xff, blocks * sizeof *pins);
    for (uint32_t node = 0; node < dual->graph->node_count; node++) {
        int32_t *pin = &pins[get_block(dual, node)];
        if (settings->pins[node] < 0) continue;
        if (*pin >= 0 && *pin != settings->pins[node])
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                            "%s is pinned apart from another node of its community",
                            bci_describe_node(dual->graph, node).text);
        *pin = settings->pins[node];
    }
    settings->pins = pins;
    settings->pin_count = blocks;
    return BICOMM_OK;
}

/* Gives each block a group, or BCI_NONE if it must be dissolved to satisfy max_communities. */
static bicomm_status search_groups(uint32_t *group, bci_arena *arena, const bicomm_dual *dual,
                                   bicomm_optimizer settings, bci_progress *progress,
                                   bicomm_error *error)
{
    bicomm_partition *found = nullptr;
    double score = 0;
    settings.start = nullptr;
    settings.may_extend_budget = false;
    settings.algorithm = (bci_algorithm){};
    if (dual->graph->edge_count >= BCI_MIN_LARGE_EDGES)
        settings.max_default_work = JOIN_WORK_PER_EDGE * dual->graph->edge_count;
    bicomm_status status = settings.pins ? pin_blocks(&settings, arena, dual, error) : BICOMM_OK;
    if (status == BICOMM_OK)
        status = bci_search_graph(&found, &score, dual->block_graph, nullptr, &settings, progress,
                                  error);
    if (status != BICOMM_OK) return status;
    for (uint32_t block = 0; block < dual->block_graph->node_count; block++) {
        bool counted = found->label[block] < found->community_count ||
                       (settings.pins && settings.pins[block] >= 0);
        group[block] = counted || settings.max_communities == 0 ? found->label[block] : BCI_NONE;
    }
    bicomm_partition_free(found);
    return BICOMM_OK;
}

static bicomm_status project_groups(bicomm_dual *dual, bci_arena *arena, const uint32_t *group,
                                    bicomm_error *error)
{
    const bicomm_graph *graph = dual->graph;
    int32_t *label = bci_arena_array(arena, graph->node_count, sizeof *label);
    if (!label) return BCI_FAIL_MEMORY(error, "the join");
    for (uint32_t node = 0; node < graph->node_count; node++) {
        uint32_t own = group[get_block(dual, node)];
        label[node] = own == BCI_NONE ? -1 : (int32_t)own;
    }
    bicomm_status status =
        bicomm_partition_from_labels(&dual->joined, graph, label, graph->node_count, error);
    return status == BICOMM_OK ? bicomm_score(&dual->score, dual->joined, nullptr, error) : status;
}

static bicomm_status join_blocks(bicomm_dual *dual, const bicomm_optimizer *settings,
                                 bci_progress *progress, bicomm_error *error)
{
    bicomm_status status =
        bci_contract_blocks(&dual->block_graph, dual->graph, dual->blocks, progress, error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &settings->context};
    uint32_t *group = bci_arena_array(&arena, dual->block_graph->node_count, sizeof *group);
    bool constrained = settings->pins || settings->max_communities > 0;
    if (!group || (!constrained && !bci_solve_exact_join(group, &dual->exact, dual->block_graph,
                                                         arena.context, progress)))
        status = BCI_FAIL_MEMORY(error, "the join");
    if (status == BICOMM_OK && !dual->exact)
        status = search_groups(group, &arena, dual, *settings, progress, error);
    if (status == BICOMM_OK) status = bci_poll_status(progress, error);
    if (status == BICOMM_OK) status = project_groups(dual, &arena, group, error);
    bci_arena_release(&arena);
    return status;
}

/* Joins the sides if `status` is BICOMM_OK. Then either returns `dual` in `out` or frees it. */
static bicomm_status finish_dual(bicomm_dual **out, bicomm_dual *dual, bicomm_status status,
                                 const bicomm_optimizer *settings, bci_stages *stages,
                                 bicomm_error *error)
{
    for (bicomm_side side = 0; side < 2 && status == BICOMM_OK; side++) {
        if (dual->side[side])
            dual->blocks[side] = bci_find_blocks(&dual->arena, dual->side[side], side);
        if (dual->arena.failed) status = BCI_FAIL_MEMORY(error, "the join");
    }
    if (status == BICOMM_OK && dual->side[BICOMM_ROWS] && dual->side[BICOMM_COLUMNS])
        status = join_blocks(dual, settings, bci_begin_stage(stages, 1), error);
    if (status == BICOMM_OK) status = bci_finish_stages(stages, error);
    if (status >= BICOMM_OK)
        *out = dual;
    else
        bicomm_dual_free(dual);
    return status;
}

typedef struct sides_job {
    bicomm_dual *dual;
    const bci_side_task *tasks;
} sides_job;

static bicomm_status search_side_in_batch(void *job, size_t side, const bicomm_optimizer *settings,
                                          bci_progress *progress, bicomm_error *error)
{
    const sides_job *self = job;
    return bci_search_graph(&self->dual->side[side], &self->dual->side_score[side],
                            self->dual->graph, &self->tasks[side].objective, settings, progress,
                            error);
}

/* Much of a search of a projection is sequential, so two at once use the threads better. */
static bicomm_status search_sides_concurrently(bicomm_dual *dual, const bci_side_task tasks[2],
                                               bci_progress *progress, bicomm_error *error)
{
    const bicomm_graph *graph = dual->graph;
    const bci_search_batch batch = {.step = search_side_in_batch,
                                    .job = &(sides_job){dual, tasks},
                                    .count = 2,
                                    .graph_size = graph->node_count + graph->edge_count,
                                    .thread_safe = bci_has_thread_safe_allocator(graph) &&
                                                   (bci_get_traits(&tasks[0].objective) &
                                                    bci_get_traits(&tasks[1].objective) &
                                                    BICOMM_TRAIT_THREAD_SAFE)};
    const bicomm_status status = bci_run_search_batch(&batch, tasks->settings, progress, error);
    /* A batch discards BICOMM_ERR_CANCELLED, which an objective or an algorithm may also return. */
    const bool is_complete = dual->side[BICOMM_ROWS] && dual->side[BICOMM_COLUMNS];
    if (status != BICOMM_OK) return status;
    return is_complete ? bci_poll_status(progress, error) : bci_fail_cancelled(error);
}

static bicomm_status search_sides(bicomm_dual *dual, const bicomm_dual_options *options,
                                  const bicomm_optimizer *settings, bci_stages *stages,
                                  bicomm_error *error)
{
    bci_side_task tasks[2];
    bicomm_status status = BICOMM_OK;
    for (bicomm_side side = 0; side < 2 && status == BICOMM_OK; side++)
        if (!options->omit[side])
            status = bci_prepare_side(&tasks[side], dual->graph, side, options, settings,
                                      &stages->progress, error);
    /* A batch starts no search after its deadline, and with a host's loop gives each one thread. */
    if (status == BICOMM_OK && options->method == BICOMM_DUAL_MULTILEVEL &&
        settings->time_limit == 0 && !settings->context.parallel_for &&
        !options->omit[BICOMM_ROWS] && !options->omit[BICOMM_COLUMNS])
        return search_sides_concurrently(dual, tasks, bci_begin_stage(stages, SIDES_SHARE), error);
    for (bicomm_side side = 0; side < 2 && status == BICOMM_OK; side++) {
        if (options->omit[side]) continue;
        double end_fraction = options->omit[!side] ? 1 : SIDES_SHARE * (side + 1) / 2;
        status = bci_search_side(&dual->side[side], &dual->side_score[side], &tasks[side],
                                 bci_begin_stage(stages, end_fraction), error);
    }
    return status;
}

bicomm_status bicomm_dual_detect(bicomm_dual **out, const bicomm_graph *graph,
                                 const bicomm_optimizer *optimizer,
                                 const bicomm_dual_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    bicomm_dual_options own;
    bicomm_status status = bci_read_dual_options(&own, options, error);
    if (status != BICOMM_OK) return status;
    bicomm_optimizer settings = bci_resolve_optimizer(optimizer, graph);
    settings.may_extend_budget = true;
    bci_stages stages =
        bci_start_stages(settings.progress, settings.progress_user, settings.time_limit);
    bicomm_dual *dual = create_dual(graph);
    if (!dual) return BCI_FAIL_MEMORY(error, "the dual projection");
    status = search_sides(dual, &own, &settings, &stages, error);
    return finish_dual(out, dual, status, &settings, &stages, error);
}

/* A copy in which the other side's nodes are unattached. */
static bicomm_status restrict_to_side(bicomm_partition **out, const bicomm_partition *partition,
                                      bicomm_side side, bicomm_error *error)
{
    const bicomm_graph *graph = partition->graph;
    int32_t *label = bci_allocate(&graph->context, graph->node_count, sizeof *label);
    if (!label) return BCI_FAIL_MEMORY(error, "the join");
    for (uint32_t node = 0; node < graph->node_count; node++)
        label[node] = (node >= graph->rows) == side ? (int32_t)partition->label[node] : -1;
    bicomm_status status =
        bicomm_partition_from_labels(out, graph, label, graph->node_count, error);
    bci_release(&graph->context, label);
    return status;
}

bicomm_status bicomm_dual_join(bicomm_dual **out, const bicomm_partition *rows,
                               const bicomm_partition *columns, const bicomm_optimizer *optimizer,
                               bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!rows || !columns) return BCI_FAIL_NULL_ARGUMENT(error, "each side's partition");
    if (rows->graph != columns->graph)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "the two partitions belong to different graphs");
    const bicomm_optimizer settings = bci_resolve_optimizer(optimizer, rows->graph);
    bci_stages stages =
        bci_start_stages(settings.progress, settings.progress_user, settings.time_limit);
    bicomm_dual *dual = create_dual(rows->graph);
    if (!dual) return BCI_FAIL_MEMORY(error, "the join");
    bicomm_status status = restrict_to_side(&dual->side[BICOMM_ROWS], rows, BICOMM_ROWS, error);
    if (status == BICOMM_OK)
        status = restrict_to_side(&dual->side[BICOMM_COLUMNS], columns, BICOMM_COLUMNS, error);
    return finish_dual(out, dual, status, &settings, &stages, error);
}

const bicomm_partition *bicomm_dual_side_partition(const bicomm_dual *dual, bicomm_side side)
{
    return dual && (side == BICOMM_ROWS || side == BICOMM_COLUMNS) ? dual->side[side] : nullptr;
}

double bicomm_dual_side_score(const bicomm_dual *dual, bicomm_side side)
{
    return bicomm_dual_side_partition(dual, side) ? dual->side_score[side] : NAN;
}

bicomm_status bicomm_dual_copy_block_labels(int32_t *labels, int64_t count, const bicomm_dual *dual,
                                            bicomm_error *error)
{
    if (!dual) return BCI_FAIL_NULL_ARGUMENT(error, "dual");
    bicomm_status status = bci_check_node_array(dual->graph, labels, count, "labels", error);
    for (bicomm_side side = 0; side < 2 && status == BICOMM_OK; side++)
        for (int64_t i = 0; i < bicomm_graph_side_size(dual->graph, side); i++)
            *labels++ = dual->side[side] ? (int32_t)dual->blocks[side].block_of_node[i] : -1;
    return status;
}

const bicomm_graph *bicomm_dual_block_graph(const bicomm_dual *dual)
{
    return dual ? dual->block_graph : nullptr;
}

const bicomm_partition *bicomm_dual_joined_partition(const bicomm_dual *dual)
{
    return dual ? dual->joined : nullptr;
}

double bicomm_dual_score(const bicomm_dual *dual)
{
    return dual ? dual->score : NAN;
}

int32_t bicomm_dual_is_exact(const bicomm_dual *dual)
{
    return dual && dual->exact;
}
