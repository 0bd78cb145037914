/* Times one call of the public interface, and prints the figures as JSON. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <bicomm/bicomm.h>

#include "plugin.h"

static const char USAGE[] =
    "Usage: driver JOB GRAPH [NAME=VALUE...]\n"
    "  JOB         read, build, score, detect, sweep, dual, walktrap, significance or plot\n"
    "  effort      fast (unless given), default or best\n"
    "  chi         0 (unless given) means Q_b, or for a sweep Q_bg\n"
    "  plugin      term, safe or full: a plugged-in objective in place of the built-in\n"
    "  serial      1 runs each loop's shares in turn, and reports the time outside the loops\n"
    "  threads, seed, replicates\n"
    "  repeats     how many calls to make; the time is their mean\n"
    "  labels      a file for the partition, as 32-bit integers";

static void require(bool success, const char *message)
{
    if (success) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

#define CHECK(function, ...)                                                                       \
    do {                                                                                           \
        bicomm_error error;                                                                        \
        require(function(__VA_ARGS__, &error) == BICOMM_OK, error.message);                        \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void *allocate(int64_t count, size_t size)
{
    void *block = calloc((size_t)count, size);
    require(block != nullptr, "out of memory");
    return block;
}

static size_t find_index(const char *name, const char *const *names, size_t count)
{
    size_t place = 0;
    while (place < count && strcmp(name, names[place]) != 0)
        place++;
    require(place < count, USAGE);
    return place;
}

enum { EFFORT, CHI, PLUGIN, SERIAL, THREADS, SEED, REPLICATES, REPEATS, LABELS, SETTINGS };

typedef struct loop_timer {
    bool running;
    double started, seconds, seconds_in_loops;
    long loops;
} loop_timer;

typedef struct bench {
    const char *path, *setting[SETTINGS];
    bicomm_context context;
    bicomm_graph *graph;
    bicomm_objective *objective;
    bicomm_optimizer *optimizer;
    bicomm_partition *partition;
    double score;
    loop_timer timer;
} bench;

static double number(const bench *self, int setting)
{
    char *end = nullptr;
    double value = strtod(self->setting[setting], &end);
    require(end != self->setting[setting] && *end == '\0', USAGE);
    return value;
}

static double read_clock(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

#define TIMED(timer, ...)                                                                          \
    do {                                                                                           \
        (timer).running = true;                                                                    \
        (timer).started = read_clock();                                                            \
        CHECK(__VA_ARGS__);                                                                        \
        (timer).seconds += read_clock() - (timer).started;                                         \
        (timer).running = false;                                                                   \
    } while (0)

static void run_shares_in_turn(void *user, size_t count, bicomm_task_fn task, void *job)
{
    loop_timer *timer = user;
    bool counted = timer->running;
    double start = read_clock();
    timer->running = false; /* a loop within this one must not count twice */
    for (size_t i = 0; i < count; i++)
        task(job, i);
    timer->running = counted;
    if (!counted) return;
    timer->seconds_in_loops += read_clock() - start;
    timer->loops++;
}

static void time_read(bench *self)
{
    bicomm_graph_free(self->graph);
    TIMED(self->timer, bicomm_graph_read_file, &self->graph, &self->context, self->path);
}

static void time_build(bench *self)
{
    int64_t count = bicomm_graph_edge_count(self->graph);
    int32_t *rows = allocate(count, sizeof *rows), *columns = allocate(count, sizeof *columns);
    double *weights = allocate(count, sizeof *weights);
    bicomm_graph *built = nullptr;
    CHECK(bicomm_graph_copy_edges, rows, columns, weights, count, self->graph);
    TIMED(self->timer, bicomm_graph_from_coo, &built, &self->context,
          bicomm_graph_side_size(self->graph, BICOMM_ROWS),
          bicomm_graph_side_size(self->graph, BICOMM_COLUMNS), count, rows, columns, weights,
          nullptr);
    bicomm_graph_free(built);
    free(weights);
    free(columns);
    free(rows);
}

static void time_detect(bench *self)
{
    bicomm_partition_free(self->partition);
    TIMED(self->timer, bicomm_detect, &self->partition, &self->score, self->graph, self->objective,
          self->optimizer);
}

static const bicomm_partition *some_partition(bench *self)
{
    if (!self->partition)
        CHECK(bicomm_detect, &self->partition, nullptr, self->graph, nullptr, self->optimizer);
    return self->partition;
}

static void time_score(bench *self)
{
    const bicomm_partition *partition = some_partition(self);
    TIMED(self->timer, bicomm_score, &self->score, partition, self->objective);
}

static int32_t discard(void *, const void *, size_t)
{
    return 0;
}

static void time_plot(bench *self)
{
    const bicomm_partition *partition = some_partition(self);
    TIMED(self->timer, bicomm_plot_matrix, discard, nullptr, partition);
}

static void time_sweep(bench *self)
{
    bicomm_sweep *sweep = nullptr;
    TIMED(self->timer, bicomm_sweep_run, &sweep, self->graph, self->objective, self->optimizer,
          nullptr);
    bicomm_sweep_free(sweep);
}

static void time_dual_method(bench *self, bicomm_dual_method method)
{
    const bicomm_dual_options options = {.size = sizeof options, .method = method};
    bicomm_dual *dual = nullptr;
    TIMED(self->timer, bicomm_dual_detect, &dual, self->graph, self->optimizer, &options);
    self->score = bicomm_dual_score(dual);
    bicomm_dual_free(dual);
}

static void time_dual(bench *self)
{
    time_dual_method(self, BICOMM_DUAL_MULTILEVEL);
}

static void time_walktrap(bench *self)
{
    time_dual_method(self, BICOMM_DUAL_WALKTRAP);
}

static void time_significance(bench *self)
{
    bicomm_significance result = {.size = sizeof result};
    int64_t replicates = (int64_t)number(self, REPLICATES);
    TIMED(self->timer, bicomm_significance_test, &result, nullptr, replicates, self->graph,
          self->objective, self->optimizer, nullptr);
    self->score = result.score;
}

typedef void job_fn(bench *self);

static job_fn *find_job(const char *name)
{
    static const char *const names[] = {"read",  "build", "detect",   "score",       "plot",
                                        "sweep", "dual",  "walktrap", "significance"};
    static job_fn *const jobs[] = {time_read,  time_build,    time_detect,
                                   time_score, time_plot,     time_sweep,
                                   time_dual,  time_walktrap, time_significance};
    return jobs[find_index(name, names, COUNT(names))];
}

static void parse_setting(bench *self, char *word)
{
    static const char *const names[SETTINGS] = {
        "effort", "chi", "plugin", "serial", "threads", "seed", "replicates", "repeats", "labels"};
    char *equals = strchr(word, '=');
    require(equals != nullptr, USAGE);
    *equals = '\0';
    self->setting[find_index(word, names, SETTINGS)] = equals + 1;
}

static void create_objective(bench *self, bool for_sweep)
{
    static const char *const plugins[] = {
        [PLUGIN_TERM] = "term", [PLUGIN_SAFE] = "safe", [PLUGIN_FULL] = "full"};
    double chi = number(self, CHI);
    if (self->setting[PLUGIN]) {
        size_t entries = find_index(self->setting[PLUGIN], plugins, COUNT(plugins));
        CHECK(plugin_create, &self->objective, (plugin_entries)entries, chi);
    } else if (chi != 0 || for_sweep) {
        CHECK(bicomm_objective_qbg, &self->objective, nullptr, chi);
    }
}

static void create_optimizer(bench *self)
{
    static const char *const efforts[] = {[BICOMM_EFFORT_DEFAULT] = "default",
                                          [BICOMM_EFFORT_FAST] = "fast",
                                          [BICOMM_EFFORT_BEST] = "best"};
    size_t effort = find_index(self->setting[EFFORT], efforts, COUNT(efforts));
    CHECK(bicomm_optimizer_create, &self->optimizer, &self->context);
    CHECK(bicomm_optimizer_set_effort, self->optimizer, (bicomm_effort)effort);
    CHECK(bicomm_optimizer_set_seed, self->optimizer, (uint64_t)number(self, SEED));
}

static void write_labels(const bench *self)
{
    int64_t count = bicomm_graph_node_count(self->graph);
    int32_t *labels = allocate(count, sizeof *labels);
    CHECK(bicomm_partition_copy_labels, labels, count, self->partition);
    FILE *file = fopen(self->setting[LABELS], "wb");
    require(file != nullptr, "cannot create the file of labels");
    size_t written = fwrite(labels, sizeof *labels, (size_t)count, file);
    require(fclose(file) == 0 && written == (size_t)count, "cannot write the labels");
    free(labels);
}

static void report(const bench *self, long repeats)
{
    const loop_timer *timer = &self->timer;
    printf("{\"seconds\": %.9f, \"edges\": %lld, \"nodes\": %lld", timer->seconds / (double)repeats,
           (long long)bicomm_graph_edge_count(self->graph),
           (long long)bicomm_graph_node_count(self->graph));
    if (!isnan(self->score)) printf(", \"score\": %.17g", self->score);
    if (self->context.parallel_for)
        printf(", \"serial_share\": %.4f, \"loops\": %ld",
               1 - timer->seconds_in_loops / timer->seconds, timer->loops / repeats);
    puts("}");
}

int main(int argc, char **argv)
{
    require(argc >= 3, USAGE);
    job_fn *job = find_job(argv[1]);
    bench self = {.path = argv[2],
                  .setting = {[EFFORT] = "fast",
                              [CHI] = "0",
                              [SERIAL] = "0",
                              [THREADS] = "2",
                              [SEED] = "1",
                              [REPLICATES] = "10",
                              [REPEATS] = "1"},
                  .score = NAN};
    for (int i = 3; i < argc; i++)
        parse_setting(&self, argv[i]);
    long repeats = (long)number(&self, REPEATS);
    require(repeats >= 1, USAGE);

    self.context = (bicomm_context){.size = sizeof self.context,
                                    .user = &self.timer,
                                    .threads = (int64_t)number(&self, THREADS)};
    if (number(&self, SERIAL) != 0) self.context.parallel_for = run_shares_in_turn;
    create_objective(&self, job == time_sweep);
    create_optimizer(&self);
    if (job != time_read) CHECK(bicomm_graph_read_file, &self.graph, &self.context, self.path);

    for (long i = 0; i < repeats; i++)
        job(&self);
    if (self.setting[LABELS]) write_labels(&self);
    report(&self, repeats);

    bicomm_partition_free(self.partition);
    bicomm_optimizer_free(self.optimizer);
    bicomm_objective_free(self.objective);
    bicomm_graph_free(self.graph);
    return 0;
}
