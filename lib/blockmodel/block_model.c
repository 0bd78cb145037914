/* The public interface: checks the arguments, and turns a partition into a result. */
#include <bicomm/blockmodel.h>

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/parallel_for.h"
#include "blockmodel/confidence.h"
#include "blockmodel/constraints.h"
#include "blockmodel/weight_test.h"
#include "partition/block_graph.h"
#include "partition/labels.h"
#include "partition/partition.h"

/* The share of the progress that the search takes, before the confidence and the block matrix. */
constexpr double SEARCH_FRACTION = 0.95;
/* The share of the search that precedes the test of the weights. */
constexpr double FIRST_FIT_FRACTION = 0.7;
/* Of a whole fit, in the steps of bci_make_pool_for_work(). */
constexpr double WORK_PER_EDGE = 100;

struct bicomm_block_model {
    bicomm_graph *graph; /* retained; its context owns the memory */
    bci_arena arena;
    int32_t *label;
    double *confidence;
    bicomm_graph *block_graph;
    bicomm_block_model_summary summary;
};

/* The inputs and the working memory of one public call. */
typedef struct model_job {
    const bicomm_graph *graph;
    bicomm_block_model_options options;
    bicomm_optimizer optimizer;
    bci_arena arena;
    bci_thread_pool pool;
    bci_progress progress; /* has no deadline, which applies only to the search */
    bci_block_data data;
    uint32_t *label;
} model_job;

static bicomm_status read_options(bicomm_block_model_options *options,
                                  const bicomm_block_model_options *given, bicomm_error *error)
{
    const bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_block_model_options", error);
    if (status != BICOMM_OK) return status;
    if (options->model < BICOMM_BLOCK_STRUCTURE_AUTO ||
        options->model > BICOMM_BLOCK_STRUCTURE_ASSORTATIVE)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "model %" PRId32 " is not a bicomm_block_structure", options->model);
    if (options->weights != BICOMM_BLOCK_WEIGHTS_COMPRESSED &&
        options->weights != BICOMM_BLOCK_WEIGHTS_COUNTS)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "weights %" PRId32 " is not a bicomm_block_weights", options->weights);
    if (options->row_communities < 0 || options->column_communities < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "row_communities (%" PRId64 ") and column_communities (%" PRId64
                        ") must not be negative",
                        options->row_communities, options->column_communities);
    return BICOMM_OK;
}

/* Whatever this returns, end with finish_job(). */
static bicomm_status start_job(model_job *job, const bicomm_graph *graph,
                               const bicomm_optimizer *optimizer,
                               const bicomm_block_model_options *options, bicomm_error *error)
{
    *job = (model_job){.graph = graph, .optimizer = bci_resolve_optimizer(optimizer, graph)};
    job->arena.context = &job->optimizer.context;
    job->pool =
        bci_make_pool_for_work(job->arena.context, WORK_PER_EDGE * (double)graph->edge_count);
    job->progress = bci_start_progress(job->optimizer.progress, job->optimizer.progress_user, 0);
    job->progress.discards_on_cancel = true;
    bicomm_status status = read_options(&job->options, options, error);
    if (status == BICOMM_OK) status = bci_poll_status(&job->progress, error);
    if (status == BICOMM_OK)
        status = bci_create_block_data(&job->data, &job->arena, graph, job->options.weights,
                                       &job->progress, error);
    if (status != BICOMM_OK) return status;
    job->label = bci_arena_array(&job->arena, graph->node_count, sizeof *job->label);
    return job->label ? BICOMM_OK : BCI_FAIL_MEMORY(error, "the block model");
}

static bicomm_status finish_job(bicomm_block_model **out, model_job *job, bicomm_status status,
                                bicomm_error *error)
{
    if (status == BICOMM_OK) status = bci_finish_progress(&job->progress, error);
    bci_stop_pool(&job->pool);
    bci_arena_release(&job->arena);
    if (status == BICOMM_OK) return status;
    bicomm_block_model_free(*out);
    *out = nullptr;
    return status;
}

static bicomm_block_model_summary make_summary(const bci_block_data *data,
                                               bicomm_block_structure structure,
                                               const bci_description_length *length)
{
    /* Against a single group, a split by degree can be shorter, but explains no edge. */
    const bool structure_detected = length->group_count[BICOMM_ROWS] > 1 &&
                                    length->group_count[BICOMM_COLUMNS] > 1 &&
                                    bci_is_shorter(data, length->total, data->null_length);
    return (bicomm_block_model_summary){.description_length = length->total,
                                        .null_description_length = data->null_length,
                                        .adjacency_length = length->adjacency,
                                        .partition_length = length->partition,
                                        .degree_length = length->degrees,
                                        .edge_count_length = length->edge_counts,
                                        .row_communities = length->group_count[BICOMM_ROWS],
                                        .column_communities = length->group_count[BICOMM_COLUMNS],
                                        .model = structure,
                                        .structure_detected = structure_detected};
}

static bicomm_block_model *allocate_model(const bicomm_graph *graph)
{
    bicomm_block_model *model = bci_allocate(&graph->context, 1, sizeof *model);
    if (!model) return nullptr;
    *model = (bicomm_block_model){.graph = bci_graph_retain(graph),
                                  .arena = {.context = &graph->context}};
    model->label = bci_arena_array(&model->arena, graph->node_count, sizeof *model->label);
    model->confidence =
        bci_arena_array(&model->arena, graph->node_count, sizeof *model->confidence);
    return model;
}

/* Evaluates job->label. After a failure, finish_job() frees `*out`. */
static bicomm_status create_model(bicomm_block_model **out, model_job *job,
                                  bicomm_block_structure structure, bicomm_error *error)
{
    const bci_block_data *data = &job->data;
    const bicomm_context *context = job->arena.context;
    bicomm_block_model *model = *out = allocate_model(job->graph);
    bci_block_partition partition = {.label = job->label};
    bci_description_length length;
    if (!model || model->arena.failed ||
        !bci_sort_groups(&partition, &(bci_block_constraints){.data = data, .model = structure},
                         context) ||
        !bci_compute_description_length(&length, data, structure, job->label, context))
        return BCI_FAIL_MEMORY(error, "the block model");
    model->summary = make_summary(data, structure, &length);
    for (uint32_t node = 0; node < job->graph->node_count; node++)
        model->label[node] = bci_get_total_count(data, node) > 0 ? (int32_t)job->label[node] : -1;
    bci_block_level level = bci_make_finest_level(data, job->label);
    bci_block_state state = {.data = data,
                             .model = structure,
                             .group_count = {partition.group_count[0], partition.group_count[1]}};
    if (!bci_load_block_state(&state, &job->arena, &level, job->pool.size))
        return BCI_FAIL_MEMORY(error, "the block model");
    bci_progress progress = bci_progress_subrange(&job->progress, SEARCH_FRACTION, 1);
    if (!bci_compute_confidence(model->confidence, &state, &job->pool, &progress))
        return bci_fail_cancelled(error);
    const bci_blocks blocks[2] = {{partition.group_count[0], job->label},
                                  {partition.group_count[1], job->label + job->graph->rows}};
    return bci_contract_blocks(&model->block_graph, job->graph, blocks, &progress, error);
}

/* Fixed numbers of communities and pins request a partition whether or not there is structure. */
static bool needs_weight_test(const model_job *job)
{
    return job->options.weights == BICOMM_BLOCK_WEIGHTS_COMPRESSED &&
           job->data.graph->arcs.weight && job->options.row_communities == 0 &&
           job->options.column_communities == 0 && !job->optimizer.pins;
}

/* Searches each model that the options allow, and sets `*structure` to the better one. */
static bicomm_status search_labels(model_job *job, bicomm_block_structure *structure,
                                   bci_progress *progress, bicomm_error *error)
{
    const bicomm_partition *start = job->optimizer.start;
    if (job->optimizer.algorithm.vtable.run)
        return BCI_FAIL(
            error, BICOMM_ERR_ARGUMENT,
            "the block model has its own search, and cannot use the optimizer's algorithm");
    if (start &&
        (start->graph->rows != job->graph->rows || start->graph->columns != job->graph->columns))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "the start belongs to a graph of another size");
    const bool tests_weights = needs_weight_test(job);
    bci_progress subrange =
        bci_progress_subrange(progress, 0, tests_weights ? FIRST_FIT_FRACTION : 1);
    const bci_block_fit_settings settings = {&job->options, &job->optimizer, &job->pool, &subrange};
    bci_block_fit fit = {.label = job->label};
    bicomm_status status = bci_fit_block_labels(&fit, &job->data, &settings, error);
    if (status == BICOMM_OK && tests_weights) {
        subrange = bci_progress_subrange(progress, FIRST_FIT_FRACTION, 1);
        status = bci_confirm_block_fit(&fit, job->graph, &job->data, &settings, error);
    }
    *structure = fit.model;
    return status;
}

bicomm_status bicomm_block_model_fit(bicomm_block_model **out, const bicomm_graph *graph,
                                     const bicomm_optimizer *optimizer,
                                     const bicomm_block_model_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    const double deadline =
        bci_start_progress(nullptr, nullptr, optimizer ? optimizer->time_limit : 0).deadline;
    model_job job;
    bicomm_status status = start_job(&job, graph, optimizer, options, error);
    bci_progress search_progress = bci_progress_subrange(&job.progress, 0, SEARCH_FRACTION);
    search_progress.deadline = deadline;
    bicomm_block_structure structure = BICOMM_BLOCK_STRUCTURE_GENERAL;
    if (status == BICOMM_OK) status = search_labels(&job, &structure, &search_progress, error);
    if (status == BICOMM_OK) status = bci_poll_status(&job.progress, error);
    if (status == BICOMM_OK) status = create_model(out, &job, structure, error);
    status = finish_job(out, &job, status, error);
    const bool has_timed_out = status == BICOMM_OK && search_progress.stopped == BICOMM_TIME_LIMIT;
    return has_timed_out ? bci_finish_progress(&search_progress, error) : status;
}

static bicomm_status import_labels(model_job *job, bicomm_block_structure *structure,
                                   const int32_t *labels, int64_t count, bicomm_error *error)
{
    const bicomm_status status = bci_check_node_array(job->graph, labels, count, "labels", error);
    if (status != BICOMM_OK) return status;
    bci_description_lengths lengths;
    if (!bci_labels_import(job->label, labels, job->graph->node_count, job->arena.context) ||
        !bci_compute_description_lengths(&lengths, &job->data, job->label, job->arena.context))
        return BCI_FAIL_MEMORY(error, "the labels");
    *structure = job->options.model;
    if (*structure == BICOMM_BLOCK_STRUCTURE_AUTO)
        *structure = bci_is_shorter(&job->data, lengths.assortative.total, lengths.general.total)
                         ? BICOMM_BLOCK_STRUCTURE_ASSORTATIVE
                         : BICOMM_BLOCK_STRUCTURE_GENERAL;
    return BICOMM_OK;
}

bicomm_status bicomm_block_model_from_labels(bicomm_block_model **out, const bicomm_graph *graph,
                                             const int32_t *labels, int64_t count,
                                             const bicomm_block_model_options *options,
                                             bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    model_job job;
    bicomm_block_structure structure = BICOMM_BLOCK_STRUCTURE_GENERAL;
    bicomm_status status = start_job(&job, graph, nullptr, options, error);
    if (status == BICOMM_OK) status = import_labels(&job, &structure, labels, count, error);
    if (status == BICOMM_OK) status = create_model(out, &job, structure, error);
    return finish_job(out, &job, status, error);
}

void bicomm_block_model_free(bicomm_block_model *model)
{
    if (!model) return;
    bicomm_graph *graph = model->graph;
    bicomm_graph_free(model->block_graph);
    bci_arena_release(&model->arena);
    bci_release(&graph->context, model);
    bicomm_graph_free(graph);
}

bicomm_status bicomm_block_model_get_summary(bicomm_block_model_summary *summary,
                                             const bicomm_block_model *model, bicomm_error *error)
{
    if (!summary) return BCI_FAIL_NULL_ARGUMENT(error, "summary");
    if (!model) return BCI_FAIL_NULL_ARGUMENT(error, "model");
    bicomm_block_model_summary given;
    const bicomm_status status =
        bci_read_sized(&given, sizeof given, summary, "bicomm_block_model_summary", error);
    if (status == BICOMM_OK) bci_write_sized(summary, &model->summary, sizeof model->summary);
    return status;
}

bicomm_status bicomm_block_model_copy_labels(int32_t *labels, int64_t count,
                                             const bicomm_block_model *model, bicomm_error *error)
{
    if (!model) return BCI_FAIL_NULL_ARGUMENT(error, "model");
    const bicomm_status status = bci_check_node_array(model->graph, labels, count, "labels", error);
    if (status == BICOMM_OK) memcpy(labels, model->label, (size_t)count * sizeof *labels);
    return status;
}

bicomm_status bicomm_block_model_copy_confidence(double *confidence, int64_t count,
                                                 const bicomm_block_model *model,
                                                 bicomm_error *error)
{
    if (!model) return BCI_FAIL_NULL_ARGUMENT(error, "model");
    const bicomm_status status =
        bci_check_node_array(model->graph, confidence, count, "confidence", error);
    if (status == BICOMM_OK)
        memcpy(confidence, model->confidence, (size_t)count * sizeof *confidence);
    return status;
}

const bicomm_graph *bicomm_block_model_get_block_graph(const bicomm_block_model *model)
{
    return model ? model->block_graph : nullptr;
}
