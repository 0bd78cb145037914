/* Progress subranges, stages and the ready-made callbacks. */
#include "base/stages.h"
#include "support/support.h"

static void subranges_compose_their_intervals(void **)
{
    int32_t state[2] = {};
    bci_progress root = bci_start_progress(bicomm_record_progress, state, 0);
    bci_progress child = bci_progress_subrange(&root, 0.5, 1);
    bci_progress grandchild = bci_progress_subrange(&child, 0, 0.5);
    assert_false(bci_poll_should_stop(&grandchild, 0.5));
    assert_int_equal(state[1], 625'000);
    assert_false(bci_poll_should_stop(&child, 0));
    assert_int_equal(state[1], 625'000);
}

static void cancellation_stops_every_ancestor(void **)
{
    int32_t state[2] = {1};
    bci_progress root = bci_start_progress(bicomm_record_progress, state, 0);
    bci_progress child = bci_progress_subrange(&root, 0, 0.5);
    assert_true(bci_poll_cancelled(&child));
    assert_true(bci_is_cancelled(&root));
}

static void timeout_of_an_early_stage_is_reported_at_the_end(void **)
{
    bci_stages stages = bci_start_stages(nullptr, nullptr, 1000);
    bci_progress *first = bci_begin_stage(&stages, 1e-9);
    while (!bci_poll_should_stop(first, 0))
        continue;
    assert_false(bci_poll_should_stop(bci_begin_stage(&stages, 1), 0));
    assert_int_equal(bci_finish_stages(&stages, nullptr), BICOMM_TIME_LIMIT);
}

/* Over the trials, the deadline falls at every point of a poll. */
static void an_inherited_deadline_stops_the_parent_too(void **)
{
    for (int trial = 0; trial < 1000; trial++) {
        bci_progress parent = bci_start_progress(nullptr, nullptr, 2e-6 + 1e-9 * trial);
        bci_progress child = bci_progress_subrange(&parent, 0, 1);
        while (!bci_poll_should_stop(&child, 0)) {
        }
        assert_int_equal(bci_finish_progress(&parent, nullptr), BICOMM_TIME_LIMIT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(subranges_compose_their_intervals),
        cmocka_unit_test(cancellation_stops_every_ancestor),
        cmocka_unit_test(timeout_of_an_early_stage_is_reported_at_the_end),
        cmocka_unit_test(an_inherited_deadline_stops_the_parent_too),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
