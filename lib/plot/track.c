#include "plot/track.h"

#include <math.h>

#include "base/radix_sort.h"
#include "plot/quantiles.h"
#include "update/labeling.h"

constexpr uint32_t MAX_CATEGORIES = BCI_MAX_LEGEND_ENTRIES - 1;

/* Paul Tol's muted palette, which differs from the communities', and gray for the rest. */
static const char *const CATEGORY_COLORS[BCI_MAX_LEGEND_ENTRIES] = {
    "#332288", "#DDCC77", "#882255", "#88CCEE", "#117733",
    "#CC6677", "#999933", "#44AA99", "#BBBBBB"};
/* Samples of viridis, from light to dark. */
static const char *const VALUE_COLORS[BCI_MAX_QUANTILES] = {"#FDE725", "#5EC962", "#21918C",
                                                            "#3B528B", "#440154"};

static const int32_t *get_attribute_labels(const bicomm_labeling *labeling)
{
    return labeling->attribute_label ? labeling->attribute_label : labeling->label;
}

static bci_sentence *add_entry(bci_legend *legend, const char *color)
{
    bci_legend_entry *entry = &legend->entries[legend->entry_count++];
    *entry = (bci_legend_entry){.color = color, .opacity = 1};
    return &entry->label;
}

/* Parses the name of each label that is in use. False unless all are finite numbers. */
static bool parse_values(double *value, const bci_names *names, const double *frequency)
{
    for (uint32_t label = 0; label < names->count; label++) {
        if (frequency[label] == 0) continue;
        const bci_text name = bci_make_text(bci_get_name(names, label));
        bool is_number = bci_parse_number(&value[label], name, '.') ||
                         bci_parse_number(&value[label], name, ',');
        if (!is_number || !isfinite(value[label])) return false;
    }
    return true;
}

static void classify_values(bci_legend *legend, uint8_t *entry_of_label, bci_arena *arena,
                            const bicomm_labeling *labeling, const double *value)
{
    const uint32_t node_count = labeling->graph->node_count;
    double *node_values = bci_arena_array(arena, node_count, sizeof *node_values);
    if (!node_values) return;
    const int32_t *labels = get_attribute_labels(labeling);
    uint32_t count = 0;
    for (uint32_t node = 0; node < node_count; node++)
        if (labels[node] >= 0) node_values[count++] = value[labels[node]];
    const bci_quantiles quantiles = bci_compute_quantiles(arena, node_values, count);
    for (int i = 0; i < quantiles.count; i++)
        *add_entry(legend, VALUE_COLORS[i]) = bci_describe_quantile(&quantiles, i);
    for (uint32_t label = 0; label < labeling->names.count; label++)
        entry_of_label[label] = (uint8_t)bci_find_quantile(&quantiles, value[label]);
}

/* The most frequent categories have their own colors, and the others share one. */
static void classify_categories(bci_legend *legend, uint8_t *entry_of_label, bci_arena *arena,
                                const bci_names *names, const double *frequency,
                                uint32_t used_count)
{
    const uint32_t *by_frequency = bci_argsort_descending(arena, frequency, names->count);
    for (uint32_t i = 0; by_frequency && i < used_count; i++) {
        entry_of_label[by_frequency[i]] = (uint8_t)BCI_MIN(i, MAX_CATEGORIES);
        if (i > MAX_CATEGORIES) continue;
        bci_sentence *label = add_entry(legend, CATEGORY_COLORS[i]);
        if (i < MAX_CATEGORIES || used_count == i + 1)
            bci_append(label, "%s", bci_get_name(names, by_frequency[i]));
        else
            bci_append_count(label, used_count - i, "other");
    }
}

bool bci_init_track(bci_track *track, bci_arena *arena, const bicomm_plot_options *options)
{
    const bicomm_labeling *labeling = options->track;
    *track = (bci_track){.legend = {.title = options->track_name ? options->track_name : "Track"}};
    if (!labeling) return true;
    const bci_names *names = &labeling->names;
    uint8_t *entry_of_label = bci_arena_zeroed(arena, names->count, sizeof *entry_of_label);
    double *frequency = bci_arena_zeroed(arena, names->count, sizeof *frequency);
    double *value = bci_arena_zeroed(arena, names->count, sizeof *value);
    if (arena->failed) return false;
    const int32_t *labels = get_attribute_labels(labeling);
    uint32_t used_count = 0;
    for (uint32_t node = 0; node < labeling->graph->node_count; node++)
        if (labels[node] >= 0) used_count += frequency[labels[node]]++ == 0;
    if (used_count > MAX_CATEGORIES && parse_values(value, names, frequency))
        classify_values(&track->legend, entry_of_label, arena, labeling, value);
    else
        classify_categories(&track->legend, entry_of_label, arena, names, frequency, used_count);
    track->label = labels;
    track->entry_of_label = entry_of_label;
    return !arena->failed;
}
