/* The report of an import: its description of the layout, and its notes. */
#ifndef BCI_IO_IMPORT_REPORT_H
#define BCI_IO_IMPORT_REPORT_H

#include <bicomm/import.h>

#include "base/compiler.h"

typedef enum bci_note_kind {
    BCI_NOTE_EXCLUDED_ROWS, /* plus a bicomm_side */
    BCI_NOTE_EXCLUDED_COLUMNS,
    BCI_NOTE_SAMPLING_EFFORT,
    BCI_NOTE_IGNORED_FIELDS,
    BCI_NOTE_TEXT_LINES,
    BCI_NOTE_MISSING_NAMES,
    BCI_NOTE_MISSING_WEIGHTS,
    BCI_NOTE_MERGED_NAMES,
    BCI_NOTE_NUMBERED_NAMES,
    BCI_NOTE_REVERSED_EDGES,
    BCI_NOTE_REPEATED_EDGES,
    BCI_NOTE_SHARED_NAMES,
    BCI_NOTE_SHARED_IDS,
    BCI_NOTE_OTHER_FEATURES,
    BCI_NOTE_DOMINANT_NODES,
    BCI_NOTE_KIND_COUNT
} bci_note_kind;

typedef struct bci_note_state {
    int64_t count, example_count;
    char text[512]; /* the examples; the whole message after bci_finish_report() */
} bci_note_state;

/* All zeros is an empty report. */
struct bicomm_import_report {
    bicomm_context context;
    bicomm_format format;
    char description[1024];
    bci_note_state states[BCI_NOTE_KIND_COUNT];
    bicomm_import_note notes[BCI_NOTE_KIND_COUNT]; /* set by bci_finish_report() */
    int64_t note_count;
    int32_t *origins; /* owned */
};

BCI_PRINTF(2, 3) void bci_append_description(bicomm_import_report *report, const char *format, ...);

/* Adds `count` to a note. The message quotes the first few examples; `example` may be nullptr. */
void bci_add_note(bicomm_import_report *report, bci_note_kind kind, int64_t count,
                  const char *example);

/* Whether the note's message would still quote an example. */
bool bci_needs_example(const bicomm_import_report *report, bci_note_kind kind);

/* Writes the notes' messages. The report must not move afterwards. */
void bci_finish_report(bicomm_import_report *report);

/* Writes the description and the notes of a finished report as one line, truncated to fit. */
void bci_summarize_report(bicomm_read_report *summary, const bicomm_import_report *report);

#endif
