/**
 * @file
 * Published algorithms, by name, for comparison with the built-in search.
 *
 * | Name | Algorithm |
 * |---|---|
 * | `multilevel` | The built-in search, which is the default. |
 * | `brim` | Barber's adaptive BRIM. |
 * | `lpawb+` | Beckett's LPAwb+. |
 * | `annealing` | Simulated annealing. |
 *
 * Each works with every objective, with pins and with a limit on communities. The effort sets the
 * number of restarts, or the length of the cooling schedule.
 */
#ifndef BICOMM_NAMED_ALGORITHM_H
#define BICOMM_NAMED_ALGORITHM_H

#include <bicomm/algorithm.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Select an algorithm by name, as bicomm_optimizer_set_algorithm() does by vtable.
 * @param optimizer  The optimizer.
 * @param name       One of the names that bicomm_algorithm_name() lists.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_optimizer_set_named_algorithm(bicomm_optimizer *optimizer,
                                                              const char *name,
                                                              bicomm_error *error);

/**
 * List the names of the algorithms.
 * @param index From 0, which is the default algorithm.
 * @return A static string, or NULL if `index` is past the last algorithm.
 * @since 1.1
 */
BICOMM_API const char *bicomm_algorithm_name(int32_t index);

#ifdef __cplusplus
}
#endif
#endif
