#include "graph/names.h"

#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "base/random.h"

typedef struct bci_name_slot {
    uint32_t hash;
    uint32_t number; /* the name's index + 1; 0 for a free slot */
} slot;

static uint32_t compute_hash(const char *name, size_t length)
{
    uint64_t hash = length;
    uint64_t word = 0;
    for (; length >= sizeof word; name += sizeof word, length -= sizeof word) {
        memcpy(&word, name, sizeof word);
        hash = bci_mix(hash ^ word);
    }
    for (word = 0; length > 0; length--)
        word = word << 8 | (unsigned char)*name++;
    return (uint32_t)bci_mix(hash + word * 64);
}

static bool has_name(const bci_names *names, uint32_t index, const char *name, size_t length)
{
    return names->start[index + 1] - names->start[index] == length + 1 &&
           memcmp(bci_get_name(names, index), name, length) == 0;
}

/* The slot that holds the name, or else the free one where it belongs. */
static slot *find_slot(const bci_names *names, uint32_t hash, const char *name, size_t length)
{
    for (size_t probe = hash;; probe++) {
        slot *at = &names->slots[probe & (names->slot_count - 1)];
        if (at->number == 0 || (at->hash == hash && has_name(names, at->number - 1, name, length)))
            return at;
    }
}

static bool grow_index(bci_names *names, const bicomm_context *context)
{
    size_t slot_count = names->slot_count ? 2 * names->slot_count : 64;
    size_t *start = bci_reallocate(context, names->start, slot_count / 2 + 1, sizeof *start);
    if (!start) return false;
    names->start = start;
    start[0] = 0;
    slot *slots = bci_allocate_zeroed(context, slot_count, sizeof *slots);
    if (!slots) return false;
    for (size_t old = 0; old < names->slot_count; old++) {
        if (names->slots[old].number == 0) continue;
        size_t probe = names->slots[old].hash;
        while (slots[probe & (slot_count - 1)].number != 0)
            probe++;
        slots[probe & (slot_count - 1)] = names->slots[old];
    }
    bci_release(context, names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    return true;
}

static bool append_text(bci_names *names, const bicomm_context *context, const char *name,
                        size_t length)
{
    size_t used = names->start[names->count];
    size_t needed = used + length + 1;
    if (needed > names->text_capacity) {
        char *text = bci_reallocate(context, names->text, needed, 2);
        if (!text) return false;
        names->text = text;
        names->text_capacity = 2 * needed;
    }
    memcpy(names->text + used, name, length);
    names->text[used + length] = '\0';
    names->start[++names->count] = needed;
    return true;
}

static int64_t intern_name(bci_names *names, const bicomm_context *context, uint32_t hash,
                           bci_text name)
{
    if (names->count >= names->slot_count / 2 && !grow_index(names, context)) return -1;
    slot *at = find_slot(names, hash, name.data, name.length);
    if (at->number == 0) {
        if (!append_text(names, context, name.data, name.length)) return -1;
        *at = (slot){hash, names->count};
    }
    return at->number - 1;
}

int64_t bci_names_intern(bci_names *names, const bicomm_context *context, const char *name,
                         size_t length)
{
    return intern_name(names, context, compute_hash(name, length), (bci_text){name, length});
}

constexpr size_t GROUP_SIZE = 64;

/* A lookup has three dependent cache misses, so each is prefetched for a whole group of names. */
static void prefetch_group(const bci_names *names, const uint32_t *hashes, size_t count)
{
    uint32_t candidates[GROUP_SIZE];
    size_t mask = names->slot_count - 1;
    for (size_t i = 0; i < count; i++)
        BCI_PREFETCH(&names->slots[hashes[i] & mask]);
    for (size_t i = 0; i < count; i++) {
        size_t probe = hashes[i] & mask;
        while (names->slots[probe].hash != hashes[i] && names->slots[probe].number != 0)
            probe = (probe + 1) & mask;
        candidates[i] = BCI_MAX(names->slots[probe].number, 1) - 1;
        BCI_PREFETCH(&names->start[candidates[i]]);
    }
    for (size_t i = 0; i < count; i++)
        BCI_PREFETCH(bci_get_name(names, candidates[i]));
}

bool bci_names_intern_all(uint32_t *indices, bci_names *names, const bicomm_context *context,
                          const bci_text *texts, size_t count)
{
    for (size_t first = 0; first < count; first += GROUP_SIZE) {
        uint32_t hashes[GROUP_SIZE];
        size_t size = BCI_MIN(GROUP_SIZE, count - first);
        for (size_t i = 0; i < size; i++)
            hashes[i] = compute_hash(texts[first + i].data, texts[first + i].length);
        if (names->count > 0) prefetch_group(names, hashes, size);
        for (size_t i = 0; i < size; i++) {
            int64_t index = intern_name(names, context, hashes[i], texts[first + i]);
            if (index < 0) return false;
            indices[first + i] = (uint32_t)index;
        }
    }
    return true;
}

bool bci_names_copy(bci_names *names, const bicomm_context *context, const bci_names *source)
{
    for (uint32_t i = 0; i < source->count; i++) {
        bci_text name = bci_get_name_text(source, i);
        if (bci_names_intern(names, context, name.data, name.length) < 0) return false;
    }
    return true;
}

/* Visits the slots of `queries` in order: their hashes are known, and nearly sorted. */
void bci_names_find_all(uint32_t *indices, const bci_names *names, const bci_names *queries)
{
    for (size_t i = 0; i < queries->slot_count; i++) {
        slot query = queries->slots[i];
        if (query.number == 0) continue;
        uint32_t number = 0;
        for (size_t probe = query.hash; names->count > 0; probe++) {
            slot candidate = names->slots[probe & (names->slot_count - 1)];
            number = candidate.number;
            if (number == 0) break;
            if (candidate.hash != query.hash) continue;
            bci_text name = bci_get_name_text(queries, query.number - 1);
            if (has_name(names, number - 1, name.data, name.length)) break;
        }
        indices[query.number - 1] = number - 1;
    }
}

int64_t bci_names_find(const bci_names *names, const char *name, size_t length)
{
    if (names->count == 0) return -1;
    return (int64_t)find_slot(names, compute_hash(name, length), name, length)->number - 1;
}

void bci_names_release(bci_names *names, const bicomm_context *context)
{
    bci_release(context, names->text);
    bci_release(context, names->start);
    bci_release(context, names->slots);
    *names = (bci_names){};
}
