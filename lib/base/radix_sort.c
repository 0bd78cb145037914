/* A radix sort, least significant digit first. */
#include "base/radix_sort.h"
#include "base/branchless.h"

#include "base/compiler.h"
#include "base/counting_sort.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };
/* Below this count, clearing the buckets would take longer than an insertion sort. */
constexpr uint32_t MIN_RADIX_SORT_COUNT = 96;

/* Maps a double to an integer whose ascending order is the descending order of the doubles. */
static uint64_t get_descending_key(double value)
{
    const uint64_t bits = bci_double_to_bits(value);
    return bits >> 63 ? bits : ~bits & INT64_MAX;
}

static void insertion_sort(uint32_t *order, const double *value, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t position = i;
        for (; position > 0 &&
               get_descending_key(value[order[position - 1]]) > get_descending_key(value[i]);
             position--)
            order[position] = order[position - 1];
        order[position] = i;
    }
}

uint32_t *bci_argsort_descending(bci_arena *arena, const double *value, uint32_t count)
{
    uint32_t *order = bci_arena_array(arena, count, sizeof *order);
    if (order && count < MIN_RADIX_SORT_COUNT) {
        insertion_sort(order, value, count);
        return order;
    }
    uint32_t *digit = bci_arena_array(arena, count, sizeof *digit);
    bci_sort_job pass = {.count = count, .key_count = DIGITS, .key = digit};
    pass.value_out = bci_arena_array(arena, count, sizeof *order);
    pass.offset_out = bci_arena_array(arena, DIGITS + 1, sizeof *pass.offset_out);
    bci_thread_pool serial_pool = bci_make_pool(arena->context, 1);
    for (unsigned shift = 0; shift < 64 && !arena->failed; shift += DIGIT_BITS) {
        for (uint32_t i = 0; i < count; i++)
            digit[i] =
                (uint32_t)(get_descending_key(value[pass.value ? order[i] : i]) >> shift) % DIGITS;
        arena->failed = !bci_counting_sort(&serial_pool, &pass);
        uint32_t *scratch = order;
        pass.value = order = pass.value_out;
        pass.value_out = scratch;
    }
    return arena->failed ? nullptr : order;
}
