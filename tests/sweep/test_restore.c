/* bicomm_sweep_from_levels(). */
#include "sweep/sweep_support.h"

constexpr int64_t LEVEL_COUNT = 3;

typedef struct fixture {
    bicomm_sweep *sweep;
    bicomm_level records[LEVEL_COUNT];
    const bicomm_level *levels[LEVEL_COUNT];
} fixture;

/* One community scores 1 - gamma, the diagonal 0.6 - gamma / 2, and singletons 0. */
static void init_fixture(fixture *self)
{
    bicomm_graph *graph = graph_from_text("3 2; 2 3");
    self->sweep = run_sweep(graph, bicomm_objective_qb, nullptr, (bicomm_sweep_options){});
    bicomm_graph_free(graph);
    for (int64_t i = 0; i < LEVEL_COUNT; i++) {
        self->records[i] = *bicomm_sweep_level(self->sweep, i);
        self->levels[i] = &self->records[i];
    }
}

static void restored_sweep_is_independent_of_the_original(void **)
{
    fixture self;
    init_fixture(&self);
    self.records[0].overlap_count = 99;
    bicomm_sweep *restored = nullptr;
    assert_ok(
        bicomm_sweep_from_levels(&restored, self.levels, LEVEL_COUNT, nullptr, 7, 1, nullptr));
    assert_memory_equal(bicomm_sweep_level(restored, 1), &self.records[1], sizeof(bicomm_level));
    bicomm_sweep_free(self.sweep);

    assert_valid_sweep(restored, bicomm_objective_qb);
    assert_int_equal(bicomm_sweep_found_count(restored), 7);
    assert_true(bicomm_sweep_structure_detected(restored));
    assert_int_equal(bicomm_sweep_best_level(restored), 1);
    assert_int_equal(bicomm_sweep_level(restored, 0)->overlap_count, 2);
    double score = 0;
    assert_ok(bicomm_sweep_score_level(&score, &(double){3}, 1, restored, 1, nullptr, nullptr));
    assert_near(score, 0.6 - 1.5, 1e-15);
    bicomm_sweep_free(restored);
}

static void assert_rejected(const fixture *self, int64_t count, const char *expected_text)
{
    bicomm_error error;
    bicomm_sweep *restored = nullptr;
    assert_refused(
        bicomm_sweep_from_levels(&restored, self->levels, count, nullptr, LEVEL_COUNT, 0, &error),
        BICOMM_ERR_ARGUMENT, error, expected_text);
    assert_null(restored);
}

static void inconsistent_levels_are_rejected(void **)
{
    fixture self, other;
    init_fixture(&self);
    init_fixture(&other);
    assert_rejected(&self, 0, "count must be");
    assert_rejected(&self, LEVEL_COUNT + 1, "count must be");
    self.records[2].leader = LEVEL_COUNT;
    assert_rejected(&self, LEVEL_COUNT, "`leader`");
    self.records[2].from += 0.01;
    assert_rejected(&self, LEVEL_COUNT, "levels[2] must have `from`");
    self.levels[1] = other.levels[1];
    assert_rejected(&self, LEVEL_COUNT, "another graph");
    self.levels[0] = nullptr;
    assert_rejected(&self, LEVEL_COUNT, "levels[0] is NULL");
    bicomm_sweep_free(other.sweep);
    bicomm_sweep_free(self.sweep);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restored_sweep_is_independent_of_the_original),
        cmocka_unit_test(inconsistent_levels_are_rejected),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
