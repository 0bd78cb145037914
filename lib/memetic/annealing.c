#include "memetic/annealing.h"

#include <math.h>
#include <string.h>

/* Approximates -ln(bits / 2^32). A float's bit pattern is nearly linear in its logarithm. */
static double approximate_exponential_variate(uint32_t bits)
{
    const float value = (float)(bits | 1);
    int32_t pattern = 0;
    memcpy(&pattern, &value, sizeof pattern);
    return (127 + 32 - (pattern - 1) * 0x1p-23) * M_LN2;
}

/* One Metropolis step. The proposal is the community of a random neighbor, or a new singleton. */
static void try_random_move(bci_workspace *workspace, const bci_move_rules *rules, uint32_t node,
                            double temperature, uint8_t singleton_odds)
{
    bci_state *state = &workspace->state;
    const bci_view *view = &state->level->view;
    const uint64_t degree = bci_estimate_view_cost(view, node);
    const uint64_t bits = bci_random_next(&workspace->random);
    workspace->work += 2;
    if (degree == 0 || bci_is_pinned(state->level, node)) return;
    const uint32_t neighbor = bci_get_neighbors(view, node)[(bits >> 32) * degree >> 32];
    const uint32_t to = (bits & 0xff) < singleton_odds ? BCI_NONE : state->label[neighbor];
    if (to == state->label[node]) return;
    const bci_move move = bci_make_move_to(state, node, to);
    workspace->work += (6 * (uint64_t)BCI_NODE_COST + degree) / 3;
    /* The standard deviation of a node's gains grows as the square root of its degree. */
    const double max_loss =
        temperature * sqrt((double)degree) *
        approximate_exponential_variate((uint32_t)bci_random_next(&workspace->random));
    double gain = 0;
    bci_apply_move(&gain, state, rules, &move, max_loss);
}

void bci_run_annealing(uint32_t *label, bci_workspace *workspace, double gain_per_node,
                       const bci_annealing_config *config)
{
    const bci_level *finest = &workspace->instance->finest;
    if (config->work == 0 || !bci_load_partition(workspace, finest, label)) return;
    const bci_move_rules rules = bci_get_instance_rules(workspace->instance);
    const uint32_t node_count = finest->view.node_count;
    const double initial_temperature = config->initial_temperature * gain_per_node /
                                       sqrt((double)(finest->view.arc_count + 1) / node_count);
    const uint64_t start = workspace->work;
    const uint64_t stage_work = BCI_MIN(config->work / config->stage_count + 1, BCI_WORK_PER_POLL);
    uint32_t node = 0;
    while (workspace->work - start < config->work && !bci_poll_workspace(workspace)) {
        const double fraction = (double)(workspace->work - start) / (double)config->work;
        const double temperature = initial_temperature * pow(config->cooling_ratio, fraction);
        for (const uint64_t end = workspace->work + stage_work; workspace->work < end;
             node = node + 1 < node_count ? node + 1 : 0)
            try_random_move(workspace, &rules, node, temperature, config->singleton_odds);
    }
    BCI_ASSERT(bci_is_state_valid(&workspace->state));
}
