/*
 * How long a cancel takes. For each operation this prints the longest gap between two callbacks,
 * and the longest time from a cancelling callback to the return.
 *
 * Usage: cancel [EDGES [THREADS [SECONDS [OPERATION...]]]]
 *
 * The defaults are 10 million edges, every core, 4 seconds and every operation. Each runs until it
 * ends or has had SECONDS, and then again to be cancelled at earlier moments. The exit status is 1
 * if an operation fails or a figure is above 200 ms.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <bicomm/bicomm.h>

constexpr int TARGET_MS = 200;
constexpr int CLIQUE_SIZE = 24;

/* When to cancel, as shares of the first run's length. */
static const double CANCEL_FRACTIONS[] = {0, 0.04, 0.15, 0.4, 0.75};

typedef struct stopwatch {
    double start, last_call, cancel_after;
    double max_gap, max_return_time;
} stopwatch;

typedef struct bench {
    bicomm_context context;
    stopwatch watch;
    bicomm_optimizer *optimizer;
    bicomm_objective *density, *newman;
    bicomm_graph *planted;
    bicomm_partition *truth;
    bicomm_graph *ring; /* for whatever stores pairs: the planted graph has too many */
    bicomm_graph *counts;
    char *text;
    size_t text_length;
    bicomm_error error;
} bench;

static double read_clock(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int32_t on_progress(void *user, double)
{
    stopwatch *watch = user;
    double time = read_clock();
    watch->max_gap = fmax(watch->max_gap, time - watch->last_call);
    watch->last_call = time;
    return time - watch->start >= watch->cancel_after;
}

static bool is_cancel(bicomm_status status)
{
    return status == BICOMM_CANCELLED || status == BICOMM_ERR_CANCELLED;
}

/* Stops the clock, so that freeing the result does not count. */
static bicomm_status stop_clock(bench *self, bicomm_status status)
{
    stopwatch *watch = &self->watch;
    double *longest = is_cancel(status) ? &watch->max_return_time : &watch->max_gap;
    *longest = fmax(*longest, read_clock() - watch->last_call);
    return status;
}

static bicomm_status detect_with(bench *self, const bicomm_objective *objective)
{
    bicomm_partition *found = nullptr;
    bicomm_status status = stop_clock(self, bicomm_detect(&found, nullptr, self->planted, objective,
                                                          self->optimizer, &self->error));
    bicomm_partition_free(found);
    return status;
}

static bicomm_status detect_qb(bench *self)
{
    return detect_with(self, nullptr);
}

static bicomm_status detect_qbg(bench *self)
{
    return detect_with(self, self->density);
}

static bicomm_status detect_newman(bench *self)
{
    return detect_with(self, self->newman);
}

static bicomm_status sweep_with(bench *self, bool nested)
{
    bicomm_sweep *sweep = nullptr;
    const bicomm_sweep_options options = {.size = sizeof options, .nested = nested};
    bicomm_status status =
        stop_clock(self, bicomm_sweep_run(&sweep, self->planted, self->density, self->optimizer,
                                          &options, &self->error));
    bicomm_sweep_free(sweep);
    return status;
}

static bicomm_status sweep(bench *self)
{
    return sweep_with(self, false);
}

static bicomm_status sweep_nested(bench *self)
{
    return sweep_with(self, true);
}

static bicomm_status dual_with(bench *self, const bicomm_graph *graph, bicomm_dual_method method)
{
    bicomm_dual *dual = nullptr;
    const bicomm_dual_options options = {.size = sizeof options, .method = method};
    bicomm_status status =
        stop_clock(self, bicomm_dual_detect(&dual, graph, self->optimizer, &options, &self->error));
    bicomm_dual_free(dual);
    return status;
}

static bicomm_status dual_multilevel(bench *self)
{
    return dual_with(self, self->planted, BICOMM_DUAL_MULTILEVEL);
}

static bicomm_status dual_walktrap(bench *self)
{
    return dual_with(self, self->ring, BICOMM_DUAL_WALKTRAP);
}

static bicomm_status dual_join(bench *self)
{
    bicomm_dual *dual = nullptr;
    bicomm_status status = stop_clock(
        self, bicomm_dual_join(&dual, self->truth, self->truth, self->optimizer, &self->error));
    bicomm_dual_free(dual);
    return status;
}

static bicomm_status multipartite(bench *self)
{
    bicomm_multipartite *result = nullptr;
    const bicomm_layer layer = {self->planted, {"rows", "columns"}};
    bicomm_status status =
        stop_clock(self, bicomm_multipartite_detect(&result, &layer, 1, self->optimizer, nullptr,
                                                    &self->error));
    bicomm_multipartite_free(result);
    return status;
}

static bicomm_status walktrap(bench *self)
{
    bicomm_dendrogram *tree = nullptr;
    bicomm_status status = stop_clock(
        self, bicomm_walktrap(&tree, self->ring, nullptr, self->optimizer, nullptr, &self->error));
    bicomm_dendrogram_free(tree);
    return status;
}

static bicomm_projection_options make_projection_options(bench *self)
{
    return (bicomm_projection_options){.size = sizeof(bicomm_projection_options),
                                       .progress = on_progress,
                                       .progress_user = &self->watch};
}

static bicomm_status projection_size(bench *self)
{
    int64_t pairs = 0;
    const bicomm_projection_options options = make_projection_options(self);
    return stop_clock(self, bicomm_projection_size(&pairs, nullptr, self->planted, BICOMM_ROWS,
                                                   &options, &self->error));
}

static bicomm_status project(bench *self)
{
    bicomm_projection *pairs = nullptr;
    const bicomm_projection_options options = make_projection_options(self);
    bicomm_status status =
        stop_clock(self, bicomm_project(&pairs, self->ring, BICOMM_ROWS, &options, &self->error));
    bicomm_projection_free(pairs);
    return status;
}

static bicomm_status test_with(bench *self, const bicomm_graph *graph, bicomm_null_model model)
{
    bicomm_significance result = {.size = sizeof result};
    const bicomm_significance_options options = {.size = sizeof options, .null_model = model};
    return stop_clock(self, bicomm_significance_test(&result, nullptr, 1, graph, nullptr,
                                                     self->optimizer, &options, &self->error));
}

static bicomm_status test_curveball(bench *self)
{
    return test_with(self, self->planted, BICOMM_NULL_CURVEBALL);
}

static bicomm_status test_patefield(bench *self)
{
    return test_with(self, self->counts, BICOMM_NULL_PATEFIELD);
}

static bicomm_status test_shuffle(bench *self)
{
    return test_with(self, self->counts, BICOMM_NULL_SHUFFLE);
}

static bicomm_status stability(bench *self)
{
    int64_t nodes = bicomm_graph_node_count(self->planted);
    double *values = malloc((size_t)nodes * sizeof *values);
    bicomm_status status =
        stop_clock(self, bicomm_node_stability(values, nodes, self->truth, 2, nullptr,
                                               self->optimizer, &self->error));
    free(values);
    return status;
}

static bicomm_status read_edges(bench *self)
{
    bicomm_graph *graph = nullptr;
    const bicomm_source source = {
        .size = sizeof source, .data = self->text, .length = self->text_length};
    const bicomm_read_options options = {
        .size = sizeof options, .progress = on_progress, .progress_user = &self->watch};
    bicomm_status status = stop_clock(
        self, bicomm_graph_read(&graph, nullptr, &self->context, &source, &options, &self->error));
    bicomm_graph_free(graph);
    return status;
}

typedef struct operation {
    const char *name;
    bicomm_status (*run)(bench *self);
    bicomm_effort effort;
} operation;

static const operation OPERATIONS[] = {
    {"read", read_edges, 0},
    {"qb-fast", detect_qb, BICOMM_EFFORT_FAST},
    {"qb-default", detect_qb, BICOMM_EFFORT_DEFAULT},
    {"qb-best", detect_qb, BICOMM_EFFORT_BEST},
    {"qbg-fast", detect_qbg, BICOMM_EFFORT_FAST},
    {"qbg-default", detect_qbg, BICOMM_EFFORT_DEFAULT},
    {"qbg-best", detect_qbg, BICOMM_EFFORT_BEST},
    {"newman-fast", detect_newman, BICOMM_EFFORT_FAST},
    {"newman-default", detect_newman, BICOMM_EFFORT_DEFAULT},
    {"newman-best", detect_newman, BICOMM_EFFORT_BEST},
    {"sweep", sweep, BICOMM_EFFORT_FAST},
    {"sweep-nested", sweep_nested, BICOMM_EFFORT_FAST},
    {"dual", dual_multilevel, BICOMM_EFFORT_FAST},
    {"dual-walktrap", dual_walktrap, BICOMM_EFFORT_FAST},
    {"dual-join", dual_join, BICOMM_EFFORT_FAST},
    {"multipartite", multipartite, BICOMM_EFFORT_FAST},
    {"walktrap", walktrap, 0},
    {"projection-size", projection_size, 0},
    {"project", project, 0},
    {"curveball", test_curveball, BICOMM_EFFORT_FAST},
    {"patefield", test_patefield, BICOMM_EFFORT_FAST},
    {"shuffle", test_shuffle, BICOMM_EFFORT_FAST},
    {"stability", stability, BICOMM_EFFORT_FAST},
};
enum { OPERATION_COUNT = sizeof OPERATIONS / sizeof *OPERATIONS };

static void require(const bench *self, bicomm_status status)
{
    if (status == BICOMM_OK || is_cancel(status)) return;
    (void)fprintf(stderr, "cancel: %s\n", self->error.message);
    exit(1); // NOLINT(concurrency-mt-unsafe): the library's threads have been joined
}

static bicomm_status run_until(bench *self, const operation *job, double seconds)
{
    self->watch.cancel_after = seconds;
    self->watch.start = self->watch.last_call = read_clock();
    bicomm_status status = job->run(self);
    require(self, status);
    return status;
}

/* Returns whether both figures are within the target. */
static bool measure(bench *self, const operation *job, double seconds)
{
    require(self, bicomm_optimizer_set_effort(self->optimizer, job->effort, &self->error));
    self->watch = (stopwatch){0};
    bool finished = run_until(self, job, seconds) == BICOMM_OK;
    double length = self->watch.last_call - self->watch.start;
    for (size_t i = 0; i < sizeof CANCEL_FRACTIONS / sizeof *CANCEL_FRACTIONS; i++)
        run_until(self, job, CANCEL_FRACTIONS[i] * length);
    double gap = 1000 * self->watch.max_gap;
    double wait = 1000 * self->watch.max_return_time;
    printf("%s\t%.0f\t%.0f\t%.1f\t%s\n", job->name, gap, wait, length, finished ? "yes" : "no");
    (void)fflush(stdout);
    return gap <= TARGET_MS && wait <= TARGET_MS;
}

/* The planted edges again: with weights of 1 and 2, and as named pairs in no order. */
static void derive_inputs(bench *self)
{
    const bicomm_graph *graph = self->planted;
    int64_t edges = bicomm_graph_edge_count(graph);
    int32_t *row = malloc((size_t)edges * sizeof *row);
    int32_t *column = malloc((size_t)edges * sizeof *column);
    double *weight = malloc((size_t)edges * sizeof *weight);
    FILE *text = open_memstream(&self->text, &self->text_length);
    if (!row || !column || !weight || !text) abort();
    require(self, bicomm_graph_copy_edges(row, column, nullptr, edges, graph, &self->error));
    for (int64_t i = 0; i < edges; i++) {
        int64_t pick = i * 1000003 % edges;
        (void)fprintf(text, "r%d\tc%d\n", row[pick], column[pick]);
        weight[i] = i % 4 ? 1 : 2;
    }
    if (fclose(text) != 0) abort();
    require(self, bicomm_graph_from_coo(&self->counts, &self->context,
                                        bicomm_graph_side_size(graph, BICOMM_ROWS),
                                        bicomm_graph_side_size(graph, BICOMM_COLUMNS), edges, row,
                                        column, weight, nullptr, &self->error));
    free(row);
    free(column);
    free(weight);
}

static void set_up(bench *self, int64_t edges)
{
    const bicomm_context *context = &self->context;
    bicomm_error *error = &self->error;
    const bicomm_planted_model model = {.size = sizeof model, .edges = edges, .mixing = 0.3};
    require(self, bicomm_generate_planted(&self->planted, &self->truth, context, &model, 1, error));
    require(self, bicomm_generate_ring(&self->ring, nullptr, context,
                                       2 + edges / CLIQUE_SIZE / CLIQUE_SIZE, CLIQUE_SIZE, error));
    derive_inputs(self);
    require(self, bicomm_objective_qbg(&self->density, context, 1, error));
    require(self, bicomm_objective_newman(&self->newman, context, BICOMM_ROW_PROJECTION,
                                          BICOMM_WEIGHT_PRODUCT, 1, error));
    require(self, bicomm_optimizer_create(&self->optimizer, context, error));
    require(self, bicomm_optimizer_set_progress(self->optimizer, on_progress, &self->watch, error));
}

static void tear_down(bench *self)
{
    bicomm_optimizer_free(self->optimizer);
    bicomm_objective_free(self->density);
    bicomm_objective_free(self->newman);
    bicomm_partition_free(self->truth);
    bicomm_graph_free(self->planted);
    bicomm_graph_free(self->ring);
    bicomm_graph_free(self->counts);
    free(self->text);
}

/* False if a name is unknown. No names choose every operation. */
static bool select_operations(bool *chosen, char **names, int count)
{
    for (int i = 0; i < OPERATION_COUNT; i++)
        chosen[i] = count <= 0;
    for (int name = 0; name < count; name++) {
        int i = 0;
        while (i < OPERATION_COUNT && strcmp(names[name], OPERATIONS[i].name) != 0)
            i++;
        if (i == OPERATION_COUNT) return false;
        chosen[i] = true;
    }
    return true;
}

int main(int argc, char **argv)
{
    double edges = argc > 1 ? strtod(argv[1], nullptr) : 1e7;
    int64_t threads = argc > 2 ? strtoll(argv[2], nullptr, 10) : bicomm_available_threads();
    double seconds = argc > 3 ? strtod(argv[3], nullptr) : 4;
    bool chosen[OPERATION_COUNT];
    if (!(edges >= 1 && edges < 1e10 && seconds > 0) ||
        !select_operations(chosen, argv + 4, argc - 4)) {
        (void)fputs("Usage: cancel [EDGES [THREADS [SECONDS [OPERATION...]]]]\n", stderr);
        for (int i = 0; i < OPERATION_COUNT; i++)
            (void)fprintf(stderr, "  %s\n", OPERATIONS[i].name);
        return 2;
    }
    bench self = {.context = {.size = sizeof self.context, .threads = threads}};
    set_up(&self, (int64_t)edges);
    puts("operation\tgap_ms\treturn_ms\tseconds\tfinished");
    bool met = true;
    for (int i = 0; i < OPERATION_COUNT; i++)
        if (chosen[i]) met &= measure(&self, &OPERATIONS[i], seconds);
    tear_down(&self);
    return !met;
}
