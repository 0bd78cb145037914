#include "moves/driver.h"

#include <string.h>

/*
 * If more than one node in this many moves, activating all nodes is cheaper than activating their
 * neighbors. The threshold is lower on a parallel level, because activation is sequential.
 */
constexpr uint32_t SEQUENTIAL_NODES_PER_MOVE = 2;
constexpr uint32_t PARALLEL_NODES_PER_MOVE = 8;
constexpr uint32_t PREFETCH_DISTANCE = 8;

bci_driver_buffers bci_create_driver_buffers(bci_arena *arena, const bci_view *view)
{
    bci_driver_buffers buffers = {.schedule = bci_create_schedule(arena, view)};
    buffers.is_active = bci_arena_array(arena, view->node_count, sizeof *buffers.is_active);
    buffers.moved_nodes = bci_arena_array(arena, view->node_count / SEQUENTIAL_NODES_PER_MOVE,
                                          sizeof *buffers.moved_nodes);
    buffers.proposals = bci_arena_array(arena, bci_is_parallel(view) ? BCI_MAX_SUBROUND_BLOCKS : 0,
                                        sizeof *buffers.proposals);
    return buffers;
}

void bci_start_driver(bci_driver *driver)
{
    BCI_ASSERT(driver->reference_work > 0);
    bci_build_schedule(&driver->buffers.schedule, driver->view);
    memset(driver->buffers.is_active, true, driver->view->node_count);
}

/* Writes the active nodes of `block` to `nodes`, deactivates them, and returns their number. */
static inline uint32_t take_active_nodes(uint32_t *nodes, bool *is_active, bci_interval block)
{
    uint32_t count = 0;
    for (uint32_t node = block.first; node < block.end; node++) {
        nodes[count] = node;
        count += is_active[node];
    }
    if (count > 0) memset(is_active + block.first, false, bci_get_interval_length(block));
    return count;
}

static void visit_sequentially(bci_driver *driver, const uint32_t *order, uint32_t block_count)
{
    const bci_interval *blocks = driver->buffers.schedule.blocks;
    bool *is_active = driver->buffers.is_active;
    uint32_t nodes[BCI_MAX_BLOCK_LENGTH];
    uint32_t count = 0;
    for (uint32_t i = 0; i < block_count; i++) {
        const bci_interval block = blocks[order[i]];
        if (count + bci_get_interval_length(block) > BCI_MAX_BLOCK_LENGTH) {
            driver->kernel->visit(driver, nodes, count);
            count = 0;
        }
        for (uint32_t node = block.first; node < block.end; node++) {
            if (!is_active[node]) continue;
            is_active[node] = false;
            nodes[count++] = node;
        }
    }
    if (count > 0) driver->kernel->visit(driver, nodes, count);
}

typedef struct subround_job {
    const bci_driver *driver;
    const uint32_t *order;
} subround_job;

static void propose_for_block(void *job, size_t index, unsigned worker)
{
    const subround_job *self = job;
    const bci_driver_buffers *buffers = &self->driver->buffers;
    uint32_t nodes[BCI_MAX_BLOCK_LENGTH];
    const uint32_t count =
        take_active_nodes(nodes, buffers->is_active, buffers->schedule.blocks[self->order[index]]);
    self->driver->kernel->propose(self->driver, &buffers->proposals[index], nodes, count, worker);
}

static void run_subround(bci_driver *driver, const uint32_t *order, uint32_t block_count)
{
    bci_run_tasks(driver->pool, block_count, propose_for_block, &(subround_job){driver, order});
    driver->subround++;
    for (uint32_t i = 0; i < block_count; i++) {
        *driver->work += driver->buffers.proposals[i].work;
        driver->kernel->commit(driver, &driver->buffers.proposals[i]);
    }
}

static void visit_blocks(bci_driver *driver, const uint32_t *order, uint32_t block_count)
{
    const uint32_t length = driver->buffers.schedule.subround_length;
    if (length == 0) {
        visit_sequentially(driver, order, block_count);
        return;
    }
    for (uint32_t i = 0; i < block_count && !driver->kernel->poll_should_stop(driver); i += length)
        run_subround(driver, order + i, BCI_MIN(length, block_count - i));
}

bool bci_is_gain_sufficient(const bci_driver *driver, double gain, uint64_t work)
{
    const double passes = (double)work / (double)driver->reference_work;
    return work == 0 ||
           gain > passes * driver->min_relative_gain * (driver->prior_gain + driver->gain);
}

/* The blocks are in random order, so the first ones are a sample of the side pass. */
bool bci_run_side_pass(bci_driver *driver, bci_side_pass pass, bool may_sample)
{
    uint32_t *order = driver->buffers.schedule.order + pass.blocks.first;
    const uint32_t block_count = bci_get_interval_length(pass.blocks);
    const uint32_t sample_count = may_sample && driver->kernel->count_sample_blocks
                                      ? driver->kernel->count_sample_blocks(driver, block_count)
                                      : block_count;
    const double *gain = driver->is_tentative ? &driver->predicted_gain : &driver->gain;
    const double gain_before = *gain;
    const uint64_t work_before = *driver->work;
    const uint32_t nodes_per_move =
        bci_is_parallel(driver->view) ? PARALLEL_NODES_PER_MOVE : SEQUENTIAL_NODES_PER_MOVE;
    bci_shuffle(driver->random, order, block_count);
    driver->moved_count = 0;
    /* An implicit view cannot list a node's neighbors, so any move activates all nodes. */
    driver->max_moved_count =
        driver->view->implicit ? 0 : bci_get_interval_length(pass.nodes) / nodes_per_move;
    visit_blocks(driver, order, sample_count);
    if (!bci_is_gain_sufficient(driver, *gain - gain_before, *driver->work - work_before))
        return false;
    visit_blocks(driver, order + sample_count, block_count - sample_count);
    return driver->moved_count > 0;
}

void bci_activate_neighbors(bci_driver *driver, bci_interval next_nodes)
{
    bool *is_active = driver->buffers.is_active;
    const uint32_t *moved = driver->buffers.moved_nodes;
    if (driver->moved_count > driver->max_moved_count) {
        memset(is_active + next_nodes.first, true, bci_get_interval_length(next_nodes));
        return;
    }
    /* A tentative move needs a response from every neighbor, and then a second visit. */
    const uint32_t *label = driver->is_tentative ? nullptr : driver->label;
    for (uint32_t i = 0; i < driver->moved_count; i++) {
        if (i + PREFETCH_DISTANCE < driver->moved_count)
            bci_prefetch_arcs(driver->view, moved[i + PREFETCH_DISTANCE]);
        bci_mark_neighbors(is_active, driver->view, label, moved[i]);
        if (driver->is_tentative) is_active[moved[i]] = true;
    }
}

void bci_continue_passes(bci_driver *driver, unsigned first, unsigned first_activating,
                         unsigned max_passes, bool may_sample)
{
    const bci_schedule *schedule = &driver->buffers.schedule;
    const unsigned side_count = schedule->side_count;
    unsigned failure_count = 0; /* consecutive side passes */
    for (unsigned index = first; index / side_count < max_passes && failure_count < side_count &&
                                 !driver->kernel->poll_should_stop(driver);
         index++) {
        const bci_side_pass pass = schedule->side_passes[index % side_count];
        if (index >= first_activating) bci_activate_neighbors(driver, pass.nodes);
        failure_count = bci_run_side_pass(driver, pass, may_sample) ? 0 : failure_count + 1;
    }
}

void bci_run_passes(bci_driver *driver, unsigned max_passes)
{
    bci_continue_passes(driver, 0, driver->buffers.schedule.side_count, max_passes, true);
}
