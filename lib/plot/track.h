/* A node attribute, reduced to a few colors. */
#ifndef BCI_PLOT_TRACK_H
#define BCI_PLOT_TRACK_H

#include "base/memory.h"
#include "plot/legend.h"

typedef struct bci_track {
    bci_legend legend; /* has no entries if there is no track */
    const int32_t *label;
    const uint8_t *entry_of_label;
} bci_track;

/* Reads options->track, which may be nullptr. Allocates in `arena`; false if out of memory. */
[[nodiscard]] bool bci_init_track(bci_track *track, bci_arena *arena,
                                  const bicomm_plot_options *options);

static inline bool bci_has_track(const bci_track *track)
{
    return track->legend.entry_count > 0;
}

/* The index of the node's legend entry, or -1 if it has no value. */
static inline int bci_get_track_entry(const bci_track *track, uint32_t node)
{
    if (!bci_has_track(track) || track->label[node] < 0) return -1;
    return track->entry_of_label[track->label[node]];
}

#endif
