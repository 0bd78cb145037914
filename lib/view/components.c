/*
 * Connected components within communities. On a bipartite view the union-find covers only the
 * smaller side: a node of the larger side unites its neighbors in the same community, and then
 * takes their component. Each worker fills a union-find of its own, and these are merged.
 */
#include "base/branchless.h"
#include "base/union_find.h"
#include "partition/labels.h"
#include "view/view.h"

constexpr unsigned MAX_UNION_FINDS = 4;
constexpr unsigned MIN_ARCS_PER_UNION_FIND = 1 << 16;
constexpr unsigned CHUNK_LENGTH = 1024;

typedef struct component_job {
    const bci_view *view;
    const uint32_t *label;
    bci_interval sources, members; /* the nodes whose arcs are read; those in the union-finds */
    atomic_uint_fast64_t *next;    /* the first of `sources` that no worker has claimed */
    size_t union_find_count;
    uint32_t *parents;
    uint32_t *component; /* at first, for each source, a member of its component */
} component_job;

/* Unites the neighbors of `node` in its community. Returns their root, or BCI_NONE. */
static uint32_t unite_neighbors(const component_job *self, uint32_t *parent, uint32_t node)
{
    const bci_view *view = self->view;
    const uint32_t *label = self->label;
    const uint32_t current_label = label[node];
    const uint64_t begin = view->begin[node], end = view->end[node];
    const uint64_t prefetch_distance = bci_get_prefetch_distance(view, node);
    const uint32_t last_member = bci_get_interval_length(self->members) - 1;
    uint64_t arc = begin;
    uint32_t root = node;
    if (view->second_side) {
        while (arc < end && label[view->target[arc]] != current_label)
            arc++;
        if (arc == end) return BCI_NONE;
        root = parent[view->target[arc] - self->members.first];
    }
    for (arc = begin; arc < end; arc++) {
        uint32_t prefetch_node = view->target[arc + prefetch_distance];
        BCI_PREFETCH(&label[prefetch_node]);
        BCI_PREFETCH(&parent[BCI_MIN(prefetch_node - self->members.first, last_member)]);
        /* One combined branch is predictable, whereas two separate ones are not. */
        uint32_t other = view->target[arc] - self->members.first;
        if (((label[view->target[arc]] ^ current_label) | (parent[other] == root)) == 0)
            root = bci_unite_sets(parent, root, other);
    }
    return root;
}

static void fill_union_find(void *job, size_t index, unsigned)
{
    const component_job self = *(const component_job *)job;
    uint32_t *parent = self.parents + index * bci_get_interval_length(self.members);
    bci_labels_set_singletons(parent, bci_get_interval_length(self.members));
    for (uint64_t first = 0;
         (first = atomic_fetch_add(self.next, CHUNK_LENGTH)) < self.sources.end;)
        for (uint64_t node = first; node < BCI_MIN(first + CHUNK_LENGTH, self.sources.end); node++)
            self.component[node] = unite_neighbors(&self, parent, (uint32_t)node);
}

static void merge_union_finds(const component_job *self)
{
    uint32_t members = bci_get_interval_length(self->members);
    for (size_t index = 1; index < self->union_find_count; index++)
        for (uint32_t member = 0; member < members; member++)
            bci_unite_sets(self->parents, member, self->parents[index * members + member]);
    bci_flatten_sets(self->parents, members);
}

static void label_components(void *job, uint64_t first, uint64_t end, unsigned)
{
    const component_job self = *(const component_job *)job;
    for (uint32_t node = (uint32_t)first; node < end; node++) {
        uint32_t member = node - self.members.first;
        if (member >= bci_get_interval_length(self.members)) member = self.component[node];
        self.component[node] =
            member == BCI_NONE ? node : self.members.first + self.parents[member];
    }
}

bool bci_find_components(uint32_t *component, const bci_view *view, const uint32_t *label,
                         bci_thread_pool *pool)
{
    if (view->implicit)
        return bci_find_implicit_components(component, view->implicit, label, pool->context);
    component_job self = {.view = view,
                          .label = label,
                          .sources = bci_get_larger_side(view),
                          .members = bci_get_smaller_side(view)};
    atomic_uint_fast64_t next = self.sources.first;
    self.next = &next;
    self.component = component;
    self.union_find_count = BCI_MIN(BCI_MIN(pool->size, MAX_UNION_FINDS),
                                    1 + view->arc_count / MIN_ARCS_PER_UNION_FIND);
    self.parents = bci_allocate(pool->context, bci_get_interval_length(self.members),
                                self.union_find_count * sizeof *self.parents);
    if (!self.parents) return false;
    bci_run_tasks(pool, self.union_find_count, fill_union_find, &self);
    merge_union_finds(&self);
    bci_run_ranges(pool, view->node_count, view->node_count, label_components, &self);
    bci_release(pool->context, self.parents);
    return true;
}
