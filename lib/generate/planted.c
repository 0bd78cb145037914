/*
 * The heavy-tailed planted model. Each row gets its degree first and then draws its own columns,
 * so rows run in parallel and the edges come out distinct and sorted. Every power is built from
 * square roots, which all platforms round alike.
 */
#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "generate/generator.h"

enum { MIN_EDGES = 100, ROWS_PER_TASK = 2048, MAX_SHARE = 30, WORD_BITS = 64 };

typedef struct planted_job {
    uint64_t edges, seed;
    double mixing;
    uint32_t communities, size[2];
    uint32_t *label[2];
    uint32_t *members[2]; /* each side's nodes by community, the most popular first */
    uint32_t *first[2];   /* where each community starts in `members` */
    uint64_t *first_edge; /* of each row */
    uint32_t *end[2];
    uint64_t *column_bitset; /* for each worker, a bit per column */
    size_t bitset_words;
} planted_job;

/* Uniform in (0, 1]. */
static double draw_positive_unit(bci_random *random)
{
    return 1 - bci_random_unit(random);
}

/* Running totals of the communities' shares of the nodes, which have a tail of exponent 4/3. */
static void draw_shares(double *cumulative_share, uint32_t communities, bci_random *random)
{
    cumulative_share[0] = 0;
    for (uint32_t i = 0; i < communities; i++) {
        double root = sqrt(draw_positive_unit(random));
        cumulative_share[i + 1] = cumulative_share[i] + fmin(1 / (root * sqrt(root)), MAX_SHARE);
    }
}

/* Every community gets two nodes, and its share of the others. */
static void assign_communities(const planted_job *self, bicomm_side side,
                               const double *cumulative_share, bci_random *random)
{
    uint32_t unassigned_count = self->size[side] - 2 * self->communities;
    uint32_t *first = self->first[side];
    for (uint32_t node = 0; node < self->size[side]; node++)
        self->members[side][node] = node;
    bci_shuffle(random, self->members[side], self->size[side]);
    first[0] = 0;
    for (uint32_t i = 0; i < self->communities; i++) {
        first[i + 1] =
            2 * (i + 1) + (uint32_t)(cumulative_share[i + 1] / cumulative_share[self->communities] *
                                     unassigned_count);
        for (uint32_t position = first[i]; position < first[i + 1]; position++)
            self->label[side][self->members[side][position]] = i;
    }
}

static uint32_t count_community_columns(const planted_job *self, uint32_t community)
{
    return self->first[BICOMM_COLUMNS][community + 1] - self->first[BICOMM_COLUMNS][community];
}

/* Beyond this degree, finding one more distinct column would take too many draws. */
static uint64_t get_max_degree(const planted_job *self, uint32_t row)
{
    return count_community_columns(self, self->label[BICOMM_ROWS][row]) / 2;
}

/* A tail of exponent 2. */
static double draw_activity(bci_random *random)
{
    return 1 / sqrt(draw_positive_unit(random));
}

/* Each row gets one edge and its share of those still left. False if they cannot all fit. */
static bool assign_degrees(const planted_job *self, bci_random *random)
{
    uint32_t rows = self->size[BICOMM_ROWS];
    bci_random second_pass = {bci_random_next(random)};
    bci_random first_pass = second_pass;
    double remaining_activity = 0;
    uint64_t capacity = 0;
    for (uint32_t row = 0; row < rows; row++) {
        remaining_activity += draw_activity(&first_pass);
        capacity += get_max_degree(self, row) - 1;
    }
    uint64_t remaining = self->edges - rows;
    if (remaining > capacity) return false;
    self->first_edge[0] = 0;
    for (uint32_t row = 0; row < rows; row++) {
        double activity = draw_activity(&second_pass);
        double share = activity / fmax(remaining_activity, activity);
        uint64_t max_extra = get_max_degree(self, row) - 1;
        uint64_t extra = (uint64_t)((double)remaining * share + bci_random_unit(random));
        remaining_activity -= activity;
        capacity -= max_extra;
        extra = BCI_MIN(extra, BCI_MIN(max_extra, remaining));
        if (remaining - extra > capacity) extra = remaining - capacity;
        remaining -= extra;
        self->first_edge[row + 1] = self->first_edge[row] + 1 + extra;
    }
    return true;
}

/* A column's popularity falls as its rank to the power -3/4: a tail of exponent 4/3. */
static uint32_t draw_column(const planted_job *self, uint32_t community, bci_random *random)
{
    if (bci_random_unit(random) < self->mixing)
        community =
            self->label[BICOMM_COLUMNS][bci_random_below(random, self->size[BICOMM_COLUMNS])];
    uint32_t count = count_community_columns(self, community);
    double root = 1 + bci_random_unit(random) * (sqrt(sqrt(count + 1.0)) - 1);
    uint32_t rank = (uint32_t)(root * root * (root * root)) - 1;
    return self->members[BICOMM_COLUMNS]
                        [self->first[BICOMM_COLUMNS][community] + BCI_MIN(rank, count - 1)];
}

/* Shellsort: most rows are short, and qsort() may allocate. */
static void sort_columns(uint32_t *column, size_t count)
{
    size_t gap = 1;
    while (gap < count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3)
        for (size_t i = gap; i < count; i++) {
            uint32_t item = column[i];
            size_t position = i;
            for (; position >= gap && column[position - gap] > item; position -= gap)
                column[position] = column[position - gap];
            column[position] = item;
        }
}

static void draw_row(const planted_job *self, uint32_t row, uint64_t *column_bitset)
{
    bci_random random = bci_random_stream(self->seed, (uint64_t)row + 1);
    uint32_t *column = self->end[BICOMM_COLUMNS] + self->first_edge[row];
    size_t degree = self->first_edge[row + 1] - self->first_edge[row];
    for (size_t count = 0; count < degree;) {
        /* Drawing a batch before testing it lets the cache misses overlap. */
        for (size_t i = count; i < degree; i++)
            column[i] = draw_column(self, self->label[BICOMM_ROWS][row], &random);
        for (size_t i = count; i < degree; i++) {
            uint64_t *word = &column_bitset[column[i] / WORD_BITS];
            uint64_t bit = (uint64_t)1 << column[i] % WORD_BITS;
            column[count] = column[i];
            count += !(*word & bit);
            *word |= bit;
        }
    }
    for (size_t i = 0; i < degree; i++) {
        column_bitset[column[i] / WORD_BITS] = 0;
        self->end[BICOMM_ROWS][self->first_edge[row] + i] = row;
    }
    sort_columns(column, degree);
}

static void draw_rows(void *job, size_t task, unsigned worker)
{
    const planted_job *self = job;
    size_t end = BCI_MIN((task + 1) * ROWS_PER_TASK, self->size[BICOMM_ROWS]);
    for (size_t row = task * ROWS_PER_TASK; row < end; row++)
        draw_row(self, (uint32_t)row, self->column_bitset + worker * self->bitset_words);
}

/* Renumbers the columns that have edges, in their order, and counts them. */
static uint32_t drop_unused_columns(const planted_job *self)
{
    uint32_t *new_index = self->members[BICOMM_COLUMNS];
    uint32_t *column = self->end[BICOMM_COLUMNS];
    uint32_t used = 0;
    for (uint64_t edge = 0; edge < self->edges; edge++)
        self->column_bitset[column[edge] / WORD_BITS] |= (uint64_t)1 << column[edge] % WORD_BITS;
    for (uint32_t old = 0; old < self->size[BICOMM_COLUMNS]; old++) {
        new_index[old] = used;
        self->label[BICOMM_COLUMNS][used] = self->label[BICOMM_COLUMNS][old];
        used += self->column_bitset[old / WORD_BITS] >> old % WORD_BITS & 1;
    }
    for (uint64_t edge = 0; edge < self->edges; edge++)
        column[edge] = new_index[column[edge]];
    return used;
}

static bicomm_status generate_edges(bci_generator *generator, planted_job *self, bci_arena *arena,
                                    bicomm_error *error)
{
    size_t tasks = self->size[BICOMM_ROWS] / ROWS_PER_TASK + 1;
    bci_thread_pool pool =
        bci_make_pool(&generator->context, BCI_MIN(generator->context.threads, (int64_t)tasks));
    for (int side = 0; side < 2; side++) {
        self->label[side] = generator->label + (side == BICOMM_ROWS ? 0 : self->size[BICOMM_ROWS]);
        self->end[side] = generator->builder.end[side];
        self->members[side] = bci_arena_array(arena, self->size[side], sizeof(uint32_t));
        self->first[side] = bci_arena_array(arena, self->communities + 1, sizeof(uint32_t));
    }
    self->first_edge = bci_arena_array(arena, self->size[BICOMM_ROWS] + 1, sizeof(uint64_t));
    self->bitset_words = self->size[BICOMM_COLUMNS] / WORD_BITS + BCI_CACHE_LINE;
    self->column_bitset =
        bci_arena_zeroed(arena, self->bitset_words, pool.size * sizeof *self->column_bitset);
    double *cumulative_share =
        bci_arena_array(arena, self->communities + 1, sizeof *cumulative_share);
    if (arena->failed) return BCI_FAIL_MEMORY(error, "the graph");

    bci_random random = bci_random_stream(self->seed, 0);
    draw_shares(cumulative_share, self->communities, &random);
    assign_communities(self, BICOMM_ROWS, cumulative_share, &random);
    assign_communities(self, BICOMM_COLUMNS, cumulative_share, &random);
    if (!assign_degrees(self, &random))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "%" PRIu64 " edges do not fit: use more nodes or fewer communities",
                        self->edges);
    bci_run_tasks(&pool, tasks, draw_rows, self);
    bci_stop_pool(&pool);
    generator->builder.count = self->edges;
    generator->builder.side_size[BICOMM_COLUMNS] = drop_unused_columns(self);
    return BICOMM_OK;
}

static bicomm_status resolve_model_defaults(bicomm_planted_model *model, bicomm_error *error)
{
    if (!(model->mixing >= 0 && model->mixing <= 1))
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "mixing must be from 0 to 1, not %g",
                        model->mixing);
    bicomm_status status = bci_check_at_least(model->edges, MIN_EDGES, "edges", error);
    if (status != BICOMM_OK) return status;
    double edges = (double)model->edges;
    if (model->communities == 0) model->communities = (int64_t)fmax(4, sqrt(edges) / 8);
    if (model->communities < 0 || model->communities > model->edges / 2)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "communities must be from 1 to half the edges, %" PRId64 ", not %" PRId64,
                        model->edges / 2, model->communities);
    /* With this many nodes a side, every community would have to be complete. */
    double min_side_size = fmin(sqrt(edges * (double)model->communities), BICOMM_MAX_NODES);
    if (model->rows == 0) model->rows = (int64_t)fmin(edges, fmax(edges / 10, 2 * min_side_size));
    if (model->columns == 0) model->columns = (int64_t)fmax(edges / 25, 3 * min_side_size);
    if (BCI_MIN(model->rows, model->columns) < 2 * model->communities)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "each of %" PRId64 " communities needs two rows and two columns",
                        model->communities);
    if (model->rows <= model->edges) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                    "each row needs an edge, so edges must be at least %" PRId64 ", not %" PRId64,
                    model->rows, model->edges);
}

static bicomm_status generate_model(bci_generator *generator, const bicomm_planted_model *model,
                                    uint64_t seed, bicomm_error *error)
{
    bicomm_status status = bci_reserve_generator(
        generator, (double)model->rows, (double)model->columns, (double)model->edges, error);
    if (status != BICOMM_OK) return status;
    planted_job self = {.edges = (uint64_t)model->edges,
                        .seed = seed,
                        .mixing = model->mixing,
                        .communities = (uint32_t)model->communities,
                        .size = {(uint32_t)model->rows, (uint32_t)model->columns}};
    bci_arena arena = {.context = &generator->context};
    status = generate_edges(generator, &self, &arena, error);
    bci_arena_release(&arena);
    return status;
}

bicomm_status bicomm_generate_planted(bicomm_graph **graph, bicomm_partition **planted,
                                      const bicomm_context *context,
                                      const bicomm_planted_model *model, uint64_t seed,
                                      bicomm_error *error)
{
    bci_generator generator;
    bicomm_planted_model own;
    bicomm_status status = bci_start_generator(&generator, graph, planted, 1, context, error);
    if (status == BICOMM_OK && !model) status = BCI_FAIL_NULL_ARGUMENT(error, "model");
    if (status == BICOMM_OK)
        status = bci_read_sized(&own, sizeof own, model, "bicomm_planted_model", error);
    if (status == BICOMM_OK) status = resolve_model_defaults(&own, error);
    if (status == BICOMM_OK) status = generate_model(&generator, &own, seed, error);
    return bci_finish_generator(&generator, status, error);
}
