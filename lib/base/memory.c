#include "base/memory.h"

#include <stdckdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/compiler.h"

/*
 * Graph algorithms access large arrays at random, where huge pages save page faults and TLB misses.
 * On smaller ones they are slower: a virtual machine's host often has to supply each one afresh.
 */
static void advise_huge_pages([[maybe_unused]] void *block, [[maybe_unused]] size_t bytes)
{
#ifdef MADV_HUGEPAGE
    enum { PAGE = 4096, MIN_BYTES = 32 << 20 };
    if (!block || bytes < MIN_BYTES) return;
    /* Whole pages, from the first: a mapping that is advised in part could no longer be grown. */
    size_t page_offset = (uintptr_t)block % PAGE;
    (void)madvise((char *)block - page_offset, bytes + page_offset, MADV_HUGEPAGE);
#endif
}

void *bci_reallocate(const bicomm_context *context, void *block, uint64_t count, size_t size)
{
    ptrdiff_t product = 0;
    if (ckd_mul(&product, count, size)) return nullptr;
    size_t bytes = (size_t)BCI_MAX(product, 1);
    if (context->reallocate) return context->reallocate(context->user, block, bytes);
    void *new_block = realloc(block, bytes);
    advise_huge_pages(new_block, bytes);
    return new_block;
}

void *bci_allocate(const bicomm_context *context, uint64_t count, size_t size)
{
    return bci_reallocate(context, nullptr, count, size);
}

static void *clear_block(void *block, uint64_t count, size_t size)
{
    return block ? memset(block, 0, (size_t)count * size) : nullptr;
}

void *bci_allocate_zeroed(const bicomm_context *context, uint64_t count, size_t size)
{
    return clear_block(bci_allocate(context, count, size), count, size);
}

void bci_release(const bicomm_context *context, void *block)
{
    if (!block) return;
    if (context->release)
        context->release(context->user, block);
    else
        free(block);
}

/* An arena's block starts with the address of the block before it; the data follow, aligned. */
void *bci_arena_array(bci_arena *arena, uint64_t count, size_t size)
{
    ptrdiff_t bytes = 0;
    void **block = nullptr;
    if (!arena->failed && !ckd_mul(&bytes, count, size))
        block = bci_allocate(arena->context, (uint64_t)bytes + BCI_CACHE_LINE, 1);
    if (!block) {
        arena->failed = true;
        return nullptr;
    }
    *block = arena->last_block;
    arena->last_block = block;
    return (char *)block + BCI_CACHE_LINE - (uintptr_t)block % BCI_CACHE_LINE;
}

void *bci_arena_zeroed(bci_arena *arena, uint64_t count, size_t size)
{
    return clear_block(bci_arena_array(arena, count, size), count, size);
}

void bci_arena_release(bci_arena *arena)
{
    while (arena->last_block) {
        void **block = arena->last_block;
        arena->last_block = *block;
        bci_release(arena->context, block);
    }
    arena->failed = false;
}
