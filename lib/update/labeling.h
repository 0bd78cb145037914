/* The layout of bicomm_labeling, and the steps that build one. */
#ifndef BCI_UPDATE_LABELING_H
#define BCI_UPDATE_LABELING_H

#include <bicomm/update.h>

#include "graph/graph.h"

constexpr int32_t BCI_NO_LABEL = -1;

struct bicomm_labeling {
    bicomm_graph *graph; /* retained; its context owns this block */
    bci_names names;
    bicomm_labeling_data data; /* valid after bci_finish_labeling() */
    /* Optional: `label` before the name "-1" became no label. In a track, -1 is a valid value. */
    int32_t *attribute_label;
    int32_t label[];
};

/* A labeling in which no node has a label, with the names of `source` unless that is nullptr. */
[[nodiscard]] bicomm_labeling *bci_create_labeling(const bicomm_graph *graph,
                                                   const bicomm_labeling *source);

/* Returns the label with this name, which is added if it is new; -1 if out of memory. */
[[nodiscard]] int32_t bci_intern_label(bicomm_labeling *labeling, const char *name);

/*
 * If `status` is BICOMM_OK, fills in labeling->data and stores `labeling` in `out`. After any
 * failure it frees `labeling`. It writes the message of BICOMM_ERR_MEMORY.
 */
[[nodiscard]] bicomm_status bci_finish_labeling(bicomm_labeling **out, bicomm_labeling *labeling,
                                                bicomm_status status, bicomm_error *error);

/* Refuses a labeling of another graph. `labeling` may be nullptr, and `name` is its parameter. */
[[nodiscard]] bicomm_status bci_check_labeling(const bicomm_labeling *labeling,
                                               const bicomm_graph *graph, const char *name,
                                               bicomm_error *error);

#endif
