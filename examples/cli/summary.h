/* The JSON object that --summary writes. Keys appear in the order in which they are added. */
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "output.h"

extern output summary_file;

/* Within a list, the key is nullptr. */
void summary_integer(const char *key, int64_t value);
void summary_seed(const char *key, uint64_t value);
void summary_number(const char *key, double value); /* null unless it is finite */
void summary_text(const char *key, const char *value);
void summary_flag(const char *key, bool value);

/* What is added next goes inside, until summary_end(). */
void summary_list(const char *key);
void summary_object(const char *key);
void summary_end(void);

/* Writes the summary, if it was asked for. */
void summary_finish(void);

#endif
