/*
 * Spreads the replicates of a significance test over MPI ranks. A replicate's score depends on its
 * number alone, so any number of ranks gives exactly the result of one process.
 *
 *     mpicc significance.c $(pkg-config --cflags --libs bicomm) -o significance
 *     mpirun -n 2 ./significance ../data/southern_women.tsv 1000
 *
 * Every rank must be able to read the file.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include <bicomm/bicomm.h>
#include <mpi.h>

/*
 * Every rank calls this at the same point, and all end if any has failed. MPI_Abort() would be
 * shorter, but can hang Open MPI when another rank has already reached MPI_Finalize().
 */
static void require_on_all_ranks(int success, const char *message)
{
    int global_success = success;
    MPI_Allreduce(MPI_IN_PLACE, &global_success, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
    if (success && global_success) return;
    if (!success) fprintf(stderr, "%s\n", message);
    MPI_Finalize();
    exit(1);
}

/* Rounding up gives rank 0 at least one replicate, and with it the observed score. */
static int get_first_replicate(int rank, int ranks, int replicates)
{
    return (int)(((int64_t)replicates * rank + ranks - 1) / ranks);
}

/* Returns the observed graph's score. */
static double score_range(double *scores, int first, int count, const char *path)
{
    const bicomm_significance_options options = {.size = sizeof options, .first_replicate = first};
    bicomm_significance partial = {.size = sizeof partial};
    bicomm_graph *graph = NULL;
    bicomm_error error;
    bicomm_status status = bicomm_graph_read_file(&graph, NULL, path, &error);
    if (status == BICOMM_OK && count > 0)
        status =
            bicomm_significance_test(&partial, scores, count, graph, NULL, NULL, &options, &error);
    bicomm_graph_free(graph);
    require_on_all_ranks(status == BICOMM_OK, error.message);
    return partial.score;
}

static void print_summary(int rank, double score, const double *scores, int count)
{
    bicomm_significance test = {.size = sizeof test};
    bicomm_error error;
    require_on_all_ranks(rank > 0 || bicomm_significance_from_scores(&test, score, scores, count,
                                                                     &error) == BICOMM_OK,
                         error.message);
    if (rank > 0) return;
    printf("score\t%.17g\nnull_mean\t%.17g\nnull_sd\t%.17g\nz\t%.17g\np\t%.17g\n", test.score,
           test.null_mean, test.null_sd, test.z, test.p);
}

int main(int argc, char **argv)
{
    int rank = 0, ranks = 1;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    char *end = NULL;
    long long requested = argc == 3 ? strtoll(argv[2], &end, 10) : 0;
    require_on_all_ranks(requested >= 1 && requested <= INT_MAX && !*end,
                         "usage: significance FILE REPLICATES");
    int replicates = (int)requested;

    double *scores = calloc((size_t)replicates, sizeof *scores);
    int *offsets = calloc((size_t)ranks, sizeof *offsets);
    int *counts = calloc((size_t)ranks, sizeof *counts);
    require_on_all_ranks(scores && offsets && counts, "out of memory");
    for (int i = 0; i < ranks; i++) {
        offsets[i] = get_first_replicate(i, ranks, replicates);
        counts[i] = get_first_replicate(i + 1, ranks, replicates) - offsets[i];
    }
    double score = score_range(scores, offsets[rank], counts[rank], argv[1]);
    MPI_Gatherv(rank == 0 ? MPI_IN_PLACE : scores, counts[rank], MPI_DOUBLE, scores, counts,
                offsets, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    print_summary(rank, score, scores, replicates);

    free(counts);
    free(offsets);
    free(scores);
    MPI_Finalize();
    return 0;
}
