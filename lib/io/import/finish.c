#include "io/import/finish.h"

#include <math.h>
#include <stdio.h>

#include "graph/assembly.h"
#include "graph/sort.h"
#include "graph/transform.h"
#include "io/import/node_edits.h"
#include "io/import/orientation.h"
#include "io/import/totals.h"
#include "io/nodes.h"
#include "io/options.h"

static void note_repeated_edges(bci_importer *importer, uint64_t entry_count, uint64_t edge_count)
{
    bci_add_note(importer->report, BCI_NOTE_REPEATED_EDGES, (int64_t)(entry_count - edge_count),
                 nullptr);
}

static bool apply_transform(bci_importer *importer)
{
    bci_builder *builder = &importer->builder;
    bicomm_transform transform = importer->options.transform;
    if (transform == BICOMM_TRANSFORM_NONE) return true;
    bci_append_description(importer->report, "; transform %s", bci_get_transform_name(transform));
    uint64_t entry_count = builder->count;
    if (bci_merge_repeated_edges(builder)) {
        note_repeated_edges(importer, entry_count, builder->count);
        if (builder->binary) bci_builder_drop_weights(builder);
        builder->binary = false;
        if (bci_transform_weights(builder, transform)) return true;
    }
    importer->status = bci_report_builder_failure(builder, &importer->error);
    return false;
}

static void note_dominant_nodes(bicomm_import_report *report, const bicomm_graph *graph)
{
    const double *strength = graph->strength;
    double threshold = graph->total_weight / 3;
    for (uint32_t node = 0, node_count = graph->node_count; node < node_count; node++) {
        if (strength[node] <= threshold) continue;
        bicomm_side side = bci_get_side(graph, node);
        bci_number_text number;
        char example[sizeof(bci_quoted_text) + sizeof "column  has 100%"];
        (void)snprintf(example, sizeof example, "%s %s has %d%%", bci_get_side_name(side),
                       bci_quote_text(bci_get_node_name(graph, node, &number)).text,
                       (int)lround(100 * (strength[node] / graph->total_weight)));
        bci_add_note(report, BCI_NOTE_DOMINANT_NODES, 1, example);
    }
}

bool bci_finish_import(bicomm_graph **out, bci_importer *importer)
{
    bci_builder *builder = &importer->builder;
    bci_size_named_sides(builder);
    builder->binary |= importer->options.binary != 0;
    if (importer->options.binary) bci_append_description(importer->report, "; every edge weighs 1");
    if (!bci_exclude_nodes(importer) || !bci_apply_node_edits(importer)) return false;
    if (builder->count > 0 &&
        !(bci_orient_edges(importer) && bci_check_totals(importer) && apply_transform(importer)))
        return false;
    uint64_t entry_count = builder->count;
    if (!bci_record_status(&importer->status, bci_builder_finish(out, builder, &importer->error)))
        return false;
    note_repeated_edges(importer, entry_count, (*out)->edge_count);
    note_dominant_nodes(importer->report, *out);
    bci_finish_report(importer->report);
    return true;
}

void bci_transfer_report(bicomm_import_report **out, bci_importer *importer)
{
    if (!out) return;
    *out = importer->report;
    importer->report = nullptr;
}
