/* A set of strings, numbered in order of insertion. All zeros is an empty set. */
#ifndef BCI_GRAPH_NAMES_H
#define BCI_GRAPH_NAMES_H

#include <bicomm/context.h>

/* A string slice, which need not end in NUL. */
typedef struct bci_text {
    const char *data;
    size_t length;
} bci_text;

typedef struct bci_names {
    uint32_t count;
    char *text; /* every name, each ended by NUL */
    size_t text_capacity;
    size_t *start;               /* count + 1 positions in `text` */
    struct bci_name_slot *slots; /* a hash table, at most half full */
    size_t slot_count;
} bci_names;

static inline const char *bci_get_name(const bci_names *names, uint32_t index)
{
    return names->text + names->start[index];
}

static inline bci_text bci_get_name_text(const bci_names *names, uint32_t index)
{
    return (bci_text){bci_get_name(names, index),
                      names->start[index + 1] - names->start[index] - 1};
}

/* The index of a name, which is added if it is new; -1 if out of memory. */
int64_t bci_names_intern(bci_names *names, const bicomm_context *context, const char *name,
                         size_t length);

/* The same for each name in turn, but faster on a large set. False if out of memory. */
bool bci_names_intern_all(uint32_t *indices, bci_names *names, const bicomm_context *context,
                          const bci_text *texts, size_t count);

/* Adds every name of `source`. False if out of memory. */
bool bci_names_copy(bci_names *names, const bicomm_context *context, const bci_names *source);

/* Like bci_names_find() for each name of `queries`, but faster. A missing name gives UINT32_MAX. */
void bci_names_find_all(uint32_t *indices, const bci_names *names, const bci_names *queries);

/* The index of a name, or -1. */
int64_t bci_names_find(const bci_names *names, const char *name, size_t length);

void bci_names_release(bci_names *names, const bicomm_context *context);

#endif
