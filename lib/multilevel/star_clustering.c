#include "multilevel/star_clustering.h"

#include "base/branchless.h"
#include "base/parallel_sum.h"
#include "partition/labels.h"

typedef struct star_job {
    const bci_level *level;
    bci_interval centers, leaves;
    double resolution_scale;
    uint32_t *label;
} star_job;

enum { GAIN, SINGLETON_COUNT, RESULT_COUNT };

static void assign_leaves(double *results, const void *job, uint32_t first, uint32_t end)
{
    const star_job self = *(const star_job *)job;
    const bci_level level = *self.level;
    const bci_view *view = &level.view;
    for (uint32_t leaf = self.leaves.first + first; leaf < self.leaves.first + end; leaf++) {
        const bci_factors factors =
            bci_scale_factors(bci_get_level_factors(&level, leaf), self.resolution_scale);
        uint32_t best_center = BCI_NONE;
        double best_rating = 0;
        const uint64_t prefetch_distance = bci_get_prefetch_distance(view, leaf);
        for (uint64_t arc = view->begin[leaf]; arc < view->end[leaf]; arc++) {
            BCI_PREFETCH(&level.problem->strength[view->target[arc + prefetch_distance]]);
            uint32_t center = view->target[arc];
            double rating =
                (view->weight ? view->weight[arc] : 1) -
                bci_compute_expected_weight(factors, bci_get_level_factors(&level, center));
            best_center =
                bci_select_u32(rating > best_rating, center - self.centers.first, best_center);
            best_rating = rating > best_rating ? rating : best_rating;
        }
        self.label[leaf] = best_center;
        results[GAIN] += best_rating;
        results[SINGLETON_COUNT] += best_center == BCI_NONE;
    }
}

bool bci_cluster_stars(uint32_t *label, double *gain, const bci_level *level,
                       double resolution_scale, bci_thread_pool *pool)
{
    const bci_view *view = &level->view;
    BCI_ASSERT(view->second_side > 0 && level->problem);
    const star_job self = {level, bci_get_smaller_side(view), bci_get_larger_side(view),
                           resolution_scale, label};
    const bci_reduction leaves = {bci_get_interval_length(self.leaves),
                                  view->arc_count + view->node_count, assign_leaves, &self};
    double results[RESULT_COUNT];
    if (!bci_parallel_sum(results, RESULT_COUNT, &leaves, pool)) return false;
    uint32_t label_count = bci_get_interval_length(self.centers);
    bci_labels_set_singletons(label + self.centers.first, label_count);
    for (uint32_t leaf = self.leaves.first; results[SINGLETON_COUNT] > 0 && leaf < self.leaves.end;
         leaf++)
        if (label[leaf] == BCI_NONE) label[leaf] = label_count++;
    *gain = results[GAIN];
    return true;
}
