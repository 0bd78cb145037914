/* For tests that the host program's locale changes nothing. */
#ifndef TESTS_COMMA_H
#define TESTS_COMMA_H

#include <locale.h>

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread

/* Returns false if there is no such locale. musl accepts any name, but keeps its point. */
static inline bool use_decimal_comma(void)
{
    return (setlocale(LC_NUMERIC, "de_DE.UTF-8") || setlocale(LC_NUMERIC, "German")) &&
           localeconv()->decimal_point[0] == ',';
}

static inline void use_decimal_point(void)
{
    (void)setlocale(LC_NUMERIC, "C");
}

// NOLINTEND(concurrency-mt-unsafe)

#endif
