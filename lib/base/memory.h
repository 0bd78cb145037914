/* All allocation goes through here. Sizes are checked, and a request for 0 bytes returns a block.
 */
#ifndef BCI_BASE_MEMORY_H
#define BCI_BASE_MEMORY_H

#include <bicomm/context.h>

[[nodiscard]] void *bci_allocate(const bicomm_context *context, uint64_t count, size_t size);
[[nodiscard]] void *bci_allocate_zeroed(const bicomm_context *context, uint64_t count, size_t size);
/* On failure returns nullptr and leaves `block` as it was. */
[[nodiscard]] void *bci_reallocate(const bicomm_context *context, void *block, uint64_t count,
                                   size_t size);
void bci_release(const bicomm_context *context, void *block);

/*
 * Blocks that are released together. `failed` is sticky, so a function can make all its
 * allocations and test it once. Start one as `bci_arena arena = {.context = context}`.
 * Blocks start on a cache line, so threads that own different blocks do not slow each other.
 */
typedef struct bci_arena {
    const bicomm_context *context;
    void *last_block;
    bool failed;
} bci_arena;

[[nodiscard]] void *bci_arena_array(bci_arena *arena, uint64_t count, size_t size);
[[nodiscard]] void *bci_arena_zeroed(bci_arena *arena, uint64_t count, size_t size);
/* Leaves the arena empty and ready for use. */
void bci_arena_release(bci_arena *arena);

#endif
