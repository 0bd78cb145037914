/* Programs built against older and newer headers pass shorter and longer structs. */
#include <string.h>

#include "support/support.h"

enum { EXTRA = 16, POISON = 0xA5 };

static bicomm_graph *women;
static bicomm_partition *modules;
static bicomm_optimizer *optimizer, *fast_optimizer;
static bicomm_block_model *fitted_model;
static bicomm_error error;
static const char EDGES[] = "a\tx\nb\ty\n";
static const bicomm_source SOURCE = {
    .size = sizeof SOURCE, .data = EDGES, .length = sizeof EDGES - 1};
static const int32_t ZEROS[18] = {};
static const double CELLS[] = {1, 0, 0, 1};

/* The latest call's results, which call_with_size() frees. */
static struct {
    bicomm_graph *graph;
    bicomm_objective *objective;
    bicomm_sweep *sweep;
    bicomm_dual *dual;
    bicomm_dendrogram *dendrogram;
    bicomm_block_model *block_model;
    bicomm_labeling *labeling;
} outputs;

static int32_t discard(void *, const void *, size_t)
{
    return 0;
}

static double zero_term(void *, const bicomm_constants *, const bicomm_totals *)
{
    return 0;
}

static bicomm_status keep_partition(void *, bicomm_search *, bicomm_error *)
{
    return BICOMM_OK;
}

/* For each struct that callers make: its type, a call that takes it as `it`, and valid fields. */
#define STRUCTS(X)                                                                                 \
    X(context, bicomm_graph_read(&outputs.graph, nullptr, it, &SOURCE, nullptr, &error),           \
      .threads = 2)                                                                                \
    X(array_options, bicomm_graph_from_dense(&outputs.graph, nullptr, 2, 2, CELLS, it, &error),    \
      .binary = 1)                                                                                 \
    X(source, bicomm_graph_read(&outputs.graph, nullptr, nullptr, it, nullptr, &error),            \
      .data = EDGES, .length = sizeof EDGES - 1)                                                   \
    X(read_options, bicomm_graph_read(&outputs.graph, nullptr, nullptr, &SOURCE, it, &error),      \
      .binary = 1)                                                                                 \
    X(write_options,                                                                               \
      bicomm_membership_write(discard, nullptr, women,                                             \
                              &(bicomm_node_attribute){.name = "module", .partition = modules}, 1, \
                              it, &error),                                                         \
      .csv = 1)                                                                                    \
    X(objective_vtable,                                                                            \
      bicomm_objective_create(&outputs.objective, nullptr, it, nullptr, 0, &error),                \
      .term = zero_term)                                                                           \
    X(community_table,                                                                             \
      bicomm_score_communities(it, bicomm_partition_community_count(modules), modules, nullptr,    \
                               &error),                                                            \
      .term = (double[32]){0})                                                                     \
    X(sweep_options, bicomm_sweep_run(&outputs.sweep, women, nullptr, nullptr, it, &error),        \
      .from = 0.5, .to = 0.6, .has_from = 1, .has_to = 1)                                          \
    X(dual_options, bicomm_dual_detect(&outputs.dual, women, nullptr, it, &error), .omit = {1, 0}) \
    X(walktrap_options, bicomm_walktrap(&outputs.dendrogram, women, nullptr, nullptr, it, &error), \
      .steps = 3)                                                                                  \
    X(projection_options,                                                                          \
      bicomm_projection_size(&(int64_t){0}, &(int64_t){0}, women, BICOMM_ROWS, it, &error),        \
      .min_weight = 2)                                                                             \
    X(two_cliques, bicomm_generate_two_cliques(&outputs.graph, nullptr, nullptr, it, 1, &error),   \
      .rows = {2, 2}, .columns = {2, 2})                                                           \
    X(planted_model, bicomm_generate_planted(&outputs.graph, nullptr, nullptr, it, 1, &error),     \
      .edges = 1000)                                                                               \
    X(melamed_model, bicomm_generate_melamed(&outputs.graph, nullptr, nullptr, it, 1, &error),     \
      .degree = 0)                                                                                 \
    X(significance_options,                                                                        \
      bicomm_significance_test(&(bicomm_significance){.size = sizeof(bicomm_significance)},        \
                               nullptr, 1, women, nullptr, nullptr, it, &error),                   \
      .first_replicate = 5)                                                                        \
    X(algorithm_vtable, bicomm_optimizer_set_algorithm(optimizer, it, nullptr, &error),            \
      .run = keep_partition)                                                                       \
    X(arrays, bicomm_graph_import_arrays(&outputs.graph, nullptr, nullptr, it, nullptr, &error),   \
      .rows = 2, .columns = 2, .weights = CELLS)                                                   \
    X(text_layout, bicomm_detect_text_layout(it, nullptr, &SOURCE, nullptr, &error), .format = 0)  \
    X(block_model_options,                                                                         \
      bicomm_block_model_fit(&outputs.block_model, women, nullptr, it, &error),                    \
      .row_communities = 2)                                                                        \
    X(block_model_summary, bicomm_block_model_get_summary(it, fitted_model, &error), .model = 0)   \
    X(stability_options,                                                                           \
      bicomm_partition_stability(&(bicomm_stability){.size = sizeof(bicomm_stability)}, nullptr,   \
                                 0, nullptr, modules, nullptr, fast_optimizer, it, &error),        \
      .replicates = 2)                                                                             \
    X(stability,                                                                                   \
      bicomm_partition_stability(it, nullptr, 0, nullptr, modules, nullptr, fast_optimizer,        \
                                 nullptr, &error),                                                 \
      .mean = 0)                                                                                   \
    X(label_arrays, bicomm_labeling_from_arrays(&outputs.labeling, women, it, &error),             \
      .node_count = {18, 14}, .labels = {ZEROS, ZEROS}, .label_count = 1)                          \
    X(node_table, bicomm_score_nodes(it, 32, modules, nullptr, &error),                            \
      .contribution = (double[32]){})                                                              \
    X(plot_options, bicomm_plot_communities(discard, nullptr, modules, it, &error),                \
      .title = "Women")                                                                            \
    X(significance, bicomm_significance_from_scores(it, 0.5, CELLS, 4, &error), .score = 0)

typedef bicomm_status struct_user(void *it);

/*
 * Passes a struct that claims `size` bytes. It starts with copied_size bytes of the sample, and the
 * rest of its block is filled with fill_byte. Nothing past `size` may be written.
 */
static bicomm_status call_with_size(struct_user *use, const void *sample, size_t copied_size,
                                    size_t size, unsigned char fill_byte)
{
    constexpr size_t BLOCK_BYTES = 512;
    size_t words[BLOCK_BYTES / sizeof(size_t)];
    unsigned char *block = memset(words, fill_byte, sizeof words);
    assert_true(size < sizeof words);
    memcpy(block, sample, copied_size);
    words[0] = size;
    bicomm_status status = use(block);
    assert_int_equal(words[0], size);
    for (size_t i = BCI_MAX(size, copied_size); i < BLOCK_BYTES; i++)
        assert_int_equal(block[i], fill_byte);

    bicomm_graph_free(outputs.graph);
    bicomm_objective_free(outputs.objective);
    bicomm_sweep_free(outputs.sweep);
    bicomm_dual_free(outputs.dual);
    bicomm_dendrogram_free(outputs.dendrogram);
    bicomm_block_model_free(outputs.block_model);
    bicomm_labeling_free(outputs.labeling);
    memset(&outputs, 0, sizeof outputs);
    return status;
}

static void check_sizes(struct_user *use, const void *sample, size_t size, const char *name)
{
    assert_ok(call_with_size(use, sample, size, size, POISON));
    /* The fields that an older caller lacks count as zero, whatever lies there. */
    for (size_t older = sizeof size; older < size; older += sizeof size)
        assert_int_equal(call_with_size(use, sample, older, older, POISON),
                         call_with_size(use, sample, older, size, 0));
    /* A newer caller is served unless it asks for something that this release cannot do. */
    assert_ok(call_with_size(use, sample, size, size + EXTRA, 0));
    assert_refused(call_with_size(use, sample, size, size + EXTRA, 1), BICOMM_ERR_ARGUMENT, error,
                   name);
    assert_refused(call_with_size(use, sample, size, 0, 0), BICOMM_ERR_ARGUMENT, error, name);
}

#define DEFINE_TEST(type, call, ...)                                                               \
    static bicomm_status use_##type(void *it)                                                      \
    {                                                                                              \
        return call;                                                                               \
    }                                                                                              \
    static void type##_may_be_shorter_or_longer(void **state)                                      \
    {                                                                                              \
        (void)state;                                                                               \
        const bicomm_##type sample = {__VA_ARGS__};                                                \
        check_sizes(use_##type, &sample, sizeof sample, "bicomm_" #type);                          \
    }
STRUCTS(DEFINE_TEST)

static int set_up(void **)
{
    women = southern_women(nullptr);
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_create(&fast_optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_effort(fast_optimizer, BICOMM_EFFORT_FAST, nullptr));
    assert_ok(bicomm_block_model_fit(&fitted_model, women, nullptr, nullptr, nullptr));
    return bicomm_detect(&modules, nullptr, women, nullptr, nullptr, nullptr);
}

static int tear_down(void **)
{
    bicomm_optimizer_free(optimizer);
    bicomm_optimizer_free(fast_optimizer);
    bicomm_block_model_free(fitted_model);
    bicomm_partition_free(modules);
    bicomm_graph_free(women);
    return 0;
}

int main(void)
{
#define LIST_TEST(type, ...) cmocka_unit_test(type##_may_be_shorter_or_longer),
    const struct CMUnitTest tests[] = {STRUCTS(LIST_TEST)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
