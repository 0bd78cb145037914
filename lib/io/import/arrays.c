/* Importing a matrix or an edge list that is in memory. */
#include "graph/arrays.h"

#include <inttypes.h>
#include <math.h>

#include "io/import/finish.h"
#include "io/import/node_edits.h"

static bool add_names(bci_importer *importer, const bicomm_arrays *arrays, bicomm_side side)
{
    const char *const *names = arrays->names[side];
    int64_t count = side == BICOMM_ROWS ? arrays->rows : arrays->columns;
    for (int64_t i = 0; names && i < count; i++)
        if (!bci_add_named_node(importer, side, bci_make_text(names[i] ? names[i] : "")))
            return false;
    return true;
}

static bool resolve_irregular_weights(bci_importer *importer)
{
    bci_builder *builder = &importer->builder;
    for (uint64_t i = 0; i < builder->count; i++) {
        double *weight = &builder->weight[i];
        if (bci_is_valid_weight(*weight)) continue;
        bci_number_text text = isfinite(*weight) ? bci_format_exact(*weight) : (bci_number_text){};
        if (!bci_resolve_irregular_cell(importer, weight, bci_make_text(text.text),
                                        builder->end[BICOMM_ROWS][i],
                                        builder->end[BICOMM_COLUMNS][i]))
            return false;
    }
    if (!builder->keeps_zeros) bci_remove_nonpositive_edges(builder);
    return true;
}

static bool copy_entries(bci_importer *importer, const bicomm_arrays *arrays)
{
    bci_irregular_entries irregular = {};
    importer->builder.binary = false; /* bci_check_totals() needs the weights */
    if (!bci_record_status(&importer->status, bci_copy_arrays(&importer->builder, &irregular,
                                                              arrays, &importer->error)))
        return false;
    if (irregular.missing_index_count > 0 && importer->options.missing != BICOMM_MISSING_SKIP)
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                               "the %s name of edge %" PRId64 " is missing: set the missing "
                               "option to skip to leave such edges out",
                               bci_get_side_name(irregular.first_missing_side),
                               irregular.first_missing_entry);
    bci_add_note(importer->report, BCI_NOTE_MISSING_NAMES, irregular.missing_index_count, nullptr);
    return !irregular.has_irregular_weights || resolve_irregular_weights(importer);
}

static bool import_arrays(bicomm_graph **out, bci_importer *importer, const bicomm_arrays *given)
{
    static const char *const LAYOUT_NAMES[] = {"dense matrix", "sparse matrix", "sparse matrix",
                                               "edge list"};
    bicomm_arrays arrays;
    if (!bci_record_status(&importer->status, bci_read_sized(&arrays, sizeof arrays, given,
                                                             "bicomm_arrays", &importer->error)) ||
        !bci_record_status(&importer->status, bci_check_arrays(&arrays, &importer->error)))
        return false;
    importer->shape = arrays.layout == BICOMM_LAYOUT_EDGES ? BCI_SHAPE_EDGE_LIST : BCI_SHAPE_MATRIX;
    bci_append_description(importer->report, "%s", LAYOUT_NAMES[arrays.layout]);
    return add_names(importer, &arrays, BICOMM_ROWS) &&
           add_names(importer, &arrays, BICOMM_COLUMNS) && copy_entries(importer, &arrays) &&
           bci_finish_import(out, importer);
}

bicomm_status bicomm_graph_import_arrays(bicomm_graph **out, bicomm_import_report **report,
                                         const bicomm_context *context, const bicomm_arrays *arrays,
                                         const bicomm_read_options *options, bicomm_error *error)
{
    if (out) *out = nullptr;
    if (report) *report = nullptr;
    if (!out || !arrays) return BCI_FAIL_NULL_ARGUMENT(error, "out and arrays");
    bci_importer importer;
    if (bci_importer_init(&importer, context, options) && import_arrays(out, &importer, arrays))
        bci_transfer_report(report, &importer);
    else
        bci_copy_import_error(&importer, error);
    bci_importer_release(&importer);
    return importer.status;
}
