/* The sparse contingency table, against a dense one. */
#include "partition/contingency.h"
#include "support/support.h"

constexpr uint32_t NODE_COUNT = 40;

static void cells_match_the_dense_table(void **)
{
    bci_random random = {1};
    for (uint32_t label_count = 1; label_count <= NODE_COUNT; label_count++) {
        uint32_t first[NODE_COUNT], second[NODE_COUNT], cell_of_node[NODE_COUNT];
        uint32_t expected[NODE_COUNT][NODE_COUNT] = {}, expected_cell_count = 0;
        for (uint32_t node = 0; node < NODE_COUNT; node++) {
            first[node] = bci_random_below(&random, label_count);
            second[node] = bci_random_below(&random, 5);
            expected_cell_count += expected[first[node]][second[node]]++ == 0;
        }
        bci_arena arena = {.context = &(bicomm_context){}};
        bci_contingency table =
            bci_count_contingency(cell_of_node, &arena, (bci_labeling){first, label_count},
                                  (bci_labeling){second, 5}, NODE_COUNT);
        assert_int_equal(table.cell_count, expected_cell_count);
        for (uint32_t node = 0; node < NODE_COUNT; node++) {
            bci_contingency_cell cell = table.cells[cell_of_node[node]];
            assert_int_equal(cell.first, first[node]);
            assert_int_equal(cell.second, second[node]);
            assert_int_equal(cell.count, expected[cell.first][cell.second]);
        }
        bci_arena_release(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(cells_match_the_dense_table)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
