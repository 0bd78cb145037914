/* Numbers as text that reads back as the same double. */
#ifndef CLI_NUMBER_H
#define CLI_NUMBER_H

typedef struct number_text {
    char digits[32];
} number_text;

/* Lasts to the end of the statement, as in print_info("%s", format_number(x).digits). */
number_text format_number(double value);

#endif
