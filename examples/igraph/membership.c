/*
 * Hands an igraph graph to libbicomm, and gets an igraph membership vector back.
 *
 *     cc membership.c $(pkg-config --cflags --libs bicomm igraph) -o membership
 *     printf 'ann tea 3\nann jam 1\nbob jam 2\n' | ./membership
 *
 * The input is in igraph's NCOL format, with every edge from a row to a column. On such a directed
 * graph, igraph's own modularity is Barber's. igraph's default handler aborts on its errors.
 */
#include <stdio.h>

#include <bicomm/bicomm.h>
#include <igraph.h>

/* igraph numbers all vertices together. This gives each its index within its own side. */
static void number_within_sides(igraph_vector_int_t *index, int64_t side_size[2],
                                const igraph_vector_bool_t *types)
{
    igraph_vector_int_init(index, igraph_vector_bool_size(types));
    for (igraph_integer_t vertex = 0; vertex < igraph_vector_bool_size(types); vertex++)
        VECTOR(*index)[vertex] = side_size[VECTOR(*types)[vertex]]++;
}

static bicomm_status transfer_result(bicomm_graph **out, const igraph_t *graph,
                                     const igraph_vector_bool_t *types,
                                     const igraph_vector_t *weights,
                                     const igraph_vector_int_t *index, const int64_t side_size[2],
                                     bicomm_error *error)
{
    igraph_integer_t count = igraph_ecount(graph);
    igraph_vector_int_t ends; /* every edge's row, and then every edge's column */
    igraph_vector_int_init(&ends, 2 * count);
    bicomm_status status = BICOMM_OK;
    for (igraph_integer_t edge = 0; status == BICOMM_OK && edge < count; edge++) {
        igraph_integer_t from = IGRAPH_FROM(graph, edge), to = IGRAPH_TO(graph, edge);
        VECTOR(ends)[VECTOR(*types)[from] * count + edge] = VECTOR(*index)[from];
        VECTOR(ends)[VECTOR(*types)[to] * count + edge] = VECTOR(*index)[to];
        if (VECTOR(*types)[from] != VECTOR(*types)[to]) continue;
        snprintf(error->message, sizeof error->message,
                 "edge %" IGRAPH_PRId " joins two vertices of one type", edge);
        status = BICOMM_ERR_DATA;
    }
    const bicomm_array_options options = {
        .size = sizeof options,
        .index_type = IGRAPH_INTEGER_SIZE == 64 ? BICOMM_INT64 : BICOMM_INT32,
    };
    if (status == BICOMM_OK)
        status = bicomm_graph_from_coo(out, NULL, side_size[0], side_size[1], count, VECTOR(ends),
                                       VECTOR(ends) + count, weights ? VECTOR(*weights) : NULL,
                                       &options, error);
    igraph_vector_int_destroy(&ends);
    return status;
}

/* Vertices of type false are rows. Edges may point either way or none, and `weights` be NULL. */
static bicomm_status find_communities(igraph_vector_int_t *membership, double *score,
                                      const igraph_t *graph, const igraph_vector_bool_t *types,
                                      const igraph_vector_t *weights, bicomm_error *error)
{
    igraph_vector_int_t index;
    int64_t side_size[2] = {0, 0};
    number_within_sides(&index, side_size, types);
    bicomm_graph *copy = NULL;
    bicomm_partition *found = NULL;
    bicomm_status status = transfer_result(&copy, graph, types, weights, &index, side_size, error);
    if (status == BICOMM_OK) status = bicomm_detect(&found, score, copy, NULL, NULL, error);
    igraph_vector_int_resize(membership, igraph_vcount(graph));
    igraph_integer_t *labels = VECTOR(*membership);
    for (igraph_integer_t i = 0; found && i < igraph_vcount(graph); i++)
        labels[i] = bicomm_partition_label(found, VECTOR(*types)[i], VECTOR(index)[i]);
    bicomm_partition_free(found);
    bicomm_graph_free(copy);
    igraph_vector_int_destroy(&index);
    return status;
}

int main(void)
{
    igraph_t graph;
    igraph_vector_t weights;
    igraph_vector_bool_t types;
    igraph_vector_int_t membership;
    igraph_set_attribute_table(&igraph_cattribute_table);
    igraph_read_graph_ncol(&graph, stdin, NULL, true, IGRAPH_ADD_WEIGHTS_IF_PRESENT, true);
    igraph_vector_init(&weights, igraph_ecount(&graph));
    igraph_vector_fill(&weights, 1);
    if (igraph_cattribute_has_attr(&graph, IGRAPH_ATTRIBUTE_EDGE, "weight"))
        EANV(&graph, "weight", &weights);
    igraph_vector_bool_init(&types, igraph_vcount(&graph));
    for (igraph_integer_t edge = 0; edge < igraph_ecount(&graph); edge++)
        VECTOR(types)[IGRAPH_TO(&graph, edge)] = true;
    igraph_vector_int_init(&membership, 0);

    bicomm_error error;
    double score = 0, modularity = 0;
    bicomm_status status = find_communities(&membership, &score, &graph, &types, &weights, &error);
    if (status == BICOMM_OK) {
        igraph_modularity(&graph, &membership, &weights, 1, IGRAPH_DIRECTED, &modularity);
        printf("Q_b = %.12f\nigraph's directed modularity = %.12f\n", score, modularity);
        for (igraph_integer_t i = 0; i < igraph_vcount(&graph); i++)
            printf("%s\t%" IGRAPH_PRId "\n", VAS(&graph, "name", i), VECTOR(membership)[i]);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    igraph_vector_int_destroy(&membership);
    igraph_vector_bool_destroy(&types);
    igraph_vector_destroy(&weights);
    igraph_destroy(&graph);
    return status != BICOMM_OK;
}
