/* Matching labels by name, constraining a search with them, and label transfer. */
#include "update/labelings.h"

static const char IDENTITY[] = "1 0 0 0; 0 1 0 0; 0 0 1 0; 0 0 0 1";

static void new_and_missing_nodes_are_allowed(void **)
{
    bicomm_graph *graph =
        make_named_graph(3, (const char *[]){"a", "b", "c"}, (const char *[]){"x", "x", "a"});
    const bicomm_label_arrays arrays = {
        .size = sizeof arrays,
        .node_count = {3, 1},
        .node_names = {(const char *[]){"c", "removed", "a"}, (const char *[]){"a"}},
        .labels = {(int32_t[]){2, 1, 0}, (int32_t[]){-7}},
        .label_count = 3};
    bicomm_labeling *labeling = nullptr;
    assert_ok(bicomm_labeling_from_arrays(&labeling, graph, &arrays, nullptr));
    assert_labeling(labeling, graph, "0 - 2 - -");
    bicomm_graph_free(graph);
    const bicomm_labeling_data *data = bicomm_labeling_get_data(labeling);
    assert_memory_equal(data->labeled_count, ((int64_t[]){2, 0}), sizeof data->labeled_count);
    assert_memory_equal(data->missing_count, ((int64_t[]){1, 0}), sizeof data->missing_count);
    assert_int_equal(data->labels[4], -1);
    bicomm_labeling_free(labeling);
}

static void invalid_arrays_are_refused(void **)
{
    bicomm_graph *graph =
        make_named_graph(2, (const char *[]){"a", "b"}, (const char *[]){"x", "y"});
    const int32_t labels[] = {0, 1};
    const struct {
        const char *nodes[2], *label_names[2];
        int64_t label_count;
        bicomm_status status;
        const char *message;
    } cases[] = {
        {{"a", "a"}, {"A", "B"}, 2, BICOMM_ERR_DATA, "row \"a\" is listed twice"},
        {{"x", "y"}, {"A", "B"}, 2, BICOMM_ERR_DATA, "none of the 2 listed nodes"},
        {{"a", "b"}, {"A", "A"}, 2, BICOMM_ERR_DATA, "label_names has \"A\" twice"},
        {{"a", "b"}, {"A", "B"}, 1, BICOMM_ERR_ARGUMENT, "labels[0][1] is 1"},
        {{"a", "b"}, {"A", "B"}, -1, BICOMM_ERR_ARGUMENT, "label_count"},
        {{"a", nullptr}, {"A", "B"}, 2, BICOMM_ERR_ARGUMENT, "node_names"},
        {{"a", "b"}, {"A", nullptr}, 2, BICOMM_ERR_ARGUMENT, "label_names"},
    };
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        const bicomm_label_arrays arrays = {sizeof arrays,        {2},
                                            {cases[i].nodes},     {labels},
                                            cases[i].label_count, cases[i].label_names};
        bicomm_labeling *labeling = nullptr;
        bicomm_error error;
        assert_refused(bicomm_labeling_from_arrays(&labeling, graph, &arrays, &error),
                       cases[i].status, error, cases[i].message);
        assert_null(labeling);
    }
    bicomm_graph_free(graph);
}

static void labels_are_transferred(void **)
{
    /* Each case has the matrix, the partition, `previous`, `pins` and the expected labels. */
    const char *const cases[][5] = {
        /* Renumbering is undone, and a new node takes its community's label. */
        {IDENTITY, "0 0 1 1 0 0 1 1", "7 7 3 - 7 7 3 3", nullptr, "7 7 3 3 7 7 3 3"},
        /* The larger part of a split keeps the label, and the other gets the next integer. */
        {IDENTITY, "0 1 1 2 0 1 1 2", "A A A 41 A A A 41", nullptr, "42 A A 41 42 A A 41"},
        /* A new label differs from the earlier ones as a number too. */
        {IDENTITY, "0 1 1 2 0 1 1 2", "0.0 0.0 0.0 1.0 0.0 0.0 0.0 1.0", nullptr,
         "2 0.0 0.0 1.0 2 0.0 0.0 1.0"},
        /* A merger takes the label of its larger part. */
        {IDENTITY, "0 0 0 0 0 0 0 0", "A B B B A B B B", nullptr, "B B B B B B B B"},
        /* An unattached node keeps a label that was its own, but not a community's. */
        {IDENTITY, "0 0 1 2 0 0 3 4", "A A 5 B A A 6 B", nullptr, "A A 5 7 A A 6 8"},
        /* A pin takes precedence, even if another community had its label. */
        {IDENTITY, "0 0 1 1 0 0 1 1", "A A B B A A B B", "B - - - - - - -", "B B 0 0 B B 0 0"},
        /* A pinned node without edges still has its pin's label. */
        {"0 0; 1 0; 0 1", "0 1 2 1 2", nullptr, "P P - - -", "P P 0 P 0"},
        {"1 0; 0 1", "0 1 0 1", nullptr, nullptr, "0 1 0 1"},
        /* The next integer can be the name of a label that is too long to parse. */
        {"1; 0; 0", "0 1 2 0", "999999999999999999 1000000000000000000 - -", nullptr,
         "999999999999999999 1000000000000000000 1000000000000000001 999999999999999999"},
        /* One node of 12 is too few to pass on a label. */
        {"1 1 1 1 1 1 1 1 1 1 1 0; 0 0 0 0 0 0 0 0 0 0 0 1", "0 1 0 0 0 0 0 0 0 0 0 0 0 1",
         "A P A A A A A A A A A A B P", "- A - - - - - - - - - - - -",
         "0 A 0 0 0 0 0 0 0 0 0 0 0 A"},
    };
    for (size_t i = 0; i < BCI_LENGTH(cases); i++) {
        bicomm_graph *graph = graph_from_text(cases[i][0]);
        bicomm_partition *partition = partition_from_text(graph, cases[i][1]);
        bicomm_labeling *previous = cases[i][2] ? parse_labeling(graph, cases[i][2]) : nullptr;
        bicomm_labeling *pins = cases[i][3] ? parse_labeling(graph, cases[i][3]) : nullptr;
        bicomm_labeling *result = nullptr;
        assert_ok(bicomm_label_partition(&result, partition, previous, pins, nullptr));
        assert_labeling(result, graph, cases[i][4]);
        bicomm_labeling_free(result);
        bicomm_labeling_free(pins);
        bicomm_labeling_free(previous);
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

static bicomm_labeling *draw_labeling(bci_random *random, const bicomm_graph *graph)
{
    char text[2 * MAX_NODES + 1] = "";
    for (size_t node = 0; node < MAX_NODES; node++)
        memcpy(text + 2 * node, (char[]){"--0123AB"[bci_random_below(random, 8)], ' '}, 2);
    return parse_labeling(graph, text);
}

static void transfer_never_changes_the_partition(void **)
{
    bci_random random = {3};
    for (int trial = 0; trial < 200; trial++) {
        bicomm_graph *graph = random_graph(&random, 16, 16, 40, 2, false);
        bicomm_labeling *labelings[4] = {};
        for (int i = 0; i < 3; i++)
            labelings[i] = draw_labeling(&random, graph);
        bicomm_partition *partition = nullptr, *relabeled = nullptr;
        assert_ok(bicomm_partition_from_labels(
            &partition, graph, bicomm_labeling_get_data(labelings[0])->labels, MAX_NODES, nullptr));
        assert_ok(bicomm_label_partition(&labelings[3], partition, labelings[1],
                                         trial % 2 ? labelings[2] : nullptr, nullptr));
        const bicomm_labeling_data *data = bicomm_labeling_get_data(labelings[3]);
        assert_int_equal(data->labeled_count[0] + data->labeled_count[1], MAX_NODES);
        assert_ok(
            bicomm_partition_from_labels(&relabeled, graph, data->labels, MAX_NODES, nullptr));
        assert_same_partition(partition, relabeled);
        for (int i = 0; i < 4; i++)
            bicomm_labeling_free(labelings[i]);
        bicomm_partition_free(relabeled);
        bicomm_partition_free(partition);
        bicomm_graph_free(graph);
    }
}

static void a_start_may_omit_pinned_nodes(void **)
{
    bicomm_graph *graph = graph_from_text(IDENTITY);
    bicomm_labeling *start = parse_labeling(graph, "S - - - S - - -");
    bicomm_labeling *pins = parse_labeling(graph, "P P Q Q - - - -");
    bicomm_optimizer *optimizer = nullptr;
    bicomm_partition *partition = nullptr;
    bicomm_labeling *result = nullptr;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_ok(bicomm_optimizer_set_labelings(optimizer, start, pins, nullptr));
    assert_ok(bicomm_detect(&partition, nullptr, graph, nullptr, optimizer, nullptr));
    assert_ok(bicomm_label_partition(&result, partition, start, pins, nullptr));
    assert_labeling(result, graph, "P P Q Q P P Q Q");
    int32_t labels[2];
    assert_ok(bicomm_labeling_copy_community_labels(labels, 2, result, partition, nullptr));
    assert_memory_equal(labels, ((int32_t[]){1, 2}), sizeof labels);
    bicomm_partition_free(partition);

    assert_ok(bicomm_optimizer_set_labelings(optimizer, nullptr, nullptr, nullptr));
    assert_ok(bicomm_detect(&partition, nullptr, graph, nullptr, optimizer, nullptr));
    assert_int_equal(bicomm_partition_community_count(partition), 4);
    bicomm_partition_free(partition);
    bicomm_optimizer_free(optimizer);
    bicomm_labeling_free(result);
    bicomm_labeling_free(pins);
    bicomm_labeling_free(start);
    bicomm_graph_free(graph);
}

static void labelings_of_another_graph_are_refused(void **)
{
    bicomm_graph *graph = graph_from_text("1"), *other = graph_from_text("1 1");
    bicomm_labeling *own = parse_labeling(graph, "A A"), *foreign = parse_labeling(other, "A A A");
    bicomm_partition *partition = partition_from_text(graph, "0 0");
    bicomm_optimizer *optimizer = nullptr;
    bicomm_labeling *result = nullptr;
    bicomm_error error;
    int32_t label = 0;
    assert_ok(bicomm_optimizer_create(&optimizer, nullptr, nullptr));
    assert_refused(bicomm_optimizer_set_labelings(optimizer, own, foreign, &error),
                   BICOMM_ERR_ARGUMENT, error, "pins is a labeling of another graph");
    assert_refused(bicomm_label_partition(&result, partition, foreign, own, &error),
                   BICOMM_ERR_ARGUMENT, error, "previous");
    assert_refused(bicomm_labeling_copy_community_labels(&label, 1, foreign, partition, &error),
                   BICOMM_ERR_ARGUMENT, error, "another graph");
    assert_refused(bicomm_labeling_copy_community_labels(&label, 2, own, partition, &error),
                   BICOMM_ERR_ARGUMENT, error, "count is 2");
    bicomm_optimizer_free(optimizer);
    bicomm_partition_free(partition);
    bicomm_labeling_free(foreign);
    bicomm_labeling_free(own);
    bicomm_graph_free(other);
    bicomm_graph_free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_and_missing_nodes_are_allowed),
        cmocka_unit_test(invalid_arrays_are_refused),
        cmocka_unit_test(labels_are_transferred),
        cmocka_unit_test(transfer_never_changes_the_partition),
        cmocka_unit_test(a_start_may_omit_pinned_nodes),
        cmocka_unit_test(labelings_of_another_graph_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
