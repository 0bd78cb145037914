/* The operations of SWEEP_OPERATIONS. */
#include "faults/operations.h"
#include "partition/partition.h"

static bicomm_status sweep(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_sweep_options options = {.size = sizeof options, .max_levels = 3, .nested = 1};
    bicomm_sweep *levels = nullptr;
    bicomm_status status =
        bicomm_sweep_run(&levels, in->graph, nullptr, in->fast, &options, &self->error);
    for (int64_t i = 0; i < bicomm_sweep_level_count(levels); i++) {
        const bicomm_level *level = bicomm_sweep_level(levels, i);
        const double figures[] = {level->to,         level->score_to, level->persistence,
                                  level->similarity, level->evidence, (double)level->rank};
        hash_partition(self, level->partition);
        HASH_VALUE(self, figures);
    }
    check_handle(self, status, levels);
    bicomm_sweep_free(levels);
    return status;
}

static bicomm_status examine_sweep(test_run *self)
{
    const inputs *in = self->in;
    int64_t overlaps = bicomm_sweep_level(in->sweep, 0)->overlap_count;
    double figures[3] = {0};
    bicomm_status status = BICOMM_OK;
    TRY(bicomm_sweep_copy_overlaps(nullptr, nullptr, self->scratch, overlaps, in->sweep, 0,
                                   &self->error));
    hash_values(self, self->scratch, overlaps, sizeof(int64_t));
    TRY(bicomm_sweep_score_level(&figures[0], &(double){2}, 1, in->sweep, 0, in->density,
                                 &self->error));
    TRY(bicomm_critical_density(&figures[1], 1, 1, 1, &self->error));
    TRY(bicomm_resolving_chi(&figures[2], 1, 1, 1, &self->error));
    HASH_VALUE(self, figures);
    TRY(bicomm_plot_sweep(hash_text, self, in->sweep, in->density, "chi", &self->error));
done:
    return status;
}

static bicomm_status restore_sweep(test_run *self)
{
    const inputs *in = self->in;
    const bicomm_level *levels[BICOMM_DEFAULT_LEVELS];
    const int64_t count = bicomm_sweep_level_count(in->sweep);
    for (int64_t i = 0; i < count; i++)
        levels[i] = bicomm_sweep_level(in->sweep, i);
    bicomm_sweep *restored = nullptr;
    bicomm_status status =
        bicomm_sweep_from_levels(&restored, levels, count, in->density, count, 1, &self->error);
    if (restored) HASH_VALUE(self, bicomm_sweep_level(restored, 0)->similarity);
    check_handle(self, status, restored);
    bicomm_sweep_free(restored);
    return status;
}

const operation SWEEP_OPERATIONS[] = {
    OPERATION(sweep, 0, SMALL, true),
    OPERATION(examine_sweep, 0, TINY, false),
    OPERATION(restore_sweep, 0, TINY, false),
    {},
};
