/* Delimited text: an edge list or a table. */
#include <inttypes.h>

#include "io/formats/formats.h"
#include "io/naming.h"

static bool read_records(bci_reader *reader, const bci_layout *layout)
{
    bci_records *records = &reader->records;
    bicomm_import_report *report = reader->importer.report;
    reader->importer.builder.binary = false; /* the checks of the weights need them */
    if (!(report->format == BICOMM_FORMAT_EDGES ? bci_read_edge_list(reader, layout)
                                                : bci_read_table(reader, layout)))
        return false;
    if (records->input.empty_columns.count > 0)
        bci_append_description(report, "; empty columns ignored: %zu",
                               records->input.empty_columns.count);
    if (records->comment_count > 0)
        bci_append_description(report, "; comment lines among the data: %" PRIu64,
                               records->comment_count);
    records->input.line = 0;
    return bci_check_spacing(reader, BICOMM_ROWS) && bci_check_spacing(reader, BICOMM_COLUMNS);
}

bool bci_read_delimited(bci_reader *reader)
{
    bci_layout layout = {};
    bool succeeded = bci_detect_layout(&layout, reader) && read_records(reader, &layout);
    bci_layout_release(&layout, &reader->importer.context);
    return succeeded;
}
