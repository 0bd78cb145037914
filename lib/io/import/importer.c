#include "io/import/importer.h"

#include <math.h>
#include <stdio.h>

#include "base/context.h"
#include "base/memory.h"
#include "graph/transform.h"
#include "io/options.h"

bci_text bci_get_excluded_name(const char *entry, bicomm_side side)
{
    const char *prefix = side == BICOMM_ROWS ? "row:" : "column:";
    bci_text name = bci_make_text(entry);
    return bci_starts_with(name, prefix) ? bci_skip_bytes(name, strlen(prefix)) : name;
}

static bool index_excluded_names(bci_importer *importer)
{
    for (int64_t i = 0; i < importer->options.exclude_count; i++) {
        for (bicomm_side side = 0; side < 2; side++) {
            bci_text name = bci_get_excluded_name(importer->options.exclude[i], side);
            if (bci_names_intern(&importer->excluded_names[side], &importer->context, name.data,
                                 name.length) < 0)
                return false;
        }
    }
    return true;
}

bool bci_importer_init(bci_importer *importer, const bicomm_context *context,
                       const bicomm_read_options *options)
{
    *importer = (bci_importer){.builder.context = &importer->context};
    if (!bci_record_status(&importer->status,
                           bci_read_context(&importer->context, context, &importer->error)) ||
        !bci_record_status(&importer->status,
                           bci_read_options(&importer->options, options, &importer->error)))
        return false;
    importer->builder.binary = importer->options.binary != 0;
    /* Min-max maps 0 to a positive weight if the minimum is negative. */
    importer->builder.keeps_zeros =
        bci_is_minmax_transform(importer->options.transform) && !importer->options.binary;
    importer->report = bci_allocate_zeroed(&importer->context, 1, sizeof *importer->report);
    if (!importer->report) return BCI_FAIL_IMPORT_MEMORY(importer);
    importer->report->context = importer->context;
    return index_excluded_names(importer) || BCI_FAIL_IMPORT_MEMORY(importer);
}

void bci_importer_release(bci_importer *importer)
{
    bci_builder_release(&importer->builder);
    bicomm_import_report_free(importer->report);
    bci_release(&importer->context, importer->edits);
    for (int side = 0; side < 2; side++)
        bci_names_release(&importer->excluded_names[side], &importer->context);
}

/* R's read.csv() replaces spaces and punctuation by points, so only letters and digits count. */
static bool has_same_letters(bci_text name, const char *letters)
{
    for (size_t i = 0; i < name.length; i++) {
        char byte = bci_to_lower(name.data[i]);
        if (!strchr(" ._\"", byte) && byte != *letters++) return false;
    }
    return *letters == '\0';
}

bool bci_is_sampling_effort(const bci_importer *importer, bci_text name)
{
    static const char *const LABELS[] = {"numofhostssampled", "numberofflowers", "numbersofflowers",
                                         "numberofdroppingsanalysed", "frequencyofoccurrences"};
    if (importer->shape != BCI_SHAPE_MATRIX || importer->options.totals == BICOMM_TOTALS_KEEP)
        return false;
    for (size_t i = 0; i < BCI_LENGTH(LABELS); i++)
        if (has_same_letters(name, LABELS[i])) return true;
    /* In lower case this one may be a term of a document-term matrix. */
    return has_same_letters(name, "abundance") && name.data[0] == 'A';
}

bci_text bci_get_node_label(const bci_builder *builder, bicomm_side side, uint32_t index,
                            bci_number_text *buffer)
{
    if (index < builder->names[side].count) return bci_get_name_text(&builder->names[side], index);
    *buffer = bci_format_count((uint64_t)index + 1);
    return bci_make_text(buffer->text);
}

static bool fail_irregular_weight(bci_importer *importer, double weight, bci_text text,
                                  const bci_text labels[2])
{
    const char *problem = isnan(weight) ? "missing" : bci_describe_invalid_weight(weight);
    const char *advice = "correct it, or set the exclude option to the row or the column";
    if (isnan(weight)) advice = "set the missing option to skip to read it as no edge";
    if (weight < 0 && isfinite(weight))
        advice = "set the exclude option to a row or column that holds no weights, or the "
                 "transform option to column-minmax to rescale each column to between 0 and 1";
    return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                           "the weight %s%sis %s (row %s, column %s): %s",
                           text.length ? bci_quote_text(text).text : "", text.length ? " " : "",
                           problem, bci_quote_text(labels[BICOMM_ROWS]).text,
                           bci_quote_text(labels[BICOMM_COLUMNS]).text, advice);
}

bool bci_resolve_irregular_weight(bci_importer *importer, double *weight, bci_text text,
                                  const bci_text labels[2])
{
    bool is_minmax = importer->builder.keeps_zeros;
    if (is_minmax && isfinite(*weight)) return true;
    for (bicomm_side side = 0; side < 2; side++) {
        if (bci_is_excluded(importer, side, labels[side]) ||
            bci_is_sampling_effort(importer, labels[side])) {
            *weight = 0;
            return true;
        }
    }
    if (!isnan(*weight) || importer->options.missing != BICOMM_MISSING_SKIP)
        return fail_irregular_weight(importer, *weight, text, labels);
    bci_add_note(importer->report, BCI_NOTE_MISSING_WEIGHTS, 1, nullptr);
    /* Min-max must not count a missing value as a 0, so there it stays NaN. */
    if (!is_minmax) *weight = 0;
    return true;
}

bool bci_resolve_irregular_cell(bci_importer *importer, double *weight, bci_text text, uint32_t row,
                                uint32_t column)
{
    bci_number_text buffers[2];
    const bci_text labels[2] = {
        bci_get_node_label(&importer->builder, BICOMM_ROWS, row, &buffers[0]),
        bci_get_node_label(&importer->builder, BICOMM_COLUMNS, column, &buffers[1])};
    return bci_resolve_irregular_weight(importer, weight, text, labels);
}
