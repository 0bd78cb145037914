#include "io/import/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "io/text.h"

constexpr int64_t MAX_EXAMPLES = 4;

static const struct {
    const char *key, *title;
    bool is_warning;
} NOTE_KINDS[BCI_NOTE_KIND_COUNT] = {
    [BCI_NOTE_EXCLUDED_ROWS] = {"excluded_rows", "rows excluded", false},
    [BCI_NOTE_EXCLUDED_COLUMNS] = {"excluded_columns", "columns excluded", false},
    [BCI_NOTE_SAMPLING_EFFORT] = {"sampling_effort", "rows or columns excluded as sampling effort",
                                  true},
    [BCI_NOTE_IGNORED_FIELDS] = {"ignored_fields", "fields ignored", false},
    [BCI_NOTE_TEXT_LINES] = {"text_lines", "lines skipped for having text but no cells", true},
    [BCI_NOTE_MISSING_NAMES] = {"missing_names", "records or nodes skipped for a missing name",
                                false},
    [BCI_NOTE_MISSING_WEIGHTS] = {"missing_weights", "missing weights skipped", false},
    [BCI_NOTE_MERGED_NAMES] = {"merged_names", "nodes merged with another of the same name", false},
    [BCI_NOTE_NUMBERED_NAMES] = {"numbered_names", "repeated names that got a # and their number",
                                 false},
    [BCI_NOTE_REVERSED_EDGES] = {"reversed_edges", "edges reversed to put the row first", false},
    [BCI_NOTE_REPEATED_EDGES] = {"repeated_edges", "repeated edges merged", false},
    [BCI_NOTE_SHARED_NAMES] = {"shared_names", "names on both sides, each read as two nodes", true},
    [BCI_NOTE_SHARED_IDS] = {"shared_ids", "numeric ids on both sides, each read as two nodes",
                             false},
    [BCI_NOTE_OTHER_FEATURES] = {"other_features", "features that are not gene expression", true},
    [BCI_NOTE_DOMINANT_NODES] = {"dominant_nodes", "nodes with over a third of the weight", false},
};

/* Truncates at a character boundary if the text does not fit. */
BCI_PRINTF(3, 0)
static void append_arguments(char *buffer, size_t capacity, const char *format, va_list arguments)
{
    size_t length = strlen(buffer);
    if ((size_t)vsnprintf(buffer + length, capacity - length, format, arguments) >=
        capacity - length)
        buffer[bci_measure_valid_utf8(bci_make_text(buffer))] = '\0';
}

BCI_PRINTF(3, 4) static void append_text(char *buffer, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_arguments(buffer, capacity, format, arguments);
    va_end(arguments);
}

void bci_append_description(bicomm_import_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_arguments(report->description, sizeof report->description, format, arguments);
    va_end(arguments);
}

bool bci_needs_example(const bicomm_import_report *report, bci_note_kind kind)
{
    return report->states[kind].example_count < MAX_EXAMPLES;
}

void bci_add_note(bicomm_import_report *report, bci_note_kind kind, int64_t count,
                  const char *example)
{
    bci_note_state *state = &report->states[kind];
    state->count += count;
    if (!example || !bci_needs_example(report, kind)) return;
    append_text(state->text, sizeof state->text, "%s%s", *state->text ? ", " : "", example);
    state->example_count++;
}

void bci_finish_report(bicomm_import_report *report)
{
    for (int kind = 0; kind < BCI_NOTE_KIND_COUNT; kind++) {
        const bci_note_state state = report->states[kind];
        if (state.count == 0) continue;
        char *message = report->states[kind].text;
        *message = '\0';
        append_text(message, sizeof state.text, "%s: %" PRId64, NOTE_KINDS[kind].title,
                    state.count);
        if (state.example_count > 0)
            append_text(message, sizeof state.text, " (%s%s)", state.text,
                        state.count > state.example_count ? ", ..." : "");
        report->notes[report->note_count++] =
            (bicomm_import_note){.size = sizeof(bicomm_import_note),
                                 .key = NOTE_KINDS[kind].key,
                                 .message = message,
                                 .count = state.count,
                                 .is_warning = NOTE_KINDS[kind].is_warning};
    }
}

void bci_summarize_report(bicomm_read_report *summary, const bicomm_import_report *report)
{
    *summary = (bicomm_read_report){.format = report->format};
    append_text(summary->description, sizeof summary->description, "%s", report->description);
    for (int64_t i = 0; i < report->note_count; i++)
        append_text(summary->description, sizeof summary->description, "; %s",
                    report->notes[i].message);
}

void bicomm_import_report_free(bicomm_import_report *report)
{
    if (!report) return;
    bicomm_context context = report->context;
    bci_release(&context, report->origins);
    bci_release(&context, report);
}

bicomm_format bicomm_import_report_format(const bicomm_import_report *report)
{
    return report ? report->format : BICOMM_FORMAT_AUTO;
}

const char *bicomm_import_report_description(const bicomm_import_report *report)
{
    return report ? report->description : nullptr;
}

const bicomm_import_note *bicomm_import_report_note(const bicomm_import_report *report,
                                                    int64_t index)
{
    return report && index >= 0 && index < report->note_count ? &report->notes[index] : nullptr;
}

const int32_t *bicomm_import_report_origins(const bicomm_import_report *report)
{
    return report ? report->origins : nullptr;
}
