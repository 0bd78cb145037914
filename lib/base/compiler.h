/* Extensions of GCC and clang, and macros that every file may use. */
#ifndef BCI_BASE_COMPILER_H
#define BCI_BASE_COMPILER_H

#include <stdint.h>

#if defined(__MINGW32__) && !defined(__clang__) /* where "printf" is Microsoft's dialect */
#define BCI_PRINTF(format_index, first_index) [[gnu::format(gnu_printf, format_index, first_index)]]
#else
#define BCI_PRINTF(format_index, first_index) [[gnu::format(printf, format_index, first_index)]]
#endif

#define BCI_PREFETCH(address) __builtin_prefetch(address)
/* Also acquires exclusive ownership of the cache line, which a store would have to wait for. */
#define BCI_PREFETCH_FOR_WRITE(address) __builtin_prefetch(address, 1)
#define BCI_ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())
/* For a function whose constant arguments should fold away in each caller. */
#define BCI_ALWAYS_INLINE [[gnu::always_inline]] static inline

/* A function marked BCI_TARGET_AVX2 may be called only if BCI_HAS_AVX2() is true. */
#if defined(__x86_64__) && !defined(_WIN32)
#define BCI_TARGET_AVX2 [[gnu::target("avx2")]]
#define BCI_HAS_AVX2() __builtin_cpu_supports("avx2")
#else
#define BCI_TARGET_AVX2
#define BCI_HAS_AVX2() false
#endif

/* Debug and sanitizer builds check `condition`. Other builds compile it, but do not evaluate it. */
#ifdef BCI_ENABLE_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define BCI_ASSERT(condition) assert(condition)
#else
#define BCI_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

/* These may evaluate an argument twice. */
#define BCI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define BCI_MAX(a, b) ((a) > (b) ? (a) : (b))
#define BCI_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

constexpr unsigned BCI_CACHE_LINE = 64;

/* In place of an index: no node, or no label. */
#define BCI_NONE UINT32_MAX

#endif
