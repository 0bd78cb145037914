/*
 * What bindings.py compares with: a job from C, on arrays that are already in memory. Prints the
 * minimum time that building the graph, the job and freeing took together, and the score.
 *
 * Usage: bindings_baseline GRAPH coo|csr|csc|dense|named JOB fast|default REPEATS REPLICATES
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <bicomm/bicomm.h>

static constexpr int NAME_SIZE = 16;

typedef struct arrays {
    const char *form;
    int64_t size[2], count;
    int32_t *endpoints[2], *offsets;
    double *weights;
    char *text[2];
    const char **names[2];
    bicomm_array_options options;
} arrays;

static bicomm_error error = {"wrong arguments, or out of memory"};

static void require(bool success)
{
    if (success) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void *allocate(int64_t count, size_t size)
{
    void *block = calloc((size_t)count, size);
    require(block != nullptr);
    return block;
}

static bool is_equal(const char *text, const char *expected)
{
    return strcmp(text, expected) == 0;
}

static void name_endpoints(arrays *self, bicomm_side side)
{
    char *text = self->text[side] = allocate(self->size[side], NAME_SIZE);
    for (int64_t i = 0; i < self->size[side]; i++)
        snprintf(text + i * NAME_SIZE, NAME_SIZE, "n%d", (int)i);
    self->names[side] = (const char **)allocate(self->count, sizeof(char *));
    for (int64_t i = 0; i < self->count; i++)
        self->names[side][i] = text + (int64_t)self->endpoints[side][i] * NAME_SIZE;
}

/* For csc, the file holds the transposed graph. */
static arrays load_arrays(const char *path, const char *form)
{
    bicomm_graph *graph = nullptr;
    require(!bicomm_graph_read_file(&graph, nullptr, path, &error));
    int64_t rows = bicomm_graph_side_size(graph, BICOMM_ROWS);
    int64_t columns = bicomm_graph_side_size(graph, BICOMM_COLUMNS);
    int64_t count = bicomm_graph_edge_count(graph);
    bool transposed = is_equal(form, "csc");
    arrays self = {
        .form = form,
        .size = {transposed ? columns : rows, transposed ? rows : columns},
        .count = count,
        .endpoints = {allocate(count, sizeof(int32_t)), allocate(count, sizeof(int32_t))},
        .offsets = allocate(rows + 1, sizeof(int32_t)),
        .weights = allocate(is_equal(form, "dense") ? rows * columns : count, sizeof(double)),
        .options = {.size = sizeof self.options, .column_major = transposed},
    };
    require(!bicomm_graph_copy_edges(self.endpoints[0], self.endpoints[1], nullptr, count, graph,
                                     &error));
    bicomm_graph_free(graph);
    for (int64_t i = 0; i < count; i++) {
        self.offsets[self.endpoints[0][i] + 1] = (int32_t)i + 1; /* no row is empty */
        self.weights[is_equal(form, "dense") ? self.endpoints[0][i] * columns + self.endpoints[1][i]
                                             : i] = 1;
    }
    name_endpoints(&self, BICOMM_ROWS);
    name_endpoints(&self, BICOMM_COLUMNS);
    return self;
}

static bicomm_status build_graph(bicomm_graph **out, const arrays *in)
{
    int64_t rows = in->size[0], columns = in->size[1];
    if (is_equal(in->form, "named"))
        return bicomm_graph_from_named_edges(out, nullptr, in->count, in->names[0], in->names[1],
                                             nullptr, nullptr, &error);
    if (is_equal(in->form, "dense"))
        return bicomm_graph_from_dense(out, nullptr, rows, columns, in->weights, nullptr, &error);
    if (is_equal(in->form, "coo"))
        return bicomm_graph_from_coo(out, nullptr, rows, columns, in->count, in->endpoints[0],
                                     in->endpoints[1], nullptr, nullptr, &error);
    return bicomm_graph_from_csr(out, nullptr, rows, columns, in->count, in->offsets,
                                 in->endpoints[1], in->weights, &in->options, &error);
}

static double run_job(const char *job, const bicomm_graph *graph, const bicomm_optimizer *optimizer,
                      int64_t replicates)
{
    bicomm_significance test = {.size = sizeof test};
    if (is_equal(job, "detect")) {
        bicomm_partition *partition = nullptr;
        require(!bicomm_detect(&partition, &test.score, graph, nullptr, optimizer, &error));
        bicomm_partition_free(partition);
    } else if (is_equal(job, "sweep")) {
        bicomm_objective *density = nullptr;
        bicomm_sweep *sweep = nullptr;
        require(!bicomm_objective_qbg(&density, nullptr, 0, &error));
        require(!bicomm_sweep_run(&sweep, graph, density, optimizer, nullptr, &error));
        test.score = bicomm_sweep_level(sweep, 0)->score_from;
        bicomm_sweep_free(sweep);
        bicomm_objective_free(density);
    } else if (is_equal(job, "dual")) {
        bicomm_dual *dual = nullptr;
        require(!bicomm_dual_detect(&dual, graph, optimizer, nullptr, &error));
        test.score = bicomm_dual_score(dual);
        bicomm_dual_free(dual);
    } else if (is_equal(job, "fit_block_model")) {
        bicomm_block_model *model = nullptr;
        bicomm_block_model_summary summary = {.size = sizeof summary};
        require(!bicomm_block_model_fit(&model, graph, optimizer, nullptr, &error));
        require(!bicomm_block_model_get_summary(&summary, model, &error));
        test.score = summary.description_length;
        bicomm_block_model_free(model);
    } else {
        require(!bicomm_significance_test(&test, nullptr, replicates, graph, nullptr, optimizer,
                                          nullptr, &error));
    }
    return test.score;
}

static double get_seconds(void)
{
    struct timespec time = {};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

int main(int argc, char **argv)
{
    require(argc == 7);
    static arrays input; /* lasts until the program ends */
    input = load_arrays(argv[1], argv[2]);
    bicomm_effort effort = is_equal(argv[4], "fast") ? BICOMM_EFFORT_FAST : BICOMM_EFFORT_DEFAULT;
    bicomm_optimizer *optimizer = nullptr;
    require(!bicomm_optimizer_create(&optimizer, nullptr, &error));
    require(!bicomm_optimizer_set_effort(optimizer, effort, &error));
    double min_seconds = INFINITY, score = NAN;
    for (long repeats = strtol(argv[5], nullptr, 10); repeats > 0; repeats--) {
        double start = get_seconds();
        bicomm_graph *graph = nullptr;
        require(!build_graph(&graph, &input));
        score = run_job(argv[3], graph, optimizer, strtol(argv[6], nullptr, 10));
        bicomm_graph_free(graph);
        min_seconds = fmin(min_seconds, get_seconds() - start);
    }
    bicomm_optimizer_free(optimizer);
    printf("%.9f %.17g\n", min_seconds, score);
    return 0;
}
