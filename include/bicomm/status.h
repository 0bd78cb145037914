/**
 * @file
 * Statuses, error messages and the library's version.
 */
#ifndef BICOMM_STATUS_H
#define BICOMM_STATUS_H

#include <stddef.h>
#include <stdint.h>

/** The version of these headers. bicomm_version() gives that of the library in use. */
#define BICOMM_VERSION_MAJOR 1
/** Rises when something is added, so `#if` can test for a newer function or field. */
#define BICOMM_VERSION_MINOR 1
/** Rises with each release that adds nothing. */
#define BICOMM_VERSION_PATCH 0

/**
 * @def BICOMM_API
 * Marks a function that the library exports.
 */
#if defined(BICOMM_STATIC)
#define BICOMM_API
#elif defined(_WIN32) && defined(BICOMM_BUILDING)
#define BICOMM_API __declspec(dllexport)
#elif defined(_WIN32)
#define BICOMM_API __declspec(dllimport)
#elif defined(__GNUC__)
#define BICOMM_API __attribute__((visibility("default")))
#else
#define BICOMM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/**
 * How a call ended: zero for success, negative for a failure, and positive for a search that was
 * stopped early but still returned a valid result.
 */
typedef int32_t bicomm_status;

/** The values of ::bicomm_status. They are permanent. */
enum {
    BICOMM_OK = 0,             /**< Success. */
    BICOMM_CANCELLED = 1,      /**< The callback stopped a search, which has a result. */
    BICOMM_TIME_LIMIT = 2,     /**< The time limit stopped a search. */
    BICOMM_ERR_ARGUMENT = -1,  /**< A pointer is missing, or a setting or length is wrong. */
    BICOMM_ERR_MEMORY = -2,    /**< An allocation failed; nothing is left allocated. */
    BICOMM_ERR_DATA = -3,      /**< An entry or a line of the input is wrong or ambiguous. */
    BICOMM_ERR_IO = -4,        /**< A file could not be opened, read or written. */
    BICOMM_ERR_RANGE = -5,     /**< A score or a sum would not fit in a double. */
    BICOMM_ERR_LIMIT = -6,     /**< The input is larger than a stated limit. */
    BICOMM_ERR_OBJECTIVE = -7, /**< A plugged-in objective returned NaN or infinity. */
    BICOMM_ERR_CANCELLED = -8  /**< The callback stopped a call that has no partial result. */
};

/**
 * Receives the reason for any status but ::BICOMM_OK. Every function accepts NULL in its place.
 * It needs no initialisation, and has no `size` because its layout will never change.
 */
typedef struct bicomm_error {
    char message[512]; /**< One NUL-terminated line that names the cause; may quote any bytes. */
} bicomm_error;

/**
 * Describe a status in a few words.
 * @param status Any value.
 * @return A static string, never NULL.
 */
BICOMM_API const char *bicomm_status_name(bicomm_status status);

/**
 * The version of the library in use.
 * @return A static string such as "1.2.3".
 */
BICOMM_API const char *bicomm_version(void);

#ifdef __cplusplus
}
#endif
#endif
