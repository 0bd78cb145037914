#include "analysis/null_model.h"

#include <inttypes.h>
#include <math.h>

#include "analysis/samplers.h"
#include "base/error.h"

/* A Patefield table may have up to the larger of these: a count, and a multiple of the observed. */
constexpr uint64_t PATEFIELD_EDGE_LIMIT = 1 << 25;
constexpr uint64_t PATEFIELD_GROWTH_LIMIT = 32;

typedef struct model_definition {
    const char *name;
    const char *description;
    bci_sample_fn *sample;
    bool needs_counts;
    bool draws_patefield_table;
} model_definition;

static const model_definition MODELS[] = {
    [BICOMM_NULL_DEFAULT] =
        {.name = "default",
         .description = "The null networks keep the degree of every node, the set of weights "
                        "and, approximately, the strength of every node."},
    [BICOMM_NULL_CURVEBALL] = {"curveball", "The null networks keep the degree of every node.",
                               .sample = bci_sample_curveball},
    [BICOMM_NULL_PATEFIELD] = {"patefield",
                               "The null networks keep the strength of every node, and treat each "
                               "unit of weight as an independent event.",
                               .sample = bci_sample_patefield, .needs_counts = true,
                               .draws_patefield_table = true},
    [BICOMM_NULL_SHUFFLE] = {"shuffle",
                             "The null networks keep the degree of every node and the set of "
                             "weights, but not the strengths.",
                             .sample = bci_sample_shuffle},
    [BICOMM_NULL_DEGREE_STRENGTH] = {"degree-strength",
                                     "The null networks keep the degree of every node, the set of "
                                     "weights and, approximately, the strength of every node.",
                                     .sample = bci_sample_degree_strength},
    [BICOMM_NULL_SWAP_WEB] = {"swap-web",
                              "The null networks keep the strength of every node and the number of "
                              "edges.",
                              .sample = bci_sample_swap_web, .needs_counts = true,
                              .draws_patefield_table = true},
    [BICOMM_NULL_VAZNULL] = {"vaznull",
                             "The null networks keep the number of edges and the total weight, "
                             "with probabilities proportional to the nodes' strengths.",
                             .sample = bci_sample_vaznull, .needs_counts = true},
    [BICOMM_NULL_WITHIN_COLUMNS] = {"within-columns",
                                    "The null networks keep the values of every column, which are "
                                    "permuted over the rows.",
                                    .sample = bci_sample_within_columns},
    [BICOMM_NULL_WITHIN_ROWS] = {"within-rows",
                                 "The null networks keep the values of every row, which are "
                                 "permuted over the columns.",
                                 .sample = bci_sample_within_rows},
};

static bool is_null_model(bicomm_null_model model)
{
    return model >= 0 && (size_t)model < BCI_LENGTH(MODELS);
}

const char *bicomm_null_model_name(bicomm_null_model model)
{
    return is_null_model(model) ? MODELS[model].name : nullptr;
}

const char *bicomm_null_model_description(bicomm_null_model model)
{
    return is_null_model(model) ? MODELS[model].description : nullptr;
}

static int normalize_character(char character)
{
    if (character == '_' || character == '.') return '-';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static bool matches_name(const char *text, const char *name)
{
    for (; normalize_character(*text) == *name; text++, name++)
        if (*name == '\0') return true;
    return false;
}

bicomm_status bicomm_null_model_from_name(bicomm_null_model *model, const char *name,
                                          bicomm_error *error)
{
    if (!model) return BCI_FAIL_NULL_ARGUMENT(error, "model");
    if (!name) return BCI_FAIL_NULL_ARGUMENT(error, "name");
    for (bicomm_null_model candidate = 0; is_null_model(candidate); candidate++) {
        if (!matches_name(name, MODELS[candidate].name)) continue;
        *model = candidate;
        return BICOMM_OK;
    }
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "the null model must be default, curveball, patefield, shuffle, "
                    "degree-strength, swap-web, vaznull, within-columns or within-rows, not \"%s\"",
                    name);
}

static bicomm_status check_counts(const bicomm_graph *graph, const char *model_name,
                                  bicomm_error *error)
{
    const bci_arcs *arcs = &graph->arcs;
    for (uint32_t row = 0; arcs->weight && row < graph->rows; row++)
        for (uint64_t arc = arcs->offset[row]; arc < arcs->offset[row + 1]; arc++)
            if (arcs->weight[arc] != floor(arcs->weight[arc]))
                return BCI_FAIL(error, BICOMM_ERR_DATA,
                                "the %s null is for counts, but the weight between %s and %s is "
                                "not an integer: use the default null",
                                model_name, bci_describe_node(graph, row).text,
                                bci_describe_node(graph, arcs->target[arc]).text);
    if (graph->total_weight < 0x1p53) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "the %s null needs counts that sum to less than 2^53: use the default null",
                    model_name);
}

/* A node's degree is at most its strength, and at most the other side's non-isolated nodes. */
static uint64_t bound_patefield_edge_count(const bicomm_graph *graph)
{
    double active_count[2];
    bci_count_active_nodes(active_count, graph);
    double bound[2] = {};
    for (uint32_t node = 0; node < graph->node_count; node++) {
        bicomm_side side = bci_get_side(graph, node);
        bound[side] += BCI_MIN(graph->strength[node], active_count[!side]);
    }
    return (uint64_t)BCI_MIN(bound[BICOMM_ROWS], bound[BICOMM_COLUMNS]);
}

bicomm_status bci_init_null_sampler(bci_null_sampler *sampler, const bicomm_graph *graph,
                                    bicomm_null_model model, bicomm_error *error)
{
    if (!is_null_model(model))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "%d is not a bicomm_null_model", model);
    const bool is_binary = graph->min_weight == graph->max_weight;
    if (model == BICOMM_NULL_DEFAULT)
        model = is_binary ? BICOMM_NULL_CURVEBALL : BICOMM_NULL_DEGREE_STRENGTH;
    *sampler = (bci_null_sampler){graph, model, graph->edge_count};
    if (model == BICOMM_NULL_CURVEBALL && !is_binary)
        return BCI_FAIL(error, BICOMM_ERR_DATA,
                        "the curveball null is for binary data, but the weights differ: make the "
                        "graph binary, or use the default null");
    const model_definition *definition = &MODELS[model];
    bicomm_status status =
        definition->needs_counts ? check_counts(graph, definition->name, error) : BICOMM_OK;
    if (status != BICOMM_OK || !definition->draws_patefield_table) return status;
    sampler->max_edge_count = bound_patefield_edge_count(graph);
    uint64_t limit = BCI_MAX(PATEFIELD_EDGE_LIMIT, PATEFIELD_GROWTH_LIMIT * graph->edge_count);
    if (sampler->max_edge_count <= limit) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_LIMIT,
                    "the %s null could spread these counts over %" PRIu64
                    " edges, and the limit is %" PRIu64 ": use the default null",
                    definition->name, sampler->max_edge_count, limit);
}

bicomm_status bci_draw_null_graph(bicomm_graph **out, const bicomm_context *context,
                                  const bci_null_sampler *sampler, uint64_t seed, int64_t replicate,
                                  bci_progress *progress, bicomm_error *error)
{
    const bicomm_graph *graph = sampler->graph;
    bci_random random = bci_make_replicate_stream(seed, (uint64_t)replicate);
    bci_builder builder = bci_start_replicate_graph(graph, context, progress);
    bool is_complete = bci_builder_reserve(&builder, graph->edge_count) &&
                       MODELS[sampler->model].sample(&builder, graph, &random);
    return bci_finish_replicate_graph(out, &builder, graph, is_complete, error);
}

bicomm_status bicomm_null_graph(bicomm_graph **out, const bicomm_graph *graph,
                                bicomm_null_model model, uint64_t seed, int64_t replicate,
                                bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    if (!graph) return BCI_FAIL_NULL_ARGUMENT(error, "graph");
    if (replicate < 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "replicate must be at least 0, not %" PRId64,
                        replicate);
    bci_null_sampler sampler;
    bicomm_status status = bci_init_null_sampler(&sampler, graph, model, error);
    if (status != BICOMM_OK) return status;
    bci_progress progress = bci_start_progress(nullptr, nullptr, 0);
    return bci_draw_null_graph(out, &graph->context, &sampler, seed, replicate, &progress, error);
}
