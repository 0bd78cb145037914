/* k-partite data: matching each mode's nodes across the layers, and searching each mode. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "dual/blocks.h"
#include "dual/multipartite_join.h"
#include "dual/side.h"
#include "graph/assembly.h"
#include "partition/labels.h"

constexpr size_t MAX_MODES = 2 * (size_t)BICOMM_MAX_LAYERS;
static_assert(2 * BICOMM_MAX_LAYERS <= BICOMM_MAX_NODE_VALUES, "the join needs two values a layer");

/* The share of the progress, and of a time limit, that the modes take before the join. */
constexpr double MODES_SHARE = 0.9;

typedef struct mode_result {
    bicomm_graph *graph; /* the mode's nodes, against their neighbors in every layer */
    bicomm_partition *partition;
    double score;
    uint32_t *joined_label; /* each node's label in the joined partition */
} mode_result;

struct bicomm_multipartite {
    bicomm_context context;
    bci_arena arena;
    bci_names mode_names;
    mode_result modes[MAX_MODES];
    double score;
};

/* One side of a layer. */
typedef struct layer_side {
    const bicomm_graph *graph;
    bicomm_side side;
    uint32_t mode;
    uint32_t *node; /* the mode's number for each of the side's nodes */
} layer_side;

typedef struct job {
    bicomm_multipartite *result;
    bicomm_optimizer settings;
    bci_stages stages;
    bci_arena arena;
    uint32_t layer_side_count;
    layer_side layer_sides[MAX_MODES]; /* each layer's rows and then its columns */
    bci_blocks blocks[MAX_MODES];
    uint32_t first_block[MAX_MODES];
} job;

static bicomm_status check_layers(const bicomm_layer *layers, int64_t count, bicomm_error *error)
{
    if (!layers) return BCI_FAIL_NULL_ARGUMENT(error, "layers");
    if (count < 1 || count > BICOMM_MAX_LAYERS)
        return BCI_FAIL(error, count < 1 ? BICOMM_ERR_ARGUMENT : BICOMM_ERR_LIMIT,
                        "k-partite data has from 1 to %d layers, not %" PRId64, BICOMM_MAX_LAYERS,
                        count);
    int64_t nodes = 0;
    for (int64_t i = 0; i < count; i++) {
        if (!layers[i].graph || !layers[i].modes[0] || !layers[i].modes[1])
            return BCI_FAIL_NULL_ARGUMENT(error, "a layer's graph and modes");
        if (strcmp(layers[i].modes[0], layers[i].modes[1]) == 0)
            return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "a layer joins the mode \"%s\" to itself",
                            layers[i].modes[0]);
        nodes += layers[i].graph->node_count;
    }
    if (nodes <= BICOMM_MAX_NODES) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_LIMIT, "the layers have more than %d nodes in all",
                    BICOMM_MAX_NODES);
}

static bool list_layer_sides(job *self, const bicomm_layer *layers)
{
    bicomm_multipartite *result = self->result;
    for (uint32_t i = 0; i < self->layer_side_count; i++) {
        layer_side *own = &self->layer_sides[i];
        *own = (layer_side){.graph = layers[i / 2].graph, .side = (bicomm_side)(i % 2)};
        const char *name = layers[i / 2].modes[own->side];
        int64_t mode = bci_names_intern(&result->mode_names, &result->context, name, strlen(name));
        if (mode < 0) return false;
        own->mode = (uint32_t)mode;
        own->node =
            bci_arena_array(&self->arena, (uint64_t)bicomm_graph_side_size(own->graph, own->side),
                            sizeof(uint32_t));
    }
    return !self->arena.failed;
}

/* Adds the nodes of `own` to the builder's rows, and their neighbors as new columns. */
static bool add_layer_side(bci_builder *builder, const layer_side *own)
{
    const bicomm_graph *graph = own->graph;
    const bci_arcs *arcs = &graph->arcs;
    int64_t *size = builder->side_size;
    int64_t shift = size[BICOMM_COLUMNS] - bci_first_node(graph, !own->side);
    double mean_weight = graph->total_weight / (double)graph->edge_count;
    size[BICOMM_COLUMNS] += bicomm_graph_side_size(graph, !own->side);
    for (uint32_t index = 0; index < bicomm_graph_side_size(graph, own->side); index++) {
        const char *name = bicomm_graph_node_name(graph, own->side, index);
        int64_t row =
            name ? bci_names_intern(builder->names, builder->context, name, strlen(name)) : index;
        if (row < 0) return false;
        own->node[index] = (uint32_t)row;
        size[BICOMM_ROWS] = BCI_MAX(size[BICOMM_ROWS], row + 1);
        uint32_t node = bci_first_node(graph, own->side) + index;
        for (uint64_t arc = arcs->offset[node]; arc < arcs->offset[node + 1]; arc++)
            if (!bci_builder_add(builder, (uint32_t)row, (uint32_t)(arcs->target[arc] + shift),
                                 bci_arc_weight(arcs, arc) / mean_weight))
                return false;
    }
    return true;
}

static bool has_names(const layer_side *own)
{
    return own->graph->names[own->side].count > 0;
}

static bicomm_status check_naming(const job *self, bicomm_error *error)
{
    for (const layer_side *own = self->layer_sides;
         own < self->layer_sides + self->layer_side_count; own++)
        for (const layer_side *other = self->layer_sides; other < own; other++)
            if (other->mode == own->mode && has_names(other) != has_names(own))
                return BCI_FAIL(error, BICOMM_ERR_DATA,
                                "the nodes of \"%s\" have names in one layer and none in another",
                                bci_get_name(&self->result->mode_names, own->mode));
    return BICOMM_OK;
}

static bicomm_status build_mode_graph(job *self, uint32_t mode, bicomm_error *error)
{
    bci_builder builder = {.context = &self->result->context, .progress = &self->stages.progress};
    bool added = true;
    for (uint32_t i = 0; added && i < self->layer_side_count; i++)
        if (self->layer_sides[i].mode == mode)
            added = add_layer_side(&builder, &self->layer_sides[i]);
    return bci_builder_finish_and_release(&self->result->modes[mode].graph, &builder, added, error);
}

static bicomm_status search_modes(job *self, const bicomm_dual_options *options,
                                  bicomm_error *error)
{
    uint32_t count = self->result->mode_names.count;
    mode_result *modes = self->result->modes;
    bci_side_task tasks[MAX_MODES];
    bicomm_status status = check_naming(self, error);
    for (uint32_t mode = 0; mode < count && status == BICOMM_OK; mode++) {
        status = build_mode_graph(self, mode, error);
        if (status == BICOMM_OK)
            status = bci_prepare_side(&tasks[mode], modes[mode].graph, BICOMM_ROWS, options,
                                      &self->settings, &self->stages.progress, error);
    }
    for (uint32_t mode = 0; mode < count && status == BICOMM_OK; mode++)
        status = bci_search_side(&modes[mode].partition, &modes[mode].score, &tasks[mode],
                                 bci_begin_stage(&self->stages, MODES_SHARE * (mode + 1) / count),
                                 error);
    return status;
}

/* `layer_sides` are the layer's two. Overwrites their `node` arrays. */
static bicomm_status contract_layer(bci_block_layer *out, job *self, const layer_side *layer_sides,
                                    bicomm_error *error)
{
    bci_blocks blocks[2];
    for (bicomm_side side = 0; side < 2; side++) {
        const layer_side *own = &layer_sides[side];
        for (int64_t i = 0; i < bicomm_graph_side_size(own->graph, side); i++)
            own->node[i] = self->blocks[own->mode].block_of_node[own->node[i]];
        blocks[side] = (bci_blocks){self->blocks[own->mode].count, own->node};
        out->first_block[side] = self->first_block[own->mode];
    }
    return bci_contract_blocks(&out->graph, layer_sides->graph, blocks, &self->stages.progress,
                               error);
}

static bool label_nodes(job *self, const bicomm_partition *groups)
{
    bicomm_multipartite *result = self->result;
    uint32_t nodes = 0;
    for (uint32_t mode = 0; mode < result->mode_names.count; mode++)
        nodes += result->modes[mode].graph->rows;
    uint32_t *label = bci_arena_array(&result->arena, nodes, sizeof *label);
    uint32_t *scratch = bci_arena_array(&self->arena, nodes, sizeof *scratch);
    if (!label || !scratch) return false;
    uint32_t *next = label;
    for (uint32_t mode = 0; mode < result->mode_names.count; mode++) {
        result->modes[mode].joined_label = next;
        for (uint32_t i = 0; i < result->modes[mode].graph->rows; i++)
            *next++ = groups->label[self->first_block[mode] + self->blocks[mode].block_of_node[i]];
    }
    bci_labels_compact(label, nodes, scratch);
    return true;
}

static bicomm_status join_modes(job *self, bicomm_error *error)
{
    bicomm_multipartite *result = self->result;
    bci_progress *progress = bci_begin_stage(&self->stages, 1);
    self->settings.algorithm = (bci_algorithm){};
    bci_block_layers layers = {.count = self->layer_side_count / 2};
    for (uint32_t mode = 0; mode < result->mode_names.count; mode++) {
        self->blocks[mode] =
            bci_find_blocks(&self->arena, result->modes[mode].partition, BICOMM_ROWS);
        self->first_block[mode] = layers.blocks;
        layers.blocks += self->blocks[mode].count;
    }
    bicomm_status status = self->arena.failed ? BCI_FAIL_MEMORY(error, "the join") : BICOMM_OK;
    for (size_t i = 0; i < layers.count && status == BICOMM_OK; i++)
        status = contract_layer(&layers.items[i], self, &self->layer_sides[2 * i], error);
    bicomm_partition *groups = nullptr;
    if (status == BICOMM_OK)
        status =
            bci_join_layers(&groups, &result->score, &layers, &self->settings, progress, error);
    if (status == BICOMM_OK && !label_nodes(self, groups))
        status = BCI_FAIL_MEMORY(error, "the join");
    bicomm_partition_free(groups);
    for (uint32_t i = 0; i < layers.count; i++)
        bicomm_graph_free(layers.items[i].graph);
    return status;
}

bicomm_status bicomm_multipartite_detect(bicomm_multipartite **out, const bicomm_layer *layers,
                                         int64_t count, const bicomm_optimizer *optimizer,
                                         const bicomm_dual_options *options, bicomm_error *error)
{
    if (!out) return BCI_FAIL_NULL_ARGUMENT(error, "out");
    *out = nullptr;
    bicomm_dual_options own;
    bicomm_status status = check_layers(layers, count, error);
    if (status == BICOMM_OK) status = bci_read_dual_options(&own, options, error);
    if (status != BICOMM_OK) return status;
    job self = {.settings = bci_resolve_optimizer(optimizer, layers->graph),
                .arena = {.context = &self.settings.context},
                .layer_side_count = 2 * (uint32_t)count};
    if (self.settings.start || self.settings.pins || self.settings.max_communities ||
        own.omit[BICOMM_ROWS])
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "k-partite data takes no start, pins, max_communities or omit");
    self.stages = bci_start_stages(self.settings.progress, self.settings.progress_user,
                                   self.settings.time_limit);
    bicomm_multipartite *result = bci_allocate(&layers->graph->context, 1, sizeof *result);
    if (!result) return BCI_FAIL_MEMORY(error, "the modes");
    *result = (bicomm_multipartite){.context = layers->graph->context,
                                    .arena = {.context = &result->context}};
    self.result = result;
    status = list_layer_sides(&self, layers) ? search_modes(&self, &own, error)
                                             : BCI_FAIL_MEMORY(error, "the modes");
    if (status == BICOMM_OK) status = join_modes(&self, error);
    bci_arena_release(&self.arena);
    if (status == BICOMM_OK) status = bci_finish_stages(&self.stages, error);
    if (status >= BICOMM_OK)
        *out = result;
    else
        bicomm_multipartite_free(result);
    return status;
}

void bicomm_multipartite_free(bicomm_multipartite *result)
{
    if (!result) return;
    bicomm_context context = result->context;
    for (uint32_t mode = 0; mode < result->mode_names.count; mode++) {
        bicomm_partition_free(result->modes[mode].partition);
        bicomm_graph_free(result->modes[mode].graph);
    }
    bci_names_release(&result->mode_names, &context);
    bci_arena_release(&result->arena);
    bci_release(&context, result);
}

int64_t bicomm_multipartite_mode_count(const bicomm_multipartite *result)
{
    return result ? result->mode_names.count : 0;
}

static bool has_mode(const bicomm_multipartite *result, int64_t mode)
{
    return result && mode >= 0 && mode < result->mode_names.count;
}

const char *bicomm_multipartite_mode_name(const bicomm_multipartite *result, int64_t mode)
{
    return has_mode(result, mode) ? bci_get_name(&result->mode_names, (uint32_t)mode) : nullptr;
}

const bicomm_partition *bicomm_multipartite_mode_partition(const bicomm_multipartite *result,
                                                           int64_t mode)
{
    return has_mode(result, mode) ? result->modes[mode].partition : nullptr;
}

double bicomm_multipartite_mode_score(const bicomm_multipartite *result, int64_t mode)
{
    return has_mode(result, mode) ? result->modes[mode].score : NAN;
}

bicomm_status bicomm_multipartite_copy_joined_labels(int32_t *labels, int64_t count,
                                                     const bicomm_multipartite *result,
                                                     int64_t mode, bicomm_error *error)
{
    if (!labels || !result) return BCI_FAIL_NULL_ARGUMENT(error, "labels and result");
    if (!has_mode(result, mode))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "there is no mode %" PRId64, mode);
    const mode_result *own = &result->modes[mode];
    if (count != own->graph->rows)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "labels has %" PRId64 " values, but the mode has %" PRIu32 " nodes", count,
                        own->graph->rows);
    memcpy(labels, own->joined_label, (size_t)count * sizeof *labels);
    return BICOMM_OK;
}

double bicomm_multipartite_score(const bicomm_multipartite *result)
{
    return result ? result->score : NAN;
}
