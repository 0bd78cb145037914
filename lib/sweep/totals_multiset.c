#include "sweep/totals_multiset.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

/* A multiset under construction, with a linear-probing hash table of its entries. */
typedef struct multiset_builder {
    bci_totals_multiset *multiset;
    uint32_t *slots; /* an entry's index plus 1 */
    size_t slot_count;
} multiset_builder;

static double *get_entry(const bci_totals_multiset *multiset, size_t index)
{
    return multiset->entries + index * (multiset->width + 1);
}

static bool init_builder(multiset_builder *self, bci_totals_multiset *multiset,
                         const bicomm_context *context, size_t capacity, size_t width)
{
    *self = (multiset_builder){.multiset = multiset, .slot_count = 2};
    while (self->slot_count < 2 * capacity)
        self->slot_count *= 2;
    *multiset = (bci_totals_multiset){.width = width};
    multiset->entries = bci_allocate(context, capacity, (width + 1) * sizeof *multiset->entries);
    if (multiset->entries)
        self->slots = bci_allocate_zeroed(context, self->slot_count, sizeof *self->slots);
    if (!self->slots) bci_release_multiset(multiset, context);
    return self->slots;
}

static void add_totals(const multiset_builder *self, const double *sums, double multiplicity)
{
    bci_totals_multiset *multiset = self->multiset;
    size_t bytes = multiset->width * sizeof *sums;
    uint64_t hash = 0;
    for (size_t i = 0; i < multiset->width; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &sums[i], sizeof bits);
        hash = bci_mix(hash + bits);
    }
    size_t slot = hash & (self->slot_count - 1);
    while (self->slots[slot] &&
           memcmp(get_entry(multiset, self->slots[slot] - 1), sums, bytes) != 0)
        slot = (slot + 1) & (self->slot_count - 1);
    if (!self->slots[slot]) {
        double *new_entry = memcpy(get_entry(multiset, multiset->count), sums, bytes);
        new_entry[multiset->width] = 0;
        self->slots[slot] = (uint32_t)++multiset->count;
    }
    get_entry(multiset, self->slots[slot] - 1)[multiset->width] += multiplicity;
}

/* Removes the entries with multiplicity 0, and releases the unused capacity. */
static void finish_builder(const multiset_builder *self, const bicomm_context *context)
{
    bci_totals_multiset *multiset = self->multiset;
    size_t bytes = (multiset->width + 1) * sizeof *multiset->entries;
    size_t kept_count = 0;
    for (size_t i = 0; i < multiset->count; i++)
        if (get_entry(multiset, i)[multiset->width] != 0)
            memmove(get_entry(multiset, kept_count++), get_entry(multiset, i), bytes);
    multiset->count = kept_count;
    double *shrunk = bci_reallocate(context, multiset->entries, kept_count, bytes);
    if (shrunk) multiset->entries = shrunk;
    bci_release(context, self->slots);
}

bool bci_create_multiset(bci_totals_multiset *multiset, const bicomm_context *context,
                         const double *sums, size_t count, size_t width)
{
    multiset_builder self;
    if (!init_builder(&self, multiset, context, count, width)) return false;
    for (size_t i = 0; i < count; i++)
        if (bci_count_members(sums + i * width) > 0) add_totals(&self, sums + i * width, 1);
    finish_builder(&self, context);
    return true;
}

bool bci_subtract_multisets(bci_totals_multiset *difference, const bicomm_context *context,
                            const bci_totals_multiset *a, const bci_totals_multiset *b)
{
    multiset_builder self;
    if (!init_builder(&self, difference, context, a->count + b->count, a->width)) return false;
    for (size_t i = 0; i < a->count; i++)
        add_totals(&self, get_entry(a, i), get_entry(a, i)[a->width]);
    for (size_t i = 0; i < b->count; i++)
        add_totals(&self, get_entry(b, i), -get_entry(b, i)[b->width]);
    finish_builder(&self, context);
    return true;
}

bci_term_sums bci_sum_terms(const bci_totals_multiset *multiset, const bci_bound_objective *bound)
{
    bci_term_sums result = {};
    for (size_t i = 0; i < multiset->count; i++) {
        const double *sums = get_entry(multiset, i);
        double terms = sums[multiset->width] * bci_compute_term(bound, sums);
        result.sum += terms;
        result.absolute_sum += fabs(terms);
    }
    return result;
}

double bci_sum_magnitudes(const bci_totals_multiset *multiset, const bci_bound_objective *bound)
{
    double magnitude = 0;
    for (size_t i = 0; i < multiset->count; i++) {
        const double *sums = get_entry(multiset, i);
        magnitude += fabs(sums[multiset->width]) *
                     bci_compute_magnitude(bound, sums, bci_compute_term(bound, sums));
    }
    return magnitude;
}

void bci_release_multiset(bci_totals_multiset *multiset, const bicomm_context *context)
{
    bci_release(context, multiset->entries);
    *multiset = (bci_totals_multiset){};
}
