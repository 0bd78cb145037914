#include "number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

number_text format_number(double value)
{
    number_text text;
    /* Most numbers in a table are integers, and those print several times faster. */
    if (fabs(value) < 1e15 && value == floor(value)) {
        snprintf(text.digits, sizeof text.digits, "%lld", (long long)value);
        return text;
    }
    snprintf(text.digits, sizeof text.digits, "%.15g", value);
    if (strtod(text.digits, nullptr) != value)
        snprintf(text.digits, sizeof text.digits, "%.17g", value);
    return text;
}
